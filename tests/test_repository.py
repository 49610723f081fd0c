"""What must hold across the folders."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from gipf_engine import GAME_IDS
from gipf_engine.core.names import fold
from gipf_service import VERSION

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "folder",
    [
        "service/gipf_service",
        "service/gipf_server",
        "clients/python",
        "clients/web/gipf_web",
        "clients/typescript/src",
    ],
)
def test_nothing_outside_the_engine_names_a_game(folder):
    """`gipf` is also the project's name, so it counts only as a string by itself that names no program."""
    names = "|".join(game for game in GAME_IDS if game != "gipf")
    pattern = re.compile(rf"""{names}|(?<!prog=)["']gipf["']""")
    files = [
        path for path in (ROOT / folder).rglob("*.*") if path.suffix in (".py", ".js", ".ts", ".html", ".css")
    ]
    lines = [
        (path.name, line)
        for path in files
        if path.name != "schema.ts"
        for line in path.read_text("utf-8").splitlines()
    ]
    assert lines
    assert [(name, line) for name, line in lines if pattern.search(fold(line).replace("punctuat", ""))] == []


def test_the_images_pins_are_within_the_ranges():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(
        line.lower().replace("_", "-").split("==")
        for line in (ROOT / "k8s/requirements.txt").read_text().split()
    )
    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["otel"]):
        assert pins[requirement.name] in requirement.specifier


def test_the_typescript_client_has_the_releases_version():
    assert json.loads((ROOT / "clients/typescript/package.json").read_text())["version"] == VERSION
