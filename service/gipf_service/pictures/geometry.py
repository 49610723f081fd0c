"""Where things go. In a picture's board, neighbouring points are STEP apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby, product
from math import cos, dist, hypot, radians, sin
from string import digits

from gipf_engine import Description
from gipf_service.pictures.markup import Xy

STEP = 100
Places = dict[str, Xy]


def turned(point: Xy, degrees: float) -> Xy:
    """Clockwise about the origin."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * c - point[1] * s, point[0] * s + point[1] * c


def places(game: Description, rotation: int) -> Places:
    exact = {point.name: turned((STEP * point.x, STEP * point.y), rotation) for point in game.points}
    return {name: (round(x), round(y)) for name, (x, y) in exact.items()}


def minus(a: Xy, b: Xy) -> Xy:
    return a[0] - b[0], a[1] - b[1]


def along(start: Xy, direction: Xy, length: float) -> Xy:
    share = length / hypot(*direction)
    return start[0] + share * direction[0], start[1] + share * direction[1]


def adjacent(a: Xy, b: Xy) -> bool:
    return 0 < dist(a, b) < 1.1 * STEP


def bounds(points: Iterable[Xy]) -> tuple[Xy, Xy]:
    """The middle and the size of the box around the points."""
    xs, ys = zip(*points, strict=True)
    return ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), (max(xs) - min(xs), max(ys) - min(ys))


def hull(points: Iterable[Xy]) -> list[Xy]:
    """The corners of the convex polygon around the points."""

    def half(ordered: Sequence[Xy]) -> list[Xy]:
        found: list[Xy] = []
        for point in ordered:
            while len(found) > 1 and not _bends(found[-2], found[-1], point):
                found.pop()
            found.append(point)
        return found[:-1]

    ordered = sorted(points)
    return half(ordered) + half(ordered[::-1]) or ordered


def _bends(a: Xy, b: Xy, c: Xy) -> bool:
    (x1, y1), (x2, y2) = minus(b, a), minus(c, a)
    return x1 * y2 - y1 * x2 > 2 * dist(a, c)  # by more than rounding explains


def _sides(corners: Sequence[Xy]) -> Iterator[tuple[Xy, Xy]]:
    return zip(corners, (*corners[1:], corners[0]), strict=True)


def blunted(corners: Sequence[Xy], by: float) -> list[Xy]:
    """A polygon with that much cut off its left and right."""
    (middle, _), (width, _) = bounds(corners)
    cuts = middle - width / 2 + by, middle + width / 2 - by
    crossings = [
        (x, a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]))
        for (a, b), x in product(_sides(corners), cuts)
        if (a[0] - x) * (b[0] - x) < 0
    ]
    return hull([*crossings, *(corner for corner in corners if cuts[0] <= corner[0] <= cuts[1])])


def beside(corners: Sequence[Xy], start: Xy, direction: Xy, gap: float) -> Xy:
    """Where a way from within a convex polygon has left it behind by `gap`."""

    def distance(point: Xy, a: Xy, b: Xy) -> float:
        (x, y), (dx, dy) = minus(point, a), minus(b, a)
        share = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
        return hypot(x - share * dx, y - share * dy)

    way = (along(start, direction, length) for length in count(gap, 3))
    return next(at for at in way if min(distance(at, *side) for side in _sides(corners)) > gap - 1)


def column_ends(at: Places) -> list[str]:
    """The two ends of each column. To name those suits every way of numbering a board."""
    columns = [list(names) for _, names in groupby(at, lambda name: name.rstrip(digits))]
    return [name for column in columns for name in dict.fromkeys((column[0], column[-1]))]


def outward(at: Places, name: str) -> Xy:
    """Away from a point's neighbours, so that what stands there is nearer to it than to any of them."""
    ways = [minus(at[name], other) for other in at.values() if adjacent(at[name], other)]
    x, y = sum(x for x, _ in ways), sum(y for _, y in ways)
    return (x, y) if hypot(x, y) > STEP / 2 else (0, STEP)


def footprint(game: Description, at: Places, offsets: Sequence[tuple[int, int]]) -> list[Xy]:
    """Where a piece's points lie, its own first, if it is laid on this board with that one at the origin."""
    axial = {(point.q, point.r): at[point.name] for point in game.points}
    steps = [(0, 0), *offsets]
    q, r = next((q, r) for q, r in axial if all((q + dq, r + dr) in axial for dq, dr in steps))
    return [minus(axial[q + dq, r + dr], axial[q, r]) for dq, dr in steps]
