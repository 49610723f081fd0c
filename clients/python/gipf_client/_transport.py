"""What the three transports have in common."""

import random
import time
from collections.abc import Iterable
from typing import Any, Protocol

from google.protobuf.message import Message
from google.rpc.error_details_pb2 import ErrorInfo

from gipf.v1 import rules_pb2
from gipf_client._errors import DeadlineExceededError, GipfError, OverloadedError, UnavailableError, error_for

DOMAIN = rules_pb2.DESCRIPTOR.package  # tells the service's errors from a gateway's
_FOR_EVER = 1e7  # seconds; sockets and gRPC choke on infinity
_RETRIES_IF_UNREACHABLE = 6


class Transport(Protocol):
    def call(self, method: str, request: Message, timeout: float) -> Any:
        """One attempt. Returns the method's response, or raises GipfError."""

    def close(self) -> None: ...


def response_type(method: str) -> Any:
    return getattr(rules_pb2, f"{method}Response")


def error_from(message: str, details: Iterable[Any]) -> GipfError | None:
    """The exception for a `google.rpc.Status`, or for the error in a batch, if it is the service's own."""
    info = ErrorInfo()
    is_ours = any(detail.Unpack(info) for detail in details) and info.domain == DOMAIN
    return error_for(info.reason, message, info.metadata) if is_ours else None


def call_with_retries(
    transport: Transport, method: str, request: Message, timeout: float, retries: int | None
) -> Any:
    """Unless `retries` is given, a busy service is asked until the deadline, and an absent one for 3 s."""
    deadline = time.monotonic() + min(timeout, _FOR_EVER)
    failures, backoff = 0, 0.05
    while (left := deadline - time.monotonic()) > 0:
        try:
            return transport.call(method, request, left)
        except (OverloadedError, UnavailableError) as error:
            is_busy = isinstance(error, OverloadedError) or error.retry_after is not None
            failures += retries is not None or not is_busy
            pause = (error.retry_after or 0) + backoff * random.uniform(0.75, 1.25)
            most = _RETRIES_IF_UNREACHABLE if retries is None else retries
            if failures > most or time.monotonic() + pause >= deadline:
                raise
        time.sleep(pause)
        backoff = min(2 * backoff, 2)
    raise DeadlineExceededError(f"no time was left for {method}")
