"""The traps of each rule set, in a module named after it, and the games that reach them."""
