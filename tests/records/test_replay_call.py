"""Records through the service: the reply's fields, the limits, and input that nobody meant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.wire import info_of
from gipf_client import GipfError, LimitExceededError
from gipf_engine import RulesError
from gipf_engine.records import read_record

NEARLY_A_MIB = 2**20 - 100


def test_the_reply_tells_ending_options_and_record(wire):
    reply = wire.both("Replay", record="options: tamsk=4\n1. b3 resign", game="gipf-potentials")
    assert (reply["moves"], len(reply["states"])) == (["b3"], 2)
    assert reply["ending"] == {"reason": "resignation", "loser": "PLAYER_SECOND"}
    assert reply["options"]["tamsk"] == "4"
    assert wire.both("Replay", record=reply["record"]) == reply


def test_a_list_of_moves_gets_a_record_too(wire):
    reply = wire.both("Replay", game="yinsh", moves=["E5"])
    assert reply["record"] == "gipf-record: 1\ngame: yinsh\nvariant: standard\n\ne5\n"
    assert "ending" not in reply


def test_refusals(wire):
    metadata = {"rule": "empty-point", "points": "e5", "move": "e5", "index": "1", "line": "3"}
    assert info_of(wire.both("Replay", record="game: yinsh\ne5\ne5")) == ("ILLEGAL_MOVE", metadata)
    both = wire.both("Replay", record="e5", moves=["e5"], game="yinsh")
    assert info_of(both) == ("MALFORMED_REQUEST", {"field": "record"})


@pytest.mark.parametrize(
    ("head", "unit", "limit"),
    [
        ("game: tamsk\n", "+1\n", "work"),
        ("game: tamsk\n", "+1 ", "replay"),
        ("game: yinsh\n", "e", "move"),
        ("game: yinsh\n", "1. ", "work"),
        ("", "Title\n", "work"),
        ("(;GM[22]", ";", "work"),
    ],
)
def test_limits(gipf_client, head, unit, limit):
    with pytest.raises(LimitExceededError) as refusal:
        gipf_client.replay(record=head + unit * (NEARLY_A_MIB // len(unit)))
    assert refusal.value.metadata["limit"] == limit


@pytest.mark.parametrize("head", ["", "1. ", "(;GM[22]"])
@pytest.mark.parametrize("unit", ["[", "( ", "a[", "\\", "x a1, ", "Wa1", "1x"])
def test_endless_junk_is_refused(gipf_client, head, unit):
    with pytest.raises(GipfError) as refusal:
        gipf_client.replay(record=head + unit * (NEARLY_A_MIB // len(unit)))
    assert refusal.value.reason in ("INVALID_RECORD", "LIMIT_EXCEEDED")


SAMPLES = [
    "Cup\ngipf-record: 1\ngame: zertz\noptions:\n1. Wd4,a1 Bd5,a2 2. x d4Bd6 resign first",
    "Ge8\nGKb6-c6\nb3;x",
    "(;GM[22]SU[Zertz];P0[0 Start P0];P0[RtoB 2 0 D 4];P0[R- A 1];P1[Resign])",
    "(;GM[24]SU[Yinsh];P0[place wr E 5];P1[pick board E 5];P1[drop board E 6];P0[Done])",
    "(;GM[25];P0[Dropb 1 E 5 3];P1[Dropb 20 M 9 3];P0[Move E 5 E 7 1];P0[Done])",
]


@given(st.sampled_from(SAMPLES), st.data())
def test_any_damage_is_read_or_refused_with_a_line(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(st.text("[]();:,. \n#-x019aeP²", max_size=2)) + text[at + 1 :]
    try:
        line = 1 if read_record(text) else 0
    except RulesError as error:
        line = int(error.metadata["line"])
    assert 1 <= line <= text.count("\n") + 1


def test_a_requests_ending_disputes_the_result_tag(wire):
    ending = {"reason": "resignation", "loser": "PLAYER_FIRST"}
    reply = wire.both("Replay", record="game: yinsh\ne5 # bold", tags={"result": "1-0"}, ending=ending)
    assert reply["tags"] == {"disputed-result": "1-0"}
    assert reply["record"].endswith("tag disputed-result: 1-0\n\ne5\nresign first\n# bold\n")
