"""A whole match: taps, time, the computer, undo and endings, in any game. It reads no clock."""

from gipf_engine.match.match import Match
from gipf_engine.match.words import Words

__all__ = ["Match", "Words"]
