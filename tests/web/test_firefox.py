"""One smoke test in Firefox."""

import pytest

from support.board import SEEDED, firefox

pytestmark = pytest.mark.browser


def test_a_move_against_the_computer(server, tmp_path):
    from marionette_driver import Wait

    with firefox(tmp_path) as driver:

        def shown(selector):
            return Wait(driver, timeout=60).until(lambda _: driver.find_elements("css selector", selector))

        driver.navigate(f"{server.http_url}/#game=yinsh&computer=second")
        driver.execute_script(SEEDED, sandbox=None)
        shown("#random[aria-disabled=false]")[0].click()
        shown("#moves .PLAYER_SECOND")
        moves = [button.text for button in shown("#moves button")]
        assert (len(moves), f"&moves={'+'.join(moves)}&" in driver.get_url()) == (2, True)
