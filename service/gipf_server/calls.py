"""What both shells do around every call: give it an id, count its bytes, and then count, log and trace it."""

import logging
import random
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gipf_server import logs, metrics
from gipf_server.admission import Ticket, open_lanes
from gipf_server.buffers import Buffers, Claim
from gipf_server.settings import LOG_LEVELS, Settings
from gipf_server.trace_settings import trace_exporter
from gipf_service.messages import Error
from gipf_service.refusals import REFUSALS, error_of, internal

if TYPE_CHECKING:
    from gipf_server.traces import Traces

BULKY = ("Batch", "Replay")  # the methods whose requests and replies are often large

_SAFE_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")
_LEVELS = {"INTERNAL": "error", "OVERLOADED": "warning"}

Header = Callable[[str], str]
"""The value of a header, or of gRPC metadata, by its name in lower case. Empty if there is none."""


class WorkerContext:
    """What the calls of one worker share."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.ready = True
        self.logged_levels = LOG_LEVELS[LOG_LEVELS.index(settings.log_level) :]
        self.lanes = open_lanes()
        # Never less than the defaults need, as small messages are many.
        request, reply = max(settings.limits.request, 2**20), max(settings.limits.reply, 2**22)
        self.requests = Buffers(24 * request)
        # Apart, since a gRPC reader that stalls cannot be cut off. Its reply is in memory twice.
        self.replies = {"rest": Buffers(8 * reply), "grpc": Buffers(5 * reply)}
        self.traces: Traces | None = None
        if exporter := trace_exporter():
            from gipf_server import traces

            self.traces = traces.Traces(exporter())


class Call(Ticket):
    __slots__ = (
        "_began",
        "_header",
        "_method",
        "_protocol",
        "_reply_checked",
        "_worker",
        "claims",
        "reason",
        "request_id",
    )

    def __init__(self, worker: WorkerContext, protocol: str, method: str, header: Header) -> None:
        super().__init__(worker.settings.limits, worker.lanes, holds_thread=protocol == "rest")
        self._began = time.perf_counter()
        self._worker = worker
        self._protocol = protocol
        self._method = method
        self._header = header
        self._reply_checked = False
        self.claims: list[Claim] = []  # for the request, until the call is finished
        given = header("x-request-id")
        self.request_id = given if _SAFE_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"
        self.reason = ""

    def hold_request(self, size: int, cut: Callable[[], None] | None = None) -> None:
        self.claims.append(self._worker.requests.claim(size, cut))

    def before_long_work(self, method: str) -> None:
        if method in BULKY:
            self._worker.replies[self._protocol].check(self._worker.settings.limits.reply)
            self._reply_checked = True

    def hold_reply(self, size: int, cut: Callable[[], None] | None = None) -> Callable[[], None]:
        """Returns what to call once it is sent."""
        replies = self._worker.replies[self._protocol]
        claim = replies.claim(size, cut, checked=self._reply_checked)
        return lambda: replies.release(claim)

    def failed(self, failure: Exception) -> Error:
        """The error to send."""
        if isinstance(failure, REFUSALS):
            failure.__traceback__ = failure.__context__ = None  # they hold the request, in a cycle
        else:
            fields = {"request_id": self.request_id, "method": self._method}
            logging.getLogger(__name__).error("a call failed", exc_info=failure, extra={"fields": fields})
            failure = internal()
        self.reason = failure.reason
        return error_of(failure)

    def finish(self) -> None:
        seconds, worker = time.perf_counter() - self._began, self._worker
        for claim in self.claims:
            worker.requests.release(claim)
        metrics.count_call(self._protocol, self._method, self.budget.game, self.reason, seconds)
        entry: logs.Entry = {
            "time": time.time(),
            "level": _LEVELS.get(self.reason, "info"),
            "message": "call",
            "request_id": self.request_id,
            "protocol": self._protocol,
            "method": self._method,
            "game": self.budget.game,
            "reason": self.reason,
            "micros": int(seconds * 1e6),
        }
        if worker.traces:
            with suppress(Exception):  # a trace is never worth a call
                headers = {name: self._header(name) for name in ("traceparent", "tracestate")}
                entry["trace_id"] = worker.traces.record(entry, headers, seconds)
        if entry["level"] in worker.logged_levels:
            logs.log(entry)
