"""Seeded random games."""

from functools import cache

from gipf_engine import Position
from gipf_engine.core.dice import Dice
from gipf_engine.registry import find_game
from gipf_kit.traps import trap_games
from gipf_kit.traps.steering import playout, random_options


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


@cache
def sample_turns(game, variant):
    """Whole random games, and the last turns of each trap's game, where the rare rules are."""
    turns = [turn for seed in range(3) for turn in random_game(game, variant, seed)[1]]
    for trap in trap_games(game):
        if trap.variant == variant:
            turns += turns_of(Position.new(game, variant, trap.options), trap.moves)[-3:]
    return turns


def sample_positions(game, variant):
    return list(dict.fromkeys(p for before, _, after in sample_turns(game, variant) for p in (before, after)))
