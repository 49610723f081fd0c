"""The other engine as a child process, which may do anything."""

import json
import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from gipf_engine.core.errors import quoted
from gipf_kit.play.dialect import Request

_LONGEST_REPLY = 16 * 2**20
_TAIL_BYTES, _TAIL_LINES = 2000, 12
_GRACE = 1.0  # seconds in which an engine may end by itself, as one that writes coverage data needs to
_GLANCE = 0.1


class EngineError(Exception):
    """The engine cannot be tested. The message completes the sentence "the engine …"."""


class OutOfStepError(EngineError):
    """Its replies may belong to other requests, so what seemed to be a disagreement is none."""


class Engine(Protocol):
    def ask(self, request: Request) -> dict[str, Any]: ...
    def expect_silence(self) -> None: ...
    def stop(self) -> None: ...


class EngineProcess:
    """Starts when it is first asked, and again when it is asked after `stop`."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._unsent = b""
        self._output = bytearray()
        self._errors = b""

    def ask(self, request: Request) -> dict[str, Any]:
        process = self._process or self._start()
        self._refuse_unasked_output()
        self._unsent += json.dumps(request).encode() + b"\n"
        self._send()
        reply = _parse(self._read_line(process))
        self._refuse_unasked_output()
        return reply

    def expect_silence(self) -> None:
        """A second line for one request puts every later reply out of step, which looks like a wrong rule."""
        deadline = time.monotonic() + _GLANCE
        while self._process and (left := deadline - time.monotonic()) > 0:
            self._receive(left)
            self._refuse_unasked_output()

    def error_tail(self) -> list[str]:
        return self._errors.decode("utf-8", "replace").strip().splitlines()[-_TAIL_LINES:]

    def stop(self) -> None:
        """Ends the engine and whatever it has started."""
        if (process := self._process) is None:
            return
        self._process = None
        try:
            os.close(self._input)
            deadline = time.monotonic() + _GRACE
            while process.poll() is None and time.monotonic() < deadline:
                self._receive(0.01)
                self._output.clear()
            self._receive(0)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self._selector.close()
            for pipe in self._pipes:
                os.close(pipe)

    def _start(self) -> "subprocess.Popen[bytes]":
        (stdin, self._input), (output, stdout), (errors, stderr) = os.pipe(), os.pipe(), os.pipe()
        self._pipes = output, errors
        try:
            self._process = subprocess.Popen(
                self._command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
            )
        except OSError as error:
            for pipe in (self._input, *self._pipes):
                os.close(pipe)
            raise EngineError(
                f"cannot be started: {quoted(self._command[0], 200)}: {error.strerror}"
            ) from None
        finally:
            for pipe in (stdin, stdout, stderr):
                os.close(pipe)
        os.set_blocking(self._input, False)
        self._selector = selectors.DefaultSelector()
        for pipe in self._pipes:
            self._selector.register(pipe, selectors.EVENT_READ)
        self._unsent, self._output, self._errors = b"", bytearray(), b""
        return self._process

    def _send(self) -> None:
        # An engine that has ended, or does not read, is found out while its reply is awaited.
        with suppress(BlockingIOError, BrokenPipeError):
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]

    def _receive(self, seconds: float) -> bool:
        """Whether anything came on standard output."""
        size = len(self._output)
        for key, _ in self._selector.select(seconds):
            if not (data := os.read(key.fd, 2**16)):
                self._selector.unregister(key.fd)
            elif key.fd == self._pipes[0]:
                self._output += data if self._output else data.lstrip()
            else:
                self._errors = (self._errors + data)[-_TAIL_BYTES:]
        return len(self._output) > size

    def _read_line(self, process: "subprocess.Popen[bytes]") -> bytes:
        deadline = time.monotonic() + self._timeout
        while (end := self._output.find(b"\n")) < 0:
            if len(self._output) > _LONGEST_REPLY:
                raise EngineError(f"floods its output: {_LONGEST_REPLY // 2**20} MiB without a line end")
            if time.monotonic() > deadline:
                raise EngineError(
                    f"gave no reply within {self._timeout:g} s; "
                    "end each reply with a newline and flush it, or raise --timeout"
                )
            if self._unsent:
                self._send()
            if not self._receive(_GLANCE) and process.poll() is not None and not self._receive(0):
                raise EngineError(f"{_how_it_ended(process.returncode)} instead of replying")
        line, self._output = bytes(self._output[:end]), self._output[end:].lstrip()
        return line

    def _refuse_unasked_output(self) -> None:
        if self._output:
            text = self._output[:200].partition(b"\n")[0].decode("utf-8", "replace")
            raise OutOfStepError(f"wrote more than one line for one request: {quoted(text, 80)}")


def _parse(line: bytes) -> dict[str, Any]:
    text = line.decode("utf-8-sig", "replace")
    with suppress(ValueError, RecursionError):
        if isinstance(reply := json.loads(text), dict):
            return reply
    raise EngineError(f"wrote a line that is no JSON object: {quoted(text, 80)}; logs go to standard error")


def _how_it_ended(status: int) -> str:
    return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
