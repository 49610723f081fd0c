"""Boardspace's DVONN and TZAAR, in which pieces are placed and then stacks are moved."""

from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.formats.boardspace.turns import POINT, Commands, Turns
from gipf_engine.records.playback import Playback


class _Stacks(Turns):
    """A move is played when its piece is dropped, and taken back if the piece is picked up again."""

    def __init__(self, game: Playback, commands: Commands) -> None:
        shared: Commands = {
            f"pickb {POINT}": self._lift,
            f"dropb {POINT}": self._drop,
            f"move {POINT} {POINT}": self._move,
            "drop [wb][rc](?: [0-9])?": self._put_back,
            PASS: self._pass,
        }
        super().__init__(game, {**shared, **commands}, idle="(?!)")

    def clear(self) -> None:
        self._origin = ""  # of the stack in the hand
        self._lifted_from = ""  # differs from the origin after a move is taken back
        self._kind = ""  # of a piece in the hand that is to be placed
        self._made: list[tuple[str, str, str]] = []  # kind, origin and target of this turn's moves

    def commit(self) -> None:
        if self._origin:
            raise InvalidRecordError(
                self.move_line, f"the stack on {self._origin} is lifted, but not put down", "incomplete"
            )

    def is_half_made(self) -> bool:
        return bool(self._origin)

    def _may_move_again(self) -> bool:
        return False

    def _lift(self, point: str) -> None:
        if point in (self._origin, self._lifted_from):
            return  # it is in the hand already
        self.commit()
        self._lifted_from = point
        if self._made and self._made[-1][2] == point and not self._may_move_again():
            self._kind, self._origin, _ = self._take_back()
        else:
            self._origin = point

    def _drop(self, point: str) -> None:
        kind, origin = self._kind, self._origin
        self._kind = self._origin = self._lifted_from = ""
        if not origin and self._made[-1:] == [(kind, "", point)]:
            return  # the same placement again
        if self._made and self._made[-1] == ("", point, origin):
            self._take_back()  # no move ends on an empty point
        elif point != origin:
            self.play_now(f"{origin}-{point}" if origin else kind + point)
            self._made.append(("" if origin else kind, origin, point))

    def _move(self, origin: str, target: str) -> None:
        if origin != self._origin:
            self.commit()
        self._origin = origin
        self._drop(target)

    def _put_back(self) -> None:
        if self._origin:
            raise self.edited("Drop")
        self._kind = self._lifted_from = ""

    def _pass(self) -> None:
        """Pass is a switch."""
        if self._made and self._made[-1][0] == PASS:
            self._take_back()
        else:
            self.play_now(PASS)
            self._made.append((PASS, "", self._made[-1][2] if self._made else ""))

    def _take_back(self) -> tuple[str, str, str]:
        self.take_back_to(len(self.game.played) - 1)
        kind, origin, target = self._made.pop()
        return ("", target, "") if kind == PASS else (kind, origin, target)


class Dvonn(_Stacks):
    def __init__(self, game: Playback) -> None:
        super().__init__(game, {"pick [wb][rc](?: [0-9])?": self.commit})


class Tzaar(_Stacks):
    _KINDS = "TAZ"  # by Boardspace's numbers

    def __init__(self, game: Playback) -> None:
        commands: Commands = {
            "pick ([wb])r ([012])": self._pick,
            f"onboard ([wb])r ([012]) {POINT}": self._place,
            f"capture {POINT} {POINT}": self._move,
            f"dropcap {POINT}": self._drop,
        }
        super().__init__(game, commands)

    def close_turn(self) -> None:
        if self._may_move_again():
            self.play(PASS)

    def _may_move_again(self) -> bool:
        return self.game.position.phase == "second"

    def _pick(self, colour: str, kind: str) -> None:
        self.keep_to(colour)
        self.commit()
        self._kind = self._KINDS[int(kind)]

    def _place(self, colour: str, kind: str, point: str) -> None:
        self._pick(colour, kind)
        self._drop(point)
