"""Choosing a game and an opponent, and the review, in a real browser."""

import pytest

from bench.wire import MIDDLE
from gipf_engine import Position

pytestmark = pytest.mark.browser

BLITZ = MIDDLE.replace("standard", "blitz")
TWO_RINGS_BEHIND = "yinsh:1:standard:BB2/6B/8/9/4W5/9/10/9/8/7/WWWW:move:1:1:0,2"
COLOUR = "(shown, name) => getComputedStyle(shown)[name]"


def seats(playground):
    return playground.page.locator("#seats :is(b, small)").all_text_contents()


def reviewed(playground):
    playground.page.get_by_text("The light area is the chance that").wait_for()


def test_variant_options_and_opponent_are_chosen(visit):
    playground = visit()
    page = playground.page
    playground.choose("GIPF with potentials")
    page.select_option("[name=challenges]", "2")
    page.select_option("#variant", "tournament")
    playground.click("New game")
    assert playground.position == Position.new("gipf-potentials", "tournament", {"challenges": 2})
    page.select_option("#level", "1")
    page.select_option("#computer", "first")
    assert len(playground.settle().moves) == 1
    playground.choose("YINSH")
    assert (len(playground.moves), "computer=first&level=1" in playground.link) == (1, True)


def test_the_page_says_who_plays(visit):
    playground = visit("#game=yinsh")
    playground.click("Play against the computer")
    assert seats(playground) == ["You", "White", "Computer, level 2", "Black"]
    playground.click("Resign")
    assert playground.text("#context") == "You have lost."
    playground.click("Play again")
    assert (playground.text("#context"), seats(playground)[0]) == ("", "You")
    playground.enter("#pasted", '[White "<b>Anna"] [Black "Ben"]\ngame: yinsh\ne5')
    assert seats(playground) == ["<b>Anna", "White", "Ben", "Black"]


def test_a_computer_that_has_failed_is_not_said_to_think(visit):
    playground = visit("#game=yinsh&computer=second")
    playground.fail("play")
    playground.page.route("**/v1/play", lambda route: route.continue_(), times=1)
    playground.tap("e5")
    assert ("did not answer" in playground.board.text("error"), playground.board.text("prompt")) == (True, "")
    playground.click("Try again")
    assert len(playground.moves) == 2


def test_the_computer_agrees_to_a_draw_unless_it_is_ahead(visit):
    playground = visit(f"#position={TWO_RINGS_BEHIND}&computer=second")
    playground.click("Agree a draw")
    assert (playground.match.ending, "rather play on" in playground.text("#notice")) == (None, True)
    playground.open(f"#position={BLITZ}&computer=second").click("Agree a draw")
    assert playground.match.ending.reason == "agreement"


def test_a_review_puts_the_visitor_first_shows_both_moves_and_allows_another_try(visit):
    playground = visit(f"#position={BLITZ}&computer=first&ending=agreement&moves=k7-j7+a2-b2")
    page = playground.page
    playground.click("Review")
    page.get_by_text("The light area is the chance that White wins.").wait_for()
    assert page.locator("#costly b").all_text_contents() == ["You", "Computer"]
    page.select_option("#computer", "second")
    playground.settle().page.locator("#costly div", has_text="You").get_by_text("1. k7-j7").click()
    assert playground.settle().position == Position.parse(BLITZ)
    better = playground.text("#better").removeprefix("Better: ")
    assert (playground.board.marked("arrow"), better[:2]) == (["k7-j7", better], "e5")
    for words, arrow in [("#played", "k7-j7"), ("#better", better)]:
        drawn = page.locator(f"[data-arrow={arrow}] path").last
        assert drawn.evaluate(COLOUR, "stroke") == page.locator(words).evaluate(COLOUR, "color")
    playground.click("Try this position again")
    assert playground.board.marked("arrow") == []
    playground.tap(*better.split("-"))
    assert playground.moves == [better]
    reviewed(playground)
    playground.requests.clear()
    playground.go_back()
    assert page.locator("#costly").get_by_text("1. k7-j7").is_visible()
    assert not [url for url in playground.requests if "review" in url]


def test_a_move_that_shifts_no_piece_is_ringed(visit):
    playground = visit("#game=zertz&moves=Wd5,f5+Be4,a2+d5-f3+Gg3,c6+g3-e3+Ba3,f1+Wd4,c1")
    playground.click("Review")
    reviewed(playground)
    playground.page.locator("#costly").get_by_text(",").first.click()
    red = playground.settle().page.locator("#played").evaluate(COLOUR, "color")
    point = playground.board.step(playground.text("#played")[-2:])
    assert point.evaluate(COLOUR, "stroke") == red
    playground.click("Next move")
    assert point.evaluate(COLOUR, "stroke") != red


def test_a_review_that_fails_can_be_tried_again(visit):
    playground = visit("#game=yinsh&moves=e5")
    playground.fail("review")
    playground.click("Review", "Try again")
    reviewed(playground)
    assert playground.page.locator("#costly small").all_text_contents() == ["No move lost much."] * 2
