"""Why a move is illegal in MATRX GIPF."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.matrx import rules
from gipf_engine.games.matrx.rules import AREA, GRID, KIND_OF, OWN, PAIRS, RESERVE_KINDS, State
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import judge, potentials
from gipf_engine.parts.pushing.board import AS_GIPF, MOVE, REMOVE, Move
from gipf_engine.parts.pushing.potentials import EXTRA, TAMSK, TITLE_OF, YINSH, ZERTZ, tops_of

_ONLY_IN_GIPF = ("gipf-entry-closed", "once-a-turn")
RULES = {name: words for name, words in judge.RULES.items() if name not in _ONLY_IN_GIPF} | {
    **potentials.RULES,
    "play-area": "Pieces stand on the 40 spots, never on a dot.",
    "in-reserve": "A push takes a GIPF-piece from the reserve, or two potentials of one kind.",
    "gipf-first": "A GIPF-piece in the reserve is pushed in before any other regular move.",
    "break-row": "A removal takes at least one piece of the row itself.",
    "extra-first": "A TAMSK pair on the centre gives an extra move, to make or decline at once.",
    "split-pair": "Only a pair has a potential to move.",
    "no-jumping": "A YINSH, DVONN or PÜNCT potential passes over empty spots only.",
    "same-kind": "A DVONN or PÜNCT potential lands on a potential of the opponent that is of its own kind.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    if move.kind == REMOVE:
        _check_removal(state, move.spots)
    elif move.kind == PASS:
        if state.phase != EXTRA:
            _check_regular_move_is_due(state)
            raise IllegalMoveError("must-move", "a pass only declines an extra move")
    elif move.kind == MOVE:
        _check_potential_move(state, *move.spots)
    else:
        check_piece(state, move.piece)
        judge.check_push(AREA, state.board, move)


def _check_removal(state: State, spots: tuple[int, ...]) -> None:
    own = rules.rows(tops_of(state.board), state.mover)
    if own and state.phase != REMOVE:
        raise IllegalMoveError("no-removal-between", "rows wait until the turn's moves are all made")
    judge.check_removal(AREA, own, spots)
    if whole := judge.left_whole(own, spots):
        raise IllegalMoveError(
            "break-row", f"at least one of {AREA.listed(whole)} must be taken", *AREA.named(whole)
        )


def _check_regular_move_is_due(state: State) -> None:
    if state.phase == REMOVE:
        judge.check_no_row_is_due(AREA, rules.rows(tops_of(state.board), state.mover))
    if state.phase == EXTRA:
        raise IllegalMoveError(
            "extra-first", "a TAMSK potential from e5 must be pushed in, or passed up", NAMES[AREA.centre]
        )


def _check_no_gipf_is_due(state: State) -> None:
    if rules.must_push_gipf(tops_of(state.board), state.reserve[state.mover - 1]):
        raise IllegalMoveError("gipf-first", "the player has a GIPF-piece in reserve, and must push it in")


def check_piece(state: State, kind: str) -> None:
    """Whether this kind may be pushed in now. The potential of an extra move costs nothing."""
    if state.phase == EXTRA and kind == TAMSK:
        return
    _check_regular_move_is_due(state)
    reserve = state.reserve[state.mover - 1]
    held = reserve[RESERVE_KINDS.index(kind)]
    if kind == AS_GIPF:
        if not held:
            lacking = "no GIPF-piece" if rules.can_enter(reserve) else "neither a GIPF-piece nor a pair"
            raise IllegalMoveError("in-reserve", f"the player has {lacking} in reserve")
        return
    _check_no_gipf_is_due(state)
    if held < 2:
        cause = f"a pair takes 2 {TITLE_OF[kind]} potentials from the reserve, which holds {held}"
        raise IllegalMoveError("in-reserve", cause)


def check_origin(state: State, origin: int) -> None:
    _check_regular_move_is_due(state)
    _check_no_gipf_is_due(state)
    unit, name = state.board[origin][-1], NAMES[origin]
    if unit not in OWN[state.mover]:
        raise IllegalMoveError("own-piece", f"the player to move has no piece on top of {name}", name)
    if unit not in PAIRS[state.mover]:
        raise IllegalMoveError("split-pair", f"what is on {name} is not a pair", name)
    if KIND_OF[unit] == TAMSK:
        raise IllegalMoveError(
            "tamsk-stays", f"the TAMSK pair on {name} is of use only on e5", name, NAMES[AREA.centre]
        )


def _check_potential_move(state: State, origin: int, target: int) -> None:
    check_origin(state, origin)
    tops, passed = tops_of(state.board), passed_points(GRID, origin, target)
    kind = KIND_OF[tops[origin]]
    if kind == ZERTZ:
        potentials.check_jump(GRID, tops, passed, target)
    elif kind == YINSH:
        potentials.check_slide(GRID, tops, passed, target)
    else:
        potentials.check_clear(GRID, tops, passed)
        if tops[target] == EMPTY or not rules.can_cover(kind, state.mover, tops[target]):
            cause = f"the opponent has no {TITLE_OF[kind]} potential on top of {NAMES[target]}"
            raise IllegalMoveError("same-kind", cause, NAMES[target])
