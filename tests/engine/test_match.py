"""A match in the library."""

import pickle
import random
from contextlib import suppress

import pytest

from gipf_engine import IllegalMoveError, Match, Outcome, Player, Position, Words, describe, suggest
from gipf_engine.records import read_record

FIRST, SECOND = Player.FIRST, Player.SECOND


def played(game, moves, variant="standard"):
    match = Match.new(game, variant)
    for move in moves.split():
        match = match.play(move)
    return match


def tapped(match, steps):
    for step in steps.split():
        match = match.tap(step)
    return match


def assert_replays(match):
    again = Match.parse(str(match))
    assert (str(again), again.position, again.result) == (str(match), match.position, match.result)
    assert (again.moves, again.turns) == (match.moves, match.turns)


def test_random_taps_time_undo_and_endings_never_get_stuck(each_game, each_variant):
    rng, game = random.Random(each_game + each_variant), describe(each_game, each_variant)
    anything = [*(point.name for point in game.points), *game.choices, "z99"]
    match, longest = Match.new(each_game, each_variant, seed=1, tags={"event": "Club night #3"}), 0
    notices = []
    for count in range(400):
        before, roll = match, rng.random()
        if match.result.over:
            assert (match.next_steps, match.wait(1000)) == ([], match)
            match = match.undo()
            assert not match.result.over
        elif roll < 0.02:
            match = match.undo(rng.choice(list(Player)))
            assert match.moves == before.moves[: len(match.moves)]
        elif roll < 0.03:
            match = match.end("resignation", rng.choice([FIRST, SECOND]))
        elif roll < 0.13:
            match = match.wait(rng.choice([1, 700, 9000, 40_000]))
        elif roll < 0.16 and match.position.clock:
            with suppress(IllegalMoveError):
                match = match.play("timer")
        elif roll < 0.3:
            try:
                match = match.tap(rng.choice(anything))
            except IllegalMoveError as error:
                notices.append((Words(match, "de").wrong(error), Words(match).wrong(error)))
        else:
            match = match.tap(rng.choice(match.next_steps))
        words, position = Words(match, "de"), before.position
        assert match.result.over or (match.next_steps and words.prompt)
        for its_position, applied in match.since(before):
            assert its_position == position
            assert words.label(position, applied) != Words(match).label(position, applied)
            position = position.play(applied.move)
        assert position == match.position or len(match.moves) < len(before.moves)
        longest = max(longest, len(match.moves))
        if count % 40 == 39 or match.result.over:
            assert_replays(match)
    assert longest > 10
    assert notices
    assert all(german != english for german, english in notices)


def test_a_match_is_a_value():
    match = tapped(played("zertz", "Wd4,a1"), "grey")
    assert pickle.loads(pickle.dumps(match)) == match != eval(repr(match))
    assert {match.select([]): 1}[Match.parse(str(match))] == 1
    assert Match.new(match.position).position == match.position


@pytest.mark.parametrize(
    ("game", "taps", "standing"),
    [
        ("zertz", "white d4 grey", "grey"),
        ("zertz", "white d4 d4", "white"),
        ("zertz", "white d4 white", ""),
        ("tamsk", "a1 g1", "g1"),
        ("tamsk", "a1 a1", ""),
        ("tamsk", "a1 b2 a1", ""),
        ("tamsk", "A1 b2", "a1 b2"),
    ],
)
def test_a_tap_changes_the_selection_or_lets_it_go(game, taps, standing):
    assert tapped(Match.new(game), taps).steps == tuple(standing.split())


def test_one_of_a_set_of_points_can_be_let_go():
    match = Match.new(Position.parse("gipf:1:standard:4/5/6/WWWw2B/6/5/4:remove:1:yes:5,5:closed,closed"))
    assert tapped(match, "e2 e3 e4 e2").steps == ("e3", "e4")


def test_a_drag_is_judged_as_a_whole():
    assert Match.new("gipf").tap("b3", after=["a2"]).moves == ("b3",)
    with pytest.raises(IllegalMoveError):  # neither end is a ring's place
        Match.new("yinsh").tap("e6", after=["e5"])


def test_a_ring_before_a_colour():
    match = Match.new("zertz")
    with pytest.raises(IllegalMoveError) as wrong:
        match.tap("d4")
    assert Words(match).wrong(wrong.value) == "Choose a colour first."


def tamsk_games():
    """Every position of some games with sand, in which players often have to pass."""
    for seed in range(12):
        rng, match = random.Random(seed), Match.new("tamsk")
        while not match.result.over:
            yield match
            moves = [move for move in match.position.legal_moves if not move.endswith("noring")]
            match = match.play(
                rng.choice(moves + ["timer"] * bool(len(match.position.clock.unlisted_moves) > 1))
            )
            match = match.wait(rng.choice([300, 3000, 16_000]))


def test_splitting_a_time_changes_nothing_and_nobody_can_stall():
    rng, passes = random.Random(0), 0
    for match in tamsk_games():
        clock = match.position.clock
        assert not (clock.next_change_ms and match.position.legal_moves == ("pass",))
        parts = [rng.randrange(60_000) for _ in range(3)]
        whole = match.wait(sum(parts))
        assert whole == match.wait(parts[0]).wait(parts[1]).wait(parts[2])
        for position, applied in whole.since(match):
            passes += applied.move == "pass"
            assert applied.move != "pass" or "has no move" in Words(whole).notice(position, applied)
    assert passes > 20


def test_a_pass_is_played_at_the_instant_when_it_becomes_forced():
    start = Position.parse(
        "tamsk:1:hourglasses:4/5/6/7/6/5/4:move:1:a1.5000/d7.0/g1.0,a4.9000/d1.0/g4.0:32,32:-:-:0:no:no"
    )
    match = Match.new(start)
    assert match.wait(7000).moves == ("+5000", "pass", "+2000")
    assert match.wait(10**30).moves == ("+5000", "pass", "+4000")


def test_undo_skips_what_happened_by_itself():
    for match in tamsk_games():
        if match.moves[-1:] == ("pass",) or match.moves[-2:-1] == ("pass",):
            assert len(match.undo().moves) < len(match.moves) - 1
    assert played("tamsk", "a1-b2 +500").undo().moves == ()


def test_undo_by_a_player_goes_back_to_before_their_turn():
    match = played("yinsh", "e5 e6 f5 f6")
    assert [match.undo(player).moves for player in Player] == [
        match.moves[:3],
        match.moves[:2],
        match.moves[:3],
    ]
    assert played("yinsh", "e5").undo(SECOND).moves == ("e5",)


def test_undo_keeps_the_comments_that_stand_and_drops_the_result():
    match = Match.parse('[Game "yinsh"]\n[Result "1-0"]\n[Event "Cup"]\n1. e5 {good} e6 {bad} 1-0')
    assert match.result == (Outcome.FIRST_WINS, "declared")
    undone = read_record(str(match.undo().undo()))
    assert (undone.ending, undone.tags, undone.comments) == (None, {"event": "Cup"}, ((1, "good"),))


@pytest.mark.parametrize(
    ("reason", "loser", "outcome", "summary"),
    [
        ("resignation", FIRST, Outcome.SECOND_WINS, "Black wins. White resigned."),
        ("time", SECOND, Outcome.FIRST_WINS, "White wins. Black ran out of time."),
        ("agreement", 0, Outcome.DRAW, "Draw. The players agreed to a draw."),
        ("abandoned", FIRST, Outcome.SECOND_WINS, "Black wins. White abandoned the game."),
        ("abandoned", 0, Outcome.NO_RESULT, "No result. The game was abandoned."),
        ("declared", 0, Outcome.DRAW, "Draw. The record gives this result."),
    ],
)
def test_an_ending_is_a_result_after_which_only_undo_acts(reason, loser, outcome, summary):
    match = played("yinsh", "e5").end(reason, Player(loser))
    assert (match.result, Words(match).summary) == ((outcome, reason), summary)
    for action in (
        lambda: match.play("e6"),
        lambda: match.tap("e6"),
        match.computer,
        lambda: match.end("agreement"),
    ):
        with pytest.raises(IllegalMoveError) as refusal:
            action()
        assert refusal.value.rule == "game-over"
    assert match.undo() == played("yinsh", "e5")
    assert (match.at(0).result.over, match.at(1)) == (False, match)


def last_words(match, move):
    later = match.play(move)
    return Words(later).label(*later.since(match)[0])


def test_a_side_game_is_no_players_to_settle_and_the_computer_leaves_it():
    announced = played("gipf-potentials", "Yb3 Yh3 b3-c3")
    assert announced.computer(1).moves[3:] in [("allow",), ("challenge",)]
    match = announced.play("challenge", SECOND)
    for action in (lambda: match.play("won", FIRST), lambda: match.tap("won", FIRST)):
        with pytest.raises(IllegalMoveError, match="belongs to nobody"):
            action()
    assert match.computer() == match
    assert last_words(match, "lost") == "White: Side game lost. The potential is gone, and White moves again."
    assert match.undo(SECOND).moves == ("Yb3",)


def test_a_penalty_says_why_the_other_side_moves_twice():
    match = played("tamsk", "timer")
    assert last_words(match, "+15000").endswith("loses this turn, so Black moves twice.")
    assert last_words(match.wait(15_000), "a4-a3").endswith(
        "Black moves again, because Red let the timer run out."
    )


def test_the_waiting_players_timer_leaves_the_movers_selection():
    assert Match.new("tamsk").tap("a1").play("timer").steps == ("a1",)
    assert Match.new("tamsk").tap("a1").play("d7-d6").steps == ()


def test_the_computer_plays_a_whole_turn_as_far_as_its_work_lasts():
    match = Match.new("tzaar").computer(1)
    assert [len(its.moves) for its in (match, match.computer(1), match.computer(1, work=10))] == [1, 3, 2]
    with pytest.raises(IllegalMoveError, match="belongs to Black"):
        match.computer(1, FIRST)


@pytest.mark.parametrize("level", [1, 3, 4])
def test_the_computer_does_not_walk_into_a_repetition_when_it_stands_better(level):
    position = played("tamsk", "a1-b2 a4-b4-noring b2-c3 b4-a4-noring c3-d4 a4-b4-noring", "untimed").position
    best = suggest(position, level).candidates[0]
    assert best.win_chance > 0.5
    assert suggest(position, level, earlier=[position.play(best.move)]).move != best.move


def test_undo_keeps_a_result_tag_that_did_not_tell_of_the_matchs_result():
    adjourned = played("yinsh", "e5 e6").tagged({"result": "adjourned"})
    assert adjourned.undo().tags == adjourned.at(0).tags == {"result": "adjourned"}
    disputed = played("yinsh", "e5").tagged({"result": "1-0"}).end("resignation", FIRST)
    assert disputed.undo().tags == Match.parse(str(disputed)).undo().tags == {"disputed-result": "1-0"}


@pytest.mark.parametrize("reason", ["resignation", "time", "abandoned", "declared"])
def test_no_player_makes_the_other_one_lose(reason):
    match = played("yinsh", "e5")
    with pytest.raises(IllegalMoveError) as refusal:
        match.end(reason, SECOND, FIRST)
    assert (refusal.value.rule, match.end(reason, SECOND, SECOND).result.winner) == ("not-your-turn", FIRST)


def test_players_and_taps_are_read_as_a_position_reads_them():
    match = Match.new("tamsk")
    assert match.tap("a1", 1).steps == match.select("A1").steps == ("a1",)
    assert match.tap("ring", after="a1 b2").moves == ("a1-b2",)


def test_a_position_takes_no_other_variant_or_options():
    position = Position.new("tamsk", "untimed")
    assert Match.new(position, "untimed") == Match.new(position)
    for more in ({"variant": "hourglasses"}, {"options": {"layout": "x"}}):
        with pytest.raises(ValueError, match="holds its own"):
            Match.new(position, **more)
