"""Looking at a running server from outside."""

import json
import socket
import time
from pathlib import Path

_HANDED_OUT = set()


def eventually(look, seconds=20):
    """The first true answer of `look`. The time is a bound for failing, not a measurement."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return seen


def log_of(server):
    """Every whole line, each of which must be JSON."""
    return [json.loads(line) for line in server.log.read_bytes().split(b"\n")[:-1]]


def worker_pids(server):
    """Of all workers that have started, oldest first."""
    return [entry["pid"] for entry in log_of(server) if entry["message"] == "worker ready"]


def free_port():
    """Never the same one twice: the system offers a port again while its taker has yet to bind it."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _HANDED_OUT:
            _HANDED_OUT.add(port)
            return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def memory_mib(pid, field="VmRSS"):
    """Linux only."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024
