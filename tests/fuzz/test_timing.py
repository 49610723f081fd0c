"""The fuzzers' check for slow input must be able to fail, and must not depend on the machine."""

from types import SimpleNamespace

import pytest

from fuzz.timing import SlowInputError, watching_cost


@pytest.fixture(params=[1, 100], ids=["fast machine", "slow machine"])
def fuzz(request, monkeypatch):
    clock = [0]
    monkeypatch.setattr("fuzz.timing.time", SimpleNamespace(process_time=lambda: clock[0]))

    def run(seconds_for):
        def read(data):
            clock[0] += seconds_for(data) * request.param

        for number in range(100):
            watching_cost(read, [b"a seed"])(b"input %d" % number)

    return run


def test_only_quadratic_cost_is_flagged(fuzz):
    fuzz(lambda data: len(data) * 2e-5)
    with pytest.raises(SlowInputError):
        fuzz(lambda data: len(data) ** 2 * 5e-11)


def test_a_short_input_that_holds_the_reader_up_is_flagged(fuzz):
    with pytest.raises(SlowInputError, match="input 42"):
        fuzz(lambda data: 2 if data == b"input 42" else 0.01)
