"""In a text of several games, each reads as it does alone, or else is refused as unclear."""

import random

import pytest

from gipf_engine.records import read_record, split_records, write_record

HEADERS = [
    "game: yinsh\n",
    "gipf-record: 1\ngame: yinsh\nvariant: blitz\n\n",
    "# my games\ngame: yinsh\n",
    "Club night\n\ngame: yinsh\n",
    "Anna wins the cup\nPlayer 1: Anna\nEvent: Cup #3\ngame: yinsh\nAnnotator: Eva\n",
    '[Event "Cup"]\n[Game "yinsh"]\n[White "Zoë"]\n\n',
]
MOVES = ["1. e5 e6\n", "g5 {a\n\nlong story} g6\n", "e5\n# bold\nf5\n"]
ENDS = [
    "Result: 1-0",
    "agreement",
    "abandoned",
    "declared 1-0",
    "White wins",
    "0-1",
    "Black resigns",
    "draw agreed",
    "White wins {at last}",
]
OTHERS = [
    "(;GM[22]C[a\ngame: yinsh\n];P0[RtoB 2 0 D 4];P0[R- A 1])\n",
    "Event [dvonn.ch.1] Site [www.littlegolem.net] White [Zoë] 1. g2 c1 resign\n",
    "gipf-record: 1\ngame: dvonn\nvariant: standard\nfirst: Anna\n\nabandoned\n",
    "game: yinsh\ne5 e6\nPlace: Bonn\n# the end\n",
    "White: Anna\nResult: 1-0\n\ngame: yinsh\ne5\n",
    "Result: 0-1\ngame: yinsh\ne5\n",
]


def written(text):
    return write_record(read_record(text))


def read_all(text):
    return [part.error or written(part.text) for part in split_records(text)]


def random_record(rng):
    if rng.random() < 0.2:
        return rng.choice(OTHERS)
    return rng.choice(HEADERS) + rng.choice(MOVES) + rng.choice(["", f"{rng.choice(ENDS)}\n"])


def test_games_with_a_blank_line_between_read_as_alone():
    rng = random.Random(1)
    for _ in range(400):
        records = [random_record(rng) for _ in range(rng.randint(2, 4))]
        assert read_all("\n".join(records)) == list(map(written, records)), records


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("header", HEADERS)
def test_an_ending_in_a_paragraph_of_its_own(header, end):
    records = [f"{header}e5 e6\n\n{end}\n", f"{header}g5\n"]
    assert read_all("\n".join(records)) == list(map(written, records))


def test_games_without_a_blank_line_never_get_anothers_result():
    rng, unclear = random.Random(2), 0
    for _ in range(400):
        records = [rng.choice(HEADERS[:2]) + "e5 e6\n" + rng.choice(["", *ENDS]) + "\n", OTHERS[-1]]
        records = [rng.choice(records).rstrip() + "\n" for _ in range(2)]
        for record, part in zip(records, split_records("".join(records)), strict=True):
            unclear += bool(part.error)
            assert part.error or written(part.text) == written(record), records
    assert 0 < unclear < 400


@pytest.mark.parametrize(
    ("between", "line"), [("Result: 1-0\n", 3), ("\nWhite wins\n", 4), ("Result: 1-0\nWhite: Anna\n", 3)]
)
def test_a_line_that_could_be_either_games_refuses_both(between, line):
    *unclear, last = read_all(f"game: yinsh\ne5\n{between}game: yinsh\ne6\n\ngame: yinsh\ne7")
    assert [error.metadata for error in unclear] == [{"line": str(line), "kind": "ambiguous"}] * 2
    assert last == written("game: yinsh\ne7")


def test_our_own_records_can_be_joined():
    records = [written(f"# top\ngame: yinsh\ne5 e6 {end} # last") for end in ("", "agreement", "1-0", "")]
    assert read_all("".join(records)) == records


@pytest.mark.parametrize("end", ["", "resign\n", "resign\n\n"])
def test_header_lines_above_a_later_games_key_are_its_own(end):
    records = [f"game: yinsh\ne5 e6\n{end}", "White: B\nvariant: blitz\ngame: yinsh\ne4\n"]
    assert read_all("".join(records)) == list(map(written, records))


@pytest.mark.parametrize(
    "record",
    [
        "game: yinsh\ne5 {as in my other\ngame: dvonn\nof May} e6\n",
        "game: yinsh\ne5 e6 resign\ngame: too long for me\n",
        "game: yinsh\ne5 e6 resign\ngame: over\nSee you later\n\n",
        "game: yinsh\ne5 e6\nResult: 0-1\n",
        "gipf-record: 1\ngame: yinsh\nvariant: blitz\ntag 2nd.try: yes\n",
        "White: Ann\ngame: yinsh\nvariant: blitz\n",
        "Result: 0-1\ngame: yinsh\ne5 e6\n",
        "Event: Cup\ngame: yinsh\ne5 e6 resign\nEvent: closed for today\n\n",
        "game: yinsh\nfirst: }-:\nevent: :-{\ntag mood: {\ne5 e6 # {\n",
        '[Event "}"]\n[Game "yinsh"]\n[White "{"]\n1. e5 e6\n',
    ],
)
def test_only_a_header_begins_a_game(record):
    assert read_all(record * 3) == [written(record)] * 3


def test_an_unclosed_comment_does_not_take_the_next_game_with_it():
    parts = split_records("game: yinsh\ne5 {oops\ngame: yinsh\ne6 {fine}\n")
    assert [part[:2] for part in parts] == [("game: yinsh\ne5 {oops\n", 1), ("game: yinsh\ne6 {fine}\n", 3)]
