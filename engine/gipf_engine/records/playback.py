"""A game being played through, move by move, as a record tells it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from gipf_engine.core.errors import (
    InvalidMoveError,
    InvalidRecordError,
    MoveError,
    RulesError,
)
from gipf_engine.core.values import NOBODY, Player
from gipf_engine.position import Applied, Position
from gipf_engine.records.endings import Ending, check_ending
from gipf_engine.records.tags import LONGEST_TEXT, check_tag, comment_lines


class Meter:
    """Hears of the work that a record causes, and may stop it by raising. This one allows anything."""

    def scan(self, characters: int = 0, items: int = 1) -> None:
        """Text is looked through, and lines, words or properties are picked out of it."""

    def move(self, text: str, count: int, game: str) -> None:
        """A move is judged, which would be the game's `count`th."""


class Playback:
    def __init__(self, start: Position, options: Mapping[str, str] | None, meter: Meter) -> None:
        """`options` is None for a game that starts from a given position."""
        self.start = self.position = start
        self.options = options
        self.meter = meter
        self.played: list[Applied] = []
        self.ending: Ending | None = None
        self.tags: dict[str, str] = {}
        self.notes: list[str] = []  # the reader's own comments
        self._comments: list[tuple[int, str]] = []

    @property
    def comments(self) -> tuple[tuple[int, str], ...]:
        """Each line of comment, with the number of moves before it."""
        return tuple(self._comments)

    @comments.setter
    def comments(self, comments: Iterable[tuple[int, str]]) -> None:
        in_order = sorted(comments, key=lambda comment: comment[0])
        self._comments = [(count, line) for count, text in in_order for line in comment_lines(text)]

    def comment(self, text: str) -> None:
        """Adds a comment after the moves so far."""
        self._comments += [(len(self.played), line) for line in comment_lines(text)]

    def note(self, text: str) -> None:
        """Tells, once, of something that the source holds but the game cannot show."""
        if text not in self.notes:
            self.notes.append(text)
            self.comment(text)

    def judge(self, move: str, player: Player = NOBODY) -> Applied:
        """What a move would do. Nothing is played."""
        self.meter.move(move, len(self.played) + 1, self.position.game)
        try:
            return self.position.apply(move, player)
        except MoveError as error:
            error.at(len(self.played))
            raise

    def play(self, move: str, player: Player = NOBODY) -> None:
        applied = self.judge(move, player)
        self.played.append(applied)
        self.position = applied.position

    def take_back_to(self, count: int) -> list[str]:
        """Keeps only the first moves. Comments on the others go with them, and are returned."""
        kept = bisect_right(self._comments, count, key=lambda comment: comment[0])
        gone = [text for _, text in self._comments[kept:]]
        del self._comments[kept:]
        del self.played[count:]
        self.position = self.played[-1].position if self.played else self.start
        return gone

    def allows(self, move: str, player: Player = NOBODY) -> bool:
        try:
            self.judge(move, player)
        except MoveError:
            return False
        return True

    def can_read(self, move: str) -> bool:
        """Whether text is a move in this game's notation, legal or not."""
        try:
            self.judge(move)
        except MoveError as error:
            return not isinstance(error, InvalidMoveError)
        return True

    def tag(self, name: str, value: str) -> None:
        """Raises ValueError for a tag that a record cannot hold."""
        check_tag(name, value, self.tags)
        self.tags[name] = value

    def end(self, ending: Ending) -> None:
        """Comes after the last move. Raises ValueError if the game cannot end so."""
        check_ending(ending, self.position.status)
        if self.ending not in (None, ending):
            raise ValueError(f"the game has already ended with '{self.ending}'")
        self.ending = Ending(ending.reason, Player(ending.loser))

    def take_tags(self, tags: Iterable[tuple[str, str]]) -> None:
        """For readers: a tag is no reason to refuse a game, so what does not fit becomes a comment."""
        for name, value in tags:
            earlier = self.tags.get(name, value)
            whole = value if earlier == value else f"{earlier}\n{value}"
            try:
                self.tag(name, whole[:LONGEST_TEXT])
            except ValueError:
                self.note("What cannot be a tag is kept as a comment.")
                self.comment(f"{name}: {value}")
            else:
                if rest := whole[LONGEST_TEXT:]:
                    self.note(f"The tag {name} is cut to {LONGEST_TEXT} characters.")
                    self.comment(rest)

    def take_ending(self, ending: Ending) -> None:
        """For readers: a record has one result, and where the rules have given one, that stands."""
        if ending.contradicts(self.position.status):
            self.note(f"The source ends with '{ending}', but the rules had already decided otherwise.")
        else:
            self.end(ending)


@contextmanager
def at_line(line: int, **metadata: str) -> Iterator[None]:
    """Adds the line to any refusal that has none. Text that is no move makes the record unreadable."""
    try:
        yield
    except InvalidMoveError as error:
        unreadable = InvalidRecordError(line, error.message)
        unreadable.metadata |= error.metadata
        raise unreadable from None
    except RulesError as error:
        if "line" not in error.metadata:
            error.metadata |= {"line": str(line), **metadata}
            error.message = f"line {line}: {error.message}"
        raise
