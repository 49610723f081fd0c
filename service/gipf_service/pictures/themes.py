"""The colours of each theme. Overlay and kinds also differ in shape, so no meaning rests on a hue."""

from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache, partial
from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"


def _tone(colour: str, light: float, saturated: float) -> str:
    """The colour's hue at another lightness, and with a share of its saturation."""
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, light, saturated * saturation)).hex()


@cache
def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


class Wood(NamedTuple):
    """The colours of a board."""

    field: str
    frame: str
    lines: str
    labels: str
    inlay: str


class Theme(NamedTuple):
    paper: str
    card: str
    ink: str
    faint_ink: str
    casing: str  # around a mark, to set it off from any board or piece
    marks: Mapping[str, str]
    dim: bool = False
    flat: bool = False  # black and white alone: no shading, and no background

    def wood(self, colour: str) -> Wood:
        if self.flat:
            return Wood(WHITE, WHITE, BLACK, BLACK, WHITE)
        tone = partial(_tone, colour)
        if self.dim:
            return Wood(tone(0.42, 0.5), tone(0.2, 0.55), tone(0.24, 0.5), tone(0.76, 0.6), tone(0.36, 0.5))
        return Wood(colour, tone(0.22, 0.8), tone(0.36, 0.65), tone(0.88, 1), tone(0.62, 0.85))


_MARKS = ("last", "next", "selected", "pending", "wrong", "highlight", "arrow")


def _marks(*colours: str) -> dict[str, str]:
    return dict(zip(_MARKS, colours, strict=True))


THEMES = {
    "light": Theme(
        "#faf6ee",
        "#efe8d9",
        "#1f2229",
        "#625a4c",
        WHITE,
        _marks("#ffe36e", "#08694a", "#1553d8", "#1553d8", "#d81e12", "#e2590b", "#7a2fd6"),
    ),
    "dark": Theme(
        "#15171c",
        "#454b59",
        "#f0ede6",
        "#a9adb8",
        "#15171c",
        _marks("#e9c24a", "#5fe8b0", "#6fb7ff", "#6fb7ff", "#ff6b5e", "#ff9440", "#c9a0ff"),
        dim=True,
    ),
    "print": Theme(WHITE, "none", BLACK, BLACK, WHITE, dict.fromkeys(_MARKS, BLACK), flat=True),
}
