"""The syntax of SGF, as game sites write it: one game, without variations."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.records.playback import Meter

SECOND_GAME = "a second game begins here, and a record holds one"

_SPACE = re.compile(r"\s*")
_PROPERTY = re.compile(r"([A-Za-z][A-Za-z0-9-]{0,30}+)?\s*+\[((?:[^\]\\]++|\\.)*+)\]", re.DOTALL)
_NODE = r";\s*+[A-Za-z](?:-?[A-Za-z0-9])?\["
_SWALLOWED_NODE = re.compile(_NODE)
_SWALLOWED_MOVE = re.compile(r";\s*+(?:[BW]|P[01])\[")
# Sites put names into the header without escaping their brackets: `RE[Game won by [x]y]`.
_REST_OF_VALUE = re.compile(r"[^\[\]\n]{0,200}+\]")
_TAGS = {
    "DT": "date",
    "EV": "event",
    "PC": "site",
    "SO": "source",
    "RO": "round",
    "GN": "title",
    "RE": "result",
}
_ESCAPE = re.compile(r"\\([\\\[\]:])")
_ESCAPED = re.compile(r"\\(.)", re.DOTALL)
_COMMENTS = ("C", "GC", "AN", "N")
_PROSE = (*_COMMENTS, *_TAGS)
_MOVES = re.compile(r"[BW]|P-?[0-9]+")
_SET_UP = ("AB", "AW", "AE", "PL")
_OF_THE_HEADER = ("SU", "VA", "POS")


class Property(NamedTuple):
    name: str  # in upper case
    value: str
    line: int


Node = list[Property]


def read_nodes(text: str, line: int, meter: Meter) -> list[Node]:
    """`text` begins with `(;`, which is on `line`. The first node is the header."""
    nodes: list[Node] = []
    depth, at, counted, closing = 0, 0, 0, False
    while (at := _after_space(text, at)) < len(text):
        meter.scan()
        line, counted = line + text.count("\n", counted, at), at
        if closing and (not depth or text[at] != ")"):
            raise _after_the_end(text[at : at + 50], depth, line)
        if nodes and (found := _PROPERTY.match(text, at)) and (found[1] or nodes[-1]):
            nodes[-1].append(_property(found, nodes[-1], line))
            at = found.end()
        elif len(nodes) == 1 and nodes[0] and (found := _REST_OF_VALUE.match(text, at)):
            nodes[0][-1] = nodes[0][-1]._replace(value=f"{nodes[0][-1].value[:200]}]{found[0][:-1]}")
            at = found.end()
        elif (sign := text[at]) in "(;)":
            nodes += [[]] * (sign == ";")
            depth, closing, at = depth + (sign == "(") - (sign == ")"), sign == ")", at + 1
        else:
            raise _unreadable(text[at:], line)
    if depth:
        raise InvalidRecordError(
            line, "the SGF record is cut short: its closing ')' is missing", "incomplete"
        )
    return nodes


def _after_space(text: str, at: int) -> int:
    found = _SPACE.match(text, at)
    return found.end() if found else at


def _property(found: re.Match[str], node: Node, line: int) -> Property:
    name = found[1].upper() if found[1] else node[-1].name
    # A comment may quote a whole move, but the bracket that ends the comment cannot be a move's too.
    last = found[2].rpartition("]")[2]
    is_open = name not in ("C", "GC") and "\n" in found[2] and _SWALLOWED_NODE.search(found[2])
    if is_open or _SWALLOWED_MOVE.search(last):
        raise InvalidRecordError(line, f"the value of {name} lacks its closing ']'", "incomplete")
    value = found[2]
    if "\\\n" in value:  # a soft line break
        value = _ESCAPED.sub(lambda escape: "" if escape[1] == "\n" else escape[0], value)
    return Property(name, value, line)


def _after_the_end(text: str, depth: int, line: int) -> InvalidRecordError:
    if depth:
        return InvalidRecordError(
            line, "the SGF record has variations; keep one line of play", "several-games"
        )
    if text.startswith("("):
        return InvalidRecordError(line, SECOND_GAME, "several-games")
    return InvalidRecordError(line, f"{quoted(text)} follows the end of the SGF record", "after-end")


def _unreadable(rest: str, line: int) -> InvalidRecordError:
    start = quoted(rest[:50].partition("\n")[0])
    if "]" in rest:
        return InvalidRecordError(line, f"{start} is not SGF")
    return InvalidRecordError(line, f"the SGF record is cut short at {start}", "incomplete")


def find(node: Node, name: str) -> Property | None:
    return next((found for found in node if found.name == name), None)


def text_of(found: Property) -> str:
    return _ESCAPE.sub(r"\1", found.value).strip()


def tags_in(header: Node, players: Mapping[str, str]) -> list[tuple[str, str]]:
    """The usual properties as tags, and those to which `players` gives a tag's name."""
    names = _TAGS | dict(players)
    return [(names[found.name], text) for found in header if found.name in names and (text := text_of(found))]


def moves_in(
    nodes: list[Node],
    players: Sequence[str],
    like_a_move: re.Pattern[str],
    comment: Callable[[str], None],
    clock: Callable[[str, str], None] = lambda player, reading: None,
) -> Iterator[Property]:
    """The players' properties. A node's TM goes to `clock` before them, and its comments to `comment` after.

    Others are passed over, unless they may be moves under a mistyped name.
    """
    for index, node in enumerate(nodes):
        moves = [found for found in node if found.name in players]
        for name, value, line in node if index and not moves else ():
            if name in _SET_UP:
                raise InvalidRecordError(
                    line, f"the board is edited with {name}, so this is no plain game", "edited"
                )
            if name in _OF_THE_HEADER:
                raise InvalidRecordError(
                    line, f"{name} tells the set-up, so it belongs in the first node", "header"
                )
            if _MOVES.fullmatch(name) or (name not in _PROSE and like_a_move.match(value[:100])):
                raise InvalidRecordError(line, f"{name} is no player; those are {' and '.join(players[:2])}")
        if index and moves and (reading := find(node, "TM")):
            clock(moves[0].name, reading.value.strip())
        yield from moves
        for found in node:
            if found.name in _COMMENTS:
                comment("Annotator: " * (found.name == "AN") + text_of(found))
