"""Process-wide settings for a server with many threads, of which one runs at a time."""

import ctypes
import gc
import resource
import sys
import threading
from contextlib import suppress

_CONNECTIONS = 4096
_OTHER_FILES = 48  # listeners, pipes and pollers, and what an import or an exporter opens
_M_ARENA_MAX = -8  # from glibc's malloc.h


def tune_process() -> None:
    """Called once the games are loaded. The workers inherit all of it."""
    sys.setswitchinterval(0.001)  # a short call gets the interpreter soon, also beside a long one
    gc.freeze()  # the games' tables stay shared between the workers
    gc.set_threshold(20_000)  # calls make many objects and few cycles
    # By default a thread reserves 8 MiB of stack, and keeps what it frees in a heap of its own.
    threading.stack_size(512 * 1024)
    with suppress(AttributeError):  # not every C library has this
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def connections_allowed() -> int:
    """For each protocol. Raises the limit on open files as far as that helps, and keeps some to spare."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = 2 * _CONNECTIONS + _OTHER_FILES
    if soft != resource.RLIM_INFINITY and soft < files:
        files = files if hard == resource.RLIM_INFINITY else min(hard, files)
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
        except (ValueError, OSError):
            files = soft
    return max((files - _OTHER_FILES) // 2, 4)
