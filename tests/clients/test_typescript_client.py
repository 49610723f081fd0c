"""The TypeScript client, installed from its tarball outside the checkout."""

import shutil
from pathlib import Path

import pytest

from support.manual import ROOT, aimed_at, blocks
from support.npm import PACKAGE, new_project, run

pytestmark = pytest.mark.node


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return new_project(tmp_path_factory.mktemp("app"))


def test_against_the_real_server(project, server):
    script = shutil.copy(Path(__file__).with_name("typescript_client.test.mjs"), project)
    assert "# pass 11" in run(
        "node", "--test", "--test-reporter=tap", script, cwd=project, SERVER=server.http_url
    )


def test_the_guides_example_compiles_and_prints_what_its_comments_say(project, server):
    (example,) = blocks(ROOT / "docs/clients.md", "ts")
    (project / "example.ts").write_text(aimed_at(server, example))
    run(PACKAGE / "node_modules/.bin/tsc", "--strict", "--module", "nodenext", "example.ts", cwd=project)
    said = [line.partition("; // ")[2] for line in example.splitlines() if "console.log" in line]
    assert run("node", "example.js", cwd=project).splitlines() == said
