"""The values in which every game is told: players, results, pieces, counters and clocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Final, NamedTuple, TypeVar

T = TypeVar("T")


class Player(IntEnum):
    NOBODY = 0
    FIRST = 1
    SECOND = 2


NOBODY: Final = Player.NOBODY
FIRST: Final = Player.FIRST
SECOND: Final = Player.SECOND
PLAYERS: Final = (FIRST, SECOND)
OPPONENT: Final = (NOBODY, SECOND, FIRST)  # indexed by player


def with_own(pair: tuple[T, T], player: Player, value: T) -> tuple[T, T]:
    """A (first player's, second player's) pair with one side replaced. Read one as `pair[player - 1]`."""
    return (value, pair[1]) if player is FIRST else (pair[0], value)


class Outcome(IntEnum):
    NO_RESULT = 0  # of a match that was abandoned; never of a position
    ONGOING = 1
    FIRST_WINS = 2
    SECOND_WINS = 3
    DRAW = 4


class Status(NamedTuple):
    outcome: Outcome
    reason: str = ""

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.ONGOING

    @property
    def winner(self) -> Player:
        return {Outcome.FIRST_WINS: FIRST, Outcome.SECOND_WINS: SECOND}.get(self.outcome, NOBODY)


ONGOING: Final = Status(Outcome.ONGOING)
OVER: Final = "over"  # the phase of a finished game


def won_by(player: Player, reason: str) -> Status:
    """A win, or a draw if the player is NOBODY."""
    return Status((Outcome.DRAW, Outcome.FIRST_WINS, Outcome.SECOND_WINS)[player], reason)


def higher(first: int | tuple[int, ...], second: int | tuple[int, ...]) -> Player:
    """The player with the higher tally; NOBODY on a tie."""
    return NOBODY if first == second else FIRST if first > second else SECOND  # type: ignore[operator]


class SandState(IntEnum):
    WAITING = 1
    RUNNING = 2
    EMPTY = 3


class Sand(NamedTuple):
    state: SandState
    left_ms: int = 0
    total_ms: int = 0


class Piece(NamedTuple):
    """A piece, or a stack that the rules treat as one. `point` and `level` are its address."""

    point: str
    kind: str
    owner: Player = NOBODY
    level: int = 1  # 1 is on the board; in a set-up, 0 means "work it out"
    height: int = 1  # how many physical pieces this stands for
    contains: tuple[str, ...] = ()  # kinds hidden inside that the rules care about
    other_points: tuple[str, ...] = ()  # what a piece of several points also covers
    sand: Sand | None = None


Piles = dict[str, list[Piece]]


def by_point(pieces: Sequence[Piece]) -> Piles:
    """The pieces that cover each point, from the bottom up."""
    piles: Piles = {}
    for piece in sorted(pieces, key=lambda piece: piece.level):
        for point in (piece.point, *piece.other_points):
            piles.setdefault(point, []).append(piece)
    return piles


class Counter(NamedTuple):
    id: str
    owner: Player
    value: int


class UnlistedMove(NamedTuple):
    move: str
    label: str
    player: Player
    takes_ms: bool = False  # `move` is a prefix, to which a number of milliseconds is appended


class Clock(NamedTuple):
    unlisted_moves: tuple[UnlistedMove, ...]
    next_change_ms: int | None  # None while no sand runs
    timer: Sand | None = None  # a glass that stands beside the board


class SideGame(NamedTuple):
    """Another game, whose result settles a challenge in this one."""

    game: str
    variant: str
    player: Player  # who must not lose it
    won_move: str
    lost_move: str


@dataclass(frozen=True)
class Turn:
    """What the rulebook calls a turn: `count` moves of a list, from index `start`."""

    player: Player
    start: int
    count: int
    finished: bool = True
