"""Boardspace's GIPF, where players mark which GIPF-pieces stay, and most removals are not written."""

from collections import Counter

from gipf_engine import positiontext
from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.games.gipf.rules import State, rows
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing.board import AREA, AS_GIPF, AS_SINGLE, CLOSED, GIPF, GIPFS, GRID, cost
from gipf_engine.parts.pushing.rows import Row
from gipf_engine.records.formats.boardspace.turns import POINT, Commands, Turns
from gipf_engine.records.playback import Playback


class Gipf(Turns):
    def __init__(self, game: Playback) -> None:
        commands: Commands = {
            f"slide(?:from)? {POINT} {POINT}": self._push,
            f"dropb {POINT}": self._drop,
            f"pickb {POINT}": self._lift,
            "drop [wb]r(?: -?[0-9])?": self._put_back,
            "standard": self._switch_piece,
            f"preserve {POINT}": self._preserve,
            f"remove {POINT}": self._remove,
        }
        super().__init__(game, commands, idle="pick [wb]r(?: -?[0-9])?")

    def clear(self) -> None:
        self._dot = ""  # where the new piece stands
        self._spot = ""  # where it has been pushed to
        self._before_push: tuple[int, set[int] | None] = 0, None  # the number of moves, and what stayed
        self._is_switched = False
        self._staying: set[int] | None = None  # None until the player changes what stays by default

    def commit(self) -> None:
        if self.is_half_made():
            raise InvalidRecordError(
                self.move_line, f"a piece is put on {self._dot}, but not pushed", "incomplete"
            )

    def is_half_made(self) -> bool:
        return bool(self._dot) and not self._spot

    def close_turn(self) -> None:
        self._take_all_rows()
        if self._spot and self.is_to_move():
            self.play(PASS)

    def _state(self) -> State:
        self.game.meter.scan(items=20)
        state: State = positiontext.read(str(self.game.position))[1]
        return state

    def _rows(self) -> list[Row]:
        if not self.is_to_move():
            return []
        state = self._state()
        return rows(state.board, state.mover)

    def _stay(self) -> set[int]:
        """By default the remover's GIPF-pieces stay, and those of the opponent that stand in two rows."""
        if self._staying is None:
            board, own = self._state().board, GIPF[self.player(self.seat)]
            counts = Counter(spot for row in self._rows() for spot in row.stretch if board[spot] in GIPFS)
            self._staying = {spot for spot, count in counts.items() if board[spot] == own or count > 1}
        return self._staying

    def _take_all_rows(self) -> None:
        while takings := [taken for row in self._rows() if (taken := row.stretch - self._stay())]:
            largest = max(takings, key=len)
            if any(taken & largest and not taken <= largest for taken in takings):
                raise InvalidRecordError(
                    self.line, "two rows cross, and no Remove tells which of them goes", "ambiguous"
                )
            self.play_now(f"x{AREA.listed(largest)}")

    def _push(self, dot: str, spot: str) -> None:
        self._dot = ""
        if not self._spot:
            self._take_all_rows()
        if self.game.position.status.over and len(self.game.played) > self.confirmed and not self._spot:
            return  # for us the removal has ended the game
        self._before_push = len(self.game.played), self._staying
        self.play_now(f"{self._piece()}{dot}-{spot}")
        self._dot, self._spot, self._staying = dot, spot, None

    def _piece(self) -> str:
        state = self._state()
        may_enter = state.gipf_entry[state.mover - 1] != CLOSED
        if may_enter and state.reserve[state.mover - 1] < cost(AS_GIPF):
            return AS_SINGLE
        return AS_GIPF if may_enter != self._is_switched else AS_SINGLE

    def _drop(self, point: str) -> None:
        if self._spot or not (self._dot or point in AREA.lines_from):
            raise self.edited("Dropb")
        if point in AREA.lines_from:
            self._dot = point
        else:
            self._push(self._dot, point)

    def _lift(self, point: str) -> None:
        if point == self._spot:
            self._spot, (count, self._staying) = "", self._before_push
            self.game.take_back_to(count)
        elif point != self._dot or self._spot:
            raise self.edited("Pickb")

    def _put_back(self) -> None:
        if self._spot:
            raise self.edited("Drop")
        self._dot = ""

    def _switch_piece(self) -> None:
        self._is_switched = not self._is_switched

    def _holds_gipf(self, point: str) -> bool:
        return point in GRID.index and self._state().board[GRID.index[point]] in GIPFS

    def _preserve(self, point: str) -> None:
        if self._holds_gipf(point):
            self._stay().symmetric_difference_update({GRID.index[point]})

    def _remove(self, point: str) -> None:
        if self._holds_gipf(point):
            self._stay().discard(GRID.index[point])
        elif not self.game.position.status.over:
            found = [row for row in self._rows() if GRID.index.get(point) in row.stretch]
            if len(found) != 1:
                raise InvalidRecordError(
                    self.line, f"{point} lies in {'two rows' if found else 'no row'} of the player"
                )
            self.move_line = self.line
            self.play(f"x{AREA.listed(found[0].stretch - self._stay())}")
            if not self._spot:
                self._staying = None  # before the push, the site marks the remaining rows anew
