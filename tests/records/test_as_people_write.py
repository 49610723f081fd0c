"""Lists of moves with the marks, comments and short forms that players and sites use."""

from itertools import groupby

import pytest

from gipf_engine import Position
from gipf_engine.records import read_record
from support.positions import FIRST, on
from tools.games import random_game

ROW_AND_BLACK_GIPF = "gipf:1:standard:B3/5/6/www1B2/6/5/3W:push:1:no:5,5:closed,closed"
ROW_WITH_OWN_GIPF = "gipf:1:standard:B3/5/6/wwW4/6/5/3W:push:1:no:5,5:closed,closed"
ZERTZ = "Wd1,a1 Bd4,a2 Gd2,a3 d1-d3 d3-d5"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("game: gipf\nb3/h3/c2", "b3 h3 c2"),
        ("game: gipf\n1. b3 / h3\n2. c2 /", "b3 h3 c2"),
        ("game: gipf\n1.b3/h3/2.c2 1/2 - 1/2", "b3 h3 c2"),
        (f"{ROW_AND_BLACK_GIPF}\ne1-e5;xGe6", "e1-e2 xe2,e3,e4,e5,e6"),
        (f"{ROW_AND_BLACK_GIPF}\ne1-e5; x Ge6* / h3", "e1-e2 xe2,e3,e4,e5,e6 h3"),
        (f"{ROW_AND_BLACK_GIPF}\ne1-e5;x", "e1-e2 xe2,e3,e4,e5"),
        (f"{ROW_WITH_OWN_GIPF}\ne1-e5;x h3", "e1-e2 xe2,e3,e4 h3"),
        (f"{ROW_WITH_OWN_GIPF}\ne1-e5;xGe5", "e1-e2 xe2,e3,e4,e5"),
        ("game: tzaar\n1. A5A4 2. A3A4-A2A1 3. B5B4 - pass", "a5-a4 a3-a4 a2-a1 b5-b4 pass"),
        ("1. Wd1-a1 Bd4-a2 2. Gd2-a3 Wd1xd3xd5+gb", ZERTZ),
        ("1. Wd1 - a1 Bd4-a2! 2. Gd2-a3 d1xd3xd5 +bg (Auto)", ZERTZ),
        ("Wd1-a1 Bd4-a2 Gd2-a3 Wd1xd3+g(auto) Wd3xd5+b (Auto)", ZERTZ),
        ("game: yinsh\n1. e5!? e6?", "e5 e6"),
        ("game: yinsh\n1. e5 !! e6?!, e7", "e5 e6 e7"),
        ("game: yinsh\n1. e5 {centre} e6", "e5 e6"),
        ("game: yinsh\ne5{#1, or e7\ngame: dvonn\nresign}e6 # {", "e5 e6"),
        ("game: yinsh\n1. e5 1. ... e6", "e5 e6"),
        ("game: yinsh\n1. e5 {good}\n1. …e6 2. e7 2...e8", "e5 e6 e7 e8"),
    ],
)
def test_spellings(moves_of, text, moves):
    assert moves_of(text) == moves


def test_a_comment_does_not_turn_moves_into_a_title(moves_of):
    assert moves_of("Cup {final\n{they began with this} e5\ne6", game="yinsh") == "e5 e6"


def test_marks_and_comments_in_every_game(each_game, moves_of):
    options, turns = random_game(each_game, "standard", 2, 60)
    moves = [move for _, move, _ in turns]
    for between in "/", " / ", "!? ", "? {a, b; e5} ", " (Auto)\n", " {\n} ":
        text = between.join(moves) + between + "resign for no good reason"
        assert moves_of(text, game=each_game, options=options) == " ".join(moves)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game: yinsh\ne5 {never closed\ne6", "closing '}'"),
        ("game: yinsh\n1. ... e6", "the first is to move"),
        ("game: yinsh\n1. e5 e6 2. ... e7", "the first is to move"),
        ("game: yinsh\ne5 (e7) e6", "'(e7)'"),
        ("game: yinsh\ne5 ... e6", "'...'"),
        ("game: yinsh\ne?5", "'e?5'"),
        ("game: zertz\nWd1-a1 Bd4-a2 Gd2-a3 Bd1xd3xd5+gb", "on d1 is white"),
        ("game: zertz\nWd1-a1 Bd4-a2 Gd2-a3 Wd1xd3xd5+gw", "wins black, grey"),
        ("game: zertz\nWd1-a1+w", "no marble"),
    ],
)
def test_what_is_not_clear_is_refused(refusal_of, text, words):
    assert words in refusal_of(text, line=2).message


def test_a_short_removal_must_tell_its_row(refusal_of, moves_of):
    pieces = [*on("e2 e3 e4 b2 c3 d4", "single", FIRST), *on("e5", "gipf", FIRST), *on("h2", "gipf", 2)]
    crossing = Position.compose("gipf", pieces=pieces, phase="remove", to_move=FIRST)
    assert "could mean" in refusal_of("xGe5", line=1, position=crossing).message
    assert "name the spots" in refusal_of("x", line=1, position=crossing).message
    refusal_of(f"{ROW_AND_BLACK_GIPF}\ne1-e5;xGe4", "ILLEGAL_MOVE", line=2)


def test_zertz_whole_games_with_their_gains(moves_of):
    for seed in range(10):
        moves = [move for _, move, _ in random_game("zertz", "standard", seed)[1]]
        words = []
        for _, move, effects, *_ in read_record("game: zertz\n" + " ".join(moves)).played:
            won = [e.before.kind[0] for e in effects if e.before and not e.after and e.before.kind != "ring"]
            words.append(move.replace("-", "x").replace(",", "-") + "+" * bool(won) + "".join(won))
        assert moves_of(" ".join(words)) == " ".join(moves)


def test_tzaar_whole_games_as_little_golem_shows_them(moves_of):
    for seed in range(3):
        options, turns = random_game("tzaar", "random", seed)
        whole = [[move for _, move, _ in turn] for _, turn in groupby(turns, lambda turn: turn[0].to_move)]
        shown = ["-".join(move.replace("-", "").upper() for move in turn) for turn in whole]
        text = " ".join(f"{number}. {turn}" for number, turn in enumerate(shown, 1))
        assert moves_of(text, game="tzaar", variant="random", options=options) == " ".join(
            m for _, m, _ in turns
        )
