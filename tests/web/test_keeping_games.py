"""The link is a game's only copy. These tests try to lose it: by cutting it, by undo, and as calls fail."""

import json
from urllib.parse import quote

import pytest

from bench.wire import MIDDLE
from gipf_engine import Match
from support.manual import ROOT

pytestmark = pytest.mark.browser

LINK = "#game=yinsh&moves=e5+f6+e10+g7"
MOVES = ["e5", "f6", "e10", "g7"]
RESIGNED = '[White "Zoë & co."] [Result "0-1"]\ngame: yinsh\ne5 {the centre} f6 e10 g7 resign'


def follow(playground, fragment):
    playground.leave(lambda: playground.page.evaluate("(hash) => { location.hash = hash }", fragment))


def test_released_links_open_whole(visit):
    playground = visit()
    for line in (ROOT / "tests/released/links.jsonl").read_text("utf-8").splitlines():
        sample = json.loads(line)
        follow(playground, sample["link"])
        assert playground.text("#position") == sample["position"], sample["link"]
        assert not playground.button("Play on with this game").is_visible(), sample["link"]
        assert playground.page.is_visible("#leave") == ("&for=" in sample["link"])
        if "record" in sample:
            assert str(playground.match) == sample["record"]
        if sample["link"].startswith("#v="):
            assert playground.link == sample["link"]


def test_undo_and_redo_give_the_same_finished_game(visit):
    playground = visit("#game=gipf")
    playground.enter("#pasted", RESIGNED)
    link, record = playground.link, playground.downloaded()
    playground.click("Undo", "Undo", "Undo")
    assert (playground.moves, "result" in playground.link) == (MOVES[:2], False)
    playground.click("Redo", "Redo", "Redo")
    assert playground.board.text("summary") == "Black wins. White resigned."
    assert (playground.link, playground.downloaded()) == (link, record)
    assert playground.reload().downloaded() == record == str(Match.parse(RESIGNED))
    shared = visit(link).match
    assert (shared.ending, shared.tags) == (playground.match.ending, playground.match.tags)


def test_playing_on_from_an_earlier_move_keeps_the_comments_so_far(visit):
    playground = visit("#game=gipf")
    playground.enter("#pasted", RESIGNED.replace("g7", "g7 {too late}"))
    playground.click("f6", "Play on from here")
    playground.tap("a2")
    record = playground.reload().downloaded()
    assert (record, "# the centre" in record) == (str(Match.parse(RESIGNED).at(2).play("a2")), True)


def test_back_returns_to_a_record_that_differs_only_in_its_comments(visit):
    playground = visit("#game=yinsh")
    for comment in ("one", "two"):
        playground.enter("#pasted", f"e5 {{{comment}}}")
    playground.go_back()
    assert playground.downloaded().endswith("e5\n# one\n")


def test_a_link_that_is_cut_anywhere_says_so_and_invents_nothing(visit):
    playground = visit("#game=yinsh&ending=resignation&loser=second&moves=e5+f6+e10+g7")
    whole = playground.link
    for end in (len("#v=2"), whole.index("nsh"), whole.index("ing="), *range(whole.index("f6"), len(whole))):
        follow(playground, whole[:end])
        assert ("cut short" in playground.text("#context"), playground.link) == (True, whole[:end])
        match = playground.match
        assert (list(match.moves), match.ending) == (MOVES[: len(match.moves)], None)
    assert playground.moves == MOVES


def test_nothing_plays_on_from_a_damaged_link_unasked(visit):
    damaged = "#game=yinsh&computer=second&level=2&moves=e5+f6+e10+g7+c3+j"
    playground = visit("#game=dvonn")
    follow(playground, damaged)
    playground.click("Previous move", "Latest position")
    assert (playground.moves, playground.link) == ([*MOVES, "c3"], damaged)
    assert "move 6" in playground.text("#context")
    playground.click("Play on with this game")
    assert (len(playground.moves), playground.text("#context")) == (6, "")
    playground.go_back()
    assert (len(playground.moves), playground.link) == (5, damaged)
    playground.go_back()
    assert playground.position.game == "dvonn"


def test_what_is_stuck_to_a_link_costs_no_move(visit):
    playground = visit(LINK)
    whole = playground.link
    for stray in ("*", "/", "_", "”", "…", ").", "?utm_source=x", "/?utm_source=x&utm_medium=y"):
        follow(playground, LINK + stray)
        assert (playground.moves, f"“{stray}”" in playground.text("#context")) == (MOVES, True)
        follow(playground, whole + stray)
        assert (playground.moves, playground.text("#context"), playground.link) == (MOVES, "", whole)


def test_a_bad_part_of_a_link_costs_no_more_than_it_must(visit):
    playground = visit()
    for link, good, told in [
        (LINK.replace("e10", "e5"), 2, "e5 holds a ring"),
        (LINK.replace("&", "&ending=boredom&"), 4, "ending"),
        (LINK.replace("&", f"&tag.{quote('<b>')}=x&"), 4, "<b>"),
        (LINK.replace("yinsh", quote("<img src=x>")), 0, "<img src=x>"),
    ]:
        follow(playground, link)
        assert (playground.moves, playground.link) == (MOVES[:good], link)
        assert told in playground.text("#context")


def test_back_returns_from_whatever_writes_over_a_move(visit):
    playground = visit(LINK)
    for leave in (
        lambda: playground.enter("#pasted", MIDDLE),
        lambda: playground.click("New game"),
        lambda: playground.choose("DVONN"),
        lambda: (playground.click("Undo", "Undo"), playground.tap("a2", "a3", "a4")),
    ):
        leave()
        assert playground.moves != MOVES
        playground.go_back()
        assert playground.moves == MOVES


def test_looking_back_changes_nothing_until_one_plays_on(visit):
    playground = visit(f"{LINK}&computer=second")
    whole = playground.match
    playground.click("f6")
    assert playground.board.text("prompt") == "This is an earlier position."
    playground.tap("a2")
    for button in ("#resign", "#draw", "#random", "#typed button"):
        playground.page.click(button, force=True)
    assert (playground.match, playground.position) == (whole, whole.positions[2])
    playground.page.focus("#next")
    for key, count in [("Left", 1), ("Left", 0), ("Left", 0), ("Right", 1)]:
        playground.press(f"Arrow{key}")
        assert playground.position == whole.positions[count]
    for button, count in [("Latest position", 4), ("First position", 0), ("Next move", 1), ("Next move", 2)]:
        playground.click(button)
        assert playground.position == whole.positions[count]
    assert playground.reload().position == whole.positions[2]
    playground.click("Play on from here")
    playground.tap("a2")
    assert (playground.moves[:3], len(playground.moves)) == (["e5", "f6", "a2"], 4)
    playground.go_back()
    assert playground.match == whole


def test_the_arrow_keys_look_back_unless_the_board_is_used_by_keyboard(visit):
    playground = visit(LINK)
    playground.tap("a2")
    playground.press("ArrowLeft", "ArrowLeft", "ArrowRight")
    assert "&at=4&" in playground.link
    playground.press("ArrowRight", "ArrowUp", "ArrowRight", "ArrowLeft", "Enter")
    assert (len(playground.moves), "&at=" in playground.link) == (6, False)


@pytest.mark.parametrize(("path", "passed"), [("replay", 0), ("play", 0), ("play", 1)])
def test_after_a_failed_switch_the_link_is_that_of_the_board(visit, path, passed):
    playground = visit(LINK, viewport={"width": 900, "height": 800})
    kept = playground.page.url
    playground.fail(path)
    if passed:  # so that the board's own first call fails
        playground.page.route(f"**/v1/{path}", lambda route: route.continue_(), times=passed)
    playground.leave(lambda: playground.page.select_option("#game", "dvonn"))
    assert "did not answer" in playground.text("#notice")
    assert (playground.copied("Copy link"), playground.page.input_value("#game")) == (kept, "yinsh")
    playground.tap("a2")
    assert playground.reload().moves == [*MOVES, "a2"]


def test_a_link_outlasts_a_failure_to_open_it(visit):
    playground = visit()
    playground.fail("replay")
    assert ("did not answer" in playground.open(LINK).text("#notice"), playground.link) == (True, LINK)
    playground.click("Try again")
    assert playground.moves == MOVES


def test_a_game_whose_answer_comes_late_does_not_replace_a_later_choice(visit):
    playground, held = visit(), []
    playground.page.route("**/v1/games/dvonn*", lambda route: held.append(route))
    with playground.page.expect_request("**/v1/games/dvonn*"):
        playground.page.get_by_role("link", name="DVONN").click()
    playground.page.get_by_role("link", name="YINSH").click()
    playground.page.wait_for_url("**/#v=2&game=yinsh*")
    held[0].continue_()
    assert (playground.settle().position.game, playground.page.locator("gipf-board").count()) == ("yinsh", 1)
