"""`gipf play`."""

import random
import sys
from argparse import Namespace
from contextlib import redirect_stdout, suppress
from typing import TYPE_CHECKING, Any

from gipf_cli.failure import CommandError
from gipf_cli.files import Saves
from gipf_cli.inputs.arguments import (
    SIDES,
    USAGE_STATUS,
    add_command,
    add_language,
    add_level,
    add_start,
    options_of,
    text,
    whole_number,
)
from gipf_cli.inputs.sources import read_source
from gipf_cli.terminal.console import print_json

if TYPE_CHECKING:
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "play", "play a game in the terminal", _play)
    parser.add_argument("game", metavar="GAME", type=text, nargs="?", default="", help="the game to start")
    add_start(parser)
    parser.add_argument("--from", dest="start", metavar="POSITION", help="go on from a position or a record")
    parser.add_argument(
        "--opponent",
        type=str.lower,
        choices=("computer", "random", "human"),
        default="computer",
        help="the computer (the default), random moves, or a second person",
    )
    add_level(parser)
    parser.add_argument(
        "--side",
        type=str.lower,
        choices=SIDES,
        default=SIDES[0],
        help="yours, unless two people play (first)",
    )
    parser.add_argument(
        "--seed", type=whole_number(64), help="fixes a random set-up and the opponent's moves"
    )
    add_language(parser)
    parser.add_argument("--save", metavar="FILE", help="keep the game's record in this file, move by move")


def _play(client: "Client", args: Namespace) -> None:
    from gipf.v1 import rules_pb2 as pb
    from gipf_cli.terminal.dialogue import Dialogue, Machine

    if args.level and args.opponent != "computer":
        raise CommandError("--level is for --opponent computer", USAGE_STATUS)
    if not (args.game or args.start):
        raise CommandError("name a game to play, or go on --from a position or a record", USAGE_STATUS)
    position, record = read_source(args.start) if args.start else ("", "")
    start = {"game": args.game, "variant": args.variant, "options": options_of(args), "seed": args.seed}
    reply = client.play(record, position=position, language=args.language, **start)
    side = pb.PLAYER_SECOND if args.side == SIDES[0] else pb.PLAYER_FIRST
    level = args.level if args.opponent == "computer" else None
    machine = None if args.opponent == "human" else Machine(side, level, random.Random(args.seed))
    if sys.stdin.isatty() and not args.json:
        with suppress(ImportError):
            import readline  # noqa: F401  # gives input() line editing and a history
    dialogue = Dialogue(client, reply, args.language, machine, args.save, Saves(args.start))
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        dialogue.run()
    if args.json:
        print_json(dialogue.replayed())
