"""Looking for a shorter game that shows the same disagreement."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from gipf_engine import Position, RulesError
from gipf_engine.core.dice import Dice
from gipf_kit.compare.comparison import judge
from gipf_kit.compare.difference import Extra
from gipf_kit.compare.kinds import is_about_lists, sort_of
from gipf_kit.compare.trial import Finding, Trial
from gipf_kit.play.games import positions_of
from gipf_kit.traps import AnyTrap, triggered
from gipf_kit.traps.steering import playout

# The first two are for each stage.
_OUR_MOVES = 30_000  # played on our own engine, to find and sift candidates
_THEIR_WORK = 1500
_STEERING_COST = 15
_RESTARTS = 2
_FARTHEST_PAIR = 12
_SAMPLE = 8


class Shrinker:
    """Leaves moves out and tries other ways to the trap, while the disagreement stays."""

    def __init__(self, trial: Trial, finding: Finding, tick: Callable[[int], None], share: float = 1) -> None:
        """`share` is how much of the usual effort to spend."""
        self._share = share
        self._trial = trial
        self._best = finding
        self._tick = tick
        self._tried: set[tuple[str, ...]] = set()
        self._our_moves = self._restarts = 0
        self._their_work = 0.0

    def shortest(self, traps: Sequence[AnyTrap] = ()) -> Finding:
        for stage in self._cut, partial(self._branch, traps), self._cut:
            self._our_moves, self._their_work = 0, 0.0
            stage()
        return self._best

    def _exhausted(self) -> bool:
        spent = self._our_moves > _OUR_MOVES * self._share or self._their_work > _THEIR_WORK * self._share
        return spent or self._restarts >= _RESTARTS or not self._best.script.moves

    def _cut(self) -> None:
        before = None
        while before is not self._best and not self._exhausted():
            before = self._best
            for size in _sizes(len(before.script.moves)):
                self._sweep(size, 0)
            if before is self._best:
                # Two moves apart from each other keep the rest with the players who made them.
                for gap in range(1, _FARTHEST_PAIR):
                    self._sweep(1, gap)

    def _branch(self, traps: Sequence[AnyTrap]) -> None:
        """Where each move rests on those before it, none can go; a new ending may still be quicker."""
        dice = Dice(0)
        while not self._exhausted():
            start, known = self._best.script.start, self._best.script.moves
            moves = list(known[: dice.below(len(known)) * dice.below(2)])
            *_, before = positions_of(start, moves)
            trap = dice.pick(traps) if traps else None
            there = trap is None
            for move, after in playout(before, dice, len(known) - 1 - len(moves), trap):
                moves.append(move)
                there = there or bool(trap and triggered((trap,), before, move, after))
                before = after
            self._our_moves += _STEERING_COST * (len(moves) + 1)
            if there:
                self._ask(tuple(moves))

    def _sweep(self, size: int, gap: int) -> None:
        """Leaves out `size` moves at each place, last first; with a `gap`, one more that far behind them."""
        script = self._best.script
        positions = list(positions_of(script.start, script.moves))
        for at in range(len(script.moves) - size - gap, -1, -max(1, size // 4)):
            if self._exhausted():
                return
            moves = self._best.script.moves
            rest = moves[at + size :]
            if moves[:at] == script.moves[:at]:
                self._try(moves[:at], positions[at], rest[:gap] + rest[gap + 1 :] if gap else rest)

    def _try(self, kept: tuple[str, ...], position: Position, rest: tuple[str, ...]) -> None:
        """Moves that have become illegal are left out too."""
        moves = list(kept)
        for move in rest:
            with suppress(RulesError):
                position = position.play(move)
                moves.append(move)
        self._our_moves += len(rest) + 1
        if _resembles(position, self._best):
            self._ask(tuple(moves))

    def _ask(self, moves: tuple[str, ...]) -> None:
        if moves in self._tried:
            return
        self._tried.add(moves)
        result = self._trial.play(self._best.script._replace(moves=moves), until=self._best.kind)
        self._their_work += result.work
        if result.trouble or result.mishap:
            self._trial.engine.stop()
            self._restarts += 1
        elif (found := result.findings.get(self._best.kind)) and found.length < self._best.length:
            self._best = found
        self._tick(len(self._best.script.moves))


def _sizes(length: int) -> Iterator[int]:
    size = length // 4 * 2
    while size > 4:
        yield size
        size = size // 4 * 2
    yield from (4, 2, 3, 1)


def _resembles(position: Position, finding: Finding) -> bool:
    """Whether the disagreement could show here. The other engine is slow, so it is asked only then."""
    _, difference, kind = finding
    model = difference.position
    if (position.phase, position.status.reason) != (model.phase, model.status.reason):
        return False
    extras = [difference.accepted] if difference.accepted else [e for e in difference.extra if e.kind == kind]
    for extra in extras[:_SAMPLE]:
        if isinstance(verdict := judge(position, extra.move), Extra) and verdict.rule == extra.rule:
            return True
    if extras or not is_about_lists(kind):
        return not extras
    legal = difference.missing_by_kind[kind] if sort_of(kind) == "missing" else list(difference.twice)
    return any(isinstance(judge(position, move), str) for move in legal[:_SAMPLE])
