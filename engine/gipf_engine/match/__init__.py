"""A whole match: taps, time, the computer, undo, endings and review, in any game. It reads no clock."""

from gipf_engine.match.match import Match
from gipf_engine.match.review import Judgement, Reviewed, review
from gipf_engine.match.words import Words

__all__ = ["Judgement", "Match", "Reviewed", "Words", "review"]
