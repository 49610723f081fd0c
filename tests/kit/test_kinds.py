"""Each fault is reported once, a baseline holds, and a hint is right or absent."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from gipf_cli.failure import CommandError
from gipf_cli.inputs.plans import read_baseline
from gipf_cli.terminal.kit import update_baseline
from gipf_engine import GAME_IDS, Position, describe
from gipf_kit import Run
from gipf_kit.compare.comparison import POINT
from gipf_kit.compare.nearmisses import near_misses
from gipf_kit.explain import mirrors
from gipf_kit.explain.blame import blamed_trap
from gipf_kit.explain.grouping import groups_of
from gipf_kit.explain.groups import by_kind
from gipf_kit.play.dialect import Dialect
from gipf_kit.play.games import scripts
from gipf_kit.report.examples import examples
from kit.engines import WITH_BOARD, Adapter, default_scripts, plan_of, trial_of
from kit.faults import FAULTS
from tools.released import FOLDER


def run(adapter, games):
    trial = trial_of(adapter)
    results = [trial.play(game) for game in games]
    assert not any(result.trouble or result.mishap for result in results)
    return results


def stored(game):
    """The traps' games, played on only a little."""
    return [s._replace(moves=s.moves[: s.fixed + 6]) for s in default_scripts(game) if s.fixed >= 0]


@cache
def results_of(faults):
    return run(Adapter(faults), stored(FAULTS[faults.partition("+")[0]].game))


def groups(results):
    return groups_of(plan_of(results[0].script.start.game), results, by_kind(results))


@pytest.mark.parametrize(
    ("faults", "kinds"),
    [
        (
            "ring_slides_on_after_a_jump+pool_is_endless+blocked_player_loses",
            ["extra:stop-after-jump", "ends-early:pass", "not-ended:no-markers"],
        ),
        ("surrounded_stacks_move+closing_passes", ["extra:surrounded", "not-ended:no-moves"]),
        (
            "stacks_cross_the_centre+last_of_a_type_cannot_be_covered",
            ["extra:no-crossing-centre", "missing:stack"],
        ),
    ],
)
def test_several_faults_are_each_found_once_and_the_most_common_first(faults, kinds):
    found = groups(results_of(faults))
    assert [group.kinds for group in found] == [[kind] for kind in kinds]
    assert [group.games for group in found] == sorted((group.games for group in found), reverse=True)


def test_each_kind_gets_a_short_game_that_shows_it_alone(monkeypatch):
    monkeypatch.setattr("gipf_kit.report.examples._FULL_EFFORTS", 0.2)
    faults = "stacks_cross_the_centre+last_of_a_type_cannot_be_covered"
    results = results_of(faults)
    text = "\n".join(
        examples(plan_of("tzaar"), trial_of(Adapter(faults)), groups(results), results, str, print)
    )
    _, extra, missing = text.split("Disagreement about ")
    assert extra.startswith("extra moves, after 0 moves\nKind: extra:no-crossing-centre, in ")
    assert ("\nMissing: " in missing, "\nExtra: " in missing, "\nMissing: " in extra) == (True, False, False)
    assert int(missing.split()[3]) < 25


def test_play_goes_on_with_a_move_that_both_list():
    adapter = Adapter("last_of_a_type_cannot_be_covered")
    game = next(game for game in stored("tzaar") if "cover-own-type" in game.traps)
    [result] = run(adapter, [game])
    assert list(result.findings) == ["missing:stack"]
    assert result.moves[:-1] == game.moves[:-1]
    assert adapter.requests[-1]["play"] == result.moves[-1] != game.moves[-1]


def test_what_another_board_causes_is_one_entry():
    [group] = groups(results_of("nothing_is_cut_off"))
    assert group.is_tangle
    assert len(group.kinds) > 1


@pytest.mark.parametrize(
    ("fault", "trap"),
    [
        ("no_second_move_loses", "only-pass"),
        ("last_of_a_type_cannot_be_covered", "cover-own-type"),
        ("heights_stop_at_fifteen", "tall-stack-decides"),
        ("surrounded_stacks_move", None),
        ("lone_dvonn_is_no_target", None),
        ("first_colour_is_white", None),
        ("capture_adds_height", None),
    ],
)
def test_a_trap_is_named_only_if_it_is_the_cause(fault, trap):
    results = results_of(fault)
    named = {blamed_trap(plan_of(FAULTS[fault].game), group, results) for group in groups(results)}
    assert {each and each.id for each in named} == {trap}


# ---- baselines


def baseline_of(path, game, results):
    update_baseline(path, Run(plan_of(game), results, set(), [], "", ""))
    return read_baseline(path, plan_of(game), may_be_new=False)


@pytest.mark.parametrize("faults", ["surrounded_stacks_move+closing_passes", "nothing_is_cut_off"])
def test_a_baseline_holds_under_another_seed_and_not_with_another_fault(tmp_path, faults):
    baseline = baseline_of(tmp_path / "b", "dvonn", results_of(faults))
    games = list(scripts(plan_of("dvonn", seed=5, steered=6)))[::2]
    assert baseline.failing(run(Adapter(faults), games)) == []
    assert "next:move" in baseline.failing(run(Adapter(f"{faults}+black_moves_first"), games[:5]))


def test_a_baseline_notices_a_second_fault_of_one_kind(tmp_path):
    one, both = "lone_dvonn_is_no_target", "lone_dvonn_is_no_target+singles_do_not_climb"
    baseline = baseline_of(tmp_path / "b", "dvonn", results_of(one))
    assert set(by_kind(results_of(both))) == set(baseline.kinds)
    assert baseline.failing(results_of(both)) == ["missing:move"]
    other_seed = run(Adapter(one), scripts(plan_of("dvonn", seed=5, steered=0)))
    assert (baseline.failing(other_seed), baseline.is_outdated(other_seed)) == ([], False)
    assert baseline_of(tmp_path / "b", "dvonn", results_of(both)).failing(results_of(one)) == []


def test_what_a_mended_fault_uncovers_does_not_fail_a_baseline(tmp_path):
    before = results_of("surrounded_stacks_move+first_blocked_player_ends_the_game")
    after = results_of("surrounded_stacks_move")
    was, now = (sum(result.cases["extra:surrounded"] for result in each) for each in (before, after))
    assert now > was
    baseline = baseline_of(tmp_path / "b", "dvonn", before)
    assert (baseline.failing(after), baseline.is_outdated(after)) == ([], True)


def test_an_update_keeps_comments_and_other_variants(tmp_path):
    file = tmp_path / "b"
    lines = ["# ours", "", "DVONN  Standard extra:surrounded # a house rule", "dvonn random next:move 1/2"]
    file.write_text("\r\n".join([*lines, "dvonn standard missing:pass"]), "utf-8-sig")
    game = next(game for game in stored("dvonn") if "tall-stack-decides" in game.traps)
    [result] = run(Adapter("surrounded_stacks_move+heights_stop_at_fifteen"), [game])
    baseline = baseline_of(file, "dvonn", [result])
    extras, positions = sum("extra:surrounded" in kinds for kinds in result.seen.values()), game.fixed + 1
    lines[2] = f"dvonn standard extra:surrounded {extras}/{positions}  # a house rule"
    assert file.read_text().splitlines() == [*lines, f"dvonn standard result:no-moves 1/{positions}"]
    assert baseline.kinds == ["extra:surrounded", "result:no-moves"]


@pytest.mark.parametrize("title", ["", "Known faults: DVONN\n\nSaved at 10:30\n"])
@pytest.mark.parametrize("saved", [str, str.upper, lambda text: text.replace("\n", "\r\r")])
def test_a_baseline_as_people_save_it(tmp_path, title, saved):
    lines = "dvonn standard listed-twice 1/2\ndvonn standard missing:pass 0/2  # rare\n"
    (tmp_path / "b").write_text(saved(title + lines))
    baseline = read_baseline(tmp_path / "b", plan_of("dvonn"), may_be_new=False)
    assert (baseline.kinds, baseline.rare) == (["listed-twice", "missing:pass"], {"missing:pass"})
    baseline_of(tmp_path / "b", "dvonn", [])
    assert (tmp_path / "b").read_text().split()[: len(title.split())] == saved(title).split()
    assert read_baseline(tmp_path / "b", plan_of("dvonn"), may_be_new=False).kinds == []


@pytest.mark.parametrize("names", ["\x1b[31mdvonn\x1b[0m standard", '"dvonn" standard', "dvonn, standard,"])
def test_a_baselines_line_with_stray_signs_is_not_skipped(tmp_path, names):
    (tmp_path / "b").write_text(f"{names} missing:pass 0/2\n")
    with pytest.raises(CommandError, match=r"line 1: .* is not a game, a variant and a kind"):
        read_baseline(tmp_path / "b", plan_of("dvonn"), may_be_new=False)


def test_two_updates_at_once_keep_each_others_lines_and_the_files_mode(tmp_path):
    (file := tmp_path / "b").touch(0o600)
    runs = {game: Run(plan_of(game), [], {"next:move"}, [], "", "") for game in GAME_IDS}
    with ThreadPoolExecutor(len(runs)) as threads:
        list(threads.map(lambda its: update_baseline(file, its), runs.values()))
    assert sorted(line.split()[0] for line in file.read_text().splitlines()[1:]) == sorted(runs)
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_file_that_is_no_baseline_is_not_overwritten(tmp_path):
    (tmp_path / "b").write_text("# notes\nimport my engine\n")
    with pytest.raises(CommandError, match="line 2: 'import my engine' is not a game, a variant and a kind"):
        baseline_of(tmp_path / "b", "dvonn", [])


# ---- boards


def test_our_own_pieces_and_counters_agree(each_game):
    games = [game._replace(moves=game.moves[:60]) for game in default_scripts(each_game)[-2:]]
    for result in run(Adapter(fields=WITH_BOARD), games):
        assert not result.findings
        assert result.compared["pieces"] >= result.positions - 1 > 0
        assert result.compared["counters"] == result.compared["pieces"]


@pytest.mark.parametrize(
    ("fault", "fields", "kind"),
    [
        ("first_colour_is_white", ["pieces"], "pieces:place"),
        ("first_colour_is_white", ["counters"], "counter:score"),
    ],
)
def test_a_wrong_board_shows_at_its_move(fault, fields, kind):
    [result] = run(Adapter(fault, fields=fields), stored("dvonn")[:1])
    assert (result.finding.kind, result.finding.length) == (kind, 4)


class Altered(Adapter):
    def __init__(self, alter, **habits):
        super().__init__(**habits)
        self.alter = alter

    def ask(self, request):
        return self.alter(super().ask(request))


def test_only_the_fields_that_a_piece_has_are_compared():
    def bare(reply):
        return {"pieces": [{"point": p["point"].upper(), "height": p["height"]} for p in reply["pieces"]]}

    games = stored("tzaar")[5:7]
    assert not by_kind(run(Altered(bare, fields=["pieces"]), games))
    assert list(by_kind(run(Altered(bare, fault="capture_adds_height", fields=["pieces"]), games))) == [
        "pieces:capture"
    ]


@pytest.mark.parametrize(
    "junk", [12, "W..B", {}, ["a1"], [{"point": "a1", "kind": "pawn"}], [{"id": "turn"}]]
)
def test_fields_of_another_shape_are_skipped_as_they_always_were(junk):
    trial = trial_of(Altered(lambda reply: reply | {"pieces": junk, "counters": junk}))
    assert not trial.play(stored("tzaar")[0]).findings
    assert set(trial.comparer.skipped) == {"pieces", "counters"}


# ---- coordinates


def explanation(game, variant, names):
    def renamed(reply):
        return {"legalMoves": [POINT.sub(lambda point: names[point[0]], m) for m in reply["legalMoves"]]}

    plan = plan_of(game, variant)
    [result] = run(Altered(renamed), [next(scripts(plan))._replace(moves=())])
    return mirrors.explanation(plan, Dialect(), [result.finding])


def test_a_turned_board_is_named():
    points = describe("tzaar").points
    at = {(point.q, point.r): point.name for point in points}
    assert "turned clockwise by" in explanation("tzaar", "standard", {p.name: at[-p.q, -p.r] for p in points})
    assert "ours mirrored" in explanation("tzaar", "standard", {p.name: at[p.r, p.q] for p in points})


def test_a_mirror_image_that_has_other_points_is_named():
    letters = str.maketrans("abcdefgh", "hgfedcba")
    names = {point.name: point.name.translate(letters) for point in describe("zertz", "rings-48").points}
    assert "letters in reverse: its a1 is our h1" in explanation("zertz", "rings-48", names)


@pytest.mark.parametrize("fault", ["surrounded_stacks_move", "first_colour_is_white"])
def test_no_mirror_is_blamed_for_a_wrong_rule(fault):
    assert mirrors.explanation(plan_of("dvonn"), Dialect(), groups(results_of(fault))[0].findings) == ""


# ---- illegal moves


class PlacesInsteadOfJumping(Adapter):
    def _play(self, move):
        if self.position.phase == "jump" and move[0].isupper():
            state = self.position._state._replace(phase="place", jumper=None)
            self.position = Position(self.position._game, state)
        super()._play(move)


def test_near_misses_find_an_engine_that_accepts_what_it_does_not_list():
    results = run(PlacesInsteadOfJumping(), stored("zertz")[:8])
    assert not by_kind(results)
    offers = list(near_misses(plan_of("zertz"), Dialect(), results))
    assert list(by_kind(run(PlacesInsteadOfJumping(), offers))) == ["accepted:must-jump"]
    sound = run(Adapter(), offers)
    assert not by_kind(sound)
    assert {rule for result in sound for rule in result.refusals} >= {"must-jump", "free-ring", "must-remove"}


@pytest.mark.parametrize("habit", [{"split": True}, {"split": True, "turns": True}, {"auto_pass": True}])
def test_no_near_miss_is_legal_in_another_dialect(habit):
    adapter = Adapter(**habit)
    offers = near_misses(plan_of("zertz"), trial_of(adapter).dialect, run(adapter, stored("zertz")[:3]))
    results = run(adapter, offers)
    assert not by_kind(results)
    assert {rule for result in results for rule in result.refusals} >= {"must-jump", "free-ring", "ring-gone"}


# ---- one fault, several symptoms


def test_an_end_that_extra_moves_put_off_is_no_fault_of_its_own():
    adapter = Adapter("stacks_cross_the_centre+crossing_saves_a_stuck_player")
    results = run(adapter, [game for game in stored("tzaar") if len(game.moves) > 40])
    assert any(result.cut_short for result in results)
    assert list(by_kind(results)) == ["extra:no-crossing-centre"]


def test_a_fault_at_a_forced_pass_has_an_entry_of_its_own():
    adapter = Adapter("no_capture_is_tested_in_mid_turn+no_second_move_loses")
    assert len(groups(run(adapter, [game for game in stored("tzaar") if len(game.moves) > 40]))) == 2


def test_an_early_end_has_an_entry_beside_missing_moves():
    adapter = Adapter("lone_dvonn_is_no_target+first_blocked_player_ends_the_game")
    found = groups(run(adapter, default_scripts("dvonn")[-20:]))
    assert sorted(group.kinds for group in found) == [["ends-early:pass"], ["missing:move"]]


def test_kinds_that_show_in_the_same_positions_are_one_entry():
    assert ["extra:dead-glass", "missing:pass"] in [
        group.kinds for group in groups(results_of("turning_refills"))
    ]


@pytest.mark.parametrize(
    "faults",
    [
        "surrounded_stacks_move+closing_passes",
        "stacks_cross_the_centre+last_of_a_type_cannot_be_covered",
        "turning_refills",
    ],
)
def test_a_released_baseline_keeps_its_verdict_and_its_tallies(faults):
    results = results_of(faults)
    baseline = read_baseline(FOLDER / "baseline.txt", plan_of(results[0].script.start.game), may_be_new=False)
    assert (baseline.failing(results), baseline.updated(results)) == (
        [],
        (FOLDER / "baseline.txt").read_text(),
    )


def test_a_released_baseline_still_fails_on_a_new_fault():
    baseline = read_baseline(FOLDER / "baseline.txt", plan_of("dvonn"), may_be_new=False)
    assert "missing:move" in baseline.failing(results_of("lone_dvonn_is_no_target"))
