"""Why a GIPF move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.gipf import rules
from gipf_engine.games.gipf.rules import State
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import judge
from gipf_engine.parts.pushing.board import AREA, MOVE, NAMES, REMOVE, Move

RULES = judge.RULES | {
    "push-from-dot": "Pieces on the board move only when a new one is pushed in from a dot."
}


def check(state: State, move: Move) -> None:
    if move.kind == REMOVE:
        judge.check_removal(AREA, rules.rows(state.board, state.mover), move.spots)
    elif move.kind == PASS:
        _check_no_row_is_due(state)
        if not state.pushed:
            raise IllegalMoveError("must-move", "a pass only ends a turn in which the player has pushed")
    elif move.kind == MOVE:
        _check_may_push(state)
        raise IllegalMoveError(
            "push-from-dot",
            f"a push starts on a dot, and {NAMES[move.spots[0]]} is none",
            NAMES[move.spots[0]],
        )
    else:
        check_piece(state, move.piece)
        judge.check_push(AREA, state.board, move)


def check_piece(state: State, piece: str) -> None:
    _check_may_push(state)
    judge.check_entering(piece, state.gipf_entry[state.mover - 1], state.reserve[state.mover - 1])


def _check_may_push(state: State) -> None:
    _check_no_row_is_due(state)
    if state.pushed:
        raise IllegalMoveError("once-a-turn", "the player has pushed, and now takes from a row or passes")


def _check_no_row_is_due(state: State) -> None:
    if state.phase == REMOVE:
        judge.check_no_row_is_due(AREA, rules.rows(state.board, state.mover))
