"""Real time."""

import pytest

from gipf_engine import Match

pytestmark = pytest.mark.browser


@pytest.fixture
def board(embed):
    """One glass has just been turned."""
    board = embed('game="tamsk" controls', frozen=True)
    board.tap("a1", "b2", "ring")
    return board


def wait(board, ms):
    board.page.clock.fast_forward(ms)  # as under a locked screen: the timers between are left out
    board.settle()


def left(board):
    board.page.clock.run_for(100)
    return board.settle().element.locator("[data-at=b2] [data-time]").text_content()


def test_sand_runs_without_calls_and_passes_before_a_move(board):
    calls = []
    board.page.on("request", lambda request: calls.append(request.url))
    wait(board, 20_000)
    assert (left(board), calls) == ("2:40", [])
    board.tap("a4", "b4", "ring")
    assert (board.match.moves[1:], len(board.heard("change"))) == (("+20100", "a4-b4"), 2)


def test_the_timer_ends_a_turn_by_itself(board):
    board.tap("a4")
    board.element.locator("[name=timer]").click()
    assert board.settle().marked("selected") == ["a4"]
    wait(board, 16_000)
    assert (board.text("summary"), "timer" in board.text("notice")) == ("Red to move.", True)
    assert board.heard("change")[-1]["state"]["toMove"] == "PLAYER_FIRST"


@pytest.mark.parametrize(
    ("away", "back"),
    [("board.at = 0", "board.at = undefined"), ("board.undo()", "board.redo()"), ("board.hint()", "null")],
)
def test_no_time_is_given_back(board, away, back):
    wait(board, 20_000)
    board.do(away)
    wait(board, 10_000)
    board.do(back)
    assert left(board) == "2:30"


def test_time_stands_in_a_pause_and_in_a_diagram(board):
    wait(board, 20_000)
    board.do("board.paused = true")
    wait(board, 500_000)
    board.do("board.paused = false")
    assert left(board) == "2:40"
    board.do('board.side = "none"')
    wait(board, 500_000)
    assert left(board) == "2:40"


def test_handing_back_the_last_change_gives_no_time_back(board):
    wait(board, 20_000)
    board.tap("a4")
    board.match = board.heard("change")[-1]["match"]
    assert left(board) == "2:40"


def test_a_backends_time_leaves_the_piece_in_the_hand(board):
    board.tap("a4")
    board.match = Match.new("tamsk").play("a1-b2").wait(60_000)
    assert (left(board), board.marked("selected")) == ("2:00", ["a4"])
