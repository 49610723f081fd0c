"""One worker with far more callers than it can serve."""

import json
import time
from collections import Counter
from statistics import median

from google.protobuf.json_format import ParseDict

from bench.crowds import HOARDERS, bare, channel_to, crowd
from bench.harness import applies, bench, cpu_seconds, percentile, table
from bench.load import looping, probe
from bench.processes import memory_mib
from bench.wire import MIDDLE, Wire
from gipf.v1 import rules_pb2 as pb
from tools.games import random_game

SECONDS, ROUNDS = 1.5, 3


def _forms(method, request):
    """(protocol, name, body) for both protocols."""
    message = ParseDict(request, getattr(pb, f"{method}Request")())
    yield "REST", f"/v1/{method.lower()}", json.dumps(request).encode()
    yield "gRPC", method, message.SerializeToString()


def _beside(connected, name, body, callers):
    """Successes a CPU second, the slowest `/readyz`, and the outcomes."""
    with Wire(connected.server) as wire:

        def ready():
            began = time.perf_counter()
            assert wire.http("GET", "/readyz").status == 200
            return time.perf_counter() - began

        began = cpu_seconds(connected.pid)
        with crowd(connected.server, name, body, callers) as outcomes, looping(ready, pause=0.25) as seconds:
            time.sleep(SECONDS)
    return outcomes["OK"] / (cpu_seconds(connected.pid) - began), max(seconds), outcomes


def many_callers(games):
    moves = [move for _, move, _ in random_game("yinsh", "standard", 0, 1000)[1]]
    loads = [
        ("Replay", {"game": "yinsh", "moves": moves, "view": "VIEW_FULL"}, 64),
        ("Batch", {"calls": [{"apply": call} for call in applies("yinsh", 100)]}, 64),
        ("Apply", applies("yinsh", 1)[0], 512),
    ]

    def rows(connected):
        for method, request, callers in loads:
            for protocol, name, body in _forms(method, request):
                runs = [_beside(connected, name, body, n) for n in (1, *(callers, 1) * ROUNDS)]
                alone, (rates, slowest, outcomes) = (
                    [run[0] for run in runs[::2]],
                    zip(*runs[1::2], strict=True),
                )
                share = median(2 * rate / (alone[n] + alone[n + 1]) for n, rate in enumerate(rates))
                figures = (
                    f"{median(alone):.0f}",
                    f"{median(rates):.0f}",
                    f"{share:.0%}",
                    f"{max(slowest):.2f} s",
                )
                yield method, protocol, callers, *figures, dict(sum(outcomes, Counter()))

    head = ("YINSH", "over", "callers", "one", "all", "share", "slowest /readyz", "outcomes")
    with bench() as connected:
        table("Successes a CPU second, from one caller and from many", head, rows(connected))


def beside_searches(games):
    def rows(connected):
        for level in (5, 8):
            body = json.dumps({"position": MIDDLE, "level": level}).encode()
            with crowd(connected.server, "/v1/suggest", body, 4):
                stop = time.monotonic() + 4
                seconds = probe(connected.server, until=lambda stop=stop: time.monotonic() > stop)
            for name, its in seconds.items():
                yield level, name, *(f"{percentile(its, share) * 1000:.0f} ms" for share in (0.5, 0.99))
        yield "", "the worker's peak", f"{memory_mib(connected.pid, 'VmHWM'):.0f} MiB", ""

    with bench() as connected:
        table("Beside four callers of Suggest", ("level", "call", "p50", "p99"), rows(connected))


def bytes_in_flight(games):
    def row(hoarder):
        with bench() as connected, hoarder(connected.server) as is_over:
            seconds = probe(connected.server, until=is_over)
            peak = sum(memory_mib(pid, "VmHWM") for pid in (connected.server.process.pid, connected.pid))
        slowest = max(percentile(its, 1) for its in seconds.values())
        return hoarder.__doc__.rstrip("."), f"{peak:.0f} MiB", f"{slowest * 1000:.0f} ms"

    head = ("load", "peak of master and worker", "slowest ordinary call")
    table("Callers that make a worker hold bytes", head, map(row, HOARDERS))


def burst(games):
    body = pb.ApplyRequest(**applies("yinsh", 1)[0]).SerializeToString()

    def row(calls, connections):
        with bench() as connected, Wire(connected.server) as wire:
            channels = [channel_to(connected.server) for _ in range(connections)]
            sent = [bare(channels[n % connections], "Apply").future(body) for n in range(calls)]
            outcomes = Counter(call.code().name for call in sent)
            time.sleep(2.5)  # drops are counted late
            lines = wire.http("GET", "/metrics").body.decode().splitlines()
            for channel in channels:
                channel.close()
            shown = [line for line in lines if line.startswith("gipf_errors")]
            return calls, connections, dict(outcomes), f"{memory_mib(connected.pid, 'VmHWM'):.0f} MiB", shown

    head = ("calls", "connections", "outcomes", "worker's peak", "in the metrics")
    table("gRPC Apply calls all at once", head, (row(*size) for size in ((2000, 1), (2000, 20), (8000, 40))))
