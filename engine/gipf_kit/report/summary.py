"""What `gipf check` says of a run as a whole."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from gipf_kit.compare.kinds import sort_of
from gipf_kit.compare.trial import Result, Trial
from gipf_kit.explain.groups import Group
from gipf_kit.play.games import Plan
from gipf_kit.report.findings import cited, counted, describe_game, wrapped

_FIELDS = "legalMoves", "toMove", "outcome", "pieces", "counters"


def describe_trouble(result: Result, error_tail: Sequence[str]) -> Iterator[str]:
    yield f"the engine {result.trouble}"
    if result.last and not result.trouble.startswith("cannot be started"):
        yield f"Last request: {json.dumps(result.last.request)}"
        if "play" in result.last.request:
            yield from describe_game(result.script, result.moves)
    if error_tail:
        yield "Its standard error ends with:"
        yield from (f"  {cited(line)}" for line in error_tail)


def summary(plan: Plan, trial: Trial, results: Sequence[Result]) -> Iterator[str]:
    games = [result for result in results if not result.script.illegal]
    info, played = plan.info, [game for game in games if game.positions]
    positions, planned = sum(game.positions for game in games), sum(game.planned for game in games)
    done = sum(min(game.positions, game.planned) for game in games)  # a detour can be the longer way
    fields = [field for field in _FIELDS if any(game.compared[field] for game in games)]
    size = f"{counted(len(games), 'game')}, {counted(positions, 'position')}"
    yield f"{info.id} {plan.variant}, seed {plan.seed}: {size}"
    yield f"Compared: {', '.join(fields) or 'nothing'}"
    for field, cause in trial.comparer.skipped.items():
        yield wrapped(f"Not compared, since it is not in the API's shape: {field}: ", cited(cause))
    yield f"Planned play compared: {100 * done // max(planned, 1)}% ({done:,} of {planned:,} positions)"
    yield _reached("Phases", info.phases, {phase for game in played for phase in game.phases})
    reasons = {game.last.position.status.reason for game in played if game.last}
    yield _reached("End reasons", info.end_reasons, reasons)
    if plan.traps and not plan.records:
        yield _reached("Traps", [trap.id for trap in plan.traps], {t for game in played for t in game.traps})
    if len(games) < len(results):
        yield from _offers(plan, results)
    if sooner := sum(game.ended_sooner for game in games):
        yield f"Ended before the last half of a move, with the same result: {counted(sooner, 'game')}"
    if mishaps := [game.mishap for game in games if game.mishap]:
        yield wrapped(
            f"Restarted after a disagreement in {counted(len(mishaps), 'game')}: ", f"it {mishaps[0]}"
        )
    if trial.ignored:
        counts = [f"{word} {sum(r.ignored[word] for r in results):,}" for word in sorted(trial.ignored)]
        yield f"Ignored: {', '.join(counts)}"


def _offers(plan: Plan, results: Sequence[Result]) -> Iterator[str]:
    refused = sum((result.refusals for result in results), Counter[str]())
    accepted = [f.difference.accepted for r in results for f in r.findings.values() if f.difference.accepted]
    yield f"Illegal moves refused: {refused.total():,} of {refused.total() + len(accepted):,}"
    if untried := [rule for rule in plan.info.rules if rule not in {*refused, *(e.rule for e in accepted)}]:
        yield wrapped("Rules that none of them breaks: ", ", ".join(untried))


def extent(group: Group, results: Sequence[Result]) -> str:
    """Its kinds, and how many games they touched."""
    if sort_of(kind := group.kinds[0]) == "accepted":
        tried = sum(
            f"accepted:{rule}" == kind for r in results if kind not in r.findings for rule in r.refusals
        )
        return f"{kind}, in {group.games} of {counted(group.games + tried, 'position')} tried"
    games = counted(sum(not result.script.illegal for result in results), "game")
    return f"{', '.join(group.kinds)}, in {group.games} of {games}"


def _reached(label: str, known: Collection[str], reached: Collection[str]) -> str:
    text = wrapped(f"{label} reached: ", ", ".join(word for word in known if word in reached) or "none")
    missed = ", ".join(word for word in known if word not in reached)
    return f"{text}\n{wrapped(f'{label} not reached: ', missed)}" if missed else text
