"""What each call answers, over both protocols."""

import json
import math
from urllib.parse import urlencode

import pytest

from bench.wire import MIDDLE, START, as_json, info_of
from gipf_engine import GAME_IDS, Position, search, suggest
from gipf_service import VERSION
from gipf_service.budget import Budget, Limits
from gipf_service.handlers.routes import answer


def test_list_games(wire):
    reply = wire.both("ListGames")
    assert reply["version"] == VERSION
    assert tuple(game["id"] for game in reply["games"]) == GAME_IDS
    assert all("standard" in [variant["id"] for variant in game["variants"]] for game in reply["games"])


def test_get_game_describes_all_that_a_state_mentions(wire, each_game, each_variant):
    game = wire.both("GetGame", game=each_game, variant=each_variant)
    state = wire.both("NewGame", game=each_game, variant=each_variant, seed=0)["state"]
    points = {point["name"]: point for point in game["board"]["points"]}
    ids = {
        key: {entry["id"] for entry in game[key]}
        for key in ("pieceKinds", "counters", "facts", "choices", "phases")
    }
    assert {piece["kind"] for piece in state["pieces"]} <= ids["pieceKinds"]
    assert {counter["id"] for counter in state["counters"]} <= ids["counters"]
    assert set(state["facts"]) <= ids["facts"]
    assert set(state["nextSteps"]) <= ids["choices"] | set(points)
    assert {state["phase"], "over"} <= ids["phases"]
    assert {counter["pieceKind"] for counter in game["counters"]} <= ids["pieceKinds"] | {""}
    assert {name for line in game["board"]["lines"] for name in line["points"]} <= set(points)
    first, *others = points.values()
    for point in others:
        q, r = point["q"] - first["q"], point["r"] - first["r"]
        drawn = math.dist((point["x"], point["y"]), (first["x"], first["y"]))
        assert drawn == pytest.approx(math.sqrt(q * q + q * r + r * r), abs=1e-3)


def test_a_seed_fixes_the_set_up_and_zero_is_a_seed(wire):
    seeded = wire.both("NewGame", game="dvonn", variant="random", seed=0)
    assert seeded == wire.both("NewGame", game="dvonn", variant="random", options=seeded["options"])
    assert seeded != wire.both("NewGame", game="dvonn", variant="random", seed=str(2**64 - 1))
    drawn = [call("NewGame", game="dvonn", variant="random") for call in (wire.rest, wire.grpc) * 2]
    assert len({reply["options"]["layout"] for reply in drawn}) == 4


@pytest.mark.parametrize(
    ("view", "moves", "pieces"),
    [(None, 1, 1), ("VIEW_FULL", 1, 1), ("VIEW_BOARD", 0, 1), ("VIEW_MOVES", 1, 0), ("VIEW_BASIC", 0, 0)],
)
def test_views(wire, view, moves, pieces):
    state = wire.both("GetState", position=MIDDLE, view=view, details=True)["state"]
    assert [bool(state[key]) for key in ("legalMoves", "moves")] == [moves] * 2
    assert [bool(state[key]) for key in ("pieces", "nextSteps", "counters")] == [pieces] * 3
    assert (state["position"], state["toMove"], state["phase"]) == (MIDDLE, "PLAYER_FIRST", "move")


def test_get_status(wire):
    assert wire.both("GetStatus", position=START) == {
        "status": {"outcome": "OUTCOME_ONGOING", "reason": ""},
        "toMove": "PLAYER_FIRST",
        "phase": "place",
    }


def test_apply_tells_its_effects(wire):
    reply = wire.both("Apply", position=MIDDLE, move="E5 E8", player="PLAYER_FIRST")
    told = [
        (e["kind"].removeprefix("EFFECT_KIND_"), e["group"], e.get("after", {}).get("point"))
        for e in reply["effects"]
    ]
    assert reply["move"] == "e5-e8"
    assert told == [
        ("MOVED", 0, "e8"),
        ("PLACED", 0, "e5"),
        ("CHANGED", 1, "e6"),
        ("CHANGED", 1, "e7"),
        ("COUNTER", 1, None),
    ]
    assert reply["effects"][-1]["counter"] == {
        "id": "pool",
        "owner": "PLAYER_UNSPECIFIED",
        "before": 47,
        "after": 46,
    }


def test_steps_narrow_the_moves_and_limit_cuts_only_the_lists(wire):
    ring = wire.both("ListLegalMoves", position=MIDDLE, steps=["E5"], limit=2, details=True)
    assert ring["count"] == len(ring["nextSteps"]) > 2
    assert (
        [move["move"] for move in ring["moves"]]
        == ring["legalMoves"]
        == [f"e5-{to}" for to in ring["nextSteps"][:2]]
    )
    assert wire.both("ListLegalMoves", position=MIDDLE, steps=["e5"], limit=0)["legalMoves"] == []
    done = wire.both("ListLegalMoves", position=MIDDLE, steps=["e5", "e8"])
    assert (done["move"], done["nextSteps"], done["count"]) == ("e5-e8", [], 1)


def test_unordered_steps_and_successors(wire):
    row = wire.rest("Apply", position=MIDDLE, move="e5-f5")["state"]["position"]
    (move,) = wire.both("ListLegalMoves", position=row, steps=["e7", "e3"], successors=True)["moves"]
    after = wire.rest("Apply", position=row, move="xe3-e7")["state"]
    assert move == {
        "move": "xe3-e7",
        "kind": "remove-row",
        "steps": ["e3", "e7"],
        "unorderedStart": 0,
        "unorderedCount": 2,
        "position": after["position"],
        "status": after["status"],
    }


def test_replay(wire):
    reply = wire.both("Replay", game="yinsh", moves=["E5", "f 6"])
    assert (reply["moves"], len(reply["states"]), reply["effects"]) == (["e5", "f6"], 3, [])
    assert not reply["states"][0]["legalMoves"]
    last = wire.both("Replay", position=START, moves=["e5", "f6"], lastOnly=True, view="VIEW_MOVES")["states"]
    assert [(s["position"], len(s["legalMoves"])) for s in last] == [(reply["states"][-1]["position"], 83)]


def test_compose_from_the_least_that_can_be_said(wire):
    ring = {"point": "E5", "kind": "Ring", "owner": "PLAYER_FIRST"}
    composed = wire.both("Compose", state={"game": "yinsh", "pieces": [ring], "counters": [{"id": "score"}]})
    assert composed["state"] == wire.rest("Apply", position=START, move="e5")["state"]


def test_perft(wire):
    assert [wire.both("Perft", position=START, depth=depth)["nodes"] for depth in (0, 1, 2)] == [
        "1",
        "85",
        "7140",
    ]
    divided = wire.both("Perft", position=START, depth=2, divide=True)
    assert (divided["nodes"], len(divided["divide"]), divided["divide"]["e5"]) == ("7140", 85, "84")


def test_a_batch_answers_as_the_single_calls_do(wire):
    calls = [
        ("NewGame", {"game": "yinsh"}),
        ("Apply", {"position": START, "move": "e5-e6"}),
        ("GetState", {"position": MIDDLE}),
        ("ListLegalMoves", {"position": MIDDLE, "limit": 1}),
        ("GetStatus", {"position": "nonsense"}),
        ("Apply", {"position": START, "move": "e5"}),
        ("Replay", {"game": "yinsh", "moves": ["e5"]}),
        ("Compose", {"state": {"game": "yinsh"}}),
    ]
    keys = [method[0].lower() + method[1:] for method, _ in calls]
    results = wire.both("Batch", calls=[{key: call[1]} for key, call in zip(keys, calls, strict=True)])[
        "results"
    ]
    for key, (method, request), result in zip(keys, calls, results, strict=True):
        alone = wire.rest(method, **request)
        assert result == (alone if "error" in alone else {key: alone})


def test_a_malformed_call_spoils_no_other(wire):
    good = {"get_status": {"position": START}}
    bad = [{}, 7, {"perft": {}}, {"apply": {"positon": START}}, {"apply": None}, good | {"apply": {}}]
    *refused, answered = wire.rest("Batch", calls=[*bad, good])["results"]
    assert [info_of(result)[0] for result in refused] == ["MALFORMED_REQUEST"] * len(bad)
    assert answered["getStatus"]["phase"] == "place"
    assert wire.both("Batch", calls=[{}])["results"] == refused[:1]
    assert wire.both("Batch") == {"results": []}


def test_the_timer_belongs_to_the_waiting_player_and_time_to_nobody(wire):
    state = wire.both("NewGame", game="tamsk")["state"]
    unlisted = {(u["move"], u["player"], u["takesMs"]) for u in state["clock"]["unlistedMoves"]}
    assert unlisted == {("+", "PLAYER_UNSPECIFIED", True), ("timer", "PLAYER_SECOND", False)}
    assert "nextChangeMs" not in state["clock"]
    for move, player in (("timer", "PLAYER_FIRST"), ("+10", "PLAYER_FIRST"), ("+10", "PLAYER_SECOND")):
        refusal = wire.both("Apply", position=state["position"], move=move, player=player)
        assert info_of(refusal)[1]["rule"] == "not-your-turn"
    turned = wire.both("Apply", position=state["position"], move="timer", player="PLAYER_SECOND")["state"]
    assert turned["clock"]["nextChangeMs"] == turned["clock"]["timer"]["leftMs"] == 15000


def test_apply_takes_steps_and_says_when_the_turn_ends(wire):
    made = wire.both("Apply", position=MIDDLE, steps=["E5", "f5"])
    assert made == wire.rest("Apply", position=MIDDLE, move="e5-f5")
    assert (made["turnEnded"], made["state"]["prompt"]) == (False, "row-end")
    assert (
        wire.both("ListLegalMoves", position=made["state"]["position"], steps=["e3"])["prompt"]
        == "row-other-end"
    )
    assert wire.both("Apply", position=MIDDLE, move="e5-e8")["turnEnded"]


def test_replay_tells_turns_and_repetitions(wire):
    turns = wire.both("Replay", position=MIDDLE, moves=["e5-f5", "xe3-e7", "xf5", "a2-b2"])["turns"]
    assert turns == [
        {"player": "PLAYER_FIRST", "start": 0, "count": 3, "finished": True},
        {"player": "PLAYER_SECOND", "start": 3, "count": 1, "finished": True},
    ]
    shuffle = ["a1-b2-noring", "a4-b4-noring", "b2-a1-noring", "b4-a4-noring"]
    counts = [
        wire.both("Replay", game="tamsk", variant="untimed", moves=shuffle * n)["repetitions"]
        for n in (0, 1, 3)
    ]
    assert counts == [1, 1, 3]  # at the start, no ring had just been left out


def test_an_ending_and_tags_are_archived_and_read_back(wire):
    tags = {"first": "Zoë\n1. a2", "date": "2026-03-01", "round": ""}
    asked = {"ending": {"reason": "agreement", "loser": "PLAYER_UNSPECIFIED"}, "tags": tags}
    written = wire.both("Replay", game="yinsh", moves=["e5", "e6"], **asked)
    assert {key: written[key] for key in asked} == asked
    assert wire.both("Replay", record=written["record"]) == written


def test_languages(wire):
    games = wire.both("ListGames", language="de-AT")
    assert (games["language"], games["languages"]) == ("de", ["en", "de"])
    assert games["games"][1]["title"] == "GIPF mit Potentialen"
    assert wire.both("GetGame", game="yinsh", language="xx") == wire.rest("GetGame", game="yinsh")
    assert wire.json("GET", "/v1/games/yinsh", headers={"Accept-Language": "de"})["language"] == "en"
    blitz = wire.both("GetGame", game="yinsh", variant="blitz", language="de")
    assert (blitz["counters"][0]["target"], blitz["mayRepeat"], blitz["players"][0]["name"]) == (
        1,
        False,
        "Weiß",
    )
    assert "target" not in blitz["counters"][1]
    picture = wire.http("GET", f"/v1/render.svg?position={MIDDLE}&language=de").body.decode()
    assert "Standard · Weiß ist am Zug" in picture
    assert "e5: Ring (Weiß)" in picture


def test_suggest_answers_alike_everywhere_whatever_was_asked_before(wire, gipf_client):
    asked = {"position": MIDDLE, "level": 3, "seed": 2**63, "count": 3}
    reply = wire.both("Suggest", **asked)
    assert wire.both("Suggest", position=START, level=2)["move"] in Position.parse(START).legal_moves
    assert wire.both("Batch", calls=[{"suggest": asked}])["results"] == [{"suggest": reply}]
    assert (
        wire.json("GET", f"/v1/suggest?{urlencode(asked)}") == as_json(gipf_client.suggest(**asked)) == reply
    )
    found = suggest(Position.parse(MIDDLE), 3, seed=2**63, count=3)
    assert [(c["move"], c["winChance"]) for c in reply["candidates"]] == [
        (c.move, c.win_chance) for c in found.candidates
    ]


def test_a_level_is_never_weakened_to_fit():
    limits, call = Limits(work=search.work_of(2) + 200), {"suggest": {"position": START, "level": 2}}
    body = json.dumps({"calls": [{"suggest": {"position": START, "level": 3}}]}).encode()
    (refused,) = json.loads(answer("POST", "/v1/batch", "", body, Budget(limits)).body)["results"]
    assert info_of(refused) == ("LIMIT_EXCEEDED", {"limit": "work"})
    body = json.dumps({"calls": [call, call, {"getStatus": {"position": START}}]}).encode()
    fits, full, _ = json.loads(answer("POST", "/v1/batch", "", body, Budget(limits)).body)["results"]
    assert (list(fits), info_of(full)[0]) == (["suggest"], "BATCH_FULL")
