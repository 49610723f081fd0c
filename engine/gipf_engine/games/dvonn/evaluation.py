"""What the computer player weighs in DVONN: each stack's place, its neighbours, and who can land on it.

A mask here has a byte for each point, not a bit. Adding shifted masks then counts neighbours on the whole
board at once, and a mask's bytes index the tables of weights. A count of both sides has the mover's in the
low half of its byte.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import compress
from operator import getitem

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import PLAYERS
from gipf_engine.games.dvonn.rules import COLOUR, DVONN, GRID, State, occupied
from gipf_engine.games.dvonn.weights import WEIGHTS
from gipf_engine.parts.features import split
from gipf_engine.parts.stackboard import PLACE

_FEW_STACKS = 26
_STAGES = 5
_STAGE = [4] * 17 + [3] * 8 + [2] * 8 + [1] * 8 + [0] * 9  # by the number of stacks
_MOST_MOVERS, _MOST_SPARE = 16, 5

_BYTE = [bit.bit_length() - 1 for bit in GRID.bits]  # of each point
_POINT = {byte: point for point, byte in enumerate(_BYTE)}
_SIZE: int = max(_BYTE) + 1
_A, _B, _C = (8 * shift for shift in GRID.shifts)
_OWN, _OTHER, _RED, _HIGH = 1, 2, 4, 8  # the flags of a stack's kind
_KINDS = {0: 0, _HIGH: 1, _HIGH | _RED: 2}  # of a player's stack

_HEAT = (8, 8, 4, 2, 1, *[0] * 6)  # what a DVONN piece gives to a point, by their distance
_ZONES = 5
_ZONE = (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, *[4] * 14)  # by a point's heat


def _mask(points: Iterable[int]) -> int:
    return sum(1 << 8 * _BYTE[point] for point in points)


_ALL = _mask(GRID.points)
_EVERY_BIT = 255 * _ALL
_EDGE = _mask(point for point in GRID.points if len(GRID.neighbours[point]) < 6)
_LANDINGS = [
    [_mask(ray[height - 1] for ray in rays if len(ray) >= height > 0) for height in range(50)]
    for rays in GRID.rays
]


def _around(m: int) -> int:
    """For each point, the sum of its neighbours."""
    return (m << _A) + (m >> _A) + (m << _B) + (m >> _B) + (m << _C) + (m >> _C) & _EVERY_BIT


def _bytes(mask: int) -> bytes:
    return mask.to_bytes(_SIZE, "little")


def _planes(colour: str, point: int, stack: str) -> int:
    """A stack's kind, and above that the points on which it would land if it is high."""
    side = 0 if stack in ("", DVONN) else _OWN if stack[-1] == colour else _OTHER
    kind = side + _RED * (DVONN in stack) + _HIGH * (len(stack) > 1)
    landings = _LANDINGS[point][len(stack)] << 4 * (side == _OTHER) if kind & _HIGH else 0
    return kind * _mask([point]) + (landings << 8 * _SIZE)


def _warmth(source: int) -> int:
    a, b = GRID.axial[source]
    steps = (max(abs(q - a), abs(r - b), abs(q + r - a - b)) for q, r in GRID.axial)
    return sum(_HEAT[far] << 8 * byte for far, byte in zip(steps, _BYTE, strict=True))


_PLANES = {p: [Memo(partial(_planes, COLOUR[p], point), 256) for point in GRID.points] for p in PLAYERS}
_WARMTH = {byte: _warmth(point) for byte, point in _POINT.items()}
_HEATS: Memo[int, bytes] = Memo(
    lambda reds: _bytes(sum(map(_WARMTH.__getitem__, compress(range(_SIZE), _bytes(reds)))))
)
_ABOVE_KIND = bytes(16 * zone for zone in _ZONE).ljust(256)
_ZONE_MASKS: Memo[int, int] = Memo(lambda reds: int.from_bytes(_HEATS[reds].translate(_ABOVE_KIND), "little"))


def _halves(side: int, counts: int, most: int) -> int:
    """A count of both sides as one index: first the side's own, then the opponent's, each up to `most`."""
    return min(counts >> 4 * side & 15, most) * (most + 1) + min(counts >> 4 - 4 * side & 15, most)


_CONTESTS = [[_halves(side, counts, 2) for counts in range(256)] for side in (0, 1)]


def _placing_scorer(weights: Weights) -> Callable[[State], int]:
    places, neighbours = split(weights["place"], 3), split(weights["beside"], 2)
    contests = split(weights["beside edge"], 2 * _ZONES)

    def worth(key: tuple[int, int, int, int, int]) -> int:
        kind, degree, heat, beside, from_edge = key
        if kind not in (_OWN, _OTHER):
            return 0
        side, inner = kind - 1, degree == 6
        return (1 - 2 * side) * (
            places[(degree > 3) + inner][min(heat, 16)]
            + neighbours[inner][_halves(side, beside, 6)]
            + contests[_ZONES * inner + _ZONE[heat]][_CONTESTS[side][from_edge]]
        )

    worths, degrees = Memo(worth, 16_384).__getitem__, _bytes(_around(_ALL))

    def score(state: State) -> int:
        kinds = sum(map(getitem, _PLANES[state.mover], state.board))
        pieces = kinds & _ALL | (kinds >> 1 & _ALL) << 4
        beside, from_edge = _bytes(_around(pieces)), _bytes(_around(pieces & 17 * _EDGE))
        points = zip(_bytes(kinds), degrees, _HEATS[kinds >> 2 & _ALL], beside, from_edge, strict=True)
        return sum(map(worths, points)) + weights["placer"][state.mover - 1]

    return score


Table = list[Sequence[int]]


def _point_tables(weights: Weights, stage: int) -> tuple[Table, Table]:
    """By a point's kind and zone: its worth by who can land on it, and by the number of its neighbours."""
    contests, neighbours = (split(weights[name], 2 * _STAGES * 3 * _ZONES) for name in ("contest", "crowd"))
    red = split(weights["red"], _STAGES)[stage]
    by_contest: Table = [[0] * 256 for _ in range(16 * _ZONES)]
    by_crowd = by_contest.copy()
    for zone in range(_ZONES):
        by_contest[16 * zone + _RED] = [red[_halves(0, counts, 3)] for counts in range(256)]
        for side in (0, 1):
            for flags, kind in _KINDS.items():
                row, code = ((2 * stage + side) * 3 + kind) * _ZONES + zone, 16 * zone + flags + side + 1
                by_contest[code] = [contests[row][contest] for contest in _CONTESTS[side]]
                by_crowd[code] = neighbours[row]
    return by_contest, by_crowd


def scorer(weights: Weights) -> Callable[[State], int]:
    placing, tables = _placing_scorer(weights), Memo(partial(_point_tables, weights))
    stacks, heights, movers, last_word = (
        split(weights[name], 2 * _STAGES) for name in ("stack", "height", "movers", "last word")
    )

    def score(state: State) -> int:
        if state.phase == PLACE:
            return placing(state)
        board = state.board
        planes = sum(map(getitem, _PLANES[state.mover], board))
        kinds = planes & _EVERY_BIT
        taken = (kinds | kinds >> 1 | kinds >> 2) & _ALL
        crowd, count, high = _around(taken), taken.bit_count(), kinds >> 3 & _ALL
        singles = _ALL ^ (high | crowd >> 1 & crowd >> 2 & _ALL)  # and not surrounded
        own, other = kinds & singles, kinds >> 1 & singles
        contests = _bytes(_around(own | other << 4) + (planes >> 8 * _SIZE) & _EVERY_BIT)
        codes, crowds, stage = _bytes(kinds | _ZONE_MASKS[kinds >> 2 & _ALL]), _bytes(crowd), _STAGE[count]
        by_contest, by_crowd = tables[stage]
        total, able, held = weights["tempo"][count], [own.bit_count(), other.bit_count()], [0, 0]
        for byte in compress(range(_SIZE), _bytes(taken)):
            code = codes[byte]
            total += by_contest[code][contests[byte]] + by_crowd[code][crowds[byte]]
            if code & _HIGH:
                side, height = code >> 1 & 1, len(board[point := _POINT[byte]])
                row, stack, zone = 2 * stage + side, 4 * height - 8 if height < 6 else 16, code >> 4
                if code & _RED:
                    stack, zone = stack + 20, _ZONES
                contest = 18 * zone + _CONTESTS[side][contests[byte]]
                if crowds[byte] < 6 and (ways := (_LANDINGS[point][height] & taken).bit_count()):
                    able[side] += 1
                    stack, contest = stack + (ways if ways < 3 else 3), contest + 9
                held[side] += height
                total += stacks[row][stack] + heights[row][contest] * height
        # Whoever has moves left when the other has none can build stacks that land on high ones.
        spare, row = min(max(able[0] - able[1], -_MOST_SPARE), _MOST_SPARE), 2 * stage
        return (
            total
            + movers[row][min(able[0], _MOST_MOVERS)]
            + movers[row + 1][min(able[1], _MOST_MOVERS)]
            + last_word[row][_MOST_SPARE + spare] * held[0]
            + last_word[row + 1][_MOST_SPARE - spare] * held[1]
        )

    return score


def is_endgame(state: State) -> bool:
    return state.phase != PLACE and occupied(state.board) <= _FEW_STACKS


def costs(state: State) -> Costs:
    return Costs(play=25, score=90) if state.phase == PLACE else Costs(play=75, score=118)


EVALUATION = Evaluation(costs=costs, weights=WEIGHTS, scorer=scorer, confidence=64, is_endgame=is_endgame)
