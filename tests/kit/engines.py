"""Engines for the kit to test: ours, with a habit or a planted fault.

As a program: python -m kit.engines [--auto-pass] [--turns] [--split] [--lenient] [--fault A+B] [--fields A,B]
"""

import argparse
import json
import sys
from functools import cache, reduce

from gipf_engine import Position, RulesError
from gipf_engine.registry import find_game
from gipf_kit.compare.boards import board_fields
from gipf_kit.compare.trial import ANY, Trial
from gipf_kit.play.dialect import Dialect
from gipf_kit.play.games import Plan, scripts
from kit.faults import FAULTS, Fault

FIELDS = ("legalMoves", "toMove", "outcome")
WITH_BOARD = (*FIELDS, "pieces", "counters")


def _both(one, other):
    return one._replace(
        lists=lambda state, moves: other.lists(state, one.lists(state, moves)),
        plays=lambda before, move, after: other.plays(before, move, one.plays(before, move, after)),
    )


class Adapter:
    """Strict about what it is sent, so that a wrong request fails a test."""

    def __init__(
        self, fault=None, *, auto_pass=False, turns=False, split=False, lenient=False, fields=FIELDS
    ):
        self.fault = reduce(_both, map(FAULTS.__getitem__, fault.split("+"))) if fault else Fault("", "")
        self.split, self.begun = split, ""
        self.auto_pass, self.turns, self.lenient, self.fields = auto_pass, turns, lenient, fields
        self.requests = []

    def ask(self, request):
        self.requests.append(request)
        try:
            if "new" in request:
                self.position = Position.new(**request["new"])
                self.begun = ""
            elif self.turns:
                self._play_turn(request["play"])
            else:
                self._play(request["play"])
        except RulesError as error:
            return {"error": str(error)}
        while self._must_pass():
            self._play("pass")
        return self._reply()

    def expect_silence(self):
        pass

    def stop(self):
        pass

    def _wholes(self):
        moves = list(self.position.legal_moves)
        return self.fault.lists(self.position._state, moves) if not self.position.status.over else moves

    def _moves(self):
        moves = self._wholes()
        if self.begun:
            return [move.removeprefix(self.begun) for move in moves if move.startswith(self.begun)]
        return list(dict.fromkeys(move.partition(",")[0] for move in moves)) if self.split else moves

    def _must_pass(self):
        return self.auto_pass and self._moves() == ["pass"]

    def _play(self, move):
        if self.split and not self.begun and any(whole.startswith(f"{move},") for whole in self._wholes()):
            self.begun = f"{move},"
            return
        move, self.begun = self.begun + move, ""
        game, before = self.position._game, self.position._state
        after = self.position.play(move)._state
        self.position = Position(game, self.fault.plays(before, game.read_move(before, move.lower()), after))

    def _play_turn(self, moves):
        player = self.position.to_move
        assert isinstance(moves, list)
        for move in moves:
            assert self.fault.game or self.position.to_move == player
            self._play(move)
        while self.position.to_move == player and self._must_pass():
            self._play("pass")
        assert self.fault.game or self.position.to_move != player

    def _reply(self):
        position, moves = self.position, self._moves()
        reply = {
            "legalMoves": moves,
            "toMove": f"PLAYER_{position.to_move.name if position.to_move else 'UNSPECIFIED'}",
            "outcome": f"OUTCOME_{position.status.outcome.name}",
            "reason": position.status.reason,
        }
        if "pieces" in self.fields or "counters" in self.fields:
            reply |= board_fields(position)
        if self.lenient:
            reply["legalMoves"] = [move.upper().replace(",", ", ") for move in reversed(moves)]
            reply["toMove"] = (position.to_move.name if position.to_move else "whoever").lower()
        return {field: reply[field] for field in self.fields} | {"nodes": 7, "error": None}


def plan_of(game, variant="standard", **more):
    return Plan(find_game(game).info, variant, **more)


@cache
def default_scripts(game):
    return list(scripts(plan_of(game)))


def trial_of(adapter, *ignored):
    return Trial(adapter, Dialect(adapter.auto_pass, adapter.turns, adapter.split), frozenset(ignored))


def first_finding(trial, games):
    for script in games:
        result = trial.play(script, until=ANY)
        assert not result.trouble
        if result.finding:
            return result.finding
    return None


def main():
    parser = argparse.ArgumentParser()
    for flag in ("--auto-pass", "--turns", "--split", "--lenient"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--fault")
    parser.add_argument("--fields", type=lambda text: text.split(","), default=FIELDS)
    adapter = Adapter(**vars(parser.parse_args()))
    for line in sys.stdin:
        print(json.dumps(adapter.ask(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
