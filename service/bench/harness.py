"""What the benchmarks share. They need Linux, to read another process's CPU clock."""

import http.client
import io
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import grpc

from bench.processes import eventually, free_port, is_listening, worker_pids
from bench.wire import host_and_port
from gipf_client._launch import launch
from tools.games import random_game

ROOT = Path(__file__).parents[2]
_SOURCES = ("proto", "engine", "service", "clients/python", "clients/web")


@cache
def applies(game, wanted):
    """Different positions from all over whole random games, each with the move that was played."""
    found = {}
    for seed in count():
        found |= {str(before): move for before, move, _ in random_game(game, "standard", seed, 1000)[1]}
        if len(found) >= wanted:
            chosen = random.Random(0).sample(sorted(found.items()), wanted)
            return [{"position": position, "move": move} for position, move in chosen]
    return []


def cpu_seconds(pid):
    """Of all the threads of a process."""
    return time.clock_gettime(~pid << 3 | 2)  # the clock that clock_getcpuclockid gives


class Bench:
    """One connection for each protocol to a server, which passes bytes and decodes nothing."""

    def __init__(self, server):
        self.server = server
        self._http = http.client.HTTPConnection(*host_and_port(server.http_url))
        self._channel = grpc.insecure_channel(server.grpc_url.removeprefix("grpc://"))

    def close(self):
        self._http.close()
        self._channel.close()

    def rest(self, path, body):
        self._http.request("POST", f"/v1/{path}", body)
        response = self._http.getresponse()
        reply = response.read()
        assert b'"error"' not in reply, reply[:300]

    def grpc(self, method, body):
        self._channel.unary_unary(f"/gipf.v1.RulesService/{method}")(body)

    def cpu_micros(self, call, name, bodies):
        """The CPU time of all the worker's threads, for each body."""
        began = cpu_seconds(self.pid)
        for body in bodies:
            call(name, body)
        time.sleep(0.06)  # its log lines are written late, and count too
        return (cpu_seconds(self.pid) - began) / len(bodies) * 1e6


@contextmanager
def _connected(workers, **how):
    with launch(f"--workers={workers}", **how) as server, closing(Bench(server)) as connected:
        eventually(lambda: len(worker_pids(server)) == workers)
        connected.pid = worker_pids(server)[0]
        yield connected


def bench(workers=1):
    return _connected(workers, command=[sys.executable, Path(__file__).with_name("floor_server.py")])


@contextmanager
def bench_of(source):
    """`gipf serve` from a checkout's folder or from a commit, with the packages that are installed here."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(source).resolve()
        if not (root / "service").is_dir():
            archive = subprocess.check_output(["git", "-C", ROOT, "archive", source, *_SOURCES])
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(root := Path(scratch), filter="data")
        with _connected(1, env={"PYTHONPATH": os.pathsep.join(str(root / name) for name in _SOURCES)}) as its:
            yield its


@contextmanager
def plain_flask():
    """One threaded gunicorn worker with its default settings, which keep no log of calls."""
    port = free_port()
    flags = f"--bind=127.0.0.1:{port} --threads=8 --keep-alive=75 --log-level=error --no-control-socket"
    command = [sys.executable, "-m", "gunicorn", *flags.split(), "plain_flask:app"]
    with subprocess.Popen(command, cwd=Path(__file__).parent) as master:
        try:
            eventually(lambda: is_listening(port))
            url = f"//127.0.0.1:{port}"
            with closing(Bench(SimpleNamespace(http_url=f"http:{url}", grpc_url=f"grpc:{url}"))) as connected:
                connected.rest("floor", b"{}")
                connected.pid = int(Path(f"/proc/{master.pid}/task/{master.pid}/children").read_text())
                yield connected
        finally:
            master.terminate()


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def table(title, head, rows):
    print(f"\n{title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
