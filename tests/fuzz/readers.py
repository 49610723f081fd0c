"""Coverage-guided fuzzing of what reads users' text: make fuzz, or make fuzz ARGS="moves --game tamsk".

A reader may refuse its input with a RulesError. Anything else that it raises is a find, and so is being
slow for the size of the input, or accepting a position that is not safe to play on.
"""

import argparse
import ast
import json
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

from fuzz.timing import watching_cost

with atheris.instrument_imports(include=["gipf_engine", "gipf_service"]):
    from gipf_engine import GAME_IDS, InvalidPositionError, Position, RulesError
    from gipf_engine.records import read_record, write_record
    from gipf_engine.records.splitting import split_records
    from gipf_engine.registry import find_game
    from gipf_service.budget import Budget, Limits
    from gipf_service.handlers import METHODS
    from gipf_service.handlers.from_json import from_json
    from gipf_service.handlers.jsontext import parse_body
    from gipf_service.refusals import REFUSALS, error_of
    from gipf_service.wire.calls import answer_protobuf
    from records.test_boardspace import HEADERS, written
    from support.games import assert_safe
    from support.shared import SHARED
    from tools.games import random_game, sample_turns
    from tools.released import FOLDER, samples

    GAMES = {game: find_game(game) for game in GAME_IDS}

TESTS = Path(__file__).parents[1]


def turns(games):
    every = [turn for game in games for name in GAMES[game].info.variant for turn in sample_turns(game, name)]
    return random.Random(0).sample(every, min(250, len(every)))


def text_of(data):
    return data.decode("utf-8", "ignore")


def positions(games):
    def read(data):
        try:
            position = Position.parse(text_of(data))
        except InvalidPositionError:
            return
        assert_safe(position, random.Random(0), most=2)

    return read, [str(after).encode() for _, _, after in turns(games)]


def moves(games):
    """The first byte picks the position."""
    played = turns(games)

    def read(data):
        position = played[data[0] % len(played) if data else 0][0]
        try:
            after, move, *_ = position.apply(text_of(data[1:129]))
        except RulesError:
            return
        assert move in position.legal_moves or position.clock
        assert Position.parse(str(after)) == after == position.play(move)

    return read, [bytes([index]) + move.encode() for index, (_, move, _) in enumerate(played)]


def call(method, value):
    """The reply's bytes, or None if it is refused."""
    try:
        return answer_protobuf(
            METHODS[method], from_json(f"{method}Request", value), Budget(Limits(work=300_000))
        )
    except REFUSALS as refusal:
        json.dumps(error_of(refusal))
        return None


def records(games):
    def read(data):
        assert list(split_records(text_of(data)))
        if call("Replay", {"record": text_of(data), "lastOnly": True}) is not None:
            game = read_record(text_of(data))
            again = read_record(write_record(game))
            assert (again.played, again.ending, again.tags) == (game.played, game.ending, game.tags)
            assert again.comments == game.comments

    # Seeds: the records that the tests spell out, those of the releases, and real ones if at hand.
    nodes = [
        node for path in sorted(TESTS.glob("records/*.py")) for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and len(str(node.value)) > 20]
    texts += [sample["record"] for game in games for sample in samples(game, "record")]
    texts += [sample["record"] for sample in json.loads((FOLDER / "endings-and-tags.json").read_bytes())]
    texts += [written(random_game(*start, 0, 70)[1], random.Random(0))[0] for start in HEADERS]
    real = sorted([*SHARED.glob("records/*/*-*"), *SHARED.glob("boardspace/*.sgf")]) if SHARED else []
    return read, [str(text).encode(errors="replace") for text in texts] + [path.read_bytes() for path in real]


def requests(games):
    """Batches in JSON, which reach the request reader, Compose and most other handlers."""

    def read(data):
        with suppress(*REFUSALS):
            assert b"INTERNAL" not in (call("Batch", parse_body(data)) or b"")

    seeds = []
    for before, move, _ in turns(games)[:60]:
        asked = {"position": str(before), "view": "VIEW_BOARD"}
        state = METHODS["GetState"].handler(from_json("GetStateRequest", asked), Budget(Limits()))["state"]
        calls = [
            {"compose": {"state": state | {"position": "", "nextSteps": []}, "view": 4}},
            {"listLegalMoves": {"position": str(before), "steps": state["nextSteps"][:1], "limit": 1}},
            {"play": {"position": str(before), "steps": state["nextSteps"][:1], "tap": "e5", "elapsedMs": 9}},
            {"replay": {"position": str(before), "moves": [move], "details": True}},
            {
                "newGame": {
                    "game": before.game,
                    "variant": before.variant,
                    "seed": 1,
                    "options": {},
                    "view": 4,
                }
            },
        ]
        seeds += [json.dumps({"calls": [one]}).encode() for one in calls]
    return read, seeds


READERS = {reader.__name__: reader for reader in (positions, moves, records, requests)}


def fuzz(reader, games, flags):
    read, seeds = READERS[reader](games)
    assert seeds
    corpus = tempfile.mkdtemp(prefix="gipf-corpus-")
    files = [Path(corpus, str(number)) for number in range(len(seeds))]
    for file, seed in zip(files, seeds, strict=True):
        file.write_bytes(seed)
    Path(corpus, "list").write_text(",".join(map(str, files)))
    # Given a folder, libFuzzer takes it in the disk's order and again by the clock, so no two runs are alike.
    flags = f"-seed_inputs=@{corpus}/list", f"-artifact_prefix={corpus}-", *flags
    atheris.Setup([sys.argv[0], "-timeout=60", "-rss_limit_mb=1024", *flags], watching_cost(read, seeds))
    atheris.Fuzz()  # ends the process


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", nargs="?", choices=READERS, help="each in turn if left out")
    parser.add_argument("--game", action="append", choices=GAME_IDS)
    parser.add_argument("--seconds", type=int, default=180)
    args, flags = parser.parse_known_args()  # the rest goes to libFuzzer
    if args.reader:
        fuzz(
            args.reader,
            args.game or GAME_IDS,
            [f"-max_total_time={args.seconds}", "-print_final_stats=1", *flags],
        )
    for reader in READERS:
        subprocess.run([sys.executable, "-m", "fuzz.readers", reader, *sys.argv[1:]], check=True)


if __name__ == "__main__":
    main()
