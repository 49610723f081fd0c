"""The manual's match backend."""

import random
import runpy
from itertools import count

import pytest

from gipf.v1 import rules_pb2 as pb
from gipf_client import IllegalMoveError
from gipf_engine import GAME_IDS
from support.manual import ROOT

SOURCE = ROOT / "docs/examples/match_backend.py"
example = runpy.run_path(str(SOURCE))
Backend, MatchError, FIRST, SECOND = (example[name] for name in ("Backend", "MatchError", "FIRST", "SECOND"))
NAMES = {FIRST: "One\n1. e5", SECOND: "Two # 2"}


@pytest.fixture
def clock():
    return [0]


@pytest.fixture
def backend(gipf_client, clock):
    return Backend(gipf_client, seed=2, now=lambda: clock[0])


def ending_of(client, reply):
    archived = client.replay(record=reply.match, last_only=True)
    assert (archived.moves, archived.states[0].position) == (reply.moves, reply.state.position)
    assert (archived.tags["first"], archived.tags["second"]) == (NAMES[FIRST], NAMES[SECOND])
    return archived.ending.reason


def test_it_names_no_game():
    assert [game for game in GAME_IDS[1:] if game in SOURCE.read_text("utf-8").lower()] == []


def test_a_player_meets_the_computer_undoes_a_turn_and_resigns(gipf_client, each_game):
    backend = Backend(gipf_client, seed=1, now=count().__next__)
    table, rng, seen = backend.start(each_game, names=NAMES, levels={SECOND: 1}), random.Random(1), set()
    for _ in range(3):
        state = backend.show(table).state
        assert state.to_move == FIRST
        seen.add(tuple(state.legal_moves))
        played = len(backend.play(table, FIRST, rng.choice(state.legal_moves)).moves)
    backend.ask_undo(table, FIRST)
    reply = backend.show(table)
    assert (tuple(reply.state.legal_moves) in seen, len(reply.moves) < played) == (True, True)
    assert ending_of(gipf_client, backend.resign(table, FIRST)) == "resignation"
    with pytest.raises(MatchError, match="over"):
        backend.ask_undo(table, FIRST)


def test_players_are_not_trusted(backend):
    table = backend.start("tamsk", names=NAMES)
    for seat, move in [(SECOND, "a1-b2"), (FIRST, "+99999"), (FIRST, "timer")]:
        with pytest.raises(IllegalMoveError, match="belongs to"):
            backend.play(table, seat, move)
    for attempt in (
        lambda: backend.play(table, 0, "+99999"),
        lambda: backend.play(table, None, "+99999"),
        lambda: backend.allow_undo(table, FIRST),
        lambda: backend.show(table + 1),
    ):
        with pytest.raises(MatchError):
            attempt()
    assert backend.show(table).moves == []


def test_an_undo_and_a_draw_take_both_players(gipf_client, backend):
    table = backend.start("yinsh", names=NAMES)
    backend.play(table, FIRST, tap="e5")
    backend.play(table, SECOND, "e6")
    backend.ask_undo(table, SECOND)
    assert backend.show(table).moves == ["e5", "e6"]
    backend.allow_undo(table, FIRST)
    backend.offer_draw(table, FIRST)
    assert (backend.show(table).moves, backend.show(table).result.outcome) == (["e5"], pb.OUTCOME_ONGOING)
    backend.offer_draw(table, SECOND)
    with pytest.raises(IllegalMoveError, match="ended"):
        backend.play(table, SECOND, "e6")
    assert ending_of(gipf_client, backend.show(table)) == "agreement"


def test_the_third_repetition_is_a_draw(gipf_client, backend):
    table = backend.start("tamsk", "untimed", names=NAMES)
    shuffle, reply = ["a1-b2-noring", "a4-b4-noring", "b2-a1-noring", "b4-a4-noring"], backend.show(table)
    while reply.result.outcome == pb.OUTCOME_ONGOING:
        reply = backend.play(table, reply.state.to_move, shuffle[len(reply.moves) % 4])
    assert (len(reply.moves), ending_of(gipf_client, reply)) == (9, "declared")


def test_two_computers_play_to_the_end(gipf_client, backend):
    reply = backend.show(backend.start("gipf-potentials", names=NAMES, levels={FIRST: 1, SECOND: 1}))
    assert (reply.state.phase, ending_of(gipf_client, reply)) == ("over", "")


def test_refused_moves_leave_no_trace_and_time_is_not_given_back(backend, clock):
    table = backend.start("tamsk", names=NAMES)
    backend.play(table, FIRST, "a1-b2")
    clock[0] += 1
    with pytest.raises(IllegalMoveError):
        backend.play(table, FIRST, "d7-d6")
    clock[0] += 100
    assert backend.show(table).moves == ["a1-b2", "+101000"]


def test_a_match_survives_a_restart_with_its_sand_and_its_offer(gipf_client, tmp_path):
    before = Backend(gipf_client, tmp_path / "db", now=lambda: 0)
    table = before.start("tamsk", names=NAMES)
    before.play(table, FIRST, "a1-b2")
    before.offer_draw(table, FIRST)
    before.db.close()
    after = Backend(gipf_client, tmp_path / "db", now=lambda: 7)
    after.offer_draw(table, SECOND)
    reply = after.show(table)
    assert (reply.moves, ending_of(gipf_client, reply)) == (["a1-b2", "+7000"], "agreement")


def test_an_offer_of_a_draw_outlasts_ones_own_move_but_not_the_reply(backend):
    for moves, drawn in [(["e5"], True), (["e5", "e6"], False)]:
        table = backend.start("yinsh", names=NAMES)
        backend.offer_draw(table, FIRST)
        for seat, move in zip((FIRST, SECOND), moves, strict=False):
            backend.play(table, seat, move)
        backend.offer_draw(table, SECOND)
        assert (backend.show(table).result.outcome == pb.OUTCOME_DRAW) == drawn


@pytest.mark.parametrize(("method", "reason"), [("resign", "resignation"), ("offer_draw", "agreement")])
def test_an_ending_holds_though_the_timer_ran_out_meanwhile(gipf_client, backend, clock, method, reason):
    table = backend.start("tamsk", names=NAMES)
    backend.play(table, SECOND, "timer")
    backend.offer_draw(table, SECOND)
    clock[0] += 20
    getattr(backend, method)(table, FIRST)
    assert ending_of(gipf_client, backend.show(table)) == reason
