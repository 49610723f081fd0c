"""Boardspace's PÜNCT, where each piece has a number, and what lies on the board at Done counts."""

from gipf_engine.core.errors import InvalidRecordError
from gipf_engine.games.punct.poses import GRID, KINDS, Pose, pose_on
from gipf_engine.parts.movetext import PASS
from gipf_engine.records.formats.boardspace.turns import POINT, Commands, Turns
from gipf_engine.records.playback import Playback

_LETTERS = " TTTTTTCCEEEERRMMLL"  # by White's numbers; Black's follow in the same way
_TURNS_AHEAD = {"M": 4, "L": 1}  # of our first orientation over Boardspace's; 3 for the others
_FOOTPRINTS = {kind.letter: kind.footprint for kind in KINDS}
_NUMBER, _ROTATION = "([0-9]{1,2})", "(-?[0-9]{1,2})"


class Punct(Turns):
    def __init__(self, game: Playback) -> None:
        commands: Commands = {
            f"pickb {POINT}": self._lift,
            f"dropb {_NUMBER} {POINT} {_ROTATION}": self._drop,
            f"drop [wb] {_NUMBER}": self._put_back,
            f"move {POINT} {POINT} {_ROTATION}": self._move,
            PASS: lambda: self.play_now(PASS),
        }
        super().__init__(game, commands, idle="pick [wb] [0-9]+|rotate.*")
        self._laid: dict[int, Pose] = {}  # as the turn began, in the order in which they were put down

    def clear(self) -> None:
        self._changed: dict[int, Pose | None] = {}  # None for a piece in the hand

    def commit(self) -> None:
        changed = {number: pose for number, pose in self._changed.items() if pose != self._laid.get(number)}
        self._changed = {}
        if len(changed) > 1:
            raise InvalidRecordError(
                self.move_line, f"{len(changed)} pieces change place in one turn", "edited"
            )
        for number, pose in changed.items():
            if pose is None:
                raise InvalidRecordError(
                    self.move_line, f"the piece {number} is lifted, but not put down", "incomplete"
                )
            old = self._laid.pop(number, None)
            self.play((f"{old.dots[0]}-" if old else pose.kind.letter) + pose.name)
            self._laid[number] = pose

    def is_half_made(self) -> bool:
        return any(pose is None and number in self._laid for number, pose in self._changed.items())

    def _lift(self, point: str) -> None:
        self._changed[self._top_piece(point)] = None

    def _top_piece(self, point: str) -> int:
        unchanged = [(number, pose) for number, pose in self._laid.items() if number not in self._changed]
        for number, pose in reversed([*unchanged, *self._changed.items()]):
            if pose and point in pose.dots:
                return number
        raise InvalidRecordError(self.line, f"there is no piece to pick up on {point}")

    def _drop(self, piece: str, point: str, rotation: str) -> None:
        number = int(piece)
        colour, index = divmod(number, len(_LETTERS))
        if colour > 1 or not index:
            raise InvalidRecordError(self.line, f"there is no piece with the number {number}")
        self.keep_to(str(colour))
        if (pose := _pose(_LETTERS[index], point, int(rotation))) is None:
            raise InvalidRecordError(self.line, f"the piece {number} does not fit on the board at {point}")
        self._changed.pop(number, None)
        if pose != self._laid.get(number):
            self._changed[number] = pose

    def _put_back(self, piece: str) -> None:
        if int(piece) in self._laid:
            raise self.edited("Drop")
        self._changed.pop(int(piece), None)

    def _move(self, origin: str, target: str, rotation: str) -> None:
        self._drop(str(self._top_piece(origin)), target, rotation)


def _pose(letter: str, point: str, rotation: int) -> Pose | None:
    if point not in GRID.index:
        return None
    q, r = GRID.axial[GRID.index[point]]
    offsets = list(_FOOTPRINTS[letter])
    for _ in range((rotation + _TURNS_AHEAD.get(letter, 3)) % 6):
        offsets = [(-b, a + b) for a, b in offsets]
    minors = [GRID.at[q + a, r + b] for a, b in offsets if (q + a, r + b) in GRID.at]
    return pose_on(GRID.index[point], *minors)
