"""`gipf check`."""

import re
import shutil
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from gipf_cli.failure import CommandError
from gipf_cli.kit import report
from gipf_cli.kit.arguments import UNTESTED, read_dialect, read_ignored, read_plan, refuse_to_replace, write
from gipf_cli.kit.baseline import Baseline
from gipf_cli.kit.examples import examples
from gipf_cli.kit.findings import counted, wrapped
from gipf_cli.kit.games import Plan, Script, scripts
from gipf_cli.kit.grouping import groups_of
from gipf_cli.kit.groups import Group, by_kind
from gipf_cli.kit.junit import junit_xml
from gipf_cli.kit.kinds import hints_at_another_board, sort_of
from gipf_cli.kit.nearmisses import near_misses
from gipf_cli.kit.process import EngineError, EngineProcess
from gipf_cli.kit.trial import Result, Trial
from gipf_cli.terminal.console import Progress, complain, printable

AGREES, DISAGREES = 0, 1
_OTHER_SEEDS = 3


def check(args: Namespace) -> int:
    plan, began = read_plan(args), time.monotonic()
    ignored = read_ignored(plan.info, args.ignore)
    if args.update_baseline and not args.baseline:
        raise CommandError("--update-baseline needs --baseline FILE", UNTESTED)
    if args.junit:
        words = [*args.engine, *re.split(r"""[\s='";]+""", " ".join(args.engine))]  # as in `sh -c "node X"`
        program = shutil.which(args.engine[0]) or ""
        refuse_to_replace(args.junit, args.records, [args.baseline or "", program, *words])
        write(args.junit, [])  # better to fail now, and to leave no result of an earlier run
    baseline = Baseline(args.baseline, plan, may_be_new=args.update_baseline) if args.baseline else None
    with _running(args.engine, args.timeout) as engine, Progress() as progress:
        trial = Trial(engine, read_dialect(args), ignored)
        results = play(plan, trial, progress, illegal=args.illegal)
        engine.stop()
        found = list(by_kind(results))
        if baseline and not args.update_baseline:
            new = baseline.failing(results)
        else:
            new = [kind for kind in found if not (baseline and kind in baseline.kinds)]
        failing = [] if args.update_baseline else new
        trouble = _trouble(results, engine.error_tail(), fails=bool(failing))
        groups = groups_of(plan, results, new)
        lines = list(examples(plan, trial, groups, results, progress))
        widen = args.update_baseline and found and not trouble
        rare = _under_other_seeds(plan, trial, progress).difference(found) if widen else set()
    if found or not trouble or any(result.ignored for result in results):
        lines += report.summary(plan, trial, results)
    if baseline and not trouble:
        lines += _against(baseline, results, new)
    if baseline and args.update_baseline and not trouble:
        baseline.update(results, rare)
        size = counted(len(found) + len(rare), "kind")
        if rare:
            lines.append(wrapped("Seen only under other seeds: ", ", ".join(sorted(rare))))
        lines.append(f"{printable(baseline.path)} now lists {size} for this variant.")
    elif failing or not trouble:
        lines += _verdict(groups, results, baseline)
    text = "\n".join(lines)
    if args.junit:
        write(args.junit, [junit_xml(plan, results, failing, text, trouble, time.monotonic() - began)])
    if text:
        print(text)
    if trouble:
        cause, newline, details = trouble.partition("\n")
        complain(cause)
        print(details, end=newline, file=sys.stderr)
    return DISAGREES if failing else UNTESTED if trouble else AGREES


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
        progress.show(f"game {len(results) + 1} ({script.name}), {failed} with a disagreement")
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
        return "\n".join(report.describe_trouble(results[-1], error_tail))
    for result in results:
        # The run went on to find more, but a crash is excused only where the engine had another board.
        if result.mishap and not any(
            hints_at_another_board(k) for seen in result.seen.values() for k in seen
        ):
            return "\n".join(report.describe_trouble(replace(result, trouble=result.mishap), ()))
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
            printable(kind) for kind in baseline.kinds if kind not in {*found, *baseline.rare}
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
    yield from (wrapped("  ", report.extent(group, results)) for group in groups)
