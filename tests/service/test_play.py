"""Play, over both protocols."""

import json
import random

import pytest

from gipf_engine import Match
from gipf_service.budget import Budget, Limits
from gipf_service.handlers import METHODS, matches
from gipf_service.handlers.from_json import from_json
from gipf_service.handlers.routes import answer

SHUFFLE = ["a1-b2-noring", "a4-b4-noring", "b2-a1-noring", "b4-a4-noring"]


def long_match(count):
    return "gipf-record: 1\ngame: tamsk\nvariant: untimed\n\n" + "".join(
        f"{SHUFFLE[n % 4]}\n" for n in range(count)
    )


def call(**request):
    reply = answer("POST", "/v1/play", "", json.dumps(request).encode(), Budget(Limits()))
    return json.loads(reply.body)


def cause(**request):
    info = call(**request)["error"]["details"][0]
    return info["reason"], *(
        info["metadata"][key] for key in ("field", "rule", "limit", "line") if key in info["metadata"]
    )


def test_taps_and_the_computer(wire, each_game):
    reply = wire.both("Play", game=each_game, seed="1", tags={"first": "C# Fan"}, language="de")
    while not reply["played"]:
        assert reply["prompt"]
        assert {choice["id"] for choice in reply["choices"]} <= set(reply["nextSteps"])
        reply = wire.both("Play", match=reply["match"], steps=reply["steps"], tap=reply["nextSteps"][0])
    reply = wire.both("Play", match=reply["match"], computer={"level": 1}, elapsedMs=12.5, picture={})
    replayed = wire.both("Replay", record=reply["match"], view="VIEW_FULL", lastOnly=True)
    assert (reply["moves"], reply["turns"], [reply["state"]]) == tuple(
        replayed[k] for k in ("moves", "turns", "states")
    )
    assert (replayed["tags"], reply["turns"][-1]["finished"]) == ({"first": "C# Fan"}, True)
    assert reply["picture"]["svg"].startswith("<svg")


def test_the_computer_says_why_it_does_not_move_while_a_side_game_waits():
    waiting = call(match="game: gipf-potentials\nYb3 Zg2 b3-e6 challenge")["match"]
    reply = call(match=waiting, computer={"level": 1})
    assert (reply["match"], reply["notice"]) == (waiting, "The side game must be settled first.")


def test_a_wrong_tap_is_a_notice_and_keeps_the_selection():
    reply = call(game="tamsk", steps=["a1"], tap="d4", language="de")
    assert (reply["steps"], reply["moves"], reply["notice"][:12]) == (["a1"], [], "Eine Sanduhr")
    assert call(game="tamsk", tap="a1", player="second")["notice"] == "A player makes only their own moves."
    assert call(game="tamsk", steps=["zz", "a1"])["steps"] == []


def test_an_action_that_time_has_overtaken_is_dropped():
    match = call(game="tamsk", move="timer")["match"]
    reply = call(match=match, elapsedMs=16_000, move="a1-b2", player="first")
    assert (reply["moves"], reply["notice"][-19:]) == (["timer", "+15000"], "That came too late.")
    assert call(match=match, elapsedMs=14_000, move="a1-b2")["moves"] == ["timer", "+14000", "a1-b2"]


@pytest.mark.parametrize(("move", "left"), [("timer", ["a1"]), ("+500", ["a1"]), ("g1-g2", [])])
def test_only_the_movers_own_move_clears_their_taps(move, left):
    assert call(game="tamsk", steps=["a1"], move=move)["steps"] == left


def test_played_has_only_the_time_that_this_call_added():
    reply = call(match="game: tamsk\na1-b2 +1000", elapsedMs=500)
    assert (reply["moves"], [its["move"] for its in reply["played"]]) == (["a1-b2", "+1500"], ["+500"])
    assert reply["unlistedMoves"] == [
        {"move": "timer", "label": "Turn the timer", "player": "PLAYER_FIRST", "takesMs": False}
    ]


def test_each_move_has_its_own_mover():
    reply = call(match="game: tamsk\na1-b2 +5 timer a4-b4")
    assert reply["movers"] == ["PLAYER_FIRST", "PLAYER_UNSPECIFIED", "PLAYER_FIRST", "PLAYER_SECOND"]


def test_an_earlier_match_has_its_comments_and_no_result():
    head = "game: yinsh\nfirst: Anna\n"
    whole = f"{head}result: 0-1\n\ne5 {{the centre}} f6 {{too near}}\nresign first"
    earlier = call(match=f"{head}\ne5 {{the centre}}")
    assert (call(match=whole, at=1)["matchAt"], earlier["matchAt"]) == (earlier["match"], "")


def test_looking_back_changes_nothing_and_offers_nothing():
    whole = call(match="game: tamsk\na1-b2 +1000 a4-a3\nresign first")
    reply = call(match=whole["match"], at=1, elapsedMs=5000, steps=["a4"])
    assert (reply["match"], reply["moves"], reply["summary"]) == (
        whole["match"],
        whole["moves"],
        "Black to move.",
    )
    assert not any(
        reply[key] for key in ("steps", "nextSteps", "choices", "prompt", "played", "unlistedMoves")
    )
    assert call(match=whole["match"], at=3)["result"] == {
        "outcome": "OUTCOME_SECOND_WINS",
        "reason": "resignation",
    }


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({}, ("MALFORMED_REQUEST", "game")),
        ({"game": "yinsh", "tap": "e5", "undo": True}, ("MALFORMED_REQUEST", "undo")),
        ({"game": "yinsh", "at": 0, "move": "e5"}, ("MALFORMED_REQUEST", "at")),
        ({"game": "yinsh", "at": 1}, ("MALFORMED_REQUEST", "at")),
        ({"game": "yinsh", "at": -1}, ("MALFORMED_REQUEST", "at")),
        ({"game": "yinsh", "elapsedMs": -1}, ("MALFORMED_REQUEST", "elapsedMs")),
        ({"game": "yinsh", "elapsedMs": "soon"}, ("MALFORMED_REQUEST", "elapsedMs")),
        ({"game": "yinsh", "computer": {"level": 9}}, ("MALFORMED_REQUEST", "computer.level")),
        ({"game": "yinsh", "ending": {"reason": "rain"}}, ("MALFORMED_REQUEST", "ending")),
        ({"game": "yinsh", "tags": {"a b": ""}}, ("MALFORMED_REQUEST", "tags")),
        ({"game": "yinsh", "move": "e5", "player": 2}, ("ILLEGAL_MOVE", "not-your-turn")),
        ({"game": "tamsk", "move": "+5", "player": 1}, ("ILLEGAL_MOVE", "not-your-turn")),
        (
            {"game": "yinsh", "ending": {"reason": "resignation", "loser": 1}, "player": 2},
            ("ILLEGAL_MOVE", "not-your-turn"),
        ),
        ({"game": "yinsh", "tap": "e" * 200}, ("LIMIT_EXCEEDED", "move")),
        ({"match": "game: yinsh\n\ne5\ne"}, ("INVALID_RECORD", "4")),
        ({"match": long_match(5000), "move": SHUFFLE[0]}, ("LIMIT_EXCEEDED", "replay")),
    ],
)
def test_refusals(request_, expected):
    assert cause(**request_) == expected


def test_the_longest_match_and_the_longest_time_get_an_answer():
    assert len(call(match=long_match(5000), undo=True)["moves"]) == 4999
    assert call(match="game: tamsk\na1-b2", elapsedMs=1e300)["moves"] == ["a1-b2", "+180000"]


def test_the_highest_level_still_moves_late_in_a_long_match():
    position = "gipf:1:basic:4/5/6/3w3/6/5/4:push:2:no:1,2:closed,closed"
    match = call(position=position)["match"] + "\n" + "# a long remark\n" * 4000
    assert call(match=match, computer={"level": 8})["played"]


def test_keeping_a_match_changes_neither_the_answer_nor_the_work(each_game, monkeypatch):
    rng, match = random.Random(0), Match.new(each_game, seed=1, tags={"event": "Cup"})
    while not match.result.over and len(match.moves) < 60:
        match = match.wait(900).play(rng.choice(match.wait(900).position.legal_moves))
    monkeypatch.setattr(matches, "RECENT", matches._Recent())
    for text in (str(match.at(0)), str(match)):
        request, budgets = from_json("PlayRequest", {"match": text}), [Budget(Limits()), Budget(Limits())]
        assert not matches.RECENT.find(request)
        cold, warm = (METHODS["Play"].answer_rest(request, budget) for budget in budgets)
        assert matches.RECENT.find(request)
        assert (cold, budgets[0].spent) == (warm, budgets[1].spent)


def test_the_matches_that_are_kept_are_bounded(monkeypatch):
    monkeypatch.setattr(matches, "RECENT", recent := matches._Recent())
    monkeypatch.setattr(matches, "_ROOM", 1000)
    for count in range(30):
        call(match=long_match(count))
    assert 0 < sum(map(len, recent._kept)) <= 1000


def test_looking_back_takes_no_room_from_other_matches(monkeypatch):
    monkeypatch.setattr(matches, "RECENT", recent := matches._Recent())
    whole = call(match=long_match(4), at=2)["match"]
    assert list(recent._kept) == [whole]


def test_in_a_batch(wire):
    calls = [{"play": {"game": "yinsh", "tap": "e5"}}, {"play": {"game": "go"}}]
    first, second = wire.both("Batch", calls=calls)["results"]
    assert (first["play"]["moves"], second["error"]["code"]) == (["e5"], 400)
