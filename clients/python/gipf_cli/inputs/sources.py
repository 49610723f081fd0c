"""Positions and records from arguments, files and standard input."""

import json
import os
import re
import sys
from typing import TYPE_CHECKING

from gipf_cli.failure import CommandError
from gipf_cli.inputs.arguments import USAGE_STATUS, text
from gipf_cli.inputs.decoding import decode

if TYPE_CHECKING:
    from gipf_client import Client

STDIN = "-"
_MOST_BYTES = 2**26  # far above any request; keeps an endless input from filling the memory
_POSITION = re.compile(r"[\w-]+:[0-9]+:\S*")
_JSON = re.compile(r'\s*\{\s*"')


def name_of(source: str | None) -> str:
    return "standard input" if source in (None, STDIN) else str(source)


def refuse_a_terminal(source: str | None) -> None:
    """Without an argument, nobody means to type a record in."""
    if source is None and sys.stdin.isatty():
        raise CommandError(
            "there is nothing to read: name a position or a file, or pipe one in", USAGE_STATUS
        )


def read_text(source: str | None) -> str:
    """The content of a file; of standard input for `-`, and for None unless that is a terminal."""
    refuse_a_terminal(source)
    try:
        if source is None or source == STDIN:
            data = sys.stdin.buffer.read(_MOST_BYTES + 1)
        else:
            with open(source, "rb") as file:
                data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{name_of(source)}: {error.strerror}") from None
    if len(data) > _MOST_BYTES:
        raise CommandError(f"{name_of(source)} is far too large for a position or a record")
    if not (content := decode(data)).strip():
        raise CommandError(f"{name_of(source)} is empty")
    return content


def read_source(source: str | None) -> tuple[str, str]:
    """A position or a record, as a pair of which the other is empty."""
    if source and ":" in source and not os.path.exists(source):
        return text(source), ""
    content = read_text(source)
    if _JSON.match(content):
        return _from_reply(content, name_of(source))
    return (content.strip(), "") if _POSITION.fullmatch(content.strip()) else ("", content)


def _from_reply(content: str, name: str) -> tuple[str, str]:
    """What `--json` prints can be piped on, like the plain output."""
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        raise CommandError(f"{name} begins like JSON, but is not one JSON object") from None
    match reply:
        case {"record": str(record)} if record:
            return "", _plain(record)
        case {"state": {"position": str(position)}} | {"position": str(position)}:
            return _plain(position), ""
    raise CommandError(f"{name} is JSON, but holds neither a state nor a record")


def _plain(value: str) -> str:
    """JSON can spell a lone surrogate, which no request can hold."""
    return value.encode(errors="replace").decode()


def read_position(client: "Client", source: str | None) -> str:
    """A record stands for its last position."""
    position, record = read_source(source)
    return position or client.replay(record=record, last_only=True).states[0].position
