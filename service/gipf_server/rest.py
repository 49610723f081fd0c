"""The REST shell: Flask routes made from the proto, around the same handlers as gRPC."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cache, partial
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gipf_server import metrics
from gipf_server.admission import AbandonedError, Work, overloaded
from gipf_server.bodies import read_body
from gipf_server.buffers import SMALL
from gipf_server.callers import Caller
from gipf_server.calls import Call, WorkerContext
from gipf_server.jsontext import dumps
from gipf_server.pages import add_pages
from gipf_server.responses import cacheable, send
from gipf_service.handlers import routes
from gipf_service.handlers.method import Method
from gipf_service.messages import Error
from gipf_service.refusals import RefusalError, limit_exceeded, malformed


def create_app(worker: WorkerContext, methods: Mapping[str, Method]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # it would answer with a redirect in HTML
    for method in methods.values():
        for verb, path in (("GET", method.route.get), ("POST", method.route.post)):
            if path:
                rule = path.replace("{", "<path:").replace("}", ">")
                app.add_url_rule(rule, f"{verb} {path}", partial(_answer, worker, method), methods=[verb])

    add_pages(app)
    app.add_url_rule("/healthz", "healthz", lambda: _probe(True))
    app.add_url_rule("/readyz", "readyz", lambda: _probe(worker.ready))
    app.add_url_rule("/metrics", "metrics", lambda: send(metrics.exposition(), metrics.CONTENT_TYPE))
    app.register_error_handler(Exception, partial(_unrouted, worker))
    app.after_request(_cors(worker.settings.cors_origins))
    return app


@cache
def _key(header: str) -> str:
    return f"HTTP_{header.upper().replace('-', '_')}"


def _begin(worker: WorkerContext, method: str, environ: WSGIEnvironment) -> Call:
    return Call(worker, "rest", method, lambda name: environ.get(_key(name), ""))


def _answer(worker: WorkerContext, method: Method, /, **path: str) -> Response:
    environ = request.environ
    call, caller = _begin(worker, method.name, environ), Caller(environ)
    call.deadline = time.monotonic() + 0.9 * worker.settings.request_seconds  # in time to say so
    call.has_left = caller.has_left
    posted = environ["REQUEST_METHOD"] == "POST"
    try:
        if posted:
            sent = _posted(environ, call, caller)
            size, read = len(sent), partial(routes.read_post, method, sent)
        else:
            size, read = 0, partial(routes.read_get, method, request.args.to_dict(flat=False), path)
        body = call.start(Work(method.name, size, read, partial(method.answer_rest, dumps=dumps)))
        if isinstance(body, Future):
            body = body.result()
        response = (send if posted else cacheable)(body, method.route.media_type or routes.JSON)
        if len(body) > SMALL:
            response.call_on_close(call.hold_reply(response.content_length or 0, caller.cut_off))
    except AbandonedError as stopped:
        stopped.__traceback__ = None
        late = limit_exceeded("work", "the request takes longer than the service allows")
        response = _refuse(call.failed(RefusalError("CANCELLED", "the caller left") if caller.gone else late))
    except Exception as failure:
        response = _refuse(call.failed(failure))
    return _finish(call, response)


def _finish(call: Call, response: Response) -> Response:
    response.headers.add("X-Request-Id", call.request_id)
    call.finish()
    return response


def _posted(environ: WSGIEnvironment, call: Call, caller: Caller) -> bytes:
    if environ.get("QUERY_STRING"):
        raise routes.query_in_post(request.args)
    try:
        return read_body(environ, call.budget.limits.request, partial(call.hold_request, cut=caller.cut_off))
    except RefusalError:
        if any(claim.was_cut for claim in call.claims):
            raise overloaded("could not wait for the rest of the request") from None
        raise
    finally:
        for claim in call.claims:
            claim.cut = None


def _refuse(error: Error) -> Response:
    response = Response(dumps({"error": error}), error["code"], content_type=routes.JSON)
    if error["code"] == 503:
        response.headers.add("Retry-After", "1")
    return response


def _probe(good: bool) -> Response:
    body = dumps({"status": "SERVING" if good else "NOT_SERVING"})
    return Response(body, 200 if good else 503, {"Cache-Control": "no-store"}, content_type=routes.JSON)


def _unrouted(worker: WorkerContext, failure: Exception) -> Response:
    call, allowed = _begin(worker, "", request.environ), ""
    if isinstance(failure, MethodNotAllowed):
        allowed = ", ".join(sorted(failure.valid_methods or ()))
        failure = routes.method_not_allowed(request.path, failure.valid_methods or ())
    elif isinstance(failure, HTTPException) and failure.code == 404:
        failure = routes.not_found(request.path)
    elif isinstance(failure, HTTPException) and (failure.code or 500) < 500:
        failure = malformed("", f"is not valid HTTP: {failure.name}")
    response = _refuse(call.failed(failure))
    if allowed:
        response.headers.add("Allow", allowed)
    return _finish(call, response)


def _cors(setting: str) -> Callable[[Response], Response]:
    origins = {origin.strip().rstrip("/").lower() for origin in setting.split(",")}

    def allow(response: Response) -> Response:
        headers, environ = response.headers, request.environ
        origin = "*" if "*" in origins else environ.get("HTTP_ORIGIN")
        if origin != "*":
            headers.add("Vary", "Origin")
        if origin and origin in origins:
            headers.add("Access-Control-Allow-Origin", origin)
            headers.add("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id")
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers.add("Access-Control-Allow-Methods", "GET, POST")
                headers.add("Access-Control-Allow-Headers", "*, Authorization, Content-Type")
                headers.add("Access-Control-Max-Age", "86400")
        return response

    return allow
