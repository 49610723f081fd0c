"""The records in files, folders and zips, one at a time. Nothing is unpacked to disk."""

import io
import os
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import IO, NamedTuple

from gipf_cli.inputs.sources import STDIN, name_of, refuse_a_terminal
from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.records.splitting import split_records

LARGEST_MEMBER = 2**24
_LARGEST_PIPED_ZIP = 2**26  # a zip's directory is at its end, so one from a pipe is held whole
_CHUNK = 2**18
_ZIP_MARKS = (b"PK\3\4", b"PK\5\6")
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_ENCRYPTED = 1


class Found(NamedTuple):
    """A record, or the fault that stands in its place."""

    name: str
    text: str = ""
    lines_above: int = 0  # in its file
    fault: str = ""
    is_alone: bool = True  # whether it is all that one of the arguments holds


class Archive:
    def __init__(self, sources: Sequence[str | None]) -> None:
        self._sources = sources
        self._size: int | None = None
        self._done = self._within = 0  # bytes of the files that are finished, and of the one in hand

    def share_done(self) -> float:
        if self._size is None:
            self._size = sum(_size_of(path) for source in self._sources for path, _ in _paths(source))
        return min(1, (self._done + self._within) / self._size) if self._size else 0

    def __iter__(self) -> Iterator[Found]:
        for source in self._sources:
            is_empty = True
            for path, fault in _paths(source):
                is_empty = False
                for found in [Found(name_of(path), fault=fault)] if fault else self._read(path):
                    yield found if path == source else found._replace(is_alone=False)
                self._done, self._within = self._done + _size_of(path), 0
            if is_empty:
                yield Found(name_of(source), fault="the folder holds no files")

    def _read(self, path: str | None) -> Iterator[Found]:
        try:
            if path is None or path == STDIN:
                refuse_a_terminal(path)
                yield from self._in_file(name_of(path), sys.stdin.buffer)
            else:
                with open(path, "rb") as file:
                    yield from self._in_file(path, file)
        except OSError as error:
            yield Found(name_of(path), fault=error.strerror or str(error))

    def _in_file(self, name: str, file: IO[bytes]) -> Iterator[Found]:
        def read() -> bytes:
            self._within += len(chunk := file.read(_CHUNK))
            return chunk

        if not (head := read()).startswith(_ZIP_MARKS):
            yield from _records(name, head, read)
        elif file.seekable():
            self._within = 0
            yield from self._in_zip(name, file)
        elif len(data := head + file.read(_LARGEST_PIPED_ZIP)) > _LARGEST_PIPED_ZIP:
            yield Found(name, fault="the zip is too large for a pipe; name its file")
        else:
            yield from self._in_zip(name, io.BytesIO(data))

    def _in_zip(self, name: str, file: IO[bytes]) -> Iterator[Found]:
        try:
            archive = zipfile.ZipFile(file)
        except _BAD_ZIP:
            yield Found(name, fault="the zip is damaged or cut short")
            return
        with archive:
            members = [member for member in archive.infolist() if _is_wanted(member.filename)]
            if not members:
                yield Found(name, fault="the zip holds no files")
            for member in members:
                for found in _in_member(f"{name}/{member.filename}", archive, member):
                    yield found._replace(is_alone=False)
                self._within += member.compress_size


def _paths(source: str | None) -> Iterator[tuple[str | None, str]]:
    """The files that an argument stands for, in the order of their names. A folder may come with a fault."""
    if source is None or source == STDIN or not os.path.isdir(source):
        yield source, ""
        return
    errors: list[OSError] = []
    for folder, folders, names in os.walk(source, onerror=errors.append):
        folders[:] = sorted(filter(_is_wanted, folders))
        for name in sorted(filter(_is_wanted, names)):
            path = os.path.join(folder, name)
            yield path, "" if os.path.isfile(path) else "this is no regular file"  # a pipe would never open
        for path in filter(os.path.islink, [os.path.join(folder, name) for name in folders]):
            yield path, "a link to a folder is not followed; name it"
    yield from ((error.filename, error.strerror or str(error)) for error in errors)


def _is_wanted(name: str) -> bool:
    """Not a zip's entry for a folder, nor what is hidden, such as `.git`, nor what macOS adds to a zip."""
    parts = [part for part in name.replace("\\", "/").split("/") if part not in (".", "..")]
    return bool(parts and parts[-1]) and not any(part.startswith(".") or part == "__MACOSX" for part in parts)


def _size_of(path: str | None) -> int:
    try:
        return os.path.getsize(path) if path else 0
    except OSError:
        return 0


def _in_member(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[Found]:
    # zipfile stops at the stated size, but inflates only these two methods in bounded steps.
    if member.file_size > LARGEST_MEMBER:
        yield Found(name, fault=f"this is too large: a file in a zip may have {LARGEST_MEMBER >> 20} MiB")
    elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        yield Found(name, fault="this is packed by another method than deflate; unpack the zip")
    elif member.flag_bits & _ENCRYPTED:
        yield Found(name, fault="this is encrypted")
    else:
        try:
            with archive.open(member) as file:
                if (head := file.read(_CHUNK)).startswith(_ZIP_MARKS):
                    yield Found(name, fault="a zip within a zip is not read; unpack the outer one")
                else:
                    yield from _records(name, head, partial(file.read, _CHUNK))
        except _BAD_ZIP:
            yield Found(name, fault="the zip is damaged here")


def _records(name: str, head: bytes, read: Callable[[], bytes]) -> Iterator[Found]:
    """Several games of one file are named `NAME#1`, `NAME#2` and so on."""
    count, held = 0, None
    try:
        for part in split_records(chain([head], iter(read, b""))):
            if held:
                yield Found(f"{name}#{count}", *held, is_alone=False)
            count, held = count + 1, part
    except InvalidRecordError as error:
        if held:
            yield Found(f"{name}#{count}", *held, is_alone=False)
        yield Found(name, fault=error.message)
        return
    assert held
    if count > 1:
        yield Found(f"{name}#{count}", *held, is_alone=False)
    else:
        yield Found(name, held.text, fault="" if held.text.strip() else "the file is empty")
