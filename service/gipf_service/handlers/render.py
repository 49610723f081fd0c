"""Render, and the picture of a match."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from gipf_engine import Effect, Piece, Position
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_engine.locales import find_language
from gipf_service import messages as m
from gipf_service.budget import DETAIL, POSITION, Budget
from gipf_service.handlers.inputs import read_position
from gipf_service.pictures import board_of, draw
from gipf_service.pictures.marks import Overlay, Way
from gipf_service.pictures.themes import THEMES
from gipf_service.refusals import malformed

_DRAWING = 200  # the work of drawing one point, piece or arrow


class Marks(NamedTuple):
    """What a match shows beyond its position."""

    last_turn: Sequence[Effect] = ()
    steps: Sequence[str] = ()  # the taps that stand
    next_steps: Sequence[str] = ()
    wrong: Sequence[str] = ()  # the points that a wrong tap concerns
    standing: str = ""  # the result, once there is one: a resignation is in no position


def render(request: m.RenderRequest, budget: Budget) -> m.RenderResponse:
    return {"svg": picture(read_position(request["position"], budget), request, Marks(), budget)["svg"]}


def picture(position: Position, options: m.PictureOptions, marks: Marks, budget: Budget) -> m.Picture:
    budget.check("position", len(options["highlight"]), "points to highlight")
    budget.check("position", len(options["arrows"]), "arrows")
    theme, rotation = _read_theme(options["theme"]), _read_rotation(options["rotation"])
    board = board_of(position.game, position.variant, find_language(options["language"]), theme, rotation)
    budget.spend(DETAIL * len(options["highlight"]))
    budget.spend(_DRAWING * (len(board.at) + len(position.pieces) + len(options["arrows"])))
    overlay = Overlay(
        highlight={_read_point(name, board.at) for name in options["highlight"]},
        arrows=list(dict.fromkeys(_read_arrow(arrow, board.at) for arrow in options["arrows"])),
        last={
            point
            for effect in marks.last_turn
            for piece in (effect.before, effect.after)
            if piece
            for point in (piece.point, *piece.other_points)
        },
        last_ways=[(a.point, b.point) for _, _, a, b, _ in marks.last_turn if a and b and a.point != b.point],
        selected=marks.steps,
        next=marks.next_steps,
        wrong=marks.wrong,
        pending=_half_made(position, marks.steps, board.at, budget),
        announced=position.announced,
    )
    drawn = draw(board, position, overlay, standing=marks.standing, board_only=options["boardOnly"])
    budget.write(len(drawn["svg"]))
    return drawn


def _half_made(
    position: Position, steps: Sequence[str], points: Container[str], budget: Budget
) -> list[Piece]:
    """What arrives on the tapped points however the move goes on. Two of its ways stand for all."""
    if not any(step in points for step in steps):
        return []
    budget.spend(3 * POSITION + len(position.legal_moves))
    moves = position.follow(steps).moves
    first, last = (_arrivals(position.apply(move).effects, steps) for move in (moves[0], moves[-1]))
    return list({piece.point: piece for piece in first if piece in last}.values())


def _arrivals(effects: Sequence[Effect], tapped: Sequence[str]) -> list[Piece]:
    """Without sand, which runs only once the move is made, and without the points that are still open."""
    return [
        after._replace(
            level=1, sand=None, other_points=tuple(filter(tapped.__contains__, after.other_points))
        )
        for _, _, before, after, _ in effects
        if after and after.point in tapped and not (before and before.point == after.point)
    ]


def _read_theme(name: str) -> str:
    if (theme := fold(name) or "light") not in THEMES:
        raise malformed("theme", f"is {quoted(name)}, which is not one of {', '.join(THEMES)}")
    return theme


def _read_rotation(degrees: int) -> int:
    if degrees % 30:
        raise malformed("rotation", f"is {degrees}, which is not a multiple of 30")
    return degrees % 360


def _read_point(name: str, points: Container[str]) -> str:
    if (point := fold(name)) not in points:
        raise malformed("highlight", f"has {quoted(name)}, which is not the name of one point of this board")
    return point


def _read_arrow(arrow: str, points: Container[str]) -> Way:
    start, _, end = map(fold, arrow.partition("-"))
    if start == end or start not in points or end not in points:
        raise malformed(
            "arrows", f"has {quoted(arrow)}, which is not two points of this board with `-` between"
        )
    return start, end
