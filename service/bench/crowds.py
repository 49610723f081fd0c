"""Many callers at once on our server on loopback, at little cost to this process. All stop by themselves."""

import asyncio
import json
import socket
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress

import grpc

from bench.load import LONGEST_SECONDS
from bench.wire import MIDDLE, host_and_port
from gipf.v1 import rules_pb2 as pb

_OWN_CONNECTION = [("grpc.use_local_subchannel_pool", 1)]


def post(path, body, length=None):
    return b"POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s" % (
        path.encode(),
        length or len(body),
        body,
    )


def channel_to(server, *options, kind=grpc):
    return kind.insecure_channel(server.grpc_url.removeprefix("grpc://"), [*_OWN_CONNECTION, *options])


def bare(channel, method):
    """A call that takes and gives bytes."""
    return channel.unary_unary(f"/gipf.v1.RulesService/{method}")


async def _rest_caller(server, path, body, outcomes, going):
    reader, writer = await asyncio.open_connection(*host_and_port(server.http_url), limit=2**24)
    while going():
        writer.write(post(path, body))
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0]))
        outcomes["OK" if head[9:12] == b"200" else head[9:12].decode()] += 1
    writer.close()


async def _grpc_caller(server, method, body, outcomes, going):
    async with channel_to(server, kind=grpc.aio) as channel:
        while going():
            try:
                await bare(channel, method)(body)
                outcomes["OK"] += 1
            except grpc.RpcError as failure:
                outcomes[failure.code().name] += 1


@contextmanager
def crowd(server, name, body, callers):
    """Each repeats one call on its own connection. `name` is a REST path or a gRPC method.

    Yields a count of the outcomes.
    """
    outcomes, stop, deadline = Counter(), threading.Event(), time.monotonic() + LONGEST_SECONDS
    caller = _rest_caller if name.startswith("/") else _grpc_caller

    def going():
        return not stop.is_set() and time.monotonic() < deadline

    async def everyone():
        for failure in await asyncio.gather(
            *(caller(server, name, body, outcomes, going) for _ in range(callers)), return_exceptions=True
        ):
            outcomes.update([type(failure).__name__] if failure else [])

    thread = threading.Thread(target=asyncio.run, args=(everyone(),))
    thread.start()
    try:
        yield outcomes
    finally:
        stop.set()
        thread.join()


@contextmanager
def grpc_batches(server):
    """Eight connections with a hundred batches of 245 KB each, all at once."""
    call = pb.BatchCall(apply=pb.ApplyRequest(position=MIDDLE.ljust(230), move="e5-e8", view=pb.VIEW_BASIC))
    body = pb.BatchRequest(calls=[call] * 1000).SerializeToString()
    with ExitStack() as stack:
        channels = [stack.enter_context(channel_to(server)) for _ in range(8)]
        calls = [bare(channel, "Batch").future(body, timeout=60) for channel in channels for _ in range(100)]
        yield lambda: all(call.done() for call in calls)


_LARGE_REPLY = {"calls": [{"newGame": {"game": "punct", "view": "VIEW_MOVES"}}] * 70}


@contextmanager
def stalled_readers(server):
    """Forty REST callers, one after the other, that do not read their reply of 6 MB."""
    with ExitStack() as stack:
        for _ in range(40):
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.settimeout(30)
            reader.connect(host_and_port(server.http_url))
            reader.sendall(post("/v1/batch", json.dumps(_LARGE_REPLY).encode()))
            reader.recv(1)
        yield lambda: True


@contextmanager
def stalled_grpc_readers(server):
    """Forty gRPC callers, one after the other, that do not read their reply of 4 MB."""
    body = pb.BatchRequest(calls=[pb.BatchCall(new_game={"game": "punct", "view": "VIEW_MOVES"})] * 70)
    with channel_to(server, ("grpc.http2.bdp_probe", 0)) as channel:
        unread, calls = channel.unary_stream("/gipf.v1.RulesService/Batch"), []
        for _ in range(40):
            calls.append(unread(body.SerializeToString(), timeout=60))
            calls[-1].initial_metadata()
        yield lambda: True


@contextmanager
def unfinished_uploads(server):
    """240 REST requests of a megabyte that lack their last byte."""
    request = post("/v1/batch", b" " * 999_999, 1_000_000)
    with ExitStack() as stack:
        for _ in range(240):
            sender = stack.enter_context(socket.create_connection(host_and_port(server.http_url), 30))
            with suppress(ConnectionError):  # refused before it was through
                sender.sendall(request)
        yield lambda: True


HOARDERS = grpc_batches, stalled_readers, stalled_grpc_readers, unfinished_uploads
