"""Seeded random games."""

from gipf_engine import Position
from gipf_engine.core.dice import Dice
from gipf_engine.registry import find_game
from gipf_engine.traps.steering import playout, random_options


def turns_of(position, moves):
    """(position before, move, position after) for each move."""
    turns = []
    for move in moves:
        turns.append((position, move, position := position.play(move)))
    return turns


def random_game(game, variant, seed, longest=250):
    """The options and the turns of one game."""
    dice = Dice(seed)
    options = random_options(find_game(game).info, variant, dice)
    start = Position.new(game, variant, options)
    return options, turns_of(start, [move for move, _ in playout(start, dice, longest)])
