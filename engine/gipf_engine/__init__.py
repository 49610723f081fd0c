"""The rules of the GIPF project's games. Only the names in `__all__` are public."""

from gipf_engine.core.effects import CounterChange, Effect, EffectKind
from gipf_engine.core.errors import (
    IllegalMoveError,
    InvalidMoveError,
    InvalidOptionError,
    InvalidPositionError,
    RulesError,
    UnknownGameError,
    UnknownVariantError,
)
from gipf_engine.core.steps import Narrowed, Steps
from gipf_engine.core.values import (
    Clock,
    Counter,
    Outcome,
    Piece,
    Player,
    Sand,
    SandState,
    SideGame,
    Status,
    Turn,
    UnlistedMove,
)
from gipf_engine.describing import Description, Point, describe
from gipf_engine.locales import Translator, languages
from gipf_engine.match import (
    ArenaGame,
    Bot,
    ForfeitError,
    Judgement,
    Match,
    Reviewed,
    Score,
    Words,
    arena,
    computer_bot,
    random_bot,
    review,
)
from gipf_engine.position import Applied, Position
from gipf_engine.records import split_records
from gipf_engine.registry import GAME_IDS
from gipf_engine.search import Candidate, Suggestion, suggest, work_of
from gipf_engine.symmetry import Symmetry

__all__ = [
    "GAME_IDS",
    "Applied",
    "ArenaGame",
    "Bot",
    "Candidate",
    "Clock",
    "Counter",
    "CounterChange",
    "Description",
    "Effect",
    "EffectKind",
    "ForfeitError",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidOptionError",
    "InvalidPositionError",
    "Judgement",
    "Match",
    "Narrowed",
    "Outcome",
    "Piece",
    "Player",
    "Point",
    "Position",
    "Reviewed",
    "RulesError",
    "Sand",
    "SandState",
    "Score",
    "SideGame",
    "Status",
    "Steps",
    "Suggestion",
    "Symmetry",
    "Translator",
    "Turn",
    "UnknownGameError",
    "UnknownVariantError",
    "UnlistedMove",
    "Words",
    "arena",
    "computer_bot",
    "describe",
    "languages",
    "random_bot",
    "review",
    "split_records",
    "suggest",
    "work_of",
]
