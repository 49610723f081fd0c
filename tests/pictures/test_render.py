"""Render, over both protocols, and what its pictures show."""

import gzip
import re
from dataclasses import replace
from itertools import combinations
from math import dist
from typing import get_args
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from bench.wire import MIDDLE, info_of
from gipf_engine import Position, describe
from gipf_engine.core.description import Emblem
from gipf_service.budget import Budget, Limits, SpentError
from gipf_service.handlers.from_json import from_json
from gipf_service.handlers.render import Marks, render
from gipf_service.pictures import draw
from gipf_service.pictures.board import Board
from gipf_service.pictures.lettering import strokes
from gipf_service.pictures.looks import Looks
from gipf_service.pictures.marks import Overlay
from gipf_service.pictures.shapes import emblem
from gipf_service.pictures.themes import THEMES
from support.pictures import SVG, drawn, having, in_play, tree, values
from support.positions import FIRST, SECOND, on, played
from tools import gallery
from tools.games import sample_positions

WORDS = {strokes(word): word for word in [*map(str, range(60)), "2:14", "2:59"]}


def numbers(*elements):
    paths = (path.get("d") for element in elements for path in element.iter(f"{SVG}path"))
    return [WORDS[data] for data in paths if data in WORDS]


def pieces_on(root, point):
    return [element for element in having(root, "data-at") if element.get("data-at") == point]


def part(root, name):
    return root.find(f".//*[@data-part='{name}']")


def some_positions(game, variant):
    positions = sample_positions(game, variant)
    return [*positions[:: len(positions) // 12 + 1], *[p for p in positions if p.status.over][:3]]


def test_every_point_and_piece_is_drawn_and_the_size_never_changes(each_game, each_variant):
    points, sizes = [point.name for point in describe(each_game, each_variant).points], set()
    for position in some_positions(each_game, each_variant):
        root = tree(position)
        assert values(root, "data-point") == points
        groups = having(root, "data-at")
        assert sorted(
            (g.get("data-at"), int(g.get("data-level")), g.get("data-kind")) for g in groups
        ) == sorted((piece.point, piece.level, piece.kind) for piece in position.pieces)
        assert not [group for group in groups if "transform" in group.attrib]
        sizes.add(root.get("viewBox"))
    assert len(sizes) == 1


@pytest.mark.parametrize("theme", THEMES)
def test_different_boards_look_different(each_game, theme):
    def looks(position):
        board = ElementTree.tostring(part(tree(position, theme=theme), "board"), "unicode")
        return re.sub(r'<\w+:title>.*?title>| data-[\w-]+="[^"]*"', "", board)

    positions = sample_positions(each_game, "standard")[:25]
    boards = {frozenset(piece._replace(sand=None) for piece in p.pieces): p for p in positions}
    assert len(set(map(looks, boards.values()))) == len(boards) > 5


@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_is_self_contained_and_small_and_its_board_needs_no_font(each_game, theme):
    position = gallery.middle_game(each_game)
    svg = drawn(*in_play(position), theme=theme)["svg"]
    root = ElementTree.fromstring(svg)
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "desc", "g", "rect", "circle", "ellipse", "path", "text"}
    assert not {name for element in root.iter() for name in element.attrib} & {"id", "href", "style", "class"}
    assert not list(part(root, "board").iter(f"{SVG}text"))
    assert len(gzip.compress(svg.encode())) <= (12_000 if each_game == "punct" else 8_000)


def test_print_is_black_and_white_on_no_background(each_game):
    svg = drawn(*in_play(gallery.middle_game(each_game)), theme="print")["svg"]
    assert set(re.findall(r'"(#\w+)"', svg)) == {"#000000", "#ffffff"}
    assert "opacity" not in svg
    assert part(ElementTree.fromstring(svg), "paper") is None


def test_the_gallery_is_current(each_game):
    saved = (gallery.FOLDER / f"{each_game}.svg").read_text("utf-8")
    assert saved == gallery.picture(each_game), "run python -m tools.gallery"


def test_every_emblem_has_a_shape_of_its_own():
    assert len({emblem(name, "#000000") for name in get_args(Emblem)}) == len(get_args(Emblem))


def test_a_screen_reader_is_told_the_position():
    root = tree(MIDDLE, boardOnly=True)
    assert root.find(f"{SVG}title").text == "YINSH, standard: White to move"
    told = root.find(f"{SVG}desc").text
    assert told.startswith("Move a ring. a2: Black Ring.")
    assert "e5: White Ring. e6: White Marker." in told
    assert "Markers left: 47" in told
    assert [part(root, name) for name in ("heading", "counters")] == [None, None]


def test_a_counter_tells_its_value_and_its_kind_of_piece():
    root = tree(Position.new("zertz").play("Wd4,a1"))
    counter = root.find(".//*[@data-counter='pool-white']")
    assert (numbers(counter), values(counter, "data-kind")) == (["5"], ["white"])


def test_a_stack_shows_its_height_and_what_it_hides():
    stacks = [*on("e3", "piece", FIRST, height=12, contains=("dvonn",) * 2), *on("f3", "piece", SECOND)]
    root = tree(Position.compose("dvonn", pieces=[*stacks, *on("d3", "dvonn")], phase="move", to_move=SECOND))
    (stack,), (red,), (single,) = (pieces_on(root, point) for point in ("e3", "d3", "f3"))
    assert [numbers(its) for its in (stack, red, single)] == [["12"], [], []]
    assert values(stack, "color").count(red.get("color")) == 2


def test_a_pile_shows_every_colour_from_the_bottom_up():
    position = gallery.middle_game("lyngk")
    point = max(position.pieces, key=lambda piece: piece.level).point
    paint = {kind.id: kind.colour for kind in describe("lyngk").piece_kinds}
    colours = [paint[piece.kind] for piece in position.pieces if piece.point == point]
    pile = pieces_on(tree(position), point)
    faces = [float(its.find(".//*[@fill='currentColor'][@ry]").get("cy", 0)) for its in pile]
    assert [its.get("color") for its in pile] == colours
    assert all(below - above >= 10 for below, above in combinations(faces, 2))
    assert numbers(*pile) == [str(len(colours))] != ["1"]


def test_raised_bars_show_their_level_and_where_they_bridge():
    position = gallery.middle_game("punct")
    covered = {(point, p.level) for p in position.pieces for point in (p.point, *p.other_points)}
    root, bridges = tree(position), 0
    for piece in position.pieces:
        (drawing,) = [
            its for its in pieces_on(root, piece.point) if its.get("data-level") == str(piece.level)
        ]
        assert numbers(drawing) == [str(piece.level)] * (3 if piece.level > 1 else 0)
        gaps = sum((point, piece.level - 1) not in covered for point in (piece.point, *piece.other_points))
        assert len(having(drawing, "stroke-dasharray")) == (gaps if piece.level > 1 else 0)
        bridges += piece.level > 1 and gaps
    assert bridges


def test_icons_of_mirrored_bars_are_mirrored_as_on_the_board():
    def hand(drawing):
        """Which way the bar bends, going from its handle."""
        figures = list(map(int, re.findall(r"-?\d+", next(drawing.iter(f"{SVG}path")).get("d"))))
        handle = next(drawing.iter(f"{SVG}rect"))
        start = [float(handle.get(axis)) + float(handle.get("width")) / 2 for axis in "xy"]
        a, b, c = sorted(set(zip(figures[::2], figures[1::2], strict=True)), key=lambda p: dist(p, start))
        return (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])

    start, hands = Position.new("punct"), set()
    for kind in ("angular-left", "angular-right"):
        root = tree(start.play(start.follow([kind]).moves[0]))
        icon = root.find(f".//*[@data-counter]/*/*[@data-kind='{kind}']")
        assert hand(icon) == hand(*having(root, "data-at"))
        hands.add(hand(icon))
    assert hands == {True, False}


def test_a_running_glass_shows_its_time_and_a_socket_its_room():
    root = tree(played(Position.new("tamsk"), "a1-b2 +45500 a4-b4 g1-f2 +1000"))
    assert [numbers(*pieces_on(root, point)) for point in ("b2", "b4", "d7")] == [["2:14"], ["2:59"], []]
    assert values(pieces_on(root, "b2")[-1], "data-left-ms") == ["133500"]
    assert [numbers(part(root, "floor")).count(room) for room in "43"] == [1, 6]


def test_a_finished_game_shows_its_timer_as_a_glass():
    root = tree(next(position for position in gallery.showy_game("tamsk", 0) if position.status.over))
    assert part(root, "timer") is not None
    assert values(root, "data-counter") == ["reserve", "reserve"]


def test_each_label_is_beside_its_point_and_not_between_two():
    board = Board(Looks(describe("dvonn"), THEMES["light"]), 0)
    assert len(board.labels) == 20
    for name, at in board.labels:
        nearest, second = sorted(board.at, key=lambda point: dist(board.at[point], at))[:2]
        assert nearest == name
        assert dist(board.at[second], at) > 1.3 * dist(board.at[name], at)


def test_a_long_board_is_larger_upright():
    def step(rotation):
        a, b, *_ = drawn(Position.new("dvonn"), rotation=rotation)["points"]
        return dist((a["x"], a["y"]), (b["x"], b["y"]))

    assert step(90) > 1.4 * step(0)


def test_rotation_is_clockwise():
    def middle_to_top(rotation):
        points = {its["name"]: its for its in drawn(Position.new("gipf"), rotation=rotation)["points"]}
        return [
            (points["e9"][axis] > points["e5"][axis]) - (points["e9"][axis] < points["e5"][axis])
            for axis in "xy"
        ]

    assert list(map(middle_to_top, (0, 90, 180, -90, 390))) == [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1]]


def test_a_match_shows_each_kind_of_mark():
    applied = Position.parse(MIDDLE).apply("e5-e2")
    marks = Marks(applied.effects, ["a2"], ["b2", "pass"], ["e6"])
    root = tree(applied.position, marks, highlight=["c3"], arrows=["E5 - e8", "e5-e8"])
    assert {kind: values(root, f"data-{kind}") for kind in values(root, "data-mark")} == {
        "last": ["e2", "e3", "e4", "e5"],  # with the markers that it has flipped
        "selected": ["a2"],
        "next": ["b2"],
        "wrong": ["e6"],
        "highlight": ["c3"],
        "arrow": ["e5-e8"],
        "pending": ["a2"],  # the marker that the ring will leave
    }


@pytest.mark.parametrize(
    ("game", "steps", "pending"),
    [
        ("zertz", "grey", []),
        ("zertz", "grey d4", ["d4"]),
        ("tamsk", "a1", []),
        ("tamsk", "a1 b2", ["b2"]),
        ("punct", "triangle e5 e6", ["e5"]),
        ("gipf", "a1", ["a1"]),
    ],
)
def test_a_half_made_move_shows_what_it_has_put_down(game, steps, pending):
    assert values(tree(Position.new(game), Marks(steps=steps.split())), "data-pending") == pending


def test_an_announced_move_is_an_arrow():
    position = next(its for its in gallery.showy_game("gipf-potentials", 1) if "announced" in its.facts)
    assert values(tree(position), "data-pending") == [position.facts["announced"]]


def test_play_outlines_the_player_to_move_until_the_match_ends(wire):
    def turn(**request):
        reply = wire.both("Play", game="yinsh", picture={}, **request)
        return part(ElementTree.fromstring(reply["picture"]["svg"]), "turn")

    assert turn() is not None
    assert turn(ending={"reason": "resignation", "loser": "PLAYER_FIRST"}) is None


def test_words_from_a_description_stay_text():
    evil, game = '"><script>&', describe("yinsh")
    game = replace(game, title=evil, piece_kinds=[replace(kind, label=evil) for kind in game.piece_kinds])
    board = Board(Looks(game, THEMES["light"]), 0)
    root = ElementTree.fromstring(draw(board, Position.parse(MIDDLE), Overlay())["svg"])
    assert evil in [text.text for text in root.iter(f"{SVG}text")]
    assert f"e5: White {evil}" in root.find(f"{SVG}desc").text


def test_both_protocols_give_the_same_picture(wire):
    options = {
        "highlight": [" E5 ", "a2", "e5"],
        "theme": "Dark",
        "rotation": -30,
        "arrows": ["e5-e8"],
        "boardOnly": True,
    }
    response = wire.http("GET", f"/v1/render.svg?{urlencode({'position': MIDDLE} | options, doseq=True)}")
    assert response.headers["Content-Type"] == "image/svg+xml"
    assert response.body.decode() == wire.grpc("Render", position=MIDDLE, **options)["svg"]
    assert response.body.decode() == drawn(MIDDLE, **options | {"theme": "dark", "rotation": 330})["svg"]
    assert values(ElementTree.fromstring(response.body), "data-highlight") == ["a2", "e5"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("highlight", [name]) for name in ("a1", " ", "e5 e6", "<script>")),
        *(("arrows", [arrow]) for arrow in ("e5", "e5-e5", "e5-a1", "e5-e6-e7")),
        ("theme", "sepia"),
        ("rotation", 45),
    ],
)
def test_a_wrong_option_is_refused(wire, field, value):
    reply = wire.both("Render", position=MIDDLE, **{field: value})
    assert info_of(reply) == ("MALFORMED_REQUEST", {"field": field})


def test_marks_and_work_are_bounded(wire):
    for marks in ({"highlight": ["e5"] * 4097}, {"arrows": ["e5-e6"] * 4097}):
        assert info_of(wire.grpc("Render", position=MIDDLE, **marks)) == (
            "LIMIT_EXCEEDED",
            {"limit": "position"},
        )
    with pytest.raises(SpentError):
        render(from_json("RenderRequest", {"position": MIDDLE}), Budget(Limits(work=5000)))
