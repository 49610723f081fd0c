"""The limits on a request, and the count of the work done for it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, fields

from gipf_service.refusals import RefusalError, limit_exceeded

# Work is counted in units of one listed move. These weights make a unit about 0.2 µs in any call.
POSITION = 150  # a position read, played or written
PIECE = 2
STEPS = 8  # a move's steps worked out
DETAIL = 30  # a move, or an effect, given in detail

_CHECK_EVERY = 12_000


def work_of_move(effort: int) -> int:
    """To judge and play a move in a game of this `effort`. Most of that goes into listing the next moves."""
    return POSITION * (1 + effort // 4)


@dataclass(frozen=True, slots=True)
class Limits:
    request: int = 2**20
    position: int = 4096
    move: int = 128
    replay: int = 5000
    batch: int = 1000
    reply: int = 2**22
    work: int = 5_000_000


UNLIMITED = Limits(*[sys.maxsize] * len(fields(Limits)))


class SpentError(RefusalError):
    """The work or the room in the reply has run out."""

    def __init__(self, limit: str, message: str) -> None:
        super().__init__("LIMIT_EXCEEDED", message, limit=limit)


class Budget:
    """What one request may still use. `watch` hears of its work now and then, and may stop it by raising."""

    __slots__ = ("_next_check", "_spared", "_watch", "game", "limits", "spent", "written")

    def __init__(self, limits: Limits, watch: Callable[[int], None] | None = None) -> None:
        self.limits = limits
        self.spent = 0
        self.written = 0
        self.game = ""  # which game the request turned out to be about, for metrics and logs
        self._watch = watch
        self._spared = 0
        self._next_check = min(_CHECK_EVERY, limits.work)

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self._next_check:
            if self.spent > self.limits.work:
                raise SpentError("work", "the request needs more work than the service allows; ask for less")
            if self._watch:
                self._watch(self.spent - self._spared)
            self._next_check = min(self.spent + _CHECK_EVERY, self.limits.work)

    def count(self, units: int) -> None:
        """Work that was spared this time. It counts towards the limit, but `watch` does not hear of it."""
        self._spared += units
        self.spend(units)

    def write(self, size: int) -> None:
        """Counts bytes that the reply will have at the least, to stop before a huge one fills the memory."""
        self.written += size
        self.check_reply(self.written)

    def check_reply(self, size: int) -> None:
        if size > self.limits.reply:
            cause = (
                f"the reply would be over {self.limits.reply} bytes; ask for a smaller view or fewer moves"
            )
            raise SpentError("reply", cause)

    def check(self, limit: str, size: int, what: str) -> None:
        """Refuses input past a limit. `what` reads like `characters in a position`."""
        if size > (most := getattr(self.limits, limit)):
            raise limit_exceeded(limit, f"there may be at most {most} {what}, not {size}")

    def about(self, game: str) -> None:
        self.game = game if self.game in ("", game) else "several"
