"""Which named trap a kind of disagreement is a case of. No hint is better than a wrong one."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from gipf_kit.compare.kinds import LISTED_TWICE, UNREADABLE, sort_of, word_of
from gipf_kit.compare.trial import Finding, Result
from gipf_kit.explain.groups import Group
from gipf_kit.play.games import Plan, positions_of
from gipf_kit.traps import AnyTrap, triggered

_SAMPLE = 12
_MOST_GAMES = 150
_NEARLY_ALL = 0.9
_COMMON = 0.25


def blamed_trap(plan: Plan, group: Group, results: Sequence[Result]) -> AnyTrap | None:
    """The trap must be there wherever the kind shows, and the kind must show wherever the trap is.

    Illegal moves are explained by their rule, and another board has its cause in some earlier move.
    """
    kind = group.kinds[0]
    sample = group.findings[:: 1 + len(group.findings) // _SAMPLE]
    if group.is_tangle or sort_of(kind) in ("extra", "accepted", UNREADABLE):
        alone = not group.is_tangle and not any(finding.difference.missing for finding in sample)
        return next((trap for trap in plan.traps if alone and trap.id == word_of(kind)), None)
    if len(group.findings) == 1 and any(other != kind for result in results for other in result.findings):
        return None  # another fault may have led to this one game
    by_wrong_moves = [_triggered_by_wrong_moves(plan.traps, finding) for finding in sample]
    by_last_move = [_triggered_by_last_move(plan.traps, finding) for finding in sample]
    fitting = []
    for trap in plan.traps:
        is_wrong_move = _in_nearly_all(trap, by_wrong_moves)
        if is_wrong_move or _in_nearly_all(trap, by_last_move):
            tally = _tally(trap, kind, results[:_MOST_GAMES])
            is_rare = tally["met"] <= _COMMON * tally["chances"]  # a trap that is everywhere says nothing
            is_enough = tally["harmless"] <= (1 - _NEARLY_ALL) * len(group.findings)
            is_needed = is_wrong_move or tally["elsewhere"] <= (1 - _NEARLY_ALL) * tally["met"]
            fitting += [trap] * (is_rare and is_enough and is_needed)
    return fitting[0] if len(fitting) == 1 else None


def _in_nearly_all(trap: AnyTrap, found: Sequence[Collection[str]]) -> bool:
    """And in the first, which becomes the example."""
    return trap.id in found[0] and sum(trap.id in traps for traps in found) >= _NEARLY_ALL * len(found)


def _triggered_by_wrong_moves(traps: tuple[AnyTrap, ...], finding: Finding) -> set[str]:
    _, difference, kind = finding
    position = difference.position
    wrong = list(difference.twice) if kind == LISTED_TWICE else difference.missing_by_kind.get(kind, [])
    found = [set(triggered(traps, position, move, position.play(move))) for move in wrong[:_SAMPLE]]
    # A trap is not the cause if the engine gets other cases of it right.
    right = difference.shared[:: 1 + len(difference.shared) // _SAMPLE]
    passed = {trap for move in right for trap in triggered(traps, position, move, position.play(move))}
    return set.intersection(*found) - passed if found else set()


def _triggered_by_last_move(traps: tuple[AnyTrap, ...], finding: Finding) -> list[str]:
    if not (moves := finding.script.moves):
        return []
    *_, before, after = positions_of(finding.script.start, moves)
    return triggered(traps, before, moves[-1], after)


def _tally(trap: AnyTrap, kind: str, results: Sequence[Result]) -> Counter[str]:
    """Of the replies that could show the kind: how many follow the trap, and how the two go together."""
    tally: Counter[str] = Counter()
    for result in results:
        positions = list(positions_of(result.script.start, result.moves))
        for since, at in pairwise(result.seen):
            if sort_of(kind) == "result" and positions[at].status.reason != word_of(kind):
                continue
            plies = zip(positions[since:at], result.moves[since:at], positions[since + 1 :], strict=False)
            met = any(triggered((trap,), *ply) for ply in plies)
            tally["chances"] += 1
            tally["met"] += met
            tally["harmless"] += met and not result.seen[at] and kind not in result.seen[since]
            tally["elsewhere"] += not met and kind in result.seen[at]
    return tally
