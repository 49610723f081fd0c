"""Symmetries, and the PettingZoo environment."""

import pickle
import random
import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from gipf_engine import Match, Position, describe
from gipf_engine.env import env
from support.games import some
from tools.games import sample_turns


def test_a_symmetry_commutes_with_playing_and_maps_legal_moves_onto_legal_moves(each_game, each_variant):
    rng, turns = random.Random(0), sample_turns(each_game, each_variant)
    symmetries = turns[0][0].symmetries()
    assert symmetries[0].position(turns[-1][0]) == turns[-1][0]
    for index, (before, move, after) in enumerate(turns[-60:] + some(rng, turns, 40)):
        symmetry = symmetries[index % len(symmetries)]
        image = symmetry.position(before)
        assert Position.parse(str(image)) == image
        assert image.play(symmetry.move(before, move)) == symmetry.position(after)
        assert sorted(symmetry.point(piece.point) for piece in before.pieces) == sorted(
            p.point for p in image.pieces
        )
        images = {symmetry.move(before, legal) for legal in some(rng, before.legal_moves, 40)}
        assert images <= set(image.legal_moves)
        assert (len(images), len(image.legal_moves)) == (
            min(40, len(before.legal_moves)),
            len(before.legal_moves),
        )


@pytest.mark.parametrize(
    ("game", "count"), [("yinsh", 12), ("punct", 12), ("dvonn", 4), ("tamsk", 12), ("matrx", 2)]
)
def test_the_number_of_symmetries(game, count):
    assert len(Position.new(game).symmetries()) == count


def test_a_symmetry_can_be_sent_to_another_process():
    position = Position.new("zertz").play("Wd4,a1")
    turn = pickle.loads(pickle.dumps(position.symmetries()[3]))
    assert turn.position(position) == Position.new("zertz").play("Wd4,g4")


def test_a_symmetry_refuses_another_board():
    with pytest.raises(ValueError, match="another board"):
        Position.new("zertz").symmetries()[1].position(Position.new("zertz", "rings-61"))


def test_pettingzoos_own_tests(each_game):
    with warnings.catch_warnings():
        warnings.simplefilter(
            "ignore", UserWarning
        )  # it advises against masks in a dictionary, as its own games have
        api_test(env(each_game), num_cycles=60)
        seed_test(lambda: env(each_game), num_cycles=30)


def play_out(game, rng):
    rewards = {}
    for agent in game.agent_iter():
        seen, rewards[agent], over, cut_off, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        allowed = np.flatnonzero(seen["action_mask"])
        assert over or {game.actions[action] for action in allowed} == set(game.match.next_steps) or cut_off
        game.step(None if over or cut_off else rng.choice(allowed))
    return rewards


def test_every_variant_ends_with_the_matchs_result(each_game, each_variant):
    game = env(each_game, each_variant, most_moves=60)
    game.reset(seed=1)
    rewards = play_out(game, random.Random(1))
    result = Match.parse(str(game.match)).result
    assert (rewards["first"], rewards["second"]) == [(0, 0), (1, -1), (-1, 1)][result.winner]
    assert result.over or (describe(each_game, each_variant).may_repeat and len(game.match.moves) >= 60)


def test_the_planes_are_from_the_observers_side():
    game = env("tamsk")
    for step in ("a1", "b2", "ring", "a4"):
        game.step(game.actions.index(step))

    def at(agent, point, plane):
        return game.observe(agent)["observation"][(*game.cells[point], game.planes.index(plane))]

    assert [at(agent, "b2", "top own glass") for agent in game.agents] == [1, 0]
    assert (at("second", "b2", "under ring"), at("second", "a4", "steps"), at("second", "a1", "to move")) == (
        1,
        1,
        1,
    )
    assert at("first", "b2", "sand") == pytest.approx(175 / 180)
    assert at("second", "a1", "opposing counter reserve") == pytest.approx(np.log(32))
    with pytest.raises(ValueError, match="not in the action mask"):
        game.step(game.actions.index("g4"))


def test_it_renders_as_text_or_svg():
    assert env("yinsh", render_mode="ansi").render().endswith("White to move.")
    assert env("yinsh", render_mode="svg").render().startswith("<svg")
