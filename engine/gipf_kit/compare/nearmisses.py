"""Illegal moves that look like legal ones, for `--illegal`. The judge says which rule each breaks."""

from collections.abc import Iterator, Sequence

from gipf_engine import Position
from gipf_engine.core.dice import Dice
from gipf_engine.core.hexgrid import DIRECTIONS, Grid
from gipf_engine.parts.movetext import PASS
from gipf_kit.compare.comparison import POINT, judge
from gipf_kit.compare.difference import Extra
from gipf_kit.compare.trial import Result
from gipf_kit.play.dialect import Dialect
from gipf_kit.play.games import Plan, Script

_TRIES, _TRIES_AT_END = 10, 150  # a stored game ends in a rare situation
_MOST_POSITIONS = 4000
_PLACES, _OFFERS = 6, 6  # for each rule, and at each place


def near_misses(plan: Plan, dialect: Dialect, results: Sequence[Result]) -> Iterator[Script]:
    """Beginnings of the games that were played, each with moves that break one rule at its end."""
    dice, grid = Dice(0), plan.info.variant[plan.variant].board.grid
    # Where it can, this keeps to play that no seed changes, so that a baseline holds.
    games = [
        (r.script, min(len(r.moves) - r.cut_short, r.script.fixed)) for r in results if r.script.fixed >= 0
    ]
    games = games or [(r.script, len(r.moves) - r.cut_short) for r in results]
    known = sorted({move for script, length in games for move in script.moves[: max(length, 0)]})
    found: dict[str, list[Script]] = {}
    looked = 0
    for script, length in games:
        if length < 0 or looked > _MOST_POSITIONS:
            continue
        for _, moves, position, passed, begun in dialect.exchanges(
            script._replace(moves=script.moves[:length])
        ):
            if begun or passed:
                continue
            looked += 1
            tries = _TRIES_AT_END if len(moves) >= length - 1 else _TRIES
            texts = [_near_miss(grid, position, known, dice) for _ in range(tries)]
            by_rule: dict[str, list[str]] = {}
            for text in dict.fromkeys(texts):
                if text == PASS and dialect.auto_pass:  # its adapter may have no such move
                    continue
                if isinstance(verdict := judge(position, text), Extra) and verdict.rule:
                    by_rule.setdefault(verdict.rule, []).append(text)
            for rule, illegal in by_rule.items():
                offer = Script(
                    "", script.start, script.options, moves, {}, len(moves), tuple(illegal[:_OFFERS])
                )
                found.setdefault(rule, []).append(offer)
    for rule, offers in found.items():
        distinct = list({(str(offer.start), offer.moves): offer for offer in offers}.values())
        first, *rest = sorted(distinct, key=lambda offer: len(offer.moves))
        for number, offer in enumerate([first, *dice.shuffled(rest)[: _PLACES - 1]], 1):
            yield offer._replace(name=f"illegal/{rule}/{number}")


def _near_miss(grid: Grid, position: Position, known: Sequence[str], dice: Dice) -> str:
    """A pass, a move from elsewhere, or a legal move that is altered in one respect."""
    way, other = dice.below(12), dice.pick(known or [PASS])
    if way < 3 or not position.legal_moves:
        return other if way else PASS
    move = dice.pick(position.legal_moves)
    points = list(POINT.finditer(move))
    if not points or not all(point[0] in grid.index for point in points):
        return other
    if way == 3:  # with the letter of another piece
        return other[: other[0].isupper()] + move[move[0].isupper() :]
    if way == 4:  # without its last point
        return move[: points[-2].end()] if len(points) > 1 else other
    if way == 5:  # from where a piece stands
        origin = dice.pick([piece.point for piece in position.pieces] or [points[0][0]])
        (q, r), (from_q, from_r) = grid.axial[grid.index[origin]], grid.axial[grid.index[points[0][0]]]
        step, moved = (q - from_q, r - from_r), points
    else:
        (q, r), far = dice.pick(DIRECTIONS), 1 + dice.below(2) * dice.below(5)
        step = q * far, r * far
        moved = points if way == 6 else points[1:] if way < 9 else [dice.pick(points)]
    for point in reversed(moved):
        q, r = grid.axial[grid.index[point[0]]]
        if (target := grid.at.get((q + step[0], r + step[1]))) is None:
            return other
        move = move[: point.start()] + grid.names[target] + move[point.end() :]
    return move
