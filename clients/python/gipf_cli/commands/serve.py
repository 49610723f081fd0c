"""`gipf serve`."""

from argparse import Namespace
from typing import Any

from gipf_cli.failure import CommandError
from gipf_client._installation import why_no_server
from gipf_server.ports import StartError
from gipf_server.settings import add_flags, read_flags


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("serve", help="serve gRPC, REST and the playground")
    add_flags(parser)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> None:
    if cause := why_no_server():
        raise CommandError(cause)
    from gipf_server.main import serve  # no other command needs gunicorn, Flask or gRPC

    try:
        serve(read_flags(args))
    except StartError as error:
        raise CommandError(str(error)) from None
