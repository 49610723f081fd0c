"""A match as planes of numbers, from one player's point of view."""

from math import log1p

import numpy as np
from numpy.typing import NDArray

from gipf_engine import Description, Match, Player, SandState
from gipf_engine.core.values import by_point
from gipf_engine.parts.movetext import points_in

HIGHEST = 16  # counts are logarithms, and none comes near this
_SIDES = ("own", "opposing")


class Planes:
    """Rows and columns are axial coordinates, so the six neighbours of any point lie at the same offsets."""

    def __init__(self, game: Description) -> None:
        top, left = min(point.r for point in game.points), min(point.q for point in game.points)
        self.cells = {point.name: (point.r - top, point.q - left) for point in game.points}
        self._values = {fact.id: fact.values for fact in game.facts}
        looks = [
            f"{side} {k.id}".strip() for k in game.piece_kinds for side in (("",) if k.colour else _SIDES)
        ]
        self.names = (
            *("board", "height", "anchor", "sand", "unturned", "steps", "first", "to move"),
            *(f"{place} {look}" for place in ("top", "under") for look in looks),
            *(
                f"{side} counter {c.id}".strip()
                for c in game.counters
                for side in (("",) if c.shared else _SIDES)
            ),
            *(f"fact {fact}" for fact in self._values),
            *(f"phase {phase}" for phase in game.phases),
            *(f"step {choice}" for choice in game.choices),
        )
        self._plane = {name: plane for plane, name in enumerate(self.names)}
        rows, columns = zip(*self.cells.values(), strict=True)
        self.shape = max(rows) + 1, max(columns) + 1, len(self.names)
        self._empty = np.zeros(self.shape, np.float32)
        self._empty[rows, columns, self._plane["board"]] = 1

    def of(self, match: Match, viewer: Player) -> NDArray[np.float32]:
        position, planes, plane = match.position, self._empty.copy(), self._plane

        def seen(owner: Player, what: str) -> str:
            return f"{_SIDES[owner is not viewer]} {what}" if owner else what

        for point, pile in by_point(position.pieces).items():
            cell, top = planes[self.cells[point]], pile[-1]
            cell[plane[f"top {seen(top.owner, top.kind)}"]] = 1
            for look in (*(seen(its.owner, its.kind) for its in pile[:-1]), *top.contains):
                cell[plane[f"under {look}"]] = 1
            cell[plane["height"]] = log1p(top.level + top.height - 1)
            cell[plane["anchor"]] = top.point == point
            if top.sand:
                cell[plane["sand"]] = top.sand.left_ms / top.sand.total_ms
                cell[plane["unturned"]] = top.sand.state is SandState.WAITING
        whole = {
            "first": viewer is Player.FIRST,
            "to move": viewer is position.to_move,
            f"phase {position.phase}": 1.0,
        }
        whole |= {seen(its.owner, f"counter {its.id}"): log1p(its.value) for its in position.counters}
        for fact, value in position.facts.items():
            if values := self._values[fact]:
                whole[f"fact {fact}"] = (values.index(value) + 1) / len(values)
            else:
                self._mark(planes, f"fact {fact}", points_in(value))
        self._mark(planes, "steps", list(match.steps))
        whole |= {f"step {step}": 1 for step in match.steps if step not in self.cells}
        planes[:, :, [plane[name] for name in whole]] = list(whole.values())
        return planes

    def _mark(self, planes: NDArray[np.float32], name: str, words: list[str]) -> None:
        """The first of the points gets 1, the second 1/2, and so on."""
        for number, point in enumerate((word for word in words if word in self.cells), 1):
            planes[(*self.cells[point], self._plane[name])] = 1 / number
