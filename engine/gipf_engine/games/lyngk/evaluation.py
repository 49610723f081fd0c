"""What the computer player weighs in LYNGK: stacks scored, claims, who tops what, and stacks nearly whole."""

from collections.abc import Callable, Sequence
from functools import partial

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import FIRST
from gipf_engine.games.lyngk import rules
from gipf_engine.games.lyngk.rules import CLAIMED, GRID, HEIGHT_LIMIT, JOKER, SIX_STACK, State
from gipf_engine.games.lyngk.weights import WEIGHTS
from gipf_engine.parts.features import split
from gipf_engine.parts.stackboard import Stacks, seen

_OWN, _OTHER, _NEUTRAL = range(3)
_STAGE = [2] * 21 + [1] * 11 + [0] * 12  # by the number of stacks
_HIGH = 3  # of two stacks that make a whole one, one is at least this high


def _side(top: str, own: str, other: str) -> int:
    return _OWN if top in own else _OTHER if top in other else _NEUTRAL


def _fit(pair: tuple[str, str]) -> int:
    """The height of two stacks together, or 0 if they share a colour."""
    colours = "".join(pair).replace(JOKER, "")
    return len("".join(pair)) if len(set(colours)) == len(colours) else 0


_FIT = Memo(_fit, 16_384)


def _threats(board: Stacks, limit: int, own: str, other: str) -> list[int]:
    """For each side, the high stacks that one of their colours completes: in sight, then perhaps by links."""
    found = [0] * 6
    kinds = dict.fromkeys(board)
    for point, stack in enumerate(board):
        if _HIGH <= len(stack) < limit:
            around = [board[near] for near in seen(GRID, board, point)]
            direct, linked = set(), set()
            for fitting in [kind for kind in kinds if len(kind) + len(stack) == limit and _FIT[stack, kind]]:
                if fitting in around:
                    direct.add(_side(stack[-1], own, other))
                    if fitting[-1] != JOKER:
                        direct.add(_side(fitting[-1], own, other))
                else:
                    for near in around:
                        if near[-1] in (stack[-1], fitting[-1]) and near[-1] != JOKER:
                            linked.add(_side(near[-1], own, other))
            for side in direct:
                found[side] += 1
            for side in linked - direct:
                found[3 + side] += 1
    return found


def scorer(weights: Weights) -> Callable[[State], int]:
    stacks, buried = split(weights["stack"], 6), split(weights["buried"], 6)
    claims, leads = split(weights["claims"], 6), split(weights["lead"], 3)
    threats = split(weights["threat"], 4)

    def weigh(row: int, own: str, other: str, stack: str) -> int:
        if not stack or stack == JOKER:
            return 0
        side, height = _side(stack[-1], own, other), min(len(stack), 5) - 1
        mine, theirs = (sum(colour in stack[:-1] for colour in colours) for colours in (own, other))
        at = 5 * side + height
        return stacks[row][at] + buried[row][2 * at] * mine + buried[row][2 * at + 1] * theirs

    worths: Memo[tuple[int, str, str], Memo[str, int]] = Memo(
        lambda key: Memo(partial(weigh, *key), 512), 256
    )

    def score(state: State) -> int:
        board, (own, other), lead = state.board, state.claims, state.score[0] - state.score[1]
        if state.mover is not FIRST:
            own, other, lead = other, own, -lead
        stage, six, claimed = (
            _STAGE[len(board) - board.count("")],
            state.variant == SIX_STACK,
            state.phase == CLAIMED,
        )
        total = sum(map(worths[3 * six + stage, own, other].__getitem__, board))
        total += (
            claims[3 * claimed + stage][3 * len(own) + len(other)] + leads[stage][min(max(lead, -3), 3) + 3]
        )
        first = threats[2 * six + claimed]
        for kind, many in enumerate(_threats(board, HEIGHT_LIMIT[state.variant], own, other)):
            if many:
                total += first[kind] + first[6 + kind] * (many - 1)
        return total

    return score


def finishers(state: State) -> Sequence[str] | None:
    """None, unless no stack can be six high and too many separate moves are left for the game to end."""
    if state.variant == SIX_STACK and max(map(len, state.board)) >= _HIGH:
        return None
    touched: set[int] = set()
    for move in rules.board_moves(state, state.mover):
        origin, target = ends = [GRID.index[name] for name in move.split("-")]
        if touched.isdisjoint(ends) and target in seen(GRID, state.board, origin):
            touched.update(ends)
            if len(touched) > 4:  # a move changes two points, so it spoils two of these at most
                return ()
    return None


def costs(state: State) -> Costs:
    gone = state.board.count("")
    return Costs(play=45 + 2 * gone, score=65 + 5 * gone, moves=190)


EVALUATION = Evaluation(costs=costs, weights=WEIGHTS, scorer=scorer, finishers=finishers)
