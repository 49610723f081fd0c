"""What the games of moving stacks share.

A stack is a string with one letter for each piece, bottom first, so its height is its length and its
top is its last letter. An empty point is the empty string.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import compress
from operator import getitem, itemgetter
from typing import NamedTuple

from gipf_engine.core.errors import IllegalMoveError, InvalidPositionError
from gipf_engine.core.hexgrid import Grid
from gipf_engine.core.memo import Memo
from gipf_engine.core.setups import Head, Setup
from gipf_engine.core.values import Piece, Player, Status
from gipf_engine.parts.boardtext import EMPTY, CellText
from gipf_engine.parts.judging import passed_points
from gipf_engine.parts.movetext import PASS

Stacks = tuple[str, ...]  # one for each point

PLACE, MOVE = "place", "move"


class Move(NamedTuple):
    kind: str
    points: tuple[int, ...] = ()  # one point, or where a stack starts and lands
    letter: str = ""  # the kind of piece that is placed or claimed


class BoardState(NamedTuple):
    """The state of a game that needs nothing beside its board."""

    variant: str
    phase: str
    mover: Player
    status: Status
    board: Stacks


class BoardStateText(CellText[str]):
    def read_position(self, head: Head, fields: Sequence[str]) -> BoardState:
        return BoardState(*head, self.read(fields[0]))

    def write_position(self, state: BoardState) -> Sequence[str]:
        return (self.write(state.board),)


_TOP: Memo[str, str] = Memo(lambda stack: stack[-1:] or EMPTY)


def tops(board: Stacks) -> str:
    """The board from above: one letter a point."""
    return "".join(itemgetter(*board)(_TOP))


def with_stacks(board: Stacks, changes: Mapping[int, str]) -> Stacks:
    stacks = list(board)
    for point, stack in changes.items():
        stacks[point] = stack
    return tuple(stacks)


def seen(grid: Grid, board: Stacks, origin: int) -> list[int]:
    """The first stack in each direction, across any number of empty points."""
    points = []
    for ray in grid.rays[origin]:
        for point in ray:
            if board[point]:
                points.append(point)
                break
    return points


def spell(grid: Grid, move: Move) -> str:
    """`e3`, `Ze3`, `e3-f3` or `pass`."""
    return move.letter + "-".join([grid.names[point] for point in move.points]) or PASS


# ---- judging


def check_phase(placing: bool, move: Move) -> None:
    if placing and move.kind != PLACE:
        raise IllegalMoveError("place-first", "the board must be filled first")
    if move.kind == PLACE and not placing:
        raise IllegalMoveError("placing-over", "the set-up is complete, so no piece is placed now")


def check_empty(grid: Grid, board: Stacks, point: int) -> None:
    if board[point]:
        raise IllegalMoveError("empty-point", f"{grid.names[point]} already holds a piece", grid.names[point])


def check_occupied(grid: Grid, board: Stacks, target: int) -> None:
    if not board[target]:
        raise IllegalMoveError("occupied-target", f"{grid.names[target]} is empty", grid.names[target])


def check_sight(grid: Grid, board: Stacks, origin: int, target: int) -> None:
    for point in passed_points(grid, origin, target):
        if board[point]:
            raise IllegalMoveError(
                "no-jumping", f"the stack on {grid.names[point]} is in the way", grid.names[point]
            )


# ---- stacks that a frontend sees as one piece with a height


class WholeStacks:
    def __init__(self, grid: Grid, describe: Callable[[str, str], Piece]) -> None:
        """`describe` takes a point's name and the stack on it."""
        self._at = [Memo(partial(describe, name), most=256) for name in grid.names]

    def piece(self, point: int, stack: str) -> Piece:
        return self._at[point][stack]

    def pieces(self, board: Stacks) -> list[Piece]:
        return list(map(getitem, compress(self._at, board), filter(None, board)))


def composed(grid: Grid, setup: Setup, stack_of: Callable[[Sequence[Piece]], str]) -> Stacks:
    """The board of a set-up. `stack_of` takes the pieces on one point, bottom first."""
    stacks = setup.stacks()
    return tuple(stack_of(stacks[point]) if point in stacks else "" for point in grid.points)


def check_listed(setup: Setup, stock: Mapping[str, int]) -> None:
    """Counts the pieces of a set-up by kind and owner, before folding hides those that are covered."""
    for (kind, _), count in Counter((piece.kind, piece.owner) for piece in setup.pieces).items():
        if count > stock[kind]:
            cause = f"{count} of the kind {kind} have one colour, but there are only {stock[kind]}"
            raise InvalidPositionError("pieces", cause)
