"""Layout, focus and languages, in a real browser."""

import pytest

from gipf_engine import GAME_IDS

pytestmark = pytest.mark.browser

COVERED = """(all) => all.filter((shown) => {
    shown.scrollIntoView({ block: "center" });
    const { left, right, y, height } = shown.getBoundingClientRect();
    return [left + 8, right - 8].some((x) => !shown.contains(document.elementFromPoint(x, y + height / 2)));
}).map((shown) => shown.outerHTML)"""
ROOM_FOR_THE_NAME = """(select) => {
    const [pen, style] = [document.createElement("canvas").getContext("2d"), getComputedStyle(select)];
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    return select.clientWidth - 30 - pen.measureText(select.selectedOptions[0].text).width;
}"""


def bottom(shown):
    box = shown.bounding_box()
    return box["y"] + box["height"]


def test_on_a_desktop_the_board_covers_nothing(visit):
    page = visit("#game=yinsh").page
    assert page.locator("section :is(button, input, textarea, pre):visible").evaluate_all(COVERED) == []


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (1280, 720)])
def test_the_board_its_prompt_and_its_buttons_are_in_sight(visit, size):
    playground = visit(viewport={"width": size[0], "height": size[1]}, locale="de")
    page = playground.page
    for game in reversed(GAME_IDS):
        playground.leave(lambda game=game: page.evaluate(f"location.hash = 'game={game}'"))
        picture, panel = (page.locator(f"[part~={part}]").bounding_box() for part in ("picture", "panel"))
        assert panel["y"] + 1 > picture["y"] + picture["height"] or panel["x"] + 1 > picture["width"], game
        # On the smallest phone the header may have to be scrolled away.
        top = picture["y"] if size[0] == 320 else 0
        assert max(map(bottom, page.locator("[part~=prompt], [part~=choice]").all())) - top <= size[1], game
        assert page.evaluate("document.documentElement.scrollWidth") == size[0], game
        assert page.is_hidden("#game") or page.locator("#game").evaluate(ROOM_FOR_THE_NAME) > 0, game


def test_the_focus_is_kept(visit):
    playground = visit()
    page = playground.page
    page.get_by_role("link", name="YINSH").focus()
    playground.leave(lambda: page.keyboard.press("Enter"))
    assert playground.focus == "YINSH"
    playground.tap("e5", "f6")
    for button in ("undo", "redo", "first", "last"):
        page.focus(f"#{button}")
        playground.press("Enter", "Enter", "Enter")
        assert (playground.focus, page.is_disabled(f"#{button}")) == (button, True)
    playground.click("f6")
    playground.press("ArrowLeft")
    assert playground.focus == "e5"
    playground.click("Play on from here")
    assert playground.focus == "stage"
    playground.enter("#pasted", "e5 e5")
    assert (playground.focus, "e5 holds a ring" in playground.text("#unloaded")) == ("Load", True)


def test_failures_are_told_in_german(visit):
    playground = visit("#game=yinsh&moves=e5+j", locale="de-AT")
    assert playground.text("#context") == "Dieser Link ist beschädigt. Siehe Zug 2."
    for move, told in [("zz", "Das ist kein Zug in diesem Spiel."), ("e5", "Ein Ring wird auf einen freien")]:
        playground.page.fill("#move", move)
        playground.click("Ziehen")
        assert playground.text("#untyped").startswith(told)
    playground.page.fill("#pasted", "e5\nf6\ne5")
    playground.click("Laden")
    assert playground.text("#unloaded") == "Dieser Text lässt sich nicht laden. Siehe Zeile 3."
    playground.page.route("**/v1/**", lambda route: route.abort())
    assert playground.reload().text("#notice").startswith("Der Dienst hat nicht geantwortet")


def test_the_language_comes_from_the_browser_and_can_be_switched(visit):
    playground = visit("#game=yinsh&moves=e5", locale="de-AT")
    assert playground.board.text("summary") == "Schwarz ist am Zug."
    playground.click("Regeln")
    assert all(it in playground.text("#tutorial") for it in ("Nimm als Erster 3", "Markierungen bedeuten"))
    playground.click("Schließen")
    with playground.page.expect_event("load"):
        playground.page.select_option("#language", "en")
    assert playground.reload().board.text("summary") == "Black to move."
