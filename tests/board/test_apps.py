"""The npm package in real apps: React under webpack and Vite, and the manual's two examples."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
import urllib3

from bench.processes import free_port
from support.board import SEEDED, Board, serving
from support.manual import ROOT
from support.npm import PACKAGE, run

pytestmark = pytest.mark.browser

EXAMPLES = ROOT / "docs/examples"


@contextmanager
def running(*command, cwd):
    with subprocess.Popen(
        command, cwd=cwd, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def page(browser):
    with browser.new_context(reduced_motion="reduce", viewport={"width": 700, "height": 1000}) as context:
        context.set_default_timeout(90_000)
        context.add_init_script(SEEDED)
        yield context.new_page()


def play_in_react(page, url, server):
    for query in (f"?server={server.http_url}", ""):
        page.goto(url + query)
        page.locator("[data-point=e5]").wait_for()
        board = Board(page).settle()
        board.tap("e5")
        assert (len(board.match.moves), board.button("Undo").count()) == (2, 0)
        page.locator("output", has_text=" ".join(board.match.moves)).wait_for()
        page.get_by_text("Again").click()
        assert board.match.moves == ()


def test_react_under_webpack_with_its_defaults(apps, page, server):
    run(PACKAGE / "node_modules/.bin/tsc", cwd=apps)
    run("node_modules/.bin/webpack", "--mode=production", "./src/app.js", cwd=apps)
    (apps / "dist/index.html").write_text('<div id="app"></div><script src="main.js"></script>')
    with serving(apps / "dist") as url:
        play_in_react(page, f"{url}/", server)


@pytest.mark.parametrize("vite", ["vite7", "vite"])
def test_react_under_vites_dev_server(apps, page, server, vite):
    port = free_port()
    url = f"http://127.0.0.1:{port}/react.html"
    with running("node", f"node_modules/{vite}/bin/vite.js", "--host=127.0.0.1", f"--port={port}", cwd=apps):
        urllib3.request("GET", url, retries=urllib3.Retry(connect=10, backoff_factor=0.1), timeout=60)
        play_in_react(page, url, server)


def test_the_offline_app_installs_and_plays_with_no_network(apps, page):
    app = shutil.copytree(EXAMPLES / "offline-app", apps / "offline-app")
    assert sum(len(path.read_text().splitlines()) for path in app.rglob("*.*")) <= 20
    run("node", apps / "node_modules/vite/bin/vite.js", "build", cwd=app)
    with serving(app / "dist") as url:
        page.goto(url)
        page.evaluate("void navigator.serviceWorker.ready.then(() => { window.isCached = true })")
        page.wait_for_function("window.isCached")
        tools = page.context.new_cdp_session(page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        tools.send("Network.clearBrowserCache")
    page.context.set_offline(True)
    for tap, count in (("e5", 2), (None, 4)):  # the second start finds the match again
        page.reload()
        page.locator("[data-point=e5]").wait_for()
        board = Board(page).settle()
        board.tap(tap or board.reply["nextSteps"][0])
        assert len(board.match.moves) == count


@pytest.mark.parametrize(
    ("game", "turns", "moves"),
    [
        ("yinsh", [["e5"], ["f6"], ["g7"]], ["e5", "f6", "g7"]),
        ("tamsk", [["a1", "b2", "ring"], ["a4", "b4", "ring"]], ["a1-b2", "a4-b4"]),
    ],
)
def test_two_remote_players(page, server, game, turns, moves):
    with running(
        sys.executable, "two_players.py", game, f"--service={server.http_url}", cwd=EXAMPLES
    ) as backend:
        boards = [Board(page), Board(page.context.new_page())]
        for board in boards:
            board.page.goto(backend.stdout.readline().strip())
        for number, steps in enumerate([*turns, []]):
            mover, other = boards[number % 2], boards[1 - number % 2]
            mover.element.locator("[data-point][role=button]").first.wait_for()
            assert other.element.locator("[data-point][role=button]").count() == 0
            mover.tap(*steps)
        assert [move for move in mover.match.moves if not move.startswith("+")] == moves
        assert mover.match.tags["second"] == "Two"
