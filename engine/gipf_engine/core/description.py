"""What is true of a game in every position: all that a frontend needs to draw it and name things."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from gipf_engine.core.hexgrid import Grid
from gipf_engine.core.values import NOBODY, PLAYERS, Player

DEFAULT_VARIANT = "standard"

COMMON_RULES = {
    "game-over": "A finished game takes no more moves.",
    "not-your-turn": "A player makes only their own moves.",
    "steps-begin-move": "Steps must be the beginning of a legal move.",
    # Only ever the cause of wrong steps.
    "known-step": "A step is a point of the board or one of the game's choices.",
    "choice-first": "Where there is something to choose, that comes before the next point.",
    "no-choice": "A choice is made only while it is on offer.",
    "move-complete": "Nothing more is tapped once a move is complete.",
    "stuck-piece": "A move begins with a piece that has somewhere to go.",
}

Shape = Literal["disc", "ring", "marble", "tile", "glass", "bar"]
Emblem = Literal[
    "", "dot", "diamond", "crown", "hexagon", "star", "drop", "heart", "leaf",
    "hourglass", "trefoil", "bars", "eye", "fork"
]  # fmt: skip


@dataclass(frozen=True)
class Board:
    grid: Grid
    lines: tuple[tuple[int, ...], ...]  # the lines that are printed on the board
    tags: Mapping[str, frozenset[int]] = field(default_factory=dict)
    capacities: tuple[int, ...] = ()  # for each point, if points are sockets that fill up


@dataclass(frozen=True)
class Variant:
    id: str
    description: str
    board: Board
    goal: str = ""  # one sentence
    how_to_play: tuple[str, ...] = ()  # paragraphs from which a beginner can play
    may_repeat: bool = False  # whether a game can go on for ever
    targets: Mapping[str, int] = field(default_factory=dict)  # the value at which a counter wins


@dataclass(frozen=True)
class Option:
    """One of `values`, or, if it has a `pool`, any order of those letters: a random set-up."""

    id: str
    description: str
    variants: tuple[str, ...]
    values: tuple[str, ...] = ()
    default: str = ""
    pool: str = ""
    on_request: bool = False  # unless it is set to another value than its default, it is never mentioned


@dataclass(frozen=True)
class PlayerInfo:
    name: str
    colour: str


@dataclass(frozen=True)
class PieceKind:
    id: str
    label: str
    shape: Shape
    colour: str = ""  # empty for a kind that a player owns, and that takes its owner's colour
    symbol: str = ""  # a letter that tells this kind from others without colour
    footprint: tuple[tuple[int, int], ...] = ()  # axial offsets of its other points, in one orientation
    max_height: int = 1
    may_contain: tuple[str, ...] = ()
    emblem: Emblem = ""  # what a picture shows in place of the symbol
    layers: int = 1  # how many discs one such piece is made of
    thick: bool = False  # drawn so that a pile can be read from the side


@dataclass(frozen=True)
class CounterInfo:
    id: str
    label: str
    piece_kind: str = ""  # the kind that it counts, for an icon
    shared: bool = False  # one for the game, instead of one for each player
    timer: bool = False  # it is the sand of the clock's timer, which a picture shows as a glass


@dataclass(frozen=True)
class FactInfo:
    id: str
    label: str
    values: tuple[str, ...] = ()  # empty if they cannot be listed


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """Each mapping leads from a stable id to words for people."""

    id: str
    title: str
    summary: str
    variants: tuple[Variant, ...]
    options: tuple[Option, ...] = ()
    players: tuple[PlayerInfo, PlayerInfo]
    board_colour: str = "#d8b67c"  # a middle tone, on which both light and dark pieces stand out
    piece_kinds: tuple[PieceKind, ...]
    counters: tuple[CounterInfo, ...]
    facts: tuple[FactInfo, ...] = ()
    choices: Mapping[str, str]  # steps that are not points; one that picks a piece kind has that kind's id
    move_kinds: Mapping[str, str]
    phases: Mapping[str, str]  # as a prompt to the mover; without `over`
    prompts: Mapping[str, str] = field(default_factory=dict)  # what the next tap is for; else the phases
    unlisted_moves: Mapping[str, str] = field(default_factory=dict)
    remarks: Mapping[str, str] = field(default_factory=dict)  # about the moving {player} and the {opponent}
    end_reasons: Mapping[str, str]
    rules: Mapping[str, str]  # without COMMON_RULES, unless it has better words for one

    @cached_property
    def variant(self) -> dict[str, Variant]:
        return {variant.id: variant for variant in self.variants}

    @cached_property
    def counter_slots(self) -> tuple[tuple[str, Player], ...]:
        """The counter and owner of each value that `Game.counters` returns."""
        return tuple((c.id, owner) for c in self.counters for owner in ((NOBODY,) if c.shared else PLAYERS))

    def name(self, player: Player) -> str:
        return self.players[player - 1].name if player else "nobody"


WHITE_AND_BLACK = (PlayerInfo("White", "#f7f3e8"), PlayerInfo("Black", "#26262b"))
FIRST_AND_SECOND = (PlayerInfo("First", "#f7f3e8"), PlayerInfo("Second", "#26262b"))
