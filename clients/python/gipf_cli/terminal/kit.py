"""Running the kit: its progress, its report and the files that it writes."""

import json
import re
import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gipf_cli.failure import CommandError
from gipf_cli.files import is_among, locked, write_file
from gipf_cli.inputs.plans import UNTESTED, read_baseline, read_plan, refusing
from gipf_cli.terminal.console import Progress, complain
from gipf_engine import Position
from gipf_kit import Dialect, Run, check, corpus, ignorable

AGREES, DISAGREES = 0, 1


def run_check(args: Namespace) -> int:
    plan, began = read_plan(args), time.monotonic()
    with refusing():
        ignored = ignorable(plan, args.ignore)
    if args.update_baseline and not args.baseline:
        raise CommandError("--update-baseline needs --baseline FILE", UNTESTED)
    if args.junit:
        words = [*args.engine, *re.split(r"""[\s='";]+""", " ".join(args.engine))]  # as in `sh -c "node X"`
        program = shutil.which(args.engine[0]) or ""
        _refuse_to_replace(args.junit, args.records, [args.baseline or "", program, *words])
        with _writing(args.junit):
            write_file(args.junit, [])  # better to fail now, and to leave no result of an earlier run
    baseline = read_baseline(args.baseline, plan, may_be_new=args.update_baseline) if args.baseline else None
    with Progress() as progress:
        run = check(
            plan,
            Dialect(args.auto_pass, args.turns, args.split),
            args.engine,
            timeout=args.timeout,
            ignored=ignored,
            illegal=args.illegal,
            baseline=baseline,
            updating=args.update_baseline,
            draw=_draw,
            progress=progress.show,
        )
    if args.update_baseline and not run.trouble:
        update_baseline(args.baseline, run)
    if args.junit:
        with _writing(args.junit):
            write_file(args.junit, [run.junit(time.monotonic() - began)])
    if run.report:
        print(run.report)
    if run.trouble:
        cause, newline, details = run.trouble.partition("\n")
        complain(cause)
        print(details, end=newline, file=sys.stderr)
    return DISAGREES if run.failing else UNTESTED if run.trouble else AGREES


def _draw(position: Position) -> str:
    from gipf_cli.terminal.textboard import draw  # with protobuf, which a run that agrees never needs
    from gipf_client import Client

    return draw(Client().get_game(position.game, position.variant), Client().get_state(str(position)).state)


def update_baseline(path: str, run: Run) -> None:
    if Path(path).exists() and not Path(path).is_file():
        raise CommandError(f"cannot write {path}: it is not a regular file", UNTESTED)
    with _writing(path), locked(path):
        latest = read_baseline(
            path, run.plan, may_be_new=True
        )  # a run on another variant may have written since
        write_file(path, [latest.updated(run.results, run.rare).encode()])


def write_corpus(args: Namespace) -> None:
    _refuse_to_replace(args.output, args.records)
    games = corpus(read_plan(args), Dialect(args.auto_pass, args.turns, args.split), pieces=args.pieces)

    def lines() -> Iterator[bytes]:
        for number, game in enumerate(games, 1):
            yield json.dumps(game, separators=(",", ":")).encode() + b"\n"
            if args.output or not sys.stdout.isatty():
                progress.show(f"game {number}")

    with Progress() as progress, _writing(args.output or "the output"):
        if args.output:
            write_file(args.output, lines())
        else:
            sys.stdout.buffer.writelines(lines())
            sys.stdout.buffer.flush()


def _refuse_to_replace(output: str | None, records: Sequence[str], others: Iterable[str] = ()) -> None:
    """An output must not take the place of a record, or of another file that the run reads."""
    sources = ["/dev/stdin" if source == "-" else source for source in records]
    inside = [str(path) for source in sources for path in Path(source).rglob("*")]
    if output and is_among(output, [*sources, *inside, *others]):
        raise CommandError(f"cannot write {output}: it is also an input of this run", UNTESTED)


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"cannot write {name}: {error.strerror}", UNTESTED) from None
