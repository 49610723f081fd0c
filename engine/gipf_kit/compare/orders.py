"""An engine that takes whole turns may know only one order of moves whose order does not matter."""

from collections.abc import Sequence
from contextlib import suppress

from gipf_engine import Position, RulesError

_MOST_MOVES, _MOST_POSITIONS, _DEEPEST = 32, 1500, 4


def merely_reordered(position: Position, missing: Sequence[str]) -> list[str]:
    """Those missing moves that lead nowhere in this turn but where the other moves lead too."""
    if not missing or len(position.legal_moves) > _MOST_MOVES:
        return []
    level = {position.play(move): None for move in position.legal_moves if move not in missing}
    covered = set(level)
    for _ in range(_DEEPEST - 1):
        running = [p for p in level if p.to_move == position.to_move]
        if len(covered) + sum(len(p.legal_moves) for p in running) > _MOST_POSITIONS:
            break
        level = {p.play(move): None for p in running for move in p.legal_moves}
        covered.update(level)

    def joins(here: Position, depth: int) -> bool:
        if here in covered:
            return depth > 1  # a move that merely does the same as another is still missing
        goes_on = here.to_move == position.to_move and depth < _DEEPEST
        return goes_on and all(joins(here.play(move), depth + 1) for move in here.legal_moves)

    return [move for move in missing if joins(position.play(move), 1)]


def in_its_order(position: Position, turn: list[str], listed: Sequence[list[str]]) -> list[str]:
    """The turn as the engine lists it, if it has the same moves to the same effect in another order."""
    if len(turn) < 2 or turn in listed:
        return turn
    moves = sorted(turn)
    for other in listed:
        if len(other) == len(turn) and sorted(map(str, other)) == moves:
            with suppress(RulesError):
                if _after(position, other) == _after(position, turn):
                    return other
    return turn


def _after(position: Position, moves: Sequence[str]) -> Position:
    for move in moves:
        position = position.play(move)
    return position
