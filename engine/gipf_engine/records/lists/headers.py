"""What stands above a list of moves: a title, our header lines, or tags in brackets as in PGN."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from gipf_engine import registry
from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.core.names import fold, trim
from gipf_engine.records.lists.notations import NOTATIONS
from gipf_engine.records.lists.titles import MOVE_NUMBER, is_title
from gipf_engine.records.lists.verdicts import VERDICT, loser_in
from gipf_engine.records.playback import Meter
from gipf_engine.records.sgf import SECOND_GAME
from gipf_engine.records.starts import Header, LineText
from gipf_engine.records.tags import NAME, read_text
from gipf_engine.records.writing import FORMAT, VERSION

_KEYS = (FORMAT, "game", "variant", "options", "position")
_ALIASES = {"option": "options", "start": "position"}
_BARE_OPTIONS = ("layout", *(name for notation in NOTATIONS.values() for name in notation.bare_options))
_PLAYERS = ("first", "second", "white", "black", "red")
_USUAL_TAGS = ("title", "event", "site", "date", "round", "result", "players", "source", "comment", *_PLAYERS)

# Neither a time of day nor a URL.
_FIELD = re.compile(r"([^\W\d](?:[\w .'()/-]|#(?=[0-9])){0,39}?) ?(?!(?<=[0-9]):[0-9]|://)[:=] ?(.*)")
_NO_KEY = re.compile(r"\b(?:[a-z]{1,3}[0-9]|pass\b|resign|timeout|abandon|agreement|declared)", re.IGNORECASE)
_LIKE_MOVES = re.compile(rf"(?:{MOVE_NUMBER} ?|x ?)?(?:[a-z]|[A-Z][a-z]|[A-Z](?=[0-9]++\W*+[A-Z]))[0-9]")
_OF_THE_RESULT = re.compile("result|winner|loser")
_BARE_FIELD = re.compile(rf"({'|'.join((*_KEYS, 'option', *_BARE_OPTIONS))}) (\S+)", re.IGNORECASE)
_POSITION = re.compile(r"[a-z-]+:[0-9]+:\S+", re.IGNORECASE)
_TAG = re.compile(
    r' ?(?:\[(\w{1,20}) "((?:[^"\\]|\\.){0,5000}+)" ?\]'
    rf"|([a-z]{{2,20}}) ?\[(.{{0,200}}?)\](?= ?(?:[a-z]{{2,20}} ?\[|{MOVE_NUMBER}|$)))",
    re.IGNORECASE,
)
_NAMING = re.compile(
    rf'{FORMAT} ?[:=]|\[?(?:game|position) ?[:=\["] ?([\w-]{{1,40}}+)(?! \w+ )', re.IGNORECASE
)
_OUR_TAG = re.compile(rf"[Tt][Aa][Gg] ({NAME}) ?[:=]")
_ESCAPE = re.compile(r'\\(["\\])')
_COMMENT = re.compile("[{#]")
_COMMENTED = re.compile(r"\{[^}]*+\}?|#.*")
_OPTION = re.compile(r"[ ,;]*+([\w-]++) ?[=:] ?([^ ,;]++)[ ,;]*+")
_LONGEST_VALUE = 5000


class Comment(NamedTuple):
    text: str
    line: int
    after: str = ""  # what stands on its line between it and the comment before


class MoveList(NamedTuple):
    header: Header
    tags: dict[str, str]  # from lines such as `tag round: 3`, which are taken as they stand
    remarks: list[tuple[str, str]]  # the other lines that give tags, such as `White: Anna`
    bracketed: dict[str, LineText]  # the tags that stand in brackets, by which sites are told
    titles: list[LineText]
    body: list[LineText]  # the lines that are left, without comments
    comments: list[Comment]
    first_line: int


def parse_list(lines: list[str], first_line: int, meter: Meter) -> MoveList:
    comments = _Comments(meter)
    reader = _HeaderReader(comments, meter)
    body: list[LineText] = []
    for number, raw in enumerate(lines, first_line):
        meter.scan()
        if not (line := " ".join(trim(raw).split())):
            continue
        if not (body or comments.opened_at):
            rest = reader.take(line, raw, number)
        elif not comments.opened_at and _is_tag_under_moves(line) and reader.take_tag(line, raw, number):
            continue
        elif names_a_game(rest := comments.strip(line, number)) and body:
            raise InvalidRecordError(number, SECOND_GAME, "several-games")
        if rest:
            body.append(LineText(rest, number))
    if comments.opened_at:
        raise comments.unclosed()
    return MoveList(
        reader.header,
        reader.tags,
        reader.remarks,
        reader.bracketed,
        reader.titles,
        body,
        comments.found,
        first_line,
    )


def field_in(line: str) -> tuple[str, str] | None:
    """The name and value of a line such as `Player 1: Anna`, unless it may hold moves or an ending."""
    if found := _OUR_TAG.match(line):
        return found[1], line[found.end() :]
    if not (found := _FIELD.fullmatch(line)) or _NO_KEY.search(found[1]) or VERDICT.match(found[1]):
        return None
    return re.sub(r"\W+", "-", fold(found[1])).strip("-"), found[2]


def tells_a_result(name: str, value: str) -> bool:
    return bool(_OF_THE_RESULT.search(name) or VERDICT.match(value) or loser_in(value) is not None)


def _is_tag_under_moves(line: str) -> bool:
    """What names a player or a result tells there how the game ended."""
    if not (field := field_in(line)) or _POSITION.fullmatch(line):
        return False
    name, value = field
    is_other = name in (*_KEYS, *_ALIASES, *_BARE_OPTIONS) or {name, fold(value.partition(" ")[0])} & {
        *_PLAYERS
    }
    return bool(_OUR_TAG.match(line)) or not (is_other or tells_a_result(name, value))


def names_a_game(line: str) -> bool:
    """Whether a line can only be a header's, unlike the remark `game: too long for me`."""
    found = _NAMING.match(line)
    return found is not None and (not found[1] or fold(found[1]) in registry.GAME_IDS)


class _Comments:
    """A comment runs from `#` to the end of the line, or from `{` to `}` over any number of lines."""

    def __init__(self, meter: Meter) -> None:
        self.opened_at = 0  # the line of a `{` that is still open
        self.found: list[Comment] = []
        self._meter = meter

    def strip(self, line: str, number: int) -> str:
        kept, at = [""], 0
        while True:
            if self.opened_at:
                end = line.find("}", at)
                if "{" in (text := line[at : end if end >= 0 else None]):
                    raise self.unclosed()  # or else the next comment's end would be taken for its own
                self.found.append(Comment(text, number, kept[-1]))
                if end < 0:
                    break
                self.opened_at, at = 0, end + 1
            sign = _COMMENT.search(line, at)
            kept.append(line[at : sign.start() if sign else None].strip())
            if not sign:
                break
            if sign[0] == "#":
                self.found.append(Comment(line[sign.end() :], number, kept[-1]))
                break
            self._meter.scan()
            self.opened_at, at = number, sign.end()
        return " ".join(filter(None, kept))

    def unclosed(self) -> InvalidRecordError:
        cause = "the comment that begins with '{' lacks its closing '}'"
        return InvalidRecordError(self.opened_at, cause, "incomplete")


class _HeaderReader:
    def __init__(self, comments: _Comments, meter: Meter) -> None:
        self._comments = comments
        self.header = Header()
        self.has_header = False
        self.tags: dict[str, str] = {}
        self.remarks: list[tuple[str, str]] = []
        self.bracketed: dict[str, LineText] = {}
        self.titles: list[LineText] = []
        self._meter = meter

    def take(self, line: str, raw: str, number: int) -> str:
        """Returns the part of the line that holds moves, if any. A tag's text needs the `raw` line."""
        if _TAG.match(line):
            return self._comments.strip(self._take_tags(line, number), number)
        plain, _, comment = line.partition("#")
        if self._take_setting(plain.rstrip(), number):
            self._comments.found.append(Comment(comment, number))
            return ""
        if self.take_tag(line, raw, number):
            return ""
        title = _COMMENTED.sub("", line).strip()
        if not title or self.has_header or not is_title(title, self._meter):
            return self._comments.strip(line, number)
        self.titles.append(LineText(title, number))  # it may hold any sign
        return ""

    def take_tag(self, line: str, raw: str, number: int) -> bool:
        if not (field := field_in(line)):
            return False
        self._meter.scan(items=5)
        name, (text, comment) = field[0], read_text(trim(re.split("[:=]", raw, maxsplit=1)[1]))
        if _OUR_TAG.match(line):
            if name in self.tags:
                raise InvalidRecordError(number, f"the tag {name} is given twice", "header")
            self.tags[name] = text
        else:
            if name not in _USUAL_TAGS:
                self._refuse_if_mistyped(name, number)
                if _LIKE_MOVES.match(text) and not is_title(text, self._meter):
                    cause = f"{quoted(text)} looks like moves; leave out the label, or write 'tag {name}:'"
                    raise InvalidRecordError(number, cause, "ambiguous")
            if text or field[1].startswith('""'):
                self.remarks.append((name, text))
        self._comments.found.append(Comment(comment, number))
        return True

    def _take_tags(self, line: str, number: int) -> str:
        end = 0
        while tag := _TAG.match(line, end):
            self._meter.scan(items=20)
            key, value, end = fold(tag[1] or tag[3]), tag[2] or tag[4] or "", tag.end()
            if not self._set(key, value.strip(), number):
                self._refuse_if_mistyped(key, number)
                if text := (_ESCAPE.sub(r"\1", value) if tag[1] else value).strip():
                    self.remarks.append((key, text))
            self.bracketed[key] = LineText(value, number)
        return line[end:].lstrip()

    def _take_setting(self, line: str, number: int) -> bool:
        """Takes a line that tells which game this is or how it starts."""
        self._meter.scan(items=5)
        if _POSITION.fullmatch(line) and not line.lower().startswith(FORMAT):
            return self._set("position", line, number)
        if found := _BARE_FIELD.fullmatch(line):
            key = fold(found[1])
            # `Game 3` and `Position 12` are titles.
            if (key != "game" or fold(found[2]) in registry.GAME_IDS) and (
                key != "position" or ":" in found[2]
            ):
                return self._set(key, found[2].removeprefix(":").removeprefix("="), number)
        found = _FIELD.fullmatch(line)
        return found is not None and self._set(fold(found[1]), found[2], number)

    def _refuse_if_mistyped(self, key: str, number: int) -> None:
        self._meter.scan(items=20)
        if key.isalpha() and (close := get_close_matches(key, (*_KEYS, *_BARE_OPTIONS), 1, 0.8)):
            raise InvalidRecordError(
                number, f"a header has no line {quoted(key)}; is {close[0]} meant?", "header"
            )

    def _set(self, key: str, value: str, number: int) -> bool:
        if key != "start" or _POSITION.fullmatch(value):
            key = _ALIASES.get(key, key)
        if key not in (*_KEYS, *_BARE_OPTIONS):
            return False
        if len(value) > _LONGEST_VALUE or not (value or key == "options"):
            raise InvalidRecordError(number, f"the {key} is {'far too long' if value else 'empty'}", "header")
        self.has_header = True
        if key == FORMAT:
            _check_version(value, number)
        elif key == "options":
            self._set_options(value, number)
        elif key in _BARE_OPTIONS:
            self._set_option(key, value, number)
        elif getattr(self.header, key):
            raise InvalidRecordError(number, f"the {key} is named twice", "header")
        else:
            setattr(self.header, key, LineText(value, number))
        return True

    def _set_options(self, text: str, number: int) -> None:
        end = 0
        while found := _OPTION.match(text, end):
            self._set_option(fold(found[1]), found[2], number)
            end = found.end()
        if text[end:]:
            raise InvalidRecordError(
                number, f"an option is written as name=value, not {quoted(text[end:])}", "header"
            )

    def _set_option(self, name: str, value: str, number: int) -> None:
        self._meter.scan(items=5)
        if name in self.header.options:
            raise InvalidRecordError(number, f"the option {quoted(name)} is given twice", "header")
        self.header.options[name] = LineText(value, number)


def _check_version(version: str, number: int) -> None:
    if version != VERSION:
        cause = f"the record is of format version {quoted(version)}, and this release reads only {VERSION}"
        raise InvalidRecordError(number, cause, "header")
