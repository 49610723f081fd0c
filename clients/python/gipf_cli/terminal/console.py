"""Standard output and error, whatever they are connected to."""

import codecs
import io
import os
import sys
import time
from typing import TYPE_CHECKING, Self
from unicodedata import normalize  # noqa: TID251  # of one letter at a time

if TYPE_CHECKING:
    from google.protobuf.message import Message

_QUIET_SECONDS, _REDRAW_SECONDS = 0.5, 0.1


def prepare_streams() -> None:
    """Makes closed streams harmless, and text printable under any locale."""
    codecs.register_error("gipf-plain", _without_accents)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gipf-plain")


def _without_accents(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (normalize("NFKD", letter)[0] for letter in error.object[error.start : error.end])
    return "".join(letters).encode("ascii", "replace"), error.end


def printable(text: str) -> str:
    """One line that cannot steer a terminal, whatever a file's name or a server's message holds."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def complain(message: str) -> None:
    sys.stdout.flush()  # keeps the order when both go to one place
    print(f"gipf: {printable(message)}", file=sys.stderr)


def print_file(text: str) -> None:
    """A record or a picture, in UTF-8: a narrower locale would lose letters of what is saved."""
    sys.stdout.flush()
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.flush()


def print_json(message: "Message") -> None:
    """As the REST API writes it, on one line."""
    import json

    from google.protobuf.json_format import MessageToDict

    print(json.dumps(MessageToDict(message, always_print_fields_with_no_presence=True)))


class Progress:
    """A line on standard error, if that is a terminal and the work takes a while."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def show(self, text: str) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due, self._shown = now + _REDRAW_SECONDS, True
            print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            self._shown = False
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def clear_for_output(self) -> None:
        """Before printing a result, which would otherwise land in the middle of this line."""
        if sys.stdout.isatty():
            self.clear()
