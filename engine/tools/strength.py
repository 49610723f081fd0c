"""Measures the computer player.

    .venv/bin/python -m tools.strength [cost] [levels] [mcts] [--game yinsh]

cost    the CPU time of a unit of work, and of level 8 at its slowest, over one game of each variant
levels  each level up to --level against the one below
mcts    --level against plain Monte Carlo tree search with the same CPU time
"""

import argparse
import math
import random
import time
from itertools import islice, pairwise

from gipf_engine import GAME_IDS, Score, arena, computer_bot, suggest
from gipf_engine.registry import find_game
from gipf_engine.search.levels import LEVELS, settings_of

LONGEST_PLAYOUT = 300
SAMPLES = 6  # positions of each game whose cost is measured


class Timed:
    """A bot that counts its CPU time."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, 0.0

    def __call__(self, match, seed):
        began = time.process_time()
        move = self.bot(match, seed)
        self.seconds += time.process_time() - began
        return move


class Node:
    def __init__(self, position, rng):
        self.position, self.children, self.visits, self.wins = position, {}, 0, 0.0
        self.untried = rng.sample(position.legal_moves, len(position.legal_moves))

    def most_promising(self):
        spread = 2 * math.log(self.visits)
        return max(self.children.values(), key=lambda c: c.wins / c.visits + math.sqrt(spread / c.visits))


def mcts(position, seed, seconds):
    """UCT with random playouts, in which no sand runs."""
    rng, end = random.Random(seed), time.process_time() + seconds
    root = Node(position, rng)
    while not root.visits or time.process_time() < end:
        path = [root]
        while not path[-1].untried and path[-1].children:
            path.append(path[-1].most_promising())
        if (node := path[-1]).untried:
            move = node.untried.pop()
            path.append(node.children.setdefault(move, Node(node.position.play(move), rng)))
        last = path[-1].position
        for _ in range(LONGEST_PLAYOUT):
            if last.status.over:
                break
            last = last.play(rng.choice(last.legal_moves))
        root.visits += 1
        for parent, child in pairwise(path):
            child.visits += 1
            child.wins += last.status.winner is parent.position.to_move if last.status.winner else 0.5
    return max(root.children, key=lambda move: (root.children[move].visits, root.children[move].wins))


def play(game, bots, args):
    return Score.of(islice(arena(game, bots, seed=args.seed), args.games))


def against_mcts(game, args):
    ours = Timed(computer_bot(args.level))
    theirs = Timed(lambda match, seed: mcts(match.position, seed, ours.seconds - theirs.seconds))
    yield f"{play(game, (ours, theirs), args)}, in {ours.seconds:.1f} s against {theirs.seconds:.1f} s"


def against_lower_levels(game, args):
    for lower, higher in pairwise(LEVELS[: args.level]):
        score = play(game, (computer_bot(higher), computer_bot(lower)), args)
        yield f"level {higher} against {lower}: {score}"


def cost(game, args):
    for variant in find_game(game).info.variant:
        match = next(arena(game, (computer_bot(2), computer_bot(2)), variant, seed=args.seed)).match
        positions, rates = match.positions[:-1], []
        for position in positions[:: math.ceil(len(positions) / SAMPLES)]:
            units, began = [], time.process_time()
            suggest(position, args.level, watch=units.append)
            if sum(units) > settings_of(args.level).work // 2:
                rates.append((time.process_time() - began) / sum(units))
        slowest = max(rates) * settings_of(LEVELS[-1]).work
        yield f"{variant}: {1e6 * min(rates):.2f} to {1e6 * max(rates):.2f} µs, level 8 {slowest:.1f} s"


PARTS = {"cost": cost, "levels": against_lower_levels, "mcts": against_mcts}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--game", action="append", choices=GAME_IDS)
    parser.add_argument("--games", type=int, default=20, help="in each match")
    parser.add_argument("--level", type=int, choices=LEVELS, default=5)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    for part in args.parts:
        for game in args.game or GAME_IDS:
            for line in PARTS[part](game, args):
                print(part, game, line, flush=True)
