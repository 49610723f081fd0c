"""Links, pasted text, records, the last call and the reference, in a real browser."""

import json
import subprocess
from urllib.parse import quote

import pytest

from bench.wire import METHODS, MIDDLE
from gipf_engine import Position
from support.positions import played

pytestmark = pytest.mark.browser

MARKUP = "<script>throw 1</script><img src=x>"


def downloaded(playground):
    with playground.page.expect_download() as download:
        playground.click("Download record")
    return download.value.path().read_text("utf-8")


@pytest.mark.parametrize("start", ["#game=lyngk&variant=six-stack", "#game=zertz", f"#position={MIDDLE}"])
def test_a_link_and_a_downloaded_record_give_the_same_game(visit, start):
    playground = visit(start, permissions=["clipboard-read", "clipboard-write"])
    for _ in range(3):
        playground.click("Random move")
    playground.click("Copy link")
    link = playground.page.evaluate("navigator.clipboard.readText()")
    linked, pasted = visit(link.removeprefix(f"{playground.url}/")), visit("#game=tzaar&variant=random")
    pasted.enter("#pasted", downloaded(playground), "Load")
    for other in (linked, pasted):
        assert (other.position, other.moves) == (playground.position, playground.moves)
        assert other.page.url == link


def test_a_pasted_position_or_list_of_moves_is_loaded(visit):
    playground = visit("#game=dvonn")
    playground.enter("#pasted", f"\ufeff {MIDDLE}\n", "Load")
    assert playground.position == Position.parse(MIDDLE)
    playground.open("#game=yinsh&variant=blitz").enter("#pasted", "1. e5 f6\n2. g7", "Load")
    assert playground.position == played(Position.new("yinsh", "blitz"), "e5 f6 g7")
    assert playground.refusal() == ""


def test_a_resignation_is_shown_and_kept_in_the_download(visit):
    playground = visit("#game=yinsh")
    playground.enter("#pasted", "game: yinsh\ne5 f6 resign", "Load")
    assert playground.text("#standing") == "Black wins"
    assert playground.text("#prompt") == "White resigned."
    assert "to move" not in playground.text("#board")
    assert playground.reload().text("#standing") == "Black wins"
    assert "resign" in downloaded(playground)


def test_a_bad_record_is_refused_and_the_game_stays(visit):
    playground = visit("#game=yinsh&moves=a2")
    playground.enter("#pasted", "e5\nf6\ne5", "Load")
    assert "line 3" in playground.refusal()
    assert playground.moves == ["a2"]


def test_markup_stays_text(visit):
    playground = visit()
    attempts = [
        lambda: playground.enter("#move", MARKUP, "Play"),
        lambda: playground.enter("#pasted", MARKUP, "Load"),
        lambda: playground.open(f"#game={quote(MARKUP)}"),
        lambda: playground.open(f"#position={quote(MARKUP)}"),
        lambda: playground.open(f"#game=yinsh&moves={quote(MARKUP)}"),
        lambda: playground.open(f"#game=lyngk&option.{quote(MARKUP)}=1"),
    ]
    shown = []
    for attempt in attempts:
        attempt()
        shown.append(playground.refusal())
        assert playground.page.locator("main script, main img").count() == 0
        assert playground.offered()
    assert all(shown)
    assert "<script>" in shown[0]


@pytest.mark.parametrize("move", ["e5", "it's $(echo x)"])
def test_the_curl_line_repeats_the_last_call(visit, move):
    playground = visit("#game=yinsh")
    playground.enter("#move", move, "Play")
    playground.refusal()
    answer = subprocess.run(playground.text("#curl"), shell=True, capture_output=True, check=True).stdout
    assert json.loads(answer) == json.loads(playground.text("#answer"))
    assert playground.text("#call").startswith("POST /v1/apply")


def test_a_lost_connection_is_told_and_play_goes_on(visit):
    playground = visit("#game=yinsh")
    playground.page.context.set_offline(True)
    playground.tap("e5")
    assert "did not answer" in playground.text("#notice")
    playground.errors[:] = [error for error in playground.errors if "DISCONNECTED" not in error]
    playground.page.context.set_offline(False)
    playground.tap("e5")
    assert playground.moves == ["e5"]


def test_the_page_and_the_reference_work_under_a_path_prefix(visit, server):
    def strip_prefix(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/under/here", "")))

    playground = visit("#game=yinsh", f"{server.http_url}/under/here", proxy=strip_prefix)
    page = playground.page
    playground.tap("e5")
    assert playground.moves == ["e5"]
    page.get_by_role("link", name="API reference").click()
    page.wait_for_selector("#message-State")
    assert set(page.locator("#contents a").all_text_contents()) >= set(METHODS)
    targets = page.locator("main a").evaluate_all("links => links.map((link) => link.hash.slice(1))")
    assert set(targets) <= set(page.locator("section").evaluate_all("all => all.map(({ id }) => id)"))
    assert "POST /v1/apply" in page.text_content("#Apply")


def test_each_call_in_the_reference_has_an_example_that_runs(visit):
    page = visit().page
    page.get_by_role("link", name="API reference").click()
    page.wait_for_selector("#message-State")
    for call in page.locator("#operations section").all():
        call.get_by_role("button", name="Run").click()
        line, answer = call.locator("pre").all()
        answer.wait_for()
        printed = subprocess.run(
            line.text_content(), shell=True, capture_output=True, check=True, text=True
        ).stdout
        read = json.loads if printed.startswith("{") else str
        assert read(printed) == read(answer.text_content())
        assert '"error"' not in printed
    assert "nextSteps" in page.locator("dd code").all_text_contents()
    assert [
        name for name in page.locator("dd code").all_text_contents() if "_" in name and name.islower()
    ] == []
