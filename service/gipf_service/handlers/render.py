"""Render, and the picture of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from gipf_engine import Effect, Position
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_engine.locales import find_language
from gipf_service import messages as m
from gipf_service.budget import DETAIL, Budget
from gipf_service.handlers.descriptions import description_of
from gipf_service.handlers.inputs import read_position
from gipf_service.handlers.states import state_of
from gipf_service.pictures import draw
from gipf_service.refusals import malformed

_DRAWING = 200  # the work of drawing one point or piece


class Marks(NamedTuple):
    """What a match shows beyond its position."""

    last_turn: Sequence[Effect] = ()
    steps: Sequence[str] = ()  # the taps that stand
    next_steps: Sequence[str] = ()
    wrong: Sequence[str] = ()  # the points that a wrong tap concerns
    standing: str = ""  # for the heading, in place of the position's own: a resignation is in no position


def render(request: m.RenderRequest, budget: Budget) -> m.RenderResponse:
    return {"svg": picture(read_position(request["position"], budget), request, Marks(), budget)["svg"]}


def picture(position: Position, options: m.PictureOptions, marks: Marks, budget: Budget) -> m.Picture:
    budget.check("position", len(options["highlight"]), "points to highlight")
    game = description_of(position.game, position.variant, find_language(options["language"]))
    points = {point["name"] for point in game["board"]["points"]}
    budget.spend(DETAIL * len(options["highlight"]))
    highlight = {_read_point(name, points) for name in options["highlight"]}
    state = state_of(position, "VIEW_BOARD", False, budget)
    budget.spend(_DRAWING * (len(points) + len(state["pieces"])))
    return {"svg": draw(game, state, highlight | {*marks.steps}), "width": 0, "height": 0, "points": []}


def _read_point(name: str, points: set[str]) -> str:
    if (point := fold(name)) not in points:
        raise malformed("highlight", f"has {quoted(name)}, which is not the name of one point of this board")
    return point
