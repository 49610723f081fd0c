"""What the kit's commands read: the games to play, and a baseline. What is wrong ends with status 2."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gipf_cli.failure import CommandError
from gipf_cli.inputs.archives import Archive
from gipf_cli.inputs.decoding import decode
from gipf_cli.terminal.console import complain, printable
from gipf_kit import Baseline, Plan, Script, plan_of, script_of

UNTESTED = 2
_LARGEST_BASELINE = 2**20


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise CommandError(str(error), UNTESTED) from None


def read_plan(args: Namespace) -> Plan:
    with refusing():
        plan = plan_of(args.game, args.variant, args.seed, args.games, args.option)
    return _with_records(plan, args.records, plan.variant if args.variant else "") if args.records else plan


def _with_records(plan: Plan, sources: Sequence[str], variant: str) -> Plan:
    """A run has one variant: the given one, or else that of the first record."""
    records: list[Script] = []
    for found in Archive(sources):
        try:
            if found.fault:
                raise ValueError(found.fault)
            script = script_of(found.text, printable(found.name), plan, variant)
            if records and script.start.variant != records[0].start.variant:
                raise ValueError(f"it is a game of {script.start.variant}, which needs a run of its own")
            records.append(script)
        except ValueError as error:
            if found.is_alone:
                raise CommandError(f"{found.name}: {error}", UNTESTED) from None
            complain(f"{found.name} is left out: {error}")
    if not records:
        raise CommandError("--from gives no game that can be played", UNTESTED)
    return plan._replace(variant=records[0].start.variant, steered=plan.steered or 0, records=tuple(records))


def read_baseline(path: str, plan: Plan, *, may_be_new: bool) -> Baseline:
    try:
        with open(path, "rb") as file:
            data = file.read(_LARGEST_BASELINE + 1)
    except OSError as error:
        is_new = isinstance(error, FileNotFoundError) and Path(path).parent.is_dir()
        if not (is_new and may_be_new):
            advice = "; --update-baseline writes it" if is_new else ""
            raise CommandError(f"cannot read {path}: {error.strerror}{advice}", UNTESTED) from None
        data = b""
    if len(data) > _LARGEST_BASELINE:
        raise CommandError(f"{path} is far too large for a baseline", UNTESTED)
    with refusing():
        return Baseline(decode(data), plan, path)
