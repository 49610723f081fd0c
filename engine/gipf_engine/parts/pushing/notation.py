"""Pushes and removals as text, and the fields that both games' positions have."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from gipf_engine.core.errors import IllegalMoveError, InvalidMoveError
from gipf_engine.core.fields import read_parts, read_word
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.movetext import read_points, unreadable
from gipf_engine.parts.pushing.area import Area, Line
from gipf_engine.parts.pushing.board import ENTRY_STATES, MOVE, PUSH, REMOVE, Move
from gipf_engine.parts.pushing.rows import Row, removals

# A letter before another letter names a piece; before a digit it is a column: `gg2`, `g2`.
_MARKS = re.compile(r"(?<![a-z])g ?(?=[a-z] ?[0-9])|(?<=[0-9]) ?\*")
_RANGE = re.compile("[->→]")


@cache  # only the nine valid texts are kept
def read_entries(text: str) -> tuple[str, str]:
    first, second = read_parts("gipf-entry", text, 2)
    return read_word("gipf-entry", first, ENTRY_STATES), read_word("gipf-entry", second, ENTRY_STATES)


def read_removal(area: Area, text: str, rows: Callable[[], list[Row]]) -> Move:
    """Reads what follows the `x`. The mover's rows are needed only if nothing does."""
    if not text:
        found = removals(area, rows())
        if len(found) > 1:
            raise InvalidMoveError(f"there are {len(found)} removals, so name the spots, as in {found[0]}")
        return read_removal(area, found[0][1:], rows) if found else Move(REMOVE)
    if _RANGE.search(text):
        raise InvalidMoveError("a hyphen could mean two spots or all between; list each, as in xb5,c5,d5")
    names = _names(area, _MARKS.sub("", text).strip(), "xb5,c5,d5", "x")
    if len(set(names)) < len(names):
        raise InvalidMoveError("a removal names each spot once")
    return Move(REMOVE, tuple(sorted(_spot(area, name) for name in names)))


def read_push_or_move(
    area: Area, board: Sequence[str], text: str, letters: str, examples: Sequence[str]
) -> Move:
    """A push, or a MOVE from one spot to another, perhaps after one of `letters`."""
    piece = ""
    if text and text[0] in letters and (rest := text[1:].lstrip())[:1].isalpha():
        piece, text = text[0].upper(), rest
    first, *others = _names(area, text, *examples)
    if not others:
        return Move(PUSH, (_edge_spot(area, first),), piece)
    if len(others) > 1:
        raise unreadable(*examples)
    if first not in area.lines_from:
        return Move(MOVE, (_spot(area, first), _spot(area, others[0])), piece)
    line = _line(area, first, _spot(area, others[0]))
    return Move(PUSH, line[:1], piece) if board[line[0]] == EMPTY else Move(PUSH, line, piece, first)


def _names(area: Area, text: str, *examples: str) -> list[str]:
    if not (points := read_points(area.with_dots, text)):
        raise unreadable(*examples)
    return [area.with_dots.names[point] for point in points]


def _spot(area: Area, name: str) -> int:
    if name in area.lines_from:
        raise IllegalMoveError("play-area", f"{name} is a dot, and no piece rests on a dot", name)
    return area.grid.index[name]


def _edge_spot(area: Area, name: str) -> int:
    if (spot := _spot(area, name)) not in area.entries:
        raise IllegalMoveError(
            "enter-at-edge", f"{name} is not next to a dot, so no piece enters there", name
        )
    return spot


def _line(area: Area, dot: str, spot: int) -> Line:
    for line in area.lines_from[dot]:
        if spot in line:
            return line
    raise IllegalMoveError(
        "straight-line", f"no line leads from {dot} to {area.names[spot]}", dot, area.names[spot]
    )


def write_move(area: Area, move: Move) -> str:
    kind, spots, piece, dot = move
    if kind == REMOVE:
        return f"x{area.listed(spots)}"
    if kind == MOVE:
        return f"{piece}{area.names[spots[0]]}-{area.names[spots[1]]}"
    if not spots:
        return kind
    return f"{piece}{dot}-{area.names[spots[0]]}" if dot else piece + area.names[spots[0]]
