"""The rules of ZÈRTZ: which moves there are, and what they do."""

from collections.abc import Mapping
from functools import cache
from itertools import chain, compress
from typing import NamedTuple

from gipf_engine.core.hexgrid import Grid, find_all, from_one, holds, put, r_upward
from gipf_engine.core.turnings import Turning
from gipf_engine.core.values import FIRST, NOBODY, ONGOING, OPPONENT, OVER, Player, Status, with_own, won_by
from gipf_engine.parts.boardtext import EMPTY

# A point holds a vacant ring, a ring with a marble, or no ring any more.
VACANT, COLOURS, GONE = EMPTY, "WGB", "x"
COLOUR_NAMES = {"W": "white", "G": "grey", "B": "black"}

PLACE, JUMP = "place", "jump"  # the phases, and the kinds of move
REMEMBERED = 31

Marbles = tuple[int, ...]  # how many of each of COLOURS
Captured = tuple[Marbles, Marbles]
NO_MARBLES: Marbles = (0, 0, 0)


def _grid(middle: int, *lengths: int) -> Grid:
    return Grid(from_one(*lengths), lambda c, n: (c - middle, n - 1 - min(c, middle)), r_upward)


class Edition(NamedTuple):
    grid: Grid
    stock: Marbles = (6, 8, 10)
    goal: Marbles = (4, 5, 6)  # so many of any one colour win
    goal_of_each: int = 3


_RINGS_37 = _grid(3, 4, 5, 6, 7, 6, 5, 4)
EDITIONS = {
    "standard": Edition(_RINGS_37),
    "blitz": Edition(_RINGS_37, (5, 7, 9), (3, 4, 5), 2),
    "rings-48": Edition(_grid(3, 5, 6, 7, 8, 7, 6, 5, 4)),
    "rings-61": Edition(_grid(4, 5, 6, 7, 8, 9, 8, 7, 6, 5)),
}
GRIDS = {variant: edition.grid for variant, edition in EDITIONS.items()}


class Entry(NamedTuple):
    """The position after a bare placement: one that leaves the pool empty, and takes no ring away."""

    board: str
    captured: Marbles  # by the first player; the second has the rest
    mover: Player


class State(NamedTuple):
    variant: str
    phase: str
    mover: Player
    status: Status
    board: str
    captured: Captured
    jumper: int | None = None  # the marble that must jump on
    history: tuple[Entry, ...] = ()  # oldest first


class Placement(NamedTuple):
    grid: Grid
    colour: str
    point: int
    ring: int | None  # the one that is removed


class Jump(NamedTuple):
    grid: Grid
    origin: int
    target: int


Move = Placement | Jump


def start(variant: str, options: Mapping[str, str]) -> State:
    board = VACANT * len(GRIDS[variant].points)
    return State(variant, PLACE, FIRST, ONGOING, board, (NO_MARBLES, NO_MARBLES))


def marbles_on(board: str) -> Marbles:
    return board.count("W"), board.count("G"), board.count("B")


def pool(variant: str, board: str, captured: Captured) -> Marbles:
    counts = zip(EDITIONS[variant].stock, marbles_on(board), *captured, strict=True)
    return tuple([stock - down - first - second for stock, down, first, second in counts])


def supply(state: State) -> Marbles:
    """What the mover places from: the pool, or their own captures once it is empty in every colour."""
    shared = pool(state.variant, state.board, state.captured)
    return shared if any(shared) else state.captured[state.mover - 1]


def is_winning_set(variant: str, held: Marbles) -> bool:
    _, _, (white, grey, black), of_each = EDITIONS[variant]
    return held[0] >= white or held[1] >= grey or held[2] >= black or min(held) >= of_each


def free_rings(grid: Grid, board: str) -> int:
    """The mask of the vacant rings that can slide out: two consecutive neighbours are missing."""
    rings = grid.mask_of(board, VACANT + COLOURS)
    beside = [rings >> shift for shift in grid.shifts] + [rings << shift for shift in grid.shifts]
    held = rings
    for direction in range(6):
        held &= beside[direction] | beside[direction - 1]
    return grid.mask_of(board, VACANT) & ~held


def full_groups(grid: Grid, board: str) -> int:
    """The mask of the marbles whose group of rings has no vacant one."""
    vacant, marbles = grid.mask_of(board, VACANT), grid.mask_of(board, COLOURS)
    return marbles & ~grid.flood(vacant, vacant | marbles)


def jumpers(grid: Grid, board: str) -> int:
    """The mask of the marbles that have a marble beside them, and a vacant ring behind that."""
    vacant, marbles = grid.mask_of(board, VACANT), grid.mask_of(board, COLOURS)
    able = 0
    for shift in grid.shifts:
        able |= (marbles & vacant >> shift) >> shift | (marbles & vacant << shift) << shift
    return able & marbles


def landings(grid: Grid, board: str, origin: int) -> list[int]:
    return [
        ray[1]
        for ray in grid.rays[origin]
        if len(ray) > 1 and board[ray[0]] in COLOURS and board[ray[1]] == VACANT
    ]


def jumped(jump: Jump) -> int:
    return jump.grid.ray_towards(jump.origin, jump.target)[0]


def legal_moves(state: State) -> list[str]:
    grid, board = GRIDS[state.variant], state.board
    if state.phase == JUMP:
        origins = grid.points_of(jumpers(grid, board)) if state.jumper is None else [state.jumper]
        return [grid.move_names[origin][to] for origin in origins for to in landings(grid, board, origin)]
    free, vacant = grid.points_of(free_rings(grid, board)), holds(board, VACANT)
    tables = [_placement_names(grid, colour) for colour in compress(COLOURS, supply(state))]
    if not free:
        return [names[point][point] for names in tables for point in find_all(board, VACANT)]
    # The marble goes on any vacant ring but the one that is removed. If only one ring is free, the marble
    # may go on that too, and then none is removed.
    places = {ring: holds(put(board, ring, GONE), VACANT) if len(free) > 1 else vacant for ring in free}
    return list(chain.from_iterable(compress(names[ring], places[ring]) for names in tables for ring in free))


@cache
def _placement_names(grid: Grid, colour: str) -> list[list[str]]:
    """`[ring][point]` is `Wd4,a1`. Where the two are the same it is `Wd4`, which removes nothing."""
    return [
        [colour + point if point == ring else f"{colour}{point},{ring}" for point in grid.names]
        for ring in grid.names
    ]


def play(state: State, move: Move) -> State:
    return _jump(state, move) if isinstance(move, Jump) else _place(state, move)


def _jump(state: State, move: Jump) -> State:
    variant, _, mover, _, board, captured, _, history = state
    grid, origin, target = move
    over = jumped(move)
    captured = _with_marbles(captured, mover, board[over], 1)
    board = put(put(put(board, target, board[origin]), origin, VACANT), over, VACANT)
    if is_winning_set(variant, captured[mover - 1]):
        return finished(variant, board, captured, mover, "marbles")
    if landings(grid, board, target):
        return State(variant, JUMP, mover, ONGOING, board, captured, target, history)
    return begin_turn(variant, board, captured, OPPONENT[mover], history)


def _place(state: State, move: Placement) -> State:
    variant, _, mover, _, board, captured, _, history = state
    if not any(pool(variant, board, captured)):
        captured = _with_marbles(captured, mover, move.colour, -1)
    board = before_isolation(board, move)
    isolated = move.grid.points_of(full_groups(move.grid, board))
    for point in isolated:
        captured = _with_marbles(captured, mover, board[point], 1)
        board = put(board, point, GONE)
    if is_winning_set(variant, captured[mover - 1]):
        return finished(variant, board, captured, mover, "marbles")
    if VACANT not in board:
        return finished(variant, board, captured, mover, "last-ring")
    shrunk = move.ring is not None or bool(isolated)
    after = begin_turn(variant, board, captured, OPPONENT[mover], () if shrunk else history)
    return after if shrunk or after.phase == OVER or any(pool(variant, board, captured)) else _remember(after)


def before_isolation(board: str, move: Placement) -> str:
    board = put(board, move.point, move.colour)
    return board if move.ring is None else put(board, move.ring, GONE)


def _with_marbles(captured: Captured, player: Player, colour: str, more: int) -> Captured:
    held = list(captured[player - 1])
    held[COLOURS.index(colour)] += more
    return with_own(captured, player, tuple(held))


def entry_of(state: State) -> Entry:
    return Entry(state.board, state.captured[0], state.mover)


def _remember(state: State) -> State:
    entry = entry_of(state)
    if state.history.count(entry) == 2:
        return finished(state.variant, state.board, state.captured, NOBODY, "repetition")
    return state._replace(history=(*state.history, entry)[-REMEMBERED:])


def begin_turn(
    variant: str, board: str, captured: Captured, mover: Player, history: tuple[Entry, ...] = ()
) -> State:
    """A player who can jump must; one who can neither jump nor place has lost."""
    phase = JUMP if jumpers(GRIDS[variant], board) else PLACE
    state = State(variant, phase, mover, ONGOING, board, captured, None, history)
    if phase == PLACE and not any(captured[mover - 1]) and not any(supply(state)):
        return finished(variant, board, captured, OPPONENT[mover], "cannot-move")
    return state


def finished(variant: str, board: str, captured: Captured, winner: Player, reason: str) -> State:
    return State(variant, OVER, NOBODY, won_by(winner, reason), board, captured)


def turned(state: State, turning: Turning) -> State:
    return state._replace(
        board=turning.cells(state.board),
        jumper=None if state.jumper is None else turning.points[state.jumper],
        history=tuple(entry._replace(board=turning.cells(entry.board)) for entry in state.history),
    )
