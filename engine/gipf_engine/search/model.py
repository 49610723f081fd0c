"""A game as the search sees it: its rules and its evaluation, with every use paid for."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.evaluation import AnyEvaluation, Costs, Evaluation
from gipf_engine.core.game import AnyGame, GameState
from gipf_engine.registry import module_name
from gipf_engine.search.meter import Meter

_MOST_PARSED = 8192
_MOST_STATES = 10_000  # whose scores are kept, and as many that moves led to
_MOST_LISTS = 1000
_LOOK_UP, _VISIT, _LISTING = 6, 12, 60  # units of work


class Knowledge:
    """What all searches of one game share. None of it changes an answer or the work that is counted."""

    def __init__(self, game: AnyGame, evaluation: AnyEvaluation) -> None:
        self.game = game
        self.evaluation = evaluation
        self.score: Callable[[GameState], int] = evaluation.scorer(evaluation.weights)
        self._parsed: dict[tuple[str, str, str], Any] = {}

    def parse(self, state: GameState, name: str) -> Any:
        """Relies on a listed name meaning the same move throughout one phase of a variant."""
        key = name, state.phase, state.variant
        if (move := self._parsed.get(key)) is None:
            if len(self._parsed) >= _MOST_PARSED:
                self._parsed.clear()
            move = self._parsed[key] = self.game.read_move(state, name.lower())
        return move


def no_evaluation(game: AnyGame) -> AnyEvaluation:
    """With this the search tells only wins, draws and losses apart."""
    costs = Costs(play=100 * game.effort, score=1)
    return Evaluation(costs=lambda state: costs, scorer=lambda weights: lambda state: 0)


@cache
def _evaluation_of(game_id: str) -> AnyEvaluation | None:
    module = f"gipf_engine.games.{module_name(game_id)}.evaluation"
    return import_module(module).EVALUATION if find_spec(module) else None


_KNOWN: dict[str, Knowledge] = {}


def knowledge_of(game: AnyGame) -> Knowledge:
    if (game_id := game.info.id) not in _KNOWN:
        _KNOWN[game_id] = Knowledge(game, _evaluation_of(game_id) or no_evaluation(game))
    return _KNOWN[game_id]


class Model:
    def __init__(self, knowledge: Knowledge, root: GameState, meter: Meter, pace_ms: int) -> None:
        self.game = knowledge.game
        self.evaluation = knowledge.evaluation
        self.costs = knowledge.evaluation.costs(root)
        self.parse = knowledge.parse
        self.spend = meter.spend
        self.nodes = 0
        self.timed = False
        """Whether time could have changed any position that was reached."""
        self._score = knowledge.score
        # Each deeper search walks the last one's tree again, so two in five of these are asked for twice.
        self._scores: dict[GameState, int] = {}
        self._results: dict[tuple[GameState, str], GameState] = {}
        self._candidates: dict[GameState, Sequence[str] | None] = {}
        self._pace_ms = pace_ms

    def play(self, state: GameState, name: str) -> GameState:
        self.spend(_VISIT)
        if (after := self._results.get(key := (state, name))) is None:
            if len(self._results) >= _MOST_STATES:
                self._results.clear()
            after = self._results[key] = self._play(state, name)
        return after

    def _play(self, state: GameState, name: str) -> GameState:
        self.spend(self.costs.play)
        self.nodes += 1
        after: GameState = self.game.play(state, self.parse(state, name))
        return self._waited(after, after.mover is not state.mover) if self.game.clock else after

    def _waited(self, state: GameState, new_turn: bool) -> GameState:
        """The state once the player of a new turn has thought for as long as the pace says."""
        if not state.mover or not self.game.clock:
            return state
        clock = self.game.clock(state)
        if clock.next_change_ms is None:
            self.timed = self.timed or not all(move.takes_ms for move in clock.unlisted_moves)
            return state
        self.timed = True
        if new_turn and self._pace_ms:
            self.spend(self.costs.play)
            report = next(move.move for move in clock.unlisted_moves if move.takes_ms)
            state = self.game.play(state, self.parse(state, f"{report}{self._pace_ms}"))
        return state

    def score(self, state: GameState) -> int:
        self.spend(_LOOK_UP)
        if (score := self._scores.get(state)) is None:
            self.spend(self.costs.score)
            if len(self._scores) >= _MOST_STATES:
                self._scores.clear()
            score = self._scores[state] = self._score(state)
        return score

    def candidates(self, state: GameState) -> Sequence[str] | None:
        if not self.evaluation.candidates:
            return None
        if state not in self._candidates:
            self.spend(self.costs.moves)
            if len(self._candidates) >= _MOST_LISTS:
                self._candidates.clear()
            self._candidates[state] = self.evaluation.candidates(state)
        return self._candidates[state]

    def chains(self, state: GameState, turns: int) -> Sequence[str] | None:
        if not self.evaluation.chains:
            return None
        self.spend(self.costs.moves if turns else _LOOK_UP)
        return self.evaluation.chains(state, turns)

    def legal_moves(self, state: GameState) -> Sequence[str]:
        moves = self.game.legal_moves(state)
        self.spend(_LISTING + len(moves))
        return moves

    def is_legal(self, state: GameState, name: str) -> bool:
        """Judging one move is much cheaper than listing all."""
        self.spend(self.costs.play // 3)
        try:
            self.game.check(state, self.parse(state, name))
        except IllegalMoveError:
            return False
        return True

    def is_coin(self, state: GameState) -> bool:
        return self.game.side_game is not None and self.game.side_game(state) is not None
