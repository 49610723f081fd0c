"""Principal variation search with a transposition table, learnt move orders and late-move reductions.

Scores are for the mover and fail soft. A score beyond PROVED is a proof: a win needs one move that
wins, and a loss is reported as proved only where every legal move was tried.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gipf_engine.core.evaluation import ODDS_UNIT
from gipf_engine.core.game import GameState
from gipf_engine.core.values import Player
from gipf_engine.search.model import Model
from gipf_engine.search.scores import DECIDED, LIKELY, PROVED, TURN, WIN, farther, toss

_MOST_ENTRIES = 24_000
_LONGEST_LINE = 120
_EXPANDING, _SORTING = 30, 1  # units of work, for a state and for each of its moves
_MARGIN = ODDS_UNIT * 7 // 16  # by how much one more move of depth seldom changes a score
_PRUNED_UP_TO = 3  # the depth up to which estimates cut a search short
_SORTED_FROM = 3  # from this depth on it pays to score every move before searching any

# A move's gain is what it added to the score when it was last tried, in whatever position. Near the end
# of a line, moves are tried in the order of their gains, and left out once a gain falls short.
_GAINS_UP_TO = 4  # the depth
_GAIN_MARGIN = ODDS_UNIT // 8  # for each move of depth
_MOST_GAIN = 4 * ODDS_UNIT
_ALWAYS_TRIED = 4


class Entry(NamedTuple):
    depth: int
    solved: bool  # whether it rests on no estimate, and so holds at any depth
    low: int
    high: int
    move: str


class Node(NamedTuple):
    state: GameState
    depth: int
    distance: int
    hint: str  # the best move of an earlier search
    estimate: int | None  # its score without search, where that guides the search


def is_proving(alpha: int, beta: int) -> bool:
    """Whether a window asks only about proofs, to which no estimate makes a difference."""
    return alpha >= LIKELY or beta <= -LIKELY


def _may_prune(depth: int, alpha: int, beta: int) -> bool:
    return depth <= _PRUNED_UP_TO and beta == alpha + 1 and -DECIDED < alpha < DECIDED


def _no_proof(alpha: int) -> int:
    """The score that denies what a proving window asks about, and says nothing more."""
    return LIKELY if alpha >= LIKELY else -LIKELY


def _unproved(score: int) -> int:
    """The score of a state in which some moves were not tried."""
    return score + WIN - LIKELY if score < -PROVED else score


class AlphaBeta:
    def __init__(self, model: Model, root: GameState) -> None:
        self.model = model
        self.table: dict[GameState, Entry] = {}
        self.guesses = 0
        """Counts estimates and moves left out. A search that adds none has solved its position."""
        self.hunting = False
        """Whether only wins count in which the defender never has a free hand."""
        self._evaluation = model.evaluation
        self._unsettled = model.evaluation.unsettled
        self._always_tried = _ALWAYS_TRIED if model.evaluation.steady_gains else WIN
        self._path = {root}
        self._killers: dict[tuple[int, str], str] = {}
        self._history: list[dict[str, int]] = [defaultdict(int) for _ in Player]
        self._gains: dict[tuple[Player, str], dict[str, int]] = defaultdict(dict)

    def reduction(self, depth: int, rank: int) -> int:
        """How much less deeply a move is searched at first, for coming late in the order."""
        if self._evaluation.forcing:  # many sacrifices are alike, and only depth shows which one pays
            rank *= 2
        if rank < 3 or depth < 2:
            return 0
        return min(depth - 1, 1 + (rank >= 10) + (rank >= 24 and depth > 4))

    def worth(
        self, state: GameState, player: Player, depth: int, alpha: int, beta: int, distance: int
    ) -> int:
        """The score, for `player`, of the state that their move has led to."""
        mover = state.mover
        if not mover:
            winner = state.status.winner
            return 0 if not winner else WIN - distance - 1 if winner is player else distance + 1 - WIN
        if mover is player:
            return self._value(state, depth, alpha, beta, distance + 1)
        return -self._value(state, depth, -beta, -alpha, distance + 1 + TURN)

    def scout(
        self, state: GameState, player: Player, depth: int, less: int, alpha: int, beta: int, distance: int
    ) -> int:
        """Like `worth`, for a move that is expected to be no better than `alpha`."""
        if less and (score := self.worth(state, player, depth - less, alpha, alpha + 1, distance)) <= alpha:
            return score
        if beta > alpha + 1 and depth > 0:
            score = self.worth(state, player, depth, alpha, alpha + 1, distance)
            if not alpha < score < beta:
                return score
        return self.worth(state, player, depth, alpha, beta, distance)

    def _value(self, state: GameState, depth: int, alpha: int, beta: int, distance: int) -> int:
        if alpha >= (soonest := WIN - distance - 1):
            return soonest
        if beta <= -soonest:
            return -soonest
        if depth <= 0 and state.phase not in self._unsettled:
            self.guesses += 1
            return _no_proof(alpha) if is_proving(alpha, beta) else self.model.score(state)
        if state in self._path or len(self._path) > _LONGEST_LINE:
            self.guesses += 1  # no rule makes a repetition a draw, but it gains nothing
            return 0
        entry = self.table.get(state)
        if entry and (score := self._recall(entry, depth, alpha, beta, distance)) is not None:
            return score
        guesses = self.guesses
        self._path.add(state)
        try:
            score, move = self._expand(state, depth, alpha, beta, distance, entry.move if entry else "")
        finally:
            self._path.remove(state)
        if score <= alpha and score < -PROVED:
            self.guesses = guesses
        if len(self.table) >= _MOST_ENTRIES:
            self._forget()
        kept = farther(score, -distance)
        self.table[state] = Entry(
            depth,
            guesses == self.guesses,
            kept if score > alpha else -WIN,
            kept if score < beta else WIN,
            move,
        )
        return score

    def _recall(self, entry: Entry, depth: int, alpha: int, beta: int, distance: int) -> int | None:
        low, high = farther(entry.low, distance), farther(entry.high, distance)
        deep = entry.solved or entry.depth >= depth
        if low >= beta and (deep or low > PROVED):
            score = low
        elif high <= alpha and (deep or high < -PROVED):
            score = high
        elif low == high and deep:
            score = low
        else:
            return None
        if DECIDED < abs(score) < LIKELY and is_proving(alpha, beta):
            return None  # this search is to settle just that
        self.guesses += not entry.solved
        return score

    def _forget(self) -> None:
        """Keeps the deeper half of the table."""
        self.table = dict(sorted(self.table.items(), key=lambda item: item[1].depth)[_MOST_ENTRIES // 2 :])

    def _expand(
        self, state: GameState, depth: int, alpha: int, beta: int, distance: int, hint: str
    ) -> tuple[int, str]:
        """The score of a state that the table could not answer for, and its best move."""
        model = self.model
        model.spend(_EXPANDING)
        if state.phase in self._unsettled:
            if model.is_coin(state):
                return self._toss(state, depth, distance), ""
            return self._try_moves(Node(state, depth + 1, distance, hint, None), alpha, beta)
        if model.is_coin(state):
            return self._toss(state, depth - 1, distance), ""
        estimate = None
        # A forcing move looks bad until it is repaid, so estimates say nothing about those.
        if depth <= _GAINS_UP_TO and not is_proving(alpha, beta) and not self._evaluation.forcing:
            estimate = model.score(state)
            if _may_prune(depth, alpha, beta) and estimate - _MARGIN * depth >= beta:
                self.guesses += 1
                return estimate, hint
        return self._try_moves(Node(state, depth, distance, hint, estimate), alpha, beta)

    def _toss(self, state: GameState, depth: int, distance: int) -> int:
        one, other = (
            self.worth(self.model.play(state, name), state.mover, depth, -WIN, WIN, distance)
            for name in self.model.legal_moves(state)
        )
        self.guesses += one != other
        return toss(one, other)

    def _try_moves(self, node: Node, alpha: int, beta: int) -> tuple[int, str]:
        state, depth, distance, best_move, estimate = node
        mover, at_start = state.mover, self.guesses
        proving = is_proving(alpha, beta)
        best, names = -WIN, self._only_moves(state, depth, alpha, beta)
        if names is not None and not proving:
            self.guesses += 1
            best = self.model.score(state)
            if best >= beta:
                return best, ""
            alpha = max(alpha, best)
        most = self._most_moves(node, alpha, beta)
        reduces = not proving and state.phase not in self._unsettled
        gains = self._gains[mover, state.phase]
        for rank, name in enumerate(self._ordered(node, names, reduces, alpha, beta)):
            falls_short = (
                rank >= self._always_tried
                and estimate is not None
                and estimate + gains.get(name, WIN) + _GAIN_MARGIN * depth < alpha < DECIDED
            )
            if not name or ((falls_short or rank >= most) and best > -DECIDED):
                self.guesses += 1
                return max(_unproved(best), _no_proof(alpha) if proving else -WIN), best_move
            child = self.model.play(state, name)
            before = self.guesses
            if rank:
                less = self.reduction(depth, rank) if reduces else 0
                score = self.scout(child, mover, depth - 1, less, alpha, beta, distance)
            else:
                score = self.worth(child, mover, depth - 1, alpha, beta, distance)
            if estimate is not None:
                gain = (score if depth == 1 else self.glance(child, mover)) - estimate
                gain = min(max(gain, -_MOST_GAIN), _MOST_GAIN)
                # It rises at once and sinks slowly, since a move that was good once may be so again.
                gains[name] = max(gain, (gain + 3 * gains.get(name, gain)) // 4)
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, name
                self._history[mover][name] += depth * depth
                if score >= beta:
                    self._killers[distance, state.phase] = name
                    # The bound rests on this move alone.
                    self.guesses = at_start + (score < PROVED and self.guesses != before)
                    break
        return best, best_move

    def _only_moves(self, state: GameState, depth: int, alpha: int, beta: int) -> Sequence[str] | None:
        """The few moves that can matter here, if the game knows them. A proof tries every defence."""
        if state.phase in self._unsettled:
            return None
        last = alpha >= LIKELY and depth == 1
        if self.hunting and not last:
            return self.model.chains(state, depth if alpha >= LIKELY else 0)
        if beta <= -LIKELY:
            return None
        if not (pick := self._evaluation.finishers if last else self._evaluation.forcing):
            return None
        self.model.spend(self.model.costs.moves // (4 if last else 1))
        return pick(state)

    def _most_moves(self, node: Node, alpha: int, beta: int) -> int:
        """How many moves are tried near the end of a line: fewest where one would have to gain much."""
        depth, estimate = node.depth, node.estimate
        if estimate is None or depth == 1 or not _may_prune(depth, alpha, beta):
            return WIN
        return depth * (4 if estimate + 2 * _MARGIN * depth <= alpha else 12)

    def _ordered(
        self, node: Node, names: Sequence[str] | None, by_score: bool, alpha: int, beta: int
    ) -> Iterator[str]:
        """The moves, the most promising first. A last empty one says that some were left out."""
        model, (state, depth, distance, hint, estimate) = self.model, node
        killer = "" if state.phase in self._unsettled else self._killers.get((distance, state.phase), "")
        if hint:
            yield hint
        if killer not in ("", hint) and (model.is_legal(state, killer) if names is None else killer in names):
            yield killer
        if names is None and beta > -LIKELY:
            names = model.candidates(state)
        rest = [
            n for n in (model.legal_moves(state) if names is None else names) if n != hint and n != killer
        ]
        model.spend(_SORTING * len(rest))
        if estimate is not None:
            gains = self._gains[state.mover, state.phase]
            untried = alpha - estimate if beta == alpha + 1 else WIN  # before any that may be left out
            rest.sort(key=lambda name: gains.get(name, untried), reverse=True)
        else:
            rest.sort(key=self._history[state.mover].__getitem__, reverse=True)
            if by_score and depth >= _SORTED_FROM:
                rest.sort(key=lambda name: -self.glance(model.play(state, name), state.mover))
        yield from rest
        if names is not None:
            yield ""

    def glance(self, state: GameState, player: Player) -> int:
        """The score for `player` without any search."""
        if not state.mover:
            return self.worth(state, player, 0, -WIN, WIN, 0)
        score = self.model.score(state)
        return score if state.mover is player else -score
