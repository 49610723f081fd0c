"""`gipf show`, `gipf moves` and `gipf apply`."""

from argparse import SUPPRESS, Namespace
from typing import TYPE_CHECKING, Any

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import (
    SIDES,
    USAGE_STATUS,
    add_command,
    add_language,
    add_position,
    text,
    whole_number,
)
from gipf_cli.inputs.sources import read_position
from gipf_cli.terminal.console import print_file, print_json

if TYPE_CHECKING:
    from gipf_client import Client

_PICTURE_OPTIONS = ("highlight", "arrows", "theme", "rotation", "board_only")


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "show", "draw a position", _show)
    add_position(parser)
    add_language(parser)
    parser.add_argument("--svg", action="store_true", help="as a picture instead of text")
    picture = parser.add_argument_group("options of the picture", argument_default=SUPPRESS)
    picture.add_argument("--highlight", type=_words, metavar="POINTS", help="points to mark, with commas")
    picture.add_argument("--arrows", type=_words, help="arrows such as e5-e8, with commas")
    picture.add_argument("--theme", type=text, help="light (the default), dark or print")
    picture.add_argument(
        "--rotation",
        type=int,
        choices=range(-360, 361, 30),
        metavar="DEGREES",
        help="clockwise, a multiple of 30",
    )
    picture.add_argument("--board-only", action="store_true", help="without the heading and the counters")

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

    options = {name: getattr(args, name) for name in _PICTURE_OPTIONS if name in args}
    if options and not args.svg:
        raise CommandError(f"--{next(iter(options)).replace('_', '-')} needs --svg", USAGE_STATUS)
    position = read_position(client, args.position)
    if args.svg:
        picture = client.render(position, language=args.language, **options)
        if args.json:
            print_json(picture)
        else:
            print_file(picture.svg.rstrip())
    elif args.json:
        print_json(client.get_state(position))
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
