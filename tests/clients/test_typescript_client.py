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


@pytest.mark.parametrize(("name", "count"), [("client", 10), ("answers", 3)])
def test_against_the_real_server_and_canned_answers(project, server, name, count):
    script = shutil.copy(Path(__file__).with_name(f"typescript_{name}.test.mjs"), project)
    assert f"# pass {count}\n" in run(
        "node", "--test", "--test-reporter=tap", script, cwd=project, SERVER=server.http_url
    )


def test_the_guides_command_installs_it_from_a_fresh_clone(tmp_path):
    for folder in ("clients/typescript", "engine/gipf_engine", "service/gipf_service"):
        built = shutil.ignore_patterns("node_modules", "dist", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / "gipf-rules" / folder, ignore=built)
    (app := tmp_path / "app").mkdir()
    (app / "package.json").write_text("{}")
    (command,) = [block for block in blocks(ROOT / "docs/clients.md", "sh") if "npm" in block]
    run("bash", "-c", command, cwd=app)
    shutil.rmtree(tmp_path / "gipf-rules")
    program = """import("gipf-client/board")  // where there is no DOM
        .then(({ GipfBoard }) => console.log(GipfBoard.name, require("gipf-client").Taps.name))"""
    assert run("node", "-e", program, cwd=app) == "GipfBoard Taps\n"


def test_the_guides_example_compiles_and_prints_what_its_comments_say(project, server):
    (example,) = blocks(ROOT / "docs/clients.md", "ts")
    (project / "example.ts").write_text(aimed_at(server, example))
    run(PACKAGE / "node_modules/.bin/tsc", "--strict", "--module", "nodenext", "example.ts", cwd=project)
    said = [line.partition("; // ")[2] for line in example.splitlines() if "console.log" in line]
    assert run("node", "example.js", cwd=project).splitlines() == said
