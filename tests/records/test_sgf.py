"""Boardspace's and Little Golem's SGF."""

import pytest

from gipf_engine import Position
from gipf_engine.records import read_record
from gipf_kit.traps import trap_games
from support.positions import FIRST, SECOND
from tools.games import random_game, turns_of

ZERTZ, YINSH, PUNCT = "GM[22]SU[Zertz]", "GM[24]SU[Yinsh]", "GM[25]SU[punct]"
OPENING = "0 Start P0|0 RtoB 2 0 D 4|0 R- A 1|0 Done|1 RtoB 2 2 D 5|1 R- A 2|1 Done"


def sgf(commands, header=ZERTZ):
    """Commands are `SEAT COMMAND`, with `|` between. The nth stands on line n + 1."""
    nodes = [f"; P{item[0]}[{index} {item[2:]} ]TM[9]" for index, item in enumerate(commands.split("|"))]
    return "\n".join([f" (;{header}", *nodes, ";\nP0[time 0:01:43 ]P1[ranking 1500]\n)\n"])


def spaced(point):
    return f"{point[0].upper()} {point[1:]}"


@pytest.mark.parametrize(
    "commands",
    [
        OPENING,
        "0 r- a 1|0 rtob 2 0 d 4|0 done|1 R- A 2|1 RtoB 2 2 D 5|1 DONE",
        "0 RtoB 2 0 D 4|0 R- A 1|1 RtoB 2 2 D 5|1 R- A 2",
        "0 Start P1|1 RtoB 2 0 D 4|1 R- A 1|1 Done|0 RtoB 2 2 D 5|0 R- A 2|0 Done",
        "1 RtoB 2 0 D 4|1 R- A 1|0 RtoB 2 2 D 5|0 R- A 2",
        "0 RtoR 2 1 2|0 Pick 2 0|0 RtoB 2 0 D 4|0 BtoB D 4 D 4|0 R- A 1|1 R- A 2|1 RtoR 2 0 2|1 RtoB 2 2 D 5",
        "0 RtoB 2 0 C 3|0 BtoB C 3 D 4|0 R- A 1|0 Done|1 RtoB 2 2 D 5|1 R- A 2",
    ],
)
def test_ways_to_write_one_opening(moves_of, commands):
    assert moves_of(sgf(commands)) == "Wd4,a1 Bd5,a2"


@pytest.mark.parametrize(
    "odd",
    [
        r"RE[won by a\]b\\]",
        "RE[won by [x]y]GN[(a[b])]",
        'P0[id "x];("]P1[id "[y]"]',
        "C[a chat\n; P0[RtoB 2 0 A 1\\]\nends]",
        "RE[a\x85b\u2028c]AB[1][2] VV [1]",
    ],
)
def test_odd_header_text(moves_of, odd):
    assert moves_of(sgf(OPENING, f"GM[22]\n{odd}\nSU[Zertz]")) == "Wd4,a1 Bd5,a2"


@pytest.mark.parametrize(
    ("commands", "count", "ending"),
    [
        ("0 Start P0|0 Resign|0 Done", 0, ("resignation", FIRST)),
        ("0 Start P1|1 Resign", 0, ("resignation", FIRST)),
        (f"{OPENING}|1 Resign|1 Done", 2, ("resignation", SECOND)),
        ("0 RtoB 2 0 D 4|0 Resign|0 Done", 0, ("resignation", FIRST)),
        ("0 R- A 1|0 Resign|0 Done", 0, ("resignation", FIRST)),
        ("0 RtoB 2 0 D 4|0 R- A 1|1 Resign", 1, ("resignation", SECOND)),
        (f"{OPENING}|0 WinOnTime", 2, ("time", SECOND)),
    ],
)
def test_endings(commands, count, ending):
    game = read_record(sgf(commands))
    assert (len(game.played), game.ending) == (count, ending)


@pytest.mark.parametrize("half", ["1 RtoB 2 2 D 5", "1 R- A 2"])
def test_stopping_in_mid_turn_is_noted(half):
    game = read_record(sgf(f"0 RtoB 2 0 D 4|0 R- A 1|0 Done|{half}"))
    assert (len(game.played), game.ending) == (1, None)
    assert game.comments == (
        (1, "[%egt 0:00:00.009]"),
        (1, "The move begun on line 5 of the source was never finished."),
        (1, "Time used by the first player: 0:01:43"),
    )


@pytest.mark.parametrize("end", ["0 Resign|0 Done", "1 WinOnTime"])
def test_a_move_that_an_ending_interrupts_is_noted(end):
    game = read_record(sgf(f"0 RtoB 2 0 D 4|{end}"))
    assert (game.played, game.ending.loser) == ([], FIRST)
    assert game.comments == (
        (0, "The move begun on line 2 of the source was never finished."),
        (0, "Time used by the first player: 0:01:43"),
    )


def zertz_commands(turns):
    for before, move, after in turns:
        seat = before.to_move - 1
        if move[0].isupper():
            point, _, ring = move[1:].partition(",")
            rack = 2 if any(c.value for c in before.counters if c.id.startswith("pool")) else seat
            yield f"{seat} RtoB {rack} {'WGB'.index(move[0])} {spaced(point)}"
            yield from [f"{seat} R- {spaced(ring)}"] if ring else []
        else:
            yield f"{seat} BtoB {' '.join(map(spaced, move.split('-')))}"
        if after.to_move not in (before.to_move, 0):
            yield f"{seat} Done"


@pytest.mark.parametrize(
    ("variant", "name"), [("standard", "Zertz"), ("rings-48", "Zertz+11"), ("rings-61", "zertz+24")]
)
def test_whole_games(moves_of, variant, name):
    for seed in range(10):
        turns = random_game("zertz", variant, seed)[1]
        commands = list(zertz_commands(turns))
        for kept in commands, [command for command in commands if "Done" not in command]:
            assert moves_of(sgf("|".join(kept), f"GM[22]SU[{name}]")) == " ".join(
                move for _, move, _ in turns
            )


def test_a_captured_marble_comes_from_the_players_own_rack(refusal_of):
    game = next(g for g in trap_games("zertz") if (g.trap, g.variant) == ("place-captured", "standard"))
    commands = "|".join(zertz_commands(turns_of(Position.new("zertz"), game.moves)))
    assert len(read_record(sgf(commands)).played) == len(game.moves)
    before, _, last = commands.rpartition("RtoB ")
    for rack, name in (2, "the empty pool"), (1 - int(last[0]), "the opponent's captures"):
        line = commands.removesuffix(" Done").count("|") + 1
        assert name in refusal_of(sgf(f"{before}RtoB {rack}{last[1:]}"), line=line).message


def test_only_the_rest_of_a_winning_chain_is_dropped(refusal_of):
    games = (random_game("zertz", "standard", seed)[1] for seed in range(20))
    turns = next(turns for turns in games if turns[-1][2].status.over and "-" in turns[-1][1])
    commands, winner, landing = list(zertz_commands(turns)), turns[-1][0].to_move, turns[-1][1][-2:]
    won, goes_on = "|".join(commands), f"BtoB {spaced(landing)} Z 1"
    game = read_record(sgf(f"{won}|{winner - 1} {goes_on}|{winner - 1} Done|{2 - winner} Resign"))
    assert (game.position, game.ending) == (turns[-1][2], ("resignation", 3 - winner))
    late = sgf(f"{won}|{2 - winner} BtoB D 4 D 2")
    assert refusal_of(late, "ILLEGAL_MOVE", line=len(commands) + 2).rule == "game-over"


@pytest.mark.parametrize(
    "edit",
    ["Edit", "R+ A 1", "BtoR D 4 2", "Undo", "Swap", "SetBoard Zertz+11", "RtoR 2 0 1", "Start P0"],
)
def test_an_edit_is_refused_by_name(refusal_of, edit):
    assert edit.split()[0] in refusal_of(sgf(f"{OPENING}|0 {edit}"), line=9).message


@pytest.mark.parametrize("name", ["Zertz+xx", "Zertz+H", "Zertz huge", ""])
def test_an_unknown_variant_is_refused_by_name(refusal_of, name):
    assert repr(name) in refusal_of(sgf(OPENING, f"GM[22]\nSU[{name}]"), "UNKNOWN_VARIANT", line=2).message


@pytest.mark.parametrize(
    ("commands", "line", "rule", "move", "index"),
    [
        (f"{OPENING}|1 BtoB D 4 D 6", 9, "not-your-turn", "d4-d6", 2),
        ("0 RtoB 2 0 D 4|0 Done", 2, "must-remove", "Wd4", 0),
        ("0 RtoB 2 0 D 4|0 R- C 3|0 Resign", 3, "free-ring", "Wd4,c3", 0),
        ("0 RtoB 0 0 D 4|0 R- A 1", 3, "pool-first", "Wd4,a1", 0),
    ],
)
def test_illegal_moves(refusal_of, commands, line, rule, move, index):
    error = refusal_of(sgf(commands), "ILLEGAL_MOVE", line=line)
    points = {"must-remove": "a1", "free-ring": "c3"}.get(rule, "")
    assert error.metadata == {
        "rule": rule,
        "points": points,
        "move": move,
        "index": str(index),
        "line": str(line),
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("(;GM[24]SU[Yinsh", 1),
        ("(;)", 1),
        (sgf(OPENING).replace(")", ""), 10),
        (sgf(OPENING) + sgf(OPENING), 12),
        (sgf(OPENING) + "more", 12),
        ("e5\n" + sgf(OPENING), 1),
        (sgf(OPENING).replace("A 1 ]TM[9]", "A 1 ]TM[9"), 4),
        (sgf(OPENING).replace("; P1[4", "; PI[4"), 6),
        (sgf(OPENING).replace("; P1[4", "; P1 4"), 6),
        ("(;GM[22]\n(;P0[Start P0])\n(;P0[Start P1]))", 3),
        (sgf("0 RtoB 2 3 D 4"), 2),
        (sgf("0 RtoB 2 0 Z 4|0 R- A 1"), 3),
        (sgf("0 R- A 1|0 Done"), 2),
        (sgf("0 R- A 1|0 R- A 2"), 3),
        (sgf(f"{OPENING}|0 Resign|0 Resign|0 Resign|0 BtoB D 4 D 6"), 12),
        (sgf(f"{OPENING}|0 Resign|0 Done|0 BtoB D 4 D 6"), 11),
    ],
)
def test_damage_is_refused_at_its_line(refusal_of, text, line):
    refusal_of(text, line=line)


def yinsh_commands(turns):
    for index, (before, move, _) in enumerate(turns):
        seat, points = before.to_move - 1, [spaced(point) for point in move.removeprefix("x").split("-")]
        colour = "wb"[seat]
        if move == "pass":
            yield f"{seat} Pass"
        elif before.phase != "move":
            verb = "place" if before.phase == "place" else "remove"
            yield f"{seat} {verb} {colour}{'r' * (len(points) == 1)} {' '.join(reversed(points))}"
        elif index % 2:
            yield f"{seat} move {' '.join(points)}"
        else:
            yield from (f"{seat} place {colour} {points[0]}", f"{seat} drop board {points[0]}")
            yield from (f"{seat} place {colour} {points[0]}", f"{seat} drop board {points[1]}")
        yield f"{seat} Done"


@pytest.mark.parametrize(("variant", "name"), [("standard", "Yinsh"), ("blitz", "Yinsh-Blitz")])
def test_yinsh(moves_of, variant, name):
    for seed in range(3):
        turns = random_game("yinsh", variant, seed)[1]
        record = sgf("|".join(["0 Start White", *yinsh_commands(turns)]), f"GM[24]SU[{name}]")
        assert moves_of(record) == " ".join(move for _, move, _ in turns)
        assert read_record(record).start.variant == variant


def test_a_yinsh_ring_may_be_put_elsewhere_before_done(moves_of):
    assert moves_of(sgf("0 place wr E 5|0 pick board E 5|0 drop board E 6|0 Done", YINSH)) == "e6"


@pytest.mark.parametrize(
    ("number", "rotation", "move"),
    [
        (1, 3, "Te5,e6,f6"),
        (6, 4, "Te5,f5,f6"),
        (7, 3, "Ce5,e4,e6"),
        (12, 0, "Ee5,e3,e4"),
        (13, 3, "Re5,e6,f7"),
        (16, 2, "Me5,e6,f5"),
        (18, 5, "Le5,d6,e6"),
        (37, 5, "Le5,d6,e6"),
    ],
)
def test_punct_pieces(moves_of, number, rotation, move):
    assert moves_of(sgf(f"0 Dropb {number} E 5 {rotation}|0 Done", PUNCT)) == move


def test_in_punct_what_lies_there_at_done_counts(moves_of, refusal_of):
    placed = (
        "0 Pick W 9|0 Dropb 9 C 3 3|0 Pickb C 4|0 Drop W 9|0 Pick W 1|0 Dropb 1 D 4 0|0 Pickb D 4|"
        "0 Dropb 1 E 5 3|0 Done|1 Dropb 20 M 9 3|1 Done"
    )
    moved = "0 Pickb E 5|0 Dropb 1 E 7 3|0 Pickb E 7|0 Dropb 1 E 9 3|0 Done|1 Move M 9 M 9 4|1 Done"
    assert moves_of(sgf(f"{placed}|{moved}", PUNCT)) == "Te5,e6,f6 Tm9,m10,n10 e5-e9,e10,f10 m9-m9,n9,n10"
    refusal_of(sgf(f"{placed}|0 Dropb 2 C 3 3|0 Dropb 3 C 7 3|0 Done", PUNCT), line=14)
    refusal_of(sgf(f"{placed}|0 Dropb 20 M 7 3", PUNCT), line=13)
    refusal_of(sgf("0 Dropb 19 E 5 3", PUNCT), line=2)


def test_little_golems_tzaar(refusal_of):
    # The fixed set-up, with each column from the top down.
    pos = "cCCCC cbBBBc cbaAAbc cbacCabc CBACcabc CBAcCABC CBaaABC CbbbBC ccccC"
    header = f"(;FF[TZAAR]VA[RANDOM]PB[b]PW[w]POS[{pos.replace(' ', '')}]\n"
    game = read_record(header + ";W[kokp];B[kqkp-pass];W[resign])")
    assert game.start.pieces == Position.new("tzaar").pieces
    assert [applied.move for applied in game.played] == ["a5-a4", "a3-a4", "pass"]
    assert game.ending == ("resignation", FIRST)
    assert refusal_of(header + ";B[kokp])", "ILLEGAL_MOVE", line=2).rule == "not-your-turn"
    refusal_of(header + ";W[kooo])", line=2)
    refusal_of(header.lower() + ")", line=1)
    assert "OTHER" in refusal_of(header.replace("RANDOM", "OTHER") + ")", "UNKNOWN_VARIANT", line=1).message


def test_a_set_up_outside_the_header_is_not_passed_over(refusal_of, moves_of):
    assert "first node" in refusal_of("(;GM[22]\n;SU[Zertz+11];P0[RtoB 2 0 D 4];P0[R- A 1])", line=2).message
    assert moves_of("(;GM[22];EV[Cup group b 2];P0[RtoB 2 0 D 4];P0[R- A 1])") == "Wd4,a1"
