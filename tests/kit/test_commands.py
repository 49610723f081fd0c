"""`gipf check` and `gipf corpus` with real processes."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pytest
from google.protobuf.json_format import ParseDict

from gipf_cli.main import main
from gipf_engine import Position, describe
from gipf_kit.compare.boards import board_fields
from gipf_kit.play.games import positions_of
from kit.engines import WITH_BOARD, Adapter, default_scripts

TESTS = Path(__file__).parents[1]
GIPF = [sys.executable, "-m", "gipf_cli"]
ENGINE = [sys.executable, "-m", "kit.engines"]
QUICK = ["--game", "tzaar", "--games", "0"]


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS))

    def run(flags, engine):
        engine = ["sh", "-c", engine] if isinstance(engine, str) else engine
        try:
            status = main(["check", *map(str, flags), "--", *engine])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    return run


def answering(line):
    return f"while read -r request; do printf '%s\\n' '{line}'; done"


def has_ended(pid):
    """A process whose parent is gone may linger as a zombie."""
    for _ in range(500):
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] == "Z":
                return True
        except (FileNotFoundError, ProcessLookupError):
            return True
        time.sleep(0.01)
    return False


def test_agreement(check, tmp_path):
    flags = ["--auto-pass", "--turns"]
    status, out, err = check([*QUICK, *flags, "--junit", tmp_path / "x"], [*ENGINE, *flags, "--lenient"])
    assert (status, err) == (0, "")
    assert "Compared: legalMoves, toMove, outcome\n" in out
    assert "End reasons reached: type-captured, type-covered, no-capture\n" in out
    assert "Phases not reached: place, second\n" in out
    suite = ElementTree.parse(tmp_path / "x").find("testsuite")
    assert (suite.get("failures"), suite.get("errors")) == ("0", "0")
    assert int(suite.get("tests")) == len(suite.findall("testcase")) > 10


def test_disagreement(check, tmp_path):
    flags = ["--game", "YINSH", "--games", 0, "--junit", tmp_path / "x"]
    status, out, _ = check(flags, [*ENGINE, "--fault", "ring_slides_on_after_a_jump"])
    assert status == 1
    assert out.startswith("Disagreement about extra moves, after 11 moves\n")
    for part in "Rings scored", "\nExtra: ", "  Rule stop-after-jump: ", "\nTrap stop-after-jump: ":
        assert part in out
    assert "newly started" not in out
    assert "stop-after-jump" in ElementTree.parse(tmp_path / "x").find("*/testcase/failure").text


def test_ignored_disagreements_are_counted(check):
    flags = ["--game", "yinsh", "--games", 0, "--ignore", "Stop after jump"]
    status, out, _ = check(flags, [*ENGINE, "--fault", "ring_slides_on_after_a_jump"])
    assert status == 0
    assert "Ignored: stop-after-jump " in out
    assert "Planned play compared: 100% (" in out


def test_a_refused_move_is_a_disagreement(check):
    engine = (
        """while read -r line; do case $line in *new*) echo {};; *) echo '{"error": "no"}';; esac; done"""
    )
    status, out, _ = check(QUICK, engine)
    assert status == 1
    assert "a legal move refused, after 1 move\n" in out


def test_an_engine_that_remembers_earlier_games_is_told_so(check):
    engine = """n=0; while read -r line; do case $line in *new*) n=$((n+1));; esac
        if [ $n = 1 ]; then echo {}; else echo '{"toMove": "PLAYER_SECOND"}'; fi; done"""
    status, out, _ = check(QUICK, engine)
    assert status == 1
    assert "Does `new` reset everything?" in out


def test_an_engine_that_dies_after_a_disagreement_is_restarted(check):
    engine = """for n in 1 2 3 4; do read -r line; echo {}; done; read -r line; echo '{"legalMoves": []}'"""
    status, out, err = check(["--game", "dvonn", "--games", 0], engine)
    assert status == 1
    assert "missing moves, after 4 moves\n" in out
    assert "exited with status 0" in err


@pytest.mark.parametrize(
    ("engine", "message"),
    [
        (["./no-such-engine"], "cannot be started: './no-such-engine': No such file"),
        ([str(TESTS)], "cannot be started"),
        ("echo out of memory >&2; exit 3", "exited with status 3 instead of replying"),
        ("read -r line; echo {}; read -r line; kill -9 $$", "was killed by signal 9"),
        ("read -r line; printf {}; cat >/dev/null", "gave no reply within 0.5 s"),
        ("yes >&2", "gave no reply within 0.5 s"),
        ("yes {}", "more than one line for one request"),
        ("while read -r line; do printf '{}\\n{}\\n'; done", "more than one line for one request"),
        ("cat /dev/zero", "floods its output"),
        (answering("Welcome!"), "no JSON object: 'Welcome!'"),
        (answering("[" * 5000), "no JSON object"),
        ("printf '\\033\\377\\0]]>&' >&2; read -r line; printf '\\377\\1<\\n'; cat", "no JSON object"),
        (answering('{"legalMoves": "a1 a2"}'), "no list of strings"),
        (answering('{"toMove": "white"}'), "none of PLAYER_FIRST, PLAYER_SECOND"),
        (answering('{"error": "only blitz"}'), "refused to start a game: 'only blitz'"),
        ("cat", "nothing was compared"),
    ],
    ids=range(16),
)
def test_an_engine_that_cannot_be_tested(check, tmp_path, engine, message):
    timeout = 0.5 if "no reply" in message else 60
    status, out, err = check([*QUICK, "--timeout", timeout, "--junit", tmp_path / "x"], engine)
    assert (status, out) == (2, "")
    assert message in err.splitlines()[0]
    assert err.replace("\n", "").isprintable()
    assert message in ElementTree.parse(tmp_path / "x").find("*/testcase/error").get("message")


def test_the_tail_of_standard_error_is_shown(check):
    *_, err = check(QUICK, "seq 100000 >&2; exit 1")
    assert err.endswith("  99999\n  100000\n")
    assert len(err.splitlines()) < 20


def test_junk_among_the_moves_stays_text(check, tmp_path):
    engine = answering(r'{"legalMoves": ["\u0000\u001b[2J", "\ud800", "]]><a>", "\uffff", ""]}')
    status, out, _ = check([*QUICK, "--junit", tmp_path / "x"], engine)
    assert status == 1
    assert out.replace("\n", "").isprintable()
    assert "]]><a>" in ElementTree.parse(tmp_path / "x").find("*/testcase/failure").text


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_process_is_left_behind(check, tmp_path):
    engine = f"trap '' TERM; sleep 60 & echo $$ $! > {tmp_path}/pids; echo junk; wait"
    assert check(QUICK, engine)[0] == 2
    assert [has_ended(pid) for pid in (tmp_path / "pids").read_text().split()] == [True, True]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_no_process_outlives_a_signal(tmp_path, number):
    os.mkfifo(tmp_path / "pid")
    engine = ["sh", "-c", f"read -r line; echo $$ > {tmp_path}/pid; exec sleep 60"]
    heed = f"import signal; signal.signal({number.value}, signal.SIG_DFL); import gipf_cli.__main__"
    with subprocess.Popen([sys.executable, "-c", heed, "check", *QUICK, "--", *engine]) as process:
        pid = int((tmp_path / "pid").read_text())
        process.send_signal(number)
    assert process.returncode == 128 + number
    assert has_ended(pid)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--game chess", "the games are gipf, "),
        ("--game yinsh --variant long", "its variants are standard, blitz"),
        (
            "--game yinsh --ignore ring",
            "the end reasons are rings, no-markers, no-moves; the rules are place-first",
        ),
        ("--game yinsh --option size=3", "has no option 'size'"),
        ("--game yinsh --option size", "NAME=VALUE"),
        ("--game gipf-potentials --option tamsk=0 --option TAMSK=3", "given twice"),
        ("--game yinsh --update-baseline", "needs --baseline FILE"),
        ("--game yinsh --baseline no-such-file", "--update-baseline writes it"),
        ("--game yinsh --from no-such-file", "no-such-file: No such file"),
        ("--game yinsh --games -1", "not a whole number"),
        ("--game yinsh --timeout nan", "not a number of seconds"),
        ("--game yinsh --junit /no/such/folder/x", "cannot write /no/such/folder/x"),
    ],
)
def test_bad_arguments(check, flags, message):
    status, out, err = check(flags.split(), ENGINE)
    assert (status, out) == (2, "")
    assert message in err


def test_the_engine_gets_its_arguments_untouched(check):
    *_, err = check(QUICK, ["sh", "-c", 'echo "$@" >&2', "sh", "--", "--game", "-x"])
    assert err.endswith("  -- --game -x\n")


def test_progress_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    engine = ["sh", "-c", "sleep 0.6; exec cat"]
    with subprocess.Popen([*GIPF, "check", *QUICK, "--", *engine], stderr=theirs):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how a terminal says that the other side has closed it
            while data := os.read(ours, 4096):
                shown += data
    os.close(ours)
    assert b"\rgame " in shown


def corpus(*flags, hash_seed="0"):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return subprocess.run([*GIPF, "corpus", *flags], env=environment, capture_output=True, check=True).stdout


def test_the_corpus_holds_the_games_of_a_check(tmp_path):
    assert main(["corpus", "--game", "lyngk", "--games", "2", "-o", str(tmp_path / "x")]) == 0
    games = [json.loads(line) for line in (tmp_path / "x").read_text().splitlines()]
    assert [(g["options"], tuple(g["moves"])) for g in games] == [s[2:4] for s in default_scripts("lyngk")][
        : len(games)
    ]
    assert games[-1]["name"] == "steered/2"
    for game in games[::10]:
        position = Position.new(game["game"], game["variant"], game["options"])
        for state, move in zip(game["states"], [*game["moves"], None], strict=True):
            assert (state["position"], state["legalMoves"]) == (str(position), sorted(position.legal_moves))
            position = move and position.play(move)


def test_a_seed_fixes_the_corpus():
    flags = "--game", "lyngk", "--games", "6", "--seed"
    assert corpus(*flags, "7", hash_seed="1") == corpus(*flags, "7", hash_seed="2") != corpus(*flags, "8")


def test_a_corpus_in_another_dialect_is_what_such_an_engine_answers(tmp_path):
    flags = ["--game", "tzaar", "--games", "0", "--auto-pass", "--turns", "--pieces"]
    assert main(["corpus", *flags, "-o", str(tmp_path / "x")]) == 0
    adapter = Adapter(auto_pass=True, turns=True, fields=WITH_BOARD)
    for game in map(json.loads, (tmp_path / "x").read_text().splitlines()[::8]):
        start = {"new": {name: game[name] for name in ("game", "variant", "options")}}
        for request, state in zip(
            [start, *[{"play": m} for m in game["moves"]]], game["states"], strict=True
        ):
            reply = adapter.ask(request)
            assert (sorted(reply["legalMoves"]), reply["pieces"]) == (state["legalMoves"], state["pieces"])


def test_the_pieces_of_a_corpus_are_the_apis(gipf_client, each_game):
    script = default_scripts(each_game)[-1]
    *_, position = positions_of(script.start, script.moves[:30])
    state = gipf_client.get_state(str(position)).state
    ours = ParseDict(board_fields(position), type(state)())
    assert (ours.pieces, ours.counters) == (state.pieces, state.counters)


@pytest.fixture
def record(tmp_path):
    """One short game, which makes a run quick."""
    (tmp_path / "game.txt").write_text(" ".join(default_scripts("tzaar")[20].moves[:6]))
    return ["--game", "tzaar", "--from", tmp_path / "game.txt"]


def test_the_life_of_a_baseline(check, record, tmp_path):
    flags = [*record, "--baseline", tmp_path / "known"]
    crossing = [*ENGINE, "--fault", "stacks_cross_the_centre"]
    assert check([*flags, "--update-baseline"], crossing)[0] == 0
    _, line = (tmp_path / "known").read_text().splitlines()
    assert line == "tzaar standard extra:no-crossing-centre 7/7"
    status, out, _ = check([*flags, "--junit", tmp_path / "x"], crossing)
    assert (status, "1 game, 7 positions" in out, "Disagreement" in out) == (0, True, False)
    assert ElementTree.parse(tmp_path / "x").getroot().get("failures") == "0"
    status, out, _ = check(flags, [*ENGINE, "--fault", "first_move_is_listed_twice"])
    assert status == 1
    assert "gone from this run: extra:no-crossing-centre\n" in out
    assert check([*flags, "--update-baseline"], "exit 1")[0] == 2
    assert "no-crossing-centre" in (tmp_path / "known").read_text()


def test_a_run_in_which_no_move_is_played_does_not_pass(check):
    status, out, err = check([*QUICK, "--ignore", "own-piece"], answering('{"legalMoves": ["a1-a2"]}'))
    assert (status, "agrees" in out) == (2, False)
    assert "nothing was tested" in err
    assert "Planned play compared: " in out


def test_illegal_moves_are_offered_on_request(check, record):
    status, out, _ = check([*record, "--illegal"], answering('{"outcome": "ongoing"}'))
    assert status == 1
    assert "Kind: accepted:own-piece, in 6 of 6 positions tried\n" in out
    assert "Illegal moves refused: 0 of " in out


def test_records_give_the_variant_and_its_options(check, tmp_path):
    (tmp_path / "a.txt").write_text("game: gipf\nvariant: basic\n\nb3 b4")
    (tmp_path / "b.txt").write_text("game: gipf\nvariant: basic\n\nb3 e5")
    status, out, err = check(["--game", "gipf", "--from", tmp_path], ENGINE)
    assert (status, out.splitlines()[0]) == (0, "gipf basic, seed 0: 1 game, 3 positions")
    assert "b.txt is left out: " in err
    assert check(["--game", "gipf", "--from", tmp_path / "b.txt"], ENGINE)[0] == 2


def test_a_game_without_traps_can_be_checked(check, monkeypatch):
    monkeypatch.setattr("gipf_kit.play.games.traps_of", lambda game: ())
    monkeypatch.setattr("gipf_kit.play.games.trap_games", lambda game: [])
    status, out, _ = check(["--game", "tzaar", "--games", 1, "--illegal"], ENGINE)
    assert (status, "Illegal moves refused: " in out, "Traps" in out) == (0, True, False)


def test_the_points_are_listed_with_their_coordinates(capsys):
    assert not main(["games", "yinsh"])
    listed = re.findall(r"(\w+)=(-?\d+),(-?\d+)", capsys.readouterr().out)
    assert listed == [(point.name, str(point.q), str(point.r)) for point in describe("yinsh").points]


def test_a_known_disagreement_excuses_no_crash(check, record):
    moves = json.dumps({"legalMoves": [*Position.new("tzaar").legal_moves, "pass"]})
    status, out, err = check([*record, "--ignore", "must-move"], f"read -r line; echo '{moves}'; exit 3")
    assert (status, "agrees" in out) == (2, False)
    assert "exited with status 3" in err


def test_an_update_lists_what_only_other_seeds_show(check, record, tmp_path):
    flags = [*record, "--games", 1, "--seed", 1, "--baseline", tmp_path / "known"]
    engine = [*ENGINE, "--fault", "last_of_a_type_cannot_be_covered+first_move_is_listed_twice"]
    assert check([*flags, "--update-baseline"], engine)[0] == 0
    text = (tmp_path / "known").read_text()
    assert text.endswith(" listed-twice 7/7\ntzaar standard missing:stack 0/7  # rare\n")
    status, out, _ = check(flags, engine)
    assert (status, "gone" in out) == (0, False)
