"""Boardspace's YINSH."""

from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.formats.boardspace.turns import POINT, Commands, Turns
from gipf_engine.records.playback import Playback


class Yinsh(Turns):
    def __init__(self, game: Playback) -> None:
        commands: Commands = {
            f"place ([wb])r {POINT}": self._place_ring,
            f"place ([wb]) {POINT}": self._place_marker,
            f"pick board {POINT}": self._lift,
            f"drop board {POINT}": self._drop,
            f"move {POINT} {POINT}": self._move,
            f"remove (?:([wb])|board) {POINT} {POINT}": self._remove,
            f"remove ([wb])r {POINT}": self._remove,
            PASS: lambda: self.play_now(PASS),
        }
        super().__init__(game, commands, idle="(?:pick|drop) [wb]r?")

    def clear(self) -> None:
        self._origin = self._target = ""  # a ring that is placed has no origin

    def commit(self) -> None:
        if self.is_half_made():
            raise InvalidRecordError(
                self.move_line, f"the ring on {self._origin} is lifted, but not put down", "incomplete"
            )
        if self._target:
            self.play(f"{self._origin}-{self._target}" if self._origin else self._target)
        self.clear()

    def is_half_made(self) -> bool:
        return bool(self._origin) and not self._target

    def _place_ring(self, colour: str, point: str) -> None:
        self.keep_to(colour)
        self.commit()
        self._target = point

    def _place_marker(self, colour: str, point: str) -> None:
        self.keep_to(colour)
        self.commit()
        self._origin = point

    def _lift(self, point: str) -> None:
        if point in (self._origin, self._target):  # either takes the drop back
            self._target = ""
        else:
            self.commit()
            self._origin = point

    def _drop(self, point: str) -> None:
        if self._target:
            self.commit()
        self._origin, self._target = ("", "") if point == self._origin else (self._origin, point)

    def _move(self, origin: str, target: str) -> None:
        self._lift(origin)
        self._drop(target)

    def _remove(self, colour: str | None, *points: str) -> None:
        if colour:
            self.keep_to(colour)
        self.play_now("x" + "-".join(points))
