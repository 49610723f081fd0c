"""Every limit, on both protocols."""

import gzip
import json

import grpc
import pytest

from bench.wire import MIDDLE, START, Wire, info_of
from gipf.v1 import rules_pb2 as pb
from gipf_client._launch import launch

MIB = 2**20
STATUS = {"getStatus": {"position": START}}


@pytest.fixture(scope="module")
def tight():
    with launch("--max-work=30000", "--max-reply=6000") as server, Wire(server) as wire:
        yield wire


def reasons(reply):
    return [info_of(result)[0] if "error" in result else "" for result in reply["results"]]


@pytest.mark.parametrize(
    ("limit", "most", "method", "asking"),
    [
        ("position", 4096, "GetStatus", lambda n: {"position": START.ljust(n)}),
        ("move", 128, "Apply", lambda n: {"position": START, "move": "e5".ljust(n)}),
        ("move", 128, "Replay", lambda n: {"position": START, "moves": ["e5".ljust(n)]}),
        ("move", 128, "ListLegalMoves", lambda n: {"position": START, "steps": ["e5".ljust(n)]}),
        ("replay", 5000, "Replay", lambda n: {"game": "tamsk", "moves": ["+1"] * n, "lastOnly": True}),
        ("batch", 1000, "Batch", lambda n: {"calls": [STATUS] * n}),
    ],
)
def test_input_at_a_limit_is_taken_and_past_it_refused(wire, limit, most, method, asking):
    assert "error" not in wire.both(method, **asking(most))
    for size in (most + 1, 10 * most):
        assert info_of(wire.both(method, **asking(size))) == ("LIMIT_EXCEEDED", {"limit": limit})


def test_the_longest_position_fits_in_a_get(wire):
    reply = wire.json("GET", f"/v1/status?position={'x' * 4097}")
    assert info_of(reply) == ("LIMIT_EXCEEDED", {"limit": "position"})
    assert wire.http("GET", f"/v1/status?position={'x' * 40960}").status == 414


@pytest.mark.parametrize(
    "framed",
    [
        lambda body: (body, {}),
        lambda body: (iter([body[:100], body[100:]]), {}),
        lambda body: (gzip.compress(body), {"Content-Encoding": "gzip"}),
    ],
    ids=["plain", "chunked", "gzip"],
)
def test_the_size_of_an_http_request(wire, framed):
    body = json.dumps({"position": START}).encode()
    assert wire.json("POST", "/v1/status", *framed(body.ljust(MIB)))["phase"] == "place"
    for size in (MIB + 1, 10 * MIB):
        reply = wire.json("POST", "/v1/status", *framed(body.ljust(size)))
        assert (reply["error"]["code"], *info_of(reply)) == (413, "LIMIT_EXCEEDED", {"limit": "request"})


@pytest.mark.parametrize("compression", [grpc.Compression.NoCompression, grpc.Compression.Gzip])
def test_the_size_of_a_grpc_request(wire, compression):
    assert wire.stub.GetStatus(pb.GetStatusRequest(position=START), compression=compression).phase == "place"
    with pytest.raises(grpc.RpcError) as failure:
        wire.stub.GetStatus(pb.GetStatusRequest(position=" " * 10 * MIB), compression=compression)
    assert failure.value.code() is grpc.StatusCode.RESOURCE_EXHAUSTED


def test_work_stops_when_its_count_runs_out(tight):
    assert tight.both("Perft", position=START, depth=2)["nodes"] == "7140"
    for depth in (3, 2**31 - 1):
        assert info_of(tight.both("Perft", position=START, depth=depth)) == (
            "LIMIT_EXCEEDED",
            {"limit": "work"},
        )


def test_a_move_of_a_dear_game_counts_for_more(tight):
    """A PÜNCT move takes four times as long as others, and so must use up the work four times as fast."""
    there_and_back = ["e5-e5,d4,d5", "m12-m12,l11,l12", "e5-e5,e6,f6", "m12-m12,m13,n13"]
    dear = {"game": "punct", "moves": ["Te5,e6,f6", "Tm12,m13,n13", *there_and_back * 15], "lastOnly": True}
    assert info_of(tight.both("Replay", **dear)) == ("LIMIT_EXCEEDED", {"limit": "work"})
    assert "error" not in tight.both("Replay", game="tamsk", moves=["+1"] * 62, lastOnly=True)


def test_a_game_without_end_does_not_overflow_the_stack(wire):
    position = wire.rest("NewGame", game="gipf", view="basic")["state"]["position"]
    assert info_of(wire.rest("Perft", position=position, depth=10**6))[1] == {"limit": "work"}


def test_the_reply_limit_counts_protobuf_on_both_protocols(tight):
    fits = tight.both("GetState", position=START, details=True)
    assert len(json.dumps(fits)) > 6000
    too_long = tight.both("ListLegalMoves", position=START, successors=True)
    assert info_of(too_long) == ("LIMIT_EXCEEDED", {"limit": "reply"})


def test_a_default_grpc_client_can_take_the_fullest_batch(wire):
    call = {"newGame": {"game": "punct", "view": "VIEW_MOVES"}}
    reply = wire.stub.Batch(pb.BatchRequest(calls=[pb.BatchCall(new_game=call["newGame"])] * 1000))
    assert 3.9 * MIB < reply.ByteSize() <= 4 * MIB
    assert {result.error.status for result in reply.results} == {"", "RESOURCE_EXHAUSTED"}


def test_calls_that_no_longer_fit_a_batch_get_batch_full(tight):
    large = {"getState": {"position": START, "details": True}}
    assert reasons(tight.both("Batch", calls=[large] * 4 + [STATUS])) == [
        "",
        "",
        "BATCH_FULL",
        "BATCH_FULL",
        "",
    ]


def test_the_first_call_of_a_batch_has_the_full_allowance(tight):
    huge = {"listLegalMoves": {"position": START, "successors": True}}
    assert reasons(tight.both("Batch", calls=[huge, STATUS])) == ["LIMIT_EXCEEDED", ""]
    assert reasons(tight.both("Batch", calls=[{"getStatus": {"position": MIDDLE}}, huge])) == [
        "",
        "BATCH_FULL",
    ]
    long = {"replay": {"game": "tamsk", "moves": ["+1"] * 500, "lastOnly": True}}
    assert reasons(tight.both("Batch", calls=[long, STATUS])) == ["LIMIT_EXCEEDED", "BATCH_FULL"]
