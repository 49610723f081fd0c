"""`gipf arena`, and the library's arena under it."""

import json
import math
import os
import shlex
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from gipf_cli.commands.arena import _ask
from gipf_engine import Match, Player, Score, arena, random_bot
from support.manual import ROOT, blocks

QUICK = ("arena", "--game", "dvonn", "--variant", "random")


def program(source):
    return shlex.join([sys.executable, "-S", "-c", source])


def test_a_pair_shares_its_opening_and_every_game_ends(each_game):
    one, other, next_pair = games = list(islice(arena(each_game, (random_bot, random_bot), seed=1), 3))
    assert (one.side, other.side) == (Player.FIRST, Player.SECOND)
    assert one.match == other.match != next_pair.match
    assert one.points + other.points == 1
    assert all(game.match.result.over and not game.forfeit for game in games)


def test_sand_runs_and_an_endless_game_is_a_draw():
    assert "+5000" in next(arena("tamsk", (random_bot, random_bot))).match.moves

    def idle(match, seed):
        return next(move for move in match.position.legal_moves if move.endswith("noring"))

    game = next(arena("tamsk", (idle, idle), "untimed"))
    assert (game.points, game.match.ending.reason) == (0.5, "abandoned")


def test_a_score():
    score = Score(63, 3, 34)
    assert (str(score), round(score.elo)) == ("+63 =3 -34, 64% (55% to 73%)", 104)
    assert (Score(0, 0, 5).elo, Score(0, 0, 5).interval[0], Score(5).interval[1]) == (-math.inf, 0, 1)


def test_the_computer_beats_random_and_the_records_are_saved(gipf):
    ran = gipf(*QUICK, "random", "--games", "4", "level:2", "--json", "--save", "games")
    result = json.loads(ran.out)
    assert (result["games"], result["score"], result["elo"], ran.err) == (4, 0, None, "")
    assert result["interval"] == pytest.approx([0, 0.49], abs=0.001)
    saved = [Match.parse(path.read_text()) for path in sorted(Path("games").iterdir())]
    assert [(its.tags["first"], its.result.winner) for its in saved] == [("random", 2), ("level:2", 1)] * 2
    assert "not empty" in gipf(*QUICK, "random", "random", "--save", "games").err


def test_the_bot_of_the_manual(gipf):
    page = ROOT / "docs/bots.md"
    Path("bot.py").write_text(*blocks(page, "python"))
    ran = gipf(*QUICK, shlex.join([sys.executable, "bot.py"]), "random")
    assert ran.err == ""
    assert ran.out[ran.out.index("bot.py against") :] in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("input(); print('z9', flush=True); input()", "illegal move"),
        ("import sys; sys.stdout.buffer.write(b'\\xff\\x1b' * 10**4)", "illegal move"),
        ("raise SystemExit(3)", "status 3"),
    ],
)
def test_a_bot_that_fails_loses_with_the_reason(gipf, source, reason):
    ran = gipf(*QUICK, "--games", "2", "--json", "--save", "games", "random", program(source))
    result = json.loads(ran.out)
    assert (ran.status, result["score"], ran.err.count(reason)) == (0, 1, 2)
    assert [(its["game"], its["player"]) for its in result["forfeits"]] == [(1, 2), (2, 2)]
    match = Match.parse(Path("games/1.txt").read_text())
    assert (match.ending, reason in match.tags["forfeit"]) == (("declared", Player.SECOND), True)


def test_what_a_bot_said_before_it_ended_is_its_answer():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", "print('e5')"], 0, stdin=pipe, stdout=pipe) as process:
        process.wait()
        assert _ask(process, "a position") == b"e5\n"


def test_a_bot_that_hangs_loses_on_time_and_is_ended(gipf):
    hanging = "sh -c 'echo $$ > pid; exec sleep 60'"
    ran = gipf(*QUICK, "--games", "1", "--timeout", "0.2", "--save", "games", hanging, "random")
    assert "no move within 0.2 s" in ran.err
    assert Match.parse(Path("games/1.txt").read_text()).ending == ("time", Player.FIRST)
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (["level:9"], "from 1 to 8"),
        (["level:x"], "whole number"),
        (["no-such-bot"], "cannot start"),
        (["'"], "quotation"),
        ([""], "a player is"),
        (["random", "--timeout", "nan"], "seconds"),
        (["random", "--variant", "huge"], "huge"),
    ],
)
def test_a_wrong_argument_is_named(gipf, wrong, cause):
    ran = gipf(*QUICK, "random", *wrong)
    assert (bool(ran.status), ran.out, cause in ran.err) == (True, "", True)
