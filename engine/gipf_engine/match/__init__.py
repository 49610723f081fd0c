"""A whole match: taps, time, the computer, undo, endings and review, in any game. It reads no clock."""

from gipf_engine.match.arena import ArenaGame, Bot, ForfeitError, Score, arena, computer_bot, random_bot
from gipf_engine.match.match import Match
from gipf_engine.match.review import Judgement, Reviewed, review
from gipf_engine.match.words import Words

__all__ = [
    "ArenaGame",
    "Bot",
    "ForfeitError",
    "Judgement",
    "Match",
    "Reviewed",
    "Score",
    "Words",
    "arena",
    "computer_bot",
    "random_bot",
    "review",
]
