"""Why a ZÈRTZ move is illegal."""

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.hexgrid import Grid, put
from gipf_engine.games.zertz import rules
from gipf_engine.games.zertz.rules import COLOUR_NAMES, COLOURS, GONE, VACANT, Jump, Move, Placement, State
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import points_in

RULES = {
    "must-jump": "While any marble can jump, no marble is placed.",
    "same-marble": "A marble that has jumped, and can jump again, is the one that goes on.",
    "in-reserve": "A marble comes from the pool or, once that is empty, from the player's own captures.",
    "pool-first": "Captured marbles are placed only when the pool is empty in all three colours.",
    "ring-gone": "A ring that has left the board is out of play.",
    "empty-point": "A marble is placed on, or jumps to, a vacant ring.",
    "must-remove": "After placing a marble, the player removes a ring if any is free.",
    "vacant-ring": "A ring with a marble on it cannot be removed.",
    "free-ring": "A ring is removed only if it can slide out: two adjacent neighbours are missing.",
    "occupied-start": "A jump begins on a marble.",
    "straight-line": "A marble jumps along a line.",
    "exact-distance": "A marble lands on the second point from where it stood.",
    "jump-over-marble": "A marble moves only by jumping over another.",
    "choice-first": "Choose a colour first.",
}


def check(state: State, move: Move) -> None:
    if isinstance(move, Jump):
        _check_jump(state, move)
        return
    check_colour(state, move.colour)
    _check_vacant(move.grid, state.board, move.point, "empty-point")
    _check_removal(put(state.board, move.point, move.colour), move)


def check_may_place(state: State) -> None:
    if state.phase == rules.JUMP:
        possible = rules.legal_moves(state)[0]
        raise IllegalMoveError(
            "must-jump", f"a player who can jump must, as with {possible}", *points_in(possible)
        )


def check_colour(state: State, colour: str) -> None:
    check_may_place(state)
    index, name = COLOURS.index(colour), COLOUR_NAMES[colour]
    if rules.supply(state)[index]:
        return
    if state.captured[state.mover - 1][index]:
        cause = f"the pool has no {name} marble, and captured ones wait until it is empty in every colour"
        raise IllegalMoveError("pool-first", cause)
    raise IllegalMoveError("in-reserve", f"neither the pool nor the player has a {name} marble")


def _check_vacant(grid: Grid, board: str, point: int, rule: str) -> None:
    if board[point] == GONE:
        raise IllegalMoveError(
            "ring-gone", f"the ring on {grid.names[point]} has left the board", grid.names[point]
        )
    if board[point] != VACANT:
        raise IllegalMoveError(rule, f"{grid.names[point]} holds a marble", grid.names[point])


def _check_removal(board: str, move: Placement) -> None:
    grid, ring = move.grid, move.ring
    free = rules.free_rings(grid, board)
    if ring is not None:
        _check_vacant(grid, board, ring, "vacant-ring")
        if not free & grid.bits[ring]:
            raise IllegalMoveError(
                "free-ring", f"{grid.names[ring]} cannot slide out between its neighbours", grid.names[ring]
            )
    elif free:
        example = grid.names[grid.points_of(free)[0]]
        raise IllegalMoveError("must-remove", f"a free ring must be removed too, such as {example}", example)


def check_jumper(state: State, origin: int) -> None:
    names = rules.GRIDS[state.variant].names
    if state.board[origin] not in COLOURS:
        raise IllegalMoveError("occupied-start", f"there is no marble on {names[origin]}", names[origin])
    if state.jumper is not None and state.jumper != origin:
        raise IllegalMoveError(
            "same-marble", f"the marble on {names[state.jumper]} must jump on", names[state.jumper]
        )


def _check_jump(state: State, move: Jump) -> None:
    (grid, origin, target), board = move, state.board
    names = grid.names
    check_jumper(state, origin)
    if (distance := len(passed_points(grid, origin, target)) + 1) != 2:
        raise IllegalMoveError(
            "exact-distance",
            f"a jump goes 2 points far, and {names[target]} is {distance} away",
            names[target],
        )
    if board[over := rules.jumped(move)] not in COLOURS:
        raise IllegalMoveError(
            "jump-over-marble", f"there is no marble to jump on {names[over]}", names[over]
        )
    _check_vacant(grid, board, target, "empty-point")
