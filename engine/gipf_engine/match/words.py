"""What a match says to its players, in one language."""

from collections.abc import Callable
from functools import cache

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.values import OPPONENT, Player, Status
from gipf_engine.describing import describe
from gipf_engine.locales import ENGLISH, Translator
from gipf_engine.match import sand
from gipf_engine.match.match import Match
from gipf_engine.parts.pushing.taps import DONE
from gipf_engine.position import Applied, Position
from gipf_engine.records import Ending
from gipf_engine.records.endings import ABANDONED, AGREEMENT, RESIGNATION, TIME

_described = cache(describe)  # its keys are canonical, so there are few


class Words:
    def __init__(self, match: Match, language: str = ENGLISH) -> None:
        self._match = match
        self._translate = Translator(language)
        self._game = _described(match.position.game, match.position.variant, self._translate.language)

    def name(self, player: Player) -> str:
        return self._game.players[player - 1].name if player else ""

    @staticmethod
    def heading(result: Status, to_move: Player, name: Callable[[Player], str], translate: Translator) -> str:
        """Who is to move or has won. It needs no match, so a client can word any state."""
        if not result.over:
            return translate("{player} to move", player=name(to_move))
        if result.winner:
            return translate("{player} wins", player=name(result.winner))
        return translate("Draw") if result.outcome else translate("No result")

    @property
    def standing(self) -> str:
        return self.heading(self._match.result, self._match.position.to_move, self.name, self._translate)

    @property
    def summary(self) -> str:
        """Who is to move, or who has won and why."""
        status, ending = self._match.position.status, self._match.ending
        why = self._game.end_reasons[status.reason] if status.over else ending and self._ended(ending)
        return f"{self.standing}. {why or ''}".rstrip()

    def _ended(self, ending: Ending) -> str:
        translate, (reason, loser) = self._translate, ending
        if reason == RESIGNATION:
            return translate("{player} resigned.", player=self.name(loser))
        if reason == TIME:
            return translate("{player} ran out of time.", player=self.name(loser))
        if reason == AGREEMENT:
            return translate("The players agreed to a draw.")
        if reason != ABANDONED:
            return translate("The record gives this result.")
        if loser:
            return translate("{player} abandoned the game.", player=self.name(loser))
        return translate("The game was abandoned.")

    @property
    def prompt(self) -> str:
        return self._game.prompts.get(self._match.prompt, "")

    @property
    def choices(self) -> dict[str, str]:
        """The label of each next step that is no point."""
        choices = self._game.choices
        return {step: choices[step] for step in self._match.next_steps if step in choices}

    def unlisted(self, move: str) -> str:
        return self._game.unlisted_moves[move]

    def label(self, before: Position, applied: Applied) -> str:
        """A move that was played, with what came of it that the board does not show."""
        if applied.player:
            told = f"{self.name(applied.player)}: {self._deed(before, applied.move)}."
        else:
            seconds = (sand.reported_ms(before, applied) + 500) // 1000
            time = f"{seconds // 60}:{seconds % 60:02}"
            told = self._translate("Time passes: {time}.", time=time)
        return f"{told} {self._remark(before, applied)}".rstrip()

    def _deed(self, before: Position, move: str) -> str:
        game = self._game
        if move in game.unlisted_moves:
            return game.unlisted_moves[move]
        kind, steps, *_ = before.steps(move)
        if len(steps) == 1 and steps[0] in game.choices:
            return game.choices[steps[0]]
        taps = ", ".join(game.choices.get(step, step) for step in steps if step != DONE)
        return f"{game.move_kinds[kind]} ({taps})"

    def notice(self, before: Position, applied: Applied) -> str:
        """What a move brought about by itself, if anything."""
        told = [self._remark(before, applied)]
        if applied.player is before.to_move and sand.must_pass_at_once(before):
            told.insert(
                0, self._translate("{player} has no move, and passes.", player=self.name(applied.player))
            )
        return " ".join(filter(None, told))

    def _remark(self, before: Position, applied: Applied) -> str:
        tell, mover = before._game.remark, before.to_move
        if not (tell and (remark := tell(before._state, applied.move, applied.position._state))):
            return ""
        names = {"player": self.name(mover), "opponent": self.name(OPPONENT[mover])}
        return self._translate(before._game.info.remarks[remark], **names)

    def wrong(self, error: IllegalMoveError) -> str:
        """The rule that a tap or a move breaks."""
        return self._game.rules[error.cause]

    def too_late(self) -> str:
        return self._translate("That came too late.")

    def side_game_waits(self) -> str:
        return self._translate("The side game must be settled first.")

    def nothing_to_undo(self) -> str:
        return self._translate("There is nothing to take back.")
