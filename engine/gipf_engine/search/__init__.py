"""The computer player: one search for every game. Only the names in `__all__` are public.

It is an iterative-deepening alpha-beta that plays every move by the game's own rules. Near the end of a line
it tries moves in the order of what they gained elsewhere in the tree, and leaves out those that gained too
little. Where an evaluation has `chains` or `is_endgame`, up to two thirds of the work go to a search that
looks only for a forced win. A game without an evaluation is still played legally, and its wins are seen.
"""

from gipf_engine.search.levels import LEVELS, work_of
from gipf_engine.search.suggestion import Candidate, Suggestion, suggest

__all__ = ["LEVELS", "Candidate", "Suggestion", "suggest", "work_of"]
