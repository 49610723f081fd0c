"""The master process: gunicorn's, which starts the workers, replaces them, and passes signals on."""

import mmap
import os
import signal
import time
from collections.abc import Mapping
from typing import Any

import gunicorn.workers.base
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from gipf_server import logs, metrics
from gipf_server.grpc_server import GRACE_SECONDS
from gipf_server.ports import address
from gipf_server.settings import Settings
from gipf_server.tuning import connections_allowed
from gipf_server.worker import Worker
from gipf_service import VERSION
from gipf_service.handlers.method import Method

_THREADS = 256  # a slow sender holds one; they cost little until they are used


class _Logger(Logger):
    def access(self, *args: Any, **kwargs: Any) -> None:
        """Each call has a line of our own."""


class _Heartbeat:
    """How a worker shows that it is alive. Gunicorn's own is a file, without which no worker starts."""

    def __init__(self, config: object) -> None:
        self._last = memoryview(mmap.mmap(-1, 8)).cast("d")
        self._descriptor = os.open(os.devnull, os.O_RDONLY)  # gunicorn asks for one
        self.notify()

    def notify(self) -> None:
        self._last[0] = time.monotonic()

    def last_update(self) -> float:
        return self._last[0]

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        if self._descriptor >= 0:
            os.close(self._descriptor)
            self._descriptor = -1


class _Master(Arbiter):
    def init_signals(self) -> None:
        self._under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        super().init_signals()

    def handle_hup(self) -> None:
        """The terminal has closed. Gunicorn would reload, and run on unseen."""
        if not self._under_nohup:
            self.handle_term()

    def handle_usr2(self) -> None:
        """Gunicorn would start a second master, which cannot have the gRPC port."""

    def handle_ttin(self) -> None:
        """Gunicorn would add a worker, for which there is neither a CPU nor a table of metrics."""

    def handle_ttou(self) -> None:
        """Gunicorn would drop a worker."""


class _Gunicorn(BaseApplication):
    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)


def run_master(settings: Settings, methods: Mapping[str, Method], listening: dict[str, Any]) -> None:
    """`listening` holds gunicorn's options for the HTTP socket."""
    Worker.settings, Worker.methods = settings, methods
    vars(gunicorn.workers.base)["WorkerTmp"] = _Heartbeat  # there is no option for this
    metrics.make_tables(settings.workers)
    connections = connections_allowed()
    options = {
        "worker_class": Worker,
        "workers": settings.workers,
        "threads": min(_THREADS, connections // 2),  # gunicorn keeps alive only the connections beyond these
        "worker_connections": connections,
        "keepalive": 75,  # longer than proxies keep idle connections, so that they close first
        "graceful_timeout": int(settings.drain_seconds) + GRACE_SECONDS + 3,
        "limit_request_line": 8190,  # a GET holds a whole position
        "forwarded_allow_ips": "",  # no header of a proxy changes how a request is read
        "control_socket_disable": True,
        "logconfig_dict": logs.logging_config(settings.log_level),
        "logger_class": _Logger,
        "when_ready": lambda master: _announce(settings),
        "pre_fork": _choose_table,
        "post_fork": lambda master, worker: logs.start_writing(),
    }
    logs.start_writing()
    try:
        _Master(_Gunicorn(options | listening)).run()
    finally:
        logs.wait_until_written()  # workers leave through here too


def _choose_table(master: Any, worker: Any) -> None:
    taken = {other.table for other in master.WORKERS.values()}
    worker.table = min(set(range(len(taken) + 1)) - taken)
    metrics.use_table(worker.table)


def _announce(settings: Settings) -> None:
    http = f"http{'s' * bool(settings.tls_cert)}://{address(settings.host, settings.http_port)}"
    grpc = address(settings.host, settings.grpc_port)
    logs.announce("listening", http=http, grpc=grpc, workers=settings.workers, version=VERSION)
    logs.wait_until_written()  # so that it comes before any line of a worker
