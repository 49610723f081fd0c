"""The entry point: one parser, to which each module of commands adds its own."""

import argparse
import os
import sys
from collections.abc import Sequence

from gipf_cli.commands import arena, games, kit, perft, play, positions, replay, review, serve, suggest
from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import Parser
from gipf_cli.terminal.console import complain, prepare_streams
from gipf_service import VERSION

_MODULES = (games, positions, replay, perft, suggest, review, play, arena, kit, serve)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    parser = Parser(prog="gipf", description="A referee for the games of the GIPF project.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _MODULES:
        module.add_commands(commands)
    argv = sys.argv[1:] if argv is None else argv
    if argv and (flag := argv[0].partition("=")[0]) in ("--server", "--json"):
        parser.error(f"{flag} goes after the command")  # argparse would take the URL for one
    args = parser.parse_args(argv)
    try:
        return _run(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `gipf moves | head`
        _drop_output()
        return 141
    except OSError as error:  # such as a full disk
        _drop_output()
        complain(str(error))
        return 1


def _run(args: argparse.Namespace) -> int:
    try:
        return int(args.run(args) or 0)
    except CommandError as error:
        complain(str(error))
        return error.status
    finally:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python would complain again when it flushes what is left."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
