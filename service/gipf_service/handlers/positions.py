"""The calls about one position."""

from collections.abc import Sequence

from gipf_engine import InvalidMoveError, Narrowed, Position
from gipf_engine.position import count_sequences
from gipf_engine.registry import find_game
from gipf_service import messages as m
from gipf_service.budget import POSITION, STEPS, Budget
from gipf_service.handlers.inputs import (
    PLAYER_NAMED,
    check_steps,
    read_move,
    read_position,
    read_start,
    read_view,
    required,
)
from gipf_service.handlers.states import PLAYER, STATUS, effects_of, moves_in_detail, state_of
from gipf_service.refusals import malformed

_USUAL_DEPTH = 64


def new_game(request: m.NewGameRequest, budget: Budget) -> m.NewGameResponse:
    view = read_view(request["view"])
    seed = int(request["seed"]) if "seed" in request else None
    position, options = read_start(request, budget, may_draw=True, seed=seed)
    return {"state": state_of(position, view, request["details"], budget), "options": options}


def get_state(request: m.GetStateRequest, budget: Budget) -> m.GetStateResponse:
    view = read_view(request["view"])
    return {"state": state_of(read_position(request["position"], budget), view, request["details"], budget)}


def get_status(request: m.GetStatusRequest, budget: Budget) -> m.GetStatusResponse:
    position = read_position(request["position"], budget)
    return {"status": STATUS[position.status], "toMove": PLAYER[position.to_move], "phase": position.phase}


def apply(request: m.ApplyRequest, budget: Budget) -> m.ApplyResponse:
    view, player = read_view(request["view"]), PLAYER_NAMED[request["player"]]
    position = read_position(request["position"], budget)
    text = (
        _move_of_steps(request, position, budget) if request["steps"] else required("move", request["move"])
    )
    applied = position.apply(read_move(text, position.game, budget), player)
    return {
        "state": state_of(applied.position, view, request["details"], budget),
        "move": applied.move,
        "effects": effects_of(applied.effects),
        "turnEnded": applied.turn_ended,
    }


def _move_of_steps(request: m.ApplyRequest, position: Position, budget: Budget) -> str:
    if request["move"]:
        raise malformed("steps", "cannot be given together with move")
    check_steps(request["steps"], budget)
    _, next_steps, move, _ = _follow(position, request["steps"], budget)
    if not move:
        error = InvalidMoveError(f"the steps are not yet a whole move; the next could be {next_steps[0]}")
        error.about(" ".join(request["steps"]))
        raise error
    return move


def _follow(position: Position, steps: Sequence[str], budget: Budget) -> Narrowed:
    budget.spend(POSITION + len(position.legal_moves) * (STEPS if steps else 2))
    return position.follow(steps)


def list_legal_moves(request: m.ListLegalMovesRequest, budget: Budget) -> m.ListLegalMovesResponse:
    if request.get("limit", 0) < 0:
        raise malformed("limit", "cannot be negative")
    check_steps(request["steps"], budget)
    position = read_position(request["position"], budget)
    moves, next_steps, move, prompt = _follow(position, request["steps"], budget)
    listed = moves[: request.get("limit")]
    budget.write(len("".join(listed)))
    details = moves_in_detail(position, listed, budget) if request["details"] or request["successors"] else []
    for detail in details if request["successors"] else ():
        budget.spend(POSITION)
        after = position.play(detail["move"])
        detail["position"], detail["status"] = str(after), STATUS[after.status]
        budget.write(len(detail["position"]))
    return {
        "count": len(moves),
        "legalMoves": listed,
        "moves": details,
        "nextSteps": next_steps,
        "move": move,
        "prompt": prompt,
    }


def perft(request: m.PerftRequest, budget: Budget) -> m.PerftResponse:
    position, depth = read_position(request["position"], budget), request.get("depth", 0)
    if depth < 0 or "depth" not in request:
        raise malformed("depth", "cannot be negative" if depth else "is missing")

    each = POSITION * find_game(position.game).effort
    # A line keeps the moves of each of its positions in memory, so a very long one is charged more.
    weight = 1 if depth <= _USUAL_DEPTH else 10

    def visit(expanded: Position) -> None:
        budget.spend(weight * (each + len(expanded.legal_moves)))

    if not (request["divide"] and depth):
        return {"nodes": str(count_sequences(position, depth, visit)), "divide": {}}
    divide = {}
    for move in position.legal_moves:
        budget.spend(POSITION)
        divide[move] = count_sequences(position.play(move), depth - 1, visit)
    return {
        "nodes": str(sum(divide.values())),
        "divide": {move: str(nodes) for move, nodes in divide.items()},
    }
