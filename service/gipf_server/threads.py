"""The threads that answer HTTP requests.

Only one thread runs Python at a time, so many busy ones just slow each other down. Requests therefore wait in
line, and another thread joins in only when those at work are held up, by a slow client or a long call.
"""

import threading
import time
from collections import deque
from collections.abc import Callable

_AT_ONCE = 4
HELD_UP_SECONDS = 0.01  # a thread that has been on one request for so long no longer counts

Job = Callable[[], None]


class _Runner:
    def __init__(self) -> None:
        self.job: Job | None = None
        self.wake = threading.Lock()
        self.wake.acquire()


class Threads:
    def __init__(self, most: int) -> None:
        self.waiting: deque[Job] = deque()
        self._unmade = most
        self._lock = threading.Lock()
        self._began: dict[_Runner, float] = {}  # the threads that count, oldest first
        self._idle: list[_Runner] = []  # the last one in is used first, as its memory is still in the cache

    def start_due(self) -> None:
        """To be called after adding to `waiting`, and every `HELD_UP_SECONDS` while that is not empty."""
        with self._lock:
            while self.waiting and (self._idle or self._unmade) and self._has_place():
                if not self._idle and not self._add_thread():
                    return
                runner = self._idle.pop()
                runner.job, self._began[runner] = self.waiting.popleft(), time.monotonic()
                runner.wake.release()

    def shutdown(self, wait: bool) -> None:
        """Gunicorn calls this. The threads end with the process."""

    def _has_place(self) -> bool:
        if len(self._began) >= _AT_ONCE:
            oldest, began = next(iter(self._began.items()))
            if time.monotonic() - began < HELD_UP_SECONDS:
                return False
            del self._began[oldest]
        return True

    def _add_thread(self) -> bool:
        runner = _Runner()
        try:
            threading.Thread(target=self._run, args=(runner,), name="http", daemon=True).start()
        except RuntimeError:  # the system allows no more just now
            return False
        self._unmade -= 1
        self._idle.append(runner)
        return True

    def _run(self, runner: _Runner) -> None:
        while runner.wake.acquire():
            while runner.job:
                runner.job()
                with self._lock:
                    self._began.pop(runner, None)
                    if self.waiting and self._has_place():
                        runner.job, self._began[runner] = self.waiting.popleft(), time.monotonic()
                    else:
                        runner.job = None
                        self._idle.append(runner)
