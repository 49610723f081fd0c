"""The commands but `play`, and how they fail."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bench.wire import START
from gipf_cli.terminal import console
from gipf_engine import GAME_IDS, Position
from gipf_service.budget import Limits
from support.pictures import drawn

RECORD = "game: yinsh\n1. e5 e6\n2. resign\n"
AFTER = str(Position.parse(START).play("e5").play("e6"))


def test_games(gipf):
    assert [line.split()[0] for line in gipf("games").out.splitlines()] == list(GAME_IDS)
    assert "layout (in random)" in gipf("games", "DVONN").out
    assert "\nOptionen\n  layout" in gipf("games", "DVONN", "--language", "de").out


def test_pipes(gipf, each_game):
    start = Position.new(each_game, seed=3)
    text = gipf("new", each_game, "--seed", "3").out
    assert gipf("moves", stdin=text).out.split() == list(start.legal_moves)
    after = gipf("apply", "-", start.legal_moves[0], stdin=text).out
    assert after == f"{start.play(start.legal_moves[0])}\n"
    assert "to move" in gipf("show", stdin=after).out


def test_a_position_comes_from_anywhere(gipf):
    Path("position").write_text(AFTER + "\r\n", "utf-16")
    Path("a:record").write_text(RECORD)
    for source in AFTER, "position", "a:record":
        assert gipf("moves", "--count", source) == (0, "83\n", "")
    assert gipf("moves", "--steps", "e7", stdin=RECORD).out == "e7\n"
    assert gipf("apply", START, "E5", "e6").out == AFTER + "\n"


def test_json_output_can_be_piped_on(gipf):
    for args in ["apply", START, "e5", "e6"], ["show", AFTER], ["replay", "--text", RECORD]:
        assert gipf("moves", "--count", stdin=gipf(*args, "--json").out) == (0, "83\n", "")
    assert "neither a state nor a record" in gipf("moves", stdin=gipf("games", "--json").out).err
    assert "not one JSON object" in gipf("moves", stdin='{"state": ').err
    assert "invalid position" in gipf("moves", stdin=r'{"position": "a:1:\ud800"}').err


def test_a_flag_before_the_command_is_named(gipf):
    status, _, err = gipf("--server", "http://127.0.0.1:8080", "games")
    assert (status, err) == (2, "gipf: --server goes after the command (see gipf --help)\n")


@pytest.mark.parametrize(
    ("args", "method", "request_"),
    [
        (["games"], "ListGames", {}),
        (["games", "zertz", "--variant", "rings-48"], "GetGame", {"game": "zertz", "variant": "rings-48"}),
        (["new", "lyngk", "--seed", "0"], "NewGame", {"game": "lyngk", "seed": 0}),
        (["show", START], "GetState", {"position": START}),
        (["moves", START, "--limit", "2"], "ListLegalMoves", {"position": START, "limit": 2}),
        (["apply", START, "e5"], "Apply", {"position": START, "move": "e5"}),
        (["replay", "--text", RECORD], "Replay", {"record": RECORD}),
        (["perft", START, "--divide", "2"], "Perft", {"position": START, "depth": 2, "divide": True}),
    ],
)
def test_json_is_that_of_rest_wherever_it_runs(gipf, wire, server, args, method, request_):
    for where in [], ["--server", server.http_url], ["--server", server.grpc_url]:
        assert json.loads(gipf(*args, "--json", *where).out) == wire.rest(method, **request_)


def test_the_server_may_come_from_the_environment(gipf, monkeypatch):
    monkeypatch.setenv("GIPF_SERVER", "ftp://127.0.0.1")
    assert "ftp://127.0.0.1" in gipf("games").err


def test_svg(gipf):
    picture = gipf("show", START, "--svg", "--highlight", "e5,e6").out
    assert ElementTree.fromstring(picture).find(".//*[@data-point='e5']") is not None
    assert picture != gipf("show", START, "--svg").out
    flags = ["--theme", "dark", "--rotation", "-30", "--arrows", "e5-e8,a2-b2", "--board-only"]
    wanted = drawn(START, theme="dark", rotation=-30, arrows=["e5-e8", "a2-b2"], boardOnly=True)
    assert gipf("show", START, "--svg", *flags).out.strip() == wanted["svg"]


def test_replay_goes_on_after_a_bad_file(gipf):
    Path("good").write_text(RECORD, "utf-16-be")
    Path("bad").write_text("game: yinsh\ne5\ne5")
    status, out, err = gipf("replay", "bad", "missing", "good")
    assert (status, out) == (1, "good: yinsh standard, 2 moves. White resigned.\n")
    assert [line.split(": ")[1:3] for line in err.splitlines()] == [
        ["bad", "line 3"],
        ["missing", "No such file or directory"],
    ]
    first, second = map(json.loads, gipf("replay", "bad", "--json", "good").out.splitlines())
    assert (first, second["moves"]) == (None, ["e5", "e6"])


def test_what_replay_prints(gipf):
    def printed(what):
        return gipf("replay", "--print", what, stdin=RECORD).out

    assert (printed("moves"), printed("position")) == ("e5 e6\n", AFTER + "\n")
    assert printed("record") == "gipf-record: 1\ngame: yinsh\nvariant: standard\n\ne5\ne6\nresign first\n"
    assert printed("board") == gipf("show", AFTER).out
    assert gipf("replay", "--from", AFTER, "--text", "e7").out == "yinsh standard, 1 move. Black to move.\n"
    assert "never finished" in gipf("replay", stdin="(;GM[22];P0[R- A 1])").out


def test_perft_goes_past_the_limit_on_one_request(gipf, monkeypatch):
    monkeypatch.setattr("gipf_client._in_process.Limits", lambda: Limits(work=5000))
    start = Position.new("gipf")
    assert gipf("perft", str(start), "3").out == f"{start.perft(3)}\n"
    lines = gipf("perft", "--divide", "3", stdin=str(start)).out.splitlines()
    assert lines[:-1] == [f"{move} {start.play(move).perft(2)}" for move in start.legal_moves]
    assert gipf("perft", START, "0", "--divide").out == "1\n"


def test_progress_shows_on_a_terminal_only(gipf, monkeypatch):
    monkeypatch.setattr(console, "_QUIET_SECONDS", 0)
    assert gipf("perft", START, "1") == (0, "85\n", "")
    screen, terminal = pty.openpty()
    with open(terminal, "w") as stderr, monkeypatch.context() as patch:
        patch.setattr("sys.stderr", stderr)
        assert gipf("perft", START, "1").out == "85\n"
        assert os.read(screen, 1000).startswith(b"\r0.0%, 0 sequences")
    os.close(screen)


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        ([], 2, "COMMAND"),
        (["new", "chess"], 1, "no game 'chess'"),
        (["new", "\udcff"], 1, "no game"),
        (["new", "dvonn", "--seed", "-1"], 2, "whole number"),
        (["new", "dvonn", "-o", "layout"], 2, "NAME=VALUE"),
        (["new", "dvonn", "-o", "a=1", "-o", "a=2"], 2, "twice"),
        (["show"], 1, "standard input is empty"),
        (["show", "."], 1, "directory"),
        (["show", "no\nfile\x1b"], 1, r"no\nfile\x1b"),
        (["show", "yinsh:1:standard:9"], 1, "invalid position"),
        (["show", START, "--highlight", "e5"], 2, "--svg"),
        (["apply", START, "e5", "e5"], 1, "e5 is illegal"),
        (["apply", START, "e5", "--player", "second"], 1, "belongs to White"),
        (["perft", START, "99999999999"], 2, "whole number"),
        (["replay", "--text", "e5 e6"], 1, "which game"),
        (["replay", "--text", "e5", "file"], 2, "--text"),
        (["games", "--server", "127.0.0.1:port"], 2, "--server"),
        (["play"], 2, "name a game"),
        (["play", "yinsh", "--save", "no/folder"], 1, "cannot write"),
    ],
)
def test_a_failure_is_one_line(gipf, args, status, words):
    ran = gipf(*args)
    assert (ran.status, ran.err.count("\n")) == (status, 1)
    assert ran.err.startswith("gipf: ")
    assert words in ran.err


def in_shell(line):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "GIPF_SERVER": ""}
    script = f'gipf() {{ "{sys.executable}" -m gipf_cli "$@"; }}; {line}'
    ran = subprocess.run(["sh", "-c", script], capture_output=True, env=os.environ | ascii_only, check=False)
    return ran.returncode, ran.stdout.decode(), ran.stderr.decode()


def test_under_an_ascii_locale():
    status, out, err = in_shell("gipf new ZÈRTZ | gipf show")
    assert (status, out.splitlines()[0], err) == (0, "ZERTZ, standard", "")


def test_a_record_keeps_its_letters_under_an_ascii_locale():
    status, out, _ = in_shell("printf 'game: yinsh\\nfirst: Jürgen 李\\n\\ne5' | gipf replay --print record")
    assert status == 0
    assert "first: Jürgen 李" in out.splitlines()


def test_with_closed_or_full_streams():
    assert in_shell("gipf show <&-") == (1, "", "gipf: standard input is empty\n")
    assert in_shell("gipf new punct | gipf moves | head -n 1")[2] == ""
    if Path("/dev/full").exists():
        assert in_shell("gipf games >/dev/full") == (1, "", "gipf: [Errno 28] No space left on device\n")
