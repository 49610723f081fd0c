"""Find games that reach a rule set's traps: python engine/tools/find_traps.py yinsh

Games in the file that still trigger their trap are kept as they are, so one that no search finds can be
put there by other means. The search gives each trap two games a variant, one for each player who triggers it.
"""

import argparse
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from gipf_engine import Position, RulesError
from gipf_engine.core.dice import Dice
from gipf_engine.options import resolve_options
from gipf_engine.registry import find_game
from gipf_kit.play.games import positions_of
from gipf_kit.traps import TrapGame, games_file, trap_games, traps_of, triggered
from gipf_kit.traps.steering import playout, random_options, unlisted_moves

LONGEST, FURTHER = 300, 30
BEAM, LOOKS = 12, 16


class Finder:
    def __init__(self, game, seed):
        self.game, self.info, self.dice = game, find_game(game).info, Dice(seed)
        self.games = {}  # by variant, trap and player
        self.stored = set()
        self.further = []  # stored games beyond those, such as one turned to face another way

    def keep(self, known):
        try:
            *_, (before, move, after) = self._plies(known.variant, known.options, known.moves)
            if known.trap not in triggered(traps_of(self.game), before, move, after):
                raise RulesError("it no longer triggers the trap")
        except RulesError as error:
            print(f"dropped a game for {known.trap}: {error}")
        else:
            key = (known.variant, known.trap, before.to_move)
            if self.games.setdefault(key, known) is not known:
                self.further.append((key, known))
            self.stored.add(key)

    def search(self, variant, trap, seconds):
        stop = time.monotonic() + seconds
        ways = cycle(
            [self._varied, self._steered, *[self._continued] * 4, *[self._beam] * bool(trap.heuristic)]
        )
        while True:
            found = sum(key[:2] == (variant, trap.id) for key in self.games)
            if found == 2 or time.monotonic() > stop:
                return found
            self.note(variant, trap, *next(ways)(variant, trap))

    def note(self, variant, trap, options, moves):
        with suppress(RulesError):
            for count, (before, move, after) in enumerate(self._plies(variant, options, moves), 1):
                if triggered((trap,), before, move, after):
                    key = (variant, trap.id, before.to_move)
                    if key not in self.games or (
                        key not in self.stored and count < len(self.games[key].moves)
                    ):
                        self.games[key] = TrapGame(trap.id, variant, options, moves[:count])
                    return

    def _plies(self, variant, options, moves):
        position = Position.new(self.game, variant, options)
        for move in moves:
            yield position, move, (position := position.play(move))

    def _start(self, variant):
        options = random_options(self.info, variant, self.dice)
        return options, Position.new(self.game, variant, options)

    def _steered(self, variant, trap):
        options, start = self._start(variant)
        return options, [move for move, _ in playout(start, self.dice, LONGEST, trap)]

    def _varied(self, variant, trap):
        """A known game, from any variant, perhaps after a move that hands it to the other player."""
        options, start = self._start(variant)
        known = [game for game in self.games.values() if game.trap == trap.id]
        if not known:
            return options, []
        game = self.dice.pick(known)
        with suppress(RulesError):
            options = resolve_options(self.info, variant, game.options, 0)
        return options, [self.dice.pick(start.legal_moves)] * self.dice.below(2) + game.moves

    def _continued(self, variant, trap):
        """Another trap's game, steered on from near its end: one rare situation lies close to the next."""
        known = [game for game in self.games.values() if game.variant == variant]
        if not known:
            return self._steered(variant, trap)
        game = self.dice.pick(known)
        moves = game.moves[: max(0, len(game.moves) - self.dice.below(2) * self.dice.below(8))]
        *_, position = positions_of(Position.new(self.game, variant, game.options), moves)
        return game.options, moves + [move for move, _ in playout(position, self.dice, FURTHER, trap)]

    def _beam(self, variant, trap):
        """Follows the most promising lines side by side, which gets further than one steered game."""
        options, start = self._start(variant)
        lines = {start: []}
        for _ in range(LONGEST):
            reached = {}
            for before, moves in lines.items():
                for move in [
                    *self.dice.sample(before.legal_moves, LOOKS),
                    *unlisted_moves(before, self.dice),
                ]:
                    after = before.play(move)
                    if (
                        triggered((trap,), before, move, after)
                        and (variant, trap.id, before.to_move) not in self.games
                    ):
                        return options, [*moves, move]
                    if not after.status.over:
                        reached[after] = [*moves, move]
            best = sorted(self.dice.shuffled(reached), key=trap.nearness, reverse=True)[:BEAM]
            lines = {position: reached[position] for position in best}
        return options, []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--trap", action="append", help="search for this one only")
    parser.add_argument("--seconds", type=float, default=4, help="for each trap and variant")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    path = Path(games_file(args.game))
    path.touch()
    finder = Finder(args.game, args.seed)
    for known in trap_games(args.game):
        finder.keep(known)
    for variant in finder.info.variant:
        for trap in traps_of(args.game):
            wanted = trap.occurs_in(variant) and trap.id in (args.trap or [trap.id])
            if wanted and (found := finder.search(variant, trap, args.seconds)) < 2:
                print(f"{trap.id} in {variant}: {'one player only' if found else 'not found'}")
    games = sorted([*finder.games.items(), *finder.further], key=lambda entry: entry[0])
    path.write_text("".join(f"{game}\n" for _, game in games))


if __name__ == "__main__":
    main()
