"""Takes the manual's picture of the playground: python -m tools.screenshot"""

import shutil

from playwright.sync_api import sync_playwright

from gipf_client._launch import launch
from gipf_engine import Match, Player
from tools.gallery import FOLDER


def main():
    match = Match.new("yinsh")
    while len(match.moves) < 48 or match.position.to_move is not Player.FIRST:
        careless = len(match.moves) in range(20, 48, 6)  # so that the review has something to show
        match = match.play(match.position.legal_moves[0]) if careless else match.computer(2)
    with launch() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 1280, "height": 790}, locale="en-GB")
        page.goto(f"{server.http_url}/#game=yinsh&computer=second&moves={'+'.join(match.moves)}")
        page.get_by_role("button", name="Review").click()
        page.get_by_text("The light area").wait_for(timeout=120_000)
        page.locator("[name=compare]").first.click()
        page.locator("[data-arrow]").first.wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=FOLDER / "playground.png")


if __name__ == "__main__":
    main()
