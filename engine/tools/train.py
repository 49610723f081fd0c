"""Fits a game's weights to games that the computer plays against itself. It needs numpy.

    .venv/bin/python -m tools.train yinsh --seed 1

It starts from the game's present weights. Each round plays all variants with the newest weights, and fits
to all games so far by logistic regression. A position's target blends the search's later estimates with the
game's result. The game's `weights.py` is rewritten only if the last weights then win a match against the
ones that it holds. That match is played with little work, and what wins there can lose at level 4, above
all in ZÈRTZ. So check new weights against the old ones in `gipf arena`, at a real level.

DVONN's 4,500 weights were fitted to two million positions from a faster program that is not part of the
project, so it takes this trainer hours to match them.

To add a feature, add a table of first guesses to `weights.py`, use it in the evaluation, and train. No list
of features is needed, since they are read off the scoring function. Then run `tools.strength cost`, and
adjust the evaluation's `costs` until a unit takes about 0.2 µs again. Any change of play must also update
the moves and node counts in tests/search/test_suggest.py.
"""

import argparse
import math
import os
import textwrap
from dataclasses import replace
from importlib import import_module
from itertools import chain, count, islice
from pathlib import Path

import numpy as np

from gipf_engine import GAME_IDS, Player, Position, Score, arena, random_bot
from gipf_engine.core.evaluation import ODDS_UNIT
from gipf_engine.match.arena import opening, play_out
from gipf_engine.registry import find_game, module_name
from gipf_engine.search.levels import Level
from gipf_engine.search.model import Knowledge, knowledge_of
from gipf_engine.search.suggestion import search

LOOK_AHEAD = 0.8  # how much of a position's target comes from later in its game, and not from its own search
EXPLORING = 16  # one move in so many is random
SPREAD = 18  # how far a weight is expected to lie from where it began


def flat(weights):
    return np.array([weight for table in weights.values() for weight in table], dtype=float)


def shaped(values, like):
    values = iter(values)
    return {name: tuple(int(next(values)) for _ in table) for name, table in like.items()}


def feature_reader(evaluation):
    """A function from a state to how often its score counts each weight.

    Each weight is replaced by its own power of 2**16. A score is a sum of weights times counts, so its
    digits in that base are then the counts.
    """
    size = len(flat(evaluation.weights))
    score = evaluation.scorer(shaped((1 << 16 * index for index in range(size)), evaluation.weights))
    halves = int.from_bytes(b"\x00\x80" * size, "little")  # lifts negative digits

    def read(state):
        digits = np.frombuffer((score(state) + halves).to_bytes(2 * size, "little"), dtype="<u2")
        return digits.astype(np.int32) - 2**15

    return read


def self_play(knowledge, variant, seed, work):
    """The settled positions of one game, each with the chance that its mover is taken to have."""
    level, seen = Level(work, whim=24, finishing=0), []

    def bot(match, seed):
        found = search(knowledge, match.position, level, seed, earlier=match.positions[-12:])
        explores = not seed % EXPLORING
        seen.append((match.position, found.candidates[0].win_chance, explores))
        return random_bot(match, seed) if explores else found.move

    start = opening(knowledge.game.info.id, variant, None, seed)
    later, player = play_out(start, (bot, bot), seed=seed).points, Player.FIRST
    for position, chance, explores in reversed(seen):
        later, player = later if position.to_move is player else 1 - later, position.to_move
        later = chance if explores else chance + LOOK_AHEAD * (later - chance)
        if position.phase not in knowledge.evaluation.unsettled:
            yield position, later


class Samples:
    """A sparse matrix of features, with a target for each row."""

    def __init__(self, evaluation):
        self._read = feature_reader(evaluation)
        self.columns, self.counts, self.targets = [], [], []

    def add(self, position, target):
        features = self._read(position._state)
        used = np.flatnonzero(features)
        self.columns.append(used.astype(np.int32))
        self.counts.append(features[used].astype(np.float32))
        self.targets.append(target)

    def fit(self, start, prior):
        """Logistic regression that is drawn towards `prior`, by Newton's method with conjugate gradients."""
        columns, counts = np.concatenate(self.columns), np.concatenate(self.counts) / ODDS_UNIT
        rows = np.repeat(np.arange(len(self.targets)), [len(used) for used in self.columns])
        targets, pull, weights = np.array(self.targets), 0.1 / SPREAD**2, start.copy()

        def forward(values):
            return np.bincount(rows, counts * values[columns], len(targets))

        def backward(values, power=1):
            return np.bincount(columns, counts**power * values[rows], len(weights))

        for _ in range(3):
            chances = 1 / (1 + np.exp(-np.clip(forward(weights), -30, 30)))
            slopes = chances * (1 - chances) + 0.01
            gradient = backward(targets - chances) - pull * (weights - prior)
            weights += solve(
                lambda v, slopes=slopes: backward(slopes * forward(v)) + pull * v,
                gradient,
                backward(slopes, 2) + pull,
            )
        return weights


def solve(times, wanted, diagonal, steps=30):
    """Nearly the x with times(x) == wanted."""
    x, rest = np.zeros_like(wanted), wanted.copy()
    direction = rest / diagonal
    size = rest @ direction
    for _ in range(steps):
        if size < 1e-9:
            break
        turned = times(direction)
        step = size / (direction @ turned)
        x += step * direction
        rest -= step * turned
        size, before = rest @ (rest / diagonal), size
        direction = rest / diagonal + size / before * direction
    return x


def with_weights(knowledge, values):
    weights = shaped(np.rint(values), knowledge.evaluation.weights)
    # Targets are the computer's own chances, not those of people.
    return Knowledge(knowledge.game, replace(knowledge.evaluation, weights=weights, confidence=100))


def train(old, args, kept):
    """`kept` is a file of the positions of earlier runs, each with its target, to which this run adds."""
    variants = list(old.game.info.variant)
    variants += variants[:1]  # the first is played most
    samples, seeds = Samples(old.evaluation), count(args.seed * 1_000_000)
    prior = values = flat(old.evaluation.weights)
    kept.seek(0)
    for text, target in map(str.split, kept):
        samples.add(Position.parse(text), float(target))
    for _ in range(args.rounds):
        values = samples.fit(values, prior) if samples.targets else values
        new, enough = with_weights(old, values), len(samples.targets) + args.positions
        while len(samples.targets) < enough:
            number = next(seeds)
            for position, target in self_play(new, variants[number % len(variants)], number, args.work):
                samples.add(position, target)
                print(position, f"{target:.3f}", file=kept)
    return with_weights(old, samples.fit(values, prior))


def bot_of(knowledge, work):
    level = Level(work, finishing=0)
    return lambda match, seed: search(knowledge, match.position, level, seed, earlier=match.positions).move


def weights_text(title, weights):
    lines = [f'"""The weights of the evaluation of {title}, as engine/tools/train.py writes them."""', ""]
    lines += ["# fmt: off", "WEIGHTS = {"]
    for name, table in weights.items():
        numbers = textwrap.wrap(" ".join(f"{weight}," for weight in table), 102)
        lines += [f'    "{name}": (', *[f"        {line}" for line in numbers], "    ),"]
    return "\n".join([*lines, "}", ""])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--positions", type=int, default=10_000, help="in each round")
    parser.add_argument("--work", type=int, default=12_000, help="for each move")
    parser.add_argument("--games", type=int, default=100, help="in the match")
    parser.add_argument("--keep", default=os.devnull, help="a file that keeps the positions for later runs")
    args = parser.parse_args()

    old = knowledge_of(find_game(args.game))
    if not old.evaluation.weights:
        parser.error(f"{args.game} has no evaluation with weights")
    with open(args.keep, "a+", encoding="utf-8") as kept:
        new = train(old, args, kept)
    bots, variants = (bot_of(new, args.work), bot_of(old, args.work)), old.game.info.variant
    games = (arena(args.game, bots, variant, seed=args.seed) for variant in variants)
    pairs = math.ceil(args.games / 2 / len(variants))
    score = Score.of(chain.from_iterable(islice(each, 2 * pairs) for each in games))
    wins = score.share > 0.5
    print(f"{args.game}: the new weights scored {score}, and are {'kept' if wins else 'dropped'}")
    if wins:
        path = Path(import_module(f"gipf_engine.games.{module_name(args.game)}.weights").__file__)
        path.write_text(weights_text(old.game.info.title, new.evaluation.weights), encoding="utf-8")


if __name__ == "__main__":
    main()
