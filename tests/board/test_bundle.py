"""/gipf-board.js is generated, but committed, so that serving needs no Node."""

import gzip

import pytest

from support.npm import PACKAGE, run
from tools import board_words


def test_it_is_served_and_small(wire):
    reply = wire.http("GET", "/gipf-board.js")
    assert (reply.status, reply.headers["Content-Type"]) == (200, "text/javascript; charset=utf-8")
    assert 5_000 < len(gzip.compress(reply.body, 1)) <= 25_000


@pytest.mark.node
def test_it_is_current(wire):
    assert (PACKAGE / "src/board/catalogues.ts").read_text() == board_words.module(), "run make bundle"
    is_current = (
        run("npm", "run", "--silent", "bundle", cwd=PACKAGE).encode()
        == wire.http("GET", "/gipf-board.js").body
    )
    assert is_current, "run make bundle"
