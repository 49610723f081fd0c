"""What an app can ask of the element."""

import pytest

from gipf_engine import Match, Player
from support.board import Board

pytestmark = pytest.mark.browser

OPENED = Match.new("yinsh").play("e5").play("f6").play("g7")
CHALLENGED = Match.new("gipf-potentials", options={"challenges": 2})
for move in ("Yb3", "Zg2", "b3-e6", "challenge"):
    CHALLENGED = CHALLENGED.play(move)


def pieces(board):
    return board.element.locator("[data-at]").count()


def test_boards_share_a_page(embed):
    first = embed('game="yinsh"', more='<gipf-board game="yinsh" side="none" lang="de"></gipf-board>')
    diagram = Board(first.page, 1).settle()
    first.tap("e5")
    diagram.step("f6").click()
    assert (first.match.moves, diagram.match.moves, diagram.marked("next")) == (("e5",), (), [])
    assert (first.text("summary"), diagram.text("summary")) == ("Black to move.", "Weiß ist am Zug.")


def test_looks_change_and_the_match_and_selection_stay(embed):
    board = embed('game="tzaar"')
    board.tap(step := board.reply["nextSteps"][0])
    before, place = board.match, board.middle("a1")
    board.do('Object.assign(board, { theme: "dark", rotation: 90, lang: "de", arrows: ["a1-a2"] })')
    assert (board.match, board.marked("selected"), board.heard("change")) == (before, [step], [])
    assert (board.element.locator('[data-arrow="a1-a2"]').count(), board.middle("a1") != place) == (1, True)


def test_a_page_styles_it(embed):
    board = embed('game="yinsh"')
    board.match = OPENED
    css = """gipf-board { --gipf-paper: rgb(1, 2, 3) }
        ::part(piece second), ::part(field) { color: rgb(4, 5, 6) }"""
    board.do("new CSSStyleSheet().replace(value).then((it) => document.adoptedStyleSheets.push(it))", css)
    style = "(it, name) => getComputedStyle(it)[name]"
    assert board.element.locator("[part=box]").evaluate(style, "backgroundColor") == "rgb(1, 2, 3)"
    for selector in ("[data-at=f6]", "[data-part=field]"):
        assert board.element.locator(selector).evaluate(style, "color") == "rgb(4, 5, 6)"


def test_properties_set_before_the_script_has_loaded_count(embed):
    early = f"""new MutationObserver(() => {{
        const board = document.querySelector("gipf-board");
        if (board && !board.shadowRoot) board.match = {str(OPENED)!r};
    }}).observe(document, {{ childList: true, subtree: true }})"""
    assert embed('game="tzaar"', prepare=lambda page: page.add_init_script(early)).match == OPENED


def test_a_board_that_leaves_the_page_finishes_its_call_and_starts_no_other(embed):
    board = embed('game="yinsh" computer="second" level="1"')
    script = """(async () => {
        board.addEventListener("gipf-show", () => board.remove(), { once: true });
        const succeeded = await board.hint();
        await board.settled;
        const moved = board.move("e5");
        await board.settled;
        const away = board.reply.moves.length;
        document.body.append(board);
        return [succeeded, away, await moved];
    })()"""
    assert (board.do(script), len(board.match.moves), board.heard("error")) == ([True, 0, True], 2, [])


def test_the_controls(embed):
    board = embed('game="yinsh" computer="second" level="1" controls')
    assert not board.button("Undo").is_enabled()
    board.tap("e5")
    played = board.match
    board.click("Undo")
    assert (board.match.moves, board.heard("change")[-1]["moves"]) == ((), [])
    board.click("Redo")
    assert (board.match, board.button("Redo").is_enabled()) == (played, False)
    board.click("Hint")
    (hinted,) = board.marked("highlight")
    assert (board.text("notice"), board.match) == (f"Hint: {hinted}", played)
    board.tap(hinted)
    assert (board.marked("highlight"), board.text("notice")) == ([], "")
    board.click("New game")
    assert (board.match.moves, board.heard("change")[-1]["moves"]) == ((), [])


def test_redo_returns_from_a_new_game_that_was_begun_by_a_slip(embed):
    board = embed("controls")
    board.match = OPENED
    for button in ("New game", "New game", "Redo"):
        board.click(button)
    assert (board.match, board.button("Redo").is_enabled()) == (OPENED, False)


def test_redo_brings_an_ending_back(embed):
    board = embed("")
    board.match = OPENED
    assert board.do('board.end({ reason: "resignation", loser: "PLAYER_SECOND" })')
    board.do("Promise.all([board.undo(), board.undo(), board.undo()])")
    assert board.match.moves == ("e5",)
    board.do("Promise.all([board.redo(), board.redo(), board.redo()])")
    assert board.match == OPENED.end("resignation", Player.SECOND)


def test_looking_back_changes_nothing(embed):
    board = embed("")
    board.do("Object.assign(board, { match: value, at: 1 })", str(OPENED))
    board.tap("c3")
    assert (pieces(board), board.match, board.text("prompt")) == (1, OPENED, "This is an earlier position.")
    assert (board.do("board.at = -1"), board.do("board.at"), pieces(board)) == (-1, 0, 0)
    board.do("board.at = 3")
    board.tap("c3")
    assert (pieces(board), board.do("board.at")) == (4, None)


def test_a_paused_board_holds_the_computer(embed):
    board = embed('computer="second" level="1" paused')
    board.match = OPENED
    assert (board.match, board.text("prompt")) == (OPENED, "The game is paused.")
    board.do("board.paused = false")
    assert len(board.match.moves) == 4


def test_refusals_are_in_the_readers_language_and_change_nothing(embed):
    board = embed('lang="de"')
    board.match = OPENED
    assert (board.do('board.move("nonsense")'), board.text("error")) == (
        False,
        "Das ist kein Zug in diesem Spiel.",
    )
    assert (board.do('board.move("e5")'), "Ring" in board.text("error")) == (False, True)
    board.match = "<b>no record"
    assert (board.match, board.text("error")) == (OPENED, "Diese Partie lässt sich nicht öffnen.")
    assert [it["reason"] for it in board.heard("error")] == ["INVALID_MOVE", "ILLEGAL_MOVE", "INVALID_RECORD"]


@pytest.mark.parametrize(
    "wrong", ['computer="black"', 'side="1"', 'level="hard"', 'computer="first" level="99"', 'theme="blue"']
)
def test_a_wrong_attribute_is_named(embed, wrong):
    assert f"{wrong.split()[-1].partition('=')[0]} " in embed(f'game="yinsh" {wrong}').text("error")


@pytest.mark.parametrize(("chance", "result"), [(0.1, "won"), (0.9, "lost")])
def test_a_coin_settles_a_challenge_unless_the_app_or_a_backend_does(embed, chance, result):
    board = embed("")
    board.do(f"void (Math.random = () => {chance})")
    board.match = CHALLENGED
    assert (board.match.moves[-1], board.text("notice")[:14]) == (result, "A coin decides")
    assert ("The potential is gone" in board.text("notice")) == (result == "lost")
    board.do('board.addEventListener("gipf-challenge", (event) => event.preventDefault())')
    board.match = CHALLENGED
    board.do("board.hint()")
    assert (board.match, len(board.heard("challenge")), board.text("choices")) == (CHALLENGED, 2, "")
    board.do("board.move(value)", board.heard("challenge")[-1]["lostMove"])
    assert board.match == CHALLENGED.play("lost")
    remote = embed('side="first"')
    remote.match = CHALLENGED
    assert remote.match == CHALLENGED
