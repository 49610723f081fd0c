"""What a tap does to the taps that stand."""

from collections.abc import Sequence

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.names import fold
from gipf_engine.position import Position

Taps = tuple[str, ...]


def read_taps(steps: Sequence[str]) -> Taps:
    """One string has spaces between them, as for `Position.follow`."""
    return tuple(map(fold, steps.split() if isinstance(steps, str) else steps))


def _moves_after(position: Position, steps: Taps) -> set[str]:
    try:
        return set(position.follow(steps).moves)
    except IllegalMoveError:
        return set()


def can_stand(position: Position, steps: Taps) -> bool:
    """Whether these taps begin a move without completing it."""
    try:
        return not position.follow(steps).move
    except IllegalMoveError:
        return False


def instead_of_wrong_tap(position: Position, steps: Taps, tap: str) -> Taps | None:
    """`tap` does not follow `steps`. It may still let a piece go, or begin another move."""
    if not steps or not can_stand(position, steps):  # the start of a wrong drag
        return None
    if tap in steps:
        others = tuple(step for step in steps if step != tap)
        in_any_order = _moves_after(position, (*others, tap)) == _moves_after(position, steps)
        return others if in_any_order else steps[: steps.index(tap)]
    return (tap,) if tap in position.follow().next_steps else None
