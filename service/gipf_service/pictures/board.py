"""The empty board: its frame, field, lines, special points and coordinates."""

from gipf_service.pictures.geometry import STEP, beside, blunted, bounds, column_ends, hull, outward, places
from gipf_service.pictures.lettering import written
from gipf_service.pictures.looks import Looks
from gipf_service.pictures.markup import OWN, Xy, dots, group, line, through
from gipf_service.pictures.themes import BLACK, WHITE

_FIELD = 54  # how far the field reaches beyond the outer points


class Board:
    """A variant's board in one theme and rotation. `middle` and `size` are those of its drawing."""

    def __init__(self, looks: Looks, rotation: int) -> None:
        self.looks, self.at = looks, places(looks.game, rotation)
        self._outline = hull(self.at.values())
        self.middle, (width, height) = bounds(self._outline)
        # A large board is shown smaller, so its labels must be larger.
        self._label_size = 12 + max(width, height) / STEP
        self._frame = round(_FIELD + (1.5 + 0.3 * max(map(len, self.at))) * self._label_size)
        # A long board would pay for a frame around its ends with the size of all its points.
        self._rim = blunted(self._outline, self._frame - _FIELD - 4) if width > 2 * height else self._outline
        _, (width, height) = bounds(self._rim)
        self.size = width + 2 * self._frame, height + 2 * self._frame
        self.labels = self._place_labels()
        self.drawing = self._plate() + self._inlays() + self._lines() + self._labels()

    def _tagged(self, tag: str) -> list[Xy]:
        return [self.at[point.name] for point in self.looks.game.points if tag in point.tags]

    def _plate(self) -> str:
        wood, outline, frame = self.looks.wood, self._outline, self._frame
        if self.looks.theme.flat:
            return _area(outline, _FIELD + 2, BLACK) + _area(outline, _FIELD - 2, WHITE)
        return "".join(
            (
                group(*(_area(self._rim, frame + by, BLACK, opacity=0.05) for by in (0, 3, 6)), at=(0, 6)),
                group(_area(self._rim, frame, OWN), color=wood.frame, data_part="frame"),
                _area(self._rim, frame - 4, WHITE, opacity=0.06),
                _area(outline, _FIELD + 3, BLACK, opacity=0.3),
                group(_area(outline, _FIELD, OWN), color=wood.field, data_part="field"),
            )
        )

    def _inlays(self) -> str:
        entries = self._tagged("entry")
        inner = [place for place in self.at.values() if place not in entries] if entries else []
        centre, sides = self._tagged("centre"), self._tagged("side")
        if self.looks.theme.flat:
            rims = _area(hull(centre), 44, BLACK) + dots(sides, BLACK, 22)
            return rims + _area(hull(centre), 40, WHITE) + dots(sides, WHITE, 19)
        return "".join(
            (
                _area(hull(inner), 0.1, WHITE, opacity=0.08 if self.looks.theme.dim else 0.22),
                _area(hull(centre), 44, BLACK, opacity=0.16),
                dots(sides, BLACK, 26, opacity=0.14),
            )
        )

    def _lines(self) -> str:
        game, at = self.looks.game, self.at
        lines = "".join(through([at[its[0]], at[its[-1]]]) for its in game.lines)
        holes = [] if lines else [at[point.name] for point in game.points if not point.capacity]
        loose = any(kind.shape == "tile" for kind in game.piece_kinds)  # its holes show where tiles once lay
        return group(
            line(lines, OWN, 2.5),
            dots(holes, OWN, 4 if loose else 8),
            dots(self._tagged("entry"), OWN, 11),
            color=self.looks.wood.lines,
            data_part="lines",
        )

    def _place_labels(self) -> list[tuple[str, Xy]]:
        reach = (_FIELD + self._frame) / 2 + (5 if self.looks.theme.flat else 1)
        beyond = (
            (name, beside(self._outline, self.at[name], outward(self.at, name), reach))
            for name in column_ends(self.at)
        )
        return [(name, at) for name, at in beyond if abs(at[0] - self.middle[0]) < self.size[0] / 2 - 12]

    def _labels(self) -> str:
        drawing = written(self.labels, self._label_size, OWN, 1.9)
        return group(drawing, color=self.looks.wood.labels, data_part="labels")


def _area(corners: list[Xy], margin: float, colour: str, opacity: float | None = None) -> str:
    """A polygon with a rounded margin."""
    data = f"{through(corners)}h.01z" if corners else ""
    return line(data, colour, 2 * margin, fill=colour, opacity=opacity)
