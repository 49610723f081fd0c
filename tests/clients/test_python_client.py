"""One suite for the client, on all three transports."""

import math
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import gipf_client
from bench.wire import MIDDLE, START
from gipf.v1 import rules_pb2 as pb
from gipf_client import Client, DeadlineExceededError, IllegalMoveError, LimitExceededError, UnavailableError
from gipf_client._launch import launch


@pytest.fixture(scope="module", params=["in-process", "http_url", "grpc_url"])
def client(request, server):
    with Client(getattr(server, request.param, None)) as connected:
        yield connected


def test_a_whole_game(client):
    state, moves = client.new_game("yinsh", "blitz").state, []
    while state.legal_moves:
        moves.append(state.legal_moves[len(moves) % len(state.legal_moves)])
        state = client.apply(state.position, moves[-1], player=state.to_move).state
    assert state.status.outcome != pb.OUTCOME_ONGOING
    assert client.get_status(state.position).status == state.status
    assert client.replay(moves, game="yinsh", variant="blitz", last_only=True, view=pb.VIEW_FULL).states == [
        state
    ]


def test_every_other_call(client):
    assert len(client.list_games().games) == 10
    assert len(client.get_game("ZÈRTZ", "rings-48").board.points) == 48
    assert client.new_game("lyngk", seed=0) == Client().new_game("lyngk", seed=0)
    assert client.new_game("gipf-potentials", options={"zertz": 4}).options["zertz"] == "4"
    state = client.get_state(MIDDLE, view="VIEW_BOARD").state
    assert client.compose(state).state.position == MIDDLE
    listed = client.list_legal_moves(MIDDLE, steps="e5 e8", limit=0)
    assert (listed.move, listed.legal_moves) == ("e5-e8", [])
    assert client.perft(START, 2, divide=True).divide["e5"] == 84
    assert client.render(MIDDLE, highlight=["e5", "e8"]).svg == Client().render(MIDDLE, highlight="e5 e8").svg
    options = {"theme": "print", "rotation": 90, "arrows": ["e5-e8"], "board_only": True}
    assert client.render(MIDDLE, **options).svg == Client().render(MIDDLE, **options).svg


@pytest.mark.parametrize(
    ("name", "call", "metadata"),
    [
        ("MalformedRequestError", lambda c: c.get_game(""), {"field": "game"}),
        ("UnknownGameError", lambda c: c.get_game("chess/960?"), {}),
        ("UnknownVariantError", lambda c: c.new_game("yinsh", "slow"), {}),
        ("InvalidOptionError", lambda c: c.new_game("yinsh", options={"rings": 6}), {}),
        ("InvalidPositionError", lambda c: c.render("nonsense"), {"field": "position"}),
        ("InvalidMoveError", lambda c: c.apply(START, "?"), {"move": "?"}),
        (
            "IllegalMoveError",
            lambda c: c.apply(START, "pass"),
            {"move": "pass", "rule": "place-first", "points": ""},
        ),
        (
            "InvalidRecordError",
            lambda c: c.replay(record="(;GM[24]SU[Yinsh"),
            {"line": "1", "kind": "incomplete"},
        ),
        ("LimitExceededError", lambda c: c.get_status("x" * 5000), {"limit": "position"}),
        ("LimitExceededError", lambda c: c.render("x" * 50000), {"limit": "position"}),
        ("LimitExceededError", lambda c: c.get_status("x" * 10 * 2**20), {"limit": "request"}),
    ],
)
def test_each_reason_has_its_exception(client, name, call, metadata):
    with pytest.raises(getattr(gipf_client, name)) as failure:
        call(client)
    assert failure.value.metadata == metadata


def test_a_deadline_ends_a_long_call(client):
    with pytest.raises(DeadlineExceededError):
        client.perft(START, 9, timeout=0.02)
    assert client.get_state(START, view="moves", timeout=math.inf).state.phase == "place"


def test_any_number_of_calls_can_be_batched(client):
    moves = list(client.get_state(START).state.legal_moves) * 15
    replies = client.batch(pb.ApplyRequest(position=START, move=move, view=pb.VIEW_BASIC) for move in moves)
    assert [reply.move for reply in replies] == moves


def test_a_refusal_in_a_batch_is_raised_or_returned(client):
    requests = [pb.GetStatusRequest(position=START), pb.ApplyRequest(position=START, move="pass")]
    status, error = client.batch(requests, return_errors=True)
    assert (status.phase, error.rule) == ("place", "place-first")
    with pytest.raises(IllegalMoveError):
        client.batch(requests)
    with pytest.raises(TypeError, match="PerftRequest"):
        client.batch([pb.PerftRequest()])


def test_threads_may_share_a_client(client):
    moves = list(client.get_state(START).state.legal_moves)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda move: client.apply(START, move).move, moves)) == moves


def test_batches_adapt_to_a_server_with_small_limits():
    requests = [pb.GetStateRequest(position=START)] * 60 + [pb.GetStateRequest(position="x" * 3000)]
    with launch("--max-batch=7", "--max-reply=2500", "--max-request=2000") as server:
        for url in (server.http_url, server.grpc_url):
            with Client(url) as client:
                *states, last = client.batch(requests, return_errors=True)
            assert states == [Client().get_state(START)] * 60
            assert isinstance(last, LimitExceededError)


@pytest.mark.parametrize("scheme", ["http", "grpc"])
def test_a_server_that_is_not_there(scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}"
        with Client(url, retries=1) as client, pytest.raises(UnavailableError, match=r"127\.0\.0\.1"):
            client.list_games()


def test_http_to_the_grpc_port_says_so(server):
    with (
        Client(server.grpc_url.replace("grpc:", "http:")) as client,
        pytest.raises(UnavailableError, match="for a gRPC port, use grpc://"),
    ):
        client.list_games()


@pytest.mark.parametrize(("sent", "error"), [(1000, DeadlineExceededError), (2, UnavailableError)])
def test_a_reply_that_trickles_or_breaks_off(sent, error):
    def answer(listener):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.recv(4096)
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\n")
            for _ in range(sent):
                time.sleep(0.02)
                connection.sendall(b" ")

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        threads.submit(answer, listener)
        with pytest.raises(error):
            Client(f"http://127.0.0.1:{listener.getsockname()[1]}", retries=0).list_games(timeout=2)


@pytest.mark.parametrize("server", ["", "127.0.0.1:8080", "ftp://host", "http://"])
def test_what_is_no_server(server):
    with pytest.raises(ValueError, match="is not a server"):
        Client(server)


def test_the_plugins_fixtures(gipf_client, gipf_server):
    for url in gipf_server:
        with Client(url) as remote:
            assert remote.new_game("yinsh") == gipf_client.new_game("yinsh")


def test_the_plugin_loads_nothing_heavy():
    code = "import sys, gipf_client.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"google.protobuf", "grpc", "flask", "gipf_engine"} & set(loaded)
