"""Whole games, and each way to make a move."""

import random
import re

import pytest

from gipf_engine import Match, Position
from support.board import SEEDED, Board
from support.manual import ROOT, aimed_at, blocks
from tools.games import random_game, sample_positions

pytestmark = pytest.mark.browser

RINGS = "yinsh:1:standard:BBBB/6B/8/9/2wwWww3/9/10/9/8/7/WWWW:move:1:1:0,0"
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}


def test_the_readmes_two_lines_play_a_game_to_its_end(browser, server, publish, each_game):
    (lines,) = blocks(ROOT / "README.md", "html")
    lines = aimed_at(server, lines).replace("yinsh", each_game).replace('level="3"', 'level="1"')
    with browser.new_page(viewport={"width": 420, "height": 900}, reduced_motion="reduce") as page:
        page.clock.set_fixed_time(0)  # so that no sand runs out between two taps on a slow machine
        page.add_init_script(SEEDED)
        page.goto(publish(lines))
        board, rng = Board(page).settle(), random.Random(1)
        while not (now := board.do("({ ...board.reply, picture: 0 })"))["result"]["reason"]:
            position = Position.parse(now["state"]["position"])
            assert now["state"]["toMove"] == "PLAYER_FIRST"
            board.tap(*position.steps(rng.choice(position.legal_moves)).steps)
        assert board.match.position.status.over
        assert board.text("summary") == now["summary"]
        assert (board.text("error"), board.marked("next")) == ("", [])


def test_taps_select_let_go_and_explain(embed):
    board = embed(f'position="{RINGS}"')
    board.tap("e5")
    assert (board.marked("selected"), "e8" in board.marked("next")) == (["e5"], True)
    board.tap("e9")
    assert ("first empty" in board.text("notice"), board.marked("wrong")) == (True, ["e8"])
    board.tap("e5")
    assert (board.marked("selected"), board.text("notice"), board.heard("change")) == ([], "", [])
    board.tap("e5", "e8")
    assert [reply["moves"] for reply in board.heard("change")] == [["e5-e8"]]


def test_the_piece_follows_the_mouse_and_may_be_put_back(embed):
    board = embed(f'position="{RINGS}"')
    mouse, hand = board.page.mouse, board.element.locator(".hand > *")
    board.tap("k7")
    mouse.move(*board.middle("e5"))
    mouse.down()
    mouse.move(*board.middle("g7"), steps=2)
    board.settle()
    assert board.middle(hand) == pytest.approx(board.middle("g7"), abs=4)
    assert board.marked("selected") == ["e5"]
    mouse.move(1, 1)
    mouse.up()
    assert (board.match.moves, hand.count()) == ((), 0)
    board.drag("e5", "e8")
    assert (board.match.moves, hand.count()) == (("e5-e8",), 0)


def test_a_click_that_slips_is_a_tap(embed):
    board = embed(f'position="{RINGS}"')
    for step in ("e5", "e8"):
        x, y = board.middle(step)
        board.page.mouse.move(x - 5, y)
        board.page.mouse.down()
        board.page.mouse.move(x + 5, y)
        board.page.mouse.up()
    assert board.match.moves == ("e5-e8",)


@pytest.mark.parametrize(
    ("game", "kind", "taps", "move"),
    [
        ("yinsh", "ring", ["e5"], "e5"),
        ("zertz", "grey", ["d4", "a1"], "Gd4,a1"),
        ("gipf-potentials", "loaded-yinsh", ["b3"], "Yb3"),
    ],
)
def test_a_drag_from_the_reserve(embed, game, kind, taps, move):
    board = embed(f'game="{game}"')
    reserve = board.element.locator(f"[data-counter]:not([data-of=PLAYER_SECOND]) [data-kind={kind}]")
    board.drag(reserve.last, taps[0])
    board.tap(*taps[1:])
    assert board.match.moves == (move,)


@pytest.mark.parametrize(
    ("attributes", "start", "end", "move"),
    [(f'position="{RINGS}"', "e5", "e2", "e5-e2"), ('game="gipf"', "a2", "b3", "b3")],
)
def test_a_finger_drags_a_piece_and_elsewhere_scrolls(embed, attributes, start, end, move):
    board = embed(attributes, more="<p>More</p>" * 50, **PHONE)
    # `settled` does not wait for the description, which tells where a drag may start.
    board.page.wait_for_function("() => performance.getEntries().some((it) => it.name.includes('/games/'))")
    screen = board.page.context.new_cdp_session(board.page)

    def swipe(begin, finish):
        for share in range(7):
            x, y = (a + (b - a) * share / 6 for a, b in zip(begin, finish, strict=True))
            kind = "touchMove" if share else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            board.settle()  # so that the picture changes under the finger
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(board.middle(start), board.middle(end))
    assert (board.match.moves, board.page.evaluate("scrollY")) == ((move,), 0)
    swipe(board.middle("f4"), board.middle("f8"))
    board.page.wait_for_function("() => scrollY > 0")
    assert board.match.moves == (move,)


def test_every_game_fits_a_small_phone_with_points_for_a_finger(embed, each_game):
    board = embed(f'game="{each_game}" controls lang="de"', **PHONE)
    options, turns = random_game(each_game, "standard", 0)
    board.match = Match.new(each_game, "standard", options)
    assert board.page.evaluate("document.documentElement.scrollWidth") == 320
    overflowing = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"
    assert board.element.locator("button").evaluate_all(overflowing) == []
    for step in turns[0][0].steps(turns[0][1]).steps:
        box = board.step(step).bounding_box()
        assert min(box["width"], box["height"]) >= 24
        board.step(step).tap()
        board.settle()
    assert board.match.moves[0] == turns[0][1]


def test_effects_are_animated_unless_the_reader_asks_for_less(embed):
    moving = "board.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.at).filter(Boolean)"
    for wish, wanted in {"no-preference": {"e5", "e6", "e7", "e8"}, "reduce": set()}.items():
        board = embed(f'position="{RINGS}"', reduced_motion=wish)
        assert set(board.do(f'board.move("e5-e8").then(() => {moving})')) == wanted


def test_a_match_that_goes_on_is_animated_and_announced(embed):
    board = embed(f'position="{RINGS}" side="second"', reduced_motion="no-preference")
    start, moving = board.match, "board.settled.then(() => board.shadowRoot.getAnimations().length)"
    assert board.do(f"(board.match = value, {moving})", str(start.play("e5-e8"))) > 0
    assert re.search(r"White: .*e5, e8.*Black to move", board.element.get_by_role("log").text_content())
    assert board.do(f"(board.match = value, {moving})", str(start.play("e5-e2"))) == 0
    assert board.heard("change") == []


def test_every_games_effects_can_be_animated(embed, each_game):
    """An animation leaves the picture as the service drew it."""
    board = embed("", reduced_motion="no-preference", frozen=True)
    positions = sample_positions(each_game, "standard")
    for position in [its for its in positions if its.legal_moves and not its.side_game][-40::8]:
        board.match = Match.new(position)
        assert board.do("board.move(value)", position.legal_moves[0])
        board.page.clock.run_for(1600)
        drawn = board.reply["picture"]["svg"].count(" data-level=")
        assert board.element.locator("[data-level]").count() == drawn
