"""Why a LYNGK move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.values import OPPONENT
from gipf_engine.games.lyngk import rules
from gipf_engine.games.lyngk.rules import CLAIM, CLAIMED, COLOURS, GRID, HEIGHT_LIMIT, JOKER, State
from gipf_engine.parts.movetext import points_in
from gipf_engine.parts.stackboard import MOVE, Move, check_occupied, check_sight

RULES = {
    "occupied-start": "A move starts from a point that holds a piece or stack.",
    "lone-joker": "A joker moves only inside a stack.",
    "opponent-colour": "A player never moves a stack whose top colour the opponent has claimed.",
    "occupied-target": "A stack lands on another piece or stack, never on an empty point.",
    "straight-line": "Without links, a stack moves along a line, by at least one point.",
    "no-jumping": "A stack passes over empty points only.",
    "no-link": "A stack of a claimed colour reaches what it sees, or what its links of that colour see.",
    "height-limit": "A stack is at most five high, or six in the six-stack variant.",
    "different-colours": "No colour occurs twice in a stack, though jokers may.",
    "no-climbing": "A stack of an unclaimed colour lands only on one that is no higher than itself.",
    "one-claim-a-turn": "A player claims at most one colour in a turn.",
    "two-claims": "A player claims at most two colours in a game.",
    "unclaimed-colour": "A colour is claimed only once.",
    "move-after-claim": "A player claims a colour only if they can move a stack afterwards.",
    "must-move": "A player who can move a stack does not pass.",
    "must-claim": "A player who can get a move by claiming a colour does not pass.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    if move.kind == MOVE:
        check_movable(state, move.points[0])
        _check_reach(state, *move.points)
        _check_landing(state, *move.points)
    elif move.kind == CLAIM:
        _check_claim(state, move.letter)
    elif possible := next(rules.board_moves(state, state.mover), ""):
        raise IllegalMoveError(
            "must-move", f"a player who can move a stack must, as with {possible}", *points_in(possible)
        )
    elif colour := next(rules.opening_claims(state, state.mover), ""):
        raise IllegalMoveError("must-claim", f"claiming {COLOURS[colour]} gives the player a move")


def _is_own(state: State, stack: str) -> bool:
    return stack[-1] in state.claims[state.mover - 1]


def check_movable(state: State, origin: int) -> None:
    top = state.board[origin][-1:]
    if not top:
        raise IllegalMoveError("occupied-start", f"{NAMES[origin]} is empty", NAMES[origin])
    if top == JOKER:
        raise IllegalMoveError(
            "lone-joker", f"the joker on {NAMES[origin]} cannot move by itself", NAMES[origin]
        )
    if top in state.claims[OPPONENT[state.mover] - 1]:
        raise IllegalMoveError(
            "opponent-colour", f"{NAMES[origin]} shows {COLOURS[top]}, the opponent's colour", NAMES[origin]
        )


def _check_reach(state: State, origin: int, target: int) -> None:
    board = state.board
    check_occupied(GRID, board, target)
    if origin == target or not _is_own(state, board[origin]):
        check_sight(GRID, board, origin, target)
    elif not any(target in points for points in rules.network(board, origin)):
        colour = COLOURS[board[origin][-1]]
        cause = f"neither {NAMES[origin]} nor a {colour} stack linked to it sees {NAMES[target]}"
        raise IllegalMoveError("no-link", cause, NAMES[origin], NAMES[target])


def _check_landing(state: State, origin: int, target: int) -> None:
    stack, other, limit = state.board[origin], state.board[target], HEIGHT_LIMIT[state.variant]
    if (height := len(stack + other)) > limit:
        cause = f"the stack on {NAMES[target]} would be {height} high, and the limit is {limit}"
        raise IllegalMoveError("height-limit", cause, NAMES[target])
    for colour in stack:
        if colour != JOKER and colour in other:
            cause = f"{NAMES[origin]} and {NAMES[target]} both hold {COLOURS[colour]}"
            raise IllegalMoveError("different-colours", cause, NAMES[origin], NAMES[target])
    if len(other) > len(stack) and not _is_own(state, stack):
        cause = (
            f"{COLOURS[stack[-1]]} is unclaimed, so it cannot climb onto the higher stack on {NAMES[target]}"
        )
        raise IllegalMoveError("no-climbing", cause, NAMES[target])


def _check_claim(state: State, colour: str) -> None:
    if state.phase == CLAIMED:
        raise IllegalMoveError("one-claim-a-turn", "a colour was just claimed, so a stack must move now")
    if not rules.free_claims(state, state.mover):
        raise IllegalMoveError("two-claims", "the player to move already holds two colours")
    if colour not in rules.unclaimed(state):
        raise IllegalMoveError("unclaimed-colour", f"{COLOURS[colour]} has already been claimed")
    if not rules.can_move(rules.claim(state, state.mover, colour), state.mover):
        raise IllegalMoveError("move-after-claim", f"no stack could move after claiming {COLOURS[colour]}")
