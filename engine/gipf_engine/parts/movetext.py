"""The part of move notation that all games share: point names, however they are joined."""

import re

from gipf_engine.core.errors import InvalidMoveError
from gipf_engine.core.hexgrid import Grid

PASS = "pass"

_POINT = r"[a-z] ?[0-9]{1,2}"
# A lone space must match in one way only, or a near miss takes twice as long for each further point.
_POINTS = re.compile(rf"{_POINT}(?: ?+(?:->|[-,>→])? ?{_POINT})*")
_EACH = re.compile(r"([a-z]) ?([0-9]+)")


def read_points(grid: Grid, text: str) -> list[int]:
    """The points in `e5-e8`, `e5e8`, `e 5 e 8` or `e5, e8`; none if the text is anything else."""
    try:
        return [grid.index[name] for name in text.split("-")]
    except KeyError:
        if not _POINTS.fullmatch(text):
            return []
        return [point_named(grid, letter + number) for letter, number in _EACH.findall(text)]


def points_in(move: str) -> list[str]:
    """The names of the points in a move of canonical spelling."""
    return [letter + number for letter, number in _EACH.findall(move)]


def point_named(grid: Grid, name: str) -> int:
    if name not in grid.index:
        raise InvalidMoveError(f"{name} is not a point of this board")
    return grid.index[name]


def unreadable(*examples: str) -> InvalidMoveError:
    return InvalidMoveError(f"moves are written like {', '.join(examples[:-1])} or {examples[-1]}")
