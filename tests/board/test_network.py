"""Slow and failing calls."""

import pytest

pytestmark = pytest.mark.browser

HOLD = """(() => {
    const [send, held, open] = [fetch, Promise.withResolvers(), Promise.withResolvers()];
    [window.isHeld, window.letThrough] = [held.promise, open.resolve];
    window.fetch = async (url, init) => {
        if (init.body?.includes(value)) await (held.resolve(), open.promise);
        return send(url, init);
    };
})()"""


def hurry(board, *steps, held=""):
    """No call that has `held` in it gets through until all the taps are made. The first causes one."""
    board.do(HOLD, held)
    for place in [board.middle(step) for step in steps]:
        board.page.mouse.click(*place)
        board.page.evaluate("isHeld")
    board.do("letThrough()")


def fail(board, when=lambda request: True):
    """As a broken gateway, which the client does not try again by itself."""
    headers = {"Access-Control-Allow-Origin": "*"}
    board.page.route(
        "**/v1/play",
        lambda route: (
            route.fulfill(status=500, headers=headers) if when(route.request) else route.continue_()
        ),
    )


def test_a_tap_shows_before_any_reply(embed):
    board, held = embed('game="yinsh"'), []
    board.page.route("**/v1/play", lambda route: held.append(route))
    paint = "(point) => getComputedStyle(point).stroke"
    assert board.step("e5").evaluate(paint) == "none"
    board.step("e5").click()
    assert board.step("e5").evaluate(paint) != "none"


def test_no_quick_tap_is_lost(embed):
    board = embed('game="dvonn"')
    hurry(board, "c3", "d3", "e3", "f3", "g3")
    assert board.match.moves == ("c3", "d3", "e3", "f3", "g3")


@pytest.mark.parametrize("held", ["tap", "computer"])
def test_no_quick_tap_is_played_for_the_computer(embed, held):
    board = embed('game="yinsh" computer="second" level="1"')
    hurry(board, "e5", "a2", held=held)
    assert [reply["played"][0]["player"] for reply in board.settle().heard("change")] == [
        "PLAYER_FIRST",
        "PLAYER_SECOND",
    ]


def test_no_quick_tap_is_played_for_a_remote_player(embed):
    board = embed('game="yinsh" side="first"')
    hurry(board, "e5", "a2")
    assert (board.match.moves, board.marked("next"), board.heard("error")) == (("e5",), [], [])


def test_a_double_click_is_one_move(embed):
    board = embed('game="gipf"')
    board.step("b3").dblclick()
    assert (board.match.moves, board.marked("selected")) == (("b3",), [])


def test_a_failed_tap_changes_nothing_and_can_be_tried_again(embed):
    board = embed('game="yinsh" lang="de-AT"')
    fail(board)
    board.tap("e5")
    assert (board.match.moves, board.text("error")[:32]) == ((), "Der Dienst hat nicht geantwortet")
    assert [error["reason"] for error in board.heard("error")] == ["UNKNOWN"]
    board.page.unroute("**/v1/play")
    board.click("Erneut versuchen")
    assert (board.match.moves, board.text("error")) == (("e5",), "")


def test_the_computer_does_not_think_beside_an_error(embed):
    board = embed('game="yinsh" computer="second" level="1"')
    fail(board, lambda request: "computer" in request.post_data)
    board.tap("e5")
    assert (board.text("prompt"), len(board.heard("error"))) == ("", 1)
    board.page.unroute("**/v1/play")
    board.click("Try again")
    assert len(board.match.moves) == 2


def test_a_failed_change_of_game_leaves_the_old_one(embed):
    board = embed('game="yinsh"')
    board.tap("e5")
    fail(board)
    board.do('board.game = "tzaar"')
    assert (board.match.moves, board.reply["state"]["game"]) == (("e5",), "yinsh")


def test_it_works_under_a_path_prefix(embed, server):
    def gateway(page):
        page.route("**/v1/**", lambda route: route.abort())
        page.route(
            "**/rules/**",
            lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace("/rules/", "/"))),
        )

    board = embed('game="yinsh"', prefix="/rules", prepare=gateway)
    board.tap("e5")
    assert board.match.moves == ("e5",)
