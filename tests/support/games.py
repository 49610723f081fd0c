"""Seeded games of every variant, for tests that hold for all of them."""

from functools import cache

from bench.games import random_game, turns_of
from gipf_engine import Position
from gipf_engine.traps import trap_games
from support.positions import recomposed


@cache
def sample_turns(game, variant):
    """Whole random games, and the last turns of each trap's game, where the rare rules are."""
    turns = [turn for seed in range(3) for turn in random_game(game, variant, seed)[1]]
    for trap in trap_games(game):
        if trap.variant == variant:
            turns += turns_of(Position.new(game, variant, trap.options), trap.moves)[-3:]
    return turns


def sample_positions(game, variant):
    return list(dict.fromkeys(p for before, _, after in sample_turns(game, variant) for p in (before, after)))


def some(rng, items, most):
    return list(items) if len(items) <= most else rng.sample(list(items), most)


def assert_safe(position, rng, most=6):
    """What is promised of every position that is accepted."""
    assert position.status.over != bool(position.legal_moves), position
    assert Position.parse(str(position)) == recomposed(position) == position
    position.follow()
    unlisted = position.clock.unlisted_moves if position.clock else ()
    extra = [u.move + (str(rng.choice([1, 15000, 999999])) if u.takes_ms else "") for u in unlisted]
    for move in some(rng, position.legal_moves, most) + extra:
        after = position.apply(move).position
        assert Position.parse(str(after)) == after, (position, move)
