"""Real time, and side games, in a real browser."""

from urllib.parse import quote

import pytest

from gipf_engine import Outcome, Position
from support.positions import played
from tools.games import random_game, sample_positions

pytestmark = pytest.mark.browser

CHALLENGED = "#game=gipf-potentials&option.challenges=2&moves=Yb3+Zg2+b3-e6+challenge"


def wait(playground, ms):
    playground.page.clock.run_for(ms)
    playground.settle()


def test_sand_runs_without_calls_and_is_reported_before_a_move(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    playground.requests.clear()
    wait(playground, 20_400)
    assert playground.text("[data-at=b2] text") == "2:40"
    assert not [url for url in playground.requests if "/v1/" in url]
    playground.tap("a4", "b4", "ring")
    assert playground.position == played(Position.new("tamsk"), "a1-b2 +20400 a4-b4")
    assert playground.moves == ["a1-b2", "a4-b4"]


def test_the_timer_ends_a_turn_by_itself(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    playground.click("Red: Turn the timer")
    playground.tap("a4")
    wait(playground, 14_900)
    assert playground.text("#standing") == "Black to move"
    wait(playground, 101)
    assert playground.text("#standing") == "Red to move"
    assert playground.offered() == set(playground.position.follow().next_steps)


def test_undo_and_pause_stop_the_clock(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    wait(playground, 5000)
    playground.tap("a4", "b4", "ring")
    playground.click("Undo")
    wait(playground, 200_000)
    assert playground.position == played(Position.new("tamsk"), "a1-b2")
    playground.click("Redo")
    playground.click("Resume")
    wait(playground, 3000)
    playground.click("Pause")
    wait(playground, 200_000)
    assert playground.position == played(Position.new("tamsk"), "a1-b2 +5000 a4-b4 +3000")


@pytest.mark.parametrize(("variant", "sent"), [("hourglasses", True), ("untimed", False)])
def test_a_forced_pass_is_sent_only_while_sand_runs(visit, variant, sent):
    before, move = next(
        (position, move)
        for position in sample_positions("tamsk", variant)
        for move in position.legal_moves
        if position.play(move).legal_moves == ("pass",)
    )
    playground = visit(f"#position={before}")
    playground.tap_move(move)
    assert playground.moves == ([move, "pass"] if sent else [move])


def test_a_coin_settles_a_challenge(visit):
    playground = visit(CHALLENGED)
    playground.click("Toss a coin")
    assert playground.moves[-1] in ("won", "lost")
    assert playground.text("#notice").startswith(f"The coin for White: Side game {playground.moves[-1]}")


@pytest.mark.parametrize(("outcome", "move"), [(Outcome.FIRST_WINS, "won"), (Outcome.SECOND_WINS, "lost")])
def test_a_side_game_settles_a_challenge(visit, outcome, move):
    playground = visit(CHALLENGED)
    playground.click("Play the side game")
    assert playground.position == Position.new("yinsh")
    games = (random_game("yinsh", "standard", seed)[1] for seed in range(50))
    *turns, (_, last, _) = next(its for its in games if its[-1][2].status.outcome == outcome)
    moves = quote(" ".join(made for _, made, _ in turns))
    playground.open(f"#{playground.page.url.partition('#')[2]}&moves={moves}").tap_move(last)
    playground.click("Take the result back")
    assert playground.moves == ["Yb3", "Zg2", "b3-e6", "challenge", move]


def test_a_reload_gives_no_time_back(visit):
    playground = visit("#game=tamsk")
    playground.tap("a1", "b2", "ring")
    wait(playground, 30_000)
    playground.reload()
    wait(playground, 1000)
    playground.tap("a4", "b4", "ring")
    assert playground.position == played(Position.new("tamsk"), "a1-b2 +31000 a4-b4")
    assert "paused" in visit(playground.link).text("#standing")  # for whoever gets the link, no sand has run


def test_the_timer_is_shown_keeps_a_half_made_move_and_survives_a_failed_report(visit):
    playground = visit("#game=tamsk&moves=a1-b2")
    playground.tap("a4")
    playground.click("Red: Turn the timer")
    assert playground.marked("tapped") == ["a4"]
    wait(playground, 5000)
    assert playground.text("#timer") == "Black must move within 10 s, or lose the turn."
    assert playground.page.locator("#timer progress").bounding_box()["width"] > 200
    playground.fail("apply")
    wait(playground, 10_001)
    assert ("did not answer" in playground.failure(), playground.text("#standing")) == (True, "Black to move")
    wait(playground, 2000)
    assert (playground.text("#notice"), playground.text("#standing")) == ("", "Red to move")
    assert playground.text("#context") == "Black let the timer run out, and lost that turn."
    assert playground.page.is_hidden("#timer")


@pytest.mark.parametrize("answer_is_late", [False, True])
def test_a_double_click_demands_a_side_game_and_no_more(visit, answer_is_late):
    playground = visit(CHALLENGED.removesuffix("+challenge"))
    assert playground.highlighted == ["b3", "e6"]
    held = playground.hold("apply") if answer_is_late else []
    mouse = playground.page.mouse
    playground.page.hover("[name=step][value=challenge]")
    for count in (1, 1 if answer_is_late else 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        if not answer_is_late:
            playground.settle()
    while answer_is_late and not held:
        playground.text("#notice")
    for route in held:
        route.continue_()
    assert (playground.settle().moves[-1], playground.text("#notice")) == ("challenge", "")
    assert playground.page.locator("[data-highlight]").count() == 2


def test_a_side_game_says_who_is_who_and_keeps_its_tie(visit):
    playground = visit("#game=gipf-potentials&moves=Zb3+Yh3+Zg2+h3-g3+challenge")
    main_game = playground.link
    playground.click("Play the side game")
    assert (
        playground.text("#context")
        == "Side game: Black from the main game plays White here, and must not lose."
    )
    playground.tap("e5")
    playground.click("New game")
    playground.tap("f6")
    side_game = playground.link
    playground.click("Leave the side game")
    assert playground.link == main_game
    playground.go_back()
    assert (playground.link, playground.moves) == (side_game, ["f6"])
    playground.click("Resign")
    playground.click("Take the result back")
    assert playground.moves[-1] == "won"


def test_a_single_is_not_the_first_button_and_warns(visit):
    playground = visit("#game=gipf-potentials")
    assert playground.page.locator("[name=step]").last.get_attribute("value") == "single"
    playground.tap("single")
    assert "forfeits all potentials" in playground.text("#prompt")
