"""Checks of a move that games of every sort share."""

from collections.abc import Callable, Sequence

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.hexgrid import Grid


def passed_points(grid: Grid, origin: int, target: int) -> tuple[int, ...]:
    """The points between the ends of a move, which a line must join."""
    ray = grid.ray_towards(origin, target)
    if not ray:
        start, end = grid.names[origin], grid.names[target]
        cause = f"the piece must leave {start}" if start == end else f"no line leads from {start} to {end}"
        raise IllegalMoveError("straight-line", cause, start, end)
    return ray[: ray.index(target)]


def spell_taps(grid: Grid, taps: Sequence[str], check_origin: Callable[[int], None]) -> str:
    """`Game.spell_steps` for a move that is tapped as the point of a piece, and then its target."""
    if len(taps) > 2 or not all(tap in grid.index for tap in taps):
        return ""
    if len(taps) == 2:
        return "-".join(taps)
    check_origin(grid.index[taps[0]])
    return ""
