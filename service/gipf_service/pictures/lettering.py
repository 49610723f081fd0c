"""Numbers and the names of points as pen strokes, so that a viewer without fonts shows them."""

from collections.abc import Iterable

from gipf_service.pictures.markup import Xy, group, line

_HEIGHT, _GAP = 16, 4
_BOWL = "a4.5 5.5 0 0 0-9 0a4.5 5.5 0 0 0 9 0"
_ARCH = "c0-6 8-7 8-1"

# Each sign's width, where the pen starts, and its way from there. A digit reaches from -8 to 8.
_SIGNS = {
    "0": (9, 0, -3, "a4.5 5 0 0 1 9 0v6a4.5 5 0 0 1-9 0z"),
    "1": (5, 0, -5, "l4-3v16"),
    "2": (9, 0, -4, "c1-6 9-5 8.5 0c-.3 3-5 7-8.5 12h9"),
    "3": (9, 0, -6, "c2-3.5 8.5-2.5 8.5 1.5c0 2.5-2 4-4.5 4c3 0 5 1.5 5 4c0 5-7 6-9 2"),
    "4": (10, 7, 8, "v-16l-7 11.5h10"),
    "5": (9, 8, -8, "h-6.5l-1 7c4-2.5 8.5-.5 8.5 4c0 5.5-7 6.5-9 3"),
    "6": (9, 7, -8, "c-5 0-7 5-7 11a4.5 5 0 0 0 9 0a4.5 4.5 0 0 0-9 0"),
    "7": (9, 0, -8, "h9l-6 16"),
    "8": (9, 4, -1, "c-5 0-5-7 .5-7s5.5 7 .5 7c-7 0-6.5 9-.5 9s6.5-9-.5-9"),
    "9": (9, 2, 8, "c5 0 7-5 7-11a4.5 5 0 0 0-9 0a4.5 4.5 0 0 0 9 0"),
    ":": (2, 1, -3, "v.4m0 7v.4"),
    "a": (9, 9, -3, f"v11m0-5.5{_BOWL}"),
    "b": (9, 0, -8, f"v16m9-5.5{_BOWL}"),
    "c": (8, 8, -2, "a5 5.5 0 1 0 0 9"),
    "d": (9, 9, -8, f"v16m0-5.5{_BOWL}"),
    "e": (9, 0, 2, "h9c0-7-9-7-9 .5c0 5.5 5.5 6.5 8.5 4"),
    "f": (6, 2, 8, "v-12q0-4 4-4m-6 5.5h6"),
    "g": (9, 9, -3, f"v11c0 5-6 5-8 3m8-9{_BOWL}"),
    "h": (8, 0, -8, f"v16m0-6{_ARCH}v7"),
    "i": (0, 0, -8, "v.3m0 5.2v10.5"),
    "j": (3, 3, -8, "v.3m0 5.2v11.5q0 3-3 3"),
    "k": (8, 0, -8, "v16m7-11l-7 6.5m3-2.5l5 7"),
    "l": (3, 0, -8, "v13q0 3 3 3"),
    "m": (12, 0, -3, "v11m0-7c0-5 6-5 6-1v8m0-7c0-5 6-5 6-1v8"),
    "n": (8, 0, -3, f"v11m0-6{_ARCH}v7"),
    "o": (9, 9, 2, f"m0 .5{_BOWL}"),
    "p": (9, 0, -3, f"v15m9-9.5{_BOWL}"),
    "q": (9, 9, -3, f"v15m0-9.5{_BOWL}"),
    "r": (6, 0, -3, "v11m0-6q1-5 6-5"),
    "s": (8, 7, -2, "c-7-4-10 3-3 4.5s4 8-4 4.5"),
    "t": (6, 2, -7, "v12q0 3 4 3m-6-11h6"),
    "u": (8, 8, 8, "v-11m0 6c0 6-8 7-8 1v-7"),
    "v": (8, 0, -3, "l4 11 4-11"),
    "w": (12, 0, -3, "l3 11 3-10 3 10 3-11"),
    "x": (8, 0, -3, "l8 11m0-11l-8 11"),
    "y": (8, 0, -3, "l4 11m4-11l-5.5 15"),
    "z": (8, 0, -3, "h8l-8 11h8"),
}


def width_of(word: str, height: float = _HEIGHT) -> float:
    return (sum(_SIGNS[sign][0] + _GAP for sign in word) - _GAP) * height / _HEIGHT


def strokes(word: str, at: Xy = (0, 0)) -> str:
    """Path data for a word whose middle is `at`."""
    left, data = round(at[0] - width_of(word) / 2), ""
    for width, x, y, way in map(_SIGNS.__getitem__, word):
        data += f"M{left + x} {round(at[1]) + y}{way}"
        left += width + _GAP
    return data


def written(words: Iterable[tuple[str, Xy]], height: float, colour: str, weight: float = 2.7) -> str:
    scale = round(height / _HEIGHT, 2)
    data = "".join(strokes(word, (x / scale, y / scale)) for word, (x, y) in words)
    return group(line(data, colour, weight), scale=scale)


def number(value: int | str, height: float, colour: str, at: Xy = (0, 0)) -> str:
    return group(line(strokes(str(value)), colour, 2.8), at=at if any(at) else None, scale=height / _HEIGHT)
