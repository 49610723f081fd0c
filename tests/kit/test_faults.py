"""Correct engines pass and faulty ones are caught, with the games of a default run."""

from collections import Counter

import pytest

from gipf_engine import GAME_IDS
from gipf_kit.explain.shrinking import Shrinker
from gipf_kit.play.games import scripts
from kit.engines import Adapter, default_scripts, first_finding, plan_of, trial_of
from kit.faults import FAULTS

HABITS = [{"auto_pass": True}, {"turns": True}, {"auto_pass": True, "turns": True, "lenient": True}]


def games_for(fault):
    game, variant, *_ = FAULTS[fault]
    return default_scripts(game) if variant == "standard" else scripts(plan_of(game, variant))


def test_a_correct_engine_passes_and_meets_every_trap(each_game):
    trial = trial_of(Adapter())
    results = [trial.play(script) for script in default_scripts(each_game)]
    assert [result for result in results if result.finding or result.trouble] == []
    assert all(result.positions == len(result.script.moves) + 1 for result in results)
    assert {trap for result in results for trap in result.traps} == {t.id for t in plan_of(each_game).traps}


@pytest.mark.parametrize("habit", HABITS, ids="+".join)
def test_a_correct_engine_with_a_habit_passes(each_game, habit):
    games = default_scripts(each_game)
    if not habit.get("lenient"):
        games = [game for game in games if "pass" in game.moves][:25] or games[:3]
    else:
        games = games[:12]
    adapter = Adapter(**habit)
    assert first_finding(trial_of(adapter), games) is None
    assert len(adapter.requests) > len(games)


def test_each_rule_set_has_three_faults_in_its_default_variant():
    planted = Counter(fault.game for fault in FAULTS.values() if fault.variant == "standard")
    assert all(planted[game] >= 3 for game in GAME_IDS)


@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - {"every_entry_is_listed"}))
def test_a_planted_fault_is_caught(fault):
    assert first_finding(trial_of(Adapter(fault)), games_for(fault))


@pytest.mark.parametrize("fault", ["blocked_player_loses", "no_second_move_loses", "closing_passes"])
def test_turns_hide_no_fault(fault):
    assert first_finding(trial_of(Adapter(fault, turns=True)), games_for(fault))


@pytest.mark.parametrize("fault", ["blocked_player_loses", "no_second_move_loses", "no_opening_pass"])
def test_automatic_passes_hide_no_fault(fault):
    assert first_finding(trial_of(Adapter(fault, auto_pass=True)), games_for(fault))


@pytest.mark.parametrize("field", ["legalMoves", "toMove"])
def test_one_field_is_enough(field):
    assert first_finding(trial_of(Adapter("black_moves_first", fields=[field])), default_scripts("dvonn"))


def test_a_field_that_is_left_out_is_not_compared():
    adapter = Adapter("any_marble_jumps_on", fields=["toMove", "outcome"])
    assert first_finding(trial_of(adapter), default_scripts("zertz")[:20]) is None


def test_shrinking_leaves_out_what_does_not_matter():
    trial = trial_of(Adapter("any_marble_jumps_on"))
    findings = [trial.play(script).finding for script in default_scripts("zertz")[-12:]]
    long = max(filter(None, findings), key=lambda finding: len(finding.script.moves))
    aims = [trap for trap in plan_of("zertz").traps if trap.id == "same-marble"]
    short = Shrinker(trial, long, lambda moves: None).shortest(aims)
    assert len(short.script.moves) <= len(long.script.moves) * 2 // 3
    assert trial.play(short.script).finding.kind == "extra:same-marble"


@pytest.mark.parametrize(
    ("fault", "word", "other"),
    [
        ("pool_is_endless", "no-markers", "rings"),
        ("ring_slides_on_after_a_jump", "stop-after-jump", "must-move"),
        ("first_move_is_listed_twice", "listed-twice", "must-move"),
        ("last_of_a_type_cannot_be_covered", "type-covered", "type-captured"),
        ("second_occurrence_draws", "repetition", "marbles"),
    ],
)
def test_only_the_ignored_word_is_excused(fault, word, other):
    adapter = Adapter(fault, fields=["legalMoves", "toMove", "outcome", "reason"])
    games = [game for game in games_for(fault) if "steered" not in game.name]
    assert first_finding(trial_of(adapter, other), games)
    results = [trial_of(adapter, word).play(game) for game in games]
    assert not any(result.finding for result in results)
    assert sum(result.ignored[word] for result in results) > 0
