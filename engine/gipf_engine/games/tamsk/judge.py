"""Why a TAMSK move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.games.tamsk import rules
from gipf_engine.games.tamsk.rules import GRID, Glass, Move, State
from gipf_engine.parts.movetext import PASS, points_in

RULES = {
    "own-piece": "A player moves only their own hourglasses.",
    "dead-glass": "An hourglass whose sand has run out stays where it is for good.",
    "in-reserve": "A player with no ring in hand makes no more steps.",
    "one-step": "An hourglass steps to a neighbouring socket.",
    "empty-point": "An hourglass does not step onto another.",
    "full-socket": "An hourglass does not step onto a socket that is full of rings.",
    "waiting-first": "While one of a player's unturned hourglasses can step, only those may.",
    "must-drop": "Once the opponent has no ring left, every step drops a ring.",
    "left-out-ring": "Without a step, a ring is dropped only where the opponent has just left one out.",
    "must-move": "A player passes only when they have no step.",
    "no-timer": "Only the standard game has the 15-second timer.",
    "timer-running": "The timer is turned only when it is empty.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    if move.kind == rules.MOVE:
        _check_step(state, *move.points)
        if not move.ring and not rules.may_leave_out_ring(state):
            raise IllegalMoveError("must-drop", "the opponent has no ring left, so this step must drop one")
    elif move.kind == rules.PLACE and move.points[0] != state.offer:
        points = [NAMES[point] for point in (move.points[0], state.offer) if point is not None]
        cause = f"the opponent has not just left out a ring on {', but on '.join(points)}"
        raise IllegalMoveError("left-out-ring", cause, *points)
    elif move.kind == PASS and rules.has_step(state, state.mover):
        possible = rules.legal_moves(state)[-1]
        raise IllegalMoveError(
            "must-move", f"a player who can step must, as with {possible}", *points_in(possible)
        )
    elif move.kind == rules.TIMER:
        _check_timer(state)


def _own_live_glass(state: State, origin: int) -> Glass:
    glass = rules.glass_on(state, origin)
    if glass is None or glass.owner is not state.mover:
        raise IllegalMoveError(
            "own-piece", f"the player to move has no hourglass on {NAMES[origin]}", NAMES[origin]
        )
    if not glass.sand:
        raise IllegalMoveError("dead-glass", f"the hourglass on {NAMES[origin]} has run out", NAMES[origin])
    if not state.reserve[state.mover - 1]:
        raise IllegalMoveError("in-reserve", "the player has no ring left, and so no step")
    return glass


def check_glass(state: State, origin: int) -> None:
    _check_waiting_first(state, _own_live_glass(state, origin))


def _check_step(state: State, origin: int, target: int) -> None:
    glass = _own_live_glass(state, origin)
    if target not in GRID.neighbours[origin]:
        start, end = NAMES[origin], NAMES[target]
        cause = f"the hourglass must leave {start}" if start == end else f"{end} is not next to {start}"
        raise IllegalMoveError("one-step", cause, end, start)
    if rules.glass_on(state, target):
        raise IllegalMoveError("empty-point", f"{NAMES[target]} holds an hourglass", NAMES[target])
    if rules.is_full(state.board, target):
        raise IllegalMoveError("full-socket", f"{NAMES[target]} takes no more rings", NAMES[target])
    _check_waiting_first(state, glass)


def _check_waiting_first(state: State, glass: Glass) -> None:
    if glass not in (allowed := rules.glasses_to_step(state)):
        raise IllegalMoveError(
            "waiting-first",
            f"the hourglass on {NAMES[allowed[0].point]} has yet to be turned",
            NAMES[allowed[0].point],
        )


def _check_timer(state: State) -> None:
    if state.variant != rules.WITH_TIMER:
        raise IllegalMoveError("no-timer", f"the variant {state.variant} has no timer")
    if state.timer:
        raise IllegalMoveError("timer-running", f"the timer runs for another {state.timer} ms")
