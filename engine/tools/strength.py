"""Prints the tables of docs/computer-player.md.

    .venv/bin/python -m tools.strength [cost] [random] [mcts] [levels] [--game yinsh]
    .venv/bin/python -m tools.strength --game dvonn --engine "COMMAND"

An outside engine is a command that reads a position's text from each line of its input, and answers with
a line of a legal move, a space, and the CPU seconds that it has used in all.
"""

import argparse
import math
import random
import shlex
import statistics
import subprocess
import time
from itertools import pairwise

from bench.harness import table
from gipf_engine import GAME_IDS
from gipf_engine.registry import find_game
from gipf_engine.search import LEVELS, suggest
from tools.matches import Tally, advance, opening, play_match, random_player, share_of

LONGEST_PLAYOUT = 300
MATCH = ["result", "unfinished", "our ms a move", "their ms a move"]


def level(number):
    return lambda position, seed: suggest(position, number, seed=seed).move


class Node:
    def __init__(self, position, rng):
        self.position, self.children, self.visits, self.wins = position, {}, 0, 0.0
        self.untried = rng.sample(position.legal_moves, len(position.legal_moves))

    def most_promising(self):
        spread = 2 * math.log(self.visits)
        return max(self.children.values(), key=lambda c: c.wins / c.visits + math.sqrt(spread / c.visits))


def mcts(seconds):
    """UCT with random playouts. `seconds()` is the CPU time for the next move."""

    def player(position, seed):
        rng, end = random.Random(seed), time.process_time() + seconds()
        root = Node(position, rng)
        while not root.visits or time.process_time() < end:
            path = [root]
            while not path[-1].untried and path[-1].children:
                path.append(path[-1].most_promising())
            if (node := path[-1]).untried:
                move = node.untried.pop()
                path.append(node.children.setdefault(move, Node(advance(node.position, move), rng)))
            last = path[-1].position
            for _ in range(LONGEST_PLAYOUT):
                if last.status.over:
                    break
                last = advance(last, rng.choice(last.legal_moves))
            root.visits += 1
            for parent, child in pairwise(path):
                child.visits += 1
                child.wins += share_of(parent.position.to_move, last)
        return max(root.children, key=lambda move: (root.children[move].visits, root.children[move].wins))

    return player


class Engine:
    def __init__(self, process):
        self._process, self._seconds = process, 0.0

    def cpu_seconds(self):
        return self._seconds

    def __call__(self, position, seed):
        print(position, file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline().split()
        if len(answer) != 2:
            raise SystemExit(f"the engine gave no move and time for {position}")
        self._seconds = float(answer[1])
        return answer[0]


def variants_of(game):
    return list(find_game(game).info.variant)


def figures(tally):
    return tally, tally.unfinished, f"{tally.ms_a_move(0):.0f}", f"{tally.ms_a_move(1):.0f}"


def against_random(args):
    rows = (
        (game, variant, *figures(play_match(game, [variant], (level(4), random_player), args.games or 20)))
        for game in args.game
        for variant in variants_of(game)
    )
    table("Level 4 against random moves", ["game", "variant", *MATCH], rows)


def against_mcts(args):
    def match(game):
        tally = Tally()
        opponent = mcts(lambda: tally.ms_a_move(0) / 1000)
        return play_match(game, ["standard"], (level(5), opponent), args.games or 40, tally=tally)

    table(
        "Level 5 against plain MCTS", ["game", *MATCH], ((game, *figures(match(game))) for game in args.game)
    )


def against_lower_levels(args):
    rows = (
        (
            game,
            ours,
            *figures(play_match(game, ["standard"], (level(ours), level(ours - 2)), args.games or 40)),
        )
        for game in args.game
        for ours in (3, 5)
    )
    table("Against the level two below", ["game", "level", *MATCH], rows)


def against_engine(args):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(shlex.split(args.engine), **pipes) as process:
        players = level(args.level), Engine(process)
        rows = (
            (game, *figures(play_match(game, [args.variant], players, args.games or 24, args.seed)))
            for game in args.game
        )
        table(f"Level {args.level} against {args.engine}", ["game", *MATCH], rows)


def middle_game(game, seed):
    """The position a little past the middle of a game at level 2, with a choice of moves."""
    positions = [opening(game, "standard", seed)]
    while not positions[-1].status.over and len(positions) < 100:
        positions.append(advance(positions[-1], suggest(positions[-1], 2, seed=seed).move))
    last_phase = statistics.mode(position.phase for position in positions[len(positions) * 2 // 3 :])
    playing = [position for position in positions if position.phase == last_phase]
    return playing[len(playing) * 2 // 5]


def cost(args):
    def row(game):
        seconds, units, found = [], [], []
        for seed in range(args.games or 5):
            position, began = middle_game(game, seed), time.process_time()
            found.append(suggest(position, LEVELS[-1], watch=units.append))
            seconds.append(time.process_time() - began)
        nodes = sum(suggestion.nodes for suggestion in found)
        unproved = [s for s, f in zip(seconds, found, strict=True) if not f.candidates[0].outcome] or seconds
        return (
            game,
            f"{min(unproved):.2f} to {max(unproved):.2f}",
            f"{1e6 * sum(seconds) / sum(units):.2f}",
            f"{nodes / sum(seconds):,.0f}",
            statistics.median_low(suggestion.depth for suggestion in found),
        )

    table(
        "Level 8 in the middle game",
        ["game", "CPU s", "µs a unit", "nodes a second", "depth"],
        map(row, args.game),
    )


PARTS = {"cost": cost, "random": against_random, "mcts": against_mcts, "levels": against_lower_levels}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--game", action="append", choices=GAME_IDS)
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--engine", help="the command of an outside engine, to play against that alone")
    parser.add_argument("--level", type=int, choices=LEVELS, default=LEVELS[-1], help="ours, against it")
    parser.add_argument("--variant", default="standard", help="against it")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening against it")
    args = parser.parse_args()
    args.game = args.game or GAME_IDS
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    for part in [against_engine] if args.engine else map(PARTS.get, args.parts):
        part(args)
