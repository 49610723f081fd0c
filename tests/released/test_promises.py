"""What a release wrote, every later one reads alike. The samples are added to, and never rewritten."""

from gipf_engine import Position
from gipf_engine.core.dice import Dice
from tools.released import ids_of, reading_of, samples


def test_stored_positions(each_game):
    for sample in samples(each_game, "position"):
        position = Position.parse(sample["position"])
        assert (str(position), reading_of(position)) == (sample["position"], sample["reading"])


def test_seeded_set_ups(each_game):
    for sample in samples(each_game, "seed"):
        assert Position.new(each_game, sample["variant"], seed=sample["seed"]) == Position.parse(
            sample["start"]
        )


def test_the_dice_are_splitmix64():
    assert Dice(0).below(2**64) == 0xE220A8397B1DCDAF


def test_stored_records(each_game, gipf_client):
    for sample in samples(each_game, "record"):
        assert gipf_client.replay(record=sample["record"], last_only=True).states[0].position == sample["end"]


def test_no_id_has_gone(each_game, gipf_client):
    now = ids_of(gipf_client.get_game(each_game))
    for sample in samples(each_game, "ids"):
        assert all(set(ids) <= set(now[name]) for name, ids in sample["ids"].items())
