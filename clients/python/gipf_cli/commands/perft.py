"""`gipf perft`."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from gipf_cli.inputs.arguments import add_command, add_position, whole_number
from gipf_cli.inputs.sources import read_position
from gipf_cli.terminal.console import Progress, print_json
from gipf_client import LimitExceededError

if TYPE_CHECKING:
    from gipf_client import Client


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "perft", "count the move sequences of a given length", _perft)
    add_position(parser)
    parser.add_argument("depth", metavar="DEPTH", type=whole_number(31), help="how many moves long")
    parser.add_argument("--divide", action="store_true", help="also count under each first move")


def _perft(client: "Client", args: Namespace) -> None:
    from gipf.v1.rules_pb2 import PerftResponse

    position = read_position(client, args.position)
    with Progress() as progress:
        tree = _Tree(client, progress)
        if args.divide and args.depth:
            divide = tree.divide(position, args.depth)
            reply = PerftResponse(nodes=sum(divide.values()), divide=divide)
        else:
            divide, reply = {}, PerftResponse(nodes=tree.count(position, args.depth, 1))
    if args.json:
        print_json(reply)
    else:
        print(*[f"{move} {nodes}" for move, nodes in divide.items()], reply.nodes, sep="\n")


class _Tree:
    """Counts in as many requests as the limit on one request's work calls for."""

    def __init__(self, client: "Client", progress: Progress) -> None:
        self._client = client
        self._progress = progress
        self._too_deep = float("inf")  # a refused request is wasted work, so its depth is not tried again
        self._nodes = 0
        self._done = 0.0

    def divide(self, position: str, depth: int) -> dict[str, int]:
        children = self._children(position)
        return {move: self.count(child, depth - 1, 1 / len(children)) for move, child in children.items()}

    def count(self, position: str, depth: int, share: float) -> int:
        """`share` is this subtree's part of the whole, for showing progress."""
        before, waiting = self._nodes, [(position, depth, share)]
        while waiting:
            position, depth, share = waiting.pop()
            self._progress.show(f"{self._done:.1%}, {self._nodes:,} sequences")
            children = {} if self._count_at_once(position, depth) else self._children(position)
            waiting += [(child, depth - 1, share / len(children)) for child in children.values()]
            self._done += 0 if children else share
        return self._nodes - before

    def _count_at_once(self, position: str, depth: int) -> bool:
        if depth >= self._too_deep:
            return False
        try:
            self._nodes += self._client.perft(position, depth).nodes
        except LimitExceededError as error:
            if error.metadata.get("limit") != "work" or not depth:
                raise
            self._too_deep = depth
            return False
        return True

    def _children(self, position: str) -> dict[str, str]:
        from gipf.v1.rules_pb2 import VIEW_BASIC, ApplyRequest

        moves = self._client.list_legal_moves(position).legal_moves
        replies = self._client.batch(
            [ApplyRequest(position=position, move=m, view=VIEW_BASIC) for m in moves]
        )
        return {reply.move: reply.state.position for reply in replies}
