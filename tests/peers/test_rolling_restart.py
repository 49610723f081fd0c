"""Two instances behind HAProxy. Neither the callers nor the proxy send a call twice."""

import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from bench.load import failures, looping
from bench.processes import eventually, free_port, is_listening, log_of
from bench.wire import START
from gipf_client import Client
from gipf_client._launch import launch

pytestmark = pytest.mark.peers

# Like Kubernetes, the proxy sends new calls only to instances that say they are ready.
CONFIG = """
defaults
    mode http
    retries 0
    timeout connect 20s
    timeout client 60s
    timeout server 60s
    timeout check 20s
    option httpchk GET /readyz
    default-server check inter 100ms fall 1 rise 1
listen rest
    bind 127.0.0.1:%(http)d
    server one 127.0.0.1:%(http0)d
    server two 127.0.0.1:%(http1)d
listen grpc
    bind 127.0.0.1:%(grpc)d proto h2
    server one 127.0.0.1:%(grpc0)d proto h2 port %(http0)d check-proto h1
    server two 127.0.0.1:%(grpc1)d proto h2 port %(http1)d check-proto h1
"""


@contextmanager
def proxy(folder, ports):
    (folder / "haproxy.cfg").write_text(CONFIG % ports)
    with subprocess.Popen(["haproxy", "-db", "-n", "200", "-f", folder / "haproxy.cfg"]) as process:
        try:
            eventually(lambda: is_listening(ports["grpc"]))
            yield
        finally:
            process.terminate()


def serves_both(server):
    protocols = [entry.get("protocol") for entry in log_of(server)]
    return min(protocols.count("rest"), protocols.count("grpc")) > 100


def test_instances_are_restarted_in_turn_with_no_failed_call(tmp_path):
    ports = {f"{protocol}{n}": free_port() for protocol in ("http", "grpc") for n in ("", 0, 1)}
    with ExitStack() as stack:

        def start(n):
            flags = (
                f"--http-port={ports[f'http{n}']}",
                f"--grpc-port={ports[f'grpc{n}']}",
                "--drain-seconds=2",
            )
            return stack.enter_context(launch(*flags))

        instances = [start(0), start(1)]
        stack.enter_context(proxy(tmp_path, ports))
        urls = [f"{protocol}://127.0.0.1:{ports[protocol]}" for protocol in ("http", "grpc")] * 2
        clients = [stack.enter_context(Client(url, retries=0)) for url in urls]
        with looping(
            *(lambda client=client: client.apply(START, "e5", view="VIEW_BASIC").move for client in clients)
        ) as outcomes:
            for n in (0, 1):
                eventually(lambda: all(map(serves_both, instances)))
                instances[n].process.terminate()
                assert instances[n].process.wait(30) == 0
                instances[n] = start(n)
            eventually(lambda: all(map(serves_both, instances)))
    assert failures(outcomes) == []
    assert set(outcomes) == {"e5"}
