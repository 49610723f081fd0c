"""Pushes, removals and potential moves, tap by tap."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from sys import intern
from typing import NamedTuple

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.memo import Memo
from gipf_engine.core.steps import Steps, choice_first, unique
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing.area import Area
from gipf_engine.parts.pushing.board import MOVE, PUSH, REMOVE, chain
from gipf_engine.parts.pushing.potentials import EXTRA, TAMSK

DONE = "done"
CHOICES = {REMOVE: "Take from a row", DONE: "Done", PASS: "Pass"}
PROMPTS = {
    "choose-piece": "Choose the piece to bring in",
    "push": "Tap an empty spot at the edge, or a dot to push from",
    "push-direction": "Tap the spot to push into",
    "take": "Tap the pieces to take from your row",
    "take-or-pass": "Tap the pieces to take from your row, or pass to leave it",
    "take-or-done": "Tap more pieces to take, or Done",
    "done": "Tap Done to take these pieces",
}
POTENTIAL_PROMPTS = {
    "choose-piece-or-potential": "Choose the piece to bring in, or tap a potential to move",
    "push-or-potential": "Tap an empty spot at the edge, a dot to push from, or a potential to move",
    "choose-potential": "Tap a potential to move",
    "potential-target": "Tap where the potential goes",
    EXTRA: "Push the TAMSK potential in from the edge, or pass",
}


class Options(NamedTuple):
    """What the mover's taps can mean in one position."""

    removing: bool  # only removals, and perhaps a pass, are legal
    pieces: Sequence[str]  # the letters of what can be pushed in
    extra: bool = False  # a push is the extra move
    loaded: str = ""  # the letters of the mover's units that have a potential to use


class Taps:
    """If several kinds of piece can enter, a push begins with its kind. Where a removal competes with
    moves whose taps could be the same, it begins with a choice too.
    """

    def __init__(self, area: Area, kinds: Mapping[str, str]) -> None:
        """`kinds` leads from a push's letter to the id of its choice."""
        self._area = area
        self._kinds = kinds
        self._letters = {kind: letter for letter, kind in kinds.items()}
        self._firsts = [Memo(partial(self._first_of, choosing)) for choosing in (False, True)]

    def _first_of(self, choosing: bool, move: str) -> str:
        return intern(self._steps(move, removing=False, choosing=choosing).steps[0])

    def steps(self, move: str, options: Options) -> Steps:
        found = self._steps(move, removing=options.removing, choosing=len(options.pieces) > 1)
        return Steps(EXTRA, found.steps) if options.extra and found.kind == PUSH else found

    def _steps(self, move: str, *, removing: bool, choosing: bool) -> Steps:
        if move.isalpha():
            return Steps(move, (move,))
        if move[0] == "x":
            opening, spots = () if removing else (REMOVE,), move[1:].split(",")
            return Steps(REMOVE, (*opening, *spots, DONE), len(opening), len(spots))
        piece = move[0] if move[0].isupper() else ""
        points = tuple(move.removeprefix(piece).split("-"))
        if len(points) == 2 and points[0] in self._area.grid.index:
            return Steps(MOVE, points)
        return Steps(PUSH, (self._kinds[piece], *points) if choosing else points)

    def first(self, moves: Sequence[str], options: Options) -> list[str]:
        if options.removing:
            return unique(step for move in moves for step in move.removeprefix("x").split(","))
        return unique(map(self._firsts[len(options.pieces) > 1].__getitem__, moves))

    def prompt(self, tops: str, steps: Sequence[str], next_steps: Sequence[str], options: Options) -> str:
        spots = self._area.grid.index
        if options.removing or REMOVE in steps:
            if DONE in next_steps:
                return "take-or-done" if len(next_steps) > 1 else "done"
            return "take-or-pass" if PASS in next_steps else "take"
        if steps:
            if steps[0] in spots:
                return "potential-target"
            if next_steps[0] in self._letters:
                return "choose-piece"
            return "push" if steps[-1] in self._letters else "push-direction"
        if options.extra:
            return EXTRA
        can_move = any(tops[spots[step]] != EMPTY for step in next_steps if step in spots)
        if not options.pieces:
            return "choose-potential" if can_move else "take"
        return ("choose-piece" if len(options.pieces) > 1 else "push") + ("-or-potential" if can_move else "")

    def spell(
        self,
        tops: str,
        steps: Sequence[str],
        options: Options,
        check_piece: Callable[[str], None],
        check_origin: Callable[[int], object] | None = None,
    ) -> str:
        """`Game.spell_steps`. `check_piece` refuses a push of that letter, wherever it would enter.

        Where potentials move, `check_origin` refuses a move from that spot.
        """
        first, spots = steps[0], self._area.grid.index
        if first in spots if options.removing else first == REMOVE:
            return self._spell_removal(steps[first == REMOVE :])
        if len(steps) == 3 and first in self._area.lines_from and steps[2] in self._letters:
            first, steps = steps[2], [steps[2], *steps[:2]]
        chosen = first in self._letters
        points = steps[chosen:]
        if len(points) > 2 or not all(point in self._area.with_dots.index for point in points):
            return ""
        if not chosen and len(points) == 2 and first in spots:
            if options.extra and spots[first] == self._area.centre and points[1] in spots:
                return TAMSK + points[1]  # the potential is dragged from the centre to the edge
            return "-".join(points)
        if check_origin and first in spots and self._means_potential(tops, spots[first], options):
            check_origin(spots[first])
            return ""
        piece = self._letters[first] if chosen else next(iter([*options.pieces, *self._kinds]))
        check_piece(piece)
        choosing = len(options.pieces) > 1
        if choosing and not chosen and (first not in spots or self._is_open(tops, spots[first])):
            raise choice_first()
        return piece + self._spell_way(tops, points) if points and (choosing or not chosen) else ""

    def _means_potential(self, tops: str, spot: int, options: Options) -> bool:
        """Where a push needs no choice, a tap on a plain piece at the edge is more likely meant as one."""
        means_push = (
            len(options.pieces) == 1 and spot in self._area.entries and tops[spot] not in options.loaded
        )
        return tops[spot] != EMPTY and not (options.extra or means_push)

    def _is_open(self, tops: str, spot: int) -> bool:
        return spot in self._area.entries and tops[spot] == EMPTY

    def _spell_removal(self, steps: Sequence[str]) -> str:
        points = steps[:-1] if steps and steps[-1] == DONE else steps
        if (steps and not points) or not all(point in self._area.with_dots.index for point in points):
            return ""
        if repeated := [point for point in points if points.count(point) > 1]:
            raise IllegalMoveError("take-once", f"{repeated[0]} has been tapped already", repeated[0])
        return f"x{','.join(points)}"

    def _spell_way(self, tops: str, points: Sequence[str]) -> str:
        area, first = self._area, points[0]
        if first not in area.lines_from:
            return first
        if len(points) == 2:
            return "-".join(points)
        lines = area.lines_from[first]
        if empty := [line[0] for line in lines if chain(tops, line)]:
            cause = (
                f"nothing is pushed aside from {first}, so tap the empty spot itself: {area.listed(empty)}"
            )
            raise IllegalMoveError("name-spot", cause, first, *area.named(empty))
        return f"{first}-{area.names[lines[0][0]]}"
