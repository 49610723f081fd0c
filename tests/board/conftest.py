import shutil
from itertools import count

import pytest

from support.board import SEEDED, Board, page_with, serving
from support.manual import ROOT
from support.npm import install, run


@pytest.fixture(scope="session")
def publish(tmp_path_factory, server):
    """Puts HTML on a site of another origin than the service's, and gives its URL."""
    folder, numbers = tmp_path_factory.mktemp("site"), count()
    with serving(folder) as url:

        def put(body):
            page = folder / f"{next(numbers)}.html"
            page.write_text(page_with(body, server.http_url))
            return f"{url}/{page.name}"

        yield put


@pytest.fixture(scope="session")
def apps(tmp_path_factory):
    """A project with the packed package, the bundlers, React and axe-core."""
    folder = shutil.copytree(ROOT / "tests/board/apps", tmp_path_factory.mktemp("apps"), dirs_exist_ok=True)
    run("npm", "ci", "--no-audit", "--prefer-offline", cwd=folder)
    return install(folder)


@pytest.fixture
def embed(browser, server, publish):
    """Opens a board with these attributes. With `frozen`, time passes only when a test says so."""
    pages, errors = [], []

    def open_board(attributes, *, more="", frozen=False, prefix="", prepare=None, **settings):
        usual = {"viewport": {"width": 700, "height": 1100}, "reduced_motion": "reduce"}
        pages.append(page := browser.new_page(**usual | settings))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: "Failed to load" not in said.text and errors.append(said.text))
        page.add_init_script(SEEDED)
        if frozen:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        if prepare:
            prepare(page)
        script = f'<script type="module" src="{server.http_url}{prefix}/gipf-board.js"></script>'
        page.goto(publish(f"{script}<gipf-board {attributes}></gipf-board>{more}"))
        return Board(page).settle().listen()

    yield open_board
    for page in pages:
        page.context.close()
    assert errors == []
