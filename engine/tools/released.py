"""What is recorded of a release, in a form that does not depend on how the code is arranged."""

import hashlib
import json
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "tests/released"
_LISTS = (
    "variants",
    "options",
    "piece_kinds",
    "counters",
    "facts",
    "choices",
    "move_kinds",
    "phases",
    "end_reasons",
    "rules",
)


def samples(game, key):
    lines = (FOLDER / f"{game}.jsonl").read_text().splitlines()
    found = [sample for sample in map(json.loads, lines) if key in sample]
    assert found
    return found


def ids_of(game):
    return {name: [entry.id for entry in getattr(game, name)] for name in _LISTS}


def _digest(words):
    return hashlib.sha256(" ".join(sorted(words)).encode()).hexdigest()[:12]


def reading_of(position):
    """All that a position's text says."""

    def word(p):
        sand = f"{p.sand.state.name}{p.sand.left_ms}" if p.sand else ""
        return f"{p.point},{p.level},{p.kind},{p.owner.name},{p.height},{p.contains},{p.other_points},{sand}"

    return {
        "head": [position.phase, position.to_move.name, position.status.outcome.name, position.status.reason],
        "pieces": _digest(map(word, position.pieces)),
        "counters": {f"{c.id}/{c.owner.value}": c.value for c in position.counters if c.value},
        "facts": position.facts,
        "moves": _digest(position.legal_moves),
    }
