"""What a call will cost, guessed before it runs, in the units of `budget`.

A guess only chooses a queue and says how full that is. Limits are enforced by the count, never by the guess.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from gipf_engine import GAME_IDS
from gipf_engine.registry import find_game
from gipf_engine.search.levels import DEFAULT_LEVEL, LEVELS, work_of
from gipf_service.budget import DETAIL, POSITION, Limits, work_of_move
from gipf_service.handlers.matches import RECENT
from gipf_service.messages import (
    BatchRequest,
    ListLegalMovesRequest,
    PerftRequest,
    PlayRequest,
    ReplayRequest,
)
from gipf_service.refusals import REFUSALS

_MOVES = 100  # in a position, for each unit of a game's `effort`
_PER_BYTE = 5  # what a batch tends to need
_PER_CHARACTER_OF_RECORD = 20
_PICTURE = 40_000
_READ_WHOLE = 32
_STRIDE = 7  # a prime, so that it meets every kind of call in a pattern that repeats
_MOST_READ = 150
_DEEPEST = 8  # a perft of this depth is past any limit


def cost_of_size(request_bytes: int) -> int:
    """For a request that has not been parsed."""
    return _PER_BYTE * request_bytes


def cost_of(method: str, request: Any) -> int:
    cost: Callable[[Any], int] = _COSTS.get(method) or _one_position
    return cost(request)


def _effort(request: Mapping[str, Any]) -> int:
    """Of the game that a request names in its usual spelling. Nothing is parsed for a guess."""
    name = request.get("position", "").partition(":")[0] or request.get("game")
    return find_game(name).effort if name in GAME_IDS else 1


def _one_position(request: Mapping[str, Any]) -> int:
    moves = _MOVES * _effort(request)
    return 4 * POSITION + moves * (DETAIL if request.get("details") else 2)


def _list_legal_moves(request: ListLegalMovesRequest) -> int:
    if not request["successors"]:
        return _one_position(request)
    moves = _MOVES * _effort(request)
    return 4 * POSITION + min(request.get("limit", moves), moves) * (DETAIL + POSITION)


def _replay(request: ReplayRequest) -> int:
    each = POSITION + work_of_move(_effort(request))
    if not request["lastOnly"] and request["view"] not in ("VIEW_UNSPECIFIED", "VIEW_BASIC"):
        each += _one_position(request)
    return 4 * POSITION + each * len(request["moves"]) + _PER_CHARACTER_OF_RECORD * len(request["record"])


def _perft(request: PerftRequest) -> int:
    moves = _MOVES * _effort(request)
    positions: int = moves ** min(max(request.get("depth", 0) - 1, request["divide"]), _DEEPEST)
    return positions * (POSITION * _effort(request) + moves)


def _search(level: int) -> int:
    return work_of(level or DEFAULT_LEVEL) if level in (0, *LEVELS) else 0


def _play(request: PlayRequest) -> int:
    reading = 0 if RECENT.find(request) else _PER_CHARACTER_OF_RECORD * len(request["match"])
    thinking = _search(request["computer"]["level"]) if "computer" in request else 0
    return _one_position(request) + reading + thinking + (_PICTURE if "picture" in request else 0)


def _batch(request: BatchRequest) -> int:
    """Reading a call is a twentieth of its cost, and would be done twice, so a long batch is sampled."""
    calls, cost = request["calls"], 0
    sample = range(0, len(calls), 1 if len(calls) <= _READ_WHOLE else _STRIDE)[:_MOST_READ]
    for index in sample:
        with suppress(*REFUSALS):  # a malformed call is refused in its place, later
            cost += sum(cost_of(key[0].upper() + key[1:], call) for key, call in calls[index].items())
    return cost * len(calls) // max(len(sample), 1)


_COSTS: dict[str, Callable[[Any], int]] = {
    "Batch": _batch,
    "ListLegalMoves": _list_legal_moves,
    "Perft": _perft,
    "Play": _play,
    "Render": lambda request: _PICTURE,
    "Replay": _replay,
    "Review": lambda request: Limits().work,  # it goes on until the work has run out
    "Suggest": lambda request: _search(request["level"]),
}
