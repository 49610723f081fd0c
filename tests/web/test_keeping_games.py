"""The link is a game's only copy. These tests try to lose it, as requests fail, hang and return late."""

import json

import pytest

from bench.wire import MIDDLE
from gipf_engine import Position
from support.manual import ROOT
from support.positions import played

pytestmark = pytest.mark.browser

LINK = "#game=yinsh&moves=e5+f6+g7+c4"
MOVES = ["e5", "f6", "g7", "c4"]
RELEASED = [json.loads(line) for line in (ROOT / "tests/released/links.jsonl").read_text().splitlines()]


def until_held(playground, held):
    while not held:
        playground.text("#notice")  # routes are handled only while Playwright is called
    return held[0]


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["link"][:30])
def test_released_links_open(visit, sample):
    playground = visit(sample["link"])
    assert (playground.text("#position"), playground.text("#notice")) == (sample["position"], "")


@pytest.mark.parametrize("path", ["games", "replay", "state", "render.svg"])
def test_a_call_that_fails_while_a_link_opens(visit, path):
    playground = visit("#game=gipf")
    playground.fail(path)
    playground.open(LINK)
    assert ("did not answer" in playground.failure(), playground.link) == (True, LINK)
    assert playground.text("#standing") == "No game is open"
    playground.click("Try again")
    assert playground.moves == playground.reload().moves == MOVES


def test_going_back_while_offline(visit):
    playground = visit(LINK)
    kept = playground.link
    playground.follow(playground.page.get_by_role("link", name="DVONN"))
    playground.page.context.set_offline(True)
    playground.go_back()
    assert ("did not answer" in playground.failure(), playground.link) == (True, kept)
    playground.page.context.set_offline(False)
    playground.tap("e3")  # in the game that is still on show, which must not take the other's place
    playground.go_back()
    assert (playground.moves, playground.failure()) == (MOVES, "")


@pytest.mark.parametrize(
    ("link", "good", "told"),
    [
        (LINK[:-1], 3, "move 4"),
        (f"{LINK}).", 4, ")."),
        (LINK.replace("g7", "e5"), 2, "e5 holds a ring"),
        (LINK.replace("&", "&ending=boredom&"), 4, "ending"),
    ],
)
def test_a_damaged_link_keeps_its_address_and_its_good_moves(visit, link, good, told):
    playground = visit(link)
    assert (playground.moves, playground.link) == (MOVES[:good], link)
    assert told in playground.refusal()
    playground.click("Hint")
    assert playground.link == link
    playground.tap("a2")
    assert playground.reload().moves == [*MOVES[:good], "a2"]
    playground.go_back()
    assert (playground.link, told in playground.refusal()) == (link, True)


def test_moves_that_were_undone_stay_in_the_link_and_the_download(visit):
    playground = visit(LINK)
    playground.click("Undo")
    playground.click("Undo")
    assert playground.reload().moves == MOVES[:2]
    playground.follow(playground.page.get_by_role("link", name="DVONN"))
    playground.go_back()
    with playground.page.expect_download() as download:
        playground.click("Download record")
    assert "c4" in download.value.path().read_text("utf-8")
    playground.click("Redo")
    assert playground.moves == MOVES[:3]
    playground.tap("a2")
    playground.go_back()  # to the line that a2 replaced
    playground.click("Redo")
    assert playground.moves == MOVES


def test_back_returns_from_load_and_from_a_new_game(visit):
    playground = visit(LINK)
    for leave in (lambda: playground.enter("#pasted", MIDDLE, "Load"), lambda: playground.click("New game")):
        leave()
        assert playground.moves == []
        playground.go_back()
        assert playground.moves == MOVES


@pytest.mark.parametrize(("button", "standing"), [("Resign", "Black wins"), ("Agree a draw", "Draw")])
def test_an_ending_survives_a_reload_and_can_be_undone(visit, button, standing):
    playground = visit(LINK)
    playground.click(button)
    assert (playground.reload().text("#standing"), playground.offered()) == (standing, set())
    playground.click("Undo")
    assert (playground.text("#standing"), playground.moves) == ("White to move", MOVES)


def test_a_records_tags_survive_a_reload(visit):
    playground = visit("#game=yinsh")
    playground.enter("#pasted", '[White "Zoë & co."]\ngame: yinsh\ne5', "Load")
    with playground.reload().page.expect_download() as download:
        playground.click("Download record")
    assert "Zoë & co." in download.value.path().read_text("utf-8")


@pytest.mark.parametrize("path", ["legal-moves", "apply", "render.svg"])
def test_a_move_whose_call_fails_changes_nothing(visit, path):
    playground = visit(LINK)
    before = playground.link, playground.page.inner_html("#board")
    playground.fail(path)
    playground.tap("a2")
    assert "did not answer" in playground.failure()
    assert (playground.link, playground.page.inner_html("#board")) == before
    playground.tap("a3")
    assert playground.position == played(Position.new("yinsh"), "e5 f6 g7 c4 a3")


def test_a_hanging_request_shows_and_is_given_up(visit):
    playground = visit(LINK)
    held = playground.hold("apply")
    playground.page.click("[data-point=a2]")
    until_held(playground, held)
    playground.page.click("[data-point=a3]")  # in impatience
    playground.page.locator("#waiting").wait_for()
    playground.page.clock.run_for(15_000)
    assert "did not answer" in playground.settle().failure()
    playground.click("Try again")
    assert playground.moves == [*MOVES, "a2"]


def test_a_tap_made_before_a_late_answer_does_not_play_for_the_other_side(visit):
    playground = visit(LINK)
    held = playground.hold("apply")
    playground.page.click("[data-point=a2]")
    playground.page.click("[data-point=a3]")
    until_held(playground, held).continue_()
    assert playground.settle().moves == [*MOVES, "a2"]


def test_a_late_click_on_a_move_that_is_gone_shows_the_last_one(visit):
    playground = visit(LINK.replace("&", "&at=1&"))
    held = playground.hold("apply")
    playground.page.click("[data-point=a2]")
    playground.page.get_by_role("button", name="c4", exact=True).last.click()
    until_held(playground, held).continue_()
    assert playground.settle().position == played(Position.new("yinsh"), "e5 a2")


def test_a_hanging_request_blocks_no_other_game_and_its_late_answer_is_dropped(visit):
    playground = visit(LINK)
    held = playground.hold("apply")
    playground.page.click("[data-point=a2]")
    late = until_held(playground, held)
    playground.follow(playground.page.get_by_role("link", name="DVONN"))
    late.continue_()
    playground.tap("e3")
    assert (playground.position.game, playground.moves, playground.text("#notice")) == ("dvonn", ["e3"], "")
    playground.go_back()
    assert playground.moves == MOVES
