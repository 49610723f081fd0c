"""What the games with potentials share: their five kinds, and how two of them travel."""

from collections.abc import Iterator, Mapping
from operator import itemgetter

from gipf_engine.core.errors import IllegalMoveError, InvalidMoveError
from gipf_engine.core.hexgrid import Grid
from gipf_engine.parts.boardtext import EMPTY, CellText

KINDS = "TZDYP"  # as moves spell them
TAMSK, ZERTZ, DVONN, YINSH, PUNCT = "T", "Z", "D", "Y", "P"
GAME_OF = dict(zip(KINDS, ("tamsk", "zertz", "dvonn", "yinsh", "punct"), strict=True))
TITLE_OF = dict(zip(KINDS, ("TAMSK", "ZÈRTZ", "DVONN", "YINSH", "PÜNCT"), strict=True))

EXTRA = "extra"  # the phase, and the kind of move, in which a TAMSK potential is pushed in from the centre
# How far a turn has come: no move yet, an extra move but not the regular one, or the regular one.
OPEN, MID, DONE = STAGES = "open", "mid", "done"

RULES = {
    "no-removal-between": "No row is taken between the regular move and an extra move.",
    "own-piece": "A potential move starts from a stack with the mover's own piece on top.",
    "tamsk-stays": "A TAMSK potential is used only for the extra move from the centre.",
    "empty-point": "A ZÈRTZ or YINSH potential ends on an empty spot.",
    "jump-neighbour": "A ZÈRTZ potential starts by jumping its neighbour.",
    "stop-after-jump": "A ZÈRTZ potential stops on the first empty spot.",
}

Board = tuple[str, ...]  # for each spot, EMPTY or a letter for each unit of its stack, from the bottom up
_TOP = itemgetter(-1)


def tops_of(board: Board) -> str:
    units = "".join(board)
    return units if len(units) == len(board) else "".join(map(_TOP, board))


class StackText(CellText[str]):
    """A board whose stacks are written as their units from the bottom up, with hyphens between."""

    def __init__(self, grid: Grid, units: Mapping[str, str]) -> None:
        """`units` leads from a unit's text to its letter."""
        self._units = units
        self._unit_texts = {unit: text for text, unit in units.items()}
        super().__init__(grid, EMPTY, self._read_stack, self.write_stack)

    def _read_stack(self, text: str) -> str | None:
        parts = text.split("-")
        return "".join(self._units[part] for part in parts) if self._units.keys() >= set(parts) else None

    def write_stack(self, cell: str) -> str:
        return "-".join(self._unit_texts[unit] for unit in cell)


def check_unlettered(letter: str) -> None:
    if letter:
        raise InvalidMoveError(
            f"{letter} goes before a push, which starts on a dot; a potential move has none"
        )


def jumps(grid: Grid, tops: str, origin: int) -> Iterator[int]:
    """A ZÈRTZ potential goes over its neighbour and all behind it, to the first empty spot."""
    for ray in grid.rays[origin]:
        for spot in ray:
            if tops[spot] == EMPTY:
                if spot != ray[0]:
                    yield spot
                break


def slides(grid: Grid, tops: str, origin: int) -> Iterator[int]:
    """A YINSH potential goes over empty spots only."""
    for ray in grid.rays[origin]:
        for spot in ray:
            if tops[spot] != EMPTY:
                break
            yield spot


def check_jump(grid: Grid, tops: str, passed: tuple[int, ...], target: int) -> None:
    _check_empty(grid, tops, target)
    if not passed or tops[passed[0]] == EMPTY:
        raise IllegalMoveError(
            "jump-neighbour",
            f"there is no neighbour to jump towards {grid.names[target]}",
            grid.names[target],
        )
    for spot in passed:
        if tops[spot] == EMPTY:
            cause = f"the jump ends on the first empty spot, {grid.names[spot]}"
            raise IllegalMoveError("stop-after-jump", cause, grid.names[spot])


def check_slide(grid: Grid, tops: str, passed: tuple[int, ...], target: int) -> None:
    _check_empty(grid, tops, target)
    check_clear(grid, tops, passed)


def check_clear(grid: Grid, tops: str, passed: tuple[int, ...]) -> None:
    for spot in passed:
        if tops[spot] != EMPTY:
            raise IllegalMoveError(
                "no-jumping", f"the piece on {grid.names[spot]} is in the way", grid.names[spot]
            )


def _check_empty(grid: Grid, tops: str, target: int) -> None:
    if tops[target] != EMPTY:
        raise IllegalMoveError("empty-point", f"{grid.names[target]} is not empty", grid.names[target])
