"""A trap, and a game that reaches one."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Generic, NamedTuple

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.game import M, S
from gipf_engine.core.names import tidy
from gipf_engine.position import Position


@dataclass(frozen=True)
class Trap(Generic[S, M]):
    id: str
    description: str
    is_triggered: Callable[[S, M, S], bool]
    """Whether a wrong engine would show itself by this move, or by its answers in the position after."""
    heuristic: Callable[[S], float] | None = None
    """How near a position is to the trap, for steering play; higher is nearer."""
    variants: tuple[str, ...] = ()
    """Where it can occur; empty for everywhere."""

    def occurs_in(self, variant: str) -> bool:
        return not self.variants or variant in self.variants

    def nearness(self, position: Position) -> float:
        # Rounded, because the last digits of a sum differ between Python versions, and a seed must not.
        return round(self.heuristic(position._state), 6) if self.heuristic else 0  # type: ignore[arg-type]


AnyTrap = Trap[Any, Any]


def share_an_end(lines: Iterable[Collection[int]]) -> bool:
    """Whether two of these end on one point. An engine that names each by one end may know only one."""
    ends = [{min(line), max(line)} for line in lines]
    return any(len(one & other) == 1 for one, other in combinations(ends, 2))


class TrapGame(NamedTuple):
    """A game whose last move triggers the trap."""

    trap: str
    variant: str
    options: dict[str, str]
    moves: list[str]

    def __str__(self) -> str:
        options = [f"{name}={value}" for name, value in self.options.items()]
        return " ".join([self.trap, self.variant, *options, *self.moves])


def triggered(traps: "tuple[AnyTrap, ...]", before: Position, move: str, after: Position) -> list[str]:
    """The ids of those traps that a legal move triggers."""
    read = before._game.read_move(before._state, tidy(move))
    return [
        t.id
        for t in traps
        if t.occurs_in(before.variant) and t.is_triggered(before._state, read, after._state)
    ]


def rules_if_resumed(finished: Position, like: Position, moves: Iterable[str]) -> set[str]:
    """The rules that moves would break if a finished game went on, with the phase and mover of `like`.

    An empty string stands for a move that breaks none, as far as can be told.
    """
    state: Any = finished._state
    resumed = Position(
        finished._game, state._replace(phase=like.phase, mover=like.to_move, status=like.status)
    )

    def rule(move: str) -> str:
        try:
            resumed.spell(move)
        except IllegalMoveError as error:
            return error.rule
        except Exception:  # such a state cannot occur, and a judge may rely on that
            pass
        return ""

    return set(map(rule, moves))
