"""Why a TZAAR move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.tzaar import rules
from gipf_engine.games.tzaar.rules import GRID, OWNER, SECOND_MOVE, TYPE_NAMES, State
from gipf_engine.parts.movetext import points_in
from gipf_engine.parts.stackboard import (
    MOVE,
    PLACE,
    Move,
    check_empty,
    check_occupied,
    check_phase,
    check_sight,
)

RULES = {
    "place-first": "All 60 pieces are placed before any is moved.",
    "placing-over": "Once the board has been filled, no piece is placed.",
    "empty-point": "A piece is placed on an empty point.",
    "in-reserve": "A player places only a type of piece that they still hold.",
    "own-piece": "A player moves only their own stacks.",
    "straight-line": "A stack moves along a line, by at least one point.",
    "no-crossing-centre": "Nothing moves across the centre of the board.",
    "no-jumping": "A stack passes over empty points only.",
    "occupied-target": "A move ends on another piece or stack, never on an empty point.",
    "capture-height": "A stack captures only one that is no higher than itself.",
    "capture-first": "A turn begins with a capture; only its second move may stack.",
    "must-move": "Only the second move of a turn may be a pass.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    check_phase(state.phase == PLACE, move)
    if move.kind == PLACE:
        check_empty(GRID, state.board, move.points[0])
        check_type(state, move.letter)
    elif move.kind == MOVE:
        _check_reach(state, *move.points)
        _check_landing(state, *move.points)
    elif state.phase != SECOND_MOVE:
        capture = next(rules.stack_moves(state.board, state.mover))
        raise IllegalMoveError(
            "must-move", f"a turn begins with a capture, such as {capture}", *points_in(capture)
        )


def crosses_centre(origin: int, target: int) -> bool:
    (q, r), (to_q, to_r) = GRID.axial[origin], GRID.axial[target]
    in_line = q == to_q or r == to_r or q + r == to_q + to_r
    return in_line and origin != target and target not in GRID.move_names[origin]


def check_type(state: State, letter: str) -> None:
    check_phase(state.phase == PLACE, Move(PLACE))
    if not rules.in_hand(state.board, state.mover, letter):
        raise IllegalMoveError("in-reserve", f"the player to move has no {TYPE_NAMES[letter]} left")


def check_own(state: State, origin: int) -> None:
    if OWNER.get(state.board[origin][-1:]) is not state.mover:
        raise IllegalMoveError(
            "own-piece", f"the player to move has no stack on {NAMES[origin]}", NAMES[origin]
        )


def _check_reach(state: State, origin: int, target: int) -> None:
    check_own(state, origin)
    if crosses_centre(origin, target):
        cause = f"the centre lies between {NAMES[origin]} and {NAMES[target]}"
        raise IllegalMoveError("no-crossing-centre", cause, NAMES[origin], NAMES[target])
    check_sight(GRID, state.board, origin, target)
    check_occupied(GRID, state.board, target)


def _check_landing(state: State, origin: int, target: int) -> None:
    height, other = len(state.board[origin]), len(state.board[target])
    if rules.is_stacking(state.board, origin, target):
        if state.phase != SECOND_MOVE:
            cause = f"a turn begins with a capture, and the stack on {NAMES[target]} is the mover's own"
            raise IllegalMoveError("capture-first", cause, NAMES[target])
    elif other > height:
        cause = f"a stack of {height} cannot capture the one of {other} on {NAMES[target]}"
        raise IllegalMoveError("capture-height", cause, NAMES[target])
