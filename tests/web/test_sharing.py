"""Links, pasted text, embedding, the last call and the reference, in a real browser."""

import json
import subprocess

import pytest

from bench.wire import METHODS, MIDDLE
from gipf_engine import Position
from support.board import Board, page_with, serving
from support.positions import played

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("start", ["#game=lyngk&variant=six-stack", f"#position={MIDDLE}"])
def test_a_link_and_a_downloaded_record_load_as_the_same_game(visit, start):
    playground = visit(start)
    playground.click("Random move", "Random move")
    link, record = playground.copied("Copy link"), playground.downloaded()
    assert len(playground.match.moves) == 2
    for text in (link, f" <{link[:70]}\n{link[70:]}>", record):
        playground.choose("TZAAR")
        playground.enter("#pasted", text)
        assert (str(playground.match), playground.page.url) == (record, link)


def test_a_pasted_position_or_list_of_moves_is_loaded(visit):
    playground = visit("#game=yinsh&variant=blitz")
    playground.enter("#pasted", "1. e5 f6\n2. g7")
    assert playground.position == played(Position.new("yinsh", "blitz"), "e5 f6 g7")
    for text in (f"\ufeff {MIDDLE}\n", f'"{MIDDLE}"', f'  "position": "{MIDDLE}",'):
        playground.choose("DVONN")
        playground.enter("#pasted", text)
        assert playground.copied("Copy position") == MIDDLE


def test_a_bad_record_is_refused_and_the_game_stays(visit):
    playground = visit("#game=yinsh&moves=a2")
    for text, told in [
        ("e5\nf6\ne5", "line 3"),
        ("game: dvonn\ne3\n{", "line 3"),
        ("game: <img>", "<img>"),
        ("hello there", "neither moves"),
        (playground.url, "cannot be loaded"),
    ]:
        playground.enter("#pasted", text)
        assert (told in playground.text("#unloaded"), playground.moves) == (True, ["a2"])


@pytest.mark.parametrize(
    "link",
    [
        "#game=yinsh&variant=blitz&computer=second",
        "#game=zertz&moves=Wd4,a1",
        "#game=gipf-potentials&option.tamsk=0",
    ],
)
def test_embed_gives_two_lines_that_show_the_game_on_another_site(visit, browser, server, tmp_path, link):
    playground = visit(link)
    playground.click("Embed")
    html = playground.copied("Copy HTML")
    assert (len(html.splitlines()), 'computer="second"' in html) == (2, "computer" in link)
    (tmp_path / "index.html").write_text(page_with(html, server.http_url))
    with serving(tmp_path) as site, browser.new_page() as page:
        page.goto(site)
        assert Board(page).match.position == playground.position


def test_the_curl_line_repeats_the_last_call(visit):
    playground = visit("#game=yinsh")
    for move, key in [("e5", "match"), ("it's $(echo x)", "error")]:
        playground.enter("#move", move)
        answer = subprocess.run(playground.text("#curl"), shell=True, capture_output=True, check=True).stdout
        assert json.loads(answer)[key] == json.loads(playground.text("#answer"))[key]
        assert playground.text("#call").startswith("POST /v1/play")


def test_the_reference_opens_with_a_slash_and_tells_if_its_document_fails(visit, server):
    page = visit().page
    page.goto(f"{server.http_url}/reference/")
    page.wait_for_selector("#message-State")
    page.route("**/openapi.json", lambda route: route.fulfill(status=502))
    page.reload()
    assert "could not be loaded (HTTP status 502)" in page.get_by_role("alert").text_content()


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
