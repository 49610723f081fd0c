"""`gipf suggest`."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from gipf_cli.inputs.arguments import add_command, add_level, add_position, between, whole_number
from gipf_cli.inputs.sources import read_position
from gipf_cli.terminal.console import print_json

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb
    from gipf_client import Client

_MOST_CANDIDATES = 5


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "suggest", "print the move that the computer would play", _suggest)
    add_position(parser)
    add_level(parser)
    parser.add_argument("--seed", type=whole_number(64), help="chooses among nearly equal moves (0)")
    parser.add_argument(
        "--count",
        type=between(1, _MOST_CANDIDATES),
        metavar="N",
        help="list the best N moves instead, each with its win chance and the play that is expected",
    )
    parser.add_argument(
        "--pace-ms", type=whole_number(31), metavar="MS", help="where sand runs, how long a turn takes"
    )


def _suggest(client: "Client", args: Namespace) -> None:
    position = read_position(client, args.position)
    reply = client.suggest(position, level=args.level, seed=args.seed, count=args.count, pace_ms=args.pace_ms)
    if args.json:
        print_json(reply)
    elif not args.count:
        print(reply.move)
    else:
        width = max(len(candidate.move) for candidate in reply.candidates)
        for candidate in reply.candidates:
            print(
                f"{candidate.move:{width}}  {_verdict(candidate):>5}  {' '.join(candidate.line[1:])}".rstrip()
            )


def _verdict(candidate: "pb.Candidate") -> str:
    """A word for what is proved, and otherwise a percentage that does not look certain."""
    if candidate.outcome:
        return ("loses", "draws", "wins")[round(2 * candidate.win_chance)]
    return f"{min(max(candidate.win_chance, 0.01), 0.99):.0%}"
