"""Rude clients and heavy calls. Latency is measured in the benchmark; here, every call must be answered."""

import http.client
import json
import os
import signal
import socket
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bench.crowds import HOARDERS, bare, channel_to, crowd, post
from bench.load import RUDE_OPENINGS, probe, siege
from bench.processes import eventually, log_of, memory_mib, worker_pids
from bench.wire import MIDDLE, START, Wire, host_and_port, info_of
from gipf.v1 import rules_pb2 as pb
from gipf_client._launch import launch
from tools.games import random_game


def test_ordinary_calls_are_answered_under_siege():
    with launch() as server, siege(server) as heavy:
        probe(server, until=lambda: "LIMIT_EXCEEDED" in heavy and "OVERLOADED" in heavy)
    assert set(heavy) == {"LIMIT_EXCEEDED", "OVERLOADED"}


def test_rude_connections_are_cut_off():
    with launch("--request-seconds=1") as server:
        connections = [socket.create_connection(host_and_port(server.http_url), 20) for _ in RUDE_OPENINGS]
        for connection, opening in zip(connections, RUDE_OPENINGS.values(), strict=True):
            connection.sendall(opening)
        for connection in connections:
            with connection, connection.makefile("rb") as stream:
                assert stream.read()[:12] in (b"", b"HTTP/1.1 200")


def test_work_stops_at_a_grpc_deadline_and_overload_says_try_again():
    with launch(f"--max-work={2**31 - 1}") as server, Wire(server) as wire:
        endless = wire.stub.Perft.future(pb.PerftRequest(position=START, depth=9), timeout=3)
        busy = eventually(lambda: "error" in (reply := wire.rest("Perft", position=START, depth=3)) and reply)
        assert (busy["error"]["code"], busy["error"]["status"], info_of(busy)[0]) == (
            503,
            "UNAVAILABLE",
            "OVERLOADED",
        )
        assert info_of(wire.grpc("Perft", position=START, depth=3))[0] == "OVERLOADED"
        assert endless.code() is grpc.StatusCode.DEADLINE_EXCEEDED
        eventually(lambda: any(entry.get("reason") == "CANCELLED" for entry in log_of(server)))
        assert wire.both("Perft", position=START, depth=3)["nodes"] == "592620"


def test_a_flood_of_one_grpc_method_holds_up_no_other(wire):
    flood = [wire.stub.Render.future(pb.RenderRequest(position=MIDDLE)) for _ in range(250)]
    wire.stub.GetStatus(pb.GetStatusRequest(position=START))
    waiting = sum(not call.done() for call in flood)
    assert {call.code().name for call in flood} <= {"OK", "UNAVAILABLE", "CANCELLED"}
    assert waiting > 25


def test_work_stops_when_an_http_exchange_runs_out_of_time():
    with launch(f"--max-work={2**31 - 1}", "--request-seconds=3") as server, Wire(server) as wire:
        assert info_of(wire.rest("Perft", position=START, depth=9)) == ("LIMIT_EXCEEDED", {"limit": "work"})
        assert wire.rest("Perft", position=START, depth=3)["nodes"] == "592620"


@pytest.mark.parametrize("version", ["1.1", "1.0"])
def test_work_stops_when_an_http_caller_hangs_up(version):
    request = post("/v1/perft", json.dumps({"position": START, "depth": 9}).encode())
    with launch(f"--max-work={2**31 - 1}", "--request-seconds=3600") as server, Wire(server) as wire:
        with socket.create_connection(host_and_port(server.http_url)) as caller:
            caller.sendall(request.replace(b"1.1", version.encode(), 1))
            eventually(lambda: "error" in wire.rest("Perft", position=START, depth=3))  # so it is at work
        eventually(lambda: any(entry.get("reason") == "CANCELLED" for entry in log_of(server)))
        assert wire.rest("Perft", position=START, depth=3)["nodes"] == "592620"


@pytest.mark.parametrize("protocol", ["http_url", "grpc_url"])
def test_searches_queue_while_short_calls_pass_and_they_stop_when_their_callers_leave(protocol):
    def searches():
        return [entry["reason"] for entry in log_of(server) if entry.get("method") == "Suggest"]

    with launch() as server, Wire(server) as wire, ExitStack() as callers:
        for _ in range(8):
            if protocol == "grpc_url":
                callers.callback(wire.stub.Suggest.future(pb.SuggestRequest(position=MIDDLE, level=8)).cancel)
            else:
                caller = callers.enter_context(socket.create_connection(host_and_port(server.http_url)))
                caller.sendall(post("/v1/suggest", json.dumps({"position": MIDDLE, "level": 8}).encode()))
        eventually(lambda: "OVERLOADED" in searches())
        assert wire.both("Apply", position=MIDDLE, move="e5-e8")["move"] == "e5-e8"
        assert wire.both("Suggest", position=MIDDLE, level=1)["move"]
        callers.close()
        eventually(lambda: len(searches()) == 10)
        games = [entry["game"] for entry in log_of(server) if entry.get("reason") == "CANCELLED"]
        assert sorted(set(games)) == ["", "yinsh"]  # some had not begun, and one had read its position


def test_a_caller_who_only_stops_sending_is_answered(server):
    with socket.create_connection(host_and_port(server.http_url), 20) as caller:
        caller.sendall(post("/v1/perft", json.dumps({"position": START, "depth": 3}).encode()))
        caller.shutdown(socket.SHUT_WR)
        (response := http.client.HTTPResponse(caller)).begin()
        assert json.load(response)["nodes"] == "592620"


@pytest.mark.parametrize("name", ["/v1/replay", "Replay"])
def test_sixty_four_callers_of_replays_all_get_their_turn_and_no_work_is_done_twice(name):
    telling = (
        "import logging; from gipf_engine import Position; from gipf_cli.main import main; "
        "new = Position.new; "
        "Position.new = lambda *given: (given[1:] and logging.warning('began')) or new(*given); "
        "raise SystemExit(main())"
    )
    moves = [move for _, move, _ in random_game("yinsh", "standard", 0, 1000)[1]]
    request = {"game": "yinsh", "moves": moves, "view": "VIEW_FULL", "details": True}
    body = (
        pb.ReplayRequest(**request).SerializeToString() if name == "Replay" else json.dumps(request).encode()
    )
    with launch(command=[sys.executable, "-c", telling, "serve"]) as server:
        with crowd(server, name, body, 64) as outcomes:
            eventually(outcomes.total)
        eventually(lambda: sum(entry["message"] == "call" for entry in log_of(server)) == outcomes.total())
        assert outcomes == {"OK": sum(entry["message"] == "began" for entry in log_of(server))}


def test_a_burst_of_grpc_calls_is_answered_or_shows_in_the_metrics():
    def burst(calls):
        sent = [bare(channel, "GetStatus").future(body) for channel in channels for _ in range(calls // 20)]
        os.kill(worker, signal.SIGCONT)
        return Counter(call.code().name for call in sent)

    def dropped():
        lines = wire.http("GET", "/metrics").body.decode().splitlines()
        return sum(float(line.split()[-1]) for line in lines if 'reason="DROPPED"' in line)

    small_queue = (
        "import gipf_server.grpc_server as shell; from gipf_cli.main import main; "
        "shell._MOST_PENDING = 50; raise SystemExit(main())"
    )
    body = pb.GetStatusRequest(position=START).SerializeToString()
    with (
        launch(command=[sys.executable, "-Wignore", "-c", small_queue, "serve"]) as server,
        Wire(server) as wire,
    ):
        (worker,), channels = worker_pids(server), [channel_to(server) for _ in range(20)]
        assert burst(20) == {"OK": 20}
        health_pb2_grpc.HealthStub(wire.channel).Check(health_pb2.HealthCheckRequest())
        os.kill(worker, signal.SIGSTOP)  # so that they all arrive at once
        outcomes = burst(600)
        assert set(outcomes) == {"OK", "CANCELLED"}
        assert eventually(dropped) == outcomes["CANCELLED"]
        assert b'gipf_call_seconds_count{game="",method=""' not in wire.http("GET", "/metrics").body


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("hoarder", HOARDERS)
def test_bytes_in_flight_are_bounded_and_ordinary_calls_go_on(hoarder):
    with launch() as server, Wire(server) as wire:
        with hoarder(server) as is_over:
            probe(server, until=lambda: True)
            eventually(is_over, 60)
        assert sum(memory_mib(pid, "VmHWM") for pid in (server.process.pid, *worker_pids(server))) < 200
        calls = [
            {"getState": {"position": START.ljust(4000)}}
        ] * 100  # large both ways: the room is free again
        for ask in (wire.rest, wire.grpc):
            eventually(lambda ask=ask: "results" in ask("Batch", calls=calls))


def test_unfinished_grpc_calls_make_room_for_new_ones(wire):
    over = threading.Event()
    mute = wire.channel.stream_unary("/gipf.v1.RulesService/Apply")
    streams = [mute.future(iter(lambda: over.wait(30), True)) for _ in range(100)]
    try:
        eventually(lambda: sum(stream.done() for stream in streams) == 36)
        assert {stream.code().name for stream in streams if stream.done()} == {"UNAVAILABLE"}
        assert wire.grpc("Apply", position=START, move="e5")["move"] == "e5"
    finally:
        over.set()
    assert {stream.code().name for stream in streams} == {"UNAVAILABLE", "INTERNAL"}  # no message ever came


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_huge_requests_and_replies_leave_a_worker_small():
    with launch() as server, Wire(server) as wire:
        start = wire.rest("NewGame", game="punct", view="basic")["state"]["position"]
        moves = wire.rest("ListLegalMoves", position=start, limit=1)["legalMoves"]
        assert info_of(wire.rest("Perft", position=start, depth=10**6))[1] == {"limit": "work"}
        to_and_fro = ["e5-e5,d4,d5", "m12-m12,l11,l12", "e5-e5,e6,f6", "m12-m12,m13,n13"] * 1000
        long_game = {"position": start, "moves": ["Te5,e6,f6", "Tm12,m13,n13", *to_and_fro]}
        assert info_of(wire.rest("Replay", **long_game, view="VIEW_BOARD"))[1] == {"limit": "work"}
        for asked in ({"details": True}, {"view": "VIEW_MOVES"}):
            calls = [{"apply": {"position": start, "move": moves[0], **asked}}] * 1000
            assert info_of(wire.rest("Batch", calls=calls)["results"][-1])[0] == "BATCH_FULL"
        assert info_of(wire.json("POST", "/v1/batch", b'{"calls":[' + b"{}," * 340_000 + b"{}]}"))[1] == {
            "limit": "batch"
        }
        with pytest.raises(grpc.RpcError):  # 200 MiB that gzip makes small enough to be let in
            wire.stub.GetStatus(
                pb.GetStatusRequest(position=" " * 200 * 2**20), compression=grpc.Compression.Gzip
            )
        for _ in range(25):  # a refusal must let go of its request
            assert wire.stub.Replay.future(pb.ReplayRequest(game="yinsh", moves=["e5"] * 250_000)).exception()
        crowded = b'{"state":{"game":"yinsh","pieces":[' + b"{}," * 340_000 + b"{}]}}"
        with ThreadPoolExecutor(8) as threads:
            assert all(
                threads.map(lambda body: "error" in wire.json("POST", "/v1/compose", body), [crowded] * 8)
            )
        assert memory_mib(worker_pids(server)[0], "VmHWM") < 150


def test_a_burst_of_pictures_over_grpc_is_not_held_to_the_number_of_http_threads(wire):
    pictures = [wire.stub.Render.future(pb.RenderRequest(position=START), timeout=60) for _ in range(150)]
    assert {picture.code() for picture in pictures} == {grpc.StatusCode.OK}
