"""Traps are named situations that engines get wrong. The test kit plays games that reach them.

For each rule set, `games/<id>.py` recognises its traps and `games/<id>.txt` holds such games. A rule set
without these files simply has no traps.
"""

from importlib import import_module, resources
from importlib.resources.abc import Traversable
from importlib.util import find_spec

from gipf_engine.registry import module_name
from gipf_kit.traps.trap import AnyTrap, TrapGame, rules_if_resumed, triggered

__all__ = [
    "PLAIN_RULES",
    "AnyTrap",
    "TrapGame",
    "games_file",
    "rules_if_resumed",
    "trap_games",
    "traps_of",
    "triggered",
]

PLAIN_RULES = frozenset(
    {
        *("own-piece", "own-markers", "loaded-piece", "enemy-target", "occupied-start", "occupied-target"),
        *("empty-point", "name-dot", "within-stretch", "exact-distance"),
        *("ring-gone", "vacant-ring", "jump-over-marble", "dead-glass"),
    }
)
"""Rules that only ask what is on a point. An engine that seems to break them usually has another board."""

_PACKAGE = "gipf_kit.traps.games"


def traps_of(game: str) -> tuple[AnyTrap, ...]:
    module = f"{_PACKAGE}.{module_name(game)}"
    return import_module(module).TRAPS if find_spec(module) else ()


def games_file(game: str) -> Traversable:
    return resources.files(_PACKAGE) / f"{module_name(game)}.txt"


def trap_games(game: str) -> list[TrapGame]:
    file, games = games_file(game), []
    for line in file.read_text("ascii").splitlines() if file.is_file() else ():
        trap, variant, *words = line.split()
        options = dict(word.split("=") for word in words if "=" in word)
        games.append(TrapGame(trap, variant, options, words[len(options) :]))
    return games
