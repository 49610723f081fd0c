"""Throughput, latency, start-up time and memory. All load goes to loopback and stops by itself."""

import gzip
import json
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from statistics import median

from bench.cost import batches
from bench.harness import Bench, applies, bench, percentile, table
from bench.load import failures, looping, probe, siege
from bench.processes import memory_mib
from bench.wire import START, Wire, info_of
from gipf.v1 import rules_pb2 as pb
from gipf_client._launch import launch

CALLERS, SECONDS = 8, 5


def throughput(games):
    calls = applies("yinsh", 3000)
    protocols = {
        "REST": (Bench.rest, "apply", [json.dumps(call).encode() for call in calls]),
        "gRPC": (Bench.grpc, "Apply", [pb.ApplyRequest(**call).SerializeToString() for call in calls]),
    }

    def row(server, workers, protocol):
        send, name, bodies = protocols[protocol]
        callers, bodies = [Bench(server) for _ in range(CALLERS)], cycle(bodies)

        def timed(caller):
            began = time.perf_counter()
            send(caller, name, next(bodies))
            return time.perf_counter() - began

        with looping(*(lambda caller=caller: timed(caller) for caller in callers)) as seconds:
            time.sleep(SECONDS)
        for caller in callers:
            caller.close()
        assert not failures(seconds), failures(seconds)[0]
        latencies = (f"{percentile(seconds, share) * 1000:.1f} ms" for share in (0.5, 0.99))
        return workers, protocol, f"{round(len(seconds) / SECONDS, -1):,.0f}", *latencies

    def rows():
        for workers in (1, 2):
            with bench(workers) as connected:
                yield from (row(connected.server, workers, protocol) for protocol in protocols)

    title = f"YINSH Apply, full view, from {CALLERS} callers on the same machine"
    table(title, ("workers", "protocol", "calls a second", "p50", "p99"), rows())


def start_up(games):
    def once():
        began = time.perf_counter()
        with launch() as server, closing(Bench(server)) as connected:
            connected.rest("new", b'{"game": "punct"}')
            return time.perf_counter() - began

    table("From start to the first answer", ("median of 5",), [[f"{median(once() for _ in range(5)):.2f} s"]])


def under_siege(games):
    with launch() as server, siege(server) as heavy:
        stop = time.monotonic() + 15
        seconds = probe(server, until=lambda: time.monotonic() > stop)
    rows = [
        (name, len(its), *(f"{percentile(its, share) * 1000:.0f} ms" for share in (0.5, 0.99, 1)))
        for name, its in seconds.items()
    ]
    table(
        f"One worker under siege; the heavy calls got {dict(Counter(heavy))}",
        ("call", "answered", "p50", "p99", "most"),
        rows,
    )


def oversized(games):
    """Input at ten times each limit, sent to a server whose address space is capped at 512 MiB."""
    large = b"{}".ljust(10 * 2**20)
    zipped, batch = gzip.compress(large), [{"newGame": {"game": "yinsh"}}] * 10_000
    asks = {
        "request": lambda wire: wire.json("POST", "/v1/status", large),
        "request, chunked": lambda wire: wire.json("POST", "/v1/status", iter([large])),
        "request, gzip": lambda wire: wire.json("POST", "/v1/status", zipped, {"Content-Encoding": "gzip"}),
        "position": lambda wire: wire.rest("GetStatus", position="x" * 40_960),
        "move": lambda wire: wire.rest("Apply", position=START, move="x" * 1280),
        "replay": lambda wire: wire.rest("Replay", game="tamsk", moves=["+1"] * 50_000),
        "replay, as a record": lambda wire: wire.rest("Replay", record="game: tamsk\n" + "+1\n" * 50_000),
        "batch": lambda wire: wire.rest("Batch", calls=batch),
    }

    def rows(wire):
        for name, ask in asks.items():
            began = time.perf_counter()
            assert info_of(ask(wire)) == ("LIMIT_EXCEEDED", {"limit": name.partition(",")[0]})
            yield name, f"{(time.perf_counter() - began) * 1000:.0f} ms"

    capped = ["prlimit", f"--as={2**29}", sys.executable, "-m", "gipf_cli", "serve"]
    with launch(command=capped) as server, Wire(server) as wire:
        table("Ten times each limit, in 512 MiB", ("limit", "refused in"), rows(wire))


def memory(games, calls=50_000):
    """Single calls on both protocols by turns, with different positions of every game."""
    mixed = [call for row in zip(*(applies(game, 3000) for game in games), strict=True) for call in row]
    bodies = cycle(
        [(json.dumps(call).encode(), pb.ApplyRequest(**call).SerializeToString()) for call in mixed]
    )

    def rows(server):
        yield 0, f"{memory_mib(server.pid):.0f} MiB"
        for fifth in range(1, 6):
            for _ in range(calls // 10):
                text, binary = next(bodies)
                server.rest("apply", text)
                server.grpc("Apply", binary)
            server.rest("batch", batches(mixed[:100], 100)[0])
            yield f"{fifth * calls // 5:,}", f"{memory_mib(server.pid):.0f} MiB"

    with bench() as server:
        table("Memory of a worker", ("after calls", "resident"), rows(server))


def soak(games):
    memory(games, 1_000_000)
