"""`gipf serve` with one more call, whose handler is empty: the floor that the others are measured against."""

from argparse import ArgumentParser

from gipf_server.main import serve
from gipf_server.settings import add_flags, read_flags
from gipf_service.handlers import METHODS
from gipf_service.handlers.method import Method
from gipf_service.schema import Route

if __name__ == "__main__":
    floor = Method(
        "Floor", lambda request, budget: {}, "ListGamesRequest", "ListGamesResponse", Route(post="/v1/floor")
    )
    add_flags(parser := ArgumentParser())
    serve(read_flags(parser.parse_args()), METHODS | {"Floor": floor})
