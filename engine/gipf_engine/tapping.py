"""Following taps to a move, and finding the rule that a wrong tap breaks."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gipf_engine.core.errors import IllegalMoveError, InvalidMoveError
from gipf_engine.core.game import AnyGame, GameState
from gipf_engine.core.names import fold
from gipf_engine.core.steps import Narrowed, Steps, choice_first, unique
from gipf_engine.parts.movetext import PASS


def prompt_for(game: AnyGame, state: GameState, steps: Sequence[str], next_steps: Sequence[str]) -> str:
    if len(next_steps) == 1 and next_steps[0] == PASS:
        return PASS
    return game.prompt(state, steps, next_steps) if next_steps else ""


class Tapping:
    """Some taps in a running game. `spell` judges a move's text, and gives its canonical spelling."""

    def __init__(
        self, game: AnyGame, state: GameState, steps: Sequence[str], spell: Callable[[str], str]
    ) -> None:
        self._game, self._state, self._spell = game, state, spell
        self._typed = " ".join(steps)
        self._steps = [fold(step) for step in steps]
        self._points = game.info.variant[state.variant].board.grid.index

    def follow(self, legal: Sequence[str]) -> Narrowed:
        found = self._follow(legal)
        return found._replace(prompt=prompt_for(self._game, self._state, self._steps, found.next_steps))

    def _follow(self, legal: Sequence[str]) -> Narrowed:
        game, state, first = self._game, self._state, self._steps[0]
        prefix = game.move_prefix(first)
        likely = [move for move in legal if move.startswith(prefix)] if prefix else legal
        ways = {move: its for move in likely if first in (its := game.steps(state, move)).steps}
        if narrowed := _narrow(ways, self._steps):
            return narrowed
        offered, right = game.first_steps(state, legal), 0
        try:
            if dragged := self._drag_before_choice(offered):
                ways = dragged
                if narrowed := _narrow(ways, self._steps):
                    return narrowed
            while narrowed := _narrow(ways, self._steps[: right + 1]):
                offered, right = narrowed.next_steps, right + 1
            move = self._drag(right, offered)
        except IllegalMoveError as cause:
            if "move" not in cause.metadata:
                cause.about(self._typed)
            raise cause.as_cause_of_steps(self._typed) from None
        return Narrowed((move,), [], move)

    def _drag_before_choice(self, offered: Sequence[str]) -> dict[str, Steps]:
        """The moves that a drag makes once the choice follows that is listed before it."""
        drag = self._steps[:2]
        if len(drag) < 2 or drag[0] in offered or not all(step in self._points for step in drag):
            return {}
        ways = [(*drag, choice) for choice in offered if choice not in self._points]
        return {move: Steps("", way) for way in ways if (move := self._judge(way))}

    def _drag(self, right: int, offered: Sequence[str]) -> str:
        """The first `right` steps begin a move, and the next one is not among those offered.

        They can still be a drag that spells a legal move. Otherwise this raises the rule that they break.
        """
        steps, wrong = self._steps, self._steps[right]
        if not offered:
            if right == 1 and steps[0] in self._points and wrong in self._points:
                self._judge(steps[:2])  # a drag where a tap is due
            raise _move_complete()
        if wrong not in self._points and wrong not in self._game.info.choices:
            raise IllegalMoveError(
                "known-step", "a step is a point of the board or one of the game's choices"
            )
        if wrong not in self._points:
            self._judge(steps[: right + 1])
            if right:
                self._judge([wrong])  # it may be wrong in any place
            raise IllegalMoveError("no-choice", f"{wrong} cannot be chosen now")
        dragged = right + 1 < len(steps) and steps[right + 1] in self._points
        for length in (right + 2, right + 1) if dragged else (right + 1,):
            if move := self._judge(steps[:length]):
                if length < len(steps):
                    raise _move_complete()
                return move
        if not any(step in self._points or step == PASS for step in offered):
            raise choice_first()
        raise IllegalMoveError("stuck-piece", f"the piece on {wrong} has no legal move", wrong)

    def _judge(self, steps: Sequence[str]) -> str:
        """The legal move that these steps spell; empty if they spell none and the judge has no objection."""
        with suppress(InvalidMoveError):
            if text := PASS if steps == [PASS] else self._game.spell_steps(self._state, steps):
                return self._spell(text)
        return ""


def _narrow(ways: dict[str, Steps], tapped: Sequence[str]) -> Narrowed | None:
    found = {move: rest for move, its in ways.items() if (rest := its.after(tapped)) is not None}
    if not found:
        return None
    complete = next((move for move, rest in found.items() if not rest), "")
    return Narrowed(tuple(found), unique(step for rest in found.values() for step in rest), complete)


def _move_complete() -> IllegalMoveError:
    return IllegalMoveError("move-complete", "the move was complete before the last step")
