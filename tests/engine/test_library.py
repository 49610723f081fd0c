"""The engine as a library."""

import pickle

import pytest

from gipf_engine import IllegalMoveError, Position, RulesError


def test_a_position_is_a_value():
    position = Position.new("yinsh", "blitz").play("e5")
    assert {position: 1}[Position.parse(str(position))] == 1
    assert position != Position.new("yinsh").play("e5")
    assert pickle.loads(pickle.dumps(position)) == eval(repr(position)) == position


def test_an_error_survives_the_way_to_another_process():
    with pytest.raises(IllegalMoveError) as refusal:
        Position.new("yinsh").play("pass")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (type(copy), str(copy), copy.rule) == (IllegalMoveError, str(refusal.value), "place-first")


def test_steps_may_be_given_as_one_string():
    assert Position.new("zertz").follow("white d4 a1").move == "Wd4,a1"


def test_a_negative_depth():
    with pytest.raises(ValueError, match="-1"):
        Position.new("yinsh").perft(-1)


@pytest.mark.parametrize("piece", ["e5 ", "e5 , ", "e 5 - ", "wd4 ", " w d4", ", wd4"])
def test_a_long_near_miss_of_a_move_is_refused_and_does_not_hang(each_game, piece):
    for start in ("", "x", "wd4 x", "d4"):
        with pytest.raises(RulesError):
            Position.new(each_game, seed=1).play(start + piece * 60 + "e")
