"""The command loses no file: not to a full disk, an interruption, a slip of the name or another game."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gipf_cli.files import Saves, write_file

GIPF = [sys.executable, "-m", "gipf_cli"]
GAME = "game: yinsh\n\ne5 e6\n"


def test_a_file_keeps_its_mode_and_its_link(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("old")
    file.chmod(0o640)
    link.symlink_to(file)
    write_file(str(link), [b"n", b"ew"])
    assert (file.read_text(), file.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o640, True)
    assert sorted(os.listdir(tmp_path)) == ["file", "link"]


def test_a_full_disk_leaves_the_saved_game(tmp_path):
    (tmp_path / "game").write_text(GAME)
    # Not by preexec_fn, which runs the fork handlers of any gRPC channel that earlier tests have opened.
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); import gipf_cli.__main__"
    run = subprocess.run(
        [sys.executable, "-c", full, "play", "--from", "game", "--save", "game"],
        input=b"",
        capture_output=True,
        cwd=tmp_path,
    )
    assert (run.returncode, run.stderr) == (1, b"gipf: cannot write game: File too large\n")
    assert [file.read_text() for file in tmp_path.iterdir()] == [GAME]


def test_an_interrupted_corpus_leaves_no_file(tmp_path):
    command = [*GIPF, "corpus", "--game", "yinsh", "--games", "9999", "-o", "corpus"]
    with subprocess.Popen(command, cwd=tmp_path) as run:
        while run.poll() is None and not any(file.stat().st_size for file in tmp_path.rglob("corpus")):
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
    assert (run.returncode, os.listdir(tmp_path)) == (130, [])


@pytest.mark.parametrize(
    "command",
    [
        ["corpus", "--from", "games/X", "-o", "games/X"],
        ["corpus", "--from", "games", "-o", "link"],
        ["check", "--from", "games/X", "--junit", "link", "--", "cat"],
        ["check", "--baseline", "link", "--junit", "games/X", "--", "cat"],
        ["check", "--junit", "games/X", "--", "cat", "games/X"],
        ["check", "--junit", "games/X", "--", "sh", "-c", "cat './games/X'"],
    ],
)
def test_an_output_does_not_replace_an_input(gipf, command):
    Path("games").mkdir()
    Path("games/X").write_text(GAME)
    Path("link").symlink_to("games/X")
    status, _, err = gipf(command[0], "--game", "yinsh", *command[1:])
    assert (status, Path("games/X").read_text()) == (2, GAME)
    assert "also an input" in err


def test_play_does_not_replace_another_game(gipf):
    Path("mine").write_text(GAME)
    status, _, err = gipf("play", "yinsh", "--save", "mine")
    assert (status, "mine holds something else" in err) == (1, True)
    out = gipf("play", "yinsh", "--opponent", "human", stdin="save mine\nsave new\nf5\nsave ./new").out
    assert (out.count("holds something else"), out.count("Saved to")) == (1, 2)
    assert (Path("mine").read_text(), Path("new").read_text().split()[-1]) == (GAME, "f5")


def test_two_games_from_one_file_do_not_replace_each_other(tmp_path):
    file = tmp_path / "game"
    file.write_text(GAME)
    one, other = Saves(str(file)), Saves(str(file))
    one.write(str(file), GAME + "f5\n")
    with pytest.raises(FileExistsError):
        other.write(str(file), GAME + "g5\n")
    assert file.read_text() == GAME + "f5\n"
