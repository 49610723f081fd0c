"""Little Golem's records of TZAAR, which look like SGF."""

import re

from gipf_engine.core.errors import InvalidRecordError, UnknownVariantError, quoted
from gipf_engine.core.names import fold, tidy
from gipf_engine.core.values import FIRST, SECOND
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.endings import RESIGNATION, Ending
from gipf_engine.records.playback import Meter, Playback, at_line
from gipf_engine.records.sgf import Node, Property, find, moves_in, tags_in
from gipf_engine.records.source import Source
from gipf_engine.records.starts import Header, LineText, StartRequest, begin, named_game
from gipf_engine.registry import find_game

_GAME, _VARIANT = "tzaar", "random"
_PLAYERS = {"W": FIRST, "B": SECOND}
_TAGS = {"PW": "first", "PB": "second", "SO": "site"}
_LETTERS = str.maketrans("abcABC", "ZATzat")
_TURN = re.compile(r"\s*(?:[k-s]{4}|pass|resign)\s*(?:-|$)", re.IGNORECASE)
_LONGEST_TURN = 100
_MIDDLE = ord("o")


def recognises(source: Source) -> bool:
    game = find(source.nodes[0], "FF") if source.nodes else None
    return game is not None and fold(game.value) == _GAME


def read(source: Source, request: StartRequest, meter: Meter) -> Playback:
    nodes = source.nodes
    header = _header(nodes[0])
    game = begin(named_game(header, request), header, request, meter)
    game.take_tags(tags_in(nodes[0], _TAGS))
    points, has_resigned = _points(), False
    for player, turn, line in moves_in(nodes, tuple(_PLAYERS), _TURN, game.comment):
        with at_line(line):
            for part in _parts(turn, line):
                if has_resigned:
                    raise InvalidRecordError(
                        line, f"the record goes on after a resignation, with {quoted(part)}", "after-end"
                    )
                if has_resigned := part == "resign":
                    game.take_ending(Ending(RESIGNATION, _PLAYERS[player]))
                else:
                    game.play(_move(part, points, line), _PLAYERS[player])
    return game


def _parts(turn: str, line: int) -> list[str]:
    turn = "".join(turn.split())
    if len(turn) > _LONGEST_TURN:
        raise InvalidRecordError(line, f"{quoted(turn)} is too long for a turn, such as npmq-pass")
    return tidy(turn).split("-")


def _header(node: Node) -> Header:
    line, variant, pieces = node[0].line, find(node, "VA"), find(node, "POS")
    if variant and fold(variant.value) != _VARIANT:
        with at_line(variant.line, name=variant.value):
            raise UnknownVariantError(
                f"Little Golem's set-up {quoted(variant.value)} is unknown; RANDOM is read"
            )
    options = {"layout": LineText(_layout(pieces), pieces.line)} if pieces else {}
    return Header(LineText(_GAME, line), LineText(_VARIANT, line), options, from_start=True)


def _layout(pieces: Property) -> str:
    """POS runs down each column, where our layout runs up."""
    grid = find_game(_GAME).info.variant[_VARIANT].board.grid
    letters = "".join(pieces.value.split())
    if len(letters) != len(grid.names) or set(letters) != set("abcABC"):
        cause = f"POS must be {len(grid.names)} letters: a, b and c for White, and A, B and C for Black"
        raise InvalidRecordError(pieces.line, cause, "header")
    return "".join(letters[column[0] : column[-1] + 1][::-1] for column in grid.columns).translate(_LETTERS)


def _points() -> dict[str, str]:
    grid = find_game(_GAME).info.variant[_VARIANT].board.grid
    return {
        chr(_MIDDLE + q) + chr(_MIDDLE - q - r): name
        for name, (q, r) in zip(grid.names, grid.axial, strict=True)
    }


def _move(text: str, points: dict[str, str], line: int) -> str:
    if text == PASS:
        return PASS
    if text[:2] not in points or text[2:] not in points:
        raise InvalidRecordError(
            line, f"{quoted(text)} is neither two points, as in npmq, nor pass or resign"
        )
    return f"{points[text[:2]]}-{points[text[2:]]}"
