"""Why a DVONN move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.dvonn import rules
from gipf_engine.games.dvonn.rules import COLOUR, DVONN, GRID, State
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import points_in
from gipf_engine.parts.stackboard import MOVE, PLACE, Move, check_empty, check_occupied, check_phase

RULES = {
    "place-first": "All 49 pieces are placed before any is moved.",
    "placing-over": "Once the board has been filled, no piece is placed.",
    "empty-point": "A piece is placed on an empty point.",
    "own-piece": "A player moves only stacks with their own colour on top.",
    "lone-dvonn": "A DVONN piece moves only inside a stack.",
    "surrounded": "A stack with occupied points on all six sides cannot move.",
    "straight-line": "A stack moves along a line, by at least one point.",
    "exact-distance": "A stack moves exactly as many points as it is high.",
    "occupied-target": "A stack lands on another piece or stack, never on an empty point.",
    "must-move": "A player passes only when none of their stacks can move.",
}


def check(state: State, move: Move) -> None:
    check_phase(state.phase == PLACE, move)
    if move.kind == PLACE:
        check_empty(GRID, state.board, move.points[0])
    elif move.kind == MOVE:
        check_movable(state, move.points[0])
        _check_jump(state, *move.points)
    elif possible := next(rules.stack_moves(state.board, state.mover), ""):
        raise IllegalMoveError(
            "must-move", f"a player who can move a stack must, as with {possible}", *points_in(possible)
        )


def check_movable(state: State, origin: int) -> None:
    stack, name = state.board[origin], GRID.names[origin]
    if stack == DVONN:
        raise IllegalMoveError("lone-dvonn", f"the DVONN piece on {name} cannot move by itself", name)
    if not stack.endswith(COLOUR[state.mover]):
        raise IllegalMoveError("own-piece", f"the player to move has no stack on {name}", name)
    if rules.is_surrounded(state.board, origin):
        raise IllegalMoveError("surrounded", f"all six points around {name} are occupied", name)


def _check_jump(state: State, origin: int, target: int) -> None:
    height, distance = len(state.board[origin]), len(passed_points(GRID, origin, target)) + 1
    if distance != height:
        start, end = GRID.names[origin], GRID.names[target]
        cause = (
            f"a stack moves as far as it is high, but {start} is {height} high and {end} is {distance} away"
        )
        raise IllegalMoveError("exact-distance", cause, start, end)
    check_occupied(GRID, state.board, target)
