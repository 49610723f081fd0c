"""What Boardspace lets a player take back, and its grammar for DVONN, TZAAR and GIPF.

No real record of those three is at hand, so games are written in that grammar here and read back.
"""

import json
import random
from collections import Counter
from itertools import groupby

import pytest

from gipf_cli.inputs.decoding import decode
from gipf_engine import Position, positiontext
from gipf_engine.games.gipf.rules import rows
from gipf_engine.parts.pushing.board import AREA, GRID
from gipf_engine.records import read_record
from gipf_kit.traps import trap_games
from records.test_sgf import OPENING, PUNCT, YINSH, sgf, spaced, zertz_commands
from support.positions import FIRST, SECOND
from support.shared import SHARED, conformance_games, needs_shared
from tools.games import random_game, turns_of

PLACED = "Wd4,a1 Bd5,a2"
HEADERS = {
    ("dvonn", "standard"): "GM[Dvonn]SU[dvonn]",
    ("tzaar", "standard"): "GM[Tzaar]SU[tzaar-standard]",
    ("tzaar", "tournament"): "GM[Tzaar]SU[tzaar-custom]",
    ("gipf", "basic"): "GM[gipf]SU[gipf]",
    ("gipf", "standard"): "GM[gipf]SU[gipf-standard]",
    ("gipf", "tournament"): "GM[gipf]SU[gipf-tournament]",
}


@pytest.mark.parametrize(
    ("commands", "moves"),
    [
        (f"{OPENING}|0 Reset|0 BtoB D 4 D 6", f"{PLACED} d4-d6"),
        (f"{OPENING}|0 BtoB D 5 D 3|0 Reset|0 BtoB D 4 D 6", f"{PLACED} d4-d6"),
        (f"{OPENING}|1 Reset", PLACED),
        (f"{OPENING}|0 BtoB D 5 D 3|0 BtoB D 3 D 5|0 BtoB D 4 D 6|0 Done", f"{PLACED} d4-d6"),
        (f"{OPENING}|0 Resign|0 Resign|0 BtoB D 4 D 6", f"{PLACED} d4-d6"),
        (f"{OPENING}|0 BtoB D 4 D 6|0 Resign|0 Resign|0 Done", f"{PLACED} d4-d6"),
        ("0 Start P1|0 RtoB 2 0 D 4|0 R- A 1|0 Done|1 RtoB 2 2 D 5|1 R- A 2", PLACED),
        ("0 RtoB 2 1 C 3|0 R- A 1|0 BtoR C 3 2|0 RtoB 2 0 D 4", "Wd4,a1"),
        ("0 R- A 3|0 RtoB 2 0 D 4|0 R+ A 3|0 R- A 1", "Wd4,a1"),
    ],
)
def test_what_is_taken_back_is_no_edit(moves_of, commands, moves):
    assert (moves_of(sgf(commands)), read_record(sgf(commands)).ending) == (moves, None)


@pytest.mark.parametrize(
    ("header", "wrong", "right", "move"),
    [
        (YINSH, "place wr A 2|0 place wr A 3", "place wr E 5", "e5"),
        (PUNCT, "Dropb 2 C 3 3", "Dropb 1 E 5 3", "Te5,e6,f6"),
        (HEADERS["dvonn", "standard"], "Dropb A 1", "Dropb E 3", "e3"),
        (HEADERS["gipf", "basic"], "Slide A 1 B 2", "Slide A 2 B 3", "b3"),
    ],
)
def test_all_games_share_start_reset_and_resign(moves_of, header, wrong, right, move):
    record = sgf(f"0 Start P1|0 Reset|0 {wrong}|0 Reset|0 Resign|0 Resign|0 {right}|0 Done", header)
    assert moves_of(record.replace("P0[0 Start", "P-1[0 Start")) == move


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ("0 RtoB 2 0 D 4|0 R- A 1|0 Done|0 BtoR D 4 2", "BtoR"),
        ("0 RtoB 2 0 D 4|0 BtoR D 4 0", "BtoR"),
        ("0 RtoB 2 0 D 4|0 R- A 1|1 R+ A 1", "R+"),
        ("0 Resign|0 Done|0 Resign|0 RtoB 2 0 D 4", "after a resignation"),
        ("0 Resign|1 Resign|0 RtoB 2 0 D 4", "after a resignation"),
        ("0 Resign|0 Done|0 Edit|0 Start P0|0 RtoB 2 0 D 4", "Edit"),
    ],
)
def test_what_is_confirmed_stays(refusal_of, commands, words):
    assert words in refusal_of(sgf(commands), line=commands.count("|") + 2).message


def test_a_record_has_one_result():
    turns = random_game("zertz", "standard", 0)[1]
    winner = turns[-1][2].status.winner
    assert turns[-1][0].to_move == winner
    won, seat = "|".join(zertz_commands(turns)), winner - 1

    unconfirmed = read_record(sgf(f"{won}|{seat} Resign|{seat} Done"))
    assert (unconfirmed.position, unconfirmed.ending) == (turns[-1][0], ("resignation", winner))
    assert "never confirmed" in unconfirmed.comments[-1][1]
    confirmed = read_record(sgf(f"{won}|{seat} Done|{seat} Resign|{seat} Done"))
    assert (confirmed.position, confirmed.ending) == (turns[-1][2], None)
    assert "resign" in confirmed.comments[-1][1]
    assert read_record(sgf(f"{won}|{seat} Done|{1 - seat} Edit")).position == turns[-1][2]


def test_soft_line_breaks_and_other_properties(moves_of, refusal_of):
    record = sgf(OPENING).replace("RtoB 2 0", "Rt\\\noB 2\\\n 0").replace("SU[Ze", "SU[Ze\\\n")
    assert moves_of(record.replace("; P1[4", ";HO[1];C[Done]XY[a remark][b];; P1[4")) == PLACED
    for node in "PI[Done]", "P2[1]", "B[aa]", "AB[aa]", "P-1[R- A 2]":
        refusal_of(sgf(OPENING).replace("; P1[4", f";{node}; P1[4"), line=6)
    tzaar = f"(;FF[TZAAR]POS[{'aA' * 6}\\\n{'bB' * 9}{'cC' * 15}];HO[1];W[res\\\nign])"
    assert read_record(tzaar).ending == ("resignation", FIRST)
    refusal_of(tzaar.replace("HO[1]", "V[kokp]"), line=2)


@pytest.mark.parametrize(
    ("header", "reason", "name"),
    [
        ("GM[Tzaar]SU[tzaar-random]", "UNKNOWN_VARIANT", "tzaar-random"),
        ("GM[gipf]SU[gipf-matrx]", "UNKNOWN_VARIANT", "gipf-matrx"),
        ("GM[Lyngk]", "UNKNOWN_GAME", "Lyngk"),
        ("GM[Tamsk]", "UNKNOWN_GAME", "Tamsk"),
    ],
)
def test_what_cannot_be_read_is_named(refusal_of, header, reason, name):
    assert name in refusal_of(f"(;{header})", reason, line=1).message


@needs_shared
def test_samples_of_the_archive():
    for sample in map(json.loads, (SHARED / "boardspace/expected.jsonl").read_text().splitlines()):
        game = read_record(decode((SHARED / "boardspace" / sample["file"]).read_bytes()))
        assert [applied.move for applied in game.played] == sample["moves"]
        result = sample["result"]
        if result.get("reason") == "resignation":  # such a sample names the winner
            result = {
                "outcome": "ongoing",
                "resigned": "first" if result["outcome"] == "second" else "second",
            }
        assert game.position.status.outcome.name.lower().startswith(result["outcome"])
        assert (game.ending and game.ending.loser.name.lower()) == result.get("resigned")


def stack_turn(turn, rng):
    """The commands of a turn of DVONN or TZAAR, in any of their forms."""
    for before, move, _ in turn:
        rack, is_tzaar = "wb"[before.to_move - 1] + "r", before.game == "tzaar"
        tried = rng.choice([other for other in before.legal_moves if other != "pass"] or [""])
        if move == "pass":
            yield from rng.choice([[], ["Pass"]])
        elif "-" in move:
            origin, target = map(spaced, move.split("-"))
            forms = [[f"Move {origin} {target}"], [f"Pickb {origin}", f"Dropb {target}"]]
            if is_tzaar:
                forms += [[f"Capture {origin} {target}"], [f"Pickb {origin}", f"Dropcap {target}"]]
            start, end = map(spaced, tried.split("-"))
            if rng.random() < 0.2:
                yield from (f"Pickb {start}", f"Dropb {start}")
            elif rng.random() < 0.2:
                yield from (f"Move {start} {end}", f"Pickb {end}", f"Dropb {start}")
            yield from rng.choice(forms)
        else:
            kind, point = ("TAZ".index(move[0]), spaced(move[1:])) if is_tzaar else (0, spaced(move))
            pick, elsewhere = f"Pick {rack} {kind}", spaced(tried.lstrip("TAZ"))
            yield from rng.choice(
                [
                    [f"OnBoard {rack} {kind} {point}" if is_tzaar else f"Dropb {point}"],
                    [f"Pick {rack} 0", f"Drop {rack} 0", pick, f"Dropb {point}"],
                    [pick, f"Dropb {elsewhere}", f"Pickb {elsewhere}", f"Dropb {point}"],
                ]
            )


class NotWritableError(Exception):
    """Boardspace has no way to say this, such as two removals from one row."""


def gipf_removals(removals, rng, *, is_before_push):
    """Preserve and Remove, so that exactly these pieces go."""
    if not removals:
        return
    states = [positiontext.read(str(before))[1] for before, _, _ in removals]
    takings = [
        {GRID.index[name] for name in move[1:].split(",")} if move[0] == "x" else set()
        for _, move, _ in removals
    ]
    staying = None
    for index, (state, taken) in enumerate(zip(states, takings, strict=True)):
        found = rows(state.board, state.mover)
        counts = Counter(spot for row in found for spot in row.stretch)
        gipfs = {spot for spot in counts if state.board[spot].isupper()}
        if staying is None:
            staying = {spot for spot in gipfs if state.board[spot] == " WB"[state.mover] or counts[spot] > 1}
        for spot in sorted(gipfs):
            if (spot in staying) == (spot in taken):
                verb = rng.choice(["Preserve", "Remove"]) if spot in taken else "Preserve"
                yield f"{verb} {spaced(GRID.names[spot])}"
                staying ^= {spot}
        singles = [spot for spot in sorted(taken - gipfs) if counts[spot] == 1]
        is_last = not any(takings[index + 1 :])
        if is_last and (not taken or not singles or (len(found) == 1 and rng.random() < 0.5)):
            if any(row.stretch - staying - taken for row in found):
                raise NotWritableError
            return
        if not singles:
            raise NotWritableError
        yield f"Remove {spaced(GRID.names[rng.choice(singles)])}"
        staying = None if is_before_push else staying


def gipf_turn(turn, rng):
    at = next((index for index, (_, move, _) in enumerate(turn) if move[0] not in "xp"), len(turn))
    standing = [(turn[at][0], "pass", None)] if at < len(turn) else []
    yield from gipf_removals(turn[:at] + standing, rng, is_before_push=True)
    for before, move, _ in turn[at : at + 1]:
        dot, _, spot = move.removeprefix("G").rpartition("-")
        dot, spot = spaced(dot or rng.choice(AREA.entries[GRID.index[spot]])[0]), spaced(spot)
        if move[0] != "G" and any(legal[0] == "G" for legal in before.legal_moves):
            yield "Standard"
        rack = "wb"[before.to_move - 1] + "r"
        yield from rng.choice(
            [
                [f"Slide {dot} {spot}"],
                [f"Pick {rack}", f"Drop {rack}", f"Pick {rack}", f"Dropb {dot}", f"Dropb {spot}"],
                ["Dropb A 1", f"Dropb {dot}", f"SlideFrom {dot} {spot}"],
                [
                    f"Dropb {dot}",
                    f"Dropb {spot}",
                    f"Pickb {spot}",
                    f"Dropb {dot}",
                    f"Pickb {dot}",
                    f"Dropb {spot}",
                ],
            ]
        )
    yield from gipf_removals(turn[at + 1 :], rng, is_before_push=False)


def written(turns, rng):
    """A record of the longest run of whole turns that Boardspace can write, and its moves."""
    game, variant = turns[0][0].game, turns[0][0].variant
    seats = rng.choice([" 01", " 10"])
    if game == "dvonn":
        whole = [[turn] for turn in turns]
    else:
        whole = [list(turn) for _, turn in groupby(turns, lambda turn: turn[0].to_move)]
        if whole[-1][-1][2].to_move == whole[-1][0][0].to_move:
            whole.pop()
    commands, moves = [f"{seats[1]} Start P{seats[1]}"], []
    for turn in whole:
        try:
            own = [*(gipf_turn if game == "gipf" else stack_turn)(turn, rng), "Done"]
        except NotWritableError:
            break
        commands += [f"{seats[turn[0][0].to_move]} {command}" for command in own]
        moves += [move for _, move, _ in turn]
    return sgf("|".join(commands), HEADERS[game, variant]), moves


def assert_read_back(game, variant, games):
    rng, total, kept = random.Random(0), 0, 0
    for moves in games:
        record, expected = written(turns_of(Position.new(game, variant), moves), rng)
        read = read_record(record)
        assert ([applied.move for applied in read.played], read.notes) == (expected, []), record
        assert (read.start.game, read.start.variant) == (game, variant)
        total, kept = total + len(moves), kept + len(expected)
    assert kept > 0.8 * total


@pytest.mark.parametrize(("game", "variant"), HEADERS)
def test_games_in_the_sites_grammar(game, variant):
    games = [[move for _, move, _ in random_game(game, variant, seed)[1]] for seed in range(3)]
    traps = [trap.moves for trap in trap_games(game) if trap.variant == variant and len(trap.moves) > 1]
    assert_read_back(game, variant, games + traps[:20])


@needs_shared
@pytest.mark.parametrize(("game", "variant"), HEADERS)
def test_conformance_games_in_the_sites_grammar(game, variant):
    games = [one["moves"] for one in conformance_games(game) if one["variant"] == variant]
    assert_read_back(game, variant, games[:: 1 + len(games) // 15])


def test_gipf_rows_that_cross_need_a_remove(moves_of, refusal_of):
    def is_crossing(position):
        takings = [set(move[1:].split(",")) for move in position.legal_moves if move[0] == "x"]
        return len(takings) == 2 and takings[0] & takings[1] and position.facts["pushed"] == "yes"

    for trap in trap_games("gipf"):
        turns = turns_of(Position.new("gipf", trap.variant), trap.moves) if trap.variant == "basic" else []
        if at := next((index for index, turn in enumerate(turns) if is_crossing(turn[0])), 0):
            break
    record, moves = written(turns[: at + 1], random.Random(0))
    assert moves_of(record) == " ".join(moves)
    before, _, after = record.rpartition("Remove")
    record = f"{before}Done{after[after.index(']') :]}"
    assert "two rows cross" in refusal_of(record, line=before.count("\n") + 1).message


def test_tzaar_tells_a_second_move_from_a_take_back(moves_of):
    header, opening = HEADERS["tzaar", "standard"], "0 Capture A 5 A 4|0 Done|1 Capture A 3 A 4"
    for rest, moves in {
        "1 Pickb A 4|1 Dropcap B 5": "a3-a4 a4-b5",
        "1 Capture A 4 B 5|1 Pickb B 5|1 Dropb A 4|1 Done": "a3-a4 pass",
        "1 Pass|1 Pass|1 Move A 2 A 1": "a3-a4 a2-a1",
        "1 Resign|1 Done": "a3-a4",
    }.items():
        assert moves_of(sgf(f"{opening}|{rest}", header)) == f"a5-a4 {moves}"
    assert read_record(sgf(f"{opening}|1 Resign", header)).ending.loser == SECOND


RINGS = "".join(f";P{at % 2}[place {'wb'[at % 2]}r {'EG'[at % 2]} {2 + at // 2}]" for at in range(10))


@pytest.mark.parametrize(("then", "last"), [("drop board C 2", "e2-c2"), ("resign", "g6")])
def test_picking_a_rings_origin_takes_its_move_back(moves_of, then, last):
    record = f"(;GM[24]{RINGS};P0[place w E 2];P0[drop board D 2];P0[pick board E 2];P0[{then}])"
    assert moves_of(record).split()[-1] == last


@pytest.mark.parametrize(
    "commands",
    [
        "pick wr 0, drop wc 0, pick wc 0, dropb C 4",
        "dropb C 3, pickb C 3, pickb C 3, dropb C 4",
        "dropb C 4, pick wr 0, drop wr 0, pick wr 0, dropb C 4",
    ],
)
def test_dvonn_commands_that_change_nothing(moves_of, commands):
    nodes = "".join(f";P0[{command}]" for command in commands.split(", "))
    assert moves_of(f"(;GM[Dvonn]{nodes};P0[done];P1[dropb C 5])") == "c4 c5"
