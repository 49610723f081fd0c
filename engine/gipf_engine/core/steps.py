"""Making a move tap by tap."""

from collections.abc import Iterable, Sequence
from sys import intern
from typing import NamedTuple

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.memo import Memo


class Steps(NamedTuple):
    """The taps of one move. Those from `unordered_start`, `unordered_count` of them, go in any order."""

    kind: str
    steps: tuple[str, ...]
    unordered_start: int = 0
    unordered_count: int = 0

    def after(self, tapped: Sequence[str]) -> Sequence[str] | None:
        """What may follow `tapped`: nothing if the move is complete, None if it does not begin so."""
        _, steps, start, count = self
        done, stop = len(tapped), start + count
        if done > len(steps) or steps[: min(done, start)] != tuple(tapped[:start]):
            return None
        left = list(steps[start:stop])
        for step in tapped[start:stop]:
            if step not in left:
                return None
            left.remove(step)
        if steps[stop:done] != tuple(tapped[stop:]):
            return None
        return left if start <= done < stop else steps[done : done + 1]


class Narrowed(NamedTuple):
    """Where some taps have led."""

    moves: Sequence[str]  # the legal moves that begin so
    next_steps: list[str]
    move: str  # the move that the taps complete, or ""
    prompt: str = ""  # the id of the prompt that says what the next tap is for, if there is one to make


def choice_first() -> IllegalMoveError:
    return IllegalMoveError("choice-first", "one of the choices on offer comes before this point")


def unique(steps: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(steps))


_LEADS: Memo[str, str] = Memo(lambda move: intern(move.partition("-")[0]), most=16384)


def leading_steps(state: object, moves: Sequence[str]) -> list[str]:
    """`Game.first_steps` for moves that are spelt as their steps with hyphens between: `e5-e8`, `pass`."""
    return unique(map(_LEADS.__getitem__, moves))
