"""What a game tells the computer player: the `EVALUATION` of its optional module `evaluation`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from gipf_engine.core.game import S

Weights = Mapping[str, Sequence[int]]
"""Named tables of integers. A game keeps its own in the module `weights`, which training rewrites."""

ODDS_UNIT = 256
"""A score is the natural logarithm of the odds of winning, times this."""


class Costs(NamedTuple):
    """What the search is charged, in units of about 0.2 µs. `tools.strength cost` measures them."""

    play: int
    score: int
    moves: int = 0  # a call of `candidates`, `forcing` or `chains`; `finishers` counts a quarter


@dataclass(frozen=True, slots=True, kw_only=True)
class Evaluation(Generic[S]):
    """All functions are asked only about a running game. Moves are legal and in canonical spelling."""

    costs: Callable[[S], Costs]
    """For a search from this state."""
    weights: Weights = field(default_factory=dict)
    scorer: Callable[[Weights], Callable[[S], int]]
    """Makes the function that scores a state for its mover.

    A score must be a sum of weights times integers that depend on the state alone. Training relies on
    that to read a state's features off the same function.
    """
    confidence: int = 100
    """The share of a score, in percent, that holds between people. It scales reported chances, not play."""
    unsettled: frozenset[str] = frozenset()
    """The phases in which the search does not stop, such as a removal. Their moves cost no depth."""
    steady_gains: bool = True
    """Whether a move that gained little in one position may be left out in the next. A match tells."""

    is_endgame: Callable[[S], bool] = lambda state: False
    """Whether so little is left that it pays to try searching to the very end, without scoring anything."""

    candidates: Callable[[S], Sequence[str] | None] | None = None
    """The moves worth searching, at least one, where there are too many. None stands for all."""
    forcing: Callable[[S], Sequence[str] | None] | None = None
    """Where a harmless move is always at hand: the others. The search may then stop instead of moving."""
    chains: Callable[[S, int], Sequence[str] | None] | None = None
    """Beside `forcing`: the moves that may begin a win in so many forcing turns. None stands for all."""
    finishers: Callable[[S], Sequence[str] | None] | None = None
    """Moves among which one wins in this turn if any does. None stands for all."""


AnyEvaluation = Evaluation[Any]
