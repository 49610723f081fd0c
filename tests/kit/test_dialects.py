"""What is sent to an engine, and what it may answer."""

import pytest

from gipf_engine import Position
from gipf_kit.compare.comparison import Comparer
from gipf_kit.compare.orders import in_its_order, merely_reordered
from gipf_kit.compare.replies import read_reply
from gipf_kit.play.dialect import Dialect, halves
from gipf_kit.play.games import Script, positions_of, scripts
from gipf_kit.traps import trap_games
from kit.engines import Adapter, default_scripts, plan_of, trial_of


def script_of(game, moves, variant="standard", options=None):
    return Script("", Position.new(game, variant, options), options or {}, tuple(moves), {})


def stored(game, trap, variant="standard"):
    found = next(g for g in trap_games(game) if (g.trap, g.variant) == (trap, variant))
    return script_of(game, found.moves, variant, found.options)


def sent(script, **dialect):
    return [exchange.request["play"] for exchange in list(Dialect(**dialect).exchanges(script))[1:]]


def difference(script, reply, **dialect):
    *_, last = Dialect(**dialect).exchanges(script)
    return Comparer(Dialect(**dialect)).compare(last, read_reply(reply, last.position))


def test_a_forced_pass_at_the_start_is_made_before_the_first_reply():
    script = stored("dvonn", "opening-pass", "random")
    [exchange] = Dialect(auto_pass=True).exchanges(script)
    assert exchange.request == {"new": {"game": "dvonn", "variant": "random", "options": script.options}}
    assert exchange.position == script.start.play("pass")


def test_an_engine_may_show_the_pass_that_it_is_about_to_make():
    script = stored("dvonn", "opening-pass", "random")
    assert not difference(script, {"legalMoves": ["pass"], "toMove": "PLAYER_FIRST"}, auto_pass=True).kinds
    assert difference(script, {"legalMoves": [], "toMove": "PLAYER_FIRST"}, auto_pass=True).kinds


def test_a_free_pass_is_sent_and_a_forced_one_is_not():
    assert sent(stored("tzaar", "free-pass"), auto_pass=True)[-1] == "pass"
    script = stored("tzaar", "only-pass")
    *_, last = Dialect(auto_pass=True, turns=True).exchanges(script)
    assert last.request == {"play": [script.moves[-1]]}
    assert last.moves == (*script.moves, "pass")


def test_forced_passes_in_a_row_are_all_skipped():
    # Red's glasses die on arrival, while Black's last one runs. Black's lost turn then gives Red two.
    moves = [
        "a1-b2",
        "a4-b4",
        "d7-d6",
        "d1-d2",
        "g1-f2",
        "g4-f4",
        "b2-c3",
        "b4-c4",
        "d6-d5",
        "d2-d3",
        "f2-e2",
        "+9",
        "timer",
        "+15000",
    ]
    *_, last = Dialect(auto_pass=True).exchanges(script_of("tamsk", moves))
    assert last.request == {"play": "+15000"}
    assert last.moves == (*moves, "pass", "pass")


def test_a_turn_is_all_that_happens_until_another_player_is_to_move():
    script = script_of(
        "tamsk", ["+5", "a1-b2-noring", "b2", "+70", "a4-b4", "timer", "+15000", "d1-d2", "g4-f4", "+9"]
    )
    assert sent(script, turns=True) == [
        ["+5", "a1-b2-noring"],
        ["b2", "+70", "a4-b4"],
        ["timer", "+15000"],
        ["d1-d2", "g4-f4"],
    ]


def test_the_last_turn_of_a_game_is_sent_though_it_is_cut_short():
    script = stored("tzaar", "first-move-wins")
    assert sent(script, turns=True)[-1] == [script.moves[-1]]


def test_whole_turns_may_be_listed():
    script = script_of("tzaar", [])
    turns = [[move, second] for move in script.start.legal_moves for second in ("pass", "a1-a2")]
    assert not difference(script, {"legalMoves": turns}, turns=True).kinds
    assert difference(script, {"legalMoves": turns[2:]}, turns=True).missing == [turns[0][0]]


@pytest.mark.parametrize("player", ["PLAYER_FIRST", "PLAYER_SECOND", "PLAYER_UNSPECIFIED", "", None, 0])
def test_to_move_is_free_once_the_game_is_over(player):
    assert not difference(stored("dvonn", "draw"), {"toMove": player, "outcome": "OUTCOME_DRAW"}).kinds


def test_a_move_in_two_spellings_does_not_make_up_for_a_missing_one():
    script = script_of("yinsh", [])
    first, *rest = script.start.legal_moves
    found = difference(script, {"legal_moves": [*rest, rest[0].upper()]})
    assert (found.missing, found.twice) == ([first], {rest[0]: [rest[0], rest[0].upper()]})


def test_extra_moves_come_with_their_rule():
    script = script_of("tamsk", [])
    found = difference(script, {"legalMoves": [*script.start.legal_moves, "pass", "timer", "?"]})
    assert [(extra.move, extra.rule) for extra in found.extra] == [
        ("pass", "must-move"),
        ("timer", ""),
        ("?", ""),
    ]


def test_fixed_options_hold_in_every_game():
    plan = plan_of("gipf-potentials", steered=3, options={"challenges": "0", "tamsk": "0"})
    games, adapter = list(scripts(plan)), Adapter()
    assert all(game.options.items() >= plan.options.items() for game in games)
    assert sum(game.name.startswith("steered/") for game in games) == 3 < len(games)
    assert not any(trial_of(adapter).play(game).finding for game in games)


def test_a_turn_may_list_rows_in_one_order_only():
    script = stored("yinsh", "two-rows-for-opponent")
    script = script._replace(moves=script.moves[:-2])
    *_, position = positions_of(script.start, script.moves)
    one, other = position.legal_moves
    assert not difference(script, {"legalMoves": [[one, "xa2", other, "xa3", "a4-a5"]]}, turns=True).kinds
    assert difference(script, {"legalMoves": [one]}).missing == [other]


def test_a_row_that_excludes_the_other_is_still_missing():
    script = stored("gipf", "rows-share-end", "basic")
    *_, position = positions_of(script.start, script.moves)
    assert merely_reordered(position, position.legal_moves[:1]) == []


def test_a_turn_is_sent_in_the_order_that_the_engine_lists():
    script = stored("yinsh", "two-rows-for-opponent")
    *_, position = positions_of(script.start, script.moves[:-2])
    row, ring = script.moves[-2:]
    between = position.play(row).play(ring)
    other = [between.legal_moves[0], between.play(between.legal_moves[0]).legal_moves[0]]
    assert in_its_order(position, [row, ring, *other], [[*other, row, ring]]) == [*other, row, ring]
    assert in_its_order(position, [row, ring, *other], [[ring, row, *other]]) == [row, ring, *other]


def test_each_way_to_enter_may_be_listed():
    trial = trial_of(Adapter("every_entry_is_listed"))
    assert not any(trial.play(game).findings for game in default_scripts("gipf")[:10])
    script = script_of("gipf", [])
    assert difference(script, {"legalMoves": [*script.start.legal_moves, "a2-b3", "a2-c4"]}).twice


@pytest.mark.parametrize("turns", [False, True])
def test_a_move_may_be_two_decisions(turns):
    adapter = Adapter(split=True, turns=turns)
    assert not any(trial_of(adapter).play(game).findings for game in default_scripts("zertz")[:10])
    parts = default_scripts("zertz")[0].moves[0].split(",")
    plays = [request["play"] for request in adapter.requests[1:3]]
    assert (plays[0] if turns else plays) == parts


def test_a_set_of_points_is_not_split():
    script = stored("gipf", "row-for-opponent")
    assert sent(script, split=True) == list(script.moves)


def test_the_second_decision_is_compared():
    script = script_of("zertz", ["Wd4,a1"])
    _, half, _ = Dialect(split=True).exchanges(script)
    rings = [f"x{move[4:]}" for move in script.start.legal_moves if move.startswith("Wd4,")]
    reply = read_reply({"legalMoves": [*rings[1:], "c3"]}, half.position)
    found = Comparer(Dialect(split=True)).compare(half, reply)
    assert (found.missing, found.kinds) == (["Wd4,a1"], ["extra:free-ring", "missing:place"])


class EndsBeforeTheRing(Adapter):
    """Where a placement wins whichever ring goes, it asks for none."""

    def _wins(self):
        firsts = halves(self.position).items()
        return {f: moves[0] for f, moves in firsts if all(self.position.play(m).status.over for m in moves)}

    def _wholes(self):
        wins = self._wins()
        return [*wins, *(move for move in super()._wholes() if move.partition(",")[0] not in wins)]

    def _play(self, move):
        if move in (wins := self._wins()):
            self.position = self.position.play(wins[move])
        else:
            assert move.partition(",")[0] not in wins
            super()._play(move)


@pytest.mark.parametrize("split", [False, True])
def test_a_game_won_by_isolation_may_end_before_the_ring_is_removed(split):
    game = stored("zertz", "filling-wins")
    result = trial_of(EndsBeforeTheRing(split=split)).play(game)
    assert (result.findings, result.ended_sooner) == ({}, True)


def test_half_a_move_that_does_not_win_is_no_move():
    script = script_of("zertz", [])
    moves = ["Wd4", *(move for move in script.start.legal_moves if not move.startswith("Wd4,"))]
    assert difference(script, {"legalMoves": moves}).kinds == ["extra:must-remove", "missing:place"]


def test_an_option_on_request_is_sent_only_on_request():
    assert not any(game.options for game in default_scripts("gipf"))
