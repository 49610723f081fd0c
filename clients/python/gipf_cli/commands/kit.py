"""`gipf check` and `gipf corpus`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import seconds


def add_commands(commands: Any) -> None:
    check = commands.add_parser(
        "check",
        help="test another engine against ours",
        usage="%(prog)s --game G [flags] -- COMMAND...",
        description="Plays games with an engine that reads and writes JSON lines, and compares its answers "
        "with ours. Exit status: 0 agrees, 1 disagrees, 2 could not be tested.",
    )
    _add_choice_of_games(check)
    check.add_argument("--illegal", action="store_true", help="also offer illegal moves, and expect refusals")
    check.add_argument(
        "--baseline", metavar="FILE", help="fail only on disagreements that are not listed here"
    )
    check.add_argument("--update-baseline", action="store_true", help="write that file, and exit with 0")
    check.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="WORD",
        help="count disagreements about this end reason or rule id without failing; may be repeated",
    )
    check.add_argument("--junit", metavar="FILE", help="also write the result as JUnit XML")
    check.add_argument(
        "--timeout", type=seconds, default=20, metavar="SECONDS", help="for each reply (default: 20)"
    )
    check.add_argument("engine", nargs="+", metavar="COMMAND", help="the engine, with its arguments")
    check.set_defaults(run=_check)

    corpus = commands.add_parser("corpus", help="write the games of `check` as JSON Lines, with all moves")
    _add_choice_of_games(corpus)
    corpus.add_argument("--pieces", action="store_true", help="give each state its pieces and counters")
    corpus.add_argument("-o", "--output", metavar="FILE", help="instead of standard output")
    corpus.set_defaults(run=_corpus)


def _add_choice_of_games(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, metavar="G", help="an id from `gipf games`")
    parser.add_argument("--variant", default="", metavar="V", help="default: standard")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument(
        "--games",
        type=_count,
        metavar="N",
        help="steered games after those of the traps (default: a fixed amount of play)",
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="NAME=VALUE",
        help="fix an option that would vary from game to game; may be repeated",
    )
    parser.add_argument(
        "--from",
        dest="records",
        action="append",
        default=[],
        metavar="RECORD",
        help="play the games of this file, folder or zip instead of ours; may be repeated",
    )
    parser.add_argument("--auto-pass", action="store_true", help="leave out a pass that is forced")
    parser.add_argument("--turns", action="store_true", help="give a player's consecutive moves as one list")
    parser.add_argument("--split", action="store_true", help="give a move of two decisions as two moves")


def _count(text: str) -> int:
    if not text.strip().isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not of the form NAME=VALUE")
    return name, value


def _check(args: Namespace) -> int:
    if sys.platform == "win32":  # it waits on pipes and ends process groups
        raise CommandError("check does not run on Windows; use WSL, or test against `gipf corpus`", 2)
    from gipf_cli.terminal.kit import run_check

    return run_check(args)


def _corpus(args: Namespace) -> None:
    from gipf_cli.terminal.kit import write_corpus

    write_corpus(args)
