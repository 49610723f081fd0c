"""The games of a run with all their legal moves, for tests that start no process."""

from bisect import bisect_left
from collections.abc import Iterator

from gipf_kit.compare.boards import board_fields
from gipf_kit.compare.replies import OUTCOME_NAMES, PLAYER_NAMES
from gipf_kit.play.dialect import Dialect, Exchange, halves
from gipf_kit.play.games import Plan, Script, scripts


def corpus(plan: Plan, dialect: Dialect, *, pieces: bool) -> Iterator[dict[str, object]]:
    return (_game(script, dialect, pieces) for script in scripts(plan))


def _game(script: Script, dialect: Dialect, pieces: bool) -> dict[str, object]:
    exchanges = list(dialect.exchanges(script))
    lengths = [len(exchange.moves) - bool(exchange.begun) for exchange in exchanges]
    return {
        "name": script.name,
        "game": script.start.game,
        "variant": script.start.variant,
        "options": script.options,
        "traps": {trap: bisect_left(lengths, at) for trap, at in script.traps.items() if at <= lengths[-1]},
        "moves": [exchange.request["play"] for exchange in exchanges[1:]],
        "states": [_state(exchange, dialect, pieces) for exchange in exchanges],
    }


def _state(exchange: Exchange, dialect: Dialect, pieces: bool) -> dict[str, object]:
    position, begun = exchange.position, exchange.begun
    moves = set(position.legal_moves)
    if begun:
        moves = {move.partition(",")[2] for move in halves(position)[begun]}
    elif dialect.split:
        firsts = halves(position)
        moves = moves.difference(*firsts.values()).union(firsts)
    return {
        "position": None if begun else str(position),
        "phase": position.phase,
        "toMove": PLAYER_NAMES[position.to_move],
        "outcome": OUTCOME_NAMES[position.status.outcome],
        "reason": position.status.reason,
        "legalMoves": sorted(moves),
        **(board_fields(position) if pieces and not begun else {}),
    }
