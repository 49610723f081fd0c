"""What the computer player weighs in MATRX GIPF: all that it does in GIPF, and the pairs on the board."""

from collections.abc import Callable, Sequence

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import OPPONENT
from gipf_engine.games.matrx import rules
from gipf_engine.games.matrx.rules import AREA, GRID, OWN, PAIRS, RESERVE_KINDS, Reserve, State
from gipf_engine.games.matrx.weights import WEIGHTS
from gipf_engine.parts.features import by_count, split
from gipf_engine.parts.pushing.board import MOVE, REMOVE
from gipf_engine.parts.pushing.potentials import EXTRA, TAMSK, tops_of
from gipf_engine.parts.pushscore import board_scorer, few_removals, supply_scorer, views

_VIEWS = views(OWN)
_PUSHES: Memo[Reserve, int] = Memo(lambda reserve: reserve[0] + sum(count // 2 for count in reserve[1:]))


def scorer(weights: Weights) -> Callable[[State], int]:
    on_board, supply = board_scorer(GRID, weights), supply_scorer(weights)
    gipfs = [by_count(steps) for steps in split(weights["gipfs"], 2)]
    movable = [by_count(steps) for steps in split(weights["movable"], 2)]
    kinds = split(weights["pairs"], 2)

    def score(state: State) -> int:
        tops = tops_of(state.board)
        board = tops.translate(_VIEWS[state.mover])
        total, pushes, pieces = on_board(board), [], []
        for side, player in enumerate((state.mover, OPPONENT[state.mover])):
            reserve, pairs = state.reserve[player - 1], list(map(tops.count, PAIRS[player]))
            gipfs_down = board.count("WB"[side])
            pushes.append(_PUSHES[reserve])
            pieces.append(sum(reserve) + sum(pairs) + board.count("wb"[side]) + gipfs_down)
            total += gipfs[side][gipfs_down + reserve[0]] + weights["waiting"][side] * reserve[0]
            total += sum([weight * count for weight, count in zip(kinds[side], pairs, strict=True)])
            total += movable[side][pushes[side] + sum(pairs[1:])]  # a TAMSK pair has no move of its own
        return total + supply(*pushes, *pieces)

    return score


def candidates(state: State) -> Sequence[str] | None:
    """A push is tried with a TAMSK pair, and of the other kinds only with the one that is most plentiful."""
    moves, tops = rules.legal_moves(state), tops_of(state.board)
    if state.phase != MOVE:
        return few_removals(moves, GRID, tops, OWN[OPPONENT[state.mover]])
    reserve = state.reserve[state.mover - 1]
    kinds = [kind for kind in rules.can_enter(reserve) if kind != TAMSK]
    kinds.sort(key=lambda kind: (reserve[RESERVE_KINDS.index(kind)] // 2, kind))
    dropped = set(AREA.pushes(tops, kinds[:-1]))
    return [move for move in moves if move not in dropped] if dropped else None


EVALUATION = Evaluation(
    costs=lambda state: Costs(play=100, score=155, moves=400),
    weights=WEIGHTS,
    scorer=scorer,
    unsettled=frozenset({REMOVE, EXTRA}),
    candidates=candidates,
)
