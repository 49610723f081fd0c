"""PÜNCT's moves and positions as text."""

import re
from collections.abc import Sequence

from gipf_engine.core.errors import IllegalMoveError, InvalidMoveError, InvalidPositionError, quoted
from gipf_engine.core.fields import NONE
from gipf_engine.core.memo import Memo
from gipf_engine.core.setups import Head
from gipf_engine.core.values import Player
from gipf_engine.games.punct import judge
from gipf_engine.games.punct.poses import GRID, Pose, pose_on
from gipf_engine.games.punct.rules import Laid, Move, State
from gipf_engine.parts.movetext import PASS, read_points, unreadable

FIELDS: tuple[str, ...] = ()
_COLOURS = "-wb"  # indexed by player
_PIECE = re.compile(r"([1-9][0-9]?)([wb])([A-Z])(\w+),(\w+),(\w+)")
_KIND_LETTER = re.compile(r"([teclmr]) ?(?=[a-z])")
_ARROW = re.compile(r" ?(?:->|[->→]) ?")


def _read_piece(text: str) -> Laid:
    if not (found := _PIECE.fullmatch(text)):
        raise InvalidPositionError("board", f"{quoted(text)} is not a piece such as 1wTe5,e6,f6")
    level, colour, letter, *dots = found.groups()
    pose = pose_on(*map(GRID.index.__getitem__, dots)) if all(dot in GRID.index for dot in dots) else None
    if pose is None or pose.kind.letter != letter:
        raise InvalidPositionError("board", f"no piece of kind {letter} lies on {quoted(','.join(dots))}")
    return Laid(int(level), pose.punct, Player(_COLOURS.index(colour)), pose)


_PIECES = Memo(_read_piece)


def read_position(head: Head, fields: Sequence[str]) -> State:
    (board,) = fields
    return State(*head, () if board == NONE else tuple(map(_PIECES.__getitem__, board.split("/"))))


def write_position(state: State) -> Sequence[str]:
    pieces = [
        f"{level}{_COLOURS[owner]}{pose.kind.letter}{pose.name}" for level, _, owner, pose in state.pieces
    ]
    return ("/".join(pieces) or NONE,)


def read_move(state: State, text: str) -> Move:
    if text == PASS:
        return Move(None)
    letter = _KIND_LETTER.match(text)
    match [read_points(GRID, part) for part in _ARROW.split(text[letter.end() if letter else 0 :])]:
        case [[_, _, _] as dots]:
            return Move(_read_pose(dots, letter[1].upper() if letter else ""))
        case [[origin], [_, _, _] as dots] | [[origin, *dots]] if len(dots) == 3 and not letter:
            return Move(_read_pose(dots), origin)
        case [[origin], [target]] if not letter:
            return Move(_shifted(judge.own_piece(state, origin).pose, target), origin)
    raise unreadable("Te5,e6,f6", "e5-e9,e10,f10", PASS)


def _read_pose(dots: list[int], letter: str = "") -> Pose:
    if (pose := pose_on(*dots)) is None:
        raise InvalidMoveError(f"no piece has the shape of {','.join(GRID.names[dot] for dot in dots)}")
    if letter not in ("", pose.kind.letter):
        raise InvalidMoveError(f"a piece on {pose.name} is of kind {pose.kind.letter}, not {letter}")
    return pose


def _shifted(pose: Pose, target: int) -> Pose:
    """The pose in the same orientation, with its PÜNCT on the target."""
    for other in pose.kind.at[target]:
        if _offsets(other) == _offsets(pose):
            return other
    raise IllegalMoveError(
        "on-board",
        f"unturned, the piece would reach over the edge at {GRID.names[target]}",
        GRID.names[target],
    )


def _offsets(pose: Pose) -> list[tuple[int, int]]:
    (q, r), *minors = map(GRID.axial.__getitem__, pose.points)
    return [(a - q, b - r) for a, b in minors]


def write_move(move: Move) -> str:
    if move.pose is None:
        return PASS
    lead = move.pose.kind.letter if move.origin is None else f"{GRID.names[move.origin]}-"
    return lead + move.pose.name
