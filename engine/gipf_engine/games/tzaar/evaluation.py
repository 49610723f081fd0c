"""What the computer player weighs in TZAAR: how scarce and how high each type is, and what can be captured.

A board is read from the mover's side, with one letter for each stack's side, type and height.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from operator import itemgetter

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import OPPONENT, PLAYERS, Player
from gipf_engine.games.tzaar import rules
from gipf_engine.games.tzaar.rules import FIRST_MOVE, GRID, LETTERS, OWNER, SECOND_MOVE, State
from gipf_engine.games.tzaar.weights import WEIGHTS
from gipf_engine.parts.features import by_count, line_reader, split
from gipf_engine.parts.stackboard import PLACE

_TALLEST = 8  # higher stacks count as this high
_NOTHING = " "
_STACKS = {chr(48 + i): stack for i, stack in enumerate(product((0, 1), range(3), range(1, _TALLEST + 1)))}
"""For each letter, the side (0 is the mover's), the type and the height."""
_LETTER_OF = {stack: letter for letter, stack in _STACKS.items()}
_LINES = line_reader(GRID, GRID.lines)
_SCARCITY = (0, 0, 1, 2, 3, 3, *[4] * 10)  # by how many of a type are left
_ATTACK_BITS = 48  # a byte for each side and type


def _letters(player: Player) -> Memo[str, str]:
    def letter(stack: str) -> str:
        if not stack:
            return _NOTHING
        owner = OWNER[stack[-1]]
        return _LETTER_OF[
            int(owner is not player), LETTERS[owner].index(stack[-1]), min(len(stack), _TALLEST)
        ]

    return Memo(letter)


_LETTERS = {player: _letters(player) for player in PLAYERS}


def _line_scorer(weights: Weights) -> Callable[[str], int]:
    """A line's worth, above the number of ways in which each side's types can be captured along it."""
    places = split(weights["place"], 6)
    friends, enemies = split(weights["friends"], 2), split(weights["enemies"], 4)

    def pair(one: str, other: str) -> int:
        (side, kind, height), (other_side, other_kind, other_height) = sorted((_STACKS[one], _STACKS[other]))
        if side == other_side:
            return friends[side][min(max(height, other_height), 3) - 1] << _ATTACK_BITS
        attacks = (other_height >= height) << 8 * kind | (height >= other_height) << 8 * (3 + other_kind)
        return (enemies[min(height, 4) - 1][min(other_height, 4) - 1] << _ATTACK_BITS) + attacks

    pairs = {letters: pair(*letters) for letters in product(_STACKS, repeat=2)}
    place = {letter: places[3 * side + min(height, 3) - 1] for letter, (side, _, height) in _STACKS.items()}

    def weigh(line: str) -> int:
        last = len(line) - 1
        total = sum([place[held][min(at, last - at)] for at, held in enumerate(line) if held != _NOTHING])
        return (total << _ATTACK_BITS) + sum(map(pairs.__getitem__, pairwise(line.replace(_NOTHING, ""))))

    return Memo(weigh, 30_000).__getitem__


def _material_scorer(weights: Weights) -> Callable[[bytes], tuple[int, list[int]]]:
    """From the sorted letters of a board: their worth, and the scarcity of each side's types."""
    counts = [by_count(steps) for steps in split(weights["count"], 2)]
    heights = [by_count(steps) for steps in split(weights["height"], 10)]
    safety, standing = split(weights["safety"], 10), split(weights["standing"], 6)

    def weigh(letters: bytes) -> tuple[int, list[int]]:
        count, tallest, total = [0] * 6, [0] * 6, 0
        for code in dict.fromkeys(letters):
            side, kind, height = _STACKS[chr(code)]
            count[3 * side + kind] += (many := letters.count(code))
            tallest[3 * side + kind] = height
            total += weights["stack"][4 * side + min(height, 4) - 1] * many
        scarcity = [_SCARCITY[many] for many in count]
        for side, kinds in enumerate((range(3), range(3, 6))):
            threat = max(tallest[3:] if side == 0 else tallest[:3])
            leads = [min(max(tallest[kind] - threat, -3), 3) + 3 for kind in kinds]
            for kind, lead in zip(kinds, leads, strict=True):
                row = 5 * side + scarcity[kind]
                total += counts[side][count[kind]] + heights[row][tallest[kind]] + safety[row][lead]
            total += sum(standing[3 * side + rank][lead] for rank, lead in enumerate(sorted(leads)))
        return total, scarcity

    return Memo(weigh, 8192).__getitem__


def _placing_scorer(weights: Weights) -> Callable[[str], int]:
    """Rare types are safer inside the board and among friends."""
    own, other, inside = split(weights["placing"], 3)

    def weigh(line: str) -> int:
        total = 0
        for text in (line, line[::-1]):
            for one, beside in pairwise(text):
                if one != _NOTHING:
                    side, kind, _ = _STACKS[one]
                    table = inside if beside == _NOTHING else own if _STACKS[beside][0] == side else other
                    total += -table[kind] if side else table[kind]
        return total

    return Memo(weigh).__getitem__


def scorer(weights: Weights) -> Callable[[State], int]:
    line, material, placing = _line_scorer(weights), _material_scorer(weights), _placing_scorer(weights)
    threats = [[by_count(steps) for steps in split(part, 5)] for part in split(weights["threat"], 4)]
    captures = [by_count(steps) for steps in split(weights["captures"], 4)]
    tempo = split(weights["tempo"], 2)

    def score(state: State) -> int:
        board = "".join(itemgetter(*state.board)(_LETTERS[state.mover]))
        if state.phase == PLACE:
            return sum(map(placing, _LINES(board))) + weights["placer"][state.mover - 1]
        packed = sum(map(line, _LINES(board)))
        a, b, c, d, e, f = (packed & (1 << _ATTACK_BITS) - 1).to_bytes(6, "little")
        stacks = bytes(sorted(board.encode().translate(None, b" ")))
        total, (sa, sb, sc, sd, se, sf) = material(stacks)
        half = state.phase != FIRST_MOVE
        own, other = threats[2 * half], threats[2 * half + 1]
        total += own[sa][a] + own[sb][b] + own[sc][c] + other[sd][d] + other[se][e] + other[sf][f]
        total += captures[2 * half][d + e + f] + captures[2 * half + 1][a + b + c]
        return total + tempo[half][len(stacks) // 8] + (packed >> _ATTACK_BITS)

    return score


def finishers(state: State) -> Sequence[str] | None:
    """While the opponent has too many separate captures to lose them all, only taking a last type wins."""
    if state.phase == PLACE:
        return ()
    moves_left = 1 if state.phase == SECOND_MOVE else 2
    opponent, tops = OPPONENT[state.mover], [stack[-1:] for stack in state.board]
    scarce = [letter for letter in LETTERS[opponent] if tops.count(letter) <= moves_left]
    if scarce and moves_left == 2:
        return None
    touched: set[str] = set()
    for capture in rules.stack_moves(state.board, opponent):
        if touched.isdisjoint(ends := capture.split("-")):
            touched.update(ends)
            if len(touched) > 4 * moves_left:  # a move changes two points, so it spoils two of these at most
                moves = rules.stack_moves(state.board, state.mover) if scarce else ()
                return [move for move in moves if tops[GRID.index[move[-2:]]] in scarce]
    return None


def costs(state: State) -> Costs:
    return Costs(play=20, score=60) if state.phase == PLACE else Costs(play=45, score=118, moves=170)


EVALUATION = Evaluation(costs=costs, weights=WEIGHTS, scorer=scorer, finishers=finishers)
