"""Clients that OpenAPI Generator writes from the served document."""

import re
import shlex
from pathlib import Path

import pytest

from support.manual import ROOT, aimed_at, blocks
from support.npm import run

pytestmark = pytest.mark.java
GENERATOR = ROOT / ".tools/openapi/bin/openapi-generator-cli"
JARS = ["jackson-annotations", "jackson-core", "jackson-databind", "jsr305", "geronimo-annotation-1.3-spec"]


@pytest.fixture(scope="module")
def generated(server, tmp_path_factory):
    """The folder in which the guide's commands have run."""
    folder = tmp_path_factory.mktemp("generated")
    for line in aimed_at(server, blocks(ROOT / "docs/generated-clients.md", "sh")[0]).splitlines():
        program, *arguments = shlex.split(line)
        run(GENERATOR if program == GENERATOR.name else program, *arguments, cwd=folder)
    return folder


def test_java_plays_games_by_touch_fetches_a_picture_and_reads_a_refusal(generated, server):
    # Debian lacks Jackson's module for dates and times. The API has none, so the client can do without it.
    dates = re.compile(".*(JavaTimeModule|RFC3339).*\n")
    sources = [
        path for path in (generated / "java/src/main").rglob("*.java") if not dates.match(f"{path.name}\n")
    ]
    for path in sources:
        path.write_text(dates.sub("", path.read_text("utf-8")), "utf-8")
    classes = ":".join(["classes", *(f"/usr/share/java/{jar}.jar" for jar in JARS)])
    programs = Path(__file__).with_name("Calls.java"), ROOT / "docs/examples/Taps.java"
    run("javac", "-encoding", "UTF-8", "-cp", classes, "-d", "classes", *sources, *programs, cwd=generated)
    printed = run("java", "-cp", classes, "Calls", server.http_url, cwd=generated)
    assert printed.splitlines() == ["-4.3301", "400 ILLEGAL_MOVE place-first", "<svg"]
    for game in "yinsh", "zertz", "gipf-potentials":  # a touch that missed its point would print a notice
        assert re.fullmatch(
            r"\w+ wins\. .*\n", run("java", "-cp", classes, "Taps", server.http_url, game, cwd=generated)
        )


@pytest.mark.parametrize(
    ("language", "point", "api", "picture"),
    [
        ("kotlin", "Point.kt", "DefaultApi.kt", r"fun render\(.*: java.io.File"),
        ("swift", "Point.swift", "DefaultAPI.swift", r"func render\(.*-> URL"),
    ],
)
def test_kotlin_and_swift_get_doubles_and_a_file(generated, language, point, api, picture):
    def source(name):
        return next((generated / language).rglob(name)).read_text("utf-8")

    assert re.search(r"\bx: (kotlin\.)?Double", source(point))
    assert re.search(picture, source(api))
