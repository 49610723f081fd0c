"""A review as text or as JSON."""

import json
from collections.abc import Iterable

from gipf.v1 import rules_pb2 as pb
from gipf_cli.terminal.textboard import player_name

_MOST_MISTAKES = 5
_BAR = 20


def _sorted_out(reviewed: Iterable[pb.ReviewedMove]) -> tuple[list[pb.ReviewedMove], list[pb.ReviewedMove]]:
    """The players' moves, without reports of time, and the worst of them."""
    moves = [move for move in reviewed if move.player]
    return moves, sorted([move for move in moves if move.judgement], key=lambda move: -move.loss)[
        :_MOST_MISTAKES
    ]


def review_json(reviewed: Iterable[pb.ReviewedMove]) -> str:
    moves, mistakes = _sorted_out(reviewed)
    return json.dumps({"moves": list(map(_as_json, moves)), "mistakes": list(map(_as_json, mistakes))})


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


def print_review(game: pb.GetGameResponse, reviewed: Iterable[pb.ReviewedMove]) -> None:
    moves, mistakes = _sorted_out(reviewed)
    if not moves:
        return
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
