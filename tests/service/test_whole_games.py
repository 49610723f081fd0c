"""Every variant, played against the real server by clients that know no rule."""

import json
import random
import subprocess
import sys

from support.shared import SHARED, needs_shared
from tools.games import random_game, sample_positions


def test_grpc_and_rest_answer_alike_through_a_whole_game(wire, each_game, each_variant):
    options, turns = random_game(each_game, each_variant, seed=11, longest=120)
    state = wire.both("NewGame", game=each_game, variant=each_variant, options=options)["state"]
    for index, (before, move, _) in enumerate(turns):
        assert state["position"] == str(before)
        short = len(before.legal_moves) < 300
        view = "VIEW_FULL" if short or index % 16 == 0 else "VIEW_BOARD"
        reply = wire.both(
            "Apply", position=state["position"], move=move, view=view, details=short and index % 8 == 0
        )
        assert reply["move"] == move
        state = reply["state"]
        if index % 8 == 0:
            wire.both("Apply", position=state["position"], move=move, view="VIEW_BASIC")  # mostly an error
    moves = [move for _, move, _ in turns]
    replayed = wire.both(
        "Replay", game=each_game, variant=each_variant, options=options, moves=moves, details=True
    )
    assert [s["position"] for s in replayed["states"]] == [str(turns[0][0]), *(str(t[2]) for t in turns)]
    assert replayed["effects"][-1]["effects"] == reply["effects"]


def test_a_client_that_knows_only_next_steps_plays_on_little_data(wire, each_game, each_variant):
    rng = random.Random(7)
    state = wire.rest("NewGame", game=each_game, variant=each_variant, seed=1, view="VIEW_BASIC")["state"]
    for _ in range(1000):
        if state["status"]["outcome"] != "OUTCOME_ONGOING":
            return
        steps = []
        while True:
            asked = {"position": state["position"], "steps": steps, "limit": 0}
            body = wire.http("POST", "/v1/legal-moves", json.dumps(asked)).body
            assert len(body) < 4096
            if (reply := json.loads(body))["move"]:
                break
            steps.append(rng.choice(reply["nextSteps"]))
        state = wire.rest("Apply", position=state["position"], move=reply["move"], view="VIEW_BASIC")["state"]
    raise AssertionError(f"no end in sight at {state['position']}")


def test_compose_of_a_full_state_gives_back_its_position(wire, each_game, each_variant):
    for position in random.Random(8).sample(sample_positions(each_game, each_variant), 8):
        state = wire.rest("GetState", position=str(position))["state"]
        assert wire.both("Compose", state=state | {"position": "ignored"})["state"] == state


@needs_shared
def test_the_outside_conformance_check_passes(server, each_game):
    names = [f"{each_game}{ending}" for ending in (".jsonl.gz", "-human.jsonl.gz")]
    files = [path for name in names if (path := SHARED / "conformance" / name).exists()]
    check = [sys.executable, SHARED / "check" / "conformance.py", server.http_url]
    for arguments in (
        [*files, "--limit=40"],
        [SHARED / "conformance" / f"{each_game}-perft.json", "--limit=1"],
    ):
        result = subprocess.run([*check, *arguments], capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout + result.stderr
