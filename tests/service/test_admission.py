"""The queues of a worker, its threads and its buffers, each without a server around it."""

import threading
import time
from functools import partial

import pytest

from bench.processes import eventually
from gipf_engine.search import work_of
from gipf_server import buffers
from gipf_server.admission import AbandonedError, Ticket, Work, open_lanes
from gipf_server.threads import Threads
from gipf_service.budget import UNLIMITED, Budget, Limits
from gipf_service.costs import cost_of
from gipf_service.handlers import METHODS
from gipf_service.handlers.from_json import from_json
from gipf_service.refusals import RefusalError
from tools.games import random_game


class Desk:
    """Starts calls whose work waits for `go`, and notes the order in which they began."""

    def __init__(self):
        self.lanes, self.go, self.began = open_lanes(), threading.Event(), []

    def start(self, name, level, *, size=100, waits=True, has_left=bool):
        def answer(request, budget):
            self.began.append(name)
            assert not waits or self.go.wait(20)
            budget.spend(work_of(level))
            return b"done"

        ticket = Ticket(Limits(), self.lanes)
        ticket.has_left = has_left
        return ticket.start(Work("Suggest", size, lambda: {"level": level}, answer))


@pytest.fixture
def desk():
    yield (desk := Desk())
    desk.go.set()


def test_calls_work_once_in_the_order_they_came_and_a_full_lane_refuses_before_any_work(desk):
    taken = [desk.start(n, 8) for n in range(5)]
    with pytest.raises(RefusalError) as refusal:
        desk.start("one too many", 8)
    assert refusal.value.reason == "OVERLOADED"
    desk.go.set()
    assert [outcome.result(20) for outcome in taken] == [b"done"] * 5
    assert desk.start(5, 8).result(20) == b"done"
    assert desk.began == [0, 1, 2, 3, 4, 5]


def test_a_lane_holds_a_bounded_number_of_cheap_calls(desk):
    for n in range(96):
        desk.start(n, 1)
    with pytest.raises(RefusalError):
        desk.start("one too many", 1)


def test_cheaper_calls_pass_dearer_ones(desk):
    desk.start("long", 8)
    assert desk.start("medium", 5, waits=False).result(20) == b"done"
    desk.start("medium", 5)
    assert desk.start("short", 1, waits=False).result(20) == b"done"


def test_a_large_request_is_parsed_in_a_lane_and_moves_on_if_it_is_dear(desk):
    dear = desk.start("dear", 8, size=10_000)
    assert desk.start("short", 1, size=10_000, waits=False).result(20) == b"done"
    desk.go.set()
    assert dear.result(20) == b"done"


def test_a_caller_who_leaves_stops_the_work_or_keeps_it_from_starting(desk):
    left = threading.Event()
    outcomes = [desk.start(name, 8, has_left=left.is_set) for name in ("at work", "waiting")]
    eventually(lambda: desk.began)
    left.set()
    desk.go.set()
    assert [type(outcome.exception(20)) for outcome in outcomes] == [AbandonedError] * 2
    assert desk.began == ["at work"]


@pytest.mark.parametrize(("units", "threads"), [(1000, ["here"]), (100_000, ["here", "lane"])])
def test_a_call_that_only_seemed_brief_goes_to_a_lane(desk, units, threads):
    here, seen = threading.current_thread(), []

    def answer(request, budget):
        seen.append("here" if threading.current_thread() is here else "lane")
        budget.spend(units)
        return b"done"

    outcome = Ticket(Limits(), desk.lanes).start(Work("GetState", 100, dict, answer))
    assert (outcome if isinstance(outcome, bytes) else outcome.result(20), seen) == (b"done", threads)


def test_guesses_are_near_the_counted_work(each_game):
    played = random_game(each_game, "standard", 0, 60)[1]
    position, moves = str(played[0][0]), [move for _, move, _ in played]
    applies = [{"apply": {"position": str(before), "move": move}} for before, move, _ in played]
    for name, asked in [
        ("Replay", {"position": position, "moves": moves}),
        ("Replay", {"position": position, "moves": moves, "view": "VIEW_FULL"}),
        ("Batch", {"calls": [*applies, {"apply": "malformed"}]}),
        ("Render", {"position": position}),
    ]:
        request, budget = from_json(f"{name}Request", asked), Budget(UNLIMITED)
        METHODS[name].handler(request, budget)
        assert 1 / 5 < cost_of(name, request) / budget.spent < 5, name


def test_large_messages_leave_room_for_smaller_ones_and_stalled_ones_are_cut_off(monkeypatch):
    room, cut = buffers.Buffers(100), []
    first, second = (room.claim(30, partial(cut.append, name)) for name in ("first", "second"))
    with pytest.raises(RefusalError):
        room.claim(30)
    room.release(room.claim(20))
    monkeypatch.setattr(buffers, "_STALLED_SECONDS", -1)
    room.claim(30)
    assert (cut, first.was_cut, second.was_cut) == (["first"], True, False)
    room.release(first)  # its thread wakes, and must not make room a second time
    second.cut = None
    with pytest.raises(RefusalError):
        room.claim(30)


def test_threads_are_added_when_others_are_held_up_and_after_a_burst_few_are_used():
    threads, go, used = Threads(50), threading.Event(), []
    threads.waiting.extend([lambda: used.append(threading.get_ident()) or go.wait(20)] * 60)
    eventually(lambda: threads.start_due() or len(used) == 50)
    go.set()
    eventually(lambda: threads.start_due() or len(used) == 60)
    assert len(set(used)) == 50
    time.sleep(0.05)
    used.clear()
    for count in range(1, 21):
        threads.waiting.append(lambda: used.append(threading.get_ident()))
        eventually(lambda count=count: threads.start_due() or len(used) == count)
    assert len(set(used)) < 5
