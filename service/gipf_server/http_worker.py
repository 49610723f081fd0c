"""Gunicorn's threaded worker, hardened against clients that are silent, slow or never close."""

import errno
import selectors
import signal
import socket
import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn import util
from gunicorn.workers.gthread import ThreadWorker

from gipf_server.callers import cut_off
from gipf_server.threads import HELD_UP_SECONDS, Threads

_LINGER_SECONDS = 2
_LINGER_BYTES = 2**26  # so that a client who sends far too much still gets to read the refusal
_DRAINED_BYTES = 2**16  # gunicorn reads past so much of an unread body, and otherwise closes
_PROBES = (b"GET /readyz", b"GET /healthz")
_LONG_LINE = 16  # from so many waiting requests on, probes go to the front
_OUT_OF_FILES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

_KEPT: "Future[bool]" = Future()  # the form in which gunicorn wants to hear that a connection is kept
_KEPT.set_result(True)


def closing_on_refusal(app: WSGIApplication) -> WSGIApplication:
    """A refusal may leave a long body unread, and must then not promise to keep the connection."""

    def answer(environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        if (
            int(environ.get("CONTENT_LENGTH") or 0) < _DRAINED_BYTES
            and "HTTP_TRANSFER_ENCODING" not in environ
        ):
            return app(environ, start_response)

        def start(status: str, *more: Any) -> Any:
            if environ["REQUEST_METHOD"] != "POST" or not status.startswith("200"):
                start_response.__self__.force_close()
            return start_response(status, *more)

        return app(environ, start)

    return answer


class HardenedWorker(ThreadWorker):
    request_seconds: float

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._deadlines: dict[Any, float] = {}
        self._threads = Threads(self.cfg.threads)

    def get_thread_pool(self) -> Any:
        return self._threads

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a closing terminal sends it to all; the master decides

    def accept(self, listener: Any) -> None:
        """Takes all that wait. At one for each turn of a busy loop, a probe would wait for seconds."""
        before = -1
        while before != self.nr_conns < self.worker_connections:
            before = self.nr_conns
            try:
                super().accept(listener)
            except OSError as error:
                if error.errno not in _OUT_OF_FILES:
                    raise
                time.sleep(HELD_UP_SECONDS)  # the listener stays readable, and the loop would spin

    def wait_for_and_dispatch_events(self, timeout: float | None) -> None:
        super().wait_for_and_dispatch_events(HELD_UP_SECONDS if self._threads.waiting else timeout)
        if self._threads.waiting:
            self._threads.start_due()

    def enqueue_req(self, conn: Any) -> None:
        """A new connection waits in the poller, not in a thread, until it has something to say."""
        if conn.initialized or conn.data_ready:
            waiting = self._threads.waiting
            is_urgent = len(waiting) >= _LONG_LINE and _is_probe(conn.sock)
            (waiting.appendleft if is_urgent else waiting.append)(partial(self._serve, conn))
        else:
            conn.timeout = time.monotonic() + self.request_seconds
            self.pending_conns.append(conn)
            self.poller.register(
                conn.sock, selectors.EVENT_READ, partial(self.on_pending_socket_readable, conn)
            )

    def _serve(self, conn: Any) -> None:
        """One request, in a thread."""
        self._deadlines[conn] = time.monotonic() + self.request_seconds
        keep_alive = False
        with suppress(Exception):  # gunicorn logs what goes wrong; the thread must live on
            keep_alive = bool(self.handle(conn))
        del self._deadlines[conn]
        if keep_alive:
            self.method_queue.defer(self.finish_request, conn, _KEPT)
        else:
            with suppress(Exception):  # gunicorn would linger on the main loop, and so stall all others
                util.close_graceful(conn.sock, _LINGER_SECONDS, _LINGER_BYTES)
            self.method_queue.defer(self._forget, conn)

    def _forget(self, conn: Any) -> None:
        self.nr_conns -= 1
        conn.close()

    def murder_pending(self) -> None:
        """Runs at each turn of the main loop."""
        now = time.monotonic()
        self._cut_overdue(now)
        if self.nr_conns >= self.worker_connections and (idle := self.pending_conns or self.keepalived_conns):
            idle[0].timeout = now  # the longest idle makes room
            self.murder_keepalived()
        if not self.alive:
            for conn in self.pending_conns:
                conn.timeout = min(conn.timeout or now, now + _LINGER_SECONDS)
        super().murder_pending()

    def _cut_overdue(self, now: float) -> None:
        for conn, deadline in self._deadlines.copy().items():
            if deadline > now:
                break  # they are in the order of their deadlines
            cut_off(conn.sock)

    def set_accept_enabled(self, enabled: bool | None) -> None:
        super().set_accept_enabled(enabled)
        if not (enabled or self.alive):
            # Take what has already connected, then close: a new caller is refused at once instead of hanging.
            for listener in self.sockets:
                self.accept(listener)
                listener.close()


def _is_probe(sock: socket.socket) -> bool:
    """Under TLS the request cannot be seen, and waits its turn."""
    try:
        return socket.socket.recv(sock, 12, socket.MSG_PEEK | socket.MSG_DONTWAIT).startswith(_PROBES)
    except OSError:
        return False
