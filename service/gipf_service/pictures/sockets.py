"""Points that fill up with rings, drawn around the origin."""

from functools import cache, lru_cache

from gipf_service.pictures.geometry import turned
from gipf_service.pictures.lettering import number
from gipf_service.pictures.looks import Looks
from gipf_service.pictures.markup import OWN, circle, group, path
from gipf_service.pictures.themes import BLACK, WHITE


@lru_cache(256)
def socket(looks: Looks, capacity: int, filled: int, covered: bool) -> str:
    """A well with a part of its rim for each ring that it takes, and the room that is left as a number."""
    room, wood = capacity - filled, looks.wood
    if looks.theme.flat:
        well = circle(47, fill=WHITE, stroke=BLACK, stroke_width=2)
    else:
        gaps = (_rim(capacity, index, BLACK, 12) for index in range(filled, capacity))
        well = "".join(
            (
                circle(47, (0, 2), fill=WHITE, fill_opacity=0.35),
                circle(47, (0, -1), fill=wood.lines),
                circle(45, (0, 1), fill=wood.inlay),
                group(*gaps, opacity=0.16),
            )
        )
    return well + (number(room, 27, looks.theme.ink) if room and not covered else "")


@cache
def filling(capacity: int, index: int, flat: bool) -> str:
    if flat:
        return _rim(capacity, index, BLACK, 7)
    return group(_rim(capacity, index, BLACK, 13), at=(0, 3), opacity=0.3) + _rim(capacity, index, OWN, 12)


def _rim(capacity: int, index: int, colour: str, width: int) -> str:
    """One of a rim's parts. It is an outline, since not every viewer ends a stroke as it is told."""
    if capacity == 1:
        return circle(38, fill="none", stroke=colour, stroke_width=width)
    start, end = 360 * index / capacity + 5, 360 * (index + 1) / capacity - 5
    outer, inner = 38 + width / 2, 38 - width / 2
    corners = ((outer, start), (outer, end), (inner, end), (inner, start))
    a, b, c, d = ("{:.1f} {:.1f}".format(*turned((0, -radius), angle)) for radius, angle in corners)
    return path(f"M{a}A{outer:g} {outer:g} 0 0 1 {b}L{c}A{inner:g} {inner:g} 0 0 0 {d}z", colour)
