"""The server where disks, logs, files and variables are not as one would wish."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from bench.processes import eventually, free_port, is_listening, log_of, worker_pids
from bench.wire import START, Wire, host_and_port
from gipf_client import Client
from gipf_client._launch import launch
from support.manual import ROOT

SERVE = (sys.executable, "-m", "gipf_cli", "serve")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def after(code, *command):
    """A command that runs some Python, and then `gipf`."""
    return [
        sys.executable,
        "-c",
        f"{code}\nfrom gipf_cli.main import main\nraise SystemExit(main())",
        *command,
    ]


def limited(name, most):
    return after(f"import resource; resource.setrlimit(resource.{name}, ({most}, {most}))", "serve")


def answers(server):
    with Client(server.http_url) as rest, Client(server.grpc_url) as rpc:
        return rest.apply(START, "e5").move == rpc.apply(START, "e5").move == "e5"


def test_a_new_worker_needs_no_temporary_folder_and_counts_on(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with launch(env={"TMPDIR": str(scratch)}) as server, Wire(server) as wire:
        assert answers(server)
        shutil.rmtree(scratch)
        os.kill(worker_pids(server)[0], signal.SIGKILL)
        eventually(lambda: len(worker_pids(server)) == 2)
        assert answers(server)
        counted = 'gipf_calls_total{game="yinsh",method="Apply",protocol="rest"} 2.0'
        assert counted in wire.http("GET", "/metrics").body.decode()


def test_calls_need_no_room_on_a_disk():
    with launch(command=limited("RLIMIT_FSIZE", 2000)) as server:  # which the log soon fills, too
        assert all(answers(server) for _ in range(10))


@linux_only
def test_a_log_that_nobody_reads_stops_neither_calls_nor_the_master():
    http, grpc = free_port(), free_port()
    server = SimpleNamespace(http_url=f"http://127.0.0.1:{http}", grpc_url=f"grpc://127.0.0.1:{grpc}")
    flags = f"--http-port={http}", f"--grpc-port={grpc}", "--workers=1"
    with subprocess.Popen([*SERVE, *flags], stderr=subprocess.PIPE) as master:
        children = Path(f"/proc/{master.pid}/task/{master.pid}/children")
        try:
            eventually(lambda: is_listening(grpc))
            for _ in range(600):
                with socket.create_connection(("127.0.0.1", http), 20) as rude:
                    rude.sendall(b"x" * 400 + b"\r\n\r\n")
                    assert rude.recv(12) == b"HTTP/1.1 400"
            assert answers(server)
            os.kill(int(victim := children.read_text()), signal.SIGKILL)
            eventually(lambda: children.read_text() not in ("", victim) and is_listening(grpc))
            assert answers(server)
            master.terminate()
            assert master.wait(20) == 0
        finally:
            with suppress(FileNotFoundError):
                for worker in children.read_text().split():
                    os.kill(int(worker), signal.SIGKILL)
            master.kill()


def test_more_idle_connections_than_file_descriptors():
    with launch(command=limited("RLIMIT_NOFILE", 256)) as server, Wire(server) as wire:
        with ExitStack() as idle:
            for url in [server.grpc_url] * 300 + [server.http_url] * 300:
                idle.enter_context(socket.create_connection(host_and_port(url), 20))
            assert wire.rest("Apply", position=START, move="e5")["move"] == "e5"
        assert answers(server)
        assert len(worker_pids(server)) == 1
        assert {entry["level"] for entry in log_of(server)} == {"info"}


def test_closing_the_terminal_stops_it():
    with launch(
        command=after("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)", "serve")
    ) as server:
        for pid in (*worker_pids(server), server.process.pid):
            os.kill(pid, signal.SIGHUP)
        assert server.process.wait(20) == 0
        assert {entry["level"] for entry in log_of(server)} == {"info"}


def test_under_nohup_it_runs_on():
    with launch(
        command=after("import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)", "serve")
    ) as server:
        for pid in (*worker_pids(server), server.process.pid):
            os.kill(pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert answers(server)
        assert len(worker_pids(server)) == 1


def test_variables_meant_for_another_gunicorn_change_nothing():
    foreign = {"SCRIPT_NAME": "/x", "WEB_CONCURRENCY": "", "GUNICORN_PID": "1", "FORWARDED_ALLOW_IPS": "?"}
    with launch(env=foreign | {"LISTEN_FDS": "", "FLASK_DEBUG": "1", "PORT": "x"}) as server:
        assert answers(server)


def test_it_serves_without_the_packages_that_only_make_it_faster():
    with launch(command=after("import sys; sys.modules.update(orjson=None, uvloop=None)", "serve")) as server:
        assert answers(server)
        eventually(lambda: [entry["message"] for entry in log_of(server)].count("call") == 2)


def test_the_images_host_serves_both_protocols_over_ipv4_and_ipv6():
    (host,) = re.findall(r"GIPF_HOST=(\S+)", (ROOT / "k8s/Dockerfile").read_text())
    loopbacks = ["127.0.0.1"]
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        loopbacks.append("[::1]")
    with launch(env={"GIPF_HOST": host}) as server:
        http, grpc = (url.rpartition(":")[2] for url in (server.http_url, server.grpc_url))
        for name in loopbacks:
            assert answers(
                SimpleNamespace(http_url=f"http://{name}:{http}", grpc_url=f"grpc://{name}:{grpc}")
            )


def test_two_colons_also_do_without_ipv6(monkeypatch):
    from gipf_server.ports import listen_for_http

    class OnlyIpv4(socket.socket):
        def __init__(self, family):
            super().__init__(family if family == socket.AF_INET else 999)

    monkeypatch.setattr(socket, "socket", OnlyIpv4)
    with listen_for_http("::", 0) as listener:
        assert listener.getsockname()[0] == "0.0.0.0"


@pytest.mark.parametrize(
    ("world", "command", "says"),
    [
        ("sys.platform = 'win32'", ["serve"], "does not run on Windows"),
        ("sys.platform = 'win32'", ["check", "--game=yinsh", "--", "engine"], "does not run on Windows"),
        ("sys.modules['gipf_server'] = None", ["serve"], "install gipf-rules"),
        ("sys.modules['grpc'] = None", ["games", "--server=grpc://127.0.0.1:1"], "needs the extra grpc"),
    ],
)
def test_what_cannot_run_here_says_so_in_one_line(world, command, says):
    code = f"import sys, gipf_cli.main; {world}"
    result = subprocess.run(after(code, *command), capture_output=True, text=True, timeout=60, check=False)
    (line,) = result.stderr.splitlines()
    assert result.returncode
    assert says in line


def test_a_users_own_gipf_module_spares_the_server_and_is_named_by_the_client(tmp_path, monkeypatch):
    (tmp_path / "gipf.py").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ".")
    with launch() as server:
        assert answers(server)
    command = [sys.executable, "-c", "from gipf_client import Client"]
    error = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "gipf.py hides the package gipf" in error.splitlines()[-1]
