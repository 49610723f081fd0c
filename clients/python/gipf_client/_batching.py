"""Any number of calls, sent in batches that fit the server's limits, whatever those are set to."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, cast

from google.protobuf.message import Message

from gipf.v1 import rules_pb2 as pb
from gipf_client._errors import BatchFullError, GipfError, LimitExceededError
from gipf_client._transport import error_from

_FIELDS = {field.message_type: field.name for field in pb.BatchCall.DESCRIPTOR.fields}
_MOST_CALLS = 250  # short enough not to count as a long call on the server
_MOST_BYTES = 2**18


def run_batches(
    requests: Iterable[Message], send: Callable[[pb.BatchRequest], pb.BatchResponse]
) -> list[Any]:
    """Each request's response or GipfError, in order."""
    waiting = deque(enumerate(map(_as_call, requests)))
    results: list[Any] = [None] * len(waiting)
    most = _MOST_CALLS
    while waiting:
        now = _take(waiting, most)
        try:
            answers = [_unwrap(result) for result in send(pb.BatchRequest(calls=[c for _, c in now])).results]
        except LimitExceededError as error:
            if len(now) > 1:
                most = len(now) // 2
                waiting.extendleft(reversed(now))
                continue
            answers = [error]
        again = []
        for place, ((index, call), answer) in enumerate(zip(now, answers, strict=True)):
            results[index] = answer
            if place and isinstance(answer, BatchFullError):
                again.append((index, call))
        waiting.extendleft(reversed(again))
    return results


def _as_call(request: Message) -> pb.BatchCall:
    field = _FIELDS.get(getattr(request, "DESCRIPTOR", None))
    if field is None:
        raise TypeError(f"a {type(request).__name__} cannot be part of a batch")
    fields: dict[str, Any] = {field: request}
    return pb.BatchCall(**fields)


def _take(waiting: deque[tuple[int, pb.BatchCall]], most: int) -> list[tuple[int, pb.BatchCall]]:
    taken = [waiting.popleft()]
    size = taken[0][1].ByteSize()
    while waiting and len(taken) < most and (size := size + waiting[0][1].ByteSize()) <= _MOST_BYTES:
        taken.append(waiting.popleft())
    return taken


def _unwrap(result: pb.BatchResult) -> Message | GipfError:
    name = result.WhichOneof("result") or "error"
    if name == "error":
        return error_from(result.error.message, result.error.details) or GipfError(result.error.message)
    return cast(Message, getattr(result, name))
