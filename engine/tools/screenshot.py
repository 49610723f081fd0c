"""Takes the README's picture of the playground: PYTHONPATH=tests python engine/tools/screenshot.py"""

import shutil

from playwright.sync_api import sync_playwright

from gipf_client._launch import launch
from gipf_engine import Position, suggest
from support.playground import Playground
from tools.gallery import FOLDER

if __name__ == "__main__":
    position, moves = Position.new("yinsh"), []
    while len(moves) < 30 or position.to_move != 1:
        moves.append(suggest(position, 2).move)
        position = position.play(moves[-1])
    with launch() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 1280, "height": 790}, locale="en-GB")
        playground = Playground(page, server.http_url).open(
            f"#game=yinsh&computer=second&moves={'+'.join(moves)}"
        )
        playground.click("Review")
        page.get_by_text("The light area").wait_for()
        playground.tap(position.follow().next_steps[0])
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=FOLDER / "playground.png")
