"""Cutting a text of several games into records, so that each reads as it would alone."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import dropwhile
from typing import Literal, NamedTuple

from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.core.names import trim
from gipf_engine.records.endings import ENDING_WORDS
from gipf_engine.records.lists.headers import field_in, names_a_game, tells_a_result
from gipf_engine.records.lists.titles import is_title
from gipf_engine.records.lists.verdicts import VERDICT
from gipf_engine.records.playback import Meter
from gipf_engine.records.source import tidy_lines
from gipf_engine.records.writing import FORMAT

# Only a game's first node has GM or FF. In a comment their closing bracket would be escaped.
_SGF_GAME = r"(?P<sgf>\(\s*+;(?:\s*+\w{1,9}+\[[^\]]{0,200}+\]){0,9}?\s*+(?:GM|FF)\[\w{1,20}+\])"
_SGF_END = r"(?P<end>(?<!\\)\][\s;]*+\)(?:\s*+\))*+)"
_KEYS = f"{FORMAT}|game|position|event"
_LIST_GAME = rf'^[^\S\n]*+(?:(?P<key>{_KEYS}) ?(?:(?P<value>[:=].*+)|\[)|\[(?P<bracketed>{_KEYS}) ")'
# Comments and the values of tags may hold any sign.
_FREE_TEXT = r'\{[^{}]*+\}|#.*+|^[^\S\n]*+(?:[^\W\d][\w .-]{0,44}+[:=].*+|\[\w++ "[^"\n]*+)'
_IN_SGF = re.compile(f"{_SGF_GAME}|{_SGF_END}", re.IGNORECASE)
_OUTSIDE_SGF = re.compile(f"{_SGF_GAME}|{_LIST_GAME}|{_FREE_TEXT}", re.IGNORECASE | re.MULTILINE)
_BRACKETED = re.compile(r'\[\w{1,20} "')
_MOVES_AFTER_TAGS = re.compile(r"\] ?(?:1[.)]|[a-z]{1,2}[0-9])", re.IGNORECASE)
_OUR_ENDING = re.compile(rf"(?:{'|'.join(ENDING_WORDS.values())})(?: \S+)?")

_Side = Literal["above", "under"]


class Part(NamedTuple):
    """One game's record, and the number of its first line in the whole text."""

    text: str
    first_line: int
    error: InvalidRecordError | None = None  # if it is unclear where the game begins or ends


class _Kind(Enum):
    BLANK = auto()
    COMMENT = auto()
    FIELD = auto()
    TITLE = auto()
    VERDICT = auto()  # such as `Result: 1-0` or `White wins`, which may stand above a game or under it
    BODY = auto()


class _Line(NamedTuple):
    kind: _Kind
    text: str
    start: int


class _Game(NamedTuple):
    key: str  # of the line that shows that a game begins; empty for SGF
    start: int  # of that line
    before: list[_Line]  # the lines directly above it that are not surely the previous game's
    follows_header: bool  # whether the previous game has nothing but those lines under its key
    follows_sgf: bool  # which ends with its closing parenthesis


def split_records(text: str) -> Iterator[Part]:
    """The records in a text, at least one."""
    text = tidy_lines(text) + "\n"
    games = list(_games(text))
    if len(games) < 2:
        yield Part(text, 1)
        return
    top = list(dropwhile(lambda line: not line.text, games[0].before))
    side = _side_of_verdicts(games, _lines_before(text, games[-1].start, len(text)))
    start, number, error = 0, 1, None
    for game in games[1:]:
        cut, doubt = _cut(game, top, side)
        earlier, error = error, None
        if doubt:
            cause = (
                f"{quoted(doubt.text)} could belong to the game above it or to the one below; "
                "leave a blank line between the games, and put a result directly under its moves"
            )
            error = InvalidRecordError(number + text.count("\n", start, doubt.start), cause, "ambiguous")
        yield Part(text[start:cut], number, earlier or error)
        start, number = cut, number + text.count("\n", start, cut)
    yield Part(text[start:], number, error)


def _keys(text: str) -> Iterator[re.Match[str]]:
    """The places that may begin a game or end one in SGF."""
    pattern, at = _OUTSIDE_SGF, 0
    while found := pattern.search(text, at):
        at, pattern = found.end(), _IN_SGF if found.lastgroup == "sgf" else _OUTSIDE_SGF
        if found.lastgroup:
            yield found


def _games(text: str) -> Iterator[_Game]:
    """A game begins at a key that follows moves, or that the header in hand has already."""
    seen: set[str] = set()
    has_moves = False  # on the line of its first key
    floor = last = 0  # the previous game reaches at least to `floor`, and its latest key is at `last`
    keys = list(_keys(text))
    for found, end in zip(keys, [*(found.start() for found in keys[1:]), len(text)], strict=False):
        if found.lastgroup == "end":
            floor = last = found.end()
            continue
        key = "" if found.lastgroup == "sgf" else (found["key"] or found["bracketed"]).lower()
        # `Event: Cup` and `game: too long for me` begin a game only if its moves follow.
        may_be_remark = found.lastgroup == "value" and not names_a_game(trim(found[0]))
        if may_be_remark and _is_prose(text, found.end(), end):
            continue
        if not (seen and key) or seen & {key, ""} or has_moves or not _is_prose(text, last, found.start()):
            before = _lines_before(text, floor, found.start())
            is_bare = not has_moves and (before[0].start if before else found.start()) == floor
            yield _Game(key, found.start(), before, is_bare, "" in seen)
            seen, floor = set(), text.find("\n", found.start()) + 1 if key else len(text)
            has_moves = bool(key and _MOVES_AFTER_TAGS.search(text, found.start(), floor))
        seen.add(key)
        last = found.start()


def _is_prose(text: str, start: int, end: int) -> bool:
    lines = _lines_before(text, start, end)
    return (lines[0].start if lines else end) == start


def _lines_before(text: str, floor: int, end: int) -> list[_Line]:
    """The lines that reach up from `end` as far as moves, or else as far as `floor`."""
    lines = []
    while end > floor:
        start = text.rfind("\n", floor, end - 1) + 1 or floor
        line = " ".join(trim(text[start:end]).split())
        if (kind := _kind_of(line)) is _Kind.BODY:
            break
        lines.append(_Line(kind, line, end := start))
    return lines[::-1]


def _kind_of(line: str) -> _Kind:
    if not line:
        return _Kind.BLANK
    if line[0] == "#" or (line[0] == "{" and line.find("}") == len(line) - 1):
        return _Kind.COMMENT
    if field := field_in(line):
        return _Kind.VERDICT if tells_a_result(*field) and not line.startswith("tag ") else _Kind.FIELD
    if _BRACKETED.match(line) and not _MOVES_AFTER_TAGS.search(line):
        return _Kind.FIELD
    words = re.split("[{#]", line)[0].strip()
    if line.count("}") > line.count("{") or _OUR_ENDING.fullmatch(words) or not is_title(words, Meter()):
        return _Kind.BODY
    return _Kind.VERDICT if VERDICT.match(words) else _Kind.TITLE


def _has(kind: _Kind, lines: list[_Line]) -> bool:
    return any(line.kind is kind for line in lines)


def _side_of_verdicts(games: list[_Game], bottom: list[_Line]) -> _Side | None:
    """Where verdicts stand, if each game has one and all are on the same side of their moves."""
    gaps = [*(game.before for game in games), bottom]
    top, *between, end = (_has(_Kind.VERDICT, gap) for gap in gaps)
    return ("above" if top else "under") if top != end and all(between) else None


def _cut(game: _Game, top: list[_Line], side: _Side | None) -> tuple[int, _Line | None]:
    """Where a game's record begins, and a line that may be either's. `top` stands above the first game."""
    lines, kept, doubt = game.before, 0, None  # the previous game keeps the first lines
    starts = [*(line.start for line in lines), game.start]
    if game.follows_sgf:
        return starts[0], None
    blanks = [at for at, line in enumerate(lines) if not line.text]
    first_blank, last_blank = (blanks[0], blanks[-1]) if blanks else (len(lines), -1)
    if game.follows_header:
        kept = first_blank if blanks else max(0, len(lines) - len(top))
    for at, line in enumerate(lines[kept:], kept):
        if line.kind is _Kind.VERDICT:
            at_header = at > last_blank or (at > first_blank and lines[at - 1].kind is _Kind.FIELD)
            place = _side_of(line, at < first_blank, at_header, top, side)
            kept, doubt = at + 1 if place == "under" else kept, doubt if place else line
    while (
        not game.follows_header
        and kept < len(lines)
        and _stays(lines[kept], game.key, last_blank >= kept, top)
    ):
        kept += 1
    return starts[kept], doubt


def _side_of(
    verdict: _Line, at_moves: bool, at_header: bool, top: list[_Line], usual: _Side | None
) -> _Side | None:
    """Whether a verdict is under the previous game or above the next, by which of them it touches."""
    is_field = field_in(verdict.text) is not None
    if at_moves and not at_header:
        return "under"
    if at_header and not at_moves:
        if is_field:
            return None if usual == "under" else "above"
        return usual
    is_unclear = _has(_Kind.VERDICT, top) or (is_field and at_header)
    return usual or (None if is_unclear else "under")


def _stays(line: _Line, key: str, is_apart: bool, top: list[_Line]) -> bool:
    """Whether a line directly under a game is that game's. It is not if the first game has its like on top.

    `is_apart` tells whether a blank line comes before the next game.
    """
    if key == "game" and line.text.lower().startswith("game:"):
        return True  # a remark, or it would have begun a game
    if line.kind in (_Kind.BLANK, _Kind.VERDICT) or (line.kind is _Kind.FIELD and not is_apart):
        return False
    if line.kind is _Kind.COMMENT and (is_apart or key == FORMAT):
        return True
    return not (_has(line.kind, top) and is_apart == _has(_Kind.BLANK, top))
