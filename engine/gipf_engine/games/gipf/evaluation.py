"""What the computer player weighs in GIPF: reserves, pieces, GIPF-pieces, the centre and near rows."""

from collections.abc import Callable

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.values import FIRST
from gipf_engine.games.gipf.rules import BASIC, State
from gipf_engine.games.gipf.weights import WEIGHTS
from gipf_engine.parts.features import by_count, split
from gipf_engine.parts.pushing.board import GRID, MUST, REMOVE
from gipf_engine.parts.pushscore import board_scorer, supply_scorer

_SWAPPED = str.maketrans("wWbB", "bBwW")


def scorer(weights: Weights) -> Callable[[State], int]:
    on_board, supply = board_scorer(GRID, weights), supply_scorer(weights)
    own_gipfs, other_gipfs = map(by_count, split(weights["gipfs"], 2))

    def score(state: State) -> int:
        board, (own, other) = state.board, state.reserve
        if state.mover is not FIRST:
            board, own, other = board.translate(_SWAPPED), other, own
        mine, theirs = board.count("W"), board.count("B")
        total = on_board(board) + supply(
            own, other, own + board.count("w") + 2 * mine, other + board.count("b") + 2 * theirs
        )
        if state.variant == BASIC or MUST in state.gipf_entry:
            return total
        return total + own_gipfs[mine] + other_gipfs[theirs]

    return score


EVALUATION = Evaluation(
    costs=lambda state: Costs(play=65, score=78),
    weights=WEIGHTS,
    scorer=scorer,
    unsettled=frozenset({REMOVE}),
    steady_gains=False,  # one push shifts a whole line, and with it what the others would gain
)
