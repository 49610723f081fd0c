"""What a record says about a game besides its moves: who played, when and where. All of it is users' text."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from gipf_engine.core.errors import quoted

STANDARD_TAGS = ("first", "second", "date", "event", "site")
MOST_TAGS, LONGEST_NAME, LONGEST_TEXT = 50, 40, 1000
NAME = rf"[A-Za-z0-9_][A-Za-z0-9_.-]{{0,{LONGEST_NAME - 1}}}"

_NAME = re.compile(NAME)
_SURROGATE = re.compile("[\ud800-\udfff]")
# Control characters, unusual spaces and what is invisible. Not isprintable(), which changes with Python.
_UNSAFE = re.compile(
    "[\0-\x1f\x7f-\xa0\xad\u061c\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]"
)
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NEEDS_QUOTES = re.compile(rf'{_UNSAFE.pattern}|#|  |^[ "]| $|^$')
_JSON = json.JSONDecoder(strict=False)


def check_tag(name: str, text: str, tags: Mapping[str, str]) -> None:
    """Raises ValueError unless the tag can join these."""
    if not _NAME.fullmatch(name):
        raise ValueError(
            f"{quoted(name)} cannot name a tag; a name is 1 to {LONGEST_NAME} ASCII letters, digits or '_', "
            "and may have '-' and '.' after the first"
        )
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"the tag {name} may have at most {LONGEST_TEXT} characters, not {len(text)}")
    if _SURROGATE.search(text):
        raise ValueError(f"the tag {name} holds a surrogate, which is no character")
    if name not in tags and len(tags) >= MOST_TAGS:
        raise ValueError(f"a record may have at most {MOST_TAGS} tags")


def tag_lines(tags: Mapping[str, str]) -> Iterator[str]:
    """In a fixed order, since a request's map has none."""
    for name in STANDARD_TAGS:
        if name in tags:
            yield f"{name}: {_write_text(tags[name])}"
    for name in sorted(tags.keys() - STANDARD_TAGS):
        yield f"tag {name}: {_write_text(tags[name])}"


def _write_text(text: str) -> str:
    if not _NEEDS_QUOTES.search(text):
        return text
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def comment_lines(text: str) -> list[str]:
    """A comment is plain text on one line, so that nothing in it can be read as anything else."""
    lines = (_CONTROL.sub(" ", _SURROGATE.sub("\ufffd", line)).split() for line in text.splitlines())
    return [" ".join(words) for words in lines if words]


def read_text(written: str) -> tuple[str, str]:
    """The rest of a tag's line: a JSON string or plain text, and then a comment."""
    written = written.strip()
    if written.startswith('"'):
        with suppress(ValueError):
            text, end = _JSON.raw_decode(written)
            if (rest := written[end:].lstrip())[:1] in ("", "#"):
                return _SURROGATE.sub("\ufffd", text), rest[1:]
    # Only a `#` that stands alone begins a comment, unlike those in `Club night #3` and `C# Fan`.
    text, _, comment = f" {' '.join(written.split())} ".partition(" # ")
    return text.strip(), comment
