"""`gipf review`."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import USAGE_STATUS, add_command, add_level, add_start, options_of, text
from gipf_cli.inputs.sources import read_source
from gipf_cli.terminal.console import Progress

if TYPE_CHECKING:
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "review", "find the moves of a game that lost most", _review)
    parser.add_argument(
        "record", metavar="RECORD", nargs="?", help="a file with a record; - is standard input, the default"
    )
    add_level(parser)
    parser.add_argument("--game", type=text, default="", help="the game, for a record that does not say")
    add_start(parser)


def _review(client: "Client", args: Namespace) -> None:
    from gipf_cli.terminal.review import print_review, review_json
    from gipf_cli.terminal.summary import summary

    _, record = read_source(args.record)
    if not record:
        raise CommandError("a review needs a record; for a position there is gipf suggest", USAGE_STATUS)
    start = {"record": record, "game": args.game, "variant": args.variant, "options": options_of(args)}
    replayed = client.replay(**start, last_only=True)
    with Progress() as progress:
        total = len(replayed.moves)
        reviewed = client.review(
            **start,
            level=args.level,
            on_page=lambda its: progress.show(f"{len(its.moves):,} of {total:,} moves"),
        )
    if args.json:
        print(review_json(reviewed.moves))
    else:
        game = client.get_game(replayed.states[0].game, replayed.states[0].variant)
        print(summary(game, replayed))
        print_review(game, reviewed.moves)
