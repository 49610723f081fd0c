"""What the traps of the games with pushes look for."""

from collections.abc import Sequence

from gipf_engine.core.hexgrid import Grid
from gipf_engine.core.memo import Memo
from gipf_engine.parts.pushing.board import BOTH_CLOSED, GIPFS, GRID, SINGLES, opening

_FOURS: Memo[Grid, list[int]] = Memo(
    lambda grid: list(map(grid.mask, grid.windows(grid.mask(grid.points), 4)))
)
_WORTH = (0, 0, 1, 4, 0)  # of a four, by how many of its spots are held


def near_rows(tops: str, letters: str, grid: Grid = GRID) -> int:
    """How close these pieces are to making rows, without having made them."""
    mask = grid.mask_of(tops, letters)
    return sum([_WORTH[(four & mask).bit_count()] for four in _FOURS[grid]])


def back_at_start(
    board: Sequence[str], reserve: tuple[int, int], entries: tuple[str, str], total: int
) -> bool:
    """The one repetition that shows without a history.

    After an empty start it is this: singles have entered, and all is back in reserve but one GIPF-piece each.
    """
    if entries == BOTH_CLOSED and reserve == (total - 2, total - 2):
        return True
    return reserve == (12, 12) and "".join(board) in (opening(*SINGLES), opening(*GIPFS))
