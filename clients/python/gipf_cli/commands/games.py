"""`gipf games` and `gipf new`."""

import textwrap
from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

from gipf_cli.inputs.arguments import add_command, add_language, add_start, options_of, text, whole_number
from gipf_cli.terminal.console import print_json
from gipf_engine import Translator

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "games", "list the games, or describe one", _games)
    parser.add_argument("game", metavar="GAME", type=text, nargs="?", help="the game to describe")
    parser.add_argument("--variant", type=text, default="", help="the variant to describe")
    add_language(parser)

    parser = add_command(commands, "new", "print the first position of a game", _new)
    parser.add_argument("game", metavar="GAME", type=text, help="one of those that `gipf games` lists")
    add_start(parser)
    parser.add_argument("--seed", type=whole_number(64), help="fixes a random set-up")


def _games(client: "Client", args: Namespace) -> None:
    if args.game is None:
        _list(client.list_games(language=args.language), args)
    elif args.json:
        print_json(client.get_game(args.game, args.variant, language=args.language))
    else:
        print("\n".join(_describe(client.get_game(args.game, args.variant, language=args.language))))


def _list(reply: "pb.ListGamesResponse", args: Namespace) -> None:
    if args.json:
        print_json(reply)
        return
    width = max(len(game.id) for game in reply.games)
    for game in reply.games:
        print(f"{game.id:{width}}  {', '.join(variant.id for variant in game.variants)}")


def _describe(game: "pb.GetGameResponse") -> Iterator[str]:
    translate = Translator(game.language)
    yield f"{game.title}: {game.summary}"
    yield f"\n{game.goal}"
    yield from (f"\n{textwrap.fill(paragraph, 78)}" for paragraph in game.how_to_play)
    yield "\n" + translate("Variants")
    yield from (f"  {variant.id}: {variant.description}" for variant in game.variants)
    if game.options:
        yield "\n" + translate("Options")
    for option in game.options:
        yield f"  {option.id} (in {', '.join(option.variants)}): {option.description}"
        if option.values:
            yield f"    {', '.join(option.values)}; " + translate(
                "by default {value}", value=option.default_value
            )
    yield "\n" + translate("Rules")
    yield from (f"  {rule.id}: {rule.label}" for rule in game.rules)
    yield "\n" + translate("Points, with their axial coordinates q,r")
    for _, column in groupby(game.board.points, lambda point: point.name[0]):
        yield "  " + "  ".join(f"{point.name}={point.q},{point.r}" for point in column)


def _new(client: "Client", args: Namespace) -> None:
    reply = client.new_game(args.game, args.variant, options=options_of(args), seed=args.seed)
    if args.json:
        print_json(reply)
    else:
        print(reply.state.position)
