"""Our own format, plain lists, and the official notations."""

import pytest

from gipf_engine import Piece, Player, Position
from gipf_engine.records import Ending, Meter, Playback, StartRequest, read_record, write_record
from support.positions import FIRST, SECOND, on
from tools.games import random_game

RINGS = "a2 k10 b1 j11 c1 i11 d1 h11 e1 g11"
START = str(Position.new("yinsh"))


def played_back(game, variant, seed=0):
    options, turns = random_game(game, variant, seed, 120)
    playback = Playback(turns[0][0], options, Meter())
    for _, move, _ in turns:
        playback.play(move)
    return playback


def test_our_format_round_trips(each_game, each_variant):
    game = played_back(each_game, each_variant)
    for game.ending in None, Ending("resignation", FIRST), Ending("time", SECOND):
        again = read_record(write_record(game))
        status = game.position.status
        ending = (
            None if game.ending and status.over and status.winner != 3 - game.ending.loser else game.ending
        )
        assert (again.start, again.played, again.ending) == (game.start, game.played, ending)
        assert again.options == game.options


def test_lists_in_every_layout(each_game, moves_of):
    game = played_back(each_game, "standard", seed=1)
    moves = [applied.move for applied in game.played]
    layouts = [
        " ".join(moves),
        ", ".join(moves).upper(),
        "\t".join(f"{number}.{move}" for number, move in enumerate(moves, 1)),
        "\n".join(f"{number}\t{move}" for number, move in enumerate(moves, 1)),
        "\n".join(
            f"{at // 2 + 1}) {' '.join(moves[at : at + 2])}  # a remark" for at in range(0, len(moves), 2)
        ),
    ]
    for text in layouts:
        assert moves_of(text, game=each_game, options=game.options) == " ".join(moves)


def test_a_game_from_a_position_round_trips(each_game):
    whole = played_back(each_game, "standard")
    game = Playback(whole.played[4].position, None, Meter())
    game.play(whole.played[5].move)
    again = read_record(write_record(game))
    assert (again.start, again.played, again.options) == (game.start, game.played, None)


def test_version_1_is_frozen():
    text = "gipf-record: 1\ngame: tamsk\nvariant: standard\n\na1-b2\n+1500\ntimer\ntimeout second\n"
    game = read_record(text)
    assert [applied.move for applied in game.played] == ["a1-b2", "+1500", "timer"]
    assert game.ending == ("time", SECOND)
    assert write_record(game) == text


@pytest.mark.parametrize(
    "header",
    [
        "game: yinsh\nvariant: blitz",
        "Game = YINSH\nVariant = Blitz",
        "game yinsh\nvariant blitz",
        '[Event "Club [x]"]\n[Game "yinsh"]\n[Variant "blitz"]',
        "\ufeff# a note\nGame 3\nAnna vs Bob\n2024-03-01\n-----\ngame: yinsh\nWhite: Anna\nvariant: blitz",
        "position: " + START.replace("standard", "blitz"),
        START.replace("standard", "blitz"),
    ],
)
def test_headers(header):
    game = read_record(f"{header}\n1. e5 e6")
    assert (game.start, len(game.played)) == (Position.new("yinsh", "blitz"), 2)


def test_the_caller_fills_in_what_the_record_leaves_out():
    game = read_record("options: zertz=0\nb3", StartRequest("gipf-potentials", options={"tamsk": "4"}))
    assert (game.options["zertz"], game.options["tamsk"], game.options["dvonn"]) == ("0", "4", "3")
    middle = Position.new("yinsh").play("e5")
    assert read_record("game: yinsh\n2. e6", StartRequest(position=middle)).position == middle.play("e6")


@pytest.mark.parametrize(
    ("text", "given", "line"),
    [
        ("\ngame: yinsh", {"game": "dvonn"}, 2),
        ("game: yinsh\nvariant: blitz", {"variant": "standard"}, 2),
        ("game: gipf-potentials\noptions: tamsk=4", {"options": {"TAMSK": "5"}}, 2),
        (f"position: {START}\ngame: dvonn", {}, 2),
        (f"position: {START}\nvariant: blitz", {}, 2),
        (f"position: {START}", {"position": Position.new("yinsh").play("e5")}, 1),
        (f"position: {START}\noptions: a=b", {}, 1),
        ("(;GM[24]SU[Yinsh])", {"position": Position.new("yinsh").play("e5")}, 1),
        ("(;GM[22]\nSU[Zertz+11])", {"variant": "standard"}, 2),
    ],
)
def test_contradictions(refusal_of, text, given, line):
    refusal_of(text, line=line, **given)


@pytest.mark.parametrize(
    ("text", "reason", "line", "words"),
    [
        ("gipf-record: 2\nfuture: yes", "INVALID_RECORD", 1, "version '2'"),
        ("varaint: blitz\ngame: yinsh", "INVALID_RECORD", 1, "variant"),
        ("game: yinsh\ngame: yinsh", "INVALID_RECORD", 2, "twice"),
        ("game: chess", "UNKNOWN_GAME", 1, "chess"),
        ("game: yinsh\nvariant: huge", "UNKNOWN_VARIANT", 2, "huge"),
        ("game: yinsh\noptions: rings=6", "INVALID_OPTION", 2, "rings"),
        ("game: lyngk", "INVALID_OPTION", 1, "layout"),
        ("position: yinsh:1:x", "INVALID_POSITION", 1, "position"),
        (" \n", "INVALID_RECORD", 1, "neither"),
        ("Just some words", "INVALID_RECORD", 1, "neither"),
        ("game: yinsh\ne5\nand so on\ne6", "INVALID_RECORD", 3, "'and'"),
        ("game: yinsh\n1. e5\n3. e6", "INVALID_RECORD", 3, "3 follows 1"),
        ("game: yinsh\ne5 6 e7", "INVALID_RECORD", 2, "'6'"),
        ("game: yinsh\n4. e5", "INVALID_RECORD", 2, "missing"),
        ("game: yinsh\ne5 resign\ne6", "INVALID_RECORD", 3, "resignation"),
        ("game: yinsh\ne5 1-0\ne6", "INVALID_RECORD", 3, "result"),
        ("\ne5 e6", "INVALID_RECORD", 2, "which game"),
        ("e5 e4 e3 d3 d4 c3 c4", "INVALID_RECORD", 1, "dvonn and yinsh"),
        (f"{RINGS}\nk10-k9", "ILLEGAL_MOVE", 2, "taken for YINSH"),
    ],
)
def test_refusals(refusal_of, text, reason, line, words):
    assert words in refusal_of(text, reason, line=line).message


def test_an_illegal_move_is_placed(refusal_of):
    error = refusal_of("game: yinsh\n\n1. e5 e6\n2. E5 e7", "ILLEGAL_MOVE", line=4)
    assert error.metadata == {"rule": "empty-point", "points": "e5", "move": "E5", "index": "2", "line": "4"}


@pytest.mark.parametrize(
    "slip",
    ["e55", "ee5", "5e", "e", "é5", "e5x", "1. oops", "pas", "claim-rde", "oops e6 e7", "ee5 good move"],
)
def test_a_mistyped_first_move_is_no_title(refusal_of, slip):
    refusal_of(f"{slip}\nf6\nf7", line=1, game="yinsh")


@pytest.mark.parametrize(
    "title",
    [
        "YINSH",
        "Round 2, table B2",
        "A vs B",
        "Партия 5",
        "Final: Anna - Bob",
        "game_001.txt",
        "Game 1: Anna vs Bob",
        "=== Cup ===",
    ],
)
def test_a_title_is_passed_over(moves_of, title):
    assert moves_of(f"{title}\n\nf6\nf7", game="yinsh") == "f6 f7"


@pytest.mark.parametrize(
    ("end", "ending"),
    [
        ("resign", ("resignation", SECOND)),
        ("2. Resigns 1-0", ("resignation", SECOND)),
        ("White resigns", ("resignation", FIRST)),
        ("resign first", ("resignation", FIRST)),
        ("timeout", ("time", SECOND)),
        ("*", None),
    ],
)
def test_endings(end, ending):
    assert read_record(f"game: yinsh\n1. e5 {end}").ending == ending


@pytest.mark.parametrize(
    ("game", "text", "moves"),
    [
        ("yinsh", f"{RINGS} A 2 A 3 k10 - k9 b1 b2", f"{RINGS} a2-a3 k10-k9 b1-b2"),
        ("yinsh", "e5,e6,e7", "e5 e6 e7"),
        ("zertz", "1. Wd4, a1 2. B d 5,a2 3. x d4Bd6", "Wd4,a1 Bd5,a2 d4-d6"),
        ("zertz", "Wd1,a1 Gd4,a2 Bd2,a3 x d1Bd3Gd5", "Wd1,a1 Gd4,a2 Bd2,a3 d1-d3 d3-d5"),
        (
            "zertz",
            "Wa1,b1 Bg4,a2 Bg1,a3 Gd7,b3 Gd1,b2 x Wa1 Wd4,e1",
            "Wa1,b1 Bg4,a2 Bg1,a3 Gd7,b3 Gd1,b2 Wd4,e1",
        ),
        ("punct", "T e5 e6 f6 Ee9, e10, e11", "Te5,e6,f6 Ee9,e10,e11"),
        ("tamsk", "a1 b2 no ring + 200 a4a3", "a1-b2-noring +200 a4-a3"),
        ("", "Ge8\nGd8-f7\nGe9-e7\nb3", "Ge8 Gd8-e8 Ge9-e8 b3"),
        ("", "GWi3-h3\nGKb6-c6\nWi2-h3", "Gh3 Gc6 i2-h3"),
        ("tzaar", "Zc3 a c4", "Zc3 Ac4"),
    ],
)
def test_other_spellings(moves_of, game, text, moves):
    assert moves_of(text, game=game) == moves


def test_what_other_notations_add_is_checked(refusal_of):
    assert "black" in refusal_of("Wd4,a1 Bd5,a2\nx d4Gd6", line=2, game="zertz").message
    assert refusal_of("GWi3-h3\nGWb6-c6", "ILLEGAL_MOVE", line=2).rule == "not-your-turn"


def yinsh_before_row(markers):
    pieces = [*on("e5 a2 a3 a4 a5", "ring", FIRST), *on("k7 k8 k9 k10 j5", "ring", SECOND)]
    return Position.compose("yinsh", pieces=pieces + on(markers, "marker", FIRST), to_move=FIRST)


def test_yinsh_turns(moves_of, refusal_of):
    one_row, two_rows = yinsh_before_row("e1 e2 e3 e4"), yinsh_before_row("e1 e2 e3 e4 e6")
    for text in "31.e5-f5;xe1-e5xa2 32.j5-j6", "e5-f5;xa2 j5-j6", "e5-f5; x e5-e1 x a2\nj5-j6":
        assert moves_of(text, position=one_row) == "e5-f5 xe1-e5 xa2 j5-j6"
    assert "xe1-e5 or xe2-e6" in refusal_of("e5-f5;xa2", line=1, position=two_rows).message


def test_gipf_turns_and_the_passes_that_they_leave_out(moves_of):
    pieces = [*on("e3 e4 e5 e6", "gipf", FIRST), *on("b2 h2", "gipf", SECOND)]
    standing_row = Position.compose("gipf", "tournament", pieces=pieces, phase="remove", to_move=FIRST)
    for text, moves in {
        "b4\nh4\nb3": "pass b4 h4 pass b3",
        "pass b4 h4 pass b3": "pass b4 h4 pass b3",
        "xGe3, Ge4\nb4": "xe3,e4 b4",
        "b4\nxGe6;h4\nb3": "pass b4 xe6 h4 b3",
        "b4\nh4;xGe6\nb3": "pass b4 h4 xe6 b3",
    }.items():
        assert moves_of(text, position=standing_row) == moves
    assert read_record("resign", StartRequest(position=standing_row)).ending.loser == SECOND

    both = [*on("c2 c3 c4 c5", "gipf", FIRST), *on("g2 g3 g4 g5", "gipf", SECOND)]
    two_rows = Position.compose("gipf", "tournament", pieces=both, phase="remove", to_move=FIRST)
    assert moves_of("xg2;e2", position=two_rows) == moves_of("xg2 e2", position=two_rows) == "pass xg2 e2"


def test_gamerz_claims_and_moves_at_once(moves_of):
    pieces = [Piece("b1", "red"), Piece("b2", "blue"), Piece("h1", "green"), Piece("h2", "ivory")]
    position = Position.compose("lyngk", pieces=pieces, to_move=Player.FIRST)
    for text in "R,b1-b2 h1-h2", "r, B1B2\nh1 h2", "claim red b1-b2 h1-h2", "claim-red, b1-b2, h1-h2":
        assert moves_of(text, position=position) == "claim-red b1-b2 h1-h2"


def test_little_golems_dvonn_leaves_out_the_last_placement(moves_of):
    moves = [applied.move for applied in played_back("dvonn", "standard").played][:53]
    words = [move.replace("-", "") for move in moves[:48] + moves[49:]]
    tags = "Event [Tournament dvonn.ch.1] Site [www.littlegolem.net] White [A [b]] Black [#1] "
    pairs = [f"{at // 2 + 1}. {words[at]} {words[at + 1]}" for at in range(0, len(words), 2)]
    assert moves_of(tags + " ".join(pairs)) == " ".join(moves)
    assert moves_of(tags + " ".join(pairs[:24])) == " ".join(moves[:49])
    assert moves_of(tags + pairs[0]) == " ".join(moves[:2])
