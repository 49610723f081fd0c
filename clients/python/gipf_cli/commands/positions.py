"""`gipf show`, `gipf moves` and `gipf apply`."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from gipf_cli.commands.games import add_language
from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import SIDES, USAGE_STATUS, add_command, add_position, text, whole_number
from gipf_cli.inputs.sources import read_position
from gipf_cli.terminal.console import print_file, print_json

if TYPE_CHECKING:
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "show", "draw a position", _show)
    add_position(parser)
    add_language(parser)
    parser.add_argument("--svg", action="store_true", help="as a picture instead of text")
    parser.add_argument(
        "--highlight",
        type=_words,
        default=[],
        metavar="POINTS",
        help="points to mark in the picture, with commas",
    )

    parser = add_command(commands, "moves", "list the legal moves", _moves)
    add_position(parser)
    parser.add_argument(
        "--steps", type=_words, default=[], help="only moves that begin with these taps, with commas between"
    )
    parser.add_argument("--limit", type=whole_number(31), metavar="N", help="list at most so many")
    parser.add_argument("--count", action="store_true", help="print only how many there are")

    parser = add_command(commands, "apply", "play moves, and print the position after them", _apply)
    add_position(parser, optional=False)
    parser.add_argument("moves", metavar="MOVE", type=text, nargs="+", help="one move to an argument")
    parser.add_argument(
        "--steps", action="store_true", help="each MOVE is a list of taps, with commas between"
    )
    parser.add_argument(
        "--player", type=str.lower, choices=SIDES, help="refuse a move that is not this player's"
    )


def _words(argument: str) -> list[str]:
    return text(argument).replace(",", " ").split()


def _show(client: "Client", args: Namespace) -> None:
    from gipf_cli.terminal.textboard import draw

    if args.highlight and not args.svg:
        raise CommandError("--highlight needs --svg", USAGE_STATUS)
    position = read_position(client, args.position)
    if args.json:
        print_json(
            client.render(position, highlight=args.highlight, language=args.language)
            if args.svg
            else client.get_state(position)
        )
    elif args.svg:
        print_file(client.render(position, highlight=args.highlight, language=args.language).svg.rstrip())
    else:
        state = client.get_state(position, view="VIEW_BOARD").state
        print(draw(client.get_game(state.game, state.variant, language=args.language), state))


def _moves(client: "Client", args: Namespace) -> None:
    position = read_position(client, args.position)
    reply = client.list_legal_moves(position, steps=args.steps, limit=0 if args.count else args.limit)
    if args.json:
        print_json(reply)
    elif args.count:
        print(reply.count)
    elif reply.legal_moves:
        print("\n".join(reply.legal_moves))


def _apply(client: "Client", args: Namespace) -> None:
    position = read_position(client, args.position)
    player = args.player and f"PLAYER_{args.player.upper()}"
    for move in args.moves:
        spelt, steps = ("", _words(move)) if args.steps else (move, [])
        reply = client.apply(
            position, spelt, steps=steps, player=player, view=None if args.json else "VIEW_BASIC"
        )
        position = reply.state.position
    if args.json:
        print_json(reply)
    else:
        print(position)
