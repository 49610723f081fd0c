"""Callers that keep a server of ours on loopback busy. All of them stop by themselves."""

import json
import socket
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bench.wire import MIDDLE, START, Wire, host_and_port
from gipf.v1 import rules_pb2 as pb
from gipf_client import Client, GipfError

LONGEST_SECONDS = 120


@contextmanager
def looping(*calls, pause=0):
    """Repeats each call in a thread of its own. Yields a list that fills with results and exceptions."""
    outcomes, stop, deadline = [], threading.Event(), time.monotonic() + LONGEST_SECONDS

    def repeat(call):
        while not stop.wait(pause) and time.monotonic() < deadline:
            try:
                outcomes.append(call())
            except Exception as failure:
                outcomes.append(failure)

    threads = [threading.Thread(target=repeat, args=(call,)) for call in calls]
    for thread in threads:
        thread.start()
    try:
        yield outcomes
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def failures(outcomes):
    return [outcome for outcome in outcomes if isinstance(outcome, Exception)]


_BODY = json.dumps({"position": START}).encode()
_HEAD = b"POST /v1/status HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n" % len(_BODY)
RUDE_OPENINGS = {
    "silent": b"",
    "slow in the headers": _HEAD + b"X-Slow: ",
    "slow in the body": _HEAD.replace(b"Length: ", b"Length: 9") + b"\r\n{",
    "never closing": _HEAD + b"Connection: close\r\n\r\n" + _BODY,
}


@contextmanager
def siege(server):
    """200 rude HTTP connections, 50 gRPC calls without a message, and eight callers of the heaviest call.

    Yields what those eight were told.
    """
    with ExitStack() as stack:
        slow = []
        for kind, opening in RUDE_OPENINGS.items():
            for _ in range(50):
                rude = stack.enter_context(socket.create_connection(host_and_port(server.http_url)))
                rude.sendall(opening)
                slow += [rude] * kind.startswith("slow")

        def trickle():
            for rude in slow:
                with suppress(OSError):  # the server cuts it off in the end
                    rude.send(b" ")

        stack.enter_context(looping(trickle, pause=0.5))
        over = threading.Event()
        mute = stack.enter_context(Wire(server)).channel.stream_unary("/gipf.v1.RulesService/Apply")
        streams = [mute.future(iter(lambda: over.wait(LONGEST_SECONDS), True)) for _ in range(50)]
        stack.callback(over.set)
        clients = [
            stack.enter_context(Client(url, retries=0)) for url in (server.http_url, server.grpc_url) * 4
        ]
        yield stack.enter_context(looping(*(lambda client=client: _heaviest(client) for client in clients)))
        assert not any(stream.done() for stream in streams)


def _heaviest(client):
    try:
        return client.perft(START, 9)
    except GipfError as refusal:
        return refusal.reason


def probe(server, until):
    """Makes ordinary calls and health checks, none of which may fail. Returns the seconds that each took."""
    seconds = defaultdict(list)
    with Wire(server) as wire, grpc.insecure_channel(server.grpc_url.removeprefix("grpc://")) as channel:
        health = health_pb2_grpc.HealthStub(channel)
        calls = {
            "REST Apply": lambda: wire.rest("Apply", position=MIDDLE, move="e5-e8")["move"],
            "gRPC Apply": lambda: (
                wire.stub.Apply(pb.ApplyRequest(position=MIDDLE, move="e5-e8"), timeout=30).move
            ),
            "REST details of 4,986 moves": lambda: wire.rest("NewGame", game="punct", details=True)["state"],
            "REST health": lambda: wire.json("GET", "/readyz")["status"] == "SERVING",
            "gRPC health": lambda: health.Check(health_pb2.HealthCheckRequest(), timeout=30).status == 1,
        }
        deadline = time.monotonic() + LONGEST_SECONDS
        while not seconds or not until():
            assert time.monotonic() < deadline
            for name, call in calls.items():
                began = time.perf_counter()
                assert call(), name
                seconds[name].append(time.perf_counter() - began)
    return seconds
