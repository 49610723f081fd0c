"""The computer, hints, reviews, wrong taps, drags, languages and phones, in a real browser."""

import pytest

from bench.wire import MIDDLE
from gipf_engine import Position, suggest
from tools.games import sample_turns

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
POINT_WIDTH = """() => {
    const point = document.querySelector("[data-point]");
    return 2 * point.r.baseVal.value * point.parentNode.getScreenCTM().a;
}"""
COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((shown) => {
    const { x, y, width, height } = shown.getBoundingClientRect();
    return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#board");
}).length"""


def is_in_sight(shown):
    box = shown.bounding_box()
    return 0 <= box["y"] <= box["y"] + box["height"] <= shown.page.viewport_size["height"]


def test_a_first_visit_on_a_phone_is_one_tap_from_a_whole_game_against_the_computer(visit):
    playground = visit(**PHONE)
    playground.click("Play against the computer")
    while not (position := playground.await_computer().position).status.over:
        assert playground.text("#standing") == "White to move"
        playground.tap_move(position.legal_moves[0])
    assert playground.text("#standing") == ("White wins" if position.status.winner == 1 else "Black wins")
    assert playground.page.locator("#moves .second").count() > 3
    playground.click("Play again")
    assert (playground.moves, playground.text("#context")) == ([], "The computer plays Black, at level 2.")


def test_the_computer_can_open_and_undo_takes_back_a_whole_turn(visit):
    playground = visit("#game=tzaar")
    playground.page.select_option("#level", "1")
    playground.page.select_option("#computer", "PLAYER_FIRST")
    start = playground.settle().await_computer().position
    assert (len(playground.moves), playground.page.is_disabled("#undo")) == (1, True)
    playground.tap_move(start.legal_moves[0])
    playground.tap("pass")
    assert len(playground.await_computer().moves) == 5
    assert playground.page.locator("#moves li").count() == 3
    playground.click("Undo")
    assert playground.reload().position == start
    assert "computer=first&level=1" in playground.link


def test_the_computer_shows_that_it_thinks_and_can_fail_or_be_too_late(visit):
    playground = visit("#game=yinsh&computer=second")
    playground.fail("suggest")
    playground.tap("e5")
    playground.page.get_by_role("button", name="Try again").wait_for()
    assert "did not answer" in playground.failure()
    held = playground.hold("suggest")
    playground.click("Try again")
    playground.page.click("[data-point=a2]")
    assert (playground.settle().text("#prompt"), playground.moves) == ("The computer is thinking…", ["e5"])
    playground.click("Undo")
    held[0].continue_()
    playground.tap("f6")
    assert (playground.await_computer().moves[0], len(playground.moves)) == ("f6", 2)


def test_a_hint_marks_its_taps(visit):
    playground = visit("#game=zertz&moves=Wd4,a1")
    playground.click("Hint")
    steps = playground.position.steps(suggest(playground.position).move).steps
    assert set(playground.marked("hint")) == set(steps)
    playground.tap(steps[0])
    assert set(playground.marked("hint")) == set(steps[1:])
    playground.tap(*steps[1:])
    assert playground.marked("hint") == []


def test_an_enlarged_board_keeps_the_hint_in_sight(visit):
    playground = visit("#game=punct&moves=Ta2,b2,b3", **PHONE)
    at_the_edge = max(playground.position.legal_moves)
    playground.page.route("**/v1/suggest", lambda route: route.fulfill(json={"move": at_the_edge}))
    playground.click("Hint")
    playground.page.click("#choices .hint")
    assert len(playground.settle().marked("hint")) == 3
    assert playground.page.evaluate(COVERED, "#board.zoomed .hint") == 0
    assert playground.page.evaluate(POINT_WIDTH) >= 24


def test_a_review_marks_a_missed_win_and_shows_the_better_move(visit):
    start = MIDDLE.replace("standard", "blitz")
    playground = visit(f"#position={start}&moves=k7-j7+a2-b2")
    playground.click("Review")
    playground.page.get_by_text("The light area is the chance that White wins.").wait_for()
    assert (
        playground.page.locator("#reviewed circle").count()
        == playground.page.locator("[name=better]").count()
    )
    playground.page.locator("[name=better]", has_text="1. White k7-j7").click()
    assert playground.settle().position == Position.parse(start)
    assert "e5" in playground.marked("hint")
    assert playground.text("#notice").startswith("Better was e5 → ")


def test_a_wrong_tap_is_explained_and_the_prompt_follows_each_tap(visit):
    playground = visit(f"#position={MIDDLE}")
    assert playground.text("#prompt") == "Tap the ring to move"
    playground.tap("e5")
    playground.page.click("[data-point=e9]")
    assert playground.settle().refusal() == "After jumping markers, a ring stops on the first empty point."
    assert (playground.marked("wrong"), playground.text("#prompt")) == (["e8"], "Tap where the ring goes")
    playground.tap("e8")
    assert (playground.moves, playground.marked("wrong")) == (["e5-e8"], [])


@pytest.mark.parametrize(
    ("link", "start", "end", "move"),
    [
        (f"#position={MIDDLE}", "e5", "e8", "e5-e8"),
        ("#game=gipf", "a3", "b4", "b4"),
        ("#game=gipf", "a1", "b2", "a1-b2"),
    ],
)
def test_a_piece_can_be_dragged(visit, link, start, end, move):
    playground = visit(link)
    playground.drag(start, end)
    assert (playground.moves, playground.text("#notice")) == ([move], "")


def test_a_finger_can_drag(visit):
    playground = visit(f"#position={MIDDLE}", **PHONE)
    touch = playground.page.context.new_cdp_session(playground.page)
    for kind, point in [("Start", "e5"), ("Move", "e6"), ("Move", "e8"), ("End", "")]:
        box = point and playground.page.locator(f"[data-point={point}]").bounding_box()
        fingers = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] if box else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    playground.page.wait_for_selector("#moves button")
    assert playground.moves == ["e5-e8"]


@pytest.mark.parametrize("game", ["dvonn", "lyngk"])
def test_the_effects_tell_of_a_stack_that_lands_and_leaves(visit, game):
    before, move = next(
        (before, move)
        for before, move, after in sample_turns(game, "standard")
        if "-" in move
        and move[0] != "c"
        and move.split("-")[1] not in {piece.point for piece in after.pieces}
    )
    assert f"removed from {move.split('-')[1]}" in visit(f"#position={before}&moves={move}").text("#effects")


def test_the_marks_and_the_effects_tell_of_the_whole_last_turn(visit):
    playground = visit(f"#position={MIDDLE}&moves=e5-f5+xe3-e7+xk7")
    assert playground.highlighted == ["e3", "e4", "e5", "e6", "e7", "f5", "k7"]
    told = playground.text("#effects")
    assert ("Ring e5 → f5" in told, "Marker removed from e3, e4, e5, e6, e7" in told) == (True, True)


def test_the_keyboard_keeps_its_place_while_the_computer_moves(visit):
    playground = visit("#game=yinsh&computer=second")
    playground.page.focus("#board .next")
    for _ in range(2):
        playground.page.keyboard.press("Enter")
        playground.settle().await_computer()
    assert len(playground.moves) == 4


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_what_a_button_far_below_brings_comes_into_sight(visit, device):
    playground = visit("#game=yinsh&moves=e5", **device)
    playground.enter("#pasted", "e5 e5", "Load")
    assert playground.refusal()
    assert is_in_sight(playground.page.locator("#notice"))
    playground.enter("#pasted", MIDDLE, "Load")
    assert is_in_sight(playground.page.locator("#board"))


def test_the_language_comes_from_the_browser_and_can_be_switched(visit):
    playground = visit("#game=yinsh&moves=e5", locale="de-AT")
    assert (playground.text("#standing"), playground.text("#prompt")) == (
        "Schwarz ist am Zug",
        "Setze einen Ring",
    )
    playground.page.click("[data-point=e5]")
    assert (
        playground.settle().refusal() == "Ein Ring wird auf einen freien Schnittpunkt gesetzt oder gezogen."
    )
    playground.click("Regeln")
    assert all(
        words in playground.text("#tutorial") for words in ("Nimm als Erster 3", "Markierungen bedeuten")
    )
    playground.click("Schließen")
    with playground.page.expect_event("load"):
        playground.page.select_option("#language", "en")
    assert playground.reload().text("#standing") == "Black to move"


@pytest.mark.parametrize("size", [(375, 553), (390, 720), (667, 375)])
def test_on_a_phone_the_prompt_and_its_buttons_are_in_sight(visit, each_game, size):
    playground = visit(f"#game={each_game}", **PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    page = playground.page
    assert all(map(is_in_sight, page.locator("#prompt, #choices button, #game").all()))
    assert page.evaluate(COVERED, "[data-point]") == 0
    start = playground.position
    playground.tap(*start.steps(start.legal_moves[0]).steps[:-1][:1])
    assert page.evaluate(POINT_WIDTH) >= 24
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_on_a_small_phone_the_prompt_leaves_the_counters_free(visit, each_game):
    page = visit(f"#game={each_game}&computer=first&level=1", **PHONE, locale="de").await_computer().page
    assert page.evaluate(COVERED, "#board text") == 0
