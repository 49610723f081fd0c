"""A run against another engine, from its games to its verdict."""

import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_kit.compare.kinds import GAME_OVER, LISTED_TWICE, hints_at_another_board, sort_of
from gipf_kit.compare.nearmisses import near_misses
from gipf_kit.compare.trial import Result, Trial
from gipf_kit.explain.grouping import groups_of
from gipf_kit.explain.groups import Group, by_kind
from gipf_kit.play.dialect import Dialect
from gipf_kit.play.games import Plan, Script, scripts
from gipf_kit.play.process import EngineError, EngineProcess
from gipf_kit.report import summary
from gipf_kit.report.baseline import Baseline
from gipf_kit.report.examples import examples
from gipf_kit.report.findings import Draw, Progress, cited, counted, wrapped
from gipf_kit.report.junit import junit_xml

_OTHER_SEEDS = 3


class Run(NamedTuple):
    plan: Plan
    results: list[Result]
    rare: set[str]  # the kinds that showed only under other seeds
    failing: list[str]  # the kinds that make it fail
    report: str
    trouble: str  # why it proves nothing, if it does not

    def junit(self, seconds: float) -> bytes:
        return junit_xml(self.plan, self.results, self.failing, self.report, self.trouble, seconds)


def ignorable(plan: Plan, words: Sequence[str]) -> frozenset[str]:
    """Raises ValueError unless each is an end reason or a rule id."""
    info = plan.info
    rules = [*info.rules, GAME_OVER, LISTED_TWICE]
    for word in words:
        if fold(word) not in (*info.end_reasons, *rules):
            known = f"the end reasons are {', '.join(info.end_reasons)}; the rules are {', '.join(rules)}"
            raise ValueError(f"{info.title} has no {quoted(word)} to ignore; {known}")
    return frozenset(map(fold, words))


def check(
    plan: Plan,
    dialect: Dialect,
    command: Sequence[str],
    *,
    timeout: float,
    ignored: frozenset[str],
    illegal: bool,
    baseline: Baseline | None,
    updating: bool,
    draw: Draw,
    progress: Progress,
) -> Run:
    """If it is `updating`, nothing fails, and the caller is to store the baseline unless there is trouble."""
    with _running(command, timeout) as engine:
        trial = Trial(engine, dialect, ignored)
        results = play(plan, trial, progress, illegal=illegal)
        engine.stop()
        found = list(by_kind(results))
        if baseline and not updating:
            new = baseline.failing(results)
        else:
            new = [kind for kind in found if not (baseline and kind in baseline.kinds)]
        failing = [] if updating else new
        trouble = _trouble(results, engine.error_tail(), fails=bool(failing))
        groups = groups_of(plan, results, new)
        lines = list(examples(plan, trial, groups, results, draw, progress))
        widen = updating and found and not trouble
        rare = _under_other_seeds(plan, trial, progress).difference(found) if widen else set()
    if found or not trouble or any(result.ignored for result in results):
        lines += summary.summary(plan, trial, results)
    if baseline and not trouble:
        lines += _against(baseline, results, new)
    if baseline and updating and not trouble:
        size = counted(len(found) + len(rare), "kind")
        if rare:
            lines.append(wrapped("Seen only under other seeds: ", ", ".join(sorted(rare))))
        lines.append(f"{cited(baseline.name)} now lists {size} for this variant.")
    elif failing or not trouble:
        lines += _verdict(groups, results, baseline)
    return Run(plan, results, rare, failing, "\n".join(lines), trouble)


@contextmanager
def _running(command: Sequence[str], timeout: float) -> Iterator[EngineProcess]:
    """The engine has a session of its own, so a signal that ends us would not reach it."""
    handlers = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in (signal.SIGTERM, signal.SIGHUP)
        if signal.getsignal(number) == signal.SIG_DFL
    }
    engine = EngineProcess(command, timeout)
    try:
        yield engine
    finally:
        engine.stop()
        for number, handler in handlers.items():
            signal.signal(number, handler)


def play(plan: Plan, trial: Trial, progress: Progress, *, illegal: bool = False) -> list[Result]:
    results = _play_all(scripts(plan), trial, progress)
    if illegal and not any(result.trouble for result in results):
        for result in _play_all(near_misses(plan, trial.dialect, results), trial, progress):
            # The way to an illegal move has been played and counted before.
            result.findings = {kind: f for kind, f in result.findings.items() if f.difference.accepted}
            results.append(result)
    return results


def _under_other_seeds(plan: Plan, trial: Trial, progress: Progress) -> set[str]:
    """A fault has side effects that one seed misses, and a baseline has to hold under all."""
    kinds: set[str] = set()
    for more in range(1, 1 + _OTHER_SEEDS):
        trial.engine.stop()
        games = (
            game for game in scripts(plan._replace(seed=plan.seed + more)) if game.fixed < len(game.moves)
        )
        kinds.update(by_kind(_play_all(games, trial, progress)))
    return kinds


def _play_all(games: Iterable[Script], trial: Trial, progress: Progress) -> list[Result]:
    results: list[Result] = []
    failed = 0
    for script in games:
        progress(f"game {len(results) + 1} ({script.name}), {failed} with a disagreement")
        results.append(result := trial.play(script))
        if result.findings and not failed:
            try:
                trial.engine.expect_silence()
            except EngineError as error:
                result.findings, result.trouble = {}, str(error)
        if result.trouble:
            break
        failed += bool(result.findings)
    return results


def _trouble(results: Sequence[Result], error_tail: Sequence[str], *, fails: bool) -> str:
    """Why the run proves nothing, if it does not. One that `fails` has shown something."""
    if results and results[-1].trouble:
        return "\n".join(summary.describe_trouble(results[-1], error_tail))
    for result in results:
        # The run went on to find more, but a crash is excused only where the engine had another board.
        if result.mishap and not any(
            hints_at_another_board(k) for seen in result.seen.values() for k in seen
        ):
            return "\n".join(summary.describe_trouble(replace(result, trouble=result.mishap), ()))
    if not results:
        return "nothing was compared: no stored game fits these options, so --games must be above 0"
    if fails or any(result.positions and len(result.seen) > 1 for result in results):
        return ""
    if any(result.cut_short for result in results):
        return "nothing was tested: a disagreement that is ignored or listed ends every game at its start"
    if any(result.positions for result in results):
        return "nothing was tested: no game has a move to send"
    return "nothing was compared: no reply of the engine has legalMoves, toMove or outcome"


def _against(baseline: Baseline, results: Sequence[Result], new: Sequence[str]) -> Iterator[str]:
    found = {kind: f"{kind} in {counted(len(games), 'game')}" for kind, games in by_kind(results).items()}
    parts = {
        "Known from the baseline: ": [found[kind] for kind in found if kind in baseline.kinds],
        "Listed, but now with more cases in the stored games: ": [
            f"{kind} from {was:,} to {now:,}" for kind, (was, now) in baseline.grown(results).items()
        ],
        "Not listed, but probably the effect of what is: ": [
            found[kind] for kind in found if kind not in baseline.kinds and kind not in new
        ],
        "Listed in the baseline, but gone from this run: ": [
            cited(kind) for kind in baseline.kinds if kind not in {*found, *baseline.rare}
        ],
    }
    yield from (wrapped(label, ", ".join(kinds)) for label, kinds in parts.items() if kinds)
    if baseline.is_outdated(results):
        yield "Play now gets further than the baseline says, so its tallies need --update-baseline."


def _verdict(groups: Sequence[Group], results: Sequence[Result], baseline: Baseline | None) -> Iterator[str]:
    if not groups:
        known = any(result.findings for result in results)
        yield "The engine shows no new kind of disagreement." if known else "The engine agrees."
        return
    kinds = {kind for group in groups for kind in group.kinds}
    vague = [group for group in groups if sort_of(group.kinds[0]) in ("extra", "missing", "next")]
    if len(vague) > 1 and not any(result.compared["pieces"] for result in results):
        yield "A wrong board can show as several kinds. If the adapter gives `pieces`, it shows as one."
    games = [result for result in results if not result.script.illegal]
    touched = sum(not kinds.isdisjoint(game.findings) for game in games)
    where = f"in {touched} of {counted(len(games), 'game')}" if touched else "about illegal moves"
    yield f"The engine disagrees {where}{', beyond its baseline' if baseline else ''}:"
    yield from (wrapped("  ", summary.extent(group, results)) for group in groups)
