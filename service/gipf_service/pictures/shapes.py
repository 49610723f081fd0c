"""One piece of each shape, drawn around the origin and lit from the upper left.

A body has the `color` of its group. Light and shade are layers of clear white and black over it: gradients
and filters would need ids, which clash in a page and fail when their first picture is hidden.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from math import ceil, sqrt

from gipf_engine import Sand, SandState
from gipf_service.pictures.geometry import adjacent
from gipf_service.pictures.lettering import number
from gipf_service.pictures.looks import Look
from gipf_service.pictures.markup import OWN, Xy, box, circle, dots, group, line, oval, path, through
from gipf_service.pictures.themes import BLACK, WHITE

_SAND, _GLASS, _TAG = "#e9a820", "#fdfaf2", "#1f2229"
_BULBS = "M-2 0-15-19q-2-6 4-6h22q6 0 4 6L2 0 15 19q2 6-4 6h-22q-6 0-4-6z"
_UPPER, _LOWER = "M-15-22H15L0 0z", "M-15 22H15L0 0z"
_EMBLEMS = {
    "dot": "M-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0",
    "diamond": "M0-21Q6-6 19 0 6 6 0 21-6 6-19 0-6-6 0-21",
    "crown": "M-17 9-22-13-10-3 0-20 10-3 22-13 17 9zM-17 12h34v5h-34z",
    "hexagon": "M0-21 18-10V10L0 21-18 10V-10zM0-14-12-7V7L0 14 12 7V-7zM0-8 7-4V4L0 8-7 4V-4z",
    "star": "M0-22 6-8 21-7 10 4 13 18 0 10-13 18-10 4-21-7-6-8z",
    "drop": "M0-22C5-12 14-4 14 6A14 14 0 0 1-14 6C-14-4-5-12 0-22",
    "heart": "M0 19C-32-2-13-27 0-9 13-27 32-2 0 19",
    "leaf": "M-17 17C-22-8-6-19 18-18 19 6 8 22-17 17M-12 13 9-9-13 11z",
    "hourglass": "M-15-18H15L3 0 15 18H-15L-3 0z",
    "trefoil": "".join(f"M{x} {y}a9 9 0 0 0 18 0a9 9 0 0 0-18 0" for x, y in ((-9, -11), (-20, 8), (2, 8))),
    "bars": "M-8-18H8v8H-8zM-14-6H14v8H-14zM-19 6H19v8H-19z",
    "eye": "M-18 0a18 18 0 0 0 36 0a18 18 0 0 0-36 0M-11 0a11 11 0 0 1 22 0a11 11 0 0 1-22 0",
    "fork": "M-5 20V3L-20-6-15-15 0-6 15-15 20-6 5 3V20z",
}


def emblem(name: str, colour: str, at: Xy = (0, 0), scale: float = 1) -> str:
    return group(path(_EMBLEMS[name], colour), at=at, scale=scale) if name else ""


def face_of(look: Look) -> tuple[int, int]:
    """The two radii of a disc's face."""
    return (42, 27) if look.thick else (26, 24) if look.small else (41, 35)


def thickness_of(look: Look) -> int:
    return 13 if look.thick else 5 if look.small else 9


@cache
def shadow(look: Look, across: float, down: float, y: float) -> str:
    if look.flat:
        return ""
    layers = (oval(across + by, down + by, (2, y + 3)) for by in (-1, 1, 3, 5))
    return group(*layers, fill=BLACK, fill_opacity=0.085)


def _edge(look: Look, width: float = 1.5) -> dict[str, str | float | None]:
    """An outline that parts a piece from the board, and from another of its colour."""
    if look.flat:
        return {"stroke": WHITE if look.dark else BLACK, "stroke_width": width + 1}
    colour, opacity = (WHITE, 0.3) if look.dark else (BLACK, 0.4)
    return {"stroke": colour, "stroke_width": width, "stroke_opacity": opacity}


@lru_cache(1024)
def layer(look: Look, y: float, thickness: float) -> str:
    """One disc of a pile, whose face is at the height of `y`."""
    across, down = face_of(look)
    side = f"M{-across} {y:g}v{thickness:g}a{across} {down} 0 0 0 {2 * across} 0v{-thickness:g}z"
    face = oval(across, down, (0, y), fill=OWN, **_edge(look))
    if look.flat:
        return path(side, OWN, **_edge(look)) + face
    far = f"M{across / 2:g} {y:g}v{thickness + 0.866 * down:.1f}"  # the side that is turned from the light
    far += f"A{across} {down} 0 0 0 {across} {y + thickness:g}V{y:g}z"
    shade = path(side, BLACK, fill_opacity=0.17, **_edge(look)) + path(far, BLACK, fill_opacity=0.12)
    return path(side, OWN) + shade + face


@lru_cache(1024)
def face(look: Look, y: float, hollow: str) -> str:
    """What the top of a pile shows. A ring with an emblem is a dish, whose bottom is `hollow`."""
    across, down = face_of(look)
    drawn, ink = "", look.ink
    if look.shape == "ring":
        drawn = oval(across - 11, down - 9, (0, y), fill=hollow, **_edge(look))
        ink = BLACK if look.flat else OWN
    elif not look.flat:
        a, b = across - 6, down - 5
        drawn = "".join(
            (
                oval(across, down, (0, y), fill=WHITE, fill_opacity=0.07),
                path(
                    f"M{-a} {y:g}a{a} {b} 0 0 1 {2 * a} 0a{a} {b - 3} 0 0 0 {-2 * a} 0",
                    BLACK,
                    fill_opacity=0.5 if look.dark else 0.16,
                ),
                path(
                    f"M{-a} {y:g}a{a} {b} 0 0 0 {2 * a} 0a{a} {b - 2} 0 0 1 {-2 * a} 0",
                    WHITE,
                    fill_opacity=0.9 if look.ink != WHITE and not look.dark else 0.25,
                ),
            )
        )
    return drawn + emblem(look.emblem, ink, (0, y), 0.8 if look.thick or look.shape == "ring" else 1)


@cache
def ring(look: Look) -> str:
    def band(y: float, colour: str, width: float, opacity: float | None = None) -> str:
        return oval(38, 35, (0, y), stroke=colour, stroke_width=width, stroke_opacity=opacity)

    if look.flat:
        return group(band(0, BLACK, 16), band(0, OWN, 11), fill="none")
    return group(
        *(band(6, BLACK, width, 0.09) for width in (14, 18, 22)),
        band(2, OWN, 14),
        band(2, BLACK, 15, 0.33),
        band(-2, WHITE if look.dark else BLACK, 16, 0.3),
        band(-2, OWN, 13.5),
        line("M-36-14A38 35 0 0 1 4-37", WHITE, 3.5, stroke_opacity=0.35 if look.dark else 1),
        fill="none",
    )


@cache
def marble(look: Look) -> str:
    if look.flat:
        hatch = "M-33-6-6-33M-32 12 12-32M-24 24 24-24M-12 32 32-12M6 33 33 6" if look.grey else ""
        return circle(34, fill=OWN, stroke=BLACK, stroke_width=3) + line(hatch, BLACK, 3)
    # Crescents deepen towards the lower right, and discs brighten towards the lamp.
    crescents = (
        f"M25-25A35.4 35.4 0 0 1-25 25A{radius} {radius} 0 0 0 25-25"
        for radius in (36, 37, 38.5, 41, 46, 56, 90)
    )
    glow = (circle(radius, (-(30 - radius) / 2.1, -(30 - radius) / 1.8)) for radius in range(30, 6, -3))
    return "".join(
        (
            shadow(look, 32, 31, 3),
            circle(35.4, fill=OWN, stroke=BLACK, stroke_opacity=0.35),
            circle(35.4, fill=BLACK, fill_opacity=0.1),
            group(*(path(data, BLACK) for data in crescents), fill_opacity=0.04),
            group(*glow, fill=WHITE, fill_opacity=0.035 if look.dark else 0.075),
            line("M27 14A31 31 0 0 1 4 30", WHITE, 2.5, stroke_opacity=0.3),
            oval(8, 5, (0, -21), fill=WHITE, fill_opacity=0.9, transform="rotate(-38)"),
        )
    )


@cache
def tile(look: Look) -> str:
    if look.flat:
        return group(circle(46), circle(17), fill=WHITE, stroke=BLACK, stroke_width=2.5)
    return group(
        circle(33, (1, 7), stroke=BLACK, stroke_width=27, stroke_opacity=0.2),
        circle(34, (0, 3), stroke=OWN, stroke_width=23),
        circle(34, (0, 3), stroke=BLACK, stroke_width=24, stroke_opacity=0.4),
        circle(34, (0, -1), stroke=BLACK, stroke_width=25, stroke_opacity=0.35),
        circle(34, (0, -1), stroke=OWN, stroke_width=22),
        circle(26, (0, -1), stroke=BLACK, stroke_width=6, stroke_opacity=0.1),
        line("M-39-11A40 40 0 0 1 4-41", WHITE, 3, stroke_opacity=0.45),
        fill="none",
    )


def glass(look: Look, sand: Sand | None) -> str:
    """An hourglass on its owner's plate. A page can run one that has `data-left-ms`."""
    clear, grains = (WHITE, BLACK) if look.flat else (_GLASS, _SAND)
    base = partial(box, 66, 66, 12) if look.second else partial(circle, 33)
    side = shadow(look, 33, 33, 3) + base((0, 3), fill=OWN) + base((0, 3), fill=BLACK, fill_opacity=0.3)
    plate = ("" if look.flat else side) + base((0, -2), fill=OWN, **_edge(look, 2))
    bulbs = path(_BULBS, clear, stroke=BLACK if look.flat else None, stroke_width=2)
    if sand is None:
        return plate + group(bulbs, at=(0, -2))
    if sand.state is SandState.EMPTY:
        return plate + line("M-13-15 13 11M13-15-13 11", look.ink if look.flat else clear, 6)
    # What has left the upper bulb fills the lower one, so one scale draws both.
    flow = group(
        path(_UPPER, grains), path(_LOWER, clear), scale=sqrt(sand.left_ms / sand.total_ms), data_flow=""
    )
    plate += group(bulbs, path(_LOWER, grains), flow, at=(0, -2))
    if sand.state is SandState.WAITING:
        return plate
    tag = box(66, 28, 14, (0, 37), fill=BLACK if look.flat else _TAG, stroke=clear, stroke_width=2)
    time = group(number(minutes(sand.left_ms), 17, WHITE), at=(0, 37), fill=WHITE, font_size=22, data_time="")
    return group(plate, tag, time, data_left_ms=str(sand.left_ms), data_total_ms=str(sand.total_ms))


def minutes(ms: int) -> str:
    return "{}:{:02}".format(*divmod(ceil(ms / 1000), 60))


@lru_cache(1024)
def bar(look: Look, points: Sequence[Xy], level: int = 1, unsupported: Collection[Xy] = ()) -> str:
    """A piece of several points, its own first. Higher ones are slimmer, so that what they cover shows."""
    links = [(a, b) for index, a in enumerate(points) for b in points[:index] if adjacent(a, b)]
    closed = len(links) >= len(points)
    data = f"{through(points)}z" if closed else "".join(map(through, links)) or f"{through(points[:1])}h.01"
    width = max(90 - 11 * level, 50)

    def body(colour: str, wider: float, opacity: float | None = None, at: Xy | None = None) -> str:
        drawn = line(data, colour, width + wider, fill=colour if closed else "none", opacity=opacity)
        return group(drawn, at=at) if at else drawn

    if look.flat:
        slab = body(WHITE, 18) + body(BLACK, 8) + body(OWN, 0)
    else:
        cast, depth = ((4, 13), 0.12) if level == 1 else ((10, 24), 0.24)
        slab = body(BLACK, 18, depth, cast) + body(BLACK, 4, depth, cast) + body(OWN, 2, at=(0, 9))
        edge = body(WHITE if look.dark else BLACK, 6, 0.4) if level == 1 else body(look.ink, 9)
        slab += body(BLACK, 4, 0.35, (0, 9)) + edge + body(OWN, 0)
    own, *others = points
    spans = (
        circle(27, at, fill="none", stroke=look.ink, stroke_width=4, stroke_dasharray="4 10")
        for at in unsupported
    )
    handle = box(44, 44, 9 if look.second else 22, own, fill=look.ink)
    if level == 1:
        return slab + handle + dots(others, look.ink, 8)
    levels = (number(level, 28, look.ink if at != own else OWN, at) for at in points)
    return "".join((slab, *spans, handle, *levels))
