"""The scale of scores, from estimates to proofs, and the chance of winning that each stands for."""

from bisect import bisect_left
from itertools import accumulate

from gipf_engine.core.evaluation import ODDS_UNIT

# A win scores WIN less its distance. A win against only the defences that were tried scores LIKELY
# less its distance. Estimates stay below DECIDED, and losses mirror wins.
WIN = 4_000_000
PROVED = 3_000_000
LIKELY = 2_000_000
DECIDED = 1_000_000

TURN = 64
"""A move adds 1 to a distance, and a change of mover adds this, so fewer turns beat fewer moves."""

CERTAIN = 1_000_000
"""Chances are integers up to this, since floating-point functions differ between machines."""

_ONE = 1 << 40
_ODDS = accumulate(range(7 * ODDS_UNIT), lambda odds, _: odds + odds // ODDS_UNIT, initial=_ONE)
_CHANCES = [CERTAIN * odds // (odds + _ONE) for odds in _ODDS]


def chance_of(score: int, confidence: int = 100) -> int:
    if score < 0:
        return CERTAIN - chance_of(-score, confidence)
    return CERTAIN if score > PROVED else _CHANCES[min(score * confidence // 100, len(_CHANCES) - 1)]


def score_of(chance: int) -> int:
    """The inverse of `chance_of`, for estimates."""
    return -score_of(CERTAIN - chance) if 2 * chance < CERTAIN else bisect_left(_CHANCES, chance)


def toss(one: int, other: int) -> int:
    """The score of a coin between two scores. It is a proof only if both are the same proof."""
    low, high = sorted((one, other))
    if low > DECIDED:
        return low
    if high < -DECIDED:
        return high
    return score_of((chance_of(low) + chance_of(high)) // 2)


def farther(score: int, distance: int) -> int:
    """A score as it looks from `distance` earlier in the game."""
    return score - distance if score > DECIDED else score + distance if score < -DECIDED else score
