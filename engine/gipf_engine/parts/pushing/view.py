"""What the games with pushes show a frontend: the board, reserves, and the effects of pushes and removals."""

from collections.abc import Mapping, Sequence

from gipf_engine.core.description import Board, CounterInfo, Emblem, FactInfo, PieceKind
from gipf_engine.core.effects import Script
from gipf_engine.core.errors import InvalidPositionError
from gipf_engine.core.memo import Memo
from gipf_engine.core.setups import Setup
from gipf_engine.core.values import OVER, PLAYERS, Piece, Player
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.pushing import taps
from gipf_engine.parts.pushing.area import Area
from gipf_engine.parts.pushing.board import (
    AS_GIPF,
    AS_SINGLE,
    CLOSED,
    ENTRY_STATES,
    GIPF,
    SINGLE,
    Move,
    chain,
)
from gipf_engine.parts.pushing.validation import Materials, usual_entry

GIPF_PIECE = PieceKind("gipf", "GIPF-piece", "disc", symbol="G", emblem="hexagon", layers=2)
PIECE_KINDS = (PieceKind("single", "Single", "disc"), GIPF_PIECE)
EMBLEM_OF: dict[str, Emblem] = {"T": "hourglass", "Z": "trefoil", "D": "bars", "Y": "eye", "P": "fork"}
LOOKS = {SINGLE[p]: ("single", p) for p in PLAYERS} | {GIPF[p]: ("gipf", p) for p in PLAYERS}
KIND_ENTERED = {AS_SINGLE: "single", AS_GIPF: "gipf"}
CHOICES = {kind.id: kind.label for kind in PIECE_KINDS} | taps.CHOICES
COUNTERS = (CounterInfo("reserve", "Reserve", "single"), CounterInfo("captured", "Captured"))
ENTRY_FACTS = (
    FactInfo("gipf-entry-first", "White enters GIPF-pieces", ENTRY_STATES),
    FactInfo("gipf-entry-second", "Black enters GIPF-pieces", ENTRY_STATES),
)


HOW_TO_PUSH = (
    "On your turn, take a piece from your reserve, set it on one of the dots around the board, and push it "
    "onto the nearest spot. If that spot is taken, the pieces on that line shift along by one. No piece "
    "may be pushed off the far end."
)
HOW_ROWS_WORK = (
    "Four pieces of one colour in a line make a row. Their owner takes the row off, together with all "
    "pieces that continue it without a gap. Your own pieces return to your reserve, and your opponent's "
    "are captured."
)
HOW_GIPFS_WORK = (
    "A GIPF-piece is two pieces on top of each other. When you take a row, you may leave any GIPF-piece in "
    "it on the board. You lose if you have no GIPF-piece left on the board."
)
HOW_TO_START_EMPTY = (
    "The board starts empty. Begin by bringing in GIPF-pieces, one a turn and as many as you like, but at "
    "least one. Once you have brought in any other piece, you bring in no more of them."
)


def board_of(area: Area, *, with_centre: bool = False) -> Board:
    points = area.with_dots
    dots = frozenset(points.index[dot] for dot in area.lines_from)
    centre = {"centre": frozenset({points.index[area.names[area.centre]]})} if with_centre else {}
    return Board(points, tuple(line for line in points.lines if set(line) - dots), {"entry": dots, **centre})


def piece_counters(
    totals: tuple[int, int], materials: Materials, reserve: tuple[int, int]
) -> tuple[int, ...]:
    """The values of COUNTERS. What one player has lost, the other has captured."""
    return (
        *reserve,
        totals[1] - materials[1].pieces - reserve[1],
        totals[0] - materials[0].pieces - reserve[0],
    )


def entry_facts(entries: tuple[str, str]) -> dict[str, str]:
    return {ENTRY_FACTS[0].id: entries[0], ENTRY_FACTS[1].id: entries[1]}


def on_spots(area: Area, cells: Mapping[int, str]) -> list[str]:
    """A board from a set-up's cells, whose points count the dots too."""
    named = {area.with_dots.names[point]: cell for point, cell in sorted(cells.items())}
    if dots := [name for name in named if name in area.lines_from]:
        raise InvalidPositionError("pieces", f"{dots[0]} is a dot, where no piece rests")
    return [named.get(name, EMPTY) for name in area.names]


def compose_supply(
    setup: Setup, totals: tuple[int, int], materials: Materials, *, starts_empty: bool
) -> tuple[tuple[int, int], tuple[str, str]]:
    """Reserves and GIPF-piece entry. Where they are left out, nothing is lost and what can be open is."""
    spare = totals[0] - materials[0].pieces, totals[1] - materials[1].pieces
    reserve = setup.counter_pair("reserve", (max(spare[0], 0), max(spare[1], 0)))
    can_be_open = starts_empty and setup.head.phase != OVER
    first, second = (
        setup.facts.get(fact.id, usual_entry(materials, i, spare[i] - reserve[i]) if can_be_open else CLOSED)
        for i, fact in enumerate(ENTRY_FACTS)
    )
    return reserve, (first, second)


class Stacks:
    """The pieces that cells stand for, and what pushes and removals do to them."""

    def __init__(self, area: Area, looks: Mapping[str, tuple[str, Player]]) -> None:
        self._area = area
        self._looks = looks
        self.letters = {look: letter for letter, look in looks.items()}
        self.at = [self._table(name) for name in area.names]
        """`at[spot][cell]`: its pieces, from the bottom up."""

    def _table(self, name: str) -> Memo[str, list[Piece]]:
        return Memo(
            lambda cell: [Piece(name, *self._looks[unit], n) for n, unit in enumerate(cell.strip(EMPTY), 1)],
            most=256,
        )

    def pieces(self, board: Sequence[str]) -> list[Piece]:
        return [piece for at, cell in zip(self.at, board, strict=True) if cell != EMPTY for piece in at[cell]]

    def top(self, board: Sequence[str], spot: int) -> Piece:
        return self.at[spot][board[spot]][-1]

    def composed(self, setup: Setup) -> tuple[str, ...]:
        stacks = setup.stacks().items()
        cells = {
            point: "".join(self.letters[piece.kind, piece.owner] for piece in stack)
            for point, stack in stacks
        }
        return tuple(on_spots(self._area, cells))

    def move_potential(self, move: Move, after: Sequence[str], script: Script) -> None:
        """It is lifted off the piece that carried it, and then travels."""
        origin, target = move.spots
        landed = self.top(after, target)
        lifted = landed._replace(point=self._area.names[origin], level=2)
        script.place(lifted)
        script.then()
        script.move(lifted, landed)

    def push(self, board: Sequence[str], move: Move, unit: str, script: Script) -> None:
        """The piece is set on its dot, and then it and the chain move together."""
        filled = chain(board, move.spots)
        entries = self._area.entries[filled[0]]
        on_dot = Piece(move.dot or entries[len(entries) // 2][0], *self._looks[unit])
        script.place(on_dot)
        script.then()
        for index in range(len(filled) - 1, 0, -1):
            origin, target = filled[index - 1], filled[index]
            for old, new in zip(self.at[origin][board[origin]], self.at[target][board[origin]], strict=True):
                script.move(old, new)
        script.move(on_dot, self.at[filled[0]][unit][0])

    def remove(self, board: Sequence[str], move: Move, script: Script) -> None:
        for spot in move.spots:
            script.remove(self.top(board, spot))
