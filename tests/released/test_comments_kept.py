"""Records with comments, or with `#` in a tag, which every later release must read and write alike."""

import json
from pathlib import Path

import pytest

from gipf_engine.records import read_record, write_record

SAMPLES = json.loads(Path(__file__).with_name("comments.json").read_bytes())


@pytest.mark.parametrize("sample", SAMPLES)
def test_stored_comments(sample):
    game = read_record(sample["record"])
    assert [applied.move for applied in game.played] == sample["moves"]
    assert (list(map(list, game.comments)), game.tags) == (sample["comments"], sample["tags"])
    assert write_record(game) == sample["record"]
