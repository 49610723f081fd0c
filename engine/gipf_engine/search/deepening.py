"""Iterative deepening over the moves of the position that was asked about."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gipf_engine.core.dice import Dice
from gipf_engine.core.evaluation import ODDS_UNIT
from gipf_engine.core.game import GameState
from gipf_engine.search.alphabeta import AlphaBeta
from gipf_engine.search.model import Model
from gipf_engine.search.scores import DECIDED, LIKELY, PROVED, WIN

_EVERY_CHOICE_UP_TO = 2  # a short hunt can afford first moves that prepare what the game does not foresee
_TEDIUM = ODDS_UNIT // 4  # for each return to a position, so that even those who feel behind move on


@dataclass(slots=True)
class Choice:
    """A first move, and what is known of it so far."""

    move: str
    whim: int  # what the seed adds to its estimates
    score: int | None = None
    drawn: bool = False  # proved to be
    line: tuple[str, ...] = ()  # given only where the table does not hold it

    @property
    def rank(self) -> int:
        return -WIN if self.score is None else self.score


class Deepening:
    def __init__(
        self, model: Model, state: GameState, count: int, dice: Dice, whim: int, earlier: Counter[GameState]
    ) -> None:
        self.tree = AlphaBeta(model, state)
        self.choices: list[Choice] = []
        """The best first. Only the first `count` have exact scores."""
        self.depth = 0
        self.solved = False
        self._model = model
        self._state = state
        self._count = count
        self._dice = dice
        self._whim = whim
        self._earlier = earlier

    def consider(self, moves: Sequence[str]) -> None:
        known = {choice.move for choice in self.choices}
        for move in self._dice.shuffled(move for move in moves if move not in known):
            self.choices.append(Choice(move, self._dice.below(self._whim + 1) - self._whim // 2))

    def hunt(self, depth: int) -> bool:
        """Looks only for a forced win, with no estimates and no reductions."""
        tree = AlphaBeta(self._model, self._state)  # an order learnt from estimates makes proofs larger
        tree.hunting = True
        moves = self._model.chains(self._state, depth + 1)
        if moves is None or (moves and depth <= _EVERY_CHOICE_UP_TO):
            moves = list(dict.fromkeys([*(moves or ()), *(choice.move for choice in self.choices)]))
        for move in moves:
            after = self._model.play(self._state, move)
            if (score := tree.worth(after, self._state.mover, depth, LIKELY, LIKELY + 1, 0)) > PROVED:
                self.choices = [Choice(move, 0, score), *(c for c in self.choices if c.move != move)]
                self.tree, tree.hunting = tree, False
                return True
        return False

    def run(self, legal: Sequence[str], deepest: int) -> None:
        """Searches ever deeper until all is known, or until the meter raises."""
        while self.depth < deepest and not self.solved:
            guesses = self.tree.guesses
            self._rank(self.depth + 1)
            solved = guesses == self.tree.guesses
            self.depth += 1
            best = self.choices[0].rank
            if len(self.choices) < len(legal) and (best < -DECIDED or (solved and best < PROVED)):
                self.consider(legal)  # a defence may be among the moves that were left out
                self.depth -= 1
            elif solved:
                self.solved = True
            else:
                self._prove()

    def _rank(self, depth: int) -> None:
        count, before = self._count, self.choices
        best: list[Choice] = []
        done = 0
        try:
            for choice in before:
                floor = best[-1].rank if len(best) == count else -WIN
                if self._search(choice, depth, floor, self.tree.reduction(depth, done - count + 1)):
                    insort(best, choice, key=lambda choice: -choice.rank)
                    del best[count:]
                done += 1
        finally:
            # If work ran out, a move that was not reached again beats one that has turned out to lose.
            if done < count or best[0].rank < -DECIDED:
                stale = [choice for choice in before[done:] if choice.score is not None]
                best = sorted(best + stale[:count], key=lambda choice: -choice.rank)[:count]
            chosen = {choice.move for choice in best}
            rest = [choice for choice in before if choice.move not in chosen]
            self.choices = best + (sorted(rest, key=lambda choice: -choice.rank) if depth <= 2 else rest)

    def _search(self, choice: Choice, depth: int, floor: int, less: int) -> bool:
        """Scores a move, and says whether it is better than `floor`. If not, its score is an upper bound."""
        tree, mover = self.tree, self._state.mover
        after, guesses = self._model.play(self._state, choice.move), tree.guesses
        alpha = floor - choice.whim if abs(floor) < DECIDED else floor
        if floor == -WIN:
            score = tree.worth(after, mover, depth - 1, alpha, WIN, 0)
        else:
            score = tree.scout(after, mover, depth - 1, less if floor < LIKELY else 0, alpha, WIN, 0)
        choice.drawn = choice.drawn or (score == 0 > alpha and guesses == tree.guesses)
        if (times := self._earlier[after]) and -DECIDED < score < PROVED:  # a repetition is even at best
            score = min(score, 0) - times * _TEDIUM
        if choice.drawn:
            choice.score = 0
        elif choice.rank > PROVED:
            choice.score = max(choice.rank, score) if score > alpha else choice.rank
        elif score > alpha or score < -PROVED:
            choice.score = score + choice.whim if abs(score) < DECIDED else score
        else:
            choice.score = min(score, floor, DECIDED)
        return choice.rank > floor

    def _prove(self) -> None:
        """Tries every defence against wins, and every escape from losses, that so far are only likely."""
        for choice in self.choices[: self._count]:
            if DECIDED < abs(choice.rank) < LIKELY:
                alpha, beta = (LIKELY, WIN) if choice.rank > 0 else (-WIN, -LIKELY)
                after = self._model.play(self._state, choice.move)
                score = self.tree.worth(after, self._state.mover, self.depth - 1, alpha, beta, 0)
                if alpha < score < beta:
                    choice.score = score
                    self.choices[: self._count] = sorted(self.choices[: self._count], key=lambda c: -c.rank)
