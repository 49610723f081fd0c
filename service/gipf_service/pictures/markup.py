"""Writing SVG. There are no ids and no styles, so any number of pictures can be inlined in any page."""

from collections.abc import Iterable
from html import escape

Xy = tuple[float, float]
Value = str | float | None
OWN = "currentColor"  # the `color` of the nearest group, which a page's CSS can replace


def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2) + 0:g}"


def element(name: str, *children: str, **attributes: Value) -> str:
    """`stroke_width` is written `stroke-width`, and an attribute that is None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_written(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    inner = "".join(children)
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def group(*children: str, at: Xy | None = None, scale: float = 1, **attributes: Value) -> str:
    if not any(children):
        return ""
    moves = [f"translate({round(at[0])} {round(at[1])})"] if at else []
    moves += [f"scale({scale:.3g})"] if scale != 1 else []
    return element("g", *children, transform=" ".join(moves) or None, **attributes)


def circle(radius: float, at: Xy = (0, 0), *children: str, **attributes: Value) -> str:
    return element(
        "circle", *children, cx=round(at[0]) or None, cy=round(at[1]) or None, r=radius, **attributes
    )


def oval(across: float, down: float, at: Xy = (0, 0), **attributes: Value) -> str:
    return element("ellipse", cx=at[0] or None, cy=at[1] or None, rx=across, ry=down, **attributes)


def box(width: float, height: float, corner: float, at: Xy = (0, 0), **attributes: Value) -> str:
    """A rounded rectangle whose middle is `at`."""
    x, y = at[0] - width / 2, at[1] - height / 2
    return element("rect", x=x, y=y, width=width, height=height, rx=corner, **attributes)


def path(data: str, fill: str, **attributes: Value) -> str:
    return element("path", d=data, fill=fill, **attributes) if data else ""


def line(data: str, colour: str, width: float, *, fill: str = "none", **attributes: Value) -> str:
    return path(data, fill, stroke=colour, stroke_width=width, **attributes)


def dots(points: Iterable[Xy], colour: str, radius: float, opacity: float | None = None) -> str:
    """Many dots as one path: each is a stroke of no length, with round caps."""
    return line("".join(f"{through([point])}h.01" for point in points), colour, 2 * radius, opacity=opacity)


def through(points: Iterable[Xy]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{round(x)} {round(y)}" for x, y in points)


def text(words: str, size: float, at: Xy, **attributes: Value) -> str:
    """Words whose middle is at the height of `at`; not every viewer knows `dominant-baseline`."""
    x, y = round(at[0]) or None, round(at[1] + 0.35 * size)
    return element("text", escape(words), x=x, y=y, font_size=size, **attributes)


def note(name: str, words: str) -> str:
    """A `title` or a `desc`."""
    return element(name, escape(words))
