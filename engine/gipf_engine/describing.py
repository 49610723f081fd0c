"""A variant's description in one language: its geometry, the look of its pieces, and all its words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from gipf_engine.core.description import (
    COMMON_RULES,
    DEFAULT_VARIANT,
    Board,
    CounterInfo,
    FactInfo,
    GameInfo,
    Option,
    PieceKind,
    PlayerInfo,
)
from gipf_engine.core.values import OVER
from gipf_engine.locales import ENGLISH, Translator
from gipf_engine.parts.movetext import PASS
from gipf_engine.registry import find_game, find_variant


class Point(NamedTuple):
    name: str
    q: int  # axial coordinates
    r: int
    x: float  # where to draw it: neighbours are 1 apart, and y grows downward
    y: float
    tags: tuple[str, ...]
    capacity: int  # for a socket, how many rings fill it


@dataclass(frozen=True, kw_only=True)
class Description:
    """What `GetGame` answers. Each mapping leads from a stable id to words for people."""

    id: str
    title: str
    summary: str
    language: str
    variants: Mapping[str, str]
    options: tuple[Option, ...]
    variant: str
    goal: str
    how_to_play: tuple[str, ...]
    may_repeat: bool
    points: tuple[Point, ...]
    lines: tuple[tuple[str, ...], ...]
    players: tuple[PlayerInfo, ...]
    board_colour: str
    piece_kinds: tuple[PieceKind, ...]
    counters: tuple[CounterInfo, ...]
    targets: Mapping[str, int]  # for some counters, the value that wins
    facts: tuple[FactInfo, ...]
    choices: Mapping[str, str]
    move_kinds: Mapping[str, str]
    phases: Mapping[str, str]
    prompts: Mapping[str, str]
    unlisted_moves: Mapping[str, str]
    end_reasons: Mapping[str, str]
    rules: Mapping[str, str]
    words: Mapping[str, str]  # the ids of variants and options, and the values of options and facts


def describe(game: str, variant: str = DEFAULT_VARIANT, language: str = ENGLISH) -> Description:
    rules, translate = find_game(game), Translator(language)
    return described(rules.info, find_variant(rules, variant), translate.language, translate)


def described(info: GameInfo, variant: str, language: str, translate: Callable[[str], str]) -> Description:
    def labels(english: Mapping[str, str]) -> dict[str, str]:
        return {name: translate(label) for name, label in english.items()}

    its, passing = info.variant[variant], {PASS: "You have no move, so pass"} if PASS in info.choices else {}
    return Description(
        id=info.id,
        title=translate(info.title),
        summary=translate(info.summary),
        language=language,
        variants=labels({each.id: each.description for each in info.variants}),
        options=tuple(replace(option, description=translate(option.description)) for option in info.options),
        variant=variant,
        goal=translate(its.goal or info.summary),
        how_to_play=tuple(map(translate, its.how_to_play)),
        may_repeat=its.may_repeat,
        points=_points(its.board),
        lines=tuple(tuple(its.board.grid.names[point] for point in line) for line in its.board.lines),
        players=tuple(replace(player, name=translate(player.name)) for player in info.players),
        board_colour=info.board_colour,
        piece_kinds=tuple(replace(kind, label=translate(kind.label)) for kind in info.piece_kinds),
        counters=tuple(replace(counter, label=translate(counter.label)) for counter in info.counters),
        targets=dict(its.targets),
        facts=tuple(replace(fact, label=translate(fact.label)) for fact in info.facts),
        choices=labels(info.choices),
        move_kinds=labels(info.move_kinds),
        phases=labels({**info.phases, OVER: "The game is over"}),
        prompts=labels({**(info.prompts or info.phases), **passing}),
        unlisted_moves=labels(info.unlisted_moves),
        end_reasons=labels(info.end_reasons),
        rules=labels({**info.rules, **{k: v for k, v in COMMON_RULES.items() if k not in info.rules}}),
        words=labels({word: word for word in _bare_words(info)}),
    )


def _bare_words(info: GameInfo) -> list[str]:
    """Ids that players get to see, and that are their own English label."""
    listing: list[Option | FactInfo] = [*info.options, *info.facts]
    values = [value for entry in listing for value in entry.values if not value.isdigit()]
    return [*info.variant, *(option.id for option in info.options), *values]


def _points(board: Board) -> tuple[Point, ...]:
    grid = board.grid
    return tuple(
        Point(
            name,
            q,
            r,
            round(x, 4) + 0.0,  # adding turns -0.0 into 0.0
            round(y, 4) + 0.0,
            tuple(tag for tag, tagged in board.tags.items() if point in tagged),
            board.capacities[point] if board.capacities else 0,
        )
        for point, name, (q, r), (x, y) in zip(grid.points, grid.names, grid.axial, grid.drawn, strict=True)
    )
