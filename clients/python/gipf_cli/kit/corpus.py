"""`gipf corpus`."""

import json
import sys
from argparse import Namespace
from bisect import bisect_left
from collections.abc import Iterator

from gipf_cli.kit.arguments import read_dialect, read_plan, refuse_to_replace, unwritable, write
from gipf_cli.kit.boards import board_fields
from gipf_cli.kit.dialect import Dialect, Exchange, halves
from gipf_cli.kit.games import Script, scripts
from gipf_cli.kit.replies import OUTCOME_NAMES, PLAYER_NAMES
from gipf_cli.terminal.console import Progress


def write_corpus(args: Namespace) -> None:
    refuse_to_replace(args.output, args.records)
    plan = read_plan(args)

    def lines() -> Iterator[bytes]:
        for number, script in enumerate(scripts(plan), 1):
            game = _game(script, read_dialect(args), args.pieces)
            yield json.dumps(game, separators=(",", ":")).encode() + b"\n"
            if args.output or not sys.stdout.isatty():
                progress.show(f"game {number}")

    with Progress() as progress:
        if args.output:
            write(args.output, lines())
            return
        try:
            sys.stdout.buffer.writelines(lines())
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable("the output", error) from None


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
