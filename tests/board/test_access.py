"""Keyboards and screen readers."""

import pytest

from gipf_engine import Match
from tools.games import random_game

pytestmark = pytest.mark.browser

FOCUSED = "(({ dataset, name }) => dataset.point ?? name)(board.shadowRoot.activeElement)"


def reach(board, step):
    """With keys alone. It fails if the focus ever leaves the board."""
    is_point = board.step(step).get_attribute("data-point")
    for _ in range(250):
        if (focused := board.do(FOCUSED)) == step:
            return
        on_point = board.step(focused).get_attribute("data-point")
        ahead = board.do("board.reply.choices.map(({ id }) => id)")
        is_behind = is_point or (not on_point and ahead.index(step) < ahead.index(focused))
        board.page.keyboard.press("ArrowUp" if is_point and on_point else "Shift+Tab" if is_behind else "Tab")
    raise AssertionError(f"{step} cannot be reached")


@pytest.mark.parametrize("game", ["zertz", "tzaar", "gipf-potentials"])
def test_moves_by_keyboard_are_announced(embed, game):
    options, turns = random_game(game, "standard", 0)
    board = embed("")
    board.match = Match.new(game, "standard", options)
    board.page.keyboard.press("Tab")
    for before, move, _ in turns[:3]:
        for step in before.steps(move).steps:
            reach(board, step)
            board.page.keyboard.press("Enter")
            board.settle()
    assert board.match.moves == tuple(move for _, move, _ in turns[:3])
    last = board.heard("change")[-1]
    said = board.element.get_by_role("log").locator("p").last.text_content()
    assert said == f"{last['played'][0]['label']} {last['summary']} {last['prompt']}"


def test_focus_stays_through_the_computers_turn_a_spent_button_and_another_game(embed):
    board = embed('game="yinsh" computer="second" level="1" controls')
    board.step("e5").press("Space")
    assert (len(board.match.moves), board.do(FOCUSED)) == (2, "e5")
    assert board.step("e5").get_attribute("aria-label") == "e5: White Ring"
    board.button("Undo").press("Enter")
    assert (board.match.moves, board.do(FOCUSED)) == ((), "undo")
    board.step("e5").focus()
    board.do('board.game = "tzaar"')
    assert board.do(FOCUSED) == (first := board.reply["nextSteps"][0])
    board.page.keyboard.press("Enter")
    assert board.settle().marked("selected") == [first]
    board.page.keyboard.press("Escape")
    assert board.settle().marked("selected") == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(embed, apps, theme):
    board = embed(f'game="zertz" theme="{theme}" controls', bypass_csp=True)
    board.page.add_script_tag(path=apps / "node_modules/axe-core/axe.min.js")
    faults = "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))"
    board.tap("d4")
    assert board.do(faults) == []
    board.do('(board.game = "tamsk", board.move("a1-b2"), board.move("nonsense"))')
    board.tap("a4")
    board.do('board.move("nonsense")')
    assert board.do(faults) == []
