"""Logs: one JSON object a line, on standard error.

In each process, one thread does nothing but write them. A reader that stalls costs lines, and never a call.
"""

import logging
import os
import select
import threading
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from gipf_server.jsontext import dumps

Entry = dict[str, Any]

_FLUSH_SECONDS = 0.05
_LONGEST_MESSAGE = 500  # it may quote a request line
_LONGEST_TRACEBACK = 3000

_entries: deque[Entry] = deque(maxlen=10_000)
_writing = False


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()[:_LONGEST_MESSAGE]
        entry = {"time": record.created, "level": record.levelname.lower(), "message": message}
        entry |= getattr(record, "fields", {})
        if record.exc_info:
            entry["exception"] = logging.Formatter().formatException(record.exc_info)[-_LONGEST_TRACEBACK:]
        # A lone surrogate in somebody's text is not JSON.
        log({k: v.encode(errors="replace").decode() if isinstance(v, str) else v for k, v in entry.items()})


def logging_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`; gunicorn's own messages take the same way."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "handlers": {"queue": {"()": _Handler}},
        "root": {"level": level.upper(), "handlers": ["queue"]},
        "loggers": {
            "gunicorn.error": {"level": "WARNING", "handlers": [], "propagate": True},
            "gunicorn.access": {"level": "WARNING", "handlers": [], "propagate": False},
        },
    }


def announce(message: str, **fields: object) -> None:
    """A step of the life cycle. It is written at any level, as scripts wait for it."""
    log({"time": time.time(), "level": "info", "message": message, **fields})


def log(entry: Entry) -> None:
    """Queues a line, which costs a tenth of what `logging` would."""
    _entries.append(entry)


def start_writing() -> None:
    """Once in each process. What a worker inherits in the queue is the master's to write."""
    global _writing
    _entries.clear()
    _writing = False
    threading.Thread(target=_write_for_ever, name="log", daemon=True).start()


def wait_until_written(seconds: float = 1) -> None:
    deadline = time.monotonic() + seconds
    while (_entries or _writing) and time.monotonic() < deadline:
        time.sleep(0.005)


def _write_for_ever() -> None:
    global _writing
    while True:
        time.sleep(_FLUSH_SECONDS)
        _writing, chunk = True, b""
        while _entries:
            line = b""
            with suppress(TypeError, ValueError):  # a field that is not JSON must not end this thread
                line = _line(_entries.popleft())
            if len(chunk) + len(line) > select.PIPE_BUF:  # longer writes of two workers could interleave
                _write(chunk)
                chunk = b""
            chunk += line
        _write(chunk)
        _writing = False


def _line(entry: Entry) -> bytes:
    entry["time"] = datetime.fromtimestamp(entry["time"], UTC).isoformat()[:-6] + "Z"
    return dumps(entry) + b"\n"


def _write(chunk: bytes) -> None:
    with suppress(OSError):
        while chunk:
            chunk = chunk[os.write(2, chunk) :]
