"""The handlers from JSON to JSON, as the offline package calls them."""

import json
import subprocess
import sys

import pytest

from bench.wire import MIDDLE, START
from gipf_engine import Position
from gipf_service.budget import Budget, Limits
from gipf_service.handlers import METHODS
from gipf_service.handlers.from_json import from_json
from gipf_service.handlers.routes import answer
from gipf_service.handlers.sizes import protobuf_size
from gipf_service.wire.calls import answer_protobuf
from tools.games import sample_turns

EXCHANGES = [
    ("GET", "/v1/games", None),
    ("GET", "/v1/games/Z%C3%88RTZ?variant=rings-48", None),
    ("GET", "/v1/games/yinsh?game=gipf", None),
    ("GET", "/v1/games/", None),
    ("GET", "/v1/games/a/b", None),
    ("GET", f"/v1/legal-moves?position={MIDDLE}&steps=e5,e8&details", None),
    ("GET", f"/v1/legal-moves?position={MIDDLE}&limit=1&limit=2", None),
    ("GET", f"/v1/render.svg?position={MIDDLE}&highlight=e5", None),
    ("GET", "/v1/apply", None),
    ("DELETE", "/v1/state", None),
    ("GET", "/v1/nothing", None),
    ("POST", "/v1/apply", {"position": MIDDLE, "move": "e5-e8"}),
    ("POST", "/v1/apply", {"position": MIDDLE, "move": "e5-e9"}),
    ("POST", "/v1/apply?view=basic", {}),
    ("POST", "/v1/apply", [1]),
    ("POST", "/v1/apply", None),
    ("POST", "/v1/perft", {"position": START, "depth": 1, "divide": True}),
    ("POST", "/v1/batch", {"calls": [{"newGame": {"game": "lyngk", "seed": "7"}}, 7]}),
    ("POST", "/v1/batch", {"calls": [{}] * 1001}),
]


@pytest.mark.parametrize(("verb", "url", "sent"), EXCHANGES, ids=lambda value: str(value)[:30])
def test_it_answers_as_the_server_does(wire, verb, url, sent):
    body = b"" if sent is None else json.dumps(sent).encode()
    path, _, query = url.partition("?")
    served = wire.http(verb, url, body or None)
    assert answer(verb, path, query, body, Budget(Limits())) == (
        served.status,
        served.headers["Content-Type"],
        served.body,
    )


@pytest.mark.parametrize("limit", ["request", "reply", "work"])
def test_it_keeps_the_limits(limit):
    body = json.dumps({"position": MIDDLE, "move": "e5-e8"}).encode()
    reply = answer("POST", "/v1/apply", "", body, Budget(Limits(**{limit: 50})))
    assert json.loads(reply.body)["error"]["details"][0]["metadata"] == {"limit": limit}


def test_it_needs_the_standard_library_alone():
    """`-S` hides site-packages."""
    folders = [folder for folder in sys.path if folder.endswith(("engine", "service"))]
    program = (
        f"import sys; sys.path += {folders!r}\n"
        "from gipf_service.budget import Budget, Limits\n"
        "from gipf_service.handlers.routes import answer\n"
        f"print(answer('GET', '/v1/render.svg', 'position={START}', b'', Budget(Limits())).status)"
    )
    assert subprocess.check_output([sys.executable, "-S", "-c", program], text=True) == "200\n"


def test_a_replys_size_is_that_of_its_protobuf(each_game):
    before, move, after = sample_turns(each_game, "standard")[12]
    start = str(Position.new(each_game, seed=1))
    calls = [
        {"apply": {"position": str(before), "move": move, "details": True}},
        {"apply": {"position": str(after), "move": "ü" * 99}},
        {"listLegalMoves": {"position": start, "limit": 3, "successors": True}},
        {"play": {"match": "game: tamsk\na1-b2 +5 timer", "at": 1}},
    ]
    for name, fields in [
        ("GetGame", {"game": each_game}),
        ("Perft", {"position": start, "depth": 1, "divide": True}),
        ("Batch", {"calls": calls}),
    ]:
        method = METHODS[name]
        request = from_json(method.request, fields)
        reply = method.handler(request, Budget(Limits()))
        assert protobuf_size(method.response, reply) == len(
            answer_protobuf(method, request, Budget(Limits()))
        )
