from itertools import combinations

import pytest

from gipf_engine import Counter, InvalidMoveError, Outcome, Piece, Position, Status
from gipf_engine.games.zertz import GAME, notation, rules
from support.positions import FIRST, NOBODY, SECOND, broken_rule, counter, on, played, recomposed, refused

START = Position.new("zertz")
COLOURS = {"W": "white", "G": "grey", "B": "black"}


def zertz(marbles="", rings="", first=(0, 0, 0), second=(0, 0, 0), *, variant="standard", **more):
    """Marbles such as "Wd4 Bd5"; the vacant rings, if the board is not whole; each player's captures."""
    pieces = [piece for marble in marbles.split() for piece in on(marble[1:], COLOURS[marble[0]])]
    counters = [
        Counter(f"captured-{colour}", owner, count)
        for owner, held in ((FIRST, first), (SECOND, second))
        for colour, count in zip(COLOURS.values(), held, strict=True)
    ]
    return Position.compose("zertz", variant, pieces=pieces + on(rings, "ring"), counters=counters, **more)


def held(position, owner):
    return tuple(counter(position, f"captured-{colour}", owner) for colour in COLOURS.values())


def rings(position):
    return {piece.point for piece in position.pieces if piece.kind == "ring"}


def removable(position, colour, point):
    return set(position.follow([colour, point]).next_steps)


@pytest.mark.parametrize(
    ("variant", "points", "moves"),
    [("standard", 37, 1944), ("blitz", 37, 1944), ("rings-48", 48, 2961), ("rings-61", 61, 4320)],
)
def test_the_start(variant, points, moves):
    start = Position.new("zertz", variant)
    assert (len(rings(start)), start.perft(1)) == (points, moves)
    assert counter(start, "pool-black") == (9 if variant == "blitz" else 10)


def test_perft_from_the_start():
    assert START.perft(2) == 3277260


def test_a_marble_jumps_in_six_directions():
    position = zertz("Wc3 Bc4 Bd4 Bd3 Bc2 Bb2 Bb3", facts={"jumper": "c3"})
    assert set(position.legal_moves) == {f"c3-{point}" for point in ("c5", "e4", "e2", "c1", "a1", "a3")}


def test_not_every_edge_ring_is_free():
    position = played(START, "Wg1,a3 Wg4,b5")
    assert "b4" not in removable(position, "grey", "d4")
    assert "b4" in removable(position.play("Wd1,a4"), "grey", "d4")


def test_a_chain_belongs_to_one_marble():
    position = zertz("Wd1 Gd2 Bd4 Wa2 Ga3").play("d1-d3")
    assert (position.to_move, position.facts, position.legal_moves) == (FIRST, {"jumper": "d3"}, ("d3-d5",))
    assert {"a2-a4", "d4-d2"} < set(recomposed(position, facts={}).legal_moves)
    assert position.play("d3-d5").to_move == SECOND


def test_the_shorter_chain_is_legal():
    after = zertz("Wd1 Gd2 Bd4 Wa1 Ga2").play("a1-a3")
    assert (after.to_move, held(after, FIRST)) == (SECOND, (0, 1, 0))


FLOWER = "Wd5 We4 Ge3 Gd3 Bc3 Bc4"  # around d4


def test_with_no_free_ring_none_is_removed():
    assert zertz(FLOWER, "d4").legal_moves == ("Wd4", "Gd4", "Bd4")


def test_filling_the_only_free_ring_is_the_one_way_to_remove_none():
    position = zertz(FLOWER, "d4 g1")
    assert {move for move in position.legal_moves if move[0] == "W"} == {"Wd4,g1", "Wg1"}


def test_a_vacant_island_stays_until_it_is_filled_and_a_ring_goes_even_then():
    position = zertz(rings="g4 g3 a1 a2 a3 a4").play("Wa1,g3")
    assert "g4" in rings(position)
    assert broken_rule(position, "Bg4") == "must-remove"
    assert held(position.play("Bg4,a4"), SECOND) == (0, 0, 1)


def test_several_groups_go_at_once():
    after = zertz("Wa1", "g4 a2 a3 a4").play("Bg4,a2")
    assert (held(after, FIRST), rings(after), after.to_move) == ((1, 0, 1), {"a3", "a4"}, SECOND)


def test_isolation_needs_no_removal():
    after = zertz(FLOWER, "d4 g1").play("Wg1")
    assert (held(after, FIRST), "g1" in rings(after)) == ((1, 0, 0), False)


def test_there_is_no_main_board():
    after = zertz(FLOWER, "d4 g1 g2").play("Gd4,g1")
    assert (held(after, FIRST), rings(after), after.status.over) == ((2, 3, 2), {"g2"}, False)


def test_the_last_ring_wins_without_a_set():
    after = zertz(FLOWER, "d4", to_move=SECOND).play("Gd4")
    assert (after.status, held(after, SECOND), after.pieces) == (
        Status(Outcome.SECOND_WINS, "last-ring"),
        (2, 3, 2),
        [],
    )
    assert recomposed(after, phase="") == after
    assert refused(recomposed, after, status=START.status).field == "result"


NO_WHITE = zertz(first=(3, 0, 0), second=(3, 0, 0))
# The pool is empty and no ring is free. Bc1 Bc4 c4-c2 c1-c3 leads back here.
LOOP = Position.parse("zertz:1:standard:Wxxx/xBBxx/2B1Bx/x1GxWWG/Bxxx1G/BxxWW/Gxxx:place:2:0.3.2,1.1.2:-:-")
ROUND = "Bc1 Bc4 c4-c2 c1-c3 "


def test_one_colour_running_out_does_not_open_the_captured_marbles():
    assert NO_WHITE.follow().next_steps == ["grey", "black"]


def test_with_the_pool_empty_a_player_places_their_own():
    assert held(LOOP.play("Bc1"), SECOND) == (1, 1, 1)
    assert LOOP.play("Bc1").follow().next_steps == ["grey", "black"]


@pytest.mark.parametrize(
    ("variant", "before", "colour"),
    [
        *[
            ("standard", *case)
            for case in (((3, 0, 0), "W"), ((0, 4, 0), "G"), ((0, 0, 5), "B"), ((3, 2, 3), "G"))
        ],
        *[
            ("blitz", *case)
            for case in (((2, 0, 0), "W"), ((0, 3, 0), "G"), ((0, 0, 4), "B"), ((1, 2, 2), "W"))
        ],
    ],
)
def test_a_winning_set_cuts_a_chain_short(variant, before, colour):
    after = zertz(f"Wd1 {colour}d2 Bd4", first=before, variant=variant).play("d1-d3")
    assert (after.status, after.facts) == (Status(Outcome.FIRST_WINS, "marbles"), {})


def test_a_player_with_no_marble_loses_unless_they_can_jump():
    position = Position.parse(
        "zertz:1:standard:xWWG/xGB1x/x1BxWx/WBxxxxx/xxxGxx/xxB1B/xxGB:jump:1:2.4.4,0.0.0:-:-"
    )
    lost = position.play("b2-b4")
    assert lost.status == Status(Outcome.FIRST_WINS, "cannot-move")
    assert recomposed(lost, status=START.status) == lost
    assert "b2-b4" in recomposed(position, to_move=SECOND).legal_moves


def test_the_third_time_is_a_draw():
    twice = played(LOOP, ROUND * 2)
    assert len(twice.facts["history"].split("_")) == 4
    drawn = twice.play("Bc1")
    assert (drawn.status, drawn.facts) == (Status(Outcome.DRAW, "repetition"), {})


def test_colours_count_in_a_repetition():
    assert not played(LOOP, ROUND * 2).play("Gc1").status.over


def test_a_ring_that_leaves_empties_the_history():
    position = played(LOOP, ROUND)
    assert "history" in position.facts
    assert position.play("Bc2,c1").facts == {}


def other_entries(entry, count):
    """Entries that differ from this one by two marbles that have changed places."""
    marbles = [point for point, letter in enumerate(entry.board) if letter in COLOURS]
    boards = []
    for a, b in combinations(marbles, 2):
        letters = list(entry.board)
        letters[a], letters[b] = letters[b], letters[a]
        boards.append("".join(letters))
    return [entry._replace(board=board) for board in boards if board != entry.board][:count]


def remembering(position, history):
    return recomposed(
        position, facts={"history": notation.write_history(position._state._replace(history=history))}
    )


@pytest.mark.parametrize(("others", "drawn"), [(28, True), (29, False)])
def test_only_the_latest_31_entries_count(others, drawn):
    (entry,) = played(LOOP, "Bc1 Bc4")._state.history[1:]
    position = remembering(LOOP, (entry, entry, *other_entries(entry, others)))
    assert played(position, "Bc1 Bc4").status.over == drawn


def test_the_longest_history_fits_a_position():
    board = "W.G.B." * 8
    longest = rules.Entry(board.ljust(61, "x"), (0, 0, 0), FIRST)
    state = rules.start("rings-61", {})._replace(board=longest.board, history=(longest,) * 31)
    assert len(str(Position(GAME, state))) < 2800


JUMPING = zertz("Wd1 Gd2 Bd4 Wa1 Ga2 Ba3")
PLACING = START.play("Wd4,a1")
REFUSALS = [
    (JUMPING, "Wg1,g2", "must-jump"),
    (JUMPING.play("d1-d3"), "a2-a4", "same-marble"),
    (JUMPING, "g1-g3", "occupied-start"),
    (JUMPING, "d1-d4", "exact-distance"),
    (JUMPING, "d1-d2", "exact-distance"),
    (JUMPING, "d1-e3", "straight-line"),
    (JUMPING, "d1-d1", "straight-line"),
    (JUMPING, "a1-a3", "empty-point"),
    (PLACING, "d4-d6", "jump-over-marble"),
    (PLACING, "Gd4,a2", "empty-point"),
    (PLACING, "Ga1,a2", "ring-gone"),
    (PLACING, "Gg1,a1", "ring-gone"),
    (PLACING, "Gg1", "must-remove"),
    (PLACING, "Gg1,g1", "vacant-ring"),
    (PLACING, "Gg1,d5", "free-ring"),
    (NO_WHITE, "Wd4,a1", "pool-first"),
    (LOOP.play("Bc1"), "Wc4", "in-reserve"),
]


@pytest.mark.parametrize(("position", "move", "rule"), REFUSALS)
def test_an_illegal_move_names_its_rule(position, move, rule):
    assert broken_rule(position, move) == rule


def test_every_rule_has_a_refusal_above():
    assert {rule for _, _, rule in REFUSALS} | {"choice-first"} == set(
        GAME.info.rules
    )  # only a tap breaks it


@pytest.mark.parametrize(
    ("position", "spellings", "canonical"),
    [
        (START, ["bb2,a1", "BB2, A1", "Bb2 a1", "Bb2a1", "Bb2,a1 x Wa1Wa2"], "Bb2,a1"),
        (LOOP, ["bc1", "BC1", "Bc1 x Wa1"], "Bc1"),
        (JUMPING, ["D1-D3", "d1d3", "x d1Gd3", "xd1gd3", "x d1-d3"], "d1-d3"),
        (zertz("Wg1 Gg2"), ["g1g3", "x g1Gg3"], "g1-g3"),
    ],
)
def test_lenient_spellings(position, spellings, canonical):
    assert {position.spell(spelling) for spelling in spellings} == {canonical}


@pytest.mark.parametrize(
    "text", ["", "d4", "Rd4,a1", "Wd8,a1", "Wd4,h1", "Wd4,", "d1-d3-d5", "x d1Gd3Bd5", "pass"]
)
def test_what_is_no_move(text):
    with pytest.raises(InvalidMoveError):
        JUMPING.play(text)


def effects(position, move):
    return [(e.kind.name, e.group, e.counter or e.after or e.before) for e in position.apply(move).effects]


def test_effects_of_an_isolation():
    assert effects(zertz(rings="g4 a1 a2"), "Bg4,a2") == [
        ("PLACED", 0, Piece("g4", "black", level=2)),
        ("REMOVED", 1, Piece("a2", "ring")),
        ("REMOVED", 2, Piece("g4", "black", level=2)),
        ("REMOVED", 2, Piece("g4", "ring")),
        ("COUNTER", 2, ("captured-black", FIRST, 0, 1)),
        ("COUNTER", 2, ("pool-black", NOBODY, 10, 9)),
    ]


def test_effects_of_a_jump():
    assert effects(JUMPING, "d1-d3") == [
        ("MOVED", 0, Piece("d3", "white", level=2)),
        ("REMOVED", 1, Piece("d2", "grey", level=2)),
        ("COUNTER", 1, ("captured-grey", FIRST, 0, 1)),
    ]


def test_steps():
    assert START.steps("Wd4,a1")[:2] == ("place", ("white", "d4", "a1"))
    assert LOOP.steps("Bc1")[:2] == ("place", ("black", "c1"))
    assert JUMPING.steps("d1-d3")[:2] == ("jump", ("d1", "d3"))


ENTRY = played(LOOP, "Bc1").facts["history"]


@pytest.mark.parametrize(
    ("text", "field", "cause"),
    [
        ("4/5/6/WWWWWWW/6/5/4:place:1:0.0.0,0.0.0:-:-", "board", "7 white"),
        ("WGB9/5/6/7/6/5/4:place:1:0.0.0,0.0.0:-:-", "board", "9"),
        ("W3/5/6/7/6/5/4:place:1:3.0.0,3.0.0:-:-", "captured", "7 white"),
        ("4/5/6/7/6/5/4:place:1:0.0,0.0.0:-:-", "captured", "3 values"),
        ("4/5/6/7/6/5/4:over:1,marbles:4.0.0,0.5.0:-:-", "captured", "both"),
        ("4/5/6/7/6/5/4:over:2,marbles:4.0.0,0.0.0:-:-", "result", "1,marbles"),
        ("4/5/6/7/6/5/4:over:draw,repetition:0.0.0,0.0.0:-:-", "phase", "calls for place"),
        ("Wx2/xx3/6/7/6/5/4:place:1:0.0.0,0.0.0:-:-", "board", "no vacant ring"),
        ("WG2/5/6/7/6/5/4:place:1:0.0.0,0.0.0:-:-", "phase", "calls for jump"),
        ("WG2/5/6/7/6/5/4:jump:1:0.0.0,0.0.0:a2:-", "jumper", "can jump"),
        ("WG2/5/6/7/6/5/4:over:1,marbles:4.0.0,0.0.0:a1:-", "jumper", "over"),
        (f"4/5/6/7/6/5/4:place:1:0.0.0,0.0.0:-:{ENTRY}", "history", "pool"),
    ],
)
def test_impossible_positions(text, field, cause):
    error = refused(Position.parse, f"zertz:1:standard:{text}")
    assert error.field == field
    assert cause in error.message


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        ("_".join([ENTRY] * 3), "three times"),
        ("_".join([ENTRY] * 32), "keeps 31"),
        (ENTRY.replace("Wxxx", "W1xx"), "other rings"),
        (ENTRY.replace("Wxxx", "Wxx"), "column a"),
        (ENTRY.replace("0.3.2", "0.3.9"), "more marbles"),
        (ENTRY.replace("0.3.2", "0.0.2").replace("xWWG", "xWW1"), "winning set"),
    ],
)
def test_impossible_histories(history, cause):
    error = refused(recomposed, LOOP, facts={"history": history})
    assert error.field == "history"
    assert cause in error.message


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        (on("d4 d4", "ring"), "more than one ring"),
        (on("d4", "white") + on("d4", "black"), "more than one marble"),
        ([Piece("d4", "ring", level=2)], "level 1"),
        ([Piece("d4", "ring"), Piece("d4", "grey", level=1)], "level 1"),
    ],
)
def test_impossible_set_ups(pieces, cause):
    assert cause in refused(Position.compose, "zertz", pieces=pieces).message


def test_compose_works_out_what_is_left_out():
    assert Position.compose("zertz") == START
    assert len(rings(Position.compose("zertz", pieces=[Piece("d4", "white")]))) == 37
    assert recomposed(PLACING, counters=[], phase="") == PLACING
