"""The playground in a real browser, used as a player would use it."""

from gipf_engine import Match, Position
from support.board import Board

_SETTLED = """async () => {
    const page = document.querySelector("main");
    do {
        await new Promise((later) => setTimeout(later));
        await page.querySelector("gipf-board:not([hidden])")?.settled;
    } while (page.ariaBusy === "true");
}"""


class Playground:
    def __init__(self, page, url):
        self.page, self.url, self.board = page, url, Board(page)
        self.errors, self.requests, self._now = [], [], 3600.0
        page.clock.set_fixed_time(self._now)
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    def _logged(self, message):
        """The browser logs each refusal and each lost call, which is no fault of the page."""
        if message.type in ("error", "warning") and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text)

    def open(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}/{fragment}")
        return self.settle()

    def settle(self):
        self.page.evaluate(_SETTLED)
        return self

    def reload(self):
        self.page.reload()
        return self.settle()

    def wait(self, seconds):
        """Time passes only here."""
        self._now += seconds
        self.page.clock.set_fixed_time(self._now)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def enter(self, field, text):
        self.page.fill(field, text)
        self.click({"#move": "Play", "#pasted": "Load"}[field])

    def tap(self, *steps):
        for step in steps:
            self.board.step(step).click(force=True)
            self.settle()

    def leave(self, cause):
        """For whatever leads to another link."""
        self.page.evaluate("() => { window.left = new Promise((go) => addEventListener('popstate', go)) }")
        cause()
        self.page.evaluate("async () => { await window.left }")
        self.settle()

    def choose(self, title):
        self.leave(self.page.get_by_role("link", name=title, exact=True).click)

    def go_back(self):
        self.leave(lambda: self.page.evaluate("history.back()"))

    def fail(self, path, times=1):
        """The next calls get a gateway's error, which the client does not try again."""
        self.page.route(f"**/v1/{path}*", lambda route: route.fulfill(status=500), times=times)

    def text(self, selector):
        return self.page.text_content(selector)

    def downloaded(self):
        with self.page.expect_download() as download:
            self.click("Download record")
        return download.value.path().read_text("utf-8")

    def copied(self, button):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.click(button)
        return self.page.evaluate("navigator.clipboard.readText()")

    @property
    def link(self):
        return self.page.evaluate("location.hash")

    @property
    def position(self):
        """The one on show."""
        return Position.parse(self.text("#position"))

    @property
    def match(self) -> Match:
        return self.board.match

    @property
    def moves(self):
        return self.page.locator("#moves button").all_text_contents()

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.textContent")
