"""Seeded games of every variant, for tests that hold for all of them."""

from gipf_engine import Position
from support.positions import recomposed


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
