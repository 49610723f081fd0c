"""Boardspace's SGF, which records what the players did with the pieces rather than whole moves."""

import re
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import NamedTuple

from gipf_engine.core.errors import UnknownGameError, UnknownVariantError, quoted
from gipf_engine.core.names import fold
from gipf_engine.records.endings import PLAYER_WORDS
from gipf_engine.records.formats.boardspace.turns import NO_SEAT, SEATS, Turns
from gipf_engine.records.playback import Meter, Playback, at_line
from gipf_engine.records.sgf import Node, Property, find, moves_in, tags_in, text_of
from gipf_engine.records.source import Source
from gipf_engine.records.starts import Header, LineText, StartRequest, begin, named_game

_ID = re.compile(r'id\s++"?(.+?)"?', re.IGNORECASE | re.DOTALL)
# What is refused under any other name than a seat's, which may be mistyped.
_COMMAND = re.compile(
    r"\s*+(?:[0-9]++\s++)?(?:(?:done|resign|winontime|pass|standard|edit|reset)\s*+$|[a-z+-]{2,9}+\s.*\b[a-z]\s++[0-9])",
    re.IGNORECASE | re.DOTALL,
)


class _Game(NamedTuple):
    id: str
    turns: str  # its class; imported on first use, as the games are
    variants: dict[str, str]  # by the value of SU


_GAMES = {  # by the value of GM
    "22": _Game(
        "zertz", "zertz.Zertz", {"Zertz": "standard", "Zertz+11": "rings-48", "Zertz+24": "rings-61"}
    ),
    "24": _Game("yinsh", "yinsh.Yinsh", {"Yinsh": "standard", "Yinsh-Blitz": "blitz"}),
    "25": _Game("punct", "punct.Punct", {"Punct": "standard"}),
    "dvonn": _Game("dvonn", "stacks.Dvonn", {"dvonn": "standard"}),
    "tzaar": _Game("tzaar", "stacks.Tzaar", {"tzaar-standard": "standard", "tzaar-custom": "tournament"}),
    "gipf": _Game(
        "gipf", "gipf.Gipf", {"gipf": "basic", "gipf-standard": "standard", "gipf-tournament": "tournament"}
    ),
}


def recognises(source: Source) -> bool:
    return bool(source.nodes and find(source.nodes[0], "GM"))


def read(source: Source, request: StartRequest, meter: Meter) -> Playback:
    nodes = source.nodes
    known, header = _header(nodes)
    game = begin(named_game(header, request), header, request, meter)
    turns: Turns = resolve_name(f"{__name__}.{known.turns}")(game)
    for command in moves_in(nodes, (*SEATS, NO_SEAT), _COMMAND, turns.comment, turns.clock):
        meter.scan(items=2)
        turns.take(command)
    turns.finish()
    game.take_tags([*_players(nodes[0], turns), *tags_in(nodes[0], {})])
    return game


def _players(header: Node, turns: Turns) -> Iterator[tuple[str, str]]:
    for found in header:
        if found.name in SEATS and (name := _ID.fullmatch(text_of(found))) and name[1] != '"':
            yield PLAYER_WORDS[turns.player(found.name)], name[1]


def _header(nodes: list[Node]) -> tuple[_Game, Header]:
    number, setup = find(nodes[0], "GM"), find(nodes[0], "SU")
    assert number
    if (game := _GAMES.get(fold(number.value))) is None:
        known = ", ".join(key if key == other.id else f"{key} ({other.id})" for key, other in _GAMES.items())
        with at_line(number.line, name=number.value):
            raise UnknownGameError(f"SGF records of game {quoted(number.value)} are not read, only {known}")
    return game, Header(LineText(game.id, number.line), setup and _variant(game, setup), from_start=True)


def _variant(game: _Game, setup: Property) -> LineText:
    name, *numbers = setup.value.split() or [""]  # newer records may add the players, a seed and a revision
    for known, variant in game.variants.items():
        if fold(name) == fold(known) and all(number.lstrip("-").isdigit() for number in numbers):
            return LineText(variant, setup.line)
    names = ", ".join(game.variants)
    with at_line(setup.line, name=name):
        raise UnknownVariantError(
            f"Boardspace's {quoted(setup.value)} is no variant of ours; those are {names}"
        )
