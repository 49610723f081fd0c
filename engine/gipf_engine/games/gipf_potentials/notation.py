"""The moves and positions of GIPF with potentials as text."""

import re
from collections.abc import Sequence

from gipf_engine.core.errors import InvalidPositionError, MoveError, quoted
from gipf_engine.core.fields import NONE, read_pair, read_parts, read_word, write_pair
from gipf_engine.core.memo import Memo
from gipf_engine.core.names import tidy
from gipf_engine.core.setups import Head
from gipf_engine.core.turnings import Turning
from gipf_engine.core.values import PLAYERS
from gipf_engine.games.gipf_potentials import rules
from gipf_engine.games.gipf_potentials.rules import CHALLENGES, Hand, State
from gipf_engine.games.gipf_potentials.units import LOADED, SPENT
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import notation
from gipf_engine.parts.pushing.board import (
    AREA,
    AS_GIPF,
    GIPFS,
    GRID,
    MOVE,
    PUSH,
    SINGLE,
    SINGLES,
    Move,
)
from gipf_engine.parts.pushing.potentials import (
    EXTRA,
    KINDS,
    STAGES,
    TAMSK,
    Board,
    StackText,
    check_unlettered,
)

FIELDS = ("stage", "reserve", "gipf-entry", "hands", "challenges", "announced")
_WORDS = (PASS, *rules.WORDS)
_LETTERS = (AS_GIPF + KINDS).lower()
_EXAMPLES = ("b3", "Za1-b2", "e3-e6", "Ge3-e4", "xb5,c5,d5", *_WORDS)

_UNITS = (
    {piece: piece for piece in SINGLES + GIPFS}
    | {SINGLE[p] + kind: LOADED[p][kind] for p in PLAYERS for kind in KINDS}
    | {SINGLE[p] + kind.lower(): SPENT[p][kind] for p in PLAYERS for kind in KINDS}
)
_HAND = re.compile("".join(f"(?:{kind}([1-9]))?" for kind in KINDS))


def _read_hand(text: str) -> Hand:
    if not (text and (match := _HAND.fullmatch("" if text == NONE else text))):
        cause = f"{quoted(text)} is neither {NONE} nor counts in the order of T3Z3D3Y3P3, without the noughts"
        raise InvalidPositionError("hands", cause)
    return tuple(map(int, match.groups("0")))


def _write_hand(hand: Hand) -> str:
    return "".join(f"{kind}{count}" for kind, count in zip(KINDS, hand, strict=True) if count) or NONE


BOARD = StackText(GRID, _UNITS)
_HANDS, _HAND_TEXTS = Memo(_read_hand), Memo(_write_hand)


def read_position(head: Head, fields: Sequence[str]) -> State:
    cells, stage, reserve, entries, hands, challenges, announced = fields
    board = BOARD.read(cells)
    white_hand, black_hand = read_parts("hands", hands, 2)
    white_left, black_left = read_parts("challenges", challenges, 2)
    return State(
        *head,
        board,
        read_word("stage", stage, STAGES),
        read_pair("reserve", reserve),
        notation.read_entries(entries),
        (_HANDS[white_hand], _HANDS[black_hand]),
        (read_word("challenges", white_left, CHALLENGES), read_word("challenges", black_left, CHALLENGES)),
        read_announced(board, announced),
    )


def read_announced(board: Board, text: str) -> Move | None:
    if text == NONE:
        return None
    try:
        return _read_play(board, tidy(text), extra_is_due=True)
    except MoveError as error:
        cause = f"{quoted(text)} is no potential move or extra move: {error.message}"
        raise InvalidPositionError("announced", cause) from None


def write_position(state: State) -> Sequence[str]:
    return (
        BOARD.write(state.board),
        state.stage,
        write_pair(state.reserve),
        write_pair(state.gipf_entry),
        f"{_HAND_TEXTS[state.hands[0]]},{_HAND_TEXTS[state.hands[1]]}",
        write_pair(state.challenges),
        write_move(state.announced) if state.announced else NONE,
    )


def read_move(state: State, text: str) -> Move:
    if text in _WORDS:
        return Move(text)
    if text.startswith("x"):
        return notation.read_removal(AREA, text[1:], lambda: rules.offered_rows(state))
    return _read_play(state.board, text, extra_is_due=state.phase == EXTRA)


def _read_play(board: Board, text: str, *, extra_is_due: bool) -> Move:
    move = notation.read_push_or_move(AREA, board, text, _LETTERS, _EXAMPLES)
    if move.kind == MOVE and move.piece != AS_GIPF:
        check_unlettered(move.piece)
    return move._replace(kind=EXTRA) if extra_is_due and (move.kind, move.piece) == (PUSH, TAMSK) else move


def write_move(move: Move) -> str:
    return notation.write_move(AREA, move)


def turned(state: State, turning: Turning) -> State:
    board = turning.cells(state.board)
    announced = read_announced(board, turning.text(write_move(state.announced))) if state.announced else None
    return state._replace(board=board, announced=announced)
