"""Calls over a gRPC channel."""

from typing import Any
from urllib.parse import SplitResult, quote, unquote

import grpc
from google.protobuf.message import Message
from google.rpc.status_pb2 import Status

from gipf.v1.rules_pb2_grpc import RulesServiceStub
from gipf_client._errors import (
    DeadlineExceededError,
    GipfError,
    LimitExceededError,
    UnavailableError,
    error_for,
)
from gipf_client._network import certificates_for_grpc, proxy_for
from gipf_client._transport import error_from

_OPTIONS = (
    ("grpc.max_receive_message_length", -1),  # the server has the limit
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.lb_policy_name", "round_robin"),  # over all addresses of a name, such as a headless Service's pods
    ("grpc.dns_min_time_between_resolutions_ms", 1000),  # by default, new pods stay unknown for 30 s
)
# How gRPC and proxies shed load, and how a connection that breaks in mid-call can show.
_BUSY = (grpc.StatusCode.CANCELLED, grpc.StatusCode.RESOURCE_EXHAUSTED)
_BROKEN = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.INTERNAL, grpc.StatusCode.UNKNOWN)


def _proxy_url(proxy: SplitResult) -> str:
    """gRPC connects directly, without a word, if it cannot read this."""
    login, at, address = proxy.netloc.rpartition("@")
    if "@" in unquote(login) and tuple(map(int, grpc.__version__.split(".")[:2])) < (1, 84):
        raise ValueError("for a proxy login that holds an @, install grpcio 1.84 or later, or use http://")
    return f"http://{quote(unquote(login), safe=':')}{at}{address}"


class Grpc:
    def __init__(self, url: SplitResult, ca_pem: str | None) -> None:
        self._target = url.netloc
        proxy = proxy_for(url)
        way = ("grpc.http_proxy", _proxy_url(proxy)) if proxy else ("grpc.enable_http_proxy", 0)
        if url.scheme == "grpcs":
            trust = grpc.ssl_channel_credentials((ca_pem or certificates_for_grpc()).encode() or None)
            self._channel = grpc.secure_channel(url.netloc, trust, (*_OPTIONS, way))
        else:
            self._channel = grpc.insecure_channel(url.netloc, (*_OPTIONS, way))
        self._stub = RulesServiceStub(self._channel)  # type: ignore[no-untyped-call]

    def call(self, method: str, request: Message, timeout: float) -> Any:
        try:
            return getattr(self._stub, method)(request, timeout=timeout)
        except grpc.RpcError as failure:
            raise self._error(method, failure) from None

    def close(self) -> None:
        self._channel.close()

    def _error(self, method: str, failure: Any) -> GipfError:
        code, message = failure.code(), failure.details() or ""
        packed = dict(failure.trailing_metadata() or ()).get("grpc-status-details-bin", b"")
        if refusal := error_from(message, Status.FromString(packed).details):
            return refusal
        if code is grpc.StatusCode.RESOURCE_EXHAUSTED and "larger than max" in message:
            return LimitExceededError(f"the request is too large: {message}", {"limit": "request"})
        if code is grpc.StatusCode.DEADLINE_EXCEEDED:
            return DeadlineExceededError(f"{self._target} did not answer {method} in time")
        if code in _BUSY or code in _BROKEN:
            error = UnavailableError(f"cannot reach {self._target}: {message}")
            error.retry_after = 0 if code in _BUSY or "status: 429" in message else None
            return error
        return error_for(code.name, f"{self._target} answered {code.name}: {message}", {})
