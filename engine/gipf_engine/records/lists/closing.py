"""What stands under a list of moves: how the game ended, its result, and words about that."""

import re
from collections.abc import Iterable

from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.core.values import NOBODY, OPPONENT, Player
from gipf_engine.records.endings import ABANDONED, AGREEMENT, DECLARED, RESIGNATION, RESULTS, TIME, Ending
from gipf_engine.records.lists.notations import Notation
from gipf_engine.records.lists.verdicts import Verdicts, tidy_word
from gipf_engine.records.playback import Playback
from gipf_engine.registry import find_game

_POINTS = re.compile(r"(?:\W{0,3}[gx]?[a-z]{1,2}[0-9]{1,2})++(?:\W.*)?")
_POINT = re.compile("([a-z])[0-9]+")


class Closing:
    def __init__(self, game: Playback, notation: Notation) -> None:
        self._game, self._notation = game, notation
        info = find_game(game.start.game).info
        self._columns = {name[0] for variant in info.variants for name in variant.board.grid.names}
        self._verdicts = Verdicts(game, self._names_points)
        self._line = 0  # where the end begins
        self._reason = ""
        self._result: Player | None = None  # by its loser, so NOBODY for a draw
        self._loser: Player | None = None  # who is said to have resigned, run out of time or left
        self._suspects: set[Player] = set()
        self._remark = ""  # that casts suspicion on them

    @property
    def has_begun(self) -> bool:
        return bool(self._line)

    def start_in(self, text: str) -> int:
        """Where the moves of a line stop."""
        return 0 if self._line else self._verdicts.start_in(text)

    def take(self, text: str, words: Iterable[str], line: int) -> None:
        """`words` are those of the text, cut as moves would be."""
        verdict = self._verdicts.read(text)
        is_vague = not (self._line or verdict.reason or verdict.results or "*" in text)
        self._line = self._line or line
        # A later reason only explains the first, as in `resigns, game abandoned`.
        self._reason = self._reason or verdict.reason
        for word in words:
            self._game.meter.scan()
            if self._is_move(tidy_word(word).strip(".,;:()!")):
                end = {RESIGNATION: "a resignation", TIME: "a loss on time"}.get(self._reason, "its result")
                raise InvalidRecordError(
                    line, f"the record goes on after {end}, with {quoted(word)}", "after-end"
                )
        if is_vague and not self._game.position.status.over:
            cause = f"{quoted(text)} leaves it unclear whether the game has ended; write 1-0, 0-1 or 1/2-1/2"
            raise InvalidRecordError(line, cause, "ambiguous")
        for loser in verdict.losers:
            if self._loser not in (None, loser):
                raise InvalidRecordError(
                    line, "the record has two endings that contradict each other", "contradiction"
                )
            self._loser = loser
        for result in verdict.results:
            self._take_result(result, line)
        if verdict.suspects and (self._reason != ABANDONED or verdict.follows_reason):
            self._suspects |= verdict.suspects
            self._remark = text

    def _take_result(self, loser: Player, line: int) -> None:
        if Ending(DECLARED, loser).contradicts(self._game.position.status):
            raise InvalidRecordError(
                line, f"the result {RESULTS[loser]} contradicts the moves", "contradiction"
            )
        if self._result not in (None, loser):
            raise InvalidRecordError(
                line, f"the result {RESULTS[loser]} contradicts what stands before it", "contradiction"
            )
        self._result = loser

    def finish(self) -> None:
        game, reason = self._game, self._reason
        loser = self._loser or self._result
        if self._result not in (None, loser) and not game.position.status.over:
            raise InvalidRecordError(
                self._line, "the result contradicts the ending, which has another loser", "contradiction"
            )
        if loser is None and reason not in ("", AGREEMENT):
            loser = self._unnamed_loser()
        if not reason and loser is not None and not game.position.status.over:
            reason = DECLARED
        if reason:
            try:
                game.take_ending(Ending(reason, loser or NOBODY))
            except ValueError as error:
                raise InvalidRecordError(
                    self._line, f"the result contradicts the ending: {error}", "contradiction"
                ) from None

    def _unnamed_loser(self) -> Player:
        """The player to move, or nobody if the game is abandoned, unless a remark suggests otherwise."""
        game, loser = self._game, NOBODY
        if self._reason == DECLARED:
            raise InvalidRecordError(
                self._line, "'declared' needs a result: 1-0, 0-1 or 1/2-1/2", "incomplete"
            )
        if self._reason != ABANDONED:
            self._notation.close_turn(game)
            loser = game.position.to_move or OPPONENT[game.position.status.winner]
        if self._suspects - {loser} and not game.position.status.over:
            cause = f"{quoted(self._remark)} leaves it unclear who lost; add 1-0 or 0-1"
            raise InvalidRecordError(self._line, cause, "ambiguous")
        return loser

    def _names_points(self, word: str) -> bool:
        """Names such as `Jo99` and `Ed1` only look like points."""
        columns = _POINT.findall(word) if _POINTS.fullmatch(word) else []
        return len(columns) > word[:2].isalpha() and self._columns.issuperset(columns)

    def _is_move(self, word: str) -> bool:
        if self._names_points(word):
            return True
        # A move that is an ordinary word may be meant as one, unless it could be played.
        return self._game.allows(word) if word.isalpha() else bool(word) and self._game.can_read(word)
