"""Putting together those kinds that one fault probably causes."""

from collections.abc import Collection, Sequence

from gipf_engine.parts.movetext import PASS
from gipf_kit.compare.kinds import UNREADABLE, hints_at_another_board, is_about_lists, sort_of, word_of
from gipf_kit.compare.trial import Finding, Result
from gipf_kit.explain.blame import blamed_trap
from gipf_kit.explain.groups import Group, by_kind
from gipf_kit.play.games import Plan

_NEAR = 6  # moves
_SMALLER = 4  # times
_ABOUT_PASSING = f"missing:{PASS}", "extra:must-move"


def groups_of(plan: Plan, results: Sequence[Result], kinds: Collection[str]) -> list[Group]:
    found = {kind: findings for kind, findings in by_kind(results).items() if kind in kinds}
    suspect = _suspects(results) if any(result.is_tangled for result in results) else set()
    tangled = [
        k for k, findings in found.items() if 2 * sum(id(f) in suspect for f in findings) >= len(findings)
    ]
    groups = [
        Group([kind], len(findings), _in_order([f for f in findings if id(f) not in suspect]))
        for kind, findings in found.items()
        if kind not in tangled
    ]
    groups = _by_places(groups, results)
    if tangled:
        findings = [f for kind in tangled for f in found[kind] if _is_odd(f)] or found[tangled[0]]
        tangle = Group(tangled, _games_with(tangled, results), _in_order(findings), is_tangle=True)
        # Another board also ends some games before it shows in their lists.
        few = [group for group in groups if _SMALLER * group.games <= tangle.games]
        strays = [group for group in few if not _stands_alone(plan, group, results)]
        groups = [*(group for group in groups if group not in strays), _joined(tangle, strays, results)]
    return sorted(groups, key=lambda group: -group.games)


def _by_places(groups: Sequence[Group], results: Sequence[Result]) -> list[Group]:
    """Kinds that show in exactly the same positions have one cause. A wrong pass may show in only some."""
    kept: list[tuple[Group, set[tuple[int, int]]]] = []
    for group in sorted(groups, key=lambda group: group.kinds[0] in _ABOUT_PASSING):
        kind = group.kinds[0]
        games = enumerate(results if is_about_lists(kind) else ())  # only faults in the lists show together
        places = {(number, at) for number, game in games for at, seen in game.seen.items() if kind in seen}
        for index, (main, its) in enumerate(kept):
            if places and (places <= its if kind in _ABOUT_PASSING else places == its):
                kept[index] = _joined(main, [group], results), its
                break
        else:
            kept.append((group, places))
    return [group for group, _ in kept]


def _stands_alone(plan: Plan, group: Group, results: Sequence[Result]) -> bool:
    """Whether it names its own cause, or the engine is always wrong at some ending, pass or trap."""
    sort, word = sort_of(group.kinds[0]), word_of(group.kinds[0])
    if sort not in ("missing", "next", "ends-early", "not-ended", "refused"):
        return True
    ends = [result for result in results if result.last and result.last.position.status.reason == word]
    if len(ends) > 1 and all(result.cut_short for result in ends):
        return True
    if word == PASS and not any(result.passes for result in results):
        return True
    return blamed_trap(plan, group, results) is not None


def _joined(main: Group, others: Sequence[Group], results: Sequence[Result]) -> Group:
    kinds = [kind for group in (main, *others) for kind in group.kinds]
    return main._replace(kinds=kinds, games=_games_with(kinds, results))


def _games_with(kinds: Collection[str], results: Sequence[Result]) -> int:
    return sum(any(kind in result.findings for kind in kinds) for result in results)


def _is_odd(finding: Finding) -> bool:
    unseen = "pieces" not in finding.difference.fields
    return finding.kind == UNREADABLE or (unseen and hints_at_another_board(finding.kind))


def _suspects(results: Sequence[Result]) -> set[int]:
    """The findings that come after a sign of another board, or shortly before one."""
    suspect: set[int] = set()
    for result in results:
        if onsets := [finding.length for finding in result.findings.values() if _is_odd(finding)]:
            suspect.update(id(f) for f in result.findings.values() if f.length >= min(onsets) - _NEAR)
    return suspect


def _in_order(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.length)
