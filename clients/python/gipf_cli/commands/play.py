"""`gipf play`."""

import random
import sys
from argparse import Namespace
from contextlib import redirect_stdout, suppress
from typing import TYPE_CHECKING, Any

from gipf_cli.commands.games import add_language
from gipf_cli.failure import CommandError
from gipf_cli.files import Saves
from gipf_cli.inputs.arguments import (
    SIDES,
    USAGE_STATUS,
    add_command,
    add_level,
    add_start,
    options_of,
    text,
    whole_number,
)
from gipf_cli.inputs.sources import read_source
from gipf_cli.terminal.console import print_json

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "play", "play a game in the terminal", _play)
    parser.add_argument("game", metavar="GAME", type=text, nargs="?", default="", help="the game to start")
    add_start(parser)
    parser.add_argument("--from", dest="start", metavar="POSITION", help="go on from a position or a record")
    parser.add_argument(
        "--opponent",
        type=str.lower,
        choices=("random", "computer", "human"),
        help="random moves (the default), the computer (the default with --level), or a second person",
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
    from gipf_cli.terminal.dialogue import Dialogue
    from gipf_cli.terminal.match import Match

    opponent = args.opponent or ("computer" if args.level else "random")
    if args.level and opponent != "computer":
        raise CommandError("--level is for --opponent computer", USAGE_STATUS)
    match = Match(client, _game_so_far(client, args), language=args.language)
    machine = 0 if opponent == "human" else len(SIDES) - SIDES.index(args.side)
    dice = random.Random(args.seed)

    def choose(state: "pb.State") -> str:
        if opponent == "random":
            return dice.choice(state.legal_moves)
        return client.suggest(state.position, level=args.level, seed=dice.getrandbits(31)).move

    if sys.stdin.isatty() and not args.json:
        with suppress(ImportError):
            import readline  # noqa: F401  # gives input() line editing and a history
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        Dialogue(match, machine, choose, args.save, Saves(args.start)).run()
    if args.json:
        print_json(match.replayed())


def _game_so_far(client: "Client", args: Namespace) -> "pb.ReplayResponse":
    options = options_of(args)
    if args.start:
        position, record = read_source(args.start)
        return client.replay(
            record=record, position=position, game=args.game, variant=args.variant, options=options
        )
    if not args.game:
        raise CommandError("name a game to play, or go on --from a position or a record", USAGE_STATUS)
    new = client.new_game(args.game, args.variant, options=options, seed=args.seed, view="VIEW_BASIC")
    return client.replay(game=args.game, variant=args.variant, options=new.options)
