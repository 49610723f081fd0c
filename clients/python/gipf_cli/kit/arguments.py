"""What the flags of both commands mean. A bad one ends the command with status 2."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from gipf_cli.failure import CommandError
from gipf_cli.files import is_among, write_file
from gipf_cli.kit.dialect import Dialect
from gipf_cli.kit.games import Plan, Script
from gipf_cli.kit.kinds import GAME_OVER, LISTED_TWICE
from gipf_cli.terminal.console import complain, printable
from gipf_engine import RulesError
from gipf_engine.core.description import GameInfo
from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_engine.options import resolve_options
from gipf_engine.records import Meter, StartRequest, read_record
from gipf_engine.registry import find_game, find_variant

UNTESTED = 2


def read_plan(args: Namespace) -> Plan:
    given = {fold(name): value for name, value in args.option}
    if len(given) < len(args.option):
        raise CommandError("an option is given twice", UNTESTED)
    try:
        game = find_game(args.game)
        variant = find_variant(game, args.variant)
        resolved = resolve_options(game.info, variant, given, 0)
    except RulesError as error:
        raise CommandError(str(error), UNTESTED) from None
    # An option that is given only on request is left out of `resolved` at its default.
    options = {name: resolved[name] for name in given if name in resolved}
    plan = Plan(game.info, variant, args.seed, args.games, options)
    return _with_records(plan, args.records, bool(args.variant)) if args.records else plan


def read_dialect(args: Namespace) -> Dialect:
    return Dialect(args.auto_pass, args.turns, args.split)


def _with_records(plan: Plan, sources: Sequence[str], variant_is_given: bool) -> Plan:
    """A run has one variant: the given one, or else that of the first record."""
    from gipf_cli.inputs.archives import Archive

    records: list[Script] = []
    for found in Archive(sources):
        variant = plan.variant if variant_is_given else ""
        try:
            if found.fault:
                raise ValueError(found.fault)
            game = read_record(found.text, StartRequest(plan.info.id, variant, plan.options), Meter())
            if game.options is None:
                raise ValueError("it starts from a position, which an adapter cannot be given")
            if records and game.start.variant != records[0].start.variant:
                raise ValueError(f"it is a game of {game.start.variant}, which needs a run of its own")
        except ValueError as error:
            if found.is_alone:
                raise CommandError(f"{found.name}: {error}", UNTESTED) from None
            complain(f"{found.name} is left out: {error}")
        else:
            moves = tuple(applied.move for applied in game.played)
            records.append(
                Script(printable(found.name), game.start, dict(game.options), moves, {}, len(moves))
            )
    if not records:
        raise CommandError("--from gives no game that can be played", UNTESTED)
    return plan._replace(variant=records[0].start.variant, steered=plan.steered or 0, records=tuple(records))


def read_ignored(info: GameInfo, words: Iterable[str]) -> frozenset[str]:
    rules = [*info.rules, GAME_OVER, LISTED_TWICE]
    for word in words:
        if fold(word) not in (*info.end_reasons, *rules):
            known = f"the end reasons are {', '.join(info.end_reasons)}; the rules are {', '.join(rules)}"
            raise CommandError(f"{info.title} has no {quoted(word)} to ignore; {known}", UNTESTED)
    return frozenset(map(fold, words))


def refuse_to_replace(output: str | None, records: Sequence[str], others: Iterable[str] = ()) -> None:
    """An output must not take the place of a record, or of another file that the run reads."""
    sources = ["/dev/stdin" if source == "-" else source for source in records]
    inside = [str(path) for source in sources for path in Path(source).rglob("*")]
    if output and is_among(output, [*sources, *inside, *others]):
        raise CommandError(f"cannot write {output}: it is also an input of this run", UNTESTED)


def write(path: str, chunks: Iterable[bytes]) -> None:
    try:
        write_file(path, chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: str, error: OSError) -> CommandError:
    return CommandError(f"cannot write {path}: {error.strerror}", UNTESTED)
