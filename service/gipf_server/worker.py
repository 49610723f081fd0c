"""One worker process: both shells, and their life from the fork to the exit."""

import threading
from collections.abc import Mapping
from concurrent.futures import Future
from types import FrameType

from gipf_server import logs
from gipf_server.calls import WorkerContext
from gipf_server.grpc_server import GRACE_SECONDS, GrpcServer
from gipf_server.http_worker import HardenedWorker, closing_on_refusal
from gipf_server.rest import create_app
from gipf_server.settings import Settings
from gipf_service.handlers.method import Method


class Worker(HardenedWorker):
    settings: Settings
    methods: Mapping[str, Method]
    _context: WorkerContext | None = None
    _grpc_stopped: "Future[None] | None" = None

    def load_wsgi(self) -> None:
        self.request_seconds = self.settings.request_seconds
        context = WorkerContext(self.settings)
        self.wsgi = closing_on_refusal(create_app(context, self.methods))  # type: ignore[assignment]
        self._grpc = GrpcServer(context, self.methods)  # gRPC does not survive a fork, so it starts here
        self._context = context
        logs.announce("worker ready", pid=self.pid)

    def run(self) -> None:
        assert self._context
        try:
            super().run()
        finally:
            (self._grpc_stopped or self._grpc.stop(0)).result(GRACE_SECONDS + 1)
            if self._context.traces:
                self._context.traces.close()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """SIGTERM: say "not ready", serve on until load balancers have noticed, then finish and stop."""
        if self._context is None:
            super().handle_exit(sig, frame)
        elif self._context.ready:
            self._context.ready = False
            self._grpc.report_not_ready()
            drain = threading.Timer(self.settings.drain_seconds, self._stop, (sig,))
            drain.daemon = True
            drain.start()

    def _stop(self, sig: int) -> None:
        self._grpc_stopped = self._grpc.stop()
        super().handle_exit(sig, None)
