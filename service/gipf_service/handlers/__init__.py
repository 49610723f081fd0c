"""One handler for each call, shared by gRPC, REST, batches, the in-process client and the offline package.

A handler takes a request and a budget, and returns the reply. Both are in their JSON form; see `messages`.
"""

from gipf_service.handlers import batch, descriptions, positions, render, review
from gipf_service.handlers.method import Handler, Method

_HANDLERS: dict[str, Handler] = {
    "ListGames": descriptions.list_games,
    "GetGame": descriptions.get_game,
    "Perft": positions.perft,
    "Render": render.render,
    "Review": review.review,
    "Batch": batch.batch,
    **batch.BATCHABLE,
}

METHODS = {name: Method.named(name, handler) for name, handler in _HANDLERS.items()}
