"""The lines of a list of moves: their numbers, their moves, and how the game ended."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import accumulate, dropwhile, islice, takewhile

from gipf_engine.core.errors import IllegalMoveError, InvalidMoveError, InvalidRecordError, MoveError
from gipf_engine.core.values import FIRST
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.lists.closing import Closing
from gipf_engine.records.lists.headers import Comment, MoveList
from gipf_engine.records.lists.notations import Notation, Word, notation_of
from gipf_engine.records.lists.titles import MOVE_NUMBER
from gipf_engine.records.playback import Playback, at_line
from gipf_engine.records.starts import LineText

_SPACED_POINT = re.compile(r"(?<![a-z])([a-z]?[a-q]|\+) (?=[0-9]{1,9}+(?![.):]))", re.IGNORECASE)
_SPACED_DASH = re.compile("(?<=[0-9]) ?(->|[->→–—−]) ?(?=[a-z][0-9])", re.IGNORECASE)
# What stands between moves and says nothing about them: a slash, a mark such as `!?`, and `(Auto)`.
_BETWEEN = re.compile(r"/|(?<![!?])[!?‼⁇⁈⁉]{1,3}(?![^ ,;/(])|\(auto\)", re.IGNORECASE)
_ELLIPSIS = re.compile(r"\b([0-9]{1,4})(?:[.)] ?| )(?:\.{2,4}|…)")
_WORD = {
    True: re.compile(rf"{MOVE_NUMBER}|[^ ;]+(?: ?;)?"),
    False: re.compile(rf"{MOVE_NUMBER}|[^ ;,]+(?: ?;)?"),
}
_NUMBER = re.compile(rf"{MOVE_NUMBER}|[0-9]{{1,4}}[,;]?")
_BEFORE_THE_END = " -–—−"  # as in `E9E8-resign`
_MOST_WORDS, _LONGEST_JOINED = 5, 40  # of a move with spaces in it, such as `T e5 e6 f6`


def words_of(line: str, notation: Notation) -> Iterator[str]:
    """A word keeps the `;` that follows it."""
    line = _BETWEEN.sub(" ", line)
    line = " ".join(_ELLIPSIS.sub(r"\1... ", line).split())
    line = notation.respace(_SPACED_DASH.sub(r"\1", _SPACED_POINT.sub(r"\1", line)))
    return (found[0] for found in _WORD[notation.commas_in_moves].finditer(line) if found[0].strip(", ;"))


def first_move(body: list[LineText], notation: Notation) -> str:
    words = (word for line in body[:2] for word in words_of(line.text[:200], notation))
    return next((_bare(word) for word in words if not _NUMBER.fullmatch(word)), "")


def _bare(word: str) -> str:
    return word.strip(", ;")


class MoveLines:
    def __init__(self, game: Playback) -> None:
        self._game = game
        self._notation = notation_of(game.start.game)
        self._number: int | None = None
        self._in_turn = False  # whether a `;` stands before the next word
        self._closing = Closing(game, self._notation)

    def play(self, listing: MoveList) -> None:
        hidden = dropwhile(
            lambda title: not self._notation.hides_moves(self._game, title.text), listing.titles
        )
        comments = deque(listing.comments)
        for text, line in [*hidden, *listing.body]:
            while comments and (comments[0].line, comments[0].after) <= (line, ""):
                self._game.comment(comments.popleft().text)
            self._game.meter.scan(4 * len(text), 3)
            if self._take_whole_line(text, line):
                continue
            with at_line(line):
                end = self._closing.start_in(text)
                self._take_moves(text[:end].rstrip(_BEFORE_THE_END) if text[end:] else text, line, comments)
                if closing := text[end:]:
                    self._closing.take(closing, map(_bare, words_of(closing, self._notation)), line)
        for comment in comments:
            self._game.comment(comment.text)
        self._closing.finish()

    def _take_moves(self, text: str, line: int, comments: deque[Comment]) -> None:
        words, self._in_turn = words_of(text, self._notation), False
        places, taken = deque(self._places(comments, line)), 0
        ahead = list(islice(words, _MOST_WORDS))
        while ahead:
            self._game.meter.scan()
            used = self._take(ahead, line)
            ahead = [*ahead[used:], *islice(words, used)]
            taken += used
            while places and places[0] <= taken:
                places.popleft()
                self._game.comment(comments.popleft().text)

    def _places(self, comments: Iterable[Comment], line: int) -> Iterator[int]:
        """How many words stand before each comment of a line."""
        on_line = takewhile(lambda comment: comment.line == line, comments)
        return accumulate(len(list(words_of(comment.after, self._notation))) for comment in on_line)

    def _take_whole_line(self, text: str, line: int) -> bool:
        with at_line(line):
            if is_move := not self._closing.has_begun and self._notation.is_one_move(self._game, text):
                self._game.play(text)
        return is_move

    def _take(self, words: list[str], line: int) -> int:
        """Takes one item from the front of the words, and tells how many of them it had."""
        if self._is_number(words[0]):
            self._take_number(_bare(words[0]), line)
            return 1
        return self._take_move(words)

    def _is_number(self, word: str) -> bool:
        if not _NUMBER.fullmatch(word):
            return False
        if not _bare(word).isdigit():
            return True
        # Without a dot, a number among unnumbered moves is more likely a piece of a mistyped one.
        return not (self._number is None and self._game.played) and not self._game.allows(_bare(word))

    def _take_number(self, word: str, line: int) -> None:
        """Numbers may count moves, turns or pairs. A gap shows that some are lost."""
        number, game = int(word.rstrip(".…):")), self._game
        is_reply = word.endswith(("..", "…")) and number != self._number
        if is_reply and game.position.to_move is FIRST and not game.allows(PASS):
            raise InvalidRecordError(
                line, f"{word} marks a move of the second player, but the first is to move", "contradiction"
            )
        if self._number is None:
            if number > 1 and self._game.options is not None and not self._game.played:
                raise InvalidRecordError(
                    line, f"the moves begin at number {number}; those before are missing", "incomplete"
                )
        elif number - self._number not in (0, 1):
            raise InvalidRecordError(line, f"the move number {number} follows {self._number}", "incomplete")
        self._number, self._in_turn = number, False

    def _take_move(self, words: list[str]) -> int:
        word = Word(_bare(words[0]), words[0].endswith(";") and not self._in_turn)
        game, used = self._game, 1
        played = len(game.played)
        try:
            self._notation.play(game, word)
        except MoveError as error:
            if len(game.played) > played:
                raise
            used = self._take_spaced_move(words, error)
        self._in_turn = words[used - 1].endswith(";")
        return used

    def _take_spaced_move(self, words: list[str], error: MoveError) -> int:
        """The first word is no legal move, but may begin one: `e5 e8`, `Wd4, a1`, `claim red`."""
        for count in range(2, len(words) + 1):
            text = _bare(" ".join(words[:count]))
            if ";" in text or len(text) > _LONGEST_JOINED:
                break
            try:
                self._notation.play(self._game, Word(text))
            except IllegalMoveError as illegal:
                if isinstance(error, InvalidMoveError) or words[0].endswith(","):
                    error = illegal
            except InvalidMoveError:
                continue
            else:
                return count
        raise error
