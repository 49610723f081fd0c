"""`gipf serve`: the gRPC and REST shells, and the process that runs them."""
