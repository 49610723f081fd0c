"""The service: a handler for each call, and the gRPC and REST shells around them. No name here is public."""

VERSION = "1.2.0"
