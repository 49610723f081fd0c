"""Receiving gRPC messages, whose size is unknown until the whole of one is in memory."""

import asyncio
from typing import Any

from gipf_server.admission import overloaded

_MOST_UNFINISHED = 64
_BULKY_AT_ONCE = 8
_MOST_IN_LINE = 1000  # each holds the beginning of its message
_TURN_SECONDS = 0.2  # a sender that takes longer no longer holds up the line


class Uploads:
    """Until a message is asked for, flow control keeps all but its beginning with the sender."""

    def __init__(self) -> None:
        self._unfinished: dict[asyncio.Task[Any], None] = {}  # oldest first
        self._turns = asyncio.Semaphore(_BULKY_AT_ONCE)
        self._in_line = 0

    async def read(self, context: Any) -> Any:
        """If too many are unfinished, the oldest is refused to make room."""
        task = asyncio.current_task()
        assert task
        if len(self._unfinished) >= _MOST_UNFINISHED:
            del self._unfinished[oldest := next(iter(self._unfinished))]
            oldest.cancel()
        self._unfinished[task] = None
        try:
            return await context.read()
        except asyncio.CancelledError:
            if task in self._unfinished or task.uncancel():  # the caller has left
                raise
            raise overloaded("waits for too many unfinished requests") from None
        finally:
            self._unfinished.pop(task, None)

    async def read_in_turn(self, context: Any) -> Any:
        """For the methods whose messages are often large, so that a burst of them arrives a few at a time."""
        if self._in_line >= _MOST_IN_LINE:
            raise overloaded("has too many calls under way")
        self._in_line += 1
        try:
            await self._turns.acquire()
        finally:
            self._in_line -= 1
        turn = [self._turns]

        def end_turn() -> None:
            if turn:
                turn.pop().release()

        timer = asyncio.get_running_loop().call_later(_TURN_SECONDS, end_turn)
        try:
            return await self.read(context)
        finally:
            timer.cancel()
            end_turn()
