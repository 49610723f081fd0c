"""Why a move is illegal in GIPF with potentials."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.values import OPPONENT, Player
from gipf_engine.games.gipf_potentials import rules
from gipf_engine.games.gipf_potentials.rules import ALLOW, ANSWER, CHALLENGE, LOST, WON, WORDS, State
from gipf_engine.games.gipf_potentials.units import ALL_LOADED, KIND_OF, OWN, PREY
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import judge, potentials
from gipf_engine.parts.pushing.board import AREA, AS_GIPF, GIPFS, GRID, MOVE, NAMES, PUSH, REMOVE, Move
from gipf_engine.parts.pushing.potentials import (
    DVONN,
    EXTRA,
    KINDS,
    PUNCT,
    TAMSK,
    TITLE_OF,
    YINSH,
    ZERTZ,
    tops_of,
)

RULES = judge.RULES | {
    "break-loaded-row": "A removal breaks every four of its row that include a loaded piece.",
    "no-removal-between": potentials.RULES["no-removal-between"],
    "extra-first": "A loaded TAMSK piece on the centre gives an extra move, to make or decline at once.",
    "in-hand": "A piece is loaded with a potential that is still in the player's hand.",
    "own-piece": potentials.RULES["own-piece"],
    "loaded-piece": "Only a loaded piece has a potential to move.",
    "tamsk-stays": potentials.RULES["tamsk-stays"],
    "empty-point": potentials.RULES["empty-point"],
    "jump-neighbour": potentials.RULES["jump-neighbour"],
    "stop-after-jump": potentials.RULES["stop-after-jump"],
    "no-jumping": "A YINSH potential passes over empty spots only.",
    "one-step": "A DVONN or PÜNCT potential lands on a neighbouring spot.",
    "enemy-target": "A DVONN or PÜNCT potential lands on a piece of the opponent.",
    "dvonn-target": "A DVONN potential covers a single, a loaded DVONN piece or a spent DVONN potential.",
    "punct-target": "A PÜNCT potential covers a GIPF-piece, a loaded PÜNCT piece or a spent PÜNCT potential.",
    "gipf-cover": "A GIPF-piece is put on a stack only when a PÜNCT potential covers a GIPF-piece.",
    "answer-first": "An announced move is allowed or challenged before anything else happens.",
    "result-first": "The result of a side game is reported before anything else happens.",
    "nothing-announced": "Answers and results are given only for an announced move.",
}


def check(state: State, move: Move) -> None:
    if state.announced or move.kind in WORDS:
        _check_word(state, move.kind)
    elif move.kind == REMOVE:
        own = rules.rows(tops_of(state.board), state.mover)
        if own and not rules.may_remove(state):
            raise IllegalMoveError("no-removal-between", "rows wait until the turn's moves are all made")
        judge.check_removal(AREA, own, move.spots)
        if four := judge.left_whole(own, move.spots):
            cause = f"{AREA.listed(four)} would stay, and four with a loaded piece among them may not"
            raise IllegalMoveError("break-loaded-row", cause, *AREA.named(four))
    elif move.kind == PASS:
        _check_phase(state, PASS)
    elif move.kind == MOVE:
        _check_potential_move(state, move)
    else:
        check_piece(state, move.piece)
        judge.check_push(AREA, state.board, move)


def _check_word(state: State, kind: str) -> None:
    if not state.announced:
        raise IllegalMoveError("nothing-announced", "no move is waiting for an answer or a side game")
    if state.phase == ANSWER:
        if kind not in (ALLOW, CHALLENGE):
            raise IllegalMoveError("answer-first", "the announced move needs an answer: allow or challenge")
    elif kind not in (WON, LOST):
        raise IllegalMoveError("result-first", "the side game needs its result: won or lost")


def _check_phase(state: State, kind: str) -> None:
    if state.announced:
        _check_word(state, kind)
    elif state.phase == REMOVE:
        judge.check_no_row_is_due(AREA, rules.rows(tops_of(state.board), state.mover))
        if kind != PASS:
            raise IllegalMoveError("once-a-turn", "the player has moved, and now takes from a row or passes")
    elif state.phase == EXTRA:
        if kind not in (EXTRA, PASS):
            raise IllegalMoveError(
                "extra-first", "the TAMSK potential on e5 must be pushed in, or passed up", NAMES[AREA.centre]
            )
    elif kind == PASS:
        raise IllegalMoveError("must-move", "the turn's regular move has not been made")


def check_piece(state: State, piece: str) -> None:
    """Whether this piece may be pushed in now. The potential of an extra move costs nothing."""
    if state.phase == EXTRA and piece == TAMSK:
        return
    _check_phase(state, PUSH)
    side = state.mover - 1
    judge.check_entering(piece, state.gipf_entry[side], state.reserve[side])
    if piece and piece in KINDS and not state.hands[side][KINDS.index(piece)]:
        raise IllegalMoveError("in-hand", f"the player has no {TITLE_OF[piece]} potential in hand")


def _check_potential_move(state: State, move: Move) -> None:
    mover, tops, (origin, target) = state.mover, tops_of(state.board), move.spots
    kind = check_origin(state, origin)
    passed = passed_points(GRID, origin, target)
    if kind == ZERTZ:
        potentials.check_jump(GRID, tops, passed, target)
    elif kind == YINSH:
        potentials.check_slide(GRID, tops, passed, target)
    elif passed:
        raise IllegalMoveError(
            "one-step", f"{NAMES[target]} is not next to {NAMES[origin]}", NAMES[target], NAMES[origin]
        )
    else:
        _check_prey(tops, mover, kind, target)
    if tops[target] in GIPFS:
        judge.check_reserve(move.piece, state.reserve[mover - 1])
    elif move.piece == AS_GIPF:
        raise IllegalMoveError("gipf-cover", f"{NAMES[target]} holds no GIPF-piece to cover", NAMES[target])


def check_origin(state: State, origin: int) -> str:
    """The kind of the potential that may move from here."""
    _check_phase(state, MOVE)
    mover, unit, name = state.mover, state.board[origin][-1], NAMES[origin]
    if unit not in OWN[mover]:
        raise IllegalMoveError("own-piece", f"the player to move has no piece on top of {name}", name)
    if unit not in ALL_LOADED[mover]:
        raise IllegalMoveError("loaded-piece", f"what is on {name} carries no potential", name)
    if KIND_OF[unit] == TAMSK:
        raise IllegalMoveError(
            "tamsk-stays", f"the TAMSK potential on {name} is of use only on e5", name, NAMES[AREA.centre]
        )
    return KIND_OF[unit]


def _check_prey(tops: str, mover: Player, kind: str, target: int) -> None:
    if tops[target] not in OWN[OPPONENT[mover]]:
        raise IllegalMoveError(
            "enemy-target", f"the opponent has no piece on top of {NAMES[target]}", NAMES[target]
        )
    if tops[target] not in PREY[mover][kind]:
        rule = {DVONN: "dvonn-target", PUNCT: "punct-target"}[kind]
        raise IllegalMoveError(rule, f"this potential cannot cover what is on {NAMES[target]}", NAMES[target])
