"""Boardspace's ZÈRTZ."""

from gipf_engine.core.errors import IllegalMoveError, InvalidRecordError
from gipf_engine.records.formats.boardspace.turns import POINT, Commands, Turns
from gipf_engine.records.playback import Playback, at_line

_COLOURS = "WGB"
_POOL = "2"
# Picking a marble up, and putting it back where it was.
_IDLE = r"pickb? \S+ \S+|rtor ([012]) [012] \1|btob (\S+ \S+) \2"


class Zertz(Turns):
    def __init__(self, game: Playback) -> None:
        commands: Commands = {
            f"rtob ([012]) ([012]) {POINT}": self._place,
            f"r- {POINT}": self._remove,
            f"btob {POINT} {POINT}": self._jump,
            f"btor {POINT} ([012])": self._take_marble_back,
            rf"r\+ {POINT}": self._put_ring_back,
            "rtor [012] [012] [012]": self._hand_over,
        }
        super().__init__(game, commands, _IDLE)

    def clear(self) -> None:
        self._rack = self._colour = self._point = self._ring = ""
        self._jumps: list[tuple[str, str, int]] = []  # origin, target and line

    def commit(self) -> None:
        if self._point:
            self._play_placement()
        elif self._ring:
            raise InvalidRecordError(
                self.move_line, f"the ring {self._ring} is removed, but no marble is placed", "incomplete"
            )
        self._play_jumps()
        self.clear()

    def is_half_made(self) -> bool:
        if self._ring or not self._point:
            return bool(self._ring) and not self._point
        try:
            with at_line(self.move_line):
                self.game.judge(self._colour + self._point)
        except IllegalMoveError as error:
            return error.rule == "must-remove"
        return False

    def _play_placement(self) -> None:
        before, index = self.game.position, len(self.game.played)
        move = self._colour + self._point + (self._ring and f",{self._ring}")
        self.play(move)
        has_pool = any(c.value for c in before.counters if c.id.startswith("pool"))
        if not has_pool and f"P{self._rack}" != self.seat:
            rack = "the empty pool" if self._rack == _POOL else "the opponent's captures"
            raise InvalidRecordError(
                self.move_line, f"the board is edited: RtoB takes a marble from {rack}", "edited"
            )
        if has_pool and self._rack != _POOL:
            error = IllegalMoveError("pool-first", "captured marbles are placed only when the pool is empty")
            error.about(move)
            error.at(index)
            with at_line(self.move_line):
                raise error

    def _place(self, rack: str, colour: str, point: str) -> None:
        if self._point or self._jumps:
            self.commit()
        self._rack, self._colour, self._point = rack, _COLOURS[int(colour)], point

    def _remove(self, ring: str) -> None:
        if self._ring:
            raise InvalidRecordError(self.line, f"a second ring, {ring}, is removed in one turn", "edited")
        if self._jumps:
            self.commit()
        self._ring = ring

    def _take_marble_back(self, point: str, rack: str) -> None:
        if (point, rack) != (self._point, self._rack):
            raise self.edited("BtoR")
        self._point = ""

    def _put_ring_back(self, ring: str) -> None:
        if ring != self._ring:
            raise self.edited("R+")
        self._ring = ""

    def _jump(self, origin: str, target: str) -> None:
        if origin == self._point:  # no jump: the marble just placed is put somewhere else
            self._point = target
        elif self._jumps and self._jumps[-1][:2] == (target, origin):
            self._jumps.pop()  # with the marble gone, there is nothing to jump back over
        else:
            if self._point or self._ring:
                self.commit()
            self._jumps.append((origin, target, self.line))

    def _play_jumps(self) -> None:
        landing = ""
        for origin, target, line in self._jumps:
            self.move_line = line
            # Boardspace finishes a chain that has won; for us the game is over.
            if not (self.game.position.status.over and origin == landing):
                self.play(f"{origin}-{target}")
            landing = target

    def _hand_over(self) -> None:
        raise self.edited("RtoR")
