"""A match backend that knows no game. Play runs the match; this adds what is an app's own.

That is: who sits where, offers of a draw or an undo, the coin for a side game, an end to repetition, and
storage in SQLite. Players are not trusted, so they send only taps or moves, never a match or a time.
Try it: python match_backend.py GAME
"""

import json
import random
import sqlite3
import time
from argparse import ArgumentParser
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

from gipf.v1 import rules_pb2 as pb
from gipf_client import Client

SEATS = FIRST, SECOND = pb.PLAYER_FIRST, pb.PLAYER_SECOND
OPPONENT = {FIRST: SECOND, SECOND: FIRST}
_ONLOOKER = object()  # not None, which a failed look-up of a seat gives

# Where the rules let a game go on for ever, a match needs rules of its own.
REPETITIONS_FOR_A_DRAW = 3
MOST_MOVES = 1000


class MatchError(Exception):
    """The backend's own refusal. A move against the rules raises the client's IllegalMoveError."""


@dataclass
class Table:
    """All that is stored of a match."""

    match: str
    replied: float  # when Play gave that string
    computers: list  # [seat, level] for each seat that the computer takes
    offer: list = field(default_factory=list)  # [seat, "draw" or "undo"], while one stands


class Backend:
    def __init__(self, client, database=":memory:", *, seed=None, now=time.time):
        self.client, self.now, self.random = client, now, random.Random(seed)
        self.db = sqlite3.connect(database, isolation_level=None)
        self.db.execute("create table if not exists tables (id integer primary key, json text)")

    def start(self, game, variant="", *, names, levels=None):
        """The new match's id. `levels` has a level for each seat that the computer takes."""
        tags = {"first": names[FIRST], "second": names[SECOND], "date": time.strftime("%Y-%m-%d")}
        reply = self.client.play(game=game, variant=variant, seed=self.random.getrandbits(64), tags=tags)
        table = Table(reply.match, self.now(), list((levels or {}).items()))
        self._carry_on(table, reply)
        return self.db.execute("insert into tables (json) values (?)", [json.dumps(asdict(table))]).lastrowid

    def show(self, table_id, **how):
        """Play's reply for the match as it stands now. `how` may ask for a language or a picture."""
        with self._table(table_id, _ONLOOKER) as table:
            return self._carry_on(table, self._send(table, **how), **how)

    def play(self, table_id, seat, move="", *, tap="", steps=(), **how):
        with self._table(table_id, seat) as table:
            reply = self._send(table, player=seat, move=move, tap=tap, steps=steps, **how)
            if any(played.player == seat for played in reply.played) and table.offer != [seat, "draw"]:
                table.offer = []  # moving declines an offer, but one's own offer of a draw stands
            return self._carry_on(table, reply, **how)

    def resign(self, table_id, seat):
        with self._table(table_id, seat) as table:
            return self._insist(table, player=seat, ending={"reason": "resignation", "loser": seat})

    def offer_draw(self, table_id, seat):
        """The game is drawn once both have offered. The computer plays on."""
        with self._table(table_id, seat) as table:
            if table.offer == [OPPONENT[seat], "draw"]:
                self._insist(table, ending={"reason": "agreement"})
            table.offer = [seat, "draw"]

    def ask_undo(self, table_id, seat):
        """Asks to take back one's last turn, with all that followed. The computer always agrees."""
        with self._table(table_id, seat) as table:
            table.offer = [seat, "undo"]
            if OPPONENT[seat] in dict(table.computers):
                self._insist(table, undo=True, player=seat)

    def allow_undo(self, table_id, seat):
        with self._table(table_id, seat) as table:
            if table.offer != [OPPONENT[seat], "undo"]:
                raise MatchError("your opponent has not asked to undo")
            self._insist(table, undo=True, player=OPPONENT[seat])

    @contextmanager
    def _table(self, table_id, seat):
        """One transaction: two requests at once cannot undo each other, and a refusal stores nothing."""
        with self.db:
            self.db.execute("begin immediate")
            if not (row := self.db.execute("select json from tables where id = ?", [table_id]).fetchone()):
                raise MatchError("there is no such match")
            table = Table(**json.loads(row[0]))
            if seat is not _ONLOOKER and (seat not in SEATS or seat in dict(table.computers)):
                raise MatchError("that is not a player's seat")  # Play would take it for a trusted caller
            yield table
            self.db.execute("update tables set json = ? where id = ?", [json.dumps(asdict(table)), table_id])

    def _send(self, table, **request):
        now = self.now()
        reply = self.client.play(table.match, elapsed_ms=max(1000 * (now - table.replied), 0), **request)
        table.match, table.replied = reply.match, now
        return reply

    def _insist(self, table, **action):
        """Time passes first and by itself, since Play drops an action whose turn it has ended."""
        if self._send(table).result.outcome != pb.OUTCOME_ONGOING:
            raise MatchError("the match is over")
        reply = self.client.play(table.match, **action)
        table.match, table.offer = reply.match, []
        return reply

    def _carry_on(self, table, reply, **how):
        """Does what no player may be trusted with. The reply's `played` has all the moves of this request."""
        played = list(reply.played)
        while reply.result.outcome == pb.OUTCOME_ONGOING and (action := self._own_action(table, reply)):
            reply = self._send(table, **action, **how)
            played += reply.played
        del reply.played[:]
        reply.played.extend(played)
        return reply

    def _own_action(self, table, reply):
        if reply.played and reply.turns[-1].finished and self._is_endless(reply):
            return {"ending": {"reason": "declared"}}
        if reply.state.HasField("side_game"):
            return {
                "move": self.random.choice([reply.state.side_game.won_move, reply.state.side_game.lost_move])
            }
        if level := dict(table.computers).get(reply.state.to_move):
            return {"computer": {"level": level, "seed": self.random.getrandbits(64)}}
        return None

    def _is_endless(self, reply):
        repetitions = self.client.replay(record=reply.match, last_only=True).repetitions
        return repetitions >= REPETITIONS_FOR_A_DRAW or len(reply.moves) >= MOST_MOVES


if __name__ == "__main__":
    parser = ArgumentParser(description="Plays one match between two computers, and prints its record.")
    parser.add_argument("game")
    game = parser.parse_args().game
    backend, names = Backend(Client()), {FIRST: "Level 1", SECOND: "Level 2"}
    print(backend.show(backend.start(game, names=names, levels={FIRST: 1, SECOND: 2})).match)
