"""One reader for each format, and the table by which a record finds its reader."""

from collections.abc import Callable
from typing import NamedTuple

from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.records.formats import boardspace, littlegolem_dvonn, littlegolem_tzaar, movelist
from gipf_engine.records.lists.verdicts import tags_with_one_result
from gipf_engine.records.playback import Meter, Playback
from gipf_engine.records.source import Source, parse
from gipf_engine.records.starts import StartRequest


class Format(NamedTuple):
    recognises: Callable[[Source], bool]
    read: Callable[[Source, StartRequest, Meter], Playback]


FORMATS = (
    Format(littlegolem_tzaar.recognises, littlegolem_tzaar.read),
    Format(boardspace.recognises, boardspace.read),
    Format(littlegolem_dvonn.recognises, littlegolem_dvonn.read),
    Format(movelist.recognises, movelist.read),
)
"""The first that recognises a record reads it."""


def read_record(
    text: str, request: StartRequest | None = None, meter: Meter | None = None, *, first_line: int = 1
) -> Playback:
    """The game in a record, played through. Every refusal that the text causes names its line."""
    meter = meter or Meter()
    source = parse(text, first_line, meter)
    for recognises, read in FORMATS:
        if recognises(source):
            game = read(source, request or StartRequest(), meter)
            game.tags = tags_with_one_result(game)
            return game
    line = next((node[0].line for node in source.nodes if node), first_line)
    raise InvalidRecordError(line, "the SGF record does not name its game, as with GM", "header")
