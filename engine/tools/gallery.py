"""Draws a middle game of each rule set into docs/img: `python -m tools.gallery`."""

from functools import cache
from pathlib import Path

from gipf_client import Client
from gipf_engine import GAME_IDS, Position
from gipf_engine.core.dice import Dice

FOLDER = Path(__file__).parents[2] / "docs" / "img"


def variety(position):
    """How much a position has to show: different looks, piles, hidden pieces, running sand and counts."""
    pieces = position.pieces
    looks = {(p.kind, p.owner, p.level, p.height, p.contains, p.sand) for p in pieces}
    piled = sum(
        (p.level > 1) / 2 + 3 * bool(p.contains) + 3 * bool(p.sand and p.sand.left_ms) for p in pieces
    )
    return len(looks) + piled + sum(counter.value > 0 for counter in position.counters)


def after_thinking(position):
    """Lets some sand run, if any does, but seldom all of a glass."""
    if not (position.clock and position.clock.next_change_ms):
        return position
    report = next(its.move for its in position.clock.unlisted_moves if its.takes_ms)
    return position.play(f"{report}{min(max(position.clock.next_change_ms // 2, 1500), 14_000)}")


def showy_game(game, seed):
    """The positions of a random game in which every other move is the most varied of a few."""
    dice, positions = Dice(seed), [Position.new(game, seed=seed)]
    while not (last := positions[-1]).status.over and len(positions) < 200:
        tried = [last.play(dice.pick(last.legal_moves)) for _ in range(dice.pick((1, 20)))]
        positions.append(after_thinking(max(tried, key=variety)))
    return positions


@cache
def middle_game(game):
    games = [showy_game(game, seed) for seed in range(3)]
    return max((p for its in games for p in its[len(its) * 45 // 100 : len(its) * 70 // 100]), key=variety)


def picture(game):
    with Client() as client:
        return client.render(str(middle_game(game))).svg + "\n"


if __name__ == "__main__":
    for name in GAME_IDS:
        (FOLDER / f"{name}.svg").write_text(picture(name), "utf-8")
