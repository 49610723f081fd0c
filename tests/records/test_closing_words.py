"""Words about a game's end, which must never give the wrong result in silence."""

import pytest

from gipf_engine import Player
from gipf_engine.records import Ending, read_record, write_record

HEAD = "game: yinsh\nfirst: Ann Lee\nsecond: Bob Lee\n"
WHITE_RESIGNS, BLACK_RESIGNS = (Ending("resignation", loser) for loser in (Player.FIRST, Player.SECOND))


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("e5 e6 resign by Black", BLACK_RESIGNS),
        ("e5 e6 Resignation of Black", BLACK_RESIGNS),
        ("e5 resign Ann Lee", WHITE_RESIGNS),
        ("e5 e6 resign, Black is the winner", WHITE_RESIGNS),
        ("e5 e6 resign: no time", WHITE_RESIGNS),
        ("e5 e6 resign at 10:30", WHITE_RESIGNS),
        ("e5 e6 resign Jo99", WHITE_RESIGNS),
        ("e5 e6 resign R2D2", WHITE_RESIGNS),
        ("e5 e6 abandoned by White", Ending("abandoned", Player.FIRST)),
        ("e5 e6 1-0 as agreed", Ending("declared", Player.SECOND)),
        ("e5 e6 draw agreed", Ending("agreement")),
        ("e5 e6 * adjourned as agreed", None),
        ("e5 e6 resign second thoughts", WHITE_RESIGNS),
        ("e5 e6 resign second, no time", BLACK_RESIGNS),
        ("e5 e6 resign second because it is late", BLACK_RESIGNS),
        ("e5 e6 resign - Black", BLACK_RESIGNS),
        ("e5 e6 resign white flag", WHITE_RESIGNS),
        ("e5 e6 resign, well played Bob", WHITE_RESIGNS),
        ("e5 e6 resign, lost 2 of 3 against Ed1", WHITE_RESIGNS),
        ("e5 e6 resign 1:0", BLACK_RESIGNS),
        ("e5 e6 resign 1 - 0", BLACK_RESIGNS),
        ("e5 e6 Bob Lee has resigned", BLACK_RESIGNS),
        ("e5 e6 (the second player resigns)", BLACK_RESIGNS),
        ("1.e5 e6 2.Black resigns", BLACK_RESIGNS),
        ("e5,e6,Black,resigns", BLACK_RESIGNS),
        ("e5 e6 White wins by resignation", BLACK_RESIGNS),
        ("e5 e6 Black wins on time", Ending("time", Player.FIRST)),
        ("e5 e6 1-0 (time)", Ending("time", Player.SECOND)),
        ("e5 e6 Ann wins.", Ending("declared", Player.SECOND)),
        ("e5 e6\nResult: 0–1", Ending("declared", Player.FIRST)),
        ("1. e5 e6 1/2", Ending("declared")),
        ("e5 e6 ½ : ½", Ending("declared")),
        ("e5 e6 resign\nA draw was offered", WHITE_RESIGNS),
        ("e5 e6 abandoned first thing in the morning", Ending("abandoned")),
        ("e5 e6 abandoned, as Ann was ill", Ending("abandoned")),
    ],
)
def test_what_is_clear(text, ending):
    game = read_record(HEAD + text)
    assert (game.ending, game.played[0].move) == (ending, "e5")


@pytest.mark.parametrize(
    "text",
    [
        "e5 e6 resign, White is the winner",
        "e5 e6 resign, winner: Ann",
        "e5 e6 resign f6",
        "e5 e6 resign black day for me",
        "e5 e6 timeout second time today",
        "e5 e6 resign, the second player gave up",
        "e5 e6 abandoned second no time",
        "e5 e6 White wins a ring",
        "e5 e6 draw was offered",
        "e5 e6 draw?",
    ],
)
def test_what_could_mean_two_things(refusal_of, text):
    refusal_of(HEAD + text, line=4)


def test_not_everything_agreed_is_a_draw(refusal_of):
    refusal_of(HEAD + "e5 e6 agreed to continue tomorrow", line=4)


def test_a_result_above_the_moves_counts_only_if_there_is_no_other():
    alone, against = (read_record(f'[Game "yinsh"]\n[Result "1-0"]\n1. e5 e6 {end}') for end in ("", "0-1"))
    assert alone.ending == read_record(write_record(alone)).ending == Ending("declared", Player.SECOND)
    assert (against.ending, against.tags) == (Ending("declared", Player.FIRST), {"disputed-result": "1-0"})


@pytest.mark.parametrize(("result", "loser"), [("½-½", Player.NOBODY), ("1:0", Player.SECOND)])
def test_a_result_above_the_moves_is_spelt_as_one_under_them(result, loser):
    assert read_record(f"game: yinsh\nResult: {result}\ne5").ending == Ending("declared", loser)


def test_an_abandoned_game_is_not_also_a_draw():
    assert read_record("game: yinsh\nResult: 1/2-1/2\ne5 abandoned").tags == {"disputed-result": "1/2-1/2"}


def test_a_second_game_is_no_remark_on_the_first(refusal_of):
    assert "second game" in refusal_of("game: yinsh\ne5 e6 resign\ngame: dvonn\nResult: 1-0", line=3).message


@pytest.mark.parametrize("result", ["1-0", "White wins", "1/2-1/2"])
def test_no_record_is_written_with_two_results(result):
    game = read_record("game: yinsh\ne5 e6")
    game.tag("result", result)
    game.end(Ending("resignation", Player.FIRST))
    assert "tag result" not in write_record(game)
    assert read_record(write_record(game)).tags == {"disputed-result": result}
    game.tag("result", "0-1")
    assert read_record(write_record(game)).tags == {"result": "0-1"}
