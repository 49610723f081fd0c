"""Which call works when, within one worker.

A call's cost is guessed before it works. A brief one runs at once, in the thread that received it. The others
wait, first come first served, in the lane for their size, so that an everyday replay never waits behind a
search. A lane that is full refuses at once, and no work that a lane has done is ever thrown away.
"""

import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, NamedTuple

from gipf_service.budget import Budget, Limits
from gipf_service.costs import cost_of, cost_of_size
from gipf_service.refusals import REFUSALS, RefusalError

_BRIEF = 12_000  # units of work; about 2 ms
# The dearest call of each lane, about 25 ms and 200 ms, and how many REST calls it holds. Those wait in a
# thread, so together they stay well below the number of threads.
_LANES = ((125_000, 96), (1_000_000, 80), (math.inf, 24))
_MOST_WITHOUT_THREAD = 1000
_MOST_WORK = 20_000_000  # in a lane; about 4 s
_PATIENCE_SECONDS = 8  # on a slow machine the guesses are too low
_PARSED_AT_ONCE = 8192  # bytes. Parsing more takes time and memory, so it waits for its turn too


def overloaded(cause: str) -> RefusalError:
    return RefusalError("OVERLOADED", f"the service {cause}; try again in a moment")


class AbandonedError(BaseException):
    """Nobody waits for the answer any more. No Exception, or a batch would take it for one call's failure."""


class _NotBriefError(BaseException):
    """The guess was too low."""


class Lane:
    """A thread that does one job at a time."""

    def __init__(self, dearest: float, most_calls: int) -> None:
        self.dearest = dearest
        self._room = {True: most_calls, False: _MOST_WITHOUT_THREAD}  # by whether a call holds a thread
        self._jobs: SimpleQueue[tuple[Callable[[], object], int, bool, Future[Any]]] = SimpleQueue()
        self._lock = threading.Lock()
        self._work = 0
        threading.Thread(target=self._run, name="lane", daemon=True).start()

    def join(
        self, job: Callable[[], bytes | None], cost: int, holds_thread: bool, outcome: Future[bytes]
    ) -> None:
        """A job that returns None has moved to another lane, which will give the outcome."""
        with self._lock:
            if not self._room[holds_thread] or self._work >= _MOST_WORK:
                raise overloaded("is busy with other long calls")
            self._room[holds_thread] -= 1
            self._work += cost
            self._jobs.put((job, cost, holds_thread, outcome))

    def _run(self) -> None:
        while True:
            self._do(*self._jobs.get())

    def _do(self, job: Callable[[], object], cost: int, holds_thread: bool, outcome: Future[Any]) -> None:
        try:
            result = job()
        except BaseException as failure:
            self._leave(cost, holds_thread)
            if isinstance(failure, (AbandonedError, *REFUSALS)):
                failure.__traceback__ = failure.__context__ = None  # they hold the work done, in a cycle
            outcome.set_exception(failure)
        else:
            self._leave(cost, holds_thread)
            if result is not None:
                outcome.set_result(result)

    def _leave(self, cost: int, holds_thread: bool) -> None:
        with self._lock:
            self._room[holds_thread] += 1
            self._work -= cost


def open_lanes() -> Sequence[Lane]:
    return [Lane(*size) for size in _LANES]


class Work(NamedTuple):
    method: str
    size: int  # of the request, in bytes
    read: Callable[[], Any]
    answer: Callable[[Any, Budget], bytes]


class Ticket:
    """One call's way to its answer."""

    __slots__ = ("_holds_thread", "_lanes", "_limits", "budget", "deadline", "has_left")

    def __init__(self, limits: Limits, lanes: Sequence[Lane], *, holds_thread: bool = True) -> None:
        self._holds_thread = holds_thread
        self._limits = limits
        self._lanes = lanes
        self.budget = Budget(limits, _stay_brief)
        self.deadline = math.inf  # on the monotonic clock
        self.has_left: Callable[[], bool] = bool  # asked in a lane, before the work and during it

    def start(self, work: Work) -> bytes | Future[bytes]:
        """The reply if the call is brief, and otherwise the promise of it."""
        cost, request = cost_of_size(work.size), None
        if work.size <= _PARSED_AT_ONCE:
            request = work.read()
            if (cost := cost_of(work.method, request)) <= _BRIEF:
                try:
                    return work.answer(request, self.budget)
                except _NotBriefError:  # a few milliseconds are lost
                    cost = self.budget.spent
        outcome: Future[bytes] = Future()
        outcome.set_running_or_notify_cancel()  # it is `has_left` that stops a call
        self._queue(work, request, cost, outcome, time.monotonic() + _PATIENCE_SECONDS)
        return outcome

    def before_long_work(self, method: str) -> None:
        """The last chance to refuse."""

    def _queue(self, work: Work, request: Any, cost: int, outcome: Future[bytes], patience: float) -> None:
        lane = next(lane for lane in self._lanes if cost <= lane.dearest)

        def job() -> bytes | None:
            if self.has_left():
                raise AbandonedError
            if time.monotonic() > min(patience, self.deadline):
                raise overloaded("is busy with other long calls")
            if lane is not self._lanes[0]:
                self.before_long_work(work.method)
            parsed = work.read() if request is None else request
            if request is None and (known := cost_of(work.method, parsed)) > lane.dearest:
                self._queue(work, None, known, outcome, patience)
                return None
            self.budget = Budget(self._limits, self._watch)
            return work.answer(parsed, self.budget)

        lane.join(job, min(cost, self._limits.work), self._holds_thread, outcome)

    def _watch(self, spent: int) -> None:
        if time.monotonic() > self.deadline or self.has_left():
            raise AbandonedError


def _stay_brief(spent: int) -> None:
    if spent > 2 * _BRIEF:
        raise _NotBriefError
