"""What the computer player weighs in ZÈRTZ, and which of its thousands of placements it tries.

Strong play is a chain of sacrifices that ends in an isolation, so below the first move the search
tries only placements that force a jump or isolate, and may always stop instead.
"""

from collections.abc import Callable, Sequence

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.games.zertz import rules
from gipf_engine.games.zertz.chains import chain_moves
from gipf_engine.games.zertz.placements import Placing, needs
from gipf_engine.games.zertz.rules import JUMP, VACANT, Marbles, State
from gipf_engine.games.zertz.weights import WEIGHTS
from gipf_engine.parts.features import by_count, split

_FEW_VACANT = 7  # from here on a harmless move may be lacking, and all are searched


def scorer(weights: Weights) -> Callable[[State], int]:
    worth = [by_count(steps) for steps in split(weights["need"], 10)]
    on_board = split(weights["on board"], 3)

    def weigh(key: tuple[int, str, Marbles]) -> tuple[int, int]:
        side, variant, held = key
        lacking = needs(variant, held)
        tables = worth[5 * side : 5 * side + 5]
        return sum(t[n] for t, n in zip(tables, [*lacking, min(lacking)], strict=True)), min(
            min(lacking), 3
        ) - 1

    hands = Memo(weigh)

    def score(state: State) -> int:
        variant, board = state.variant, state.board
        own, near = hands[0, variant, state.captured[state.mover - 1]]
        other, _ = hands[1, variant, state.captured[2 - state.mover]]
        tempo, white, grey, black = on_board[near]
        marbles = white * board.count("W") + grey * board.count("G") + black * board.count("B")
        return own + other + tempo + marbles + weights["vacant"][min(board.count(VACANT) // 4, 7)]

    return score


def _is_wide(state: State) -> bool:
    return state.phase != JUMP and state.board.count(VACANT) > _FEW_VACANT


def forcing(state: State) -> Sequence[str] | None:
    if not _is_wide(state):
        return None
    placing = Placing(state)
    return list(dict.fromkeys(placing.forcing(placing.rings(), 4)))


def candidates(state: State) -> Sequence[str] | None:
    """The forcing placements with every choice of ring, and on each other point two quiet ones."""
    if not _is_wide(state):
        return None
    placing = Placing(state)
    rings, quiet = placing.rings(), placing.vacant & ~placing.sacrifices()
    moves = placing.forcing(rings, len(rings) + 1)
    moves += placing.names(placing.colours[:1], placing.sacrifices(), rings, 1)
    moves += placing.names([placing.cheapest()], quiet, rings[::-1], 1)
    moves += placing.names(placing.colours[:1], quiet, rings, 1)
    return list(dict.fromkeys(moves))


def finishers(state: State) -> Sequence[str] | None:
    """While rings and marbles last, a placement wins only by isolating."""
    if not _is_wide(state) or sum(rules.pool(state.variant, state.board, state.captured)) <= 1:
        return None
    placing = Placing(state)
    found = [placing.names(placing.colours, p, placing.grid.points_of(r)) for p, r in placing.isolations()]
    return [move for moves in found for move in moves]


def chains(state: State, turns: int) -> Sequence[str] | None:
    if not _is_wide(state):
        return None
    return chain_moves(state, turns) if turns else ()


def costs(state: State) -> Costs:
    return Costs(play=5 + len(state.board), score=4, moves=130 + 4 * state.board.count(VACANT))


EVALUATION = Evaluation(
    costs=costs,
    weights=WEIGHTS,
    scorer=scorer,
    confidence=79,
    unsettled=frozenset({JUMP}),
    candidates=candidates,
    forcing=forcing,
    chains=chains,
    finishers=finishers,
)
