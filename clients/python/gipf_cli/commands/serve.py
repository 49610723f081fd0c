"""`gipf serve`."""

from argparse import Namespace
from functools import partial
from typing import Any

from gipf_cli.failure import CommandError
from gipf_client._installation import why_no_server

_HELP = "serve gRPC, REST and the playground"


def add_commands(commands: Any) -> None:
    if cause := why_no_server():
        # With no prefix for flags, whatever follows gets the cause and not "unrecognized arguments".
        parser = commands.add_parser("serve", help=f"{_HELP} (not here)", prefix_chars="\0", add_help=False)
        parser.add_argument("flags", nargs="*")
        parser.set_defaults(run=partial(_explain, cause))
    else:
        from gipf_server.settings import add_flags

        add_flags(parser := commands.add_parser("serve", help=_HELP))
        parser.set_defaults(run=_serve)


def _explain(cause: str, args: Namespace) -> None:
    if {"-h", "--help"}.isdisjoint(args.flags):
        raise CommandError(cause)
    print(f"gipf serve: {cause}")


def _serve(args: Namespace) -> None:
    from gipf_server.main import serve  # no other command needs gunicorn, Flask or gRPC
    from gipf_server.ports import StartError
    from gipf_server.settings import read_flags

    try:
        serve(read_flags(args))
    except StartError as error:
        raise CommandError(str(error)) from None
