"""All that a match's record holds, as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType

from gipf_engine.core.values import Turn
from gipf_engine.position import Applied, Position, turns_of
from gipf_engine.records import Ending, Meter, Playback, tags_with_one_result, write_record


@dataclass(frozen=True)
class History:
    start: Position
    options: Mapping[str, str] | None  # None if it starts from a given position
    played: tuple[Applied, ...]
    tags: Mapping[str, str]
    comments: tuple[tuple[int, str], ...]
    ending: Ending | None

    @classmethod
    def of(cls, game: Playback) -> "History":
        tags = MappingProxyType(dict(game.tags))
        return cls(game.start, game.options, tuple(game.played), tags, game.comments, game.ending)

    def playback(self) -> Playback:
        game = Playback(self.start, self.options, Meter())
        game.played, game.position = list(self.played), self.position_after(len(self.played))
        game.tags, game.comments, game.ending = dict(self.tags), self.comments, self.ending
        return game

    @cached_property
    def text(self) -> str:
        return write_record(self.playback())

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return tuple(applied.move for applied in self.played)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(turns_of(self.start, self.played))

    def position_after(self, count: int) -> Position:
        """A copy, since a position keeps its list of moves and a history would come to hold millions."""
        position = self.played[count - 1].position if count else self.start
        return Position(position._game, position._state)

    def then(self, applied: Applied) -> "History":
        return replace(self, played=(*self.played, applied))

    def cut(self, count: int) -> "History":
        """The first moves, with their comments. If the match had a result, the tag that tells of it goes."""
        game = self.playback()
        game.tags = tags_with_one_result(game)  # as its text has them
        if game.ending or game.position.status.over:
            game.tags.pop("result", None)
        game.take_back_to(count)
        game.ending = None
        return History.of(game)
