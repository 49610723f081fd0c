"""For each kind of disagreement a short game, with the hints that can be trusted."""

from collections.abc import Iterator, Sequence

from gipf_engine.parts.movetext import PASS
from gipf_kit.compare.kinds import UNREADABLE
from gipf_kit.compare.trial import Finding, Result, Trial
from gipf_kit.explain import mirrors
from gipf_kit.explain.blame import blamed_trap
from gipf_kit.explain.groups import Group
from gipf_kit.explain.shrinking import Shrinker
from gipf_kit.play.dialect import Dialect, halves
from gipf_kit.play.games import Plan
from gipf_kit.report.findings import Draw, Progress, describe_finding, wrapped
from gipf_kit.report.summary import extent

_FULL_EFFORTS = 2  # shortening is shared out, so that many faults take no longer than this many


def examples(
    plan: Plan,
    trial: Trial,
    groups: Sequence[Group],
    results: Sequence[Result],
    draw: Draw,
    progress: Progress,
) -> Iterator[str]:
    # A wrong map of the board spoils most games, and until it is mended the other kinds mean nothing.
    common = [group for group in groups[:2] if 4 * group.games >= len(results)]
    views = ((group, mirrors.explanation(plan, trial.dialect, group.findings)) for group in common)
    mirrored, mirror = next(((group, view) for group, view in views if view), (None, ""))
    shown = [mirrored] if mirrored else groups
    for group in shown:
        first, trap = group.findings[0], None if mirror else blamed_trap(plan, group, results)
        share = min(1, _FULL_EFFORTS / len(shown))
        shrinker = Shrinker(trial, first, lambda moves: progress(f"shortening: {moves} moves"), share)
        shortest = shrinker.shortest([trap] if trap else [])
        fresh = _afresh(trial, shortest) or _afresh(trial, first)
        yield from describe_finding(plan.info, fresh or first, group, extent(group, results), draw)
        if mirror:
            others = " Mend that first: it may cause the other kinds too." * (len(groups) > 1)
            yield wrapped("Hint: ", f"{mirror} {_where_points_are(plan)}.{others}")
        elif hint := _hint(plan, trial.dialect, group, fresh or first):
            yield wrapped("Hint: ", hint)
        elif trap:
            yield wrapped(f"Trap {trap.id}: ", trap.description)
        if not fresh:
            yield "A newly started engine did not show this. Does `new` reset everything?"
        yield ""


def _afresh(trial: Trial, finding: Finding) -> Finding | None:
    trial.engine.stop()
    trial.comparer.forget()
    again = trial.play(finding.script, until=finding.kind).findings.get(finding.kind)
    return again if again and again.script.moves == finding.script.moves else None


def _where_points_are(plan: Plan) -> str:
    return f"`gipf games {plan.info.id} --variant {plan.variant}` lists our points"


def _hint(plan: Plan, dialect: Dialect, group: Group, finding: Finding) -> str:
    """What may be wrong with the adapter or the flags, and not with the rules."""
    difference = finding.difference
    firsts = set(halves(difference.position))
    if firsts and not dialect.split and firsts <= {extra.move for extra in difference.extra}:
        return "It lists the first halves of our moves. If it takes a move as two decisions, use --split."
    if finding.kind == f"next:{PASS}" and not dialect.auto_pass:
        return "If it makes a forced pass by itself, use --auto-pass."
    if finding.kind == UNREADABLE:
        return f"{_where_points_are(plan)}, and the game's page says how moves are spelt."
    if group.is_tangle and not finding.length:
        layout = " In a variant with the option `layout`, the adapter is given the set-up."
        has_layout = any(option.pool for option in plan.info.options)
        return f"These moves fit another set-up.{layout * has_layout}"
    if group.is_tangle:
        return (
            "These moves fit another board, so the fault probably lies in an earlier move, and it may cause "
            "other kinds too. If the adapter gives `pieces`, the check stops at that move."
        )
    return ""
