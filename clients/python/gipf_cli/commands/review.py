"""`gipf review`."""

import json
from argparse import Namespace
from typing import Any

from gipf.v1 import rules_pb2 as pb
from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import USAGE_STATUS, add_command, add_level, add_start, options_of, text
from gipf_cli.inputs.sources import read_source
from gipf_cli.terminal.console import Progress
from gipf_cli.terminal.summary import summary
from gipf_cli.terminal.textboard import player_name
from gipf_client import Client

_MOST_MISTAKES = 5
_BAR = 20


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "review", "find the moves of a game that lost most", _review)
    parser.add_argument(
        "record", metavar="RECORD", nargs="?", help="a file with a record; - is standard input, the default"
    )
    add_level(parser)
    parser.add_argument("--game", type=text, default="", help="the game, for a record that does not say")
    add_start(parser)


def _review(client: Client, args: Namespace) -> None:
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
    moves = [move for move in reviewed.moves if move.player]  # a report of time is nobody's move
    mistakes = sorted([move for move in moves if move.judgement], key=lambda move: -move.loss)[
        :_MOST_MISTAKES
    ]
    if args.json:
        print(json.dumps({"moves": list(map(_as_json, moves)), "mistakes": list(map(_as_json, mistakes))}))
        return
    game = client.get_game(replayed.states[0].game, replayed.states[0].variant)
    print(summary(game, replayed))
    if moves:
        _print(game, moves, mistakes)


def _as_json(move: pb.ReviewedMove) -> dict[str, object]:
    return {
        "number": move.index + 1,
        "player": pb.Player.Name(move.player),
        "move": move.move,
        "firstWinChance": move.first_win_chance,
        "loss": move.loss,
        "better": move.best.move if move.loss else "",
        "judgement": pb.Judgement.Name(move.judgement),
    }


def _print(game: pb.GetGameResponse, moves: list[pb.ReviewedMove], mistakes: list[pb.ReviewedMove]) -> None:
    labels = {its.index: f"{its.index + 1:3}. {player_name(game, its.player)} {its.move}" for its in moves}
    width = max(map(len, labels.values()))
    print(f"\n{player_name(game, 1)}'s chance to win after each move:")
    for move in moves:
        bar = "#" * round(_BAR * move.first_win_chance)
        print(f"{labels[move.index]:{width}}  {move.first_win_chance:4.0%}  {bar:.<{_BAR}}")
    print("\nThe moves that lost most:" if mistakes else "\nNo move lost much.")
    for move in mistakes:
        chance, word = move.best.win_chance, pb.Judgement.Name(move.judgement).rpartition("_")[2].lower()
        change = f"from {chance:.0%} to {chance - move.loss:.0%} ({word})"
        print(f"{labels[move.index]:{width}}  {change}; better was {move.best.move}")
