"""Telling a title from a mistyped move, which must never be passed over."""

import re
from difflib import get_close_matches

from gipf_engine.records.lists.notations import NOTATIONS
from gipf_engine.records.playback import Meter

MOVE_NUMBER = r"[0-9]{1,4}(?:\.{1,3}|…|\)|:)(?![0-9])"

_MOVE_WORDS = ("pass", "resign", "timeout", *(word for game in NOTATIONS.values() for word in game.words))
_SUFFIX = re.compile("|".join(suffix for game in NOTATIONS.values() for suffix in game.suffixes))
_NUMBERED = re.compile(MOVE_NUMBER)
_RULER_OR_DATE = re.compile(r"\W{3,}|_{3,}|(?:[0-9]{1,4}[-./]){2}[0-9]{2,4}(?:[ Tt][0-9:.+Zz-]+)?")
_PROSE = re.compile(r"[^\W\d_]{4}|^\W*[^\W\d_]{3}\W*$|[\u3040-\ud7ff]")
_LIKE_A_POINT = re.compile(r"[^\W\d_][0-9]|^[0-9]{1,2}[^\W\d_](?![^\W\d_])")


def is_title(line: str, meter: Meter) -> bool:
    """Whether a trimmed line is prose: it does not begin like a move, and has more words than moves."""
    meter.scan(items=20)
    line = line[:300]
    if _RULER_OR_DATE.fullmatch(line):
        return True
    if _NUMBERED.match(line) or any(game.begins_like_a_move(line) for game in NOTATIONS.values()):
        return False
    words = _SUFFIX.sub("", line.lower()).split()
    if not words or (len(words) == 1 and get_close_matches(words[0], _MOVE_WORDS, 1, 0.75)):
        return False
    first, *joined = re.split("[/;]", words[0])
    if joined and (first in _MOVE_WORDS or (_LIKE_A_POINT.search(first) and not _PROSE.search(first))):
        return False
    if words[0] in ("resign", "timeout") or words[-1] in ("resigns", "resigned"):
        return len(words) > 2
    meter.scan(items=len(words))
    prose = [word for word in words if _PROSE.search(word) and word not in _MOVE_WORDS]
    moves = [word for word in words if _LIKE_A_POINT.search(word) and not _PROSE.search(word)]
    if not prose and len(words) > 2 and all(word.rstrip(".").isalpha() for word in words):
        return not set(words) & set(_MOVE_WORDS)  # initials, as in `A vs B`
    return len(prose) > len(moves) and words[0] not in moves
