"""A game in progress: its moves, taking them back, its clock and its record."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gipf.v1 import rules_pb2 as pb
from gipf_client import Client


class Played(NamedTuple):
    move: str
    player: int  # nobody for a report of time
    before: str  # the position
    turn: int  # counted from 0


class Match:
    def __init__(
        self,
        client: Client,
        so_far: pb.ReplayResponse,
        now: Callable[[], float] = time.monotonic,
        language: str = "",
    ) -> None:
        """`so_far` holds every state. `now` tells the time in seconds."""
        self._client = client
        self._now = now
        start = so_far.states[0]
        self._header = so_far.record.partition("\n\n")[0].rstrip()
        self.game = client.get_game(start.game, start.variant, language=language)
        turns = [number for number, turn in enumerate(so_far.turns) for _ in range(turn.count)]
        self.played = [
            Played(move, owner(state, move), state.position, turn)
            for move, state, turn in zip(so_far.moves, so_far.states, turns, strict=False)
        ]
        self._turn = 0
        if self.played:  # a record does not say whether its last turn is finished
            last = self.played[-1]
            self._turn = last.turn + client.apply(last.before, last.move, view="VIEW_BASIC").turn_ended
        self._go_to(so_far.states[-1].position)
        self._ending = so_far.ending if so_far.HasField("ending") else None

    def _go_to(self, position: str) -> None:
        self.state = self._client.get_state(position).state
        self._ending = None
        self._reported = self._now()

    @property
    def is_over(self) -> bool:
        return self._ending is not None or not self.state.to_move

    def play(self, move: str) -> Played:
        reply = self._client.apply(self.state.position, move)
        self.played.append(Played(reply.move, owner(self.state, reply.move), self.state.position, self._turn))
        self._turn += reply.turn_ended
        self.state = reply.state
        return self.played[-1]

    def report_time(self) -> bool:
        """Tells the referee how much time has passed, if any sand runs. True if some has run out."""
        clock, now = self.state.clock, self._now()
        report = next((unlisted.move for unlisted in clock.unlisted_moves if unlisted.takes_ms), "")
        if self.is_over or not (report and clock.HasField("next_change_ms")):
            self._reported = now
            return False
        if elapsed := int((now - self._reported) * 1000):
            self._reported += elapsed / 1000
            self.play(f"{report}{elapsed}")
        return elapsed >= clock.next_change_ms

    def moves_after(self, steps: list[str], limit: int) -> pb.ListLegalMovesResponse:
        return self._client.list_legal_moves(self.state.position, steps=steps, limit=limit)

    def undo(self, skipping: int) -> bool:
        """Takes back the last turn of anybody but `skipping`. False if there is none."""
        if self._ending:
            self._go_to(self.state.position)
            return True
        decided = [played for played in self.played if played.player not in (pb.PLAYER_UNSPECIFIED, skipping)]
        if not decided:
            return False
        last = decided[-1]
        first = next(played for played in decided if (played.turn, played.player) == (last.turn, last.player))
        self._go_to(first.before)
        self._turn = first.turn
        del self.played[self.played.index(first) :]
        return True

    def resign(self, player: int) -> None:
        self._ending = pb.Ending(reason="resignation", loser=pb.Player.Name(player))

    def record(self) -> str:
        text = "\n".join([self._header, "", *[played.move for played in self.played]]).rstrip() + "\n"
        return (
            self._client.replay(record=text, ending=self._ending, last_only=True).record
            if self._ending
            else text
        )

    def replayed(self) -> pb.ReplayResponse:
        return self._client.replay(record=self.record(), last_only=True)


def owner(state: pb.State, move: str) -> int:
    """Whose move this is: the mover's, unless the clock says otherwise."""
    for unlisted in state.clock.unlisted_moves:
        if move.startswith(unlisted.move) if unlisted.takes_ms else move == unlisted.move:
            return unlisted.player
    return state.to_move
