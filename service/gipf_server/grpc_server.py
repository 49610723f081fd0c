"""The gRPC shell: an asyncio server in a thread of its own, so that a silent stream holds no thread."""

import asyncio
import threading
from collections.abc import Coroutine, Mapping
from concurrent.futures import Future
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.message import DecodeError
from grpc_health.v1 import _async as async_health
from grpc_health.v1 import health_pb2, health_pb2_grpc

from gipf_server.admission import Work
from gipf_server.buffers import SMALL
from gipf_server.calls import BULKY, Call, WorkerContext
from gipf_server.grpc_drops import PENDING_SECONDS, Drops
from gipf_server.grpc_uploads import Uploads
from gipf_server.ports import address
from gipf_server.reflection import add_reflection
from gipf_server.tuning import connections_allowed
from gipf_service.handlers.method import Method
from gipf_service.messages import Error
from gipf_service.wire.calls import SERVICE, answer_protobuf, read_protobuf
from gipf_service.wire.status import status_bytes

GRACE_SECONDS = 10
_MOST_PENDING = 3000  # calls in gRPC's own queue, at about 30 KiB each


def _new_event_loop() -> asyncio.AbstractEventLoop:
    """uvloop makes a short call about 7% cheaper. Like orjson, it is optional."""
    try:
        loop: asyncio.AbstractEventLoop = import_module("uvloop").new_event_loop()
    except ImportError:
        return asyncio.new_event_loop()
    return loop


class GrpcServer:
    def __init__(self, worker: WorkerContext, methods: Mapping[str, Method]) -> None:
        self._worker = worker
        self._methods = methods
        self._uploads = Uploads()
        self._loop = _new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="grpc", daemon=True).start()
        self._submit(self._start()).result()

    def report_not_ready(self) -> None:
        self._submit(self._health.enter_graceful_shutdown())

    def stop(self, grace: float = GRACE_SECONDS) -> "Future[None]":
        """Takes no more calls. The future is done when those already taken are."""
        return self._submit(self._server.stop(grace))

    def _submit(self, work: Coroutine[Any, Any, None]) -> "Future[None]":
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _start(self) -> None:
        settings, drops = self._worker.settings, Drops()
        self._server = server = grpc.aio.server(
            interceptors=[drops],
            options=[
                ("grpc.so_reuseport", 1),
                ("grpc.max_receive_message_length", settings.limits.request),
                ("grpc.max_concurrent_streams", 256),
                # What gRPC drops by itself is dropped without a reason, so leave most refusals to us.
                ("grpc.http2.max_deallocating_streams", _MOST_PENDING),
                ("grpc.server.max_pending_requests", _MOST_PENDING),
                ("grpc.server.max_pending_requests_hard_limit", _MOST_PENDING),
                ("grpc.server_max_unrequested_time_in_server", PENDING_SECONDS),
                # A sender gets so far ahead of our reading. By default that grows to megabytes for each call.
                ("grpc.http2.bdp_probe", 0),
                ("grpc.http2.lookahead_bytes", 2**14),
                ("grpc.max_allowed_incoming_connections", connections_allowed()),
                ("grpc.server_handshake_timeout_ms", int(settings.request_seconds * 1000)),
                ("grpc.max_connection_age_ms", int(settings.grpc_connection_seconds * 1000)),
                # Calls outlive that age, so it takes a ping to end those of a client that has frozen or gone.
                ("grpc.keepalive_time_ms", int(settings.request_seconds * 1000)),
            ],
        )
        # On the wire these are unary calls. As streams, their message is read only when we ask for it.
        handlers: dict[str, Any] = {
            name: grpc.stream_unary_rpc_method_handler(self._handler(m)) for name, m in self._methods.items()
        }
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)])
        # A queue for each method, so that a flood of one does not hold up the others.
        server.add_registered_method_handlers(SERVICE.full_name, handlers)
        self._health = async_health.HealthServicer()
        await self._health.set(SERVICE.full_name, health_pb2.HealthCheckResponse.SERVING)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, server)
        add_reflection(server)
        where = address(settings.host, settings.grpc_port)
        if settings.tls_cert:
            pair = Path(settings.tls_key).read_bytes(), Path(settings.tls_cert).read_bytes()
            server.add_secure_port(where, grpc.ssl_server_credentials([pair]))
        else:
            server.add_insecure_port(where)
        await server.start()
        self._reporting = asyncio.create_task(drops.report_for_ever())

    def _handler(self, method: Method) -> Any:
        read = self._uploads.read_in_turn if method.name in BULKY else self._uploads.read

        async def answer(messages: object, context: Any) -> bytes:
            headers = dict(context.invocation_metadata())
            call = Call(self._worker, "grpc", method.name, lambda name: headers.get(name, ""))
            trailers: tuple[tuple[str, str | bytes], ...] = (("x-request-id", call.request_id),)
            body = b""
            # Not `context.abort`: its exception would keep the request alive in a reference cycle.
            try:
                body = await _run(call, method, await read(context), context)
            except DecodeError as failure:
                call.reason, failure.__traceback__ = "MALFORMED_REQUEST", None
                context.set_code(grpc.StatusCode.INTERNAL)
                context.set_details(f"the request is not a valid gipf.v1.{method.request}")
            except asyncio.CancelledError:
                call.has_left, call.reason = lambda: True, "CANCELLED"
                raise
            except Exception as failure:
                trailers += (_refuse(context, call.failed(failure)),)
            finally:
                call.finish()
            context.set_trailing_metadata(trailers)
            return body

        return answer


async def _run(call: Call, method: Method, raw: Any, context: Any) -> bytes:
    if not isinstance(raw, bytes):  # the call ended without a message
        raise DecodeError
    if len(raw) > SMALL:
        call.hold_request(len(raw))
    read, answer = partial(read_protobuf, method, raw), partial(answer_protobuf, method)
    body = call.start(Work(method.name, len(raw), read, answer))
    if isinstance(body, Future):
        body = await _outcome(body)
    if len(body) > SMALL:
        release = call.hold_reply(len(body))
        context.add_done_callback(lambda _: release())
    return body


async def _outcome(promised: "Future[bytes]") -> bytes:
    """Unlike `asyncio.wrap_future`, this says nothing of a call that fails after its caller has left."""
    loop, done = asyncio.get_running_loop(), asyncio.Event()
    promised.add_done_callback(lambda _: loop.call_soon_threadsafe(done.set))
    await done.wait()
    return promised.result()


def _refuse(context: Any, error: Error) -> tuple[str, bytes]:
    """Sets the status, and returns the trailer that holds its details."""
    code = grpc.StatusCode[error["status"]]
    context.set_code(code)
    context.set_details(error["message"])
    return "grpc-status-details-bin", status_bytes(code.value[0], error)
