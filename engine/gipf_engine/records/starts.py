"""Where a record's game starts: what the record says, filled in by what the caller asks for."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.core.game import AnyGame
from gipf_engine.core.names import fold
from gipf_engine.options import resolve_options
from gipf_engine.position import Position
from gipf_engine.records.playback import Meter, Playback, at_line
from gipf_engine.registry import find_game, find_variant


@dataclass(frozen=True)
class StartRequest:
    """What the caller knows of the game. If there is a position, the rest must agree with it."""

    game: str = ""
    variant: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    position: Position | None = None


class LineText(NamedTuple):
    text: str
    line: int


@dataclass
class Header:
    """What a record says of its game."""

    game: LineText | None = None
    variant: LineText | None = None
    options: dict[str, LineText] = field(default_factory=dict)
    position: LineText | None = None
    from_start: bool = False  # whether its format can only hold a game from the first move on


def named_game(header: Header, request: StartRequest) -> str:
    """The id of the game; empty if nobody names it."""
    claims = []
    if header.position:
        claims.append(LineText(_parse(header.position).game, header.position.line))
    if header.game:
        with at_line(header.game.line, name=header.game.text):
            claims.append(LineText(find_game(header.game.text).info.id, header.game.line))
    asked = request.position.game if request.position else request.game and find_game(request.game).info.id
    return _agreed("game", claims, asked)


def begin(
    game_id: str, header: Header, request: StartRequest, meter: Meter, *, likely_variant: str = ""
) -> Playback:
    meter.scan(items=100)
    game = find_game(game_id)
    variant = find_variant(game, _named_variant(game, header, request) or likely_variant)
    if header.position:
        start = _parse(header.position)
        if header.options or request.options:
            cause = "options cannot be given with a position, which holds all that still matters"
            raise InvalidRecordError(header.position.line, cause, "contradiction")
        if request.position not in (None, start):
            raise InvalidRecordError(
                header.position.line, "this position contradicts the one asked for", "contradiction"
            )
        return Playback(start, None, meter)
    if request.position and not (header.options or header.from_start):
        return Playback(request.position, None, meter)
    options = _options(game, variant, header, request)
    start = Position.new(game_id, variant, options)
    if request.position not in (None, start):
        line = min(named.line for named in (header.game, *header.options.values()) if named)
        raise InvalidRecordError(
            line, "the record's set-up contradicts the position asked for", "contradiction"
        )
    return Playback(start, options, meter)


def _parse(position: LineText) -> Position:
    with at_line(position.line):
        return Position.parse(position.text)


def _named_variant(game: AnyGame, header: Header, request: StartRequest) -> str:
    claims = []
    if header.position:
        claims.append(LineText(_parse(header.position).variant, header.position.line))
    if header.variant:
        with at_line(header.variant.line, name=header.variant.text):
            claims.append(LineText(find_variant(game, header.variant.text), header.variant.line))
    asked = (
        request.position.variant
        if request.position
        else request.variant and find_variant(game, request.variant)
    )
    return _agreed("variant", claims, asked)


def _agreed(what: str, claims: list[LineText], asked: str) -> str:
    for text, line in claims:
        if text != claims[0].text:
            raise InvalidRecordError(
                line, f"the {what} {text} contradicts the position, of {claims[0].text}", "contradiction"
            )
        if asked not in ("", text):
            raise InvalidRecordError(
                line, f"the record's {what} is {text}, but {asked} was asked for", "contradiction"
            )
    return claims[0].text if claims else asked


def _options(game: AnyGame, variant: str, header: Header, request: StartRequest) -> dict[str, str]:
    def resolved(options: Mapping[str, str]) -> dict[str, str]:
        """Those that are named, in canonical spelling."""
        named = set(map(fold, options))
        every = resolve_options(game.info, variant, options, seed=0)
        return {name: value for name, value in every.items() if name in named}

    values = resolved(request.options)
    for name, (text, line) in header.options.items():
        with at_line(line):
            value = resolved({name: text})[name]
        values[name] = _agreed(name, [LineText(value, line)], values.get(name, ""))
    place: AbstractContextManager[None] = at_line(header.game.line) if header.game else nullcontext()
    with place:
        return resolve_options(game.info, variant, values, None, may_draw=False)
