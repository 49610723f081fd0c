"""The flags that several commands share, and the client that each command is run with."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from gipf_cli.failure import CommandError
from gipf_cli.inputs.decoding import decode
from gipf_cli.terminal.console import complain

if TYPE_CHECKING:
    from gipf_client import Client

Run = Callable[["Client", Namespace], int | None]
SIDES = ("first", "second")  # in the order of the enum Player, from 1
USAGE_STATUS = 2
_LONGEST_WAIT = 86_400


class Parser(ArgumentParser):
    intermixed = False  # whether flags may stand between optional arguments, which argparse would miscount

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        self.exit(USAGE_STATUS)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if not self.intermixed:
            return super().parse_known_args(args, namespace)
        self.intermixed = False  # some versions of Python come back here
        return self.parse_known_intermixed_args(args, namespace)


def add_command(commands: Any, name: str, summary: str, run: Run) -> ArgumentParser:
    parser: Parser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument(
        "--server",
        metavar="URL",
        default=os.environ.get("GIPF_SERVER"),
        help="ask this http, https, grpc or grpcs server instead of working in this process (GIPF_SERVER)",
    )
    parser.add_argument("--json", action="store_true", help="print the reply as JSON")
    parser.intermixed = True
    parser.set_defaults(run=partial(_with_client, run))
    return parser


def _with_client(run: Run, args: Namespace) -> int | None:
    from gipf_client import Client, GipfError

    try:
        client = Client(args.server or None)
    except ValueError as error:
        raise CommandError(f"--server: {error}", USAGE_STATUS) from None
    try:
        with client:
            return run(client, args)
    except GipfError as error:
        raise CommandError(error.message) from None


def add_position(parser: ArgumentParser, *, optional: bool = True) -> None:
    parser.add_argument(
        "position",
        metavar="POSITION",
        nargs="?" if optional else None,
        help="a position, or a file with a position or a record; - is standard input"
        + (", the default" if optional else ""),
    )


def add_start(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", type=text, default="", help="one of the game's variants")
    parser.add_argument(
        "-o",
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="one of the variant's options; may be repeated",
    )


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", type=text, default="", metavar="TAG", help="of the game's words, such as de"
    )


def add_level(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=between(1, 8),
        default=0,
        metavar="N",
        help="how well the computer plays, from 1 to 8 (5)",
    )


def options_of(args: Namespace) -> dict[str, str]:
    options = dict(args.option)
    if len(options) < len(args.option):
        raise CommandError("an option is given twice", USAGE_STATUS)
    return options


def text(argument: str) -> str:
    """Bytes that the locale cannot read reach Python as surrogates, which no request can hold."""
    try:
        argument.encode()
    except UnicodeEncodeError:
        return decode(os.fsencode(argument))
    return argument


def seconds(argument: str) -> float:
    try:
        if 0 < float(argument) <= _LONGEST_WAIT:
            return float(argument)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{argument!r} is not a number of seconds, above 0 and up to {_LONGEST_WAIT}")


def whole_number(bits: int) -> Callable[[str], int]:
    return between(0, 2**bits - 1)


def between(least: int, most: int) -> Callable[[str], int]:
    def read(argument: str) -> int:
        digits = argument.strip()
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 20 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"{argument!r} is not a whole number from {least} to {most}")
        return int(digits)

    return read


def _option(argument: str) -> tuple[str, str]:
    name, equals, value = text(argument).partition("=")
    if not equals:
        raise ArgumentTypeError(f"{argument!r} is not NAME=VALUE")
    return name, value
