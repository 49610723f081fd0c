"""An HTTP caller's connection: whether they are still there, and cutting them off."""

import select
import socket
import time
from contextlib import suppress
from wsgiref.types import WSGIEnvironment

_LOOK_EVERY_SECONDS = 0.02
_SENT_ALL = getattr(select, "POLLRDHUP", 0)  # Linux only
_BROKEN = select.POLLERR | select.POLLHUP | select.POLLNVAL


def cut_off(sock: socket.socket) -> None:
    """Wakes the thread that reads or writes there."""
    with suppress(OSError):
        socket.socket.shutdown(sock, socket.SHUT_RDWR)  # beneath TLS, if any


class Caller:
    __slots__ = ("_asked", "_environ", "_next_look", "gone")

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._environ = environ
        self._next_look = 0.0
        self._asked = False
        self.gone = False

    def cut_off(self) -> None:
        cut_off(self._environ["gunicorn.socket"])

    def has_left(self) -> bool:
        if not self.gone and (now := time.monotonic()) >= self._next_look:
            self._next_look = now + _LOOK_EVERY_SECONDS
            try:
                self.gone = self._look(self._environ["gunicorn.socket"])
            except OSError:
                self.gone = True
        return self.gone

    def _look(self, sock: socket.socket) -> bool:
        """A caller who hangs up looks like one who only says that they will send no more, as `nc` does.

        An interim response tells them apart: the first answers it with a reset. HTTP/1.0 has none.
        """
        poller = select.poll()
        poller.register(sock, _SENT_ALL | select.POLLOUT)
        events = sum(event for _, event in poller.poll(0))
        if events & _BROKEN or (events & _SENT_ALL and self._environ["SERVER_PROTOCOL"] == "HTTP/1.0"):
            return True
        if events & _SENT_ALL and events & select.POLLOUT and not self._asked:
            self._asked, self._next_look = True, 0
            sock.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
            return self._look(sock)  # from nearby, the reset is here already
        return False
