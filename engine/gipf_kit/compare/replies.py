"""The fields of a reply. Each may be left out or null, and those that we do not know are skipped."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from gipf_engine import Outcome, Player, Position
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_kit.play.process import EngineError

T = TypeVar("T")

PLAYER_NAMES = {
    Player.FIRST: "PLAYER_FIRST",
    Player.SECOND: "PLAYER_SECOND",
    Player.NOBODY: "PLAYER_UNSPECIFIED",
}
OUTCOME_NAMES = {outcome: f"OUTCOME_{outcome.name}" for outcome in Outcome if outcome}
_MOST_MOVES = 50_000


class Reply(NamedTuple):
    moves: list[str] | None
    to_move: Player | None
    outcome: Outcome | None
    reason: str
    error: str
    turns: Sequence[list[str]] = ()  # if the engine lists whole turns
    pieces: object = None  # both as they came
    counters: object = None

    @property
    def fields(self) -> list[str]:
        """The names of those that can be compared."""
        values = {"legalMoves": self.moves, "toMove": self.to_move, "outcome": self.outcome}
        return [name for name, value in values.items() if value is not None]


def read_reply(fields: dict[str, Any], ours: Position) -> Reply:
    if (error := fields.get("error")) or error == {}:
        return Reply(None, None, None, "", _text(error))
    outcome = _named("outcome", fields.get("outcome"), OUTCOME_NAMES)
    # Engines say all sorts of things about whose turn it is in a finished game.
    over = ours.status.over or outcome not in (None, Outcome.ONGOING)
    to_move = None if over else _named("toMove", fields.get("toMove", fields.get("to_move")), PLAYER_NAMES)
    listed = fields.get("legalMoves", fields.get("legal_moves"))
    turns: Any = listed if _are_turns(listed) else ()
    moves = _moves(list(dict.fromkeys(turn[0] for turn in turns)) if turns else listed)
    reason = fold(_text(fields.get("reason") or ""))
    return Reply(moves, to_move, outcome, reason, "", turns, fields.get("pieces"), fields.get("counters"))


def _are_turns(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(t, list) and t and isinstance(t[0], str) for t in value)


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _named(field: str, value: object, names: dict[T, str]) -> T | None:
    if value is None:
        return None
    for meaning, name in names.items():
        if value == name:
            return meaning
    for meaning, name in names.items():
        if fold(_text(value)) in (fold(name), fold(name.partition("_")[2])):
            return meaning
    raise EngineError(f"gave {field} as {quoted(_text(value))}, which is none of {', '.join(names.values())}")


def _moves(value: object) -> list[str] | None:
    if value is None:
        return None
    moves: list[Any] = value if isinstance(value, list) else [None]
    if set(map(type, moves)) - {str}:
        raise EngineError(f"gave legalMoves as {quoted(_text(value))}, which is no list of strings")
    if len(moves) > _MOST_MOVES:
        raise EngineError(f"floods its output: {len(moves):,} legal moves")
    return moves
