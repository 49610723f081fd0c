"""The benchmarks of cost and load, and the callers that they share with the tests."""
