import os
import shutil
import signal

import pytest
from hypothesis import settings

from gipf_client._launch import launch
from gipf_engine import GAME_IDS
from gipf_engine.registry import find_game

pytest.register_assert_rewrite("support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def server():
    """A real `gipf serve` with default settings and one worker."""
    with launch() as running:
        yield running


@pytest.fixture(scope="session")
def wire(server):
    from bench.wire import Wire

    with Wire(server) as connected:
        yield connected


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "put chromium on the PATH, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )
        yield launched
        launched.close()


def pytest_addoption(parser):
    parser.addoption("--game", action="append", help="run the tests common to all games for this one only")


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not os.environ.get("GIPF_SHARED"):
        pytest.skip("GIPF_SHARED is not set")


def pytest_generate_tests(metafunc):
    """A test that takes `each_game`, or `each_game` and `each_variant`, runs for all of them."""
    games = metafunc.config.getoption("--game") or GAME_IDS
    if "each_variant" in metafunc.fixturenames:
        pairs = [(game, variant) for game in games for variant in find_game(game).info.variant]
        metafunc.parametrize(("each_game", "each_variant"), pairs)
    elif "each_game" in metafunc.fixturenames:
        metafunc.parametrize("each_game", games)
