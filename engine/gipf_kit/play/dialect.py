"""How a game is cut into requests, for engines that cut their moves otherwise than we do."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from gipf_engine import Position, RulesError
from gipf_engine.parts.movetext import PASS
from gipf_kit.play.games import Script

Request = dict[str, object]


class Exchange(NamedTuple):
    request: Request
    moves: tuple[str, ...]  # the whole game so far, with the passes that were not sent
    position: Position  # what the reply should describe
    passed: tuple[Position, ...]  # where the engine had to pass by itself since this request
    begun: str = ""  # the first half of the last move, if no more is sent yet; `position` is before it


class _Ply(NamedTuple):
    move: str
    before: Position
    after: Position
    sent: bool


def can_split(position: Position, move: str) -> bool:
    """Whether a comma in this legal move stands between two decisions, and not within a set of points."""
    return move.count(",") == 1 and not position.steps(move).unordered_count


def halves(position: Position) -> dict[str, list[str]]:
    """The legal moves that are two decisions, by the first of them."""
    found: dict[str, list[str]] = {}
    moves = [move for move in position.legal_moves if "," in move]
    for move in moves if moves and can_split(position, moves[0]) else ():
        found.setdefault(move.partition(",")[0], []).append(move)
    return found


class Dialect(NamedTuple):
    auto_pass: bool = False
    turns: bool = False
    split: bool = False

    def exchanges(self, script: Script) -> Iterator[Exchange]:
        """A turn that the script leaves unfinished is not sent."""
        start = script.start
        played: tuple[str, ...] = ()
        request: Request = {"new": {"game": start.game, "variant": start.variant, "options": script.options}}
        waiting: Exchange | None = Exchange(request, played, start, ())
        sending: list[str] = []
        for ply in self._plies(script):
            played += (ply.move,)
            if ply.sent:
                if waiting:
                    yield waiting
                    waiting = None
                sending += (
                    ply.move.split(",") if self.split and can_split(ply.before, ply.move) else [ply.move]
                )
                if len(sending) == 2 and not self.turns:
                    yield Exchange({"play": sending[0]}, played, ply.before, (), sending.pop(0))
            if waiting:
                waiting = Exchange(waiting.request, played, ply.after, (*waiting.passed, ply.before))
            elif not self.turns or ply.after.to_move != ply.before.to_move:
                request = {"play": sending if self.turns else sending[0]}
                waiting, sending = Exchange(request, played, ply.after, () if ply.sent else (ply.before,)), []
        if waiting:
            yield waiting

    def _plies(self, script: Script) -> Iterator[_Ply]:
        position, moves = script.start, deque(script.moves)
        while (forced := self.auto_pass and position.legal_moves == (PASS,)) or moves:
            move = PASS if forced else moves[0]
            if moves and moves[0] == move:
                moves.popleft()
            try:
                after = position.play(move)
            except RulesError:  # an automatic pass has overtaken an unlisted move, and changed the game
                continue
            yield _Ply(move, position, after, not forced)
            position = after
