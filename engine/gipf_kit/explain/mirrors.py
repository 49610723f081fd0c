"""Whether a turn or a mirror image of the board explains a disagreement."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from gipf_engine import RulesError
from gipf_engine.core.hexgrid import Grid
from gipf_engine.core.turnings import turnings
from gipf_kit.compare.comparison import POINT, Comparer
from gipf_kit.compare.difference import Difference
from gipf_kit.compare.trial import Finding
from gipf_kit.play.dialect import Dialect, Exchange
from gipf_kit.play.games import Plan, positions_of

Names = dict[str, str]  # from the engine's name of a point to ours
_SAMPLE = 4
_FEWEST = 4  # a smaller difference can vanish by chance


def explanation(plan: Plan, dialect: Dialect, findings: Sequence[Finding]) -> str:
    sample = [f for f in findings[:: 1 + len(findings) // _SAMPLE] if _size(f.difference) >= _FEWEST]
    best, least = "", sum(_size(finding.difference) for finding in sample) / 3  # other faults may remain
    for how, names in _views(plan.info.variant[plan.variant].board.grid) if sample else ():
        if (left := sum(_size_under(names, dialect, finding) for finding in sample)) < least:
            moved = [(theirs, ours) for theirs, ours in sorted(names.items()) if theirs != ours]
            examples = ", ".join(f"its {a} is our {b}" for a, b in moved[:: len(moved) // 3 + 1])
            best, least = f"Its board seems to be ours {how}: {examples}.", left
    return best


def _size(difference: Difference) -> int:
    return len(difference.missing) + len(difference.extra) + len(difference.pieces)


def _size_under(names: Names, dialect: Dialect, finding: Finding) -> int:
    """What would be left of the difference. An adapter may map both ways, or only its replies."""

    def renamed(text: Any) -> Any:
        if isinstance(text, str):
            return POINT.sub(lambda point: names.get(point[0], point[0]), text.lower())
        return [renamed(each) for each in text] if isinstance(text, list) else text

    script, difference, _ = finding
    reply = difference.reply._replace(moves=renamed(difference.reply.moves))
    if "pieces" in difference.fields and isinstance(reply.pieces, list):
        fields = "point", "otherPoints", "other_points"
        reply = reply._replace(
            pieces=[p | {f: renamed(p[f]) for f in fields if f in p} for p in reply.pieces]
        )
    positions = [difference.position]
    with suppress(RulesError):
        positions += list(positions_of(script.start, map(renamed, script.moves)))[-1:]
    return min(_size(Comparer(dialect).compare(Exchange({}, (), p, ()), reply)) for p in set(positions))


def _views(grid: Grid) -> Iterator[tuple[str, Names]]:
    """The symmetries of the board as it is drawn, and then namings that run the other way."""
    for turning in sorted(turnings(grid)[1:], key=lambda its: (its.degrees % 180 > 0, not its.mirrored)):
        turned = f"turned clockwise by {turning.degrees} degrees"
        mirrors = {0: "mirrored top to bottom", 180: "mirrored left to right"}
        how = mirrors.get(turning.degrees, f"{mirrors[0]} and then {turned}") if turning.mirrored else turned
        yield how, {image: name for name, image in turning.names.items()}
    columns = [[grid.names[point] for point in column] for column in grid.columns]
    opposite = {a[0][0]: b[0][0] for a, b in zip(columns, reversed(columns), strict=True)}
    yield "mirrored, with the letters in reverse", {opposite[name[0]] + name[1:]: name for name in grid.names}
    downward = {a: b for column in columns for a, b in zip(column, reversed(column), strict=True)}
    yield "mirrored, with each column's numbers in reverse", downward
