"""The one way in which the command writes a file: whole or not at all, and never over what it needs."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def write_file(path: str, chunks: Iterable[bytes]) -> None:
    """Replaces the file once all is on the disk, and keeps its mode and symbolic links. Raises OSError."""
    if _is_stream(path):
        with open(path, "ab") as stream:
            stream.writelines(chunks)
        return
    target = Path(os.path.realpath(path))
    if os.path.lexists(target):
        target.open("ab").close()  # a rename would not mind that the file is read-only
    with TemporaryDirectory(prefix=".gipf-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _is_stream(path: str) -> bool:
    """A pipe or a device. /dev/stdout is one even where it leads to a file."""
    return os.path.dirname(path) in ("/dev", "/dev/fd") or (os.path.exists(path) and not os.path.isfile(path))


def is_among(path: str, others: Iterable[str]) -> bool:
    """Whether a file is one of the others, under any name."""
    return os.path.isfile(path) and any(os.path.isfile(o) and os.path.samefile(path, o) for o in others)


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Held from reading a file to writing it again. The folder has the lock, since the file is replaced."""
    import fcntl  # not on Windows

    folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)


class Saves:
    """Saves one game. It replaces only what it came from or wrote itself, and only if that is unchanged."""

    def __init__(self, came_from: str | None = None) -> None:
        self._own = {os.path.realpath(came_from): _content(came_from)} if came_from else {}

    def write(self, name: str, record: str) -> None:
        """Raises OSError, and FileExistsError for a file that holds something else."""
        path = os.path.expanduser(name)
        if _content(path) not in (b"", self._own.get(os.path.realpath(path))):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), name)
        write_file(path, [record.encode()])
        self._own[os.path.realpath(path)] = record.encode()


def _content(path: str) -> bytes:
    return Path(path).read_bytes() if os.path.isfile(path) and not _is_stream(path) else b""
