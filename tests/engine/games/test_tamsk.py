import pytest

from gipf_engine import (
    Counter,
    IllegalMoveError,
    InvalidMoveError,
    Outcome,
    Piece,
    Position,
    Sand,
    SandState,
    Status,
)
from gipf_engine.games.tamsk import GAME, rules
from support.positions import (
    FIRST,
    NOBODY,
    SECOND,
    broken_rule,
    counter,
    moves_from,
    on,
    played,
    recomposed,
    refused,
)
from tools.games import sample_positions

START = Position.new("tamsk")
OPENING = "a1-b2 a4-b4 d7-d6 d1-d2 g1-f2 g4-f4"
WAITING = Sand(SandState.WAITING, 0, 180000)
DEAD = Sand(SandState.EMPTY, 0, 180000)


def running(ms):
    return Sand(SandState.RUNNING, ms, 180000)


def tamsk(red, black, full="", *, reserve=(10, 10), variant="standard", **more):
    """Glasses such as "a1 b2.5000", with their milliseconds unless they wait; then the full sockets."""
    pieces = [
        ring for name in full.split() for ring in on(name, "ring") * rules.HEIGHTS[rules.GRID.index[name]]
    ]
    for owner, glasses in ((FIRST, red), (SECOND, black)):
        for name, _, ms in (glass.partition(".") for glass in glasses.split()):
            pieces += on(name, "glass", owner, sand=None if not ms else running(int(ms)) if int(ms) else DEAD)
    counters = [Counter("reserve", FIRST, reserve[0]), Counter("reserve", SECOND, reserve[1])]
    return Position.compose("tamsk", variant, pieces=pieces, counters=counters, **more)


def sand(position, point):
    return next(piece.sand for piece in position.pieces if (piece.point, piece.kind) == (point, "glass"))


def origins(position):
    return set(position.follow().next_steps)


def test_the_sockets_take_all_64_rings():
    board = GAME.info.variant["standard"].board
    heights = ["".join(str(board.capacities[point]) for point in column) for column in board.grid.columns]
    assert heights == ["1111", "12221", "123321", "1234321", "123321", "12221", "1111"]
    assert {board.grid.names[p] for p in board.grid.neighbours[board.grid.index["g1"]]} == {"f1", "f2", "g2"}


def test_perft_from_the_start():
    assert [START.perft(depth) for depth in (1, 2, 3, 4)] == [18, 333, 4212, 52569]


@pytest.mark.parametrize(("left", "after"), [(170000, 10000), (1, 179999)])
def test_turning_is_not_refilling(left, after):
    assert sand(tamsk(f"d4.{left}", "a1").play("d4-d5"), "d5") == running(after)


def test_waiting_is_not_dead():
    assert START.play("+999999") == START
    assert sand(START, "a1") == WAITING


def test_time_changes_nothing_in_the_untimed_game():
    position = played(Position.new("tamsk", "untimed"), OPENING)
    assert position.play("+180000") == position


def test_a_glass_is_dead_at_exactly_0_ms():
    position = tamsk("a1.500 d4.9000", "g4")
    assert origins(position.play("+499")) == {"a1", "d4"}
    assert broken_rule(position.play("+500"), "a1-b2") == "dead-glass"


def test_hourglasses_is_the_standard_game_with_the_timer_left_alone():
    moves = f"{OPENING} +70000 b2-c3-noring c3 +90000"
    standard, plain = played(START, moves), played(Position.new("tamsk", "hourglasses"), moves)
    assert str(standard).replace("standard", "hourglasses") == str(plain)


def test_with_no_time_reported_there_is_no_sand_to_turn():
    position = played(START, f"{OPENING} b2-c3")
    assert (sand(position, "c3"), counter(position, "reserve", FIRST)) == (DEAD, 28)
    assert moves_from(played(Position.new("tamsk", "untimed"), f"{OPENING} b2-c3 b4-c4"), "c3")


def test_a_glass_that_dropped_no_ring_is_not_waiting():
    assert origins(played(START, "a1-b2-noring a4-b4")) == {"d7", "g1"}


def test_there_is_no_opening_without_sand():
    assert origins(played(Position.new("tamsk", "untimed"), "a1-b2 a4-b4")) == {"b2", "d7", "g1"}


def test_the_others_step_if_the_waiting_glasses_are_walled_in():
    assert origins(tamsk("a1 d4.5000", "g4", "a2 b1 b2")) == {"d4"}


def test_a_lead_does_not_end_the_game_and_a_blocked_player_steps_again():
    position = tamsk("a1.9000", "b2.5000", "a2 b1", reserve=(20, 5))
    assert position.legal_moves == ("pass",)
    assert played(position, "pass b2-c3").legal_moves == ("a1-b2", "a1-b2-noring")


def test_the_glass_that_ran_out_last_breaks_a_tie():
    position = played(START, "a1-b2 +1000 a4-b4 d7-d6 d1-d2 g1-f2 +1000 g4-f4 +500000")
    assert position.status == Status(Outcome.SECOND_WINS, "last-glass")
    assert position.facts == {"last-out": "second"}


@pytest.mark.parametrize(
    ("red", "black", "outcome"),
    [
        ("a1.7", "g4.6", Outcome.FIRST_WINS),
        ("a1", "g4.1", Outcome.SECOND_WINS),
        ("a1.7", "g4.7", Outcome.DRAW),
        ("a1", "g4.0", Outcome.DRAW),
    ],
)
def test_blocked_glasses_break_a_tie_by_their_sand(red, black, outcome):
    assert tamsk(red, black, "a2 b1 b2 f4 f5 g3").status == Status(outcome, "last-glass")


def test_glasses_that_run_out_together_draw():
    assert tamsk("a1.500", "g4.500").play("+500").status == Status(Outcome.DRAW, "last-glass")


def test_a_glass_that_dies_on_its_step_ran_out_last():
    position = tamsk("a1.180000", "g4.0", reserve=(11, 10))
    assert position.play("a1-b2").status == Status(Outcome.FIRST_WINS, "last-glass")


@pytest.mark.parametrize(("reserve", "outcome"), [((3, 3), Outcome.DRAW), ((4, 3), Outcome.SECOND_WINS)])
def test_without_sand_only_the_rings_count(reserve, outcome):
    position = tamsk("a1", "g4", "a2 b1 b2 f4 f5 g3", reserve=reserve, variant="untimed")
    assert position.status == Status(outcome, "no-moves")


def test_who_ran_out_last_is_forgotten_while_a_glass_runs():
    assert tamsk("a1.5 d4.9", "g4").play("+5") == tamsk("a1.0 d4.4", "g4")
    assert tamsk("a1.5 d4.9", "g4").play("+9").facts["last-out"] == "first"


def test_the_timer_is_shared_and_cannot_be_restarted_early():
    position = played(START, "timer +4000 a1-b2")
    assert broken_rule(position.play("+10999"), "timer") == "timer-running"
    after = played(position, "+11000 timer")
    assert (after.to_move, after.facts, counter(after, "timer")) == (
        SECOND,
        {"armed": "yes", "extra": "no"},
        15000,
    )


def test_running_out_of_time_gives_the_opponent_two_turns():
    assert played(START, "a1-b2 timer +14999").to_move == SECOND
    position = played(START, "a1-b2 timer +15000 d7-d6-noring")
    assert (position.to_move, "offer" in position.facts) == (FIRST, False)
    assert position.play("g1-f2").to_move == SECOND


def test_two_penalties_cancel():
    assert played(START, "timer +15000 timer +15000") == START


def test_a_left_out_ring_does_not_end_the_turn_or_stop_the_timer():
    position = played(START, "a1-b2-noring timer b2")
    assert (position.to_move, counter(position, "reserve", SECOND)) == (SECOND, 31)
    assert position.play("+15000").to_move == FIRST


@pytest.mark.parametrize("moves", ["a4-b4 d7-d6", "timer +15000"])
def test_the_chance_of_a_left_out_ring_lasts_one_turn(moves):
    assert broken_rule(played(START, f"a1-b2-noring {moves}"), "b2") == "left-out-ring"


def test_a_left_out_ring_keeps_a_game_without_steps_open():
    position = tamsk("a1.180000", "g4.0").play("a1-b2-noring")
    assert position.legal_moves == ("b2", "pass")
    assert position.play("b2").status == Status(Outcome.SECOND_WINS, "no-moves")
    assert position.play("pass").status == Status(Outcome.FIRST_WINS, "last-glass")


def test_after_the_last_ring_the_opponent_plays_on_and_must_drop():
    position = tamsk("a1", "g4", reserve=(1, 2), variant="untimed").play("a1-b2")
    assert set(position.legal_moves) == {"g4-g3", "g4-f4", "g4-f5"}
    assert played(position, "g4-f4 pass f4-e4").status == Status(Outcome.DRAW, "no-moves")


def test_a_start_corner_may_be_entered_later():
    assert "b2-a1" in played(START, f"{OPENING} +5").legal_moves


def test_two_time_reports_are_one_of_their_sum():
    for position in sample_positions("tamsk", "standard"):
        for first, second in ((1, 14999), (15000, 20000), (170000, 9999)):
            if not position.status.over:
                half, whole = position.play(f"+{first}"), position.play(f"+{first + second}")
                assert half.status == whole.status if half.status.over else half.play(f"+{second}") == whole


def test_a_time_report_may_have_any_number_of_digits():
    position, report = played(START, "a1-b2"), "+" + "9" * 10000
    assert position.apply(report)[:2] == (position.play("+180000"), report)
    assert position.apply("+" + "0" * 10000 + "7")[:2] == (position.play("+7"), "+7")


def test_the_clock_tells_what_is_acceptable_and_when_time_matters():
    def told(position):
        moves, soon, timer = position.clock
        return [(m.move, m.player, m.takes_ms) for m in moves], soon, timer

    report = ("+", NOBODY, True)
    assert told(START) == ([report, ("timer", SECOND, False)], None, Sand(SandState.EMPTY, 0, 15000))
    assert told(played(START, "a1-b2 timer +4000")) == (
        [report],
        11000,
        Sand(SandState.RUNNING, 11000, 15000),
    )
    assert told(played(START, "a1-b2 +175000 timer"))[1] == 5000
    assert told(played(Position.new("tamsk", "hourglasses"), "a1-b2 +1")) == ([report], 179999, None)
    untimed = Position.new("tamsk", "untimed").play("a1-b2")
    assert (told(untimed), untimed.play("+999999"), sand(untimed, "b2")) == (
        ([report], None, None),
        untimed,
        None,
    )


@pytest.mark.parametrize(
    ("move", "player"), [("timer", FIRST), ("+5", FIRST), ("+5", SECOND), ("a1-b2", SECOND)]
)
def test_the_timer_belongs_to_the_waiting_player_and_time_to_nobody(move, player):
    assert START.play("timer", SECOND) == START.play("timer")
    with pytest.raises(IllegalMoveError) as refusal:
        START.play(move, player)
    assert refusal.value.rule == "not-your-turn"


@pytest.mark.parametrize("move", ["+5", "timer"])
def test_a_finished_game_takes_no_unlisted_moves(move):
    assert broken_rule(tamsk("a1.0", "g4.0"), move) == "game-over"


def effects(position, move):
    return [(e.kind.name, e.group, e.counter or (e.before, e.after)) for e in position.apply(move).effects]


def test_effects_lift_the_glass_above_the_new_ring():
    waiting = Piece("a1", "glass", FIRST, sand=WAITING)
    low, high = (Piece("b2", "glass", FIRST, level, sand=running(180000)) for level in (1, 2))
    ring = (None, Piece("b2", "ring"))
    assert effects(START, "a1-b2") == [
        ("MOVED", 0, (waiting, high)),
        ("PLACED", 1, ring),
        ("COUNTER", 1, ("reserve", FIRST, 32, 31)),
    ]
    assert effects(START.play("a1-b2-noring"), "b2") == [
        ("MOVED", 0, (low, high)),
        ("PLACED", 0, ring),
        ("COUNTER", 0, ("reserve", SECOND, 32, 31)),
    ]


def test_effects_of_time():
    glass = Piece("b2", "glass", FIRST, 2, sand=running(180000))
    assert effects(played(START, "a1-b2 timer"), "+500") == [
        ("CHANGED", 0, (glass, glass._replace(sand=running(179500)))),
        ("COUNTER", 0, ("timer", NOBODY, 15000, 14500)),
    ]


def test_steps():
    position = START.play("a1-b2-noring")
    assert [position.steps(move)[:2] for move in ("b2", "a4-b4", "a4-b4-noring")] == [
        ("place", ("b2",)),
        ("move", ("a4", "b4", "ring")),
        ("move", ("a4", "b4", "noring")),
    ]


MIDDLE = tamsk("a1.0 c3.5000 g1", "c4.5000", "d3")
REFUSALS = [
    (MIDDLE, "c4-c5", "own-piece"),
    (MIDDLE, "d4-d5", "own-piece"),
    (MIDDLE, "a1-a2", "dead-glass"),
    (MIDDLE, "g1-g3", "one-step"),
    (MIDDLE, "c3-c4", "empty-point"),
    (MIDDLE, "c3-d3", "full-socket"),
    (MIDDLE, "c3-d4", "waiting-first"),
    (MIDDLE, "c4", "left-out-ring"),
    (MIDDLE, "pass", "must-move"),
    (MIDDLE.play("timer"), "timer", "timer-running"),
    (tamsk("a1", "g4", reserve=(0, 2)), "a1-b2", "in-reserve"),
    (tamsk("a1", "g4", reserve=(2, 0)), "a1-b2-noring", "must-drop"),
    (Position.new("tamsk", "hourglasses"), "timer", "no-timer"),
]


@pytest.mark.parametrize(("position", "move", "rule"), REFUSALS)
def test_an_illegal_move_names_its_rule(position, move, rule):
    assert broken_rule(position, move) == rule


def test_every_rule_has_a_refusal_above():
    assert {rule for _, _, rule in REFUSALS} == set(GAME.info.rules)


@pytest.mark.parametrize(
    ("spellings", "canonical"),
    [
        (["A1-B2", "a1b2", "a1 b2"], "a1-b2"),
        (["A1-B2-NORING", "a1b2noring", "a1 b2 no ring"], "a1-b2-noring"),
        (["+01500", "+ 1500"], "+1500"),
        (["+0", "+000"], "+0"),
        (["Timer"], "timer"),
    ],
)
def test_lenient_spellings(spellings, canonical):
    assert {START.spell(spelling) for spelling in spellings} == {canonical}


@pytest.mark.parametrize(
    "text", ["", "+", "-5", "+1.5", "1500", "+\u0665", "a5", "b2-noring", "a1-b2-ring", "noring"]
)
def test_what_is_no_move(text):
    with pytest.raises(InvalidMoveError):
        START.play(text)


@pytest.mark.parametrize(
    ("text", "field", "cause"),
    [
        ("standard:b3/5/6/7/6/5/4:move:1:a1,g4:9,9:-:-:0:no:no", "board", "takes 1"),
        ("standard:3/5/6/7/6/5/4:move:1:a1,g4:9,9:-:-:0:no:no", "board", "column a"),
        ("standard:39/5/6/7/6/5/4:move:1:a1,g4:9,9:-:-:0:no:no", "board", "39"),
        ("standard:aaa9/5/6/7/6/5/4:move:1:a1,g4:9,9:-:-:0:no:no", "board", "9"),
        ("standard:a3/5/6/7/6/5/4:move:1:a1,g4:32,32:-:-:0:no:no", "reserve", "65 rings"),
        ("standard:{}:a1,g4:33,9:-:-:0:no:no", "reserve", "at most 32"),
        ("standard:{}:a1,a1:9,9:-:-:0:no:no", "glasses", "more than one"),
        ("standard:{}:a1/a2/a3/a4,g4:9,9:-:-:0:no:no", "glasses", "4 hourglasses"),
        ("standard:{}:a1.180001,g4:9,9:-:-:0:no:no", "glasses", "at most 180000"),
        ("untimed:{}:a1.5,g4:9,9:-:-:0:no:no", "glasses", "no sand"),
        ("standard:{}:a1.5,g4.5:9,9:a1:-:0:no:no", "offer", "no hourglass"),
        ("standard:{}:a1,g4:9,9:g4:-:0:no:no", "offer", "never stepped"),
        ("standard:{}:a1,g4.5:0,9:g4:-:0:no:no", "offer", "has none"),
        ("standard:{}:a1,g4.5:9,9:g4:-:0:no:yes", "offer", "extra"),
        ("standard:4/5/6/7/6/5/3a:move:1:a1,g4.5:9,9:g4:-:0:no:no", "offer", "no more rings"),
        ("standard:{}:a1,g4.0:9,9:-:1:0:no:no", "last-out", "of Red"),
        ("standard:{}:a1.5,g4.0:9,9:-:2:0:no:no", "last-out", "while an hourglass runs"),
        ("standard:{}:a1,g4:9,9:-:-:15001:no:no", "timer", "at most 15000"),
        ("standard:{}:a1,g4:9,9:-:-:0:yes:no", "armed", "empty timer"),
        ("hourglasses:{}:a1,g4:9,9:-:-:0:no:yes", "extra", "no timer"),
        ("standard:{}:a1.0,g4.0:9,9:-:-:0:no:no", "phase", "over"),
        ("standard:4/5/6/7/6/5/4:over:1,no-moves:a1.0,g4.0:8,9:-:-:5:no:no", "timer", "finished"),
        ("standard:4/5/6/7/6/5/4:over:2,no-moves:a1.0,g4.0:8,9:-:-:0:no:no", "result", "1,no-moves"),
    ],
)
def test_impossible_positions(text, field, cause):
    error = refused(Position.parse, "tamsk:1:" + text.format("4/5/6/7/6/5/4:move:1"))
    assert error.field == field
    assert cause in error.message


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        (on("d4 d4 d4 d4 d4", "ring"), "takes 4"),
        ([Piece("d4", "glass", FIRST, 1), Piece("d4", "ring", level=2)], "above the rings"),
        (on("d4", "glass", FIRST, sand=running(0)), "time left"),
        (on("d4", "glass", FIRST, sand=running(-1)), "time left"),
        (on("d4", "glass", FIRST, sand=Sand(SandState.EMPTY, 5)), "time left"),
        (on("d4", "glass", FIRST, sand=Sand(SandState.RUNNING, 5, 60000)), "180000"),
    ],
)
def test_impossible_set_ups(pieces, cause):
    assert cause in refused(Position.compose, "tamsk", pieces=pieces).message


def test_sand_is_refused_in_the_untimed_game():
    assert "untimed" in refused(Position.compose, "tamsk", "untimed", pieces=START.pieces).message


def test_compose_works_out_what_is_left_out():
    glasses = on("a1 d7 g1", "glass", FIRST) + on("a4 d1 g4", "glass", SECOND)
    assert Position.compose("tamsk", pieces=glasses) == START
    position = played(START, "a1-b2 a4-b4 d7-d6")
    assert recomposed(position, counters=[], facts={}, phase="") == position
    assert counter(recomposed(position, counters=[Counter("reserve", SECOND, 32)]), "reserve", FIRST) == 29


def test_the_result_tells_whose_glass_ran_out_last_only_where_that_decides():
    won = Status(Outcome.SECOND_WINS, "last-glass")
    assert tamsk("b2.0", "f4.0").status.outcome is Outcome.DRAW
    assert tamsk("b2.0", "f4.0", status=won) == tamsk("b2.0", "f4.0", facts={"last-out": "second"})
    assert tamsk("b2.0", "f4.0", reserve=(9, 10), status=won).status.winner is FIRST
    assert tamsk("b2.0 a1", "f4.0", status=won) == tamsk("b2.0 a1", "f4.0")
