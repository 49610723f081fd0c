"""What the computer player weighs in TAMSK: rings dropped, the room that each reaches first, and sand."""

from collections.abc import Callable, Sequence

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.games.tamsk import rules
from gipf_engine.games.tamsk.rules import GLASS_MS, GRID, HEIGHTS, NO_RING, PILES, RINGS_EACH, UNTIMED, State
from gipf_engine.games.tamsk.weights import WEIGHTS
from gipf_engine.parts.features import by_count, split, spreader

_SPREAD = spreader(GRID)
_AROUND = [GRID.mask(points) for points in GRID.neighbours]
_WIDTH = GRID.mask(GRID.points).bit_length()
_COPIES = sum(1 << plane * _WIDTH for plane in range(max(HEIGHTS)))
# A socket's bit, once for each ring that it still takes.
_ROOM = [
    {pile: bit * (_COPIES & (1 << max(height - rings, 0) * _WIDTH) - 1) for rings, pile in enumerate(PILES)}
    for bit, height in zip(GRID.bits, HEIGHTS, strict=True)
]
_ROOMS: Memo[str, int] = Memo(lambda board: sum(map(dict.__getitem__, _ROOM, board)))
_SAND_STEP = GLASS_MS // 18
_STAGES = 3
_OUTLOOKS, _MOST_AHEAD = 5, 6
# A socket's height, and how often a glass can come back to it.
_RETURNS = [
    {pile: 4 * (height - 1) + max(height - max(rings, 1), 0) for rings, pile in enumerate(PILES)}
    for height in HEIGHTS
]


def _territories(own: int, other: int, open_sockets: int) -> tuple[int, int, int]:
    """The sockets that each side reaches strictly before the other, and those that both reach at once."""
    mine = theirs = shared = 0
    while own or other:
        own, other = _SPREAD(own) & open_sockets, _SPREAD(other) & open_sockets
        mine, theirs, shared = mine | own & ~other, theirs | other & ~own, shared | own & other
        open_sockets &= ~(own | other)
    return mine, theirs, shared


def scorer(weights: Weights) -> Callable[[State], int]:
    stages = split(weights["stage"], 2 * _STAGES)
    steps = [by_count(part) for part in split(weights["steps"], 4)]
    sands = [by_count(part) for part in split(weights["sand"], 2)]
    nearby = [by_count(part) for part in split(weights["nearby"], 2)]
    places, outlooks = split(weights["place"], 2), split(weights["outlook"], _OUTLOOKS)

    def score(state: State) -> int:
        mover, timed, room = state.mover, state.variant != UNTIMED, _ROOMS[state.board]
        open_sockets = room & (1 << _WIDTH) - 1 & ~GRID.mask([glass.point for glass in state.glasses])
        total, live = 0, [0, 0]
        for point, owner, sand in state.glasses:
            if sand:
                side = owner is not mover
                live[side] |= GRID.bits[point]
                total += steps[2 * timed + side][(_AROUND[point] & open_sockets).bit_count()]
                total += nearby[side][((_AROUND[point] & open_sockets) * _COPIES & room).bit_count()]
                total += places[side][_RETURNS[point][state.board[point]]]
                if timed:
                    total += sands[side][sand // _SAND_STEP + 1] if sand > 0 else weights["waiting"][side]
        mine, theirs, shared = _territories(live[0], live[1], open_sockets)
        own, other = state.reserve[mover - 1], state.reserve[2 - mover]
        tempo, lead, own_room, other_room, own_sockets, other_sockets, offer = stages[
            _STAGES * timed + min((2 * RINGS_EACH - own - other) // 16, _STAGES - 1)
        ]
        ours, yours, both = [(sockets * _COPIES & room).bit_count() for sockets in (mine, theirs, shared)]
        ahead = other - own + min(ours, own) - min(yours, other)
        outlook = outlooks[min((ours + yours + both) // 8, _OUTLOOKS - 1)]
        return (
            total
            + outlook[min(max(ahead, -_MOST_AHEAD), _MOST_AHEAD) + _MOST_AHEAD]
            + outlook[-1] * both
            + tempo
            + lead * (other - own)
            + own_room * ours
            + other_room * yours
            + own_sockets * mine.bit_count()
            + other_sockets * theirs.bit_count()
            + offer * (state.offer is not None)
        )

    return score


def candidates(state: State) -> Sequence[str] | None:
    """Every step drops its ring. Leaving one out gives it away, and is the only way to play for ever."""
    moves = rules.legal_moves(state)
    dropping = [move for move in moves if not move.endswith(NO_RING)]
    return dropping if len(dropping) < len(moves) else None


EVALUATION = Evaluation(
    costs=lambda state: Costs(play=95, score=105, moves=70),
    weights=WEIGHTS,
    scorer=scorer,
    candidates=candidates,
)
