"""Which games a run plays. What cannot be played raises ValueError."""

from collections.abc import Sequence

from gipf_engine.core.names import fold
from gipf_engine.options import resolve_options
from gipf_engine.records import StartRequest, read_record
from gipf_engine.registry import find_game, find_variant
from gipf_kit.play.games import Plan, Script


def plan_of(
    game: str, variant: str, seed: int, steered: int | None, options: Sequence[tuple[str, str]]
) -> Plan:
    given = {fold(name): value for name, value in options}
    if len(given) < len(options):
        raise ValueError("an option is given twice")
    rules = find_game(game)
    variant = find_variant(rules, variant)
    resolved = resolve_options(rules.info, variant, given, 0)
    # An option that is given only on request is left out of `resolved` at its default.
    return Plan(
        rules.info, variant, seed, steered, {name: resolved[name] for name in given if name in resolved}
    )


def script_of(record: str, name: str, plan: Plan, variant: str) -> Script:
    """A user's own game. Without a `variant`, any will do."""
    game = read_record(record, StartRequest(plan.info.id, variant, plan.options))
    if game.options is None:
        raise ValueError("it starts from a position, which an adapter cannot be given")
    moves = tuple(applied.move for applied in game.played)
    return Script(name, game.start, dict(game.options), moves, {}, len(moves))
