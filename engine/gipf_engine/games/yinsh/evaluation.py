"""What the computer player weighs in YINSH: rings scored, runs of five points, mobility and threats.

A board is read from the mover's side, as if they were White.
"""

import re
from collections.abc import Callable, Sequence
from itertools import compress

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import FIRST
from gipf_engine.games.yinsh.rules import GRID, PLACE, POOL, REMOVE_RING, REMOVE_ROW, ROW, TARGET, State
from gipf_engine.games.yinsh.weights import WEIGHTS
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.features import by_count, by_pattern, line_reader, split, windows

_LINES = line_reader(GRID, GRID.lines)
_CROSSINGS = [
    [
        [(j, other.index(point)) for j, other in enumerate(GRID.lines) if point in other and j != i]
        for point in line
    ]
    for i, line in enumerate(GRID.lines)
]
"""For each place in each line, the other lines through that point, and its place in them."""
_SWAPPED = str.maketrans("wWbB", "bBwW")
_PATH = re.compile(f"([WB])([{EMPTY}]*)(?:([wb]+)(?=[{EMPTY}]))?")
_MOST_LINES = 30_000
_FLAG_BITS = 6


def _flippable(line: str) -> tuple[int, int]:
    """For the mover and the opponent, a bit for each marker that a ring on this line can jump."""
    masks, last = [0, 0], len(line)
    for backwards, text in enumerate((line, line[::-1])):
        for path in _PATH.finditer(text):
            if path[3]:
                start, end = path.span(3)
                masks[path[1] == "B"] |= (1 << end - start) - 1 << (last - end if backwards else start)
    return masks[0], masks[1]


def _wanted(five: str) -> tuple[int, int] | None:
    """Which side lacks one marker for a row here, and where. A ring of theirs or a flip would supply it."""
    for side, (marker, ring, other) in enumerate((("w", "W", "b"), ("b", "B", "w"))):
        if five.count(marker) == ROW - 1 and (ring in five or other in five):
            return side, max(five.find(ring), five.find(other))
    return None


_WANTED = Memo(_wanted)
_FLIPPABLE = Memo(_flippable, _MOST_LINES // 4)
_NEAR_ROWS: Memo[str, list[tuple[int, int]]] = Memo(
    lambda line: [(w[0], at + w[1]) for at, five in enumerate(windows(line, ROW)) if (w := _WANTED[five])]
)


def _threats(lines: Sequence[str], flags: Sequence[int]) -> list[int]:
    """For each side, how many rows one move of theirs would make."""
    threats = [0, 0]
    for index in compress(range(len(lines)), map((1).__and__, flags)):
        for side, at in _NEAR_ROWS[lines[index]]:
            threats[side] += lines[index][at] in "WB" or any(
                _FLIPPABLE[lines[other]][side] >> place & 1 for other, place in _CROSSINGS[index][at]
            )
    return threats


def scorer(weights: Weights) -> Callable[[State], int]:
    fives = by_pattern(weights["five"], EMPTY + "wWbB", ROW)
    runs = split(weights["run"], ROW + 1)
    fives = {five: w + runs[five.lower().count("w")][five.lower().count("b")] for five, w in fives.items()}
    fives = {five: w << _FLAG_BITS for five, w in fives.items()}
    near = frozenset(five for five in fives if _wanted(five))
    slides = dict(zip("WB", map(by_count, split(weights["slide"], 2)), strict=True))
    jumps = dict(zip("WB", split(weights["jump"], 2), strict=True))
    own_marker, other_marker = weights["marker"]

    def weigh(line: str) -> int:
        """The line's worth, above a flag that says whether a row is near."""
        total = own_marker * line.count("w") + other_marker * line.count("b")
        for ring, slide, jumped in _PATH.findall(f"{line} {line[::-1]}"):
            total += slides[ring][len(slide)]
            if jumped:
                landing, own, other = jumps[ring]
                total += landing + own * jumped.count("w") + other * jumped.count("b")
        runs = windows(line, ROW)
        return (total << _FLAG_BITS) + sum(map(fives.__getitem__, runs)) + (not near.isdisjoint(runs))

    worth = Memo(weigh, _MOST_LINES).__getitem__
    to_go = split(weights["rings to go"], 3)
    lead = split(weights["lead"], 5)
    own_threats, other_threats = (
        [by_count(t) for t in split(half, 3)] for half in split(weights["threat"], 2)
    )

    def score(state: State) -> int:
        board, (own, other) = state.board, state.score
        if state.mover is not FIRST:
            board, own, other = board.translate(_SWAPPED), other, own
        lines = _LINES(board)
        worths = list(map(worth, lines))
        flagged = sum(worths)
        total = flagged >> _FLAG_BITS
        if state.phase == PLACE:
            return total + weights["placing"][state.mover - 1]
        last = TARGET[state.variant] - 1
        total += to_go[last - own][last - other]
        total += lead[own - other + 2][min((POOL - board.count("w") - board.count("b")) // 3, 5)]
        if flagged & (1 << _FLAG_BITS) - 1:
            mine, theirs = _threats(lines, worths)
            total += own_threats[last - own][mine] + other_threats[last - other][theirs]
        return total

    return score


def costs(state: State) -> Costs:
    if state.phase == PLACE:
        return Costs(play=25, score=50)
    return Costs(play=70, score=95 + 2 * (state.board.count("w") + state.board.count("b")))


EVALUATION = Evaluation(
    costs=costs,
    weights=WEIGHTS,
    scorer=scorer,
    confidence=170,
    unsettled=frozenset({REMOVE_ROW, REMOVE_RING}),
)
