"""What is drawn on a position. Each kind of mark has a shape of its own, so none depends on its colour."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import NamedTuple

from gipf_engine import Piece
from gipf_service.pictures.board import Board
from gipf_service.pictures.geometry import adjacent, along, minus, turned
from gipf_service.pictures.markup import OWN, circle, group, line, through
from gipf_service.pictures.piles import alone
from gipf_service.pictures.themes import BLACK, WHITE

Way = tuple[str, ...]  # two points

_RING = "M0-49a49 49 0 0 0 0 98a49 49 0 0 0 0-98"
_DASHES = "".join(through(turned((side, 50), angle) for side in (-6, 6)) for angle in range(0, 360, 30))
_BRACKETS = "M-44-22V-44H-22M22-44H44V-22M44 22V44H22M-22 44H-44V22"
_DIAMOND = "M0-13 13 0 0 13-13 0z"
_CROSS = "M-22-22 22 22M22-22-22 22"


class Overlay(NamedTuple):
    highlight: Collection[str] = ()
    arrows: Sequence[Way] = ()
    last: Collection[str] = ()  # the points that the last turn touched
    last_ways: Sequence[Way] = ()  # and where its pieces went
    selected: Collection[str] = ()
    next: Collection[str] = ()
    wrong: Collection[str] = ()
    pending: Sequence[Piece] = ()  # what a half-made move has put down
    announced: Way = ()


def around_pieces(board: Board, overlay: Overlay, bare: Container[str], barred: Container[str]) -> str:
    """The marks that lie under piles, so as to hide nothing, but on the bars that cover `barred`."""
    dot = circle(13, fill=OWN, stroke=board.looks.theme.casing, stroke_width=3)
    dashed, ring = _cased(board, _DASHES, 7), _cased(board, _RING, 10)
    if board.looks.theme.flat:  # without colour these would pass for a board's dot and a black ring
        dot = circle(18, fill=WHITE, stroke=OWN, stroke_width=4) + circle(9, fill=OWN)
        ring += line(_RING, WHITE, 3)
    brackets, diamond = _cased(board, _BRACKETS, 6), _cased(board, _DIAMOND, 5)
    return "".join(
        (
            _last_turn(board, overlay, barred),
            _on(board, "next", overlay.next, lambda name: dot if name in bare else dashed),
            _on(board, "selected", overlay.selected, lambda _: ring),
            _on(board, "highlight", overlay.highlight, lambda name: diamond if name in bare else brackets),
        )
    )


def over_pieces(board: Board, overlay: Overlay) -> str:
    clear = None if board.looks.theme.flat else 0.8
    ghosts = [
        group(alone(board, piece), opacity=clear, data_pending=piece.point) for piece in overlay.pending
    ]
    announced = _arrow(board, "pending", overlay.announced, "1 16") if overlay.announced else ""
    return "".join(
        (
            _layer(board, "pending", *ghosts, announced),
            _layer(board, "arrow", *(_arrow(board, "arrow", way) for way in overlay.arrows)),
            _on(board, "wrong", overlay.wrong, lambda _: _cased(board, _CROSS, 11)),
        )
    )


def _last_turn(board: Board, overlay: Overlay, barred: Container[str]) -> str:
    if not overlay.last:
        return ""
    flat = board.looks.theme.flat
    first, second, *_ = board.at.values()
    corner = along((0, 0), turned(minus(second, first), 30), 55)
    cell = through(turned(corner, 60 * index) for index in range(6)) + "z"
    edge = _cased(board, cell, 4) if flat else line(cell, BLACK, 9, stroke_opacity=0.25) + line(cell, OWN, 5)
    filled = edge if flat else edge + line(cell, OWN, 0, fill=OWN, fill_opacity=0.5)
    ways = [(board.at[a], board.at[b]) for a, b in overlay.last_ways]
    trails = "".join(
        through([along(a, minus(b, a), 60), along(b, minus(a, b), 56)]) for a, b in ways if not adjacent(a, b)
    )
    trail = line(trails, OWN, 9, stroke_dasharray="1 16")
    return _on(board, "last", overlay.last, lambda name: edge if name in barred else filled, trail)


def _cased(board: Board, data: str, width: int) -> str:
    return line(data, board.looks.theme.casing, width + 5) + line(data, OWN, width)


def _layer(board: Board, kind: str, *drawn: str) -> str:
    return group(*drawn, color=board.looks.theme.marks[kind], pointer_events="none", data_mark=kind)


def _on(
    board: Board, kind: str, names: Container[str], drawing: Callable[[str], str], under: str = ""
) -> str:
    marks = (
        f'<g data-{kind}="{name}" transform="translate({x} {y})">{drawing(name)}</g>'
        for name, (x, y) in board.at.items()
        if name in names
    )
    return _layer(board, kind, under, *marks)


def _arrow(board: Board, kind: str, way: Way, dashes: str | None = None) -> str:
    start, end = (board.at[name] for name in way)
    back, casing = minus(start, end), board.looks.theme.casing
    neck = along(end, back, 40)
    shaft = through([neck, along(start, back, -22)])
    head = through([along(end, back, 4), *(along(neck, turned(back, side), 21) for side in (90, -90))]) + "z"
    under = line(shaft, casing, 17) + line(head, casing, 9, fill=casing)
    over = line(shaft, OWN, 11, stroke_dasharray=dashes) + line(head, OWN, 3, fill=OWN)
    return f'<g data-{kind}="{"-".join(way)}">{under}{over}</g>'
