"""The play area of the pushing games: its spots, the dots around them, and the lines that lead in."""

from collections.abc import Iterable, Sequence

from gipf_engine.core.hexgrid import Axial, Grid, from_one, r_downward
from gipf_engine.core.memo import Memo
from gipf_engine.parts.boardtext import EMPTY

Line = tuple[int, ...]  # spots, from the one where a piece enters


def _axial(column: int, number: int) -> Axial:
    return column - 4, 5 - number - max(column - 4, 0)


class Area:
    def __init__(self, *lengths: int) -> None:
        """`lengths` counts the points of each column, with its dots."""
        self.with_dots = Grid(from_one(*lengths), _axial, r_downward)
        self.grid = grid = Grid([(), *(range(2, length) for length in lengths[1:-1])], _axial, r_downward)
        """The spots. No piece rests on a dot, so the rules know dots by name only."""
        self.names = grid.names
        self.centre = grid.index["e5"]
        self.lines_from = {
            dot: self._lines_from(dot) for dot in self.with_dots.names if dot not in grid.index
        }
        """For each dot, the lines that start there."""
        ways_in = [(dot, line) for dot, lines in self.lines_from.items() for line in lines]
        self.entries = {
            spot: entries
            for spot in grid.points
            if (entries := [way for way in ways_in if way[1][0] == spot])
        }
        """For each spot at the edge, its dots with their lines."""
        self._named_entries = [
            (
                spot,
                self.names[spot],
                [(f"{dot}-{self.names[spot]}", grid.mask(line)) for dot, line in entries],
            )
            for spot, entries in self.entries.items()
        ]
        ways = [way for _, name, entries in self._named_entries for way in (name, *dict(entries))]
        self._push_names: Memo[str, dict[str, str]] = Memo(lambda piece: {way: piece + way for way in ways})

    def _lines_from(self, dot: str) -> list[Line]:
        points, spots = self.with_dots, self.grid.index
        rays = ([points.names[point] for point in ray] for ray in points.rays[points.index[dot]])
        lines = (tuple(spots[name] for name in ray if name in spots) for ray in rays)
        return sorted(line for line in lines if line)

    def pushes(self, tops: str, pieces: Sequence[str]) -> list[str]:
        """All ways onto an empty spot are one move. Otherwise each line with room is a move of its own."""
        room = self.grid.mask_of(tops, EMPTY)
        ways = []
        for spot, name, entries in self._named_entries:
            if tops[spot] == EMPTY:
                ways.append(name)
            else:
                for way, line in entries:
                    if line & room:
                        ways.append(way)
        moves: list[str] = []
        for piece in pieces:
            moves += map(self._push_names[piece].__getitem__, ways) if piece else ways
        return moves

    def named(self, spots: Iterable[int]) -> list[str]:
        return [self.names[spot] for spot in sorted(spots)]

    def listed(self, spots: Iterable[int]) -> str:
        return ",".join(self.named(spots))
