"""The records in files, folders and zips, one at a time. Nothing is unpacked to disk."""

import io
import os
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import IO, NamedTuple

from gipf_cli.inputs.decoding import decode
from gipf_cli.inputs.sources import STDIN, name_of, refuse_a_terminal
from gipf_engine import split_records

LARGEST_MEMBER = 2**24
_LARGEST_FILE = 2**28  # a file is held whole, and so is a zip from a pipe, whose directory is at its end
_LONGEST_RECORD = 2**22  # well above what a request may hold
_CHUNK = 2**18
_ZIP_MARKS = (b"PK\3\4", b"PK\5\6")
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_ENCRYPTED = 1
_ADDED_BY_SYSTEMS = ("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin", "icon\r")


class Found(NamedTuple):
    """A record, or the fault that stands in its place."""

    name: str
    text: str = ""
    first_line: int = 1  # in its file
    fault: str = ""
    kind: str = ""  # of a fault in the record itself, as in the metadata of INVALID_RECORD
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
        if (head := file.read(4)) in _ZIP_MARKS and file.seekable():
            yield from self._in_zip(name, file)
        elif len(data := head + _read_all(file)) > _LARGEST_FILE:
            yield Found(name, fault=f"this is too large: a file or a pipe may have {_LARGEST_FILE >> 20} MiB")
        elif head in _ZIP_MARKS:
            yield from self._in_zip(name, io.BytesIO(data))
        else:
            records = list(_records(name, data))
            for count, found in enumerate(records, 1):
                self._within = len(data) * count // len(records)
                yield found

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
    """Not a zip's entry for a folder, nor what is hidden, such as `.git`, nor what a file manager adds."""
    parts = [part for part in name.replace("\\", "/").split("/") if part not in (".", "..")]
    return bool(parts and parts[-1]) and not any(
        part.startswith(".") or part.lower() in _ADDED_BY_SYSTEMS for part in parts
    )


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
                if (data := _read_all(file)).startswith(_ZIP_MARKS):
                    yield Found(name, fault="a zip within a zip is not read; unpack the outer one")
                else:
                    yield from _records(name, data)
        except _BAD_ZIP:
            yield Found(name, fault="the zip is damaged here")


def _read_all(file: IO[bytes]) -> bytes:
    """Stops just past the limit, since a pipe may be endless."""
    return b"".join(islice(iter(partial(file.read, _CHUNK), b""), _LARGEST_FILE // _CHUNK + 1))


def _records(name: str, data: bytes) -> Iterator[Found]:
    """Several games of one file are named `NAME#1`, `NAME#2` and so on."""
    parts = list(split_records(decode(data)))
    for number, (text, first_line, error) in enumerate(parts, 1):
        found = Found(
            name if len(parts) == 1 else f"{name}#{number}", text, first_line, is_alone=len(parts) == 1
        )
        if error:
            yield found._replace(fault=error.message, kind=error.metadata["kind"])
        elif len(text) > _LONGEST_RECORD:
            yield found._replace(fault="this is far too large for a record")
        else:
            yield found if text.strip() else found._replace(fault="the file is empty")
