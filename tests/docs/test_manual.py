"""The manual's examples give what it says, its links lead somewhere, and it leaves no setting out."""

import re
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

from gipf_engine.registry import find_game
from gipf_server.settings import add_flags
from support.manual import PAGES, ROOT, pages_with, run_console, run_pycon


@pytest.mark.parametrize("page", pages_with("pycon"), ids=lambda page: page.stem)
def test_python_examples(page, server, tmp_path):
    run_pycon(page, server, sys.executable, tmp_path)


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("curl")), reason="needs bash and curl")
@pytest.mark.parametrize("page", pages_with("console"), ids=lambda page: page.stem)
def test_shell_examples(page, server, tmp_path):
    run_console(page, server, Path(sys.executable).parent, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    for target in re.findall(r'(?:\]\(|src="|href=")(?!http)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = target.partition("#")
        linked = page.parent / path if path else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], target


def test_a_games_page_names_its_variants_options_and_endings(each_game):
    info, page = find_game(each_game).info, (ROOT / f"docs/games/{each_game}.md").read_text("utf-8")
    words = [*info.variant, *(option.id for option in info.options), *info.end_reasons]
    assert [word for word in words if f"`{word}`" not in page] == []


def test_the_operations_page_has_every_setting():
    add_flags(parser := ArgumentParser(add_help=False))
    flags = set(re.findall(r"--[a-z-]+", parser.format_usage()))
    assert flags == set(re.findall(r"`(--[a-z-]+)`", (ROOT / "docs/operations.md").read_text("utf-8")))
