"""The turns and mirror images that lay a board on itself."""

import cmath
import re
from collections.abc import Iterator, Mapping
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from gipf_engine.core.hexgrid import Grid

Cells = TypeVar("Cells", str, tuple[str, ...])
_POINT = re.compile("[a-z][0-9]+")


class Turning:
    """First mirrored top to bottom, if at all, and then turned clockwise, as the board is drawn."""

    def __init__(self, degrees: int, mirrored: bool, names: Mapping[str, str], resting: list[str]) -> None:
        """`resting` are the points of a state's board, which leaves out those where no piece rests."""
        self.degrees, self.mirrored, self.names = degrees, mirrored, names
        index = {name: point for point, name in enumerate(resting)}
        self.points = tuple(index[names[name]] for name in resting)
        """Where each point of a state's board goes."""
        self._gather = itemgetter(*sorted(range(len(resting)), key=self.points.__getitem__))

    def cells(self, board: Cells) -> Cells:
        moved: tuple[str, ...] = self._gather(board)
        return "".join(moved) if isinstance(board, str) else moved

    def text(self, move: str) -> str:
        return _POINT.sub(lambda found: self.names[found[0]], move)


def turned_board(state: Any, turning: Turning) -> Any:
    """`Game.turned` for a state in which only `board` speaks of points."""
    return state._replace(board=turning.cells(state.board))


@cache
def turnings(grid: Grid, without: frozenset[int] = frozenset()) -> tuple[Turning, ...]:
    """The identity comes first. No piece rests on the points `without`, so they go only onto each other."""
    resting = [name for point, name in enumerate(grid.names) if point not in without]
    return tuple(
        Turning(degrees, mirrored, names, resting)
        for degrees, mirrored, names in _images(grid)
        if {names[name] for name in resting} == set(resting)
    )


def _images(grid: Grid) -> Iterator[tuple[int, bool, dict[str, str]]]:
    middle = sum(complex(*place) for place in grid.drawn) / len(grid.drawn)
    places = {name: complex(*place) - middle for name, place in zip(grid.names, grid.drawn, strict=True)}
    name_at = {_rounded(place): name for name, place in places.items()}
    for mirrored in (False, True):
        for degrees in range(0, 360, 60):
            turn = cmath.rect(1, degrees * cmath.pi / 180)
            images = {name: _rounded((z.conjugate() if mirrored else z) * turn) for name, z in places.items()}
            if all(image in name_at for image in images.values()):
                yield degrees, mirrored, {name: name_at[image] for name, image in images.items()}


def _rounded(place: complex) -> tuple[int, int]:
    return round(place.real * 100 + 0.123), round(place.imag * 100 + 0.123)  # off the lattice's own halves
