"""Short ways to build positions and to look at refusals."""

import re

import pytest

from gipf_engine import IllegalMoveError, InvalidPositionError, Piece, Player, Position

FIRST, SECOND, NOBODY = Player.FIRST, Player.SECOND, Player.NOBODY


def on(points, kind, owner=NOBODY, **more):
    """Pieces of one kind on points such as "e5 e6", with their levels left out."""
    return [Piece(point, kind, owner, **{"level": 0, **more}) for point in points.split()]


def played(position, moves):
    for move in moves.split():
        position = position.play(move)
    return position


def moves_from(position, point):
    return {move for move in position.legal_moves if move.startswith(f"{point}-")}


def counter(position, name, owner=NOBODY):
    return next(c.value for c in position.counters if (c.id, c.owner) == (name, owner))


def broken_rule(position, move):
    with pytest.raises(IllegalMoveError) as refusal:
        position.play(move)
    named = re.findall("[a-z][0-9]+", refusal.value.message.partition(" is illegal: ")[2])
    assert set(named) <= set(refusal.value.points), "a frontend marks the points that a refusal speaks of"
    return refusal.value.rule


def refused(make, *args, **kwargs):
    """The error with which `make` refuses a position."""
    with pytest.raises(InvalidPositionError) as refusal:
        make(*args, **kwargs)
    return refusal.value


def recomposed(position, **changes):
    """The position composed anew from its parts, with some of them replaced."""
    names = ("pieces", "counters", "facts", "phase", "to_move", "status")
    parts = {name: getattr(position, name) for name in names}
    return Position.compose(position.game, position.variant, **parts | changes)
