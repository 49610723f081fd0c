"""Batch."""

import logging
from collections.abc import Sequence
from typing import cast

from gipf_service.budget import Budget, SpentError
from gipf_service.handlers import compose, play, positions, replay, suggest
from gipf_service.handlers.constants import constant
from gipf_service.handlers.from_json import not_one_call
from gipf_service.handlers.method import Handler
from gipf_service.handlers.sizes import protobuf_size
from gipf_service.messages import BatchCall, BatchRequest, BatchResponse, BatchResult
from gipf_service.refusals import REFUSALS, RefusalError, error_of, internal
from gipf_service.schema import MESSAGES

BATCHABLE: dict[str, Handler] = {
    "Play": play.play,
    "NewGame": positions.new_game,
    "GetState": positions.get_state,
    "ListLegalMoves": positions.list_legal_moves,
    "GetStatus": positions.get_status,
    "Apply": positions.apply,
    "Replay": replay.replay,
    "Compose": compose.compose,
    "Suggest": suggest.suggest,
}

_HANDLERS = {f.json_name: BATCHABLE[f.type.removesuffix("Request")] for f in MESSAGES["BatchCall"]}
_FULL = constant(
    BatchResult(error=error_of(RefusalError("BATCH_FULL", "the batch is full; send this call again")))
)
_FRAME = 5  # bytes of tag and length around a result


def _size(result: BatchResult) -> int:
    return protobuf_size("BatchResult", result) + _FRAME


_FULL_SIZE = _size(_FULL)


def batch(request: BatchRequest, budget: Budget) -> BatchResponse:
    calls = request["calls"]
    budget.check("batch", len(calls), "calls in a batch")
    results = [_result(calls, index, budget) for index in range(len(calls))]
    sizes = list(map(_size, results))
    if sum(sizes) > budget.limits.reply:
        _cut_to_fit(results, sizes, budget)
    return {"results": results}


def _result(calls: Sequence[BatchCall], index: int, budget: Budget) -> BatchResult:
    written = budget.written
    try:
        call = calls[index]  # read only now, so that a malformed call spoils no other
        if not call:
            raise not_one_call()
        ((key, request),) = call.items()
        return cast(BatchResult, {key: _HANDLERS[key](request, budget)})
    except REFUSALS as refusal:
        budget.written = written
        return _FULL if index and isinstance(refusal, SpentError) else {"error": error_of(refusal)}
    except Exception:
        logging.getLogger(__name__).exception("a call in a batch failed")
        return {"error": error_of(internal())}


def _cut_to_fit(results: list[BatchResult], sizes: list[int], budget: Budget) -> None:
    """Keeps the results that fit, and always the room to say BATCH_FULL to all that follow."""
    try:
        budget.check_reply(sizes[0] - 2 * _FRAME)
    except SpentError as refusal:
        results[0] = {"error": error_of(refusal)}
        sizes[0] = _size(results[0])
    spare = budget.limits.reply - sizes[0] - _FULL_SIZE * (len(results) - 1)
    for index in range(1, len(results)):
        if (more := sizes[index] - _FULL_SIZE) <= max(spare, 0):
            spare -= more
        else:
            results[index] = _FULL
