"""A whole game by dragging, in a stock Firefox and in WebKit. Playwright can drive neither."""

import json
import os
import random
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
import urllib3

from bench.processes import free_port
from gipf_engine import Match
from support.board import SEEDED, firefox
from support.manual import ROOT, aimed_at, blocks

pytestmark = pytest.mark.browser

# WebKit may deliver the pointer's events after its answer, so this waits until the match has enough moves.
LOOK = """const [count, done] = arguments, board = document.querySelector("gipf-board");
    (async () => {
        while (board.reply.moves.length < count)
            await new Promise((go) => board.addEventListener("gipf-show", go));
        await board.settled;
        const places = [...board.shadowRoot.querySelectorAll("[data-point]")].map((point) => {
            const { x, y, width, height } = point.getBoundingClientRect();
            return [point.dataset.point, { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }];
        });
        done(JSON.stringify([board.match, Object.fromEntries(places)]));
    })();"""
BEGIN = """const [match, done] = arguments, board = document.querySelector("gipf-board");
    customElements.whenDefined("gipf-board").then(() => board.settled).then(() => {
        board.match = match;
        board.settled.then(done);
    });"""


@contextmanager
def gecko(folder):
    """Yields a function that sends a command of WebDriver."""
    names = {"url": "Navigate", "execute/async": "ExecuteAsyncScript", "actions": "PerformActions"}
    with firefox(folder) as driver:
        yield lambda command, **body: driver._send_message(f"WebDriver:{names[command]}", body, key="value")


@contextmanager
def webkit(folder):
    assert shutil.which("WebKitWebDriver"), "install webkit2gtk-driver, xvfb and xauth"
    port = free_port()
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}, start_new_session=True)

    def post(path, **body):
        retries = urllib3.Retry(connect=9, read=0, backoff_factor=0.1)
        reply = urllib3.request(
            "POST", f"http://127.0.0.1:{port}/{path}", json=body, retries=retries, timeout=90
        )
        assert reply.status == 200, reply.data
        return reply.json()["value"]

    try:
        session = post("session", capabilities={})["sessionId"]
        yield lambda command, **body: post(f"session/{session}/{command}", **body)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.parametrize("start", [gecko, webkit])
def test_a_game_by_dragging(start, server, publish, tmp_path):
    (lines,) = blocks(ROOT / "README.md", "html")
    lines = aimed_at(server, lines).replace("yinsh", "lyngk").replace('level="3"', 'level="1"')
    rng, drags = random.Random(1), 0
    with start(tmp_path) as send:

        def look(count):
            text, places = json.loads(send("execute/async", script=LOOK, args=[count]))
            return Match.parse(text), places

        send("url", url=publish(lines))
        send("execute/async", script=SEEDED + BEGIN, args=[str(Match.new("lyngk", seed=1))])
        match, places = look(0)
        while not match.result.over:
            ways = {move: match.position.steps(move).steps for move in match.position.legal_moves}
            plain = [move for move, steps in ways.items() if len(steps) == 2 and set(steps) <= set(places)]
            move = rng.choice(plain or list(ways))
            if plain:
                begin, end = ({"type": "pointerMove", "duration": 0, **places[step]} for step in ways[move])
                down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
                send(
                    "actions", actions=[{"type": "pointer", "id": "mouse", "actions": [begin, down, end, up]}]
                )
                drags += 1
            else:  # a pass or a claim
                script = 'document.querySelector("gipf-board").move(arguments[0]).then(arguments[1])'
                send("execute/async", script=script, args=[move])
            count = len(match.moves)
            match, places = look(count + 1)
            assert match.moves[count] == move
    assert drags > 5
