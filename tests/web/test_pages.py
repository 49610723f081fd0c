"""How the playground's files are served. This needs no browser."""

import re
from importlib import resources

import pytest

from bench.wire import info_of

WEB = resources.files("gipf_web")
FILES = {
    "/": WEB / "index.html",
    "/reference": WEB / "reference.html",
    **{f"/static/{file.name}": file for file in (WEB / "static").iterdir()},
}


@pytest.mark.parametrize("path", FILES)
def test_each_file_is_served_under_a_strict_policy_and_revalidated(wire, path):
    response = wire.http("GET", path)
    assert response.body == FILES[path].read_bytes()
    assert response.headers["Cache-Control"] == "no-cache"
    sources = {
        word for rule in response.headers["Content-Security-Policy"].split(";") for word in rule.split()[1:]
    }
    assert sources == {"'none'", "'self'"}
    assert wire.http("GET", path, headers={"If-None-Match": response.headers["ETag"]}).status == 304
    assert not re.search(rb"https?://(?!www\.w3\.org/2000/svg)", response.body)


@pytest.mark.parametrize("path", ["/static/", "/static/none.js", "/static/../__init__.py"])
def test_other_paths_are_not_found(wire, path):
    assert info_of(wire.json("GET", path))[0] == "NOT_FOUND"
