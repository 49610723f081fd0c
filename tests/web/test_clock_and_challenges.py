"""Real time, and side games, in a real browser."""

import pytest

from gipf_engine import Match

pytestmark = pytest.mark.browser

CHALLENGED = "#game=gipf-potentials&option.challenges=2&moves=Yb3+Zg2+b3-e6+challenge"


def test_no_look_back_undo_or_reload_gives_time_back(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    playground.wait(10)
    playground.click("a1-b2")
    playground.wait(10)
    playground.click("First position", "Latest position")
    playground.wait(10)
    playground.click("Undo", "Redo")
    assert playground.match.moves == ("a1-b2", "+30000")
    playground.wait(500)  # paused by the undo
    playground.click("Resume")
    playground.wait(10)
    playground.reload().wait(10)
    playground.tap("a4", "b4", "ring")
    assert playground.match.moves == ("a1-b2", "+50000", "a4-b4")
    assert (playground.moves, "+%2B50000+" in playground.link) == (["a1-b2", "a4-b4"], True)


def test_a_hint_is_for_the_time_that_is_left(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    playground.wait(170)
    with playground.page.expect_request("**/v1/suggest") as asked:
        playground.click("Hint")
    assert "b2.10000" in asked.value.post_data_json["position"]
    assert playground.board.marked("highlight")


def test_a_link_and_pause_stop_the_clock_until_the_next_move(visit):
    playground = visit("#game=tamsk&moves=a1-b2")
    playground.wait(500)
    assert playground.board.text("prompt") == "The game is paused."
    playground.tap("a4", "b4", "ring")
    playground.wait(3)
    playground.click("Pause")
    playground.wait(500)
    assert playground.reload().match.moves == ("a1-b2", "a4-b4", "+3000")


def test_a_drag_ends_a_pause_and_an_undo_to_where_no_sand_runs_begins_none(visit):
    playground = visit("#game=tamsk&moves=a1-b2")
    playground.board.drag("a4", "b4")
    playground.tap("ring")
    assert playground.moves == ["a1-b2", "a4-b4"]
    playground.click("Undo")
    assert playground.button("Resume").is_visible()
    playground.click("Undo")
    assert not playground.button("Resume").is_visible()


def test_a_move_in_the_other_sides_turn_has_its_own_colour(visit):
    playground = visit()
    for link, seconds in {
        CHALLENGED: ["Zg2", "challenge"],
        "#game=tamsk&moves=a1-b2+timer+a4-b4": ["a4-b4"],
    }.items():
        assert playground.open(link).page.locator("#moves .PLAYER_SECOND").all_text_contents() == seconds


def test_a_turn_that_time_has_ended_is_listed(visit):
    assert visit("#game=tamsk&moves=a1-b2+%2B5+timer+%2B15000").moves == ["a1-b2", "timer", "out of time"]


def test_a_challenge_waits_has_no_hint_and_can_be_settled_by_a_coin(visit):
    playground = visit(CHALLENGED)
    playground.page.click("#hint", force=True)
    assert (playground.settle().board.text("notice"), playground.moves[-1]) == ("", "challenge")
    playground.click("Toss a coin")
    assert f"Side game {playground.moves[-1]}" in playground.text("#notice")


def test_a_side_game_keeps_its_moves_and_its_result(visit):
    playground = visit(CHALLENGED)
    playground.click("Play the side game")
    assert "White from the main game plays White here" in playground.text("#context")
    playground.tap("e5", "f6", "g7")
    playground.click("Leave the side game")
    playground.open(playground.link).click("Play the side game")
    assert playground.moves == ["e5", "f6", "g7"]
    playground.click("Resign", "e5", "Return with this result")
    assert (playground.moves[-2:], "side=" in playground.link) == (["challenge", "won"], False)


def test_a_side_game_keeps_the_main_games_comments(visit):
    record = "game: gipf-potentials\noptions: challenges=2\n\nYb3 {bold} Zg2 b3-e6 challenge {why not}"
    playground = visit()
    playground.enter("#pasted", record)
    playground.click("Play the side game", "Leave the side game")
    assert playground.match == Match.parse(record)
    playground.click("Play the side game", "New game")
    playground.reload().click("Resign", "Return with this result")
    assert playground.match == Match.parse(record).play("lost")


def test_the_computer_keeps_its_player_in_a_side_game(visit):
    playground = visit("#game=gipf-potentials&computer=first&moves=Zb3+Yh3+Zg2+h3-g3+challenge")
    playground.click("Play the side game", "New game")
    assert "Black from the main game plays White here" in playground.text("#context")
    assert (playground.moves, "computer=second" in playground.link) == ([], True)
    playground.click("Resign", "Return with this result")
    assert playground.moves[-1] == "lost"
