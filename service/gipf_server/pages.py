"""The files that the service hands out: the playground, <gipf-board>, and the API's description."""

from functools import partial
from importlib import resources
from pathlib import PurePath

from flask import Flask, Response, redirect

from gipf_engine.locales import catalogue, languages
from gipf_server.jsontext import dumps
from gipf_server.responses import cacheable

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def add_pages(app: Flask) -> None:
    """Gives each file a route of its own, so that no request ever names a path on disk."""
    openapi = resources.files("gipf.v1").joinpath("openapi.json").read_bytes()
    app.add_url_rule("/openapi.json", "openapi", lambda: cacheable(openapi, "application/json"))
    web = resources.files("gipf_web")
    files = {
        "/": web / "index.html",
        "/gipf-board.js": resources.files("gipf_server") / "gipf-board.js",
        "/reference": web / "reference.html",
        **{f"/static/{file.name}": file for file in (web / "static").iterdir()},
    }
    for path, file in files.items():
        if content_type := _TYPES.get(PurePath(file.name).suffix):
            app.add_url_rule(path, path, partial(_page, file.read_bytes(), content_type))
    # Relative, so that it also holds under a path prefix.
    app.add_url_rule("/reference/", "slash", lambda: redirect("../reference", 308))
    for language in languages():
        path = f"/static/words/{language}.json"
        app.add_url_rule(path, path, partial(_page, dumps(catalogue(language)), "application/json"))


def _page(body: bytes, content_type: str) -> Response:
    response = cacheable(body, content_type)
    # Browsers ask each time, or after an upgrade they would mix old modules with new ones.
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = _POLICY
    return response
