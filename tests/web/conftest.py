import pytest

from support.board import SEEDED
from support.playground import Playground


@pytest.fixture
def visit(browser, server):
    """Opens the playground in a fresh profile."""
    opened = []

    def open_playground(fragment="", url=server.http_url, proxy=None, **settings):
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce", "locale": "en-GB"}
        page = browser.new_page(**usual | settings)
        page.add_init_script(SEEDED)
        if proxy:
            page.route(f"{url}/**", proxy)
        opened.append(Playground(page, url))
        return opened[-1].open(fragment)

    yield open_playground
    for playground in opened:
        playground.page.context.close()
        assert playground.errors == []
        assert [url for url in playground.requests if not url.startswith(f"{playground.url}/")] == []
