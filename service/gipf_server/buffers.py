"""A bound on the bytes of requests, or of replies, that a worker holds for its callers."""

import threading
import time
from collections.abc import Callable

from gipf_server.admission import overloaded

SMALL = 2**16  # bytes. Smaller messages are not counted, and so are never refused
_STALLED_SECONDS = 2


class Claim:
    def __init__(self, size: int, cut: Callable[[], None] | None) -> None:
        self.size = size
        self.cut = cut  # ends a transfer; None once there is none, or where that cannot be done
        self.since = time.monotonic()
        self.was_cut = False


class Buffers:
    """A message fits if it leaves as much free as it takes, so that large ones never shut out smaller ones.

    If it does not fit, transfers that have stalled are cut off, oldest first.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._claims: dict[Claim, None] = {}
        self._used = 0
        self._lock = threading.Lock()

    def check(self, size: int) -> None:
        with self._lock:
            self._make_room(size)

    def claim(self, size: int, cut: Callable[[], None] | None = None, *, checked: bool = False) -> Claim:
        """Raises OVERLOADED, unless room was `checked` before the work that made these bytes."""
        with self._lock:
            if not checked:
                self._make_room(size)
            self._claims[claim := Claim(size, cut)] = None
            self._used += size
            return claim

    def release(self, claim: Claim) -> None:
        with self._lock:
            self._drop(claim)

    def _drop(self, claim: Claim) -> None:
        if claim in self._claims:
            del self._claims[claim]
            self._used -= claim.size

    def _make_room(self, size: int) -> None:
        while self._used and self._used + 2 * size > self._capacity:
            stalled = time.monotonic() - _STALLED_SECONDS
            oldest = next((claim for claim in self._claims if claim.cut and claim.since < stalled), None)
            if oldest is None:
                raise overloaded("holds too many large requests or replies")
            if cut := oldest.cut:
                oldest.was_cut = True
                cut()
                self._drop(oldest)
