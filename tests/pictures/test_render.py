"""Render, over both protocols, and what its pictures show."""

import json
import re
from math import dist
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from bench.wire import MIDDLE, info_of
from gipf_engine import Position
from gipf_service.budget import UNLIMITED, Budget, Limits, SpentError
from gipf_service.handlers.descriptions import description_of
from gipf_service.handlers.from_json import from_json
from gipf_service.handlers.render import render
from gipf_service.handlers.states import state_of
from gipf_service.pictures import draw
from support.games import sample_positions
from support.positions import FIRST, SECOND, on, played
from tools import gallery

SVG = "{http://www.w3.org/2000/svg}"


def picture(position, *highlight):
    request = from_json("RenderRequest", {"position": str(position), "highlight": list(highlight)})
    return ElementTree.fromstring(render(request, Budget(UNLIMITED))["svg"])


def having(root, attribute):
    return [element for element in root.iter() if attribute in element.attrib]


def texts(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def drawn_on(root, point):
    return [element for element in having(root, "data-at") if element.get("data-at") == point]


def some_positions(game, variant):
    positions = sample_positions(game, variant)
    return [*positions[:: len(positions) // 12 + 1], *[p for p in positions if p.status.over][:3]]


def test_every_point_and_top_piece_is_drawn_and_the_size_never_changes(each_game, each_variant):
    points = description_of(each_game, each_variant)["board"]["points"]
    sockets = {point["name"] for point in points if point["capacity"]}
    heights = set()
    for position in some_positions(each_game, each_variant):
        root = picture(position)
        assert [its.get("data-point") for its in having(root, "data-point")] == [p["name"] for p in points]
        drawn = {(its.get("data-at"), int(its.get("data-level"))) for its in having(root, "data-at")}
        pieces = {(piece.point, piece.level) for piece in position.pieces}
        tops = {(point, level) for point, level in dict(sorted(pieces)).items() if point not in sockets}
        assert tops <= drawn <= pieces
        if not position.status.over:
            heights.add(root.get("viewBox"))
    assert len(heights) == 1


def test_different_boards_look_different(each_game):
    def looks(position):
        root = picture(position)
        board = next(group for group in root.iter(f"{SVG}g") if "scale" in group.get("transform", ""))
        return re.sub(
            r'<\w+:title>.*?title>| data-[\w-]+="[^"]*"', "", ElementTree.tostring(board, "unicode")
        )

    positions = sample_positions(each_game, "standard")[:60]
    boards = {frozenset(piece._replace(sand=None) for piece in p.pieces): p for p in positions}
    assert len(set(map(looks, boards.values()))) == len(boards) > 5


def test_a_picture_is_self_contained_and_small(each_game):
    root = picture(gallery.middle_game(each_game))
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "desc", "g", "rect", "circle", "path", "text"}
    assert not {name for element in root.iter() for name in element.attrib} & {"id", "href", "style", "class"}
    assert len(gallery.picture(each_game)) < 60_000


def test_the_gallery_is_current(each_game):
    saved = (gallery.FOLDER / f"{each_game}.svg").read_text("utf-8")
    assert saved == gallery.picture(each_game), "run engine/tools/gallery.py"


def test_a_screen_reader_is_told_the_position():
    root = picture(MIDDLE)
    assert root.find(f"{SVG}title").text == "YINSH, standard: White to move"
    told = root.find(f"{SVG}desc").text
    assert told.startswith("Move a ring. a2: Black Ring.")
    assert "e5: White Ring. e6: White Marker." in told
    assert "Markers left: 47" in told


def test_a_stack_shows_its_height_and_what_it_hides():
    stacks = [*on("e3", "piece", FIRST, height=12, contains=("dvonn",) * 2), *on("f3", "piece", SECOND)]
    root = picture(
        Position.compose("dvonn", pieces=[*stacks, *on("d3", "dvonn")], phase="move", to_move=SECOND)
    )
    assert [texts(*drawn_on(root, point)) for point in ("e3", "d3", "f3")] == [["12", "D", "D"], ["D"], []]


def test_a_pile_shows_every_colour_from_the_bottom_up():
    position = gallery.middle_game("lyngk")
    point = max(position.pieces, key=lambda piece: piece.level).point
    symbols = {kind["id"]: kind["symbol"] for kind in description_of("lyngk", "standard")["pieceKinds"]}
    *below, top = [symbols[piece.kind] for piece in position.pieces if piece.point == point]
    assert len(below) > 1
    assert texts(*drawn_on(picture(position), point)) == [top, *below, str(len(below) + 1)]


def test_raised_bars_show_their_level_and_where_they_bridge():
    position = gallery.middle_game("punct")
    covered = {(point, p.level) for p in position.pieces for point in (p.point, *p.other_points)}
    root, bridges = picture(position), 0
    for piece in position.pieces:
        (drawing,) = [its for its in drawn_on(root, piece.point) if its.get("data-level") == str(piece.level)]
        assert texts(drawing) == [str(piece.level)] * (3 if piece.level > 1 else 0)
        gaps = sum((point, piece.level - 1) not in covered for point in (piece.point, *piece.other_points))
        assert len(having(drawing, "stroke-dasharray")) == (gaps if piece.level > 1 else 0)
        bridges += piece.level > 1 and gaps
    assert bridges


def test_icons_of_mirrored_bars_are_mirrored_as_on_the_board():
    def hand(drawing):
        """Which way the bar bends, going from its handle."""
        numbers = list(map(int, re.findall(r"-?\d+", next(drawing.iter(f"{SVG}path")).get("d"))))
        handle = next(drawing.iter(f"{SVG}circle"))
        start = float(handle.get("cx", 0)), float(handle.get("cy", 0))
        a, b, c = sorted(set(zip(numbers[::2], numbers[1::2], strict=True)), key=lambda p: dist(p, start))
        return (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])

    start, hands = Position.new("punct"), set()
    for kind in ("angular-left", "angular-right"):
        root = picture(start.play(start.follow([kind]).moves[0]))
        icon = next(its for its in having(root, "data-kind") if its.get("data-kind") == kind)
        assert hand(icon) == hand(*having(root, "data-at"))
        hands.add(hand(icon))
    assert hands == {True, False}


def test_a_running_glass_shows_its_time_and_a_socket_its_room():
    root = picture(played(Position.new("tamsk"), "a1-b2 +45500 a4-b4 g1-f2 +1000"))
    assert [texts(*drawn_on(root, point)) for point in ("b2", "b4", "d7")] == [["2:14"], ["2:59"], []]
    assert drawn_on(root, "b2")[0].find(f"{SVG}g").get("data-left-ms") == "133500"
    assert [texts(root).count(room) for room in "43"] == [1, 6]


def test_words_from_a_description_stay_text():
    evil = '"><script>&'
    game = json.loads(json.dumps(description_of("yinsh", "standard")).replace("Ring", json.dumps(evil)[1:-1]))
    state = state_of(Position.parse(MIDDLE), "VIEW_BOARD", False, Budget(UNLIMITED))
    root = ElementTree.fromstring(draw(game | {"title": evil}, state))
    assert evil in texts(root)
    assert f"e5: White {evil}" in root.find(f"{SVG}desc").text


def test_both_protocols_give_the_same_picture(wire):
    request = {"position": MIDDLE, "highlight": [" E5 ", "a2", "e5"]}
    response = wire.http("GET", f"/v1/render.svg?{urlencode(request, doseq=True)}")
    assert response.headers["Content-Type"] == "image/svg+xml"
    assert response.body.decode() == wire.grpc("Render", **request)["svg"]
    highlighted = having(ElementTree.fromstring(response.body), "data-highlight")
    assert [its.get("data-highlight") for its in highlighted] == ["a2", "e5"]


@pytest.mark.parametrize("name", ["a1", " ", "e5 e6", "<script>"])
def test_an_unknown_highlight_is_refused(wire, name):
    reply = wire.both("Render", position=MIDDLE, highlight=[name])
    assert info_of(reply) == ("MALFORMED_REQUEST", {"field": "highlight"})


def test_highlights_and_work_are_bounded(wire):
    reply = wire.grpc("Render", position=MIDDLE, highlight=["e5"] * 4097)
    assert info_of(reply) == ("LIMIT_EXCEEDED", {"limit": "position"})
    with pytest.raises(SpentError):
        render(from_json("RenderRequest", {"position": MIDDLE}), Budget(Limits(work=5000)))
