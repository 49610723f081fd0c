"""The rules of TAMSK: which moves there are, and what they and the passing of time do."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gipf_engine.core.hexgrid import Grid, from_one, put, r_upward
from gipf_engine.core.turnings import Turning
from gipf_engine.core.values import (
    FIRST,
    NOBODY,
    ONGOING,
    OPPONENT,
    OVER,
    PLAYERS,
    SECOND,
    Player,
    Status,
    higher,
    with_own,
    won_by,
)
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.movetext import PASS

GRID = Grid(from_one(4, 5, 6, 7, 6, 5, 4), lambda c, n: (c - 3, n - 4 + max(0, 3 - c)), r_upward)
HEIGHTS = tuple(4 - GRID.radius(point) for point in GRID.points)

PILES = EMPTY + "abcd"  # the board's letter for 0 to 4 rings
_FULL = [PILES[height] for height in HEIGHTS]
_CORNERS = {FIRST: ("a1", "d7", "g1"), SECOND: ("a4", "d1", "g4")}

GLASSES_EACH = 3
RINGS_EACH = 32
GLASS_MS = 180_000
TIMER_MS = 15_000
WAITING = -1  # in place of the milliseconds of a glass that has never been turned

UNTIMED, WITH_TIMER = "untimed", "standard"
MOVE, PLACE = "move", "place"  # the kinds of move beside PASS; MOVE is also the only phase
TIME, TIMER = "+", "timer"  # the moves that are never listed
NO_RING = "noring"


class Glass(NamedTuple):
    point: int
    owner: Player
    sand: int = WAITING  # milliseconds left; 0 is dead. Without sand, a glass waits for ever


class State(NamedTuple):
    variant: str
    phase: str
    mover: Player
    status: Status
    board: str  # the rings, as PILES
    glasses: tuple[Glass, ...]  # in board order
    reserve: tuple[int, int]
    offer: int | None = None  # where the opponent has just left out a ring
    last_out: tuple[Player, ...] = ()  # whose glass died last; kept only while it can break a tie
    timer: int = 0
    armed: bool = False  # the timer runs against this turn
    extra: bool = False  # the mover gets a second turn after this one


class Move(NamedTuple):
    kind: str
    points: tuple[int, ...] = ()  # the two ends of a step, or the socket that was left out
    ring: bool = False  # whether the mover drops one
    digits: str = ""  # of a time report, without leading zeros

    @property
    def ms(self) -> int:
        # Seven digits outlast any glass, and `int` refuses very many.
        return int(self.digits[:7])


def start(variant: str, options: Mapping[str, str]) -> State:
    glasses = sorted(Glass(GRID.index[name], player) for player in PLAYERS for name in _CORNERS[player])
    return State(
        variant, MOVE, FIRST, ONGOING, EMPTY * len(HEIGHTS), tuple(glasses), (RINGS_EACH, RINGS_EACH)
    )


def owner(state: State, move: Move) -> Player:
    return NOBODY if move.kind == TIME else OPPONENT[state.mover] if move.kind == TIMER else state.mover


def ends_turn(move: str) -> bool:
    """A step or a pass does, even if a penalty gives the same player a second turn."""
    return move == PASS or "-" in move


def glass_on(state: State, point: int) -> Glass | None:
    for glass in state.glasses:
        if glass.point == point:
            return glass
    return None


def is_full(board: str, point: int) -> bool:
    return board[point] == _FULL[point]


def targets(state: State, glass: Glass) -> list[int]:
    """The neighbouring sockets that have room and hold no glass."""
    board, taken = state.board, [other.point for other in state.glasses]
    return [near for near in GRID.neighbours[glass.point] if board[near] != _FULL[near] and near not in taken]


def live_glasses(state: State, player: Player) -> list[Glass]:
    """Those that could step if they had room: no dead ones, and none without a ring in hand."""
    return [g for g in state.glasses if g.owner is player and g.sand] if state.reserve[player - 1] else []


def has_step(state: State, player: Player) -> bool:
    return any(targets(state, glass) for glass in live_glasses(state, player))


def glasses_to_step(state: State) -> list[Glass]:
    """While one of the mover's waiting glasses can step, only those may."""
    live = live_glasses(state, state.mover)
    if state.variant == UNTIMED:
        return live
    return [glass for glass in live if glass.sand == WAITING and targets(state, glass)] or live


def may_leave_out_ring(state: State) -> bool:
    return state.reserve[OPPONENT[state.mover] - 1] > 0


_STEP_NAMES = [
    {near: (names[near], f"{names[near]}-{NO_RING}") for near in neighbours}
    for names, neighbours in zip(GRID.move_names, GRID.neighbours, strict=True)
]


def legal_moves(state: State) -> list[str]:
    forms = 2 if may_leave_out_ring(state) else 1
    steps = [
        name
        for glass in glasses_to_step(state)
        for target in targets(state, glass)
        for name in _STEP_NAMES[glass.point][target][:forms]
    ] or [PASS]
    return steps if state.offer is None else [GRID.names[state.offer], *steps]


def play(state: State, move: Move) -> State:
    if move.kind == TIMER:
        return state._replace(timer=TIMER_MS, armed=True)
    if move.kind == TIME:
        return settle(_let_time_pass(state, move.ms))
    if move.ring:
        state = _drop_ring(state, move.points[-1])
    if move.kind == PLACE:  # the ring that the opponent left out; the player's own step is still to come
        return settle(state._replace(offer=None))
    state = _step(state, move) if move.kind == MOVE else state._replace(offer=None)
    next_mover = state.mover if state.extra else OPPONENT[state.mover]
    return settle(state._replace(mover=next_mover, armed=False, extra=False))


def _drop_ring(state: State, socket: int) -> State:
    return state._replace(
        board=put(state.board, socket, PILES[PILES.index(state.board[socket]) + 1]),
        reserve=with_own(state.reserve, state.mover, state.reserve[state.mover - 1] - 1),
    )


def _step(state: State, move: Move) -> State:
    origin, target = move.points
    glasses = sorted([_stepped(state.variant, g, target) if g.point == origin else g for g in state.glasses])
    turned_with_no_sand = Glass(target, state.mover, 0) in glasses
    return state._replace(
        glasses=tuple(glasses),
        last_out=(state.mover,) if turned_with_no_sand else state.last_out,
        offer=None if move.ring or state.extra else target,
    )


def _stepped(variant: str, glass: Glass, target: int) -> Glass:
    """A glass is turned as it steps: the sand that had run out is what it now has left."""
    if variant == UNTIMED:
        return Glass(target, glass.owner)
    return Glass(target, glass.owner, GLASS_MS if glass.sand == WAITING else GLASS_MS - glass.sand)


def _let_time_pass(state: State, ms: int) -> State:
    dying = [glass for glass in state.glasses if 0 < glass.sand <= ms]
    state = state._replace(
        glasses=tuple(
            [Glass(g.point, g.owner, max(g.sand - ms, 0)) if g.sand > 0 else g for g in state.glasses]
        ),
        last_out=_longest_running(dying) if dying else state.last_out,
        timer=max(state.timer - ms, 0),
    )
    if state.armed and not state.timer:
        # This turn is lost and the opponent gets two, unless the mover was owed two: that cancels.
        return state._replace(mover=OPPONENT[state.mover], offer=None, armed=False, extra=not state.extra)
    return state


def _longest_running(glasses: Iterable[Glass]) -> tuple[Player, ...]:
    """The owners of the glasses with the most sand; nobody if none runs."""
    running = [glass for glass in glasses if glass.sand > 0]
    most = max([glass.sand for glass in running], default=0)
    return tuple(sorted({glass.owner for glass in running if glass.sand == most}))


def settle(state: State) -> State:
    """Ends the game when nothing is left to do, and forgets what can no longer matter."""
    if state.last_out and any(glass.sand > 0 for glass in state.glasses):
        # That glass will either outlast the game or die later.
        state = state._replace(last_out=())
    if state.offer is not None or has_step(state, state.mover) or has_step(state, OPPONENT[state.mover]):
        return state
    red, black = state.reserve
    if red != black or state.variant == UNTIMED:
        return _finished(state, won_by(higher(black, red), "no-moves"), ())
    last = _longest_running(state.glasses) or state.last_out
    return _finished(state, won_by(last[0] if len(last) == 1 else NOBODY, "last-glass"), state.last_out)


def _finished(state: State, status: Status, last_out: tuple[Player, ...]) -> State:
    return State(
        state.variant, OVER, NOBODY, status, state.board, state.glasses, state.reserve, None, last_out
    )


def turned(state: State, turning: Turning) -> State:
    glasses = sorted(Glass(turning.points[point], owner, sand) for point, owner, sand in state.glasses)
    offer = None if state.offer is None else turning.points[state.offer]
    return state._replace(board=turning.cells(state.board), glasses=tuple(glasses), offer=offer)
