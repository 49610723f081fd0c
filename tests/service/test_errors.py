"""Each reason of the error table, and each form that is taken as meant."""

import json

import grpc
import pytest

from bench.wire import MIDDLE, START, info_of
from gipf_engine import GAME_IDS

OVER = "yinsh:1:blitz:BBBB/6B/8/9/10/9/10/9/8/7/WWWW:over:1,rings:-:1,0"
RING = {"point": "e5", "kind": "ring", "owner": "PLAYER_FIRST"}


def composing(**parts):
    return {"state": {"game": "yinsh", **parts}}


REFUSALS = {
    "MALFORMED_REQUEST": [
        ("NewGame", {}, {"field": "game"}),
        ("Apply", {"move": "e5"}, {"field": "position"}),
        ("Apply", {"position": START}, {"field": "move"}),
        ("Perft", {"position": START}, {"field": "depth"}),
        ("Perft", {"position": START, "depth": -1}, {"field": "depth"}),
        ("ListLegalMoves", {"position": START, "limit": -1}, {"field": "limit"}),
        ("Replay", {"moves": ["e5"]}, {"field": "game"}),
        ("Replay", {"position": START, "game": "gipf"}, {"field": "game"}),
        ("Replay", {"position": START, "variant": "blitz"}, {"field": "variant"}),
        ("Replay", {"position": START, "options": {"a": "b"}}, {"field": "options"}),
        ("Apply", {"position": START, "move": "e5", "steps": ["e5"]}, {"field": "steps"}),
        ("Suggest", {"level": 1}, {"field": "position"}),
        ("Suggest", {"position": START, "level": 9}, {"field": "level"}),
        ("Suggest", {"position": START, "count": 6}, {"field": "count"}),
        ("Suggest", {"position": START, "paceMs": -1}, {"field": "paceMs"}),
        ("Replay", {"game": "yinsh", "tags": {"a\nb": "c"}}, {"field": "tags"}),
        ("Replay", {"game": "yinsh", "ending": {"reason": "boredom"}}, {"field": "ending"}),
        ("Replay", {"game": "yinsh", "ending": {"reason": "resignation"}}, {"field": "ending"}),
        ("Replay", {"position": OVER, "ending": {"reason": "agreement"}}, {"field": "ending"}),
        ("Compose", {}, {"field": "state"}),
        ("Compose", {"state": {}}, {"field": "state.game"}),
    ],
    "UNKNOWN_GAME": [("NewGame", {"game": "chess"}, {}), ("GetGame", {"game": "chess"}, {})],
    "UNKNOWN_VARIANT": [("GetGame", {"game": "yinsh", "variant": "slow"}, {})],
    "INVALID_OPTION": [
        ("NewGame", {"game": "yinsh", "options": {"layout": "W"}}, {}),
        ("NewGame", {"game": "lyngk", "options": {"layout": "I" * 43}}, {}),
        ("NewGame", {"game": "gipf-potentials", "options": {"zertz": "2"}}, {}),
        ("Replay", {"game": "lyngk", "moves": []}, {}),
    ],
    "INVALID_POSITION": [
        ("GetState", {"position": "hello"}, {"field": "position"}),
        ("GetState", {"position": START + ":0"}, {"field": "position"}),
        ("GetState", {"position": START.replace("yinsh", "chess")}, {"field": "game"}),
        ("GetState", {"position": START.replace(":1:s", ":2:s")}, {"field": "version"}),
        ("GetState", {"position": START.replace("standard", "")}, {"field": "variant"}),
        ("GetState", {"position": START.replace("4/7", "4/6")}, {"field": "board"}),
        ("GetState", {"position": MIDDLE.replace("move", "remove-row")}, {"field": "phase"}),
        ("GetState", {"position": OVER.replace("1,rings", "2,rings")}, {"field": "result"}),
        ("Compose", composing(pieces=[RING, RING]), {"field": "pieces"}),
        ("Compose", composing(pieces=[RING | {"owner": None}]), {"field": "pieces"}),
        ("Compose", composing(pieces=[RING | {"height": 2}]), {"field": "pieces"}),
        ("Compose", composing(pieces=[RING | {"level": 2}]), {"field": "pieces"}),
        ("Compose", composing(pieces=[RING] * 2000), {"field": "pieces"}),
        ("Compose", composing(counters=[{"id": "luck", "value": 1}]), {"field": "counters"}),
        ("Compose", composing(facts={"weather": "fine"}), {"field": "facts"}),
        ("Compose", composing(toMove="PLAYER_SECOND"), {"field": "mover"}),
    ],
    "INVALID_MOVE": [
        ("Apply", {"position": MIDDLE, "steps": ["e5"]}, {"move": "e5"}),
        ("Apply", {"position": START, "move": "Nf3!"}, {"move": "Nf3!"}),
        ("Apply", {"position": OVER, "move": "😀" * 128}, {"move": "😀" * 128}),
        ("Replay", {"game": "yinsh", "moves": ["e5", ""]}, {"move": "", "index": "1"}),
    ],
    "ILLEGAL_MOVE": [
        (
            "Apply",
            {"position": MIDDLE, "move": "e5-e9"},
            {"move": "e5-e9", "rule": "stop-after-jump", "points": "e8"},
        ),
        ("Apply", {"position": OVER, "move": "k7-j7"}, {"move": "k7-j7", "rule": "game-over", "points": ""}),
        (
            "Apply",
            {"position": START, "move": "e5", "player": 2},
            {"move": "e5", "rule": "not-your-turn", "points": ""},
        ),
        (
            "Replay",
            {"game": "yinsh", "moves": ["e5", "e5"]},
            {"move": "e5", "rule": "empty-point", "points": "e5", "index": "1"},
        ),
        (
            "ListLegalMoves",
            {"position": MIDDLE, "steps": ["e5", "e9"]},
            {"move": "e5 e9", "rule": "steps-begin-move", "cause": "stop-after-jump", "points": "e8"},
        ),
        (
            "Apply",
            {"position": MIDDLE, "steps": ["a2"]},
            {"move": "a2", "rule": "steps-begin-move", "cause": "own-piece", "points": "a2"},
        ),
        ("Suggest", {"position": OVER}, {"rule": "game-over", "points": ""}),
        (
            "ListLegalMoves",
            {"position": OVER, "steps": ["k7"]},
            {"move": "k7", "rule": "game-over", "points": ""},
        ),
    ],
}


@pytest.mark.parametrize(
    ("reason", "method", "asked", "metadata"),
    [(reason, *row) for reason, rows in REFUSALS.items() for row in rows],
)
def test_refusals(wire, reason, method, asked, metadata):
    reply = wire.both(method, **asked)
    assert info_of(reply) == (reason, metadata)
    assert (reply["error"]["code"], reply["error"]["status"]) == (400, "INVALID_ARGUMENT")


def test_messages_name_the_cause_and_what_exists(wire):
    def message(method, **request):
        return wire.rest(method, **request)["error"]["message"]

    assert ", ".join(GAME_IDS) in message("NewGame", game="chess")
    assert "standard, blitz" in message("NewGame", game="yinsh", variant="slow")
    assert "0, 3, 4, 5, 6" in message("NewGame", game="gipf-potentials", options={"zertz": 2})
    assert message("Apply", position=MIDDLE, move="e5-e9") == (
        "e5-e9 is illegal: after jumping markers a ring stops on the first empty point, e8"
    )


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b"", ""),
        (b"game=yinsh", ""),
        (b"[]", ""),
        (b'{"game": "\xff"}', ""),
        (b'{"game": "\\ud800"}', ""),
        (b"[" * 100_000, ""),
        (b'{"game": "yinsh", "seed": NaN}', ""),
        (b'{"game": "' + b"[" * 2000 + b'", "seed": 1.5}', "seed"),
        (b'{"options":' * 900 + b"1" + b"}" * 900, "options.options"),
        (b'{"gmae": "yinsh"}', "gmae"),
        (b'{"game": 5}', "game"),
        (b'{"game": "yinsh", "seed": -1}', "seed"),
        (b'{"game": "yinsh", "seed": 1.5}', "seed"),
        (b'{"game": "yinsh", "seed": 18446744073709551617}', "seed"),
        (b'{"game": "yinsh", "seed": true}', "seed"),
        (b'{"game": "yinsh", "view": "VIEW_WIDE"}', "view"),
        (b'{"game": "yinsh", "view": [1]}', "view"),
        (b'{"game": "yinsh", "details": "yes"}', "details"),
        (b'{"game": "yinsh", "options": {"a": null}}', "options.a"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_json_that_does_not_fit(wire, body, field):
    assert info_of(wire.json("POST", "/v1/new", body)) == ("MALFORMED_REQUEST", {"field": field})


@pytest.mark.parametrize("depth", ["2", 2.0, "2.0", "2e0", "0.2E+1", "20e-1"])
def test_an_integer_in_any_form_of_proto3_json(wire, depth):
    assert wire.rest("Perft", position=START, depth=depth)["nodes"] == "7140"


@pytest.mark.parametrize("depth", ["2.5", "1e-1", "1e99", "1e999999999", "0x2", "NaN", "2.", ""])
def test_text_that_is_no_whole_number(wire, depth):
    assert info_of(wire.rest("Perft", position=START, depth=depth)) == (
        "MALFORMED_REQUEST",
        {"field": "depth"},
    )


def test_the_field_is_named_by_its_whole_path(wire):
    reply = wire.rest("Compose", **composing(pieces=[RING, RING | {"otherPoints": ["e6", 7]}]))
    assert info_of(reply)[1] == {"field": "state.pieces[1].otherPoints[1]"}
    assert info_of(wire.rest("Replay", lastOnly=True, last_only=False))[1] == {"field": "last_only"}


@pytest.mark.parametrize(
    ("query", "field"), [("limit=x", "limit"), ("limit=1&limit=2", "limit"), ("colour=1", "colour")]
)
def test_a_query_that_does_not_fit(wire, query, field):
    reply = wire.json("GET", f"/v1/legal-moves?position={START}&{query}")
    assert info_of(reply) == ("MALFORMED_REQUEST", {"field": field})


def test_a_post_does_not_ignore_its_query(wire):
    assert info_of(wire.json("POST", "/v1/new?view=basic", b'{"game": "yinsh"}'))[1] == {"field": "view"}


@pytest.mark.parametrize("field", ["view", "player"])
def test_an_unknown_enum_number(wire, field):
    for call in (wire.rest, wire.grpc):
        reply = call("Apply", position=START, move="e5", **{field: 9})
        assert info_of(reply) == ("MALFORMED_REQUEST", {"field": field})


def test_routes_that_do_not_exist(wire):
    for path in ("/v1/nothing", "/v1//games", "/%ff%00"):
        reply = wire.json("GET", path)
        assert (reply["error"]["code"], info_of(reply)[0]) == (404, "NOT_FOUND")
    reply = wire.json("GET", "/v1/apply")
    assert (reply["error"]["code"], info_of(reply)[0]) == (405, "METHOD_NOT_ALLOWED")
    assert wire.http("DELETE", "/v1/apply").headers["Allow"] == "OPTIONS, POST"


def test_undecodable_protobuf_keeps_the_transports_status(wire):
    with pytest.raises(grpc.RpcError) as failure:
        wire.channel.unary_unary("/gipf.v1.RulesService/Apply")(b"\xff\xff\xff")
    assert failure.value.code() is grpc.StatusCode.INTERNAL


@pytest.mark.parametrize(
    ("typed", "game", "variant"),
    [
        ({"game": " YINSH ", "variant": "Blitz\r\n"}, "yinsh", "blitz"),
        ({"game": "ZÈRTZ", "variant": "Rings 48"}, "zertz", "rings-48"),
        ({"game": "Pu\u0308nct"}, "punct", "standard"),
        ({"game": "\ufeffGIPF_Potentials"}, "gipf-potentials", "standard"),
    ],
)
def test_names_as_people_type_them(wire, typed, game, variant):
    assert wire.both("NewGame", **typed, view=4) == wire.rest("NewGame", game=game, variant=variant, view=4)
    assert wire.both("GetGame", **typed)["id"] == game


def test_space_around_a_position_or_a_move(wire):
    typed = wire.both(
        "Apply", position=f"\ufeff {START.replace('yinsh', 'Yinsh')}\r\n", move="\ufeff\tE 5 \n"
    )
    assert typed == wire.rest("Apply", position=START, move="e5")


def test_options_as_people_type_them(wire):
    clean = wire.both("NewGame", game="gipf-potentials", options={"zertz": "4", "challenges": "always"})
    assert clean == wire.both(
        "NewGame", game="gipf-potentials", options={"ZÈRTZ": " 4", "Challenges": "Always"}
    )
    assert clean == wire.rest("NewGame", game="gipf-potentials", options={"zertz": 4, "challenges": "always"})


def test_snake_case_and_short_enum_names(wire):
    clean = wire.rest("Replay", game="yinsh", moves=["e5"], lastOnly=True, view="VIEW_MOVES")
    assert wire.rest("Replay", game="yinsh", moves=["e5"], last_only=True, view="moves") == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "content_type", [None, "text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_a_byte_order_mark_and_any_content_type(wire, encoding, content_type):
    body = json.dumps({"game": "yinsh"}, indent=1).replace("\n", "\r\n").encode(encoding)
    headers = {"Content-Type": content_type} if content_type else {}
    assert wire.json("POST", "/v1/new", body, headers)["state"]["position"] == START


@pytest.mark.parametrize("calls", [{}, "", False, 7])
def test_calls_that_are_no_list(wire, calls):
    assert info_of(wire.rest("Batch", calls=calls)) == ("MALFORMED_REQUEST", {"field": "calls"})


def test_null_is_absent_in_a_batch_too(wire):
    (result,) = wire.rest("Batch", calls=[{"getStatus": {"position": START}, "apply": None}])["results"]
    assert result["getStatus"]["phase"] == "place"


def test_a_refusal_of_wide_characters_fits_in_grpcs_headers(wire):
    for _ in range(30):  # past the soft limit, a client drops only some
        reply = wire.both("ListLegalMoves", position=START, steps=["😀" * 128] * 6)
        assert reply["error"]["message"].endswith("one of the game's choices")


def test_the_first_of_several_bad_options_is_named(wire):
    assert (
        "'a'" in wire.both("NewGame", game="yinsh", options=dict.fromkeys("fedcba", "1"))["error"]["message"]
    )


def test_a_games_title_names_it(wire):
    for game in wire.rest("ListGames")["games"]:
        assert wire.rest("GetGame", game=game["title"])["id"] == game["id"]
