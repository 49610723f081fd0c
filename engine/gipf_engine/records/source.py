"""A record's text, parsed as far as that is possible without knowing its format."""

import re
from typing import NamedTuple

from gipf_engine.core.errors import InvalidRecordError, quoted
from gipf_engine.core.names import trim
from gipf_engine.records import sgf
from gipf_engine.records.lists.headers import MoveList, parse_list
from gipf_engine.records.lists.titles import is_title
from gipf_engine.records.playback import Meter
from gipf_engine.records.starts import Header

_SGF = re.compile(r"^[^\S\n]*+\(\s*+;", re.MULTILINE)
_MISREAD_BOM = "\xef\xbb\xbf"
_PADDING = "\0\x1a \t\n"


class Source(NamedTuple):
    """Either SGF nodes or a list of moves. The other is empty."""

    nodes: list[sgf.Node]
    listing: MoveList


def tidy_lines(text: str) -> str:
    """With line feeds for line ends, and without byte order marks or padding."""
    text = text.replace(_MISREAD_BOM, "").replace("\ufeff", "")
    # Not splitlines(): names may hold characters that it takes for line ends, and editors do not.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip(_PADDING)


def parse(text: str, first_line: int, meter: Meter) -> Source:
    meter.scan(len(text))
    text = tidy_lines(text)
    if not (found := _SGF.search(text)):
        return Source([], parse_list(text.split("\n"), first_line, meter))
    above = text[: found.start()].split("\n")
    comments = []
    for number, line in enumerate(map(trim, above), first_line):
        meter.scan()
        if line.startswith("#"):
            comments.append(sgf.Property("C", line[1:].replace("\\", "\\\\"), number))
        elif line and not is_title(line, meter):
            raise InvalidRecordError(number, f"{quoted(line)} stands before an SGF record, and is no title")
    nodes = sgf.read_nodes(text[found.start() :], first_line + len(above) - 1, meter)
    nodes[0] += comments
    return Source(nodes, MoveList(Header(), {}, [], {}, [], [], [], first_line))
