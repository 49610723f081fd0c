"""How a game ended outside its rules, and who played it, when and where."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gipf_engine import Player, Position
from gipf_engine.records import Ending, Meter, Playback, read_record, write_record
from support.positions import FIRST, SECOND
from tools.games import random_game

NOBODY = Player.NOBODY
ENDINGS = [
    *(Ending(reason, loser) for reason in ("resignation", "time") for loser in (FIRST, SECOND)),
    *(Ending(reason, loser) for reason in ("abandoned", "declared") for loser in Player),
    Ending("agreement", NOBODY),
]


def begun():
    game = Playback(Position.new("yinsh"), {}, Meter())
    game.play("e5")
    return game


def finished():
    """A game, and who lost it."""
    game = Playback(Position.new("zertz"), {}, Meter())
    for _, move, _ in random_game("zertz", "standard", 0)[1]:
        game.play(move)
    return game, Player(3 - game.position.status.winner)


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_every_ending_reads_back(ending):
    game = begun()
    game.end(ending)
    again = read_record(write_record(game))
    assert (again.played, again.ending, again.comments) == (game.played, ending, ())


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_an_ending_never_contradicts_the_rules(ending):
    game, loser = finished()
    if ending.loser == loser:
        game.end(ending)
        assert read_record(write_record(game)).ending == ending
    else:
        with pytest.raises(ValueError, match="contradicts the moves"):
            game.end(ending)


def test_in_a_record_the_result_by_the_rules_stands():
    game, loser = finished()
    late = Ending("resignation", Player(3 - loser))
    again = read_record(f"{write_record(game)}{late}\n")
    assert (again.position, again.ending) == (game.position, None)
    assert str(late) in again.comments[-1][1]


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        (Ending("boredom", FIRST), "no ending 'boredom'"),
        (Ending("agreement", FIRST), "no loser"),
        (Ending("resignation", NOBODY), "needs a loser"),
        (Ending("time", NOBODY), "needs a loser"),
        (Ending("time", 3), "the loser is"),
    ],
)
def test_impossible_endings(ending, cause):
    with pytest.raises(ValueError, match=cause):
        begun().end(ending)


@pytest.mark.parametrize(
    ("end", "ending"),
    [
        ("1/2-1/2", ("declared", NOBODY)),
        ("½–½", ("declared", NOBODY)),
        ("1-0", ("declared", SECOND)),
        ("0-1 (adjudicated)", ("declared", FIRST)),
        ("Draw agreed", ("agreement", NOBODY)),
        ("1/2-1/2 by agreement", ("agreement", NOBODY)),
        ("abandoned *", ("abandoned", NOBODY)),
        ("resigns 1-0", ("resignation", SECOND)),
        ("resigns, as no draw is left", ("resignation", FIRST)),
        ("resign Carl", ("resignation", FIRST)),
        ("resign Bob", ("resignation", SECOND)),
        ("Bob resigns", ("resignation", SECOND)),
        ("resigns, White wins", ("resignation", SECOND)),
        ("resign (lost 2 rings, had to pass)\nGood game, Player1!", ("resignation", FIRST)),
        ("resign second because of a train at 18:30", ("resignation", SECOND)),
    ],
)
def test_endings_as_people_write_them(end, ending):
    game = read_record(f"game: yinsh\nBlack: Bob\ne5 e6\n{end}")
    assert (len(game.played), game.ending) == (2, ending)


@pytest.mark.parametrize(
    "end",
    [
        "White resigns 1-0",
        "resign 1/2-1/2",
        "agreement 1-0",
        "1-0 0-1",
        "resign first resign second",
        "declared",
        "draw offered",
        "resigns, Black is too strong",
        "resign Anna e7",
        "resign 2. e55",
    ],
)
def test_an_end_that_could_mean_two_things(refusal_of, end):
    refusal_of(f"game: yinsh\ne5 e6\n{end}", line=3)


NAMES = st.sampled_from(["first", "second", "site", "First", "white", "game", "gipf-record", "a.b", "7"])


@given(st.dictionaries(NAMES, st.text() | st.text(' \n\r#:="\\();[]e5\ufeff\u200b\u2028\x85\0')))
@example({"first": "x\ne6\nresign", "second": "resign", "event": "", "date": " a  b ", "x": '"q"'})
@example({"site": "www.littlegolem.net", "event": "dvonn.1", "note": "\n(;GM[22])", "first": "e5"})
@example({"first": "\n" * 1000})
def test_any_tags_read_back(tags):
    for game in begun(), Playback(Position.new("dvonn"), {}, Meter()):
        for name, text in tags.items():
            game.tag(name, text)
        game.end(Ending("resignation", SECOND))
        again = read_record(write_record(game))
        assert (again.tags, again.played, again.ending, again.comments) == (
            tags,
            game.played,
            game.ending,
            (),
        )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *((name, "x", "cannot name a tag") for name in ("", "a b", "a:", "a\n", "é", "#", "n" * 41)),
        ("first", "x" * 1001, "at most 1000"),
        ("first", "\ud800", "surrogate"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_impossible_tags(name, text, cause):
    with pytest.raises(ValueError, match=cause):
        begun().tag(name, text)


def test_the_number_of_tags_is_limited():
    game = begun()
    for number in [*range(50), 0]:
        game.tag(f"t{number}", "x")
    with pytest.raises(ValueError, match="at most 50 tags"):
        game.tag("more", "x")


def test_a_remark_that_is_too_long_for_a_tag_does_not_refuse_the_game():
    game = read_record(f"game: yinsh\ncomment: {'x' * 2000}\ne5")
    assert (game.tags, [text for _, text in game.comments]) == (
        {"comment": "x" * 1000},
        ["The tag comment is cut to 1000 characters.", "x" * 1000],
    )


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("game: yinsh\nWhite: Anna # strong\nBlack = Bob\nDate: 1 May\nRound: 3", {"round": "3"}),
        ("game: tamsk\nRed: Anna\nBlack: Bob\ndate: 1 May\nevent:", {}),
        ('[Game "zertz"]\n[White "Anna"] [Black "Bob"]\n[Date "1 May"][Event "\\"A\\""]', {"event": '"A"'}),
        ('(;GM[22]DT[1 May]GN[]P0[id "Anna"]P1[id "Bob"]RE[a\\]b])', {"result": "a]b"}),
        ('(;GM[22]DT[1 May]P1[id "Anna"]P0[id "Bob"];P1[RtoB 2 0 D 4];P1[R- A 1])', {}),
        (f"(;FF[TZAAR]PB[Bob]PW[Anna]DT[1 May]SO[x]POS[{'aA' * 6}{'bB' * 9}{'cC' * 15}])", {"site": "x"}),
    ],
)
def test_tags_of_other_formats(text, more):
    assert read_record(text).tags == {"first": "Anna", "second": "Bob", "date": "1 May"} | more


@pytest.mark.parametrize("form", ["{}\ngame: yinsh\ne5", "game: yinsh\n{}\ne5", "game: yinsh\ne5\n{}"])
@pytest.mark.parametrize(
    ("line", "tags", "comments"),
    [
        ("Player 1: Anna", {"first": "Anna"}, []),
        ("Player #2: Bob", {"second": "Bob"}, []),
        ("Annotator: Eva # of the club", {"annotator": "Eva"}, ["of the club"]),
        ("Place: Bonn", {"place": "Bonn"}, []),
        ("TimeControl: 10:00+5", {"timecontrol": "10:00+5"}, []),
        ("Time (min) = 10", {"time-min": "10"}, []),
        ("Rules: blitz", {"rules": "blitz"}, []),
        ("Table: A1", {"table": "A1"}, []),
        ("event: Club night #3", {"event": "Club night #3"}, []),
        ("tag Club: C# Fans", {"Club": "C# Fans"}, []),
        ('site: "a # b" # c', {"site": "a # b"}, ["c"]),
        ("source: https://example.org/a#b", {"source": "https://example.org/a#b"}, []),
        ("Größe: 5", {}, ["What cannot be a tag is kept as a comment.", "große: 5"]),
    ],
)
def test_a_named_line_is_a_tag_wherever_it_stands(form, line, tags, comments):
    game = read_record(form.format(line))
    assert (len(game.played), game.tags, [text for _, text in game.comments]) == (1, tags, comments)


@pytest.mark.parametrize("line", ["Moves: e5 e6", "Moves: 1. E5 E6", "Anna: e5"])
def test_moves_are_not_taken_for_a_tag(refusal_of, line):
    assert refusal_of(f"game: yinsh\n{line}\nf5", line=2).metadata["kind"] == "ambiguous"


@pytest.mark.parametrize("title", ["Played at 10:30", "https://example.org/a#b", "Game #3 {final"])
def test_a_title_is_neither_tag_nor_comment(title):
    game = read_record(f"{title}\ngame: yinsh\ne5")
    assert (game.tags, game.comments) == ({}, ())
