"""Why a YINSH move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.yinsh import rules
from gipf_engine.games.yinsh.rules import GRID, MARKER, MARKERS, RING, RINGS, Move, State
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import PASS, points_in

RULES = {
    "place-first": "All ten rings are placed before anything else happens.",
    "placing-over": "Once ten rings have been placed, no more are.",
    "row-first": "A row is taken off before play goes on.",
    "ring-after-row": "After taking a row, the player takes off one of their rings.",
    "no-row": "Markers and rings are taken off only for a row.",
    "empty-point": "A ring is placed on, or moves to, an empty point.",
    "own-piece": "A player moves or takes off only their own rings.",
    "straight-line": "A ring moves along a line, by at least one point.",
    "no-jumping": "A ring never passes over another ring.",
    "stop-after-jump": "After jumping markers, a ring stops on the first empty point.",
    "row-of-five": "A row is exactly five adjacent points of one line.",
    "own-markers": "A player takes only a row of markers in their own colour.",
    "must-move": "A player passes only when none of their rings can move.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    _check_phase(state, rules.MOVE if move.kind == PASS else move.kind)
    if move.kind == rules.PLACE:
        _check_empty(state, move.points[0])
    elif move.kind == rules.MOVE:
        _check_ring_move(state, *move.points)
    elif move.kind == rules.REMOVE_ROW:
        _check_row(state, *move.points)
    elif move.kind == rules.REMOVE_RING:
        check_own_ring(state, move.points[0])
    elif (moves := rules.legal_moves(state)) != [PASS]:
        raise IllegalMoveError(
            "must-move", f"a player who can move a ring must, as with {moves[0]}", *points_in(moves[0])
        )


def _check_phase(state: State, wanted: str) -> None:
    if (phase := state.phase) == wanted:
        return
    if phase == rules.PLACE:
        raise IllegalMoveError("place-first", "all ten rings must be placed first")
    if phase == rules.REMOVE_ROW:
        first, *_, last = rules.rows(state.board, state.mover)[0]
        cause = f"a row of five markers must be taken off first, as from {NAMES[first]} to {NAMES[last]}"
        raise IllegalMoveError("row-first", cause, NAMES[first], NAMES[last])
    if phase == rules.REMOVE_RING:
        raise IllegalMoveError("ring-after-row", "a row was taken, so a ring must be taken off now")
    if wanted == rules.PLACE:
        raise IllegalMoveError("placing-over", "all rings have been placed; now one must move")
    raise IllegalMoveError("no-row", "there is no row, so nothing can be taken off")


def _check_empty(state: State, point: int) -> None:
    if (held := state.board[point]) != EMPTY:
        raise IllegalMoveError(
            "empty-point", f"{NAMES[point]} holds a {'ring' if held in RINGS else 'marker'}", NAMES[point]
        )


def check_own_ring(state: State, point: int) -> None:
    if state.board[point] != RING[state.mover]:
        raise IllegalMoveError("own-piece", f"the player to move has no ring on {NAMES[point]}", NAMES[point])


def _check_ring_move(state: State, origin: int, target: int) -> None:
    check_own_ring(state, origin)
    passed = passed_points(GRID, origin, target)
    _check_empty(state, target)
    jumped = False
    for point in passed:
        held = state.board[point]
        if held in RINGS:
            raise IllegalMoveError("no-jumping", f"the ring on {NAMES[point]} is in the way", NAMES[point])
        if held in MARKERS:
            jumped = True
        elif jumped:
            cause = f"after jumping markers a ring stops on the first empty point, {NAMES[point]}"
            raise IllegalMoveError("stop-after-jump", cause, NAMES[point])


def _check_row(state: State, first: int, last: int) -> None:
    row = rules.span(first, last)
    if len(row) != rules.ROW:
        cause = f"{NAMES[first]} and {NAMES[last]} are not the ends of five adjacent points on a line"
        raise IllegalMoveError("row-of-five", cause, NAMES[first], NAMES[last])
    for point in row:
        _check_own_marker(state, point)


def _check_own_marker(state: State, point: int) -> None:
    if state.board[point] != MARKER[state.mover]:
        raise IllegalMoveError(
            "own-markers", f"{NAMES[point]} holds no marker of the player to move", NAMES[point]
        )


def check_row_end(state: State, point: int) -> None:
    _check_own_marker(state, point)
    if not any(point in (row[0], row[-1]) for row in rules.rows(state.board, state.mover)):
        raise IllegalMoveError("row-of-five", f"{NAMES[point]} is not an end of a row of five", NAMES[point])
