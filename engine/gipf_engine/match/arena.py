"""Pairs of games between two bots, and what their results say."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from gipf_engine.core.description import DEFAULT_VARIANT
from gipf_engine.core.dice import Dice
from gipf_engine.core.errors import MoveError
from gipf_engine.core.values import FIRST, PLAYERS, Player
from gipf_engine.match.match import Match
from gipf_engine.records.endings import ABANDONED, DECLARED, TIME
from gipf_engine.search.levels import settings_of
from gipf_engine.search.suggestion import DEFAULT_PACE_MS, suggest

Bot = Callable[[Match, int], str]
"""From a match and a seed to a move. It loses the game by raising TimeoutError or ForfeitError."""

_OPENING_MOVES = 2
_MOST_MOVES = 500
_Z = 1.96


class ForfeitError(Exception):
    """A bot cannot give a move. The message says why."""


def random_bot(match: Match, seed: int) -> str:
    return Dice(seed).pick(match.position.legal_moves)


def computer_bot(level: int) -> Bot:
    settings_of(level)

    def bot(match: Match, seed: int) -> str:
        moves = match.position.legal_moves
        if len(moves) == 1:
            return moves[0]
        return suggest(match.position, level, seed=seed, earlier=match.positions).move

    return bot


class ArenaGame(NamedTuple):
    match: Match
    side: Player  # of the first bot
    forfeit: str = ""  # what the loser did, if the rules did not end the game

    @property
    def points(self) -> float:
        """Of the first bot. A game that was cut off counts as a draw."""
        winner = self.match.result.winner
        return float(winner is self.side) if winner else 0.5


class Score(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, games: Iterable[ArenaGame]) -> "Score":
        return reduce(cls.after, games, cls())

    def after(self, game: ArenaGame) -> "Score":
        points = game.points
        return Score(self.wins + (points == 1), self.draws + (points == 0.5), self.losses + (points == 0))

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, for 95%."""
        share, pull = self.share, _Z * _Z / sum(self)
        width = math.sqrt(pull * (share * (1 - share) + pull / 4))
        low, high = ((share + pull / 2 + side * width) / (1 + pull) for side in (-1, 1))
        return (0.0 if share == 0 else low), (1.0 if share == 1 else high)

    @property
    def elo(self) -> float:
        """The first bot's lead, which is infinite if it won or lost every game."""
        if self.share in (0, 1):
            return math.copysign(math.inf, self.share - 0.5)
        return 400 * math.log10(self.share / (1 - self.share))

    def __str__(self) -> str:
        low, high = self.interval
        return f"+{self.wins} ={self.draws} -{self.losses}, {self.share:.0%} ({low:.0%} to {high:.0%})"


def arena(
    game: str,
    bots: tuple[Bot, Bot],
    variant: str = DEFAULT_VARIANT,
    options: Mapping[str, str | int] | None = None,
    *,
    seed: int = 0,
) -> Iterator[ArenaGame]:
    """Games without end. Each opening is played twice, and the first bot is the first player first."""
    dice = Dice(seed)
    while True:
        start, chance = opening(game, variant, options, dice.below(2**63)), dice.below(2**63)
        for side in PLAYERS:
            yield play_out(start, bots, side, chance)


def opening(game: str, variant: str, options: Mapping[str, str | int] | None, seed: int) -> Match:
    """A start with a few random moves, which end with a turn."""
    match, dice = Match.new(game, variant, options, seed=seed), Dice(seed)
    while not match.result.over and (len(match.moves) < _OPENING_MOVES or not match.turns[-1].finished):
        match = match.play(dice.pick(match.position.legal_moves))
    return match


def play_out(match: Match, bots: tuple[Bot, Bot], side: Player = FIRST, seed: int = 0) -> ArenaGame:
    """A side game is a coin. Where sand runs, each turn takes as long as the search assumes."""
    dice = Dice(seed)
    for _ in range(_MOST_MOVES):
        position, mover = match.position, match.position.to_move
        if position.status.over:
            break
        if position.side_game:
            match = match.play(dice.pick(position.legal_moves))
            continue
        try:
            move = bots[mover is not side](match, dice.below(2**31))
        except (TimeoutError, ForfeitError) as error:
            reason = TIME if isinstance(error, TimeoutError) else DECLARED
            return ArenaGame(match.end(reason, mover), side, str(error) or "gave no move")
        try:
            match = match.play(move, mover)
        except MoveError as error:
            return ArenaGame(match.end(DECLARED, mover), side, f"played an illegal move: {error}")
        if position.clock and match.turns[-1].finished:
            match = match.wait(DEFAULT_PACE_MS)
    return ArenaGame(match if match.result.over else match.end(ABANDONED), side)
