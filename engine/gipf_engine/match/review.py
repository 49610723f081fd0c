"""What each move of a game cost its player."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from gipf_engine.core.values import FIRST, OPPONENT, Outcome, Player, won_by
from gipf_engine.match.match import Match
from gipf_engine.position import Position
from gipf_engine.search.levels import DEFAULT_LEVEL, OVERHEAD, Level, check_whole, settings_of
from gipf_engine.search.meter import Watch
from gipf_engine.search.model import knowledge_of
from gipf_engine.search.suggestion import Candidate, compare, search


class Judgement(IntEnum):
    NONE = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3


_LEAST_LOSS = {Judgement.BLUNDER: 0.3, Judgement.MISTAKE: 0.18, Judgement.INACCURACY: 0.07, Judgement.NONE: 0}
_MOST_WORK = 1_000_000  # for one search, so that all that a move needs fits into one request


class Reviewed(NamedTuple):
    move: str
    player: Player  # nobody for a report of time
    first_win_chance: float  # after the move
    best: Candidate | None  # None where the mover had nothing to decide: time, a timer, a coin
    loss: float
    judgement: Judgement


def _settings(level: int) -> Level:
    """A level's work, without the mistakes that it makes on purpose."""
    return Level(min(settings_of(level).work, _MOST_WORK), whim=0)


def _second_look(level: Level) -> int:
    return min(4 * level.work, 3 * _MOST_WORK // 2)


def work_of_reviewing(level: int) -> int:
    """The most that one move takes: a search before it and one after it, and two comparisons."""
    its = _settings(level)
    return 2 * (its.work + its.finishing) + its.work // 2 + _second_look(its) + 4 * OVERHEAD


def review(
    match: Match, level: int = DEFAULT_LEVEL, *, start: int = 0, watch: Watch | None = None
) -> Iterator[Reviewed]:
    """Each move from index `start`, worked out when it is asked for. No figure depends on `start`."""
    check_whole("start", start, 0, len(match.moves))
    return _Reviewer(match, _settings(level), watch).moves(start)


def _share(outcome: Outcome, player: Player) -> float:
    return {won_by(player, "").outcome: 1.0, won_by(OPPONENT[player], "").outcome: 0.0}.get(outcome, 0.5)


class _Reviewer:
    def __init__(self, match: Match, level: Level, watch: Watch | None) -> None:
        self._history, self._level, self._watch = match._history, level, watch
        self._knowledge = knowledge_of(match.position._game)
        self._candidates = lru_cache(2)(self._search)  # the position after a move is the one before the next

    def moves(self, start: int) -> Iterator[Reviewed]:
        for index, applied in enumerate(self._history.played[start:], start):
            before, after = map(self._history.position_after, (index, index + 1))
            best, loss, judgement = None, 0.0, Judgement.NONE
            if applied.player is before.to_move and not before.side_game:
                best, loss, judgement = self._judge(before, applied.move, after)
            yield Reviewed(applied.move, applied.player, self._first_chance(after), best, loss, judgement)

    def _search(self, position: Position) -> tuple[Candidate, ...]:
        count = 2 if position.side_game else 1  # both sides of the coin
        return search(self._knowledge, position, self._level, count=count, watch=self._watch).candidates

    def _first_chance(self, position: Position) -> float:
        if position.status.over:
            return _share(position.status.outcome, FIRST)
        chances = [candidate.win_chance for candidate in self._candidates(position)]
        chance = sum(chances) / len(chances)
        return round(chance if position.to_move is FIRST else 1 - chance, 3)

    def _proved(self, position: Position) -> Outcome | None:
        if position.status.over:
            return position.status.outcome
        outcomes = {candidate.outcome for candidate in self._candidates(position)}
        return outcomes.pop() if len(outcomes) == 1 else None

    def _judge(self, before: Position, move: str, after: Position) -> tuple[Candidate, float, Judgement]:
        rival, mover = self._candidates(before)[0], before.to_move
        if rival.move == move:
            return rival, 0.0, Judgement.NONE
        # A whole search also hunts for forced wins, so it may have proved what the comparison misses.
        proofs = {rival.move: rival.outcome, move: self._proved(after)}
        for work in (self._level.work // 2, _second_look(self._level)):
            valued = {
                its.move: its._replace(outcome=proof, win_chance=_share(proof, mover))
                if (proof := proofs[its.move])
                else its
                for its in compare(self._knowledge, before, list(proofs), work, self._watch)
            }
            best = max(valued[rival.move], valued[move], key=lambda its: its.win_chance)
            loss = round(best.win_chance - valued[move].win_chance, 3)
            judgement = next(word for word, least in _LEAST_LOSS.items() if loss >= least)
            if loss and (best.win_chance == 1 or valued[move].win_chance == 0):  # only a proof gives these
                judgement = max(judgement, Judgement.INACCURACY)
            if not judgement or all(its.outcome for its in valued.values()):
                break
        return best, loss, judgement
