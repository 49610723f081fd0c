"""Starting, stopping, and losing a worker."""

import os
import signal
import socket
import subprocess
import sys
import time

import grpc
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bench.load import failures, looping
from bench.processes import eventually, is_listening, log_of, worker_pids
from bench.wire import START, Wire, host_and_port
from gipf.v1 import rules_pb2 as pb
from gipf_client import Client
from gipf_client._launch import launch
from gipf_server.settings import usable_cpus

SERVING, NOT_SERVING = health_pb2.HealthCheckResponse.SERVING, health_pb2.HealthCheckResponse.NOT_SERVING


def grpc_health(wire, service=""):
    return (
        health_pb2_grpc.HealthStub(wire.channel).Check(health_pb2.HealthCheckRequest(service=service)).status
    )


def failed_start(*flags, **env):
    command = [sys.executable, "-m", "gipf_cli", "serve", "--http-port=0", "--grpc-port=0", *flags]
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=os.environ | env, check=False
    )
    assert result.returncode
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize("protocol", ["http", "grpc"])
def test_a_port_in_use_is_one_clear_line(server, protocol):
    _, port = host_and_port(getattr(server, f"{protocol}_url"))
    assert failed_start(f"--{protocol}-port={port}") == (
        f"gipf: port {port} is already in use on 127.0.0.1; choose another with --{protocol}-port\n"
    )


def test_bad_settings_are_named():
    assert "'many' is not a whole number" in failed_start(GIPF_WORKERS="many")
    assert "GIPF_MAX_MOVE" in failed_start(GIPF_MAX_MOVE="0").splitlines()[-1]
    assert "both --tls-cert and --tls-key" in failed_start("--tls-cert=cert.pem")
    assert "cannot load missing.pem" in failed_start("--tls-cert=missing.pem", "--tls-key=missing.pem")


def test_by_default_every_usable_cpu_gets_a_worker():
    with launch("--workers=0") as server:
        assert eventually(lambda: len(worker_pids(server)) == usable_cpus())


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({}, None),
        ({"cpu.max": "max 100000"}, None),
        ({"cpu.max": "50000 100000"}, 1),
        ({"cpu.max": "250000 100000"}, 3),
        ({"pod/cpu.max": "200000 100000", "pod/box/cpu.max": "max 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, None),
    ],
)
def test_workers_follow_the_containers_cpu_limit(tmp_path, monkeypatch, files, limit):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(64), raising=False)
    for name, text in (files | {"membership": "0::/pod/box"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cpus(tmp_path, tmp_path / "membership") == (limit or 64)


def test_after_sigterm_it_reports_not_ready_serves_on_and_finishes_what_it_took():
    with launch("--drain-seconds=3") as server, Wire(server) as wire:
        assert (wire.http("GET", "/readyz").status, grpc_health(wire, "gipf.v1.RulesService")) == (
            200,
            SERVING,
        )
        body = b'{"game": "yinsh"}'
        taken = socket.create_connection(host_and_port(server.http_url))
        taken.sendall(b"POST /v1/new HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body))

        server.process.terminate()
        eventually(lambda: wire.http("GET", "/readyz").status == 503 and grpc_health(wire) == NOT_SERVING)
        assert wire.http("GET", "/healthz").status == 200
        assert wire.both("GetStatus", position=START)["phase"] == "place"

        eventually(lambda: not is_listening(host_and_port(server.http_url)[1]))
        taken.sendall(body)
        with taken, taken.makefile("rb") as stream:
            assert START.encode() in stream.read()
        assert server.process.wait(20) == 0
        assert {entry["level"] for entry in log_of(server)} == {"info"}


def test_a_grpc_call_under_way_outlives_sigterm():
    with launch() as server, Wire(server) as wire:
        running = wire.stub.Perft.future(pb.PerftRequest(position=START, depth=9))
        assert wire.grpc("GetStatus", position=START)["phase"] == "place"  # so the first call has arrived
        server.process.terminate()
        assert running.code() is grpc.StatusCode.INVALID_ARGUMENT  # it ran on to the work limit


def test_ctrl_c_stops_it_quietly():
    with launch() as server:
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
        assert {entry["level"] for entry in log_of(server)} == {"info"}


@pytest.mark.parametrize("workers", [1, 2])
def test_a_killed_worker_is_replaced_and_our_client_hides_it(workers):
    with (
        launch(f"--workers={workers}") as server,
        Client(server.http_url) as rest,
        Client(server.grpc_url) as rpc,
    ):
        eventually(lambda: len(worker_pids(server)) == workers)
        raw = Wire(server)
        with (
            raw,
            looping(lambda: rest.apply(START, "e5"), lambda: rpc.apply(START, "e5")) as hidden,
            looping(lambda: raw.rest("GetStatus", position=START)) as bare,
        ):
            for victim in worker_pids(server):
                started, answered = len(worker_pids(server)), len(hidden)
                eventually(lambda answered=answered: len(hidden) > answered + 50)
                os.kill(victim, signal.SIGKILL)
                eventually(lambda started=started: len(worker_pids(server)) > started)
        assert failures(hidden) == []
        assert len(failures(bare)) <= workers  # only the call that each victim was running


def test_grpc_clients_are_asked_to_reconnect_and_lose_nothing():
    with launch("--grpc-connection-seconds=1") as server, Wire(server) as wire:
        states = []
        wire.channel.subscribe(states.append)
        with looping(
            lambda: wire.stub.GetStatus(pb.GetStatusRequest(position=START)), pause=0.05
        ) as outcomes:
            eventually(lambda: states.count(grpc.ChannelConnectivity.READY) >= 2)
        assert failures(outcomes) == []


def test_a_grpc_call_outlives_the_age_of_its_connection():
    def slowly():
        time.sleep(3)
        yield pb.GetStatusRequest(position=START).SerializeToString()

    short_grace = (
        "import gipf_server.grpc_server as shell; from gipf_cli.main import main; "
        "shell.GRACE_SECONDS = 1; raise SystemExit(main())"
    )
    with (
        launch("--grpc-connection-seconds=1", command=[sys.executable, "-c", short_grace, "serve"]) as server,
        Wire(server) as wire,
    ):
        reply = wire.channel.stream_unary("/gipf.v1.RulesService/GetStatus")(slowly(), timeout=30)
    assert pb.GetStatusResponse.FromString(reply).phase == "place"


def test_tls_on_both_ports(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    with launch(f"--tls-cert={tmp_path}/cert.pem", f"--tls-key={tmp_path}/key.pem") as server:
        assert (server.http_url[:6], server.grpc_url[:6]) == ("https:", "grpcs:")
        for url in (server.http_url, server.grpc_url):
            with Client(url, ca_file=tmp_path / "ca.pem", retries=0) as client:
                assert [client.apply(START, move).move for move in ("e5", "f6")] == ["e5", "f6"]
