"""The interface that each rule set fills in. Users meet it through `Position`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from gipf_engine.core.description import GameInfo
from gipf_engine.core.effects import Script
from gipf_engine.core.setups import Head, Setup
from gipf_engine.core.steps import Steps
from gipf_engine.core.turnings import Turning, turned_board
from gipf_engine.core.values import Clock, Piece, Player, SideGame, Status


class GameState(Protocol):
    """Immutable, hashable and canonical: what no longer matters is reset.

    Once the game is over, `phase` is OVER and `mover` is NOBODY.
    """

    @property
    def variant(self) -> str: ...
    @property
    def phase(self) -> str: ...
    @property
    def mover(self) -> Player: ...
    @property
    def status(self) -> Status: ...


S = TypeVar("S", bound=GameState)
M = TypeVar("M")


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[S, M]):
    """A rule set, as functions over its own state type S and move type M."""

    info: GameInfo
    effort: int = 1
    """About how many times the usual work it is to play a move and look for the next ones."""

    # ---- rules
    start: Callable[[str, Mapping[str, str]], S]
    """The first position of a variant. Every option is valid, and present unless it is `on_request`."""
    legal_moves: Callable[[S], Sequence[str]]
    """Canonical spellings, in a fixed order. Asked only of a running game."""
    check: Callable[[S, M], None]
    """Raises IllegalMoveError unless the move is legal. Asked only of a running game."""
    play: Callable[[S, M], S]
    """The position after a move that passed `check`."""
    validate: Callable[[S], S]
    """Every position from outside passes through this, whether read or composed.

    Raises InvalidPositionError for what cannot occur. Returns the canonical state, with the phase,
    mover and status that the board calls for: those of the draft are hints, read only where the board
    cannot tell, and may be empty ("", NOBODY, ONGOING). The caller refuses a hint that was overruled.
    """

    # ---- notation
    fields: tuple[str, ...]
    """Names of the position text's fields after the common `board:phase:mover`."""
    read_position: Callable[[Head, Sequence[str]], S]
    """A draft for `validate`, from the board's text followed by the text of each of `fields`."""
    write_position: Callable[[S], Sequence[str]]
    """The board's text, followed by the text of each of `fields`."""
    read_move: Callable[[S, str], M]
    """Reads trimmed lower-case text, canonical or lenient. Raises InvalidMoveError."""
    write_move: Callable[[M], str]

    # ---- view
    pieces: Callable[[S], list[Piece]]
    counters: Callable[[S], Sequence[int | None]]
    """One value for each of `info.counter_slots`; None for one that this game does not use."""
    facts: Callable[[S], dict[str, str]] = lambda state: {}
    compose: Callable[[Setup], S]
    """A draft for `validate`: the inverse of `pieces`, `counters` and `facts`."""
    steps: Callable[[S, str], Steps]
    """The taps that make a legal move, which is given in canonical spelling."""
    first_steps: Callable[[S, Sequence[str]], list[str]]
    """What may be tapped first, given the legal moves. A short cut: `steps` would be too slow for it."""
    move_prefix: Callable[[str], str] = lambda step: ""
    """How every move with this first tap begins. A short cut for a game with thousands of moves."""
    spell_steps: Callable[[S, Sequence[str]], str] = lambda state, steps: "-".join(steps)
    """Asked about taps that begin no legal move, so that the judge can say why.

    Returns the text of the whole move that they stand for. If they are only half a move, it has the judge
    check that half, and returns "". Every step is a point or a choice, but they can come in any order.
    A drag is followed by its choice of piece if the player has not made that first.
    """
    prompt: Callable[[S, Sequence[str], Sequence[str]], str] = lambda state, steps, next_steps: state.phase
    """Which of `info.prompts` says what the next tap is for, given the taps so far and those on offer."""
    effects: Callable[[S, M, S, Script], None]
    """Tells the script what a move did to the pieces. Counters are compared by the caller."""

    # ---- symmetries
    turned: Callable[[S, Turning], S] = turned_board
    """The state's image. A game needs its own if more than `board` speaks of points."""
    mirrored_move: Callable[[str], str] = str
    """What else changes in a move's text when its points have been mirrored."""

    # ---- only for games that have such things
    clock: Callable[[S], Clock] | None = None
    owner: Callable[[S, M], Player] | None = None
    """Whose move this is, if that is not always the mover."""
    on_turn: Callable[[S], Player] | None = None
    """Whose turn it is, if a turn can hold a decision of the opponent."""
    ends_turn: Callable[[str], bool] | None = None
    """Whether a move, in canonical spelling, ends its turn even if the same player has the next one."""
    side_game: Callable[[S], SideGame | None] | None = None
    remark: Callable[[S, str, S], str] | None = None
    """Which of `info.remarks` tells what a move, in canonical spelling, brought about; "" if none does."""
    announced: Callable[[S], tuple[str, ...]] = lambda state: ()
    """From where to where a move goes that has been announced and not yet made."""


AnyGame = Game[Any, Any]
