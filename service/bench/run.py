"""Prints the tables of docs/performance.md: make bench, or make bench ARGS="floor --game yinsh"."""

import argparse

from bench import capacity, cost, overload
from gipf_engine import GAME_IDS

USUAL = {
    "floor": cost.against_the_floor,
    "flask": cost.against_plain_flask,
    "tap": cost.of_a_tap,
    "length": cost.at_length,
    "perft": cost.perft_rate,
    "throughput": capacity.throughput,
    "start": capacity.start_up,
    "overload": overload.many_callers,
    "searches": overload.beside_searches,
    "bytes": overload.bytes_in_flight,
    "burst": overload.burst,
    "siege": capacity.under_siege,
    "limits": capacity.oversized,
    "memory": capacity.memory,
}
ALL = USUAL | {"soak": capacity.soak, "compare": lambda games: cost.against_another(games, args.against)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(USUAL), help=f"any of {', '.join(ALL)}")
    parser.add_argument("--game", action="append", choices=GAME_IDS)
    parser.add_argument(
        "--against", default="HEAD", help="for compare: a commit (HEAD), or the folder of another checkout"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(ALL):
        parser.error(f"there is no part {min(unknown)}")
    for part in args.parts:
        ALL[part](args.game or GAME_IDS)
