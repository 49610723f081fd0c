"""What is particular to the REST facade."""

import gzip
import json
import zlib

import pytest

from bench.wire import METHODS, MIDDLE, START, Wire, info_of
from gipf_client._launch import launch
from gipf_service import VERSION


@pytest.mark.parametrize(
    ("method", "path", "query", "asked"),
    [
        ("GetState", "state", "&view=VIEW_MOVES&details=true", {"view": "VIEW_MOVES", "details": True}),
        ("GetStatus", "status", "", {}),
        ("ListLegalMoves", "legal-moves", "&steps=e5&steps=e8&limit=0", {"steps": ["e5", "e8"], "limit": 0}),
        (
            "ListLegalMoves",
            "legal-moves",
            "&steps=e5,e8&successors",
            {"steps": ["e5", "e8"], "successors": True},
        ),
    ],
)
def test_get_answers_as_post_does(wire, method, path, query, asked):
    assert wire.json("GET", f"/v1/{path}?position={MIDDLE}{query}") == wire.rest(
        method, position=MIDDLE, **asked
    )


@pytest.mark.parametrize(
    "path", ["/v1/games", "/v1/games/yinsh", f"/v1/state?position={START}", "/openapi.json"]
)
def test_a_get_may_be_cached_for_a_day(wire, path):
    first = wire.http("GET", path)
    assert VERSION in first.headers["ETag"]
    assert first.headers["Cache-Control"] == "public, max-age=300"
    again = wire.http("GET", path, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert (
        wire.http(
            "GET", f"/v1/status?position={START}", headers={"If-None-Match": first.headers["ETag"]}
        ).status
        == 200
    )


def test_errors_are_not_cached(wire):
    assert "Cache-Control" not in wire.http("GET", "/v1/state?position=x").headers


@pytest.mark.parametrize(
    ("accepted", "zipped"), [("br, gzip", True), ("gzip;q=0", False), ("identity", False)]
)
def test_gzip(wire, accepted, zipped):
    response = wire.http("GET", "/v1/games/yinsh", headers={"Accept-Encoding": accepted})
    assert (response.headers["Content-Encoding"], response.headers["Vary"]) == (
        "gzip" if zipped else None,
        "Accept-Encoding",
    )
    assert json.loads(gzip.decompress(response.body) if zipped else response.body)["id"] == "yinsh"


def test_compressed_and_chunked_requests(wire):
    body = b'{"game": "yinsh"}'
    clean = wire.json("POST", "/v1/new", body)
    assert wire.json("POST", "/v1/new", iter([body[:5], body[5:]])) == clean
    assert wire.json("POST", "/v1/new", gzip.compress(body), {"Content-Encoding": "gzip"}) == clean
    assert wire.json("POST", "/v1/new", zlib.compress(body), {"Content-Encoding": "deflate"}) == clean
    for broken, headers in [
        (gzip.compress(body)[:-6], {"Content-Encoding": "gzip"}),
        (body, {"Content-Encoding": "gzip"}),
        (body, {"Content-Encoding": "br"}),
        (b"zz\r\n", {"Transfer-Encoding": "chunked"}),
    ]:
        assert info_of(wire.json("POST", "/v1/new", broken, headers))[0] == "MALFORMED_REQUEST"


def test_cors_is_open_for_answers_errors_and_preflights(wire):
    origin = {"Origin": "https://app.example"}
    for verb, path in (("GET", "/v1/games"), ("GET", "/v1/nothing"), ("OPTIONS", "/v1/apply")):
        response = wire.http(verb, path, headers=origin)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.status == 200
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert "Content-Type" in response.headers["Access-Control-Allow-Headers"]


def test_cors_can_be_narrowed():
    with (
        launch(env={"GIPF_CORS_ORIGINS": "https://a.example/, https://B.example"}) as server,
        Wire(server) as wire,
    ):
        for origin, allowed in (
            ("https://a.example", True),
            ("https://b.example", True),
            ("https://c.example", False),
        ):
            headers = wire.http("GET", "/healthz", headers={"Origin": origin}).headers
            assert (headers["Access-Control-Allow-Origin"], headers["Vary"]) == (
                origin if allowed else None,
                "Origin",
            )


def test_the_openapi_document_has_every_call_on_a_route_that_exists(wire):
    paths = wire.json("GET", "/openapi.json")["paths"]
    operations = {
        (verb, path): op["operationId"] for path, verbs in paths.items() for verb, op in verbs.items()
    }
    assert {name.removesuffix("ByQuery") for name in operations.values()} == set(METHODS)
    for verb, path in operations:
        assert wire.http(
            verb.upper(), path.replace("{game}", "yinsh"), b"{}" if verb == "post" else None
        ).status in (200, 400)


@pytest.mark.parametrize(
    ("path", "body", "kept"),
    [
        ("/v1/new", lambda: iter([b" " * 2**21]), False),
        ("/v1/nothing", lambda: b" " * 500_000, False),
        ("/v1/new", lambda: b'{"game": "yinsh"}'.ljust(500_000), True),
        ("/v1/nothing", lambda: b"{}", True),
    ],
)
def test_keep_alive_is_promised_only_if_it_is_kept(wire, path, body, kept):
    assert wire.http("POST", path, body()).headers["Connection"] == ("keep-alive" if kept else "close")


def test_an_empty_variable_turns_cors_off():
    with launch(env={"GIPF_CORS_ORIGINS": ""}) as server, Wire(server) as wire:
        headers = wire.http("GET", "/healthz", headers={"Origin": "https://a.example"}).headers
        assert "Access-Control-Allow-Origin" not in headers


def test_a_proxys_headers_change_nothing(wire):
    assert wire.json("GET", "/v1/games", headers={"SCRIPT_NAME": "/elsewhere"})["version"] == VERSION
