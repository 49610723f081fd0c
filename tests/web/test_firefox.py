"""One smoke test in a stock Firefox, which Playwright cannot drive."""

import os
import shutil

import pytest

from bench.processes import free_port

pytestmark = pytest.mark.browser


def test_a_move_against_the_computer(server, tmp_path):
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "put firefox-esr on the PATH, or name it in FIREFOX"
    log = str(tmp_path / "firefox.log")
    firefox = Marionette(bin=os.path.realpath(program), port=free_port(), headless=True, gecko_log=log)

    def shown(selector):
        return Wait(firefox, timeout=60).until(lambda _: firefox.find_elements("css selector", selector))

    try:
        firefox.start_session()
        firefox.navigate(f"{server.http_url}/#game=yinsh&computer=second")
        shown("#random[aria-disabled=false]")[0].click()
        shown("#moves .PLAYER_SECOND")
        moves = [button.text for button in shown("#moves button")]
        assert (len(moves), f"&moves={'+'.join(moves)}&" in firefox.get_url()) == (2, True)
    finally:
        firefox.cleanup()
