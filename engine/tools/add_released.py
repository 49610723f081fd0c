"""Writes samples to tests/released/ for each game that has none. Existing files are never touched.

.venv/bin/python -m tools.add_released
"""

import json
import random

from gipf_client import Client
from gipf_engine import GAME_IDS, Position
from gipf_engine.registry import find_game
from tools.games import random_game, sample_positions
from tools.released import FOLDER, ids_of, reading_of


def varied_positions(game, variant):
    """One for each phase, ending and set of facts, and some more."""
    positions = sample_positions(game, variant)
    kinds = {(p.phase, p.status, *sorted(p.facts)): p for p in positions}
    return dict.fromkeys([*kinds.values(), *random.Random(0).sample(positions, 4)])


def samples(game):
    info = find_game(game).info
    yield {"ids": ids_of(Client().get_game(game))}
    for variant in info.variant:
        for seed in (
            (0, 1, 2**64 - 1) if any(o.pool and variant in o.variants for o in info.options) else (0,)
        ):
            yield {"variant": variant, "seed": seed, "start": str(Position.new(game, variant, seed=seed))}
        for position in varied_positions(game, variant):
            yield {"position": str(position), "reading": reading_of(position)}
        options, turns = random_game(game, variant, seed=2026, longest=80)
        record = (
            Client()
            .replay([move for _, move, _ in turns], game=game, variant=variant, options=options)
            .record
        )
        yield {"record": record, "end": str(turns[-1][2])}


if __name__ == "__main__":
    for game in GAME_IDS:
        if not (path := FOLDER / f"{game}.jsonl").exists():
            path.write_text("".join(json.dumps(sample) + "\n" for sample in samples(game)))
