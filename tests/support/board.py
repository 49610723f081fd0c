"""<gipf-board> in a real browser, used as a player would use it."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from bench.processes import free_port
from gipf_engine import Match


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """The URL of a plain file server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}"
        files.shutdown()


def page_with(body, server_url):
    """A page on which nothing inline may run or style."""
    return f"""<!doctype html><html lang="en"><title>Board</title>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <meta http-equiv="Content-Security-Policy" content="default-src {server_url}; img-src data:">
        <main><h1>Board</h1>{body}</main>"""


# So that a test plays the same game every time. The page's chance is a constant, since a sequence would
# depend on how often a call was begun anew. Each set-up that the service draws gets the next seed.
SEEDED = """{
    window.Math.random = () => 0.37;
    let seed = 0;
    const send = window.fetch.bind(window);
    window.fetch = (url, init) => {
        const request = /v1.(new|play)$/.test(url) && JSON.parse(init.body);
        if (request.game) init = { ...init, body: JSON.stringify({ seed: ++seed, ...request }) };
        return send(url, init);
    };
}"""


@contextmanager
def firefox(folder):
    """A stock Firefox, which Playwright cannot drive."""
    from marionette_driver.marionette import Marionette

    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "put firefox-esr on the PATH, or name it in FIREFOX"
    log = str(folder / "firefox.log")
    driver = Marionette(bin=os.path.realpath(program), port=free_port(), headless=True, gecko_log=log)
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


class Board:
    def __init__(self, page, index=0):
        self.page, self.element = page, page.locator("gipf-board").nth(index)

    def do(self, script, value=None):
        """Runs JavaScript on `board`, and waits for all that follows from it."""
        return self.element.evaluate(
            f"""async (board, value) => {{
                await customElements.whenDefined("gipf-board");
                const result = await ({script});
                await board.settled;
                return result;
            }}""",
            value,
        )

    def settle(self):
        self.do("null")
        return self

    def listen(self):
        self.do("""(board.heard = [], ["change", "error", "challenge"].forEach((type) =>
            board.addEventListener(`gipf-${type}`, (it) => board.heard.push([type, { ...it.detail }]))))""")
        return self

    def heard(self, kind):
        return [detail for its, detail in self.do("board.heard") if its == kind]

    @property
    def match(self):
        return Match.parse(self.settle().do("board.match"))

    @match.setter
    def match(self, match):
        self.do("board.match = value", str(match))

    @property
    def reply(self):
        return self.settle().do("board.reply")

    def step(self, step):
        return self.element.locator(f'[data-point="{step}"], [part~=choice][name="{step}"]')

    def middle(self, target):
        """Of a step, or of a locator."""
        box = (self.step(target) if isinstance(target, str) else target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *steps):
        for step in steps:
            self.page.mouse.click(*self.middle(step))
            self.settle()

    def drag(self, start, end):
        self.page.mouse.move(*self.middle(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(end), steps=3)
        self.page.mouse.up()
        self.settle()

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        self.settle()

    def text(self, part):
        return self.element.locator(f"[part~={part}]").text_content()

    def marked(self, mark):
        marks = self.element.locator(f"[data-{mark}]:visible")
        return marks.evaluate_all("(marks, name) => marks.map((it) => it.dataset[name])", mark)
