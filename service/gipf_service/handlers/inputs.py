"""The fields that several requests have, checked and turned into the engine's values."""

from collections.abc import Sequence

from gipf_engine import Position
from gipf_engine.core.game import AnyGame
from gipf_engine.options import resolve_options
from gipf_engine.registry import find_game, find_variant
from gipf_service import messages as m
from gipf_service.budget import POSITION, Budget, work_of_move
from gipf_service.handlers.states import PLAYER
from gipf_service.refusals import malformed

PLAYER_NAMED = {name: player for player, name in PLAYER.items()}


def required(field: str, text: str) -> str:
    if not text:
        raise malformed(field, "is missing")
    return text


def within(field: str, value: int, allowed: range) -> int:
    if value not in allowed:
        raise malformed(field, f"must be from {allowed[0]} to {allowed[-1]}, not {value}")
    return value


def read_view(view: m.View, default: m.View = "VIEW_FULL") -> m.View:
    return default if view == "VIEW_UNSPECIFIED" else view


def read_game(name: str, budget: Budget, field: str = "game") -> AnyGame:
    game = find_game(required(field, name))
    budget.about(game.info.id)
    return game


def read_start(
    request: m.NewGameRequest | m.ReplayRequest | m.PlayRequest | m.ReviewRequest,
    budget: Budget,
    *,
    may_draw: bool,
    seed: int | None = None,
) -> tuple[Position, dict[str, str]]:
    """The first position of the game that a request names, and its options as resolved."""
    game = read_game(request["game"], budget)
    variant = find_variant(game, request["variant"])
    budget.spend(4 * POSITION)
    options = resolve_options(game.info, variant, request["options"], seed, may_draw=may_draw)
    return Position.new(game.info.id, variant, options), options


def read_position(text: str, budget: Budget) -> Position:
    budget.check("position", len(required("position", text)), "characters in a position")
    budget.spend(POSITION)
    position = Position.parse(text)
    budget.about(position.game)
    return position


def read_move(text: str, game: str, budget: Budget) -> str:
    budget.check("move", len(text), "characters in a move")
    budget.spend(work_of_move(find_game(game).effort))
    return text


def check_steps(steps: Sequence[str], budget: Budget) -> None:
    budget.check("move", len(steps), "steps in a move")
    budget.check("move", max(map(len, steps), default=0), "characters in a step")
