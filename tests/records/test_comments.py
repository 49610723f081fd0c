"""Comments stay with their moves when a record is read and written."""

import random

import pytest

from gipf_engine.records import read_record, write_record

YINSH = "(;GM[24]SU[Yinsh]GC[a final]AN[Eva]\n"


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (
            "# top\ngame: yinsh\n\n# start\ne5 # one\ne6\n# two\n",
            [(0, "top"), (0, "start"), (1, "one"), (2, "two")],
        ),
        (
            "game: yinsh\n{a} 1. e5 {b} {c} e6 {[%clk 0:05:00]} 2. {d} f5",
            [(0, "a"), (1, "b"), (1, "c"), (2, "[%clk 0:05:00]"), (2, "d")],
        ),
        ("game: yinsh\ne5 {one\ntwo} e6 {} f5 1-0 {at last}", [(1, "one"), (1, "two"), (3, "at last")]),
        ("game: yinsh\ne5 # a {b\ne6 {c # d} f5", [(1, "a {b"), (2, "c # d")]),
        ("game: zertz\nWd4, a1 {a} Bd3,a2", [(1, "a")]),
        (
            YINSH + ";P0[place wr E 5]C[bold];P0[done];P1[place br E 6];P1[done]C[a\\]\nb];P0[place wr F 5])",
            [(0, "a final"), (0, "Annotator: Eva"), (1, "bold"), (2, "a]"), (2, "b")],
        ),
        (
            "(;GM[Dvonn];P0[dropb C 3]C[no];P0[pickb C 3];P0[dropb C 4]C[yes];P1[dropb C 5])",
            [(1, "no"), (1, "yes")],
        ),
        (
            "(;GM[24]SU[Yinsh]TM[600];P1[place wr E 5]TM[809];P1[done]TM[1689];P0[place br E 6]TM[3723004]"
            ";P1[place wr F 5]TM[2000]\nP0[time 1:02:03 ]\nP1[time 0:00:02 ])",
            [
                (1, "[%egt 0:00:01.689]"),
                (2, "[%egt 1:02:03.004]"),
                (3, "[%egt 0:00:02.000]"),
                (3, "Time used by the first player: 0:00:02"),
                (3, "Time used by the second player: 1:02:03"),
            ],
        ),
    ],
)
def test_comments_stay_with_their_moves(record, expected):
    game = read_record(record)
    assert game.comments == tuple(expected)
    again = read_record(written := write_record(game))
    assert (again.comments, again.played, write_record(again)) == (game.comments, game.played, written)


def test_any_text_stays_a_comment():
    rng = random.Random(1)
    parts = [*"{}#\n\r\0\x1a\x85\u2028\ufeff\u200b\ud800 \t\\é", "e7", "game: gipf", "resign", "(;GM[22]"]
    game = read_record("game: yinsh\ne5 e6 agreement")
    for _ in range(300):
        game.comments = [(rng.randrange(3), "".join(rng.choices(parts, k=6))) for _ in range(3)]
        again = read_record(write_record(game).encode().decode())
        assert (again.comments, again.played, again.ending) == (game.comments, game.played, game.ending)


@pytest.mark.parametrize(
    "record",
    [
        "game: yinsh\n1. e5 {nice e6 2. f5 {ok} f6",
        "game: yinsh\n1. e5 {nice e6\n2. f5 {ok} f6",
        "(;GM[Dvonn]\n;P0[dropb C 3]C[nice\n;P1[dropb C 4];P1[done])",
    ],
)
def test_an_unclosed_comment_swallows_no_moves(refusal_of, record):
    assert refusal_of(record, line=2).metadata["kind"] == "incomplete"
