"""Pieces and counters in the API's shapes: ours for a corpus, and an engine's for comparing."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from gipf_engine import Piece, Position
from gipf_engine.core.description import GameInfo
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_kit.compare.replies import PLAYER_NAMES

Item = dict[str, Any]
_fold = lru_cache(4096)(fold)


class ShapeError(Exception):
    """A field is not in the API's shape. An adapter may use its name for something else, so it is skipped."""


def board_fields(position: Position) -> dict[str, object]:
    counters = [{"id": c.id, "owner": PLAYER_NAMES[c.owner], "value": c.value} for c in position.counters]
    return {"pieces": [_item(piece) for piece in position.pieces], "counters": counters}


def _item(piece: Piece) -> Item:
    item: Item = {
        "point": piece.point,
        "level": piece.level,
        "kind": piece.kind,
        "owner": PLAYER_NAMES[piece.owner],
        "height": piece.height,
        "contains": list(piece.contains),
        "otherPoints": list(piece.other_points),
    }
    if piece.sand:
        state, left, total = piece.sand
        item["sand"] = {"state": f"SAND_STATE_{state.name}", "leftMs": left, "totalMs": total}
    return item


def _owner(value: Any) -> str:
    name = _fold(value or "unspecified").removeprefix("player-")
    if name not in ("first", "second", "unspecified"):
        raise ShapeError(f"the owner {quoted(value)} is none of {', '.join(PLAYER_NAMES.values())}")
    return "nobody" if name == "unspecified" else name


def _names(value: Any) -> str:
    return ",".join(sorted(map(_fold, value or ()))) or "none"


def _sand(value: Any) -> str:
    if not value:
        return "none"
    state = _fold(value["state"]).removeprefix("sand-state-")
    return f"{int(value.get('leftMs', value.get('left_ms', 0)))}ms" if state == "running" else state


_FIELDS: dict[str, Callable[[Any], object]] = {
    "kind": _fold,
    "owner": _owner,
    "level": lambda value: int(value or 1),
    "height": lambda value: int(value or 1),
    "contains": _names,
    "otherPoints": _names,
    "other_points": _names,
    "sand": _sand,
}


def _plain(item: Item, fields: Iterable[str]) -> tuple[object, ...]:
    return _fold(item["point"]), *[_FIELDS[field](item.get(field)) for field in fields]


@lru_cache(20_000)
def _our_plain(piece: Piece, fields: tuple[str, ...]) -> tuple[object, ...]:
    return _plain(_item(piece) | {"other_points": piece.other_points}, fields)


def piece_differences(info: GameInfo, position: Position, items: Any) -> list[str]:
    """A line for each point that differs, in those fields that any of the engine's pieces has."""
    try:
        given = {field for item in items for field, value in item.items() if value not in (None, 0)}
        fields = tuple(field for field in _FIELDS if field in given)
        theirs = Counter([_plain(item, fields) for item in list.__iter__(items)])
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise ShapeError(f"{quoted(json.dumps(items), 60)} is no list of the API's pieces") from None
    ours = Counter([_our_plain(piece, fields) for piece in position.pieces])
    if ours == theirs:
        return []
    kinds = [kind.id for kind in info.piece_kinds]
    if "kind" in fields and (unknown := [piece[1] for piece in theirs if piece[1] not in kinds]):
        raise ShapeError(f"the kind {quoted(str(unknown[0]))} is none of {', '.join(kinds)}")

    def on(point: object, pieces: Counter[tuple[object, ...]]) -> str:
        here = [zip(fields, piece[1:], strict=True) for piece in pieces.elements() if piece[0] == point]
        texts = [" ".join(f"{field}={value}" for field, value in piece) or "a piece" for piece in here]
        return " + ".join(texts) or "nothing"

    points = dict.fromkeys(piece[0] for piece in (ours - theirs) + (theirs - ours))
    return [f"{point}: {on(point, theirs)}, but should be {on(point, ours)}" for point in points]


def counter_differences(info: GameInfo, position: Position, items: Any) -> dict[str, list[str]]:
    """By counter, a line for each value that differs. Those that the engine leaves out are not compared."""
    try:
        theirs = {
            (_fold(item["id"]), _owner(item.get("owner"))): int(item.get("value") or 0)
            for item in list.__iter__(items)
        }
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise ShapeError(f"{quoted(json.dumps(items), 60)} is no list of the API's counters") from None
    known = [(name, _owner(PLAYER_NAMES[owner])) for name, owner in info.counter_slots]
    for name, owner in theirs:
        if (name, owner) not in known:
            ids = ", ".join(f"{c.id} (shared)" if c.shared else c.id for c in info.counters)
            raise ShapeError(f"there is no counter {quoted(name)} of {owner}; the counters are {ids}")
    lines: dict[str, list[str]] = {}
    for name, player, value in position.counters:
        owner = _owner(PLAYER_NAMES[player])
        if (given := theirs.get((name, owner), value)) != value:
            whose = f" of {owner}" if player else ""
            lines.setdefault(name, []).append(f"{name}{whose}: {given}, but should be {value}")
    return lines
