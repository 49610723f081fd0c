"""What `suggest` promises in every game."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from gipf_engine import GAME_IDS, IllegalMoveError, Outcome, Player, Position, arena, random_bot
from gipf_engine.core.dice import Dice
from gipf_engine.registry import find_game
from gipf_engine.search import LEVELS, alphabeta, suggest, work_of
from gipf_engine.search.levels import Level
from gipf_engine.search.model import Knowledge, knowledge_of, no_evaluation
from gipf_engine.search.suggestion import search
from tools.games import sample_positions, sample_turns

# White has one piece left and Black two, so every move but a few loses soon.
SHORT_OF_PIECES = "gipf:1:basic:4/5/6/7/6/5/4:push:1:no:1,2:closed,closed"


def running(game, variant, most):
    return Dice(0).sample([p for p in sample_positions(game, variant) if not p.status.over], most)


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def test_an_answer_is_legal_ordered_and_within_its_work(each_game, each_variant):
    for number, position in enumerate(running(each_game, each_variant, 6)):
        level, count, units = 1 + number % 2, 1 + number % 5, []
        found = suggest(position, level, seed=number, count=count, watch=units.append)
        moves = [candidate.move for candidate in found.candidates]
        chances = [candidate.win_chance for candidate in found.candidates]
        assert found.move in moves
        assert set(moves) <= set(position.legal_moves)
        assert len(set(moves)) == len(moves) == min(count, len(position.legal_moves))
        assert chances == sorted(chances, reverse=True)
        assert 0 < sum(units) <= work_of(level)
        for move, chance, line, outcome in found.candidates:
            assert line[0] == move
            assert all(name in played(position, line[:at]).legal_moves for at, name in enumerate(line))
            assert chance in (0, 0.5, 1) if outcome else 0 < chance < 1


def test_the_moves_that_an_evaluation_picks_are_legal(each_game, each_variant):
    evaluation = knowledge_of(find_game(each_game)).evaluation
    for position in running(each_game, each_variant, 25):
        state = position._state
        assert not evaluation.candidates or evaluation.candidates(state) not in ([], ())
        for pick in filter(None, (evaluation.candidates, evaluation.forcing, evaluation.finishers)):
            assert set(pick(state) or ()) <= set(position.legal_moves), position
        for turns in range(6) if evaluation.chains else ():
            assert set(evaluation.chains(state, turns) or ()) <= set(position.legal_moves), position


def test_a_listed_name_means_one_move_throughout_a_phase(each_game, each_variant):
    game = find_game(each_game)
    for position in running(each_game, each_variant, 60):
        for name in Dice(0).sample(position.legal_moves, 20):
            assert knowledge_of(game).parse(position._state, name) == game.read_move(
                position._state, name.lower()
            )


def winning_turns(game, variant):
    """The positions of the sample games from which the winner went on to win without another's move."""
    turns = sample_turns(game, variant)
    for at, (before, _, after) in enumerate(turns):
        if after.status.winner is before.to_move:
            while turns[at][0].to_move is before.to_move and not turns[at][0].side_game:
                if turns[at][1] not in turns[at][0].legal_moves:
                    break
                yield turns[at][0]
                at -= 1
                if turns[at][2] != turns[at + 1][0]:
                    break


def test_level_2_never_misses_a_win_in_this_turn(each_game):
    positions = [p for v in find_game(each_game).info.variant for p in winning_turns(each_game, v)]
    assert positions
    for position in positions:
        mover = position.to_move
        while position.to_move is mover:
            position = position.play(suggest(position, 2).move)
        assert position.status.winner is mover


def test_a_game_without_an_evaluation_still_sees_wins():
    game = find_game("gipf")
    plain = Knowledge(game, no_evaluation(game))
    assert search(plain, Position.new("gipf"), Level(20_000)).candidates[0].win_chance == pytest.approx(
        0.5, abs=0.01
    )
    position = Position.parse("gipf:1:basic:4/5/6/3w3/6/5/4:push:2:no:1,2:closed,closed")
    assert search(plain, position, Level(50_000)).candidates[0].outcome is Outcome.SECOND_WINS


def test_confidence_scales_the_odds_and_not_the_play():
    position = Position.new("dvonn", "random", seed=3)
    game, evaluation = position._game, knowledge_of(position._game).evaluation
    full, half = (
        search(Knowledge(game, replace(evaluation, confidence=percent)), position, Level(20_000)).candidates[
            0
        ]
        for percent in (100, 50)
    )
    assert full.line == half.line
    assert abs(full.win_chance - 0.5) > 0.1
    assert 1 / full.win_chance - 1 == pytest.approx((1 / half.win_chance - 1) ** 2, rel=0.03)


def test_a_loop_of_suggestions_ends_the_game(each_game):
    position = Position.new(each_game, seed=1)
    for _ in range(400):
        if not position.status.over:
            position = position.play(suggest(position, 1).move)
    assert position.status.over


def test_seeds_give_different_games(each_game):
    def game(seed):
        position = Position.new(each_game, seed=1)
        for _ in range(4):
            position = position.play(suggest(position, 2, seed=seed).move)
        return position

    assert len({game(seed) for seed in range(3)}) > 1


def test_another_process_gives_the_same_answers():
    positions = [running(game, "standard", 1)[0] for game in GAME_IDS]
    program = (
        "import sys; from gipf_engine import Position; from gipf_engine.search import suggest\n"
        "for text in sys.argv[1:]: print(suggest(Position.parse(text), 3, seed=7, count=2))"
    )
    command = [sys.executable, "-c", program, *map(str, positions)]
    other = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "5"})
    assert other.stdout.splitlines() == [str(suggest(p, 3, seed=7, count=2)) for p in positions]


def test_a_full_table_is_thinned(monkeypatch):
    sizes, forget = [], alphabeta.AlphaBeta._forget
    monkeypatch.setattr(alphabeta, "_MOST_ENTRIES", 20)
    monkeypatch.setattr(
        alphabeta.AlphaBeta, "_forget", lambda tree: (sizes.append(len(tree.table)), forget(tree))
    )
    assert suggest(Position.new("gipf"), 5).move
    assert set(sizes) == {20}


def test_watch_can_stop_a_search():
    def leave(units):
        raise ConnectionError

    with pytest.raises(ConnectionError):
        suggest(Position.new("yinsh"), work=10**12, watch=leave)


def test_the_least_work_still_gives_every_candidate():
    assert len(suggest(Position.new("punct"), count=5, work=1).candidates) == 5


@pytest.mark.parametrize("game", ["yinsh", "zertz"])
def test_every_move_can_be_rated(game):
    position = Position.new(game)
    rated = suggest(position, 1, count=10**6).candidates
    assert sorted(its.move for its in rated) == sorted(position.legal_moves)


def test_each_level_may_work_more_and_the_last_fits_a_request():
    works = [work_of(level) for level in LEVELS]
    assert works == sorted(set(works))
    assert works[-1] < 4_900_000


@pytest.mark.parametrize(
    "wrong",
    [{"level": 0}, {"level": 9}, {"level": "5"}, {"count": 0}, {"pace_ms": -1}, {"work": 0}],
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong)).removesuffix("_ms")):
        suggest(Position.new("yinsh"), **wrong)


def test_a_finished_game_is_refused():
    position = Position.parse(SHORT_OF_PIECES)
    with pytest.raises(IllegalMoveError) as refusal:
        suggest(played(position, ["b2", "h2"]))
    assert refusal.value.rule == "game-over"


def test_the_slowest_loss_is_played():
    # Only a row brings pieces back, and it merely puts off the end.
    position = Position.parse("gipf:1:basic:www1/5/6/7/6/5/4:push:1:no:1,9:closed,closed")
    assert position.play(suggest(position, 3).move).phase == "remove"


def test_a_side_game_is_a_coin():
    waiting = next(p for p in sample_positions("gipf-potentials", "standard") if p.side_game)
    assert {suggest(waiting, 1, seed=seed).move for seed in range(12)} == {"won", "lost"}


def test_nothing_but_an_ending_is_proved_while_sand_runs():
    claims = 0
    for before, _, _ in sample_turns("tamsk", "hourglasses"):
        if before.clock.next_change_ms is not None:
            for candidate in suggest(before, 1, count=2).candidates:
                assert bool(candidate.outcome) == before.play(candidate.move).status.over
                claims += bool(candidate.outcome)
    assert claims


def test_the_pace_decides_whether_a_glass_is_in_danger():
    position = played(Position.new("tamsk", "hourglasses"), ["a1-b2", "+170000"])
    assert position.to_move is Player.SECOND
    slow, fast = (suggest(position, 3, pace_ms=pace).candidates[0].win_chance for pace in (11_000, 1000))
    assert slow > fast


def test_a_score_is_linear_in_its_weights(each_game):
    """Training relies on it."""
    evaluation, dice = knowledge_of(find_game(each_game)).evaluation, Dice(0)
    one = evaluation.weights
    other = {name: [dice.below(99) for _ in table] for name, table in one.items()}
    both = {name: [a - 3 * b for a, b in zip(one[name], other[name], strict=True)] for name in one}
    scores = [evaluation.scorer(weights) for weights in (one, other, both)]
    for position in [
        p for variant in find_game(each_game).info.variant for p in running(each_game, variant, 20)
    ]:
        a, b, mixed = (score(position._state) for score in scores)
        assert mixed == a - 3 * b


# The move and the number of positions visited, in the middle of a random game. Any change to the search, a
# cost or a weight changes these; a refactoring must not.
SIGNATURES = {
    "gipf": ("e9-e8", 1455),
    "gipf-potentials": ("i1-h2", 713),
    "tamsk": ("c4-d4", 692),
    "zertz": ("Bc2,e3", 1596),
    "dvonn": ("h1-g1", 928),
    "yinsh": ("f3-f5", 890),
    "punct": ("j3-j12,h11,i11", 199),
    "tzaar": ("d6-e7", 11),
    "lyngk": ("claim-black", 747),
    "matrx": ("Dg1-f2", 1171),
}


def signature(game):
    positions = next(arena(game, (random_bot, random_bot), seed=1)).match.positions
    wide = [position for position in positions[:80] if len(position.legal_moves) > 8]
    found = suggest(wide[len(wide) * 3 // 4], 5)
    return found.move, found.nodes


def test_the_search_plays_as_it_did(each_game):
    assert signature(each_game) == SIGNATURES[each_game]
