"""Games between players, for the strength benchmark and for training.

A player is a function from a position and a seed to a move.
"""

import math
import time
from dataclasses import dataclass, field
from itertools import count

from gipf_engine import Player, Position
from gipf_engine.core.dice import Dice
from gipf_engine.search.suggestion import DEFAULT_PACE_MS

LONGEST_GAME = 400  # moves; a game that is still running then counts as a draw


def random_player(position, seed):
    return Dice(seed).pick(position.legal_moves)


def advance(position, move):
    """Plays a move. Where sand runs, the next turn then takes as long as the search assumes."""
    after = position.play(move)
    clock = after.clock
    if clock and clock.next_change_ms is not None and after.to_move != position.to_move:
        report = next(unlisted.move for unlisted in clock.unlisted_moves if unlisted.takes_ms)
        return after.play(f"{report}{DEFAULT_PACE_MS}")
    return after


def opening(game, variant, seed, moves=2):
    """A start with a few random moves, which end with a turn."""
    position, dice = Position.new(game, variant, seed=seed), Dice(seed)
    for number in count(1):
        mover, position = position.to_move, advance(position, dice.pick(position.legal_moves))
        if number >= moves and position.to_move is not mover:
            break
    return position


def share_of(player, position):
    """1 for a win, 0 for a loss, and a half otherwise."""
    winner = position.status.winner
    return 0.5 if not winner else float(winner is player)


@dataclass
class Tally:
    """The results of the first of two players, and what each of them spent."""

    shares: list = field(default_factory=list)
    unfinished: int = 0
    seconds: list = field(default_factory=lambda: [0.0, 0.0])
    moves: list = field(default_factory=lambda: [0, 0])

    @property
    def share(self):
        return sum(self.shares) / len(self.shares)

    @property
    def interval(self):
        """Wilson's 95% interval."""
        games, share, z = len(self.shares), self.share, 1.96
        middle, width = (
            share + z * z / (2 * games),
            z * math.sqrt((share * (1 - share) + z * z / (4 * games)) / games),
        )
        return tuple(max(middle + side * width, 0) / (1 + z * z / games) for side in (-1, 1))

    def ms_a_move(self, side):
        return 1000 * self.seconds[side] / max(self.moves[side], 1)

    def __str__(self):
        low, high = self.interval
        wins, draws, losses = map(self.shares.count, (1, 0.5, 0))
        return f"+{wins} ={draws} -{losses}, {self.share:.0%} ({low:.0%} to {high:.0%})"


def play_game(position, players, ours, seed, tally):
    """One game in which the first of `players` has the colour `ours`."""
    dice = Dice(seed)
    for _ in range(LONGEST_GAME):
        if position.status.over:
            break
        if position.side_game or len(position.legal_moves) == 1:
            move = dice.pick(position.legal_moves)
        else:
            side = int(position.to_move is not ours)
            player = players[side]
            clock = getattr(player, "cpu_seconds", time.process_time)
            began = clock()
            move = player(position, dice.below(2**31))
            tally.seconds[side] += clock() - began
            tally.moves[side] += 1
        position = advance(position, move)
    tally.unfinished += not position.status.over
    tally.shares.append(share_of(ours, position))


def play_match(game, variants, players, games, seed=0, tally=None):
    """Pairs of games from the same opening, with colours swapped. The variants take turns."""
    tally = tally or Tally()
    for pair in range(games // 2):
        start = opening(game, variants[pair % len(variants)], seed + pair)
        for ours in (Player.FIRST, Player.SECOND):
            play_game(start, players, ours, seed + pair, tally)
    return tally
