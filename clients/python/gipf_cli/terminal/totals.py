"""What became of many records, counted by outcome and by cause of refusal."""

from collections import Counter
from typing import TYPE_CHECKING

from gipf_cli.terminal.console import printable
from gipf_client import GipfError

if TYPE_CHECKING:
    from gipf.v1 import rules_pb2 as pb

_WINNERS = ("draw", "second player wins", "first player wins")  # indexed by the loser
_HOW = {"resignation": " by resignation", "time": " on time", "agreement": " by agreement"}
_MOST_CAUSES = 40


class Totals:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.causes: Counter[str] = Counter()

    def count_game(self, reply: "pb.ReplayResponse") -> None:
        from gipf.v1 import rules_pb2 as pb

        losers = {pb.OUTCOME_DRAW: 0, pb.OUTCOME_SECOND_WINS: 1, pb.OUTCOME_FIRST_WINS: 2}
        reason, loser = reply.ending.reason, reply.ending.loser
        if (by_rules := losers.get(reply.states[-1].status.outcome)) is not None:
            outcome = _WINNERS[by_rules]
        elif loser or reason in ("agreement", "declared"):
            outcome = _WINNERS[loser] + _HOW.get(reason, f", {reason}")
        else:
            outcome = reason or "unfinished"
        self.outcomes[outcome] += 1

    def count_refusal(self, cause: str) -> None:
        self.causes[cause if cause in self.causes or len(self.causes) < _MOST_CAUSES else "other causes"] += 1

    def __str__(self) -> str:
        read, refused = self.outcomes.total(), self.causes.total()
        width = len(f"{read + refused:,}") + 2
        lines = [
            f"{read + refused:,} record{'s' * (read + refused != 1)}: {read:,} read, {refused:,} refused"
        ]
        for heading, counts in ("Outcomes", self.outcomes), ("Causes of refusal", self.causes):
            lines += [f"{heading}:"] * bool(counts)
            lines += [f"{count:>{width},}  {printable(what)}" for what, count in counts.most_common()]
        return "\n".join(lines)


def cause_of(error: GipfError) -> str:
    """A refusal without what is particular to one record, such as its line."""
    match error.reason, error.metadata:
        case "ILLEGAL_MOVE", {"rule": rule}:
            return f"an illegal move ({rule})"
        case "INVALID_RECORD", {"kind": kind}:
            return invalid_record(kind)
        case "UNKNOWN_GAME", {"name": name}:
            return f"there is no game {name!r}"
        case "UNKNOWN_VARIANT", {"name": name}:
            return f"there is no variant {name!r}"
    return error.reason.lower().replace("_", " ")


def invalid_record(kind: str) -> str:
    return f"an invalid record ({kind})"
