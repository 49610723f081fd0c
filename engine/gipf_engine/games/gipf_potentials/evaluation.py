"""What the computer player weighs in GIPF with potentials: all that it does in GIPF, and the potentials."""

from collections.abc import Callable, Sequence

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.values import OPPONENT, PLAYERS
from gipf_engine.games.gipf_potentials import rules
from gipf_engine.games.gipf_potentials.rules import ANSWER, SIDE_GAME, State
from gipf_engine.games.gipf_potentials.units import ALL_LOADED, OWN
from gipf_engine.games.gipf_potentials.weights import WEIGHTS
from gipf_engine.parts.features import by_count, split
from gipf_engine.parts.pushing.board import AREA, AS_GIPF, AS_SINGLE, GRID, MOVE, MUST, REMOVE, SINGLE
from gipf_engine.parts.pushing.potentials import EXTRA, KINDS, tops_of
from gipf_engine.parts.pushscore import board_scorer, few_removals, supply_scorer, views

_VIEWS = views(OWN)
# What returns to a reserve when it is taken: spent potentials do not.
_AS_PIECES = {p: str.maketrans(dict.fromkeys(ALL_LOADED[p], SINGLE[p])) for p in PLAYERS}
_PIECES = _AS_PIECES[PLAYERS[0]] | _AS_PIECES[PLAYERS[1]]


def scorer(weights: Weights) -> Callable[[State], int]:
    on_board, supply = board_scorer(GRID, weights), supply_scorer(weights)
    own_gipfs, other_gipfs = map(by_count, split(weights["gipfs"], 2))
    own_hand, other_hand = map(by_count, split(weights["hand"], 2))
    loaded = {
        p: list(zip(ALL_LOADED[p] + ALL_LOADED[OPPONENT[p]], weights["loaded"], strict=True)) for p in PLAYERS
    }

    def score(state: State) -> int:
        me, you = state.mover, OPPONENT[state.mover]
        tops = tops_of(state.board)
        board, pieces = tops.translate(_VIEWS[me]), tops.translate(_PIECES)
        own, other = state.reserve[me - 1], state.reserve[you - 1]
        mine, theirs = board.count("W"), board.count("B")
        total = (
            on_board(board)
            + supply(
                own,
                other,
                own + pieces.count(SINGLE[me]) + 2 * mine,
                other + pieces.count(SINGLE[you]) + 2 * theirs,
            )
            + sum([weight * tops.count(unit) for unit, weight in loaded[me]])
            + own_hand[sum(state.hands[me - 1])]
            + other_hand[sum(state.hands[you - 1])]
        )
        return total if MUST in state.gipf_entry else total + own_gipfs[mine] + other_gipfs[theirs]

    return score


def candidates(state: State) -> Sequence[str] | None:
    """A push is tried with one kind of potential only: the one of which the hand holds most."""
    if state.announced:
        return None
    moves, tops = rules.legal_moves(state), tops_of(state.board)
    pieces = rules.can_enter(state) if state.phase == MOVE else []
    if kinds := [piece for piece in pieces if piece not in (AS_SINGLE, AS_GIPF)]:
        hand = state.hands[state.mover - 1]
        kept = max(kinds, key=lambda kind: (hand[KINDS.index(kind)], "TDPZY".index(kind)))
        dropped = set(AREA.pushes(tops, [piece for piece in pieces if piece not in (kept, AS_GIPF)]))
        moves = [move for move in moves if move not in dropped]
    return few_removals(moves, GRID, tops, OWN[OPPONENT[state.mover]]) or (moves if kinds else None)


EVALUATION = Evaluation(
    costs=lambda state: Costs(play=85, score=105, moves=380),
    weights=WEIGHTS,
    scorer=scorer,
    unsettled=frozenset({REMOVE, EXTRA, ANSWER, SIDE_GAME}),
    candidates=candidates,
)
