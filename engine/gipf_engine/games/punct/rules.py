"""The rules of PÜNCT: which moves there are, and what they do."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gipf_engine.core.turnings import Turning
from gipf_engine.core.values import FIRST, NOBODY, ONGOING, OPPONENT, OVER, Player, Status, higher, won_by
from gipf_engine.games.punct.poses import (
    CENTRE_MASK,
    GRID,
    IN_LINE,
    KINDS,
    OPPOSITE_SIDES,
    Kind,
    Pose,
    pose_on,
    select,
)
from gipf_engine.parts.movetext import PASS

PIECES_EACH = sum(kind.stock for kind in KINDS)
PLACE, MOVE = "place", "move"  # the kinds of move beside PASS; MOVE is also the only phase


class Laid(NamedTuple):
    """A piece on the board. No two share a level and a PÜNCT point, so those give the order."""

    level: int
    punct: int
    owner: Player
    pose: Pose


class State(NamedTuple):
    variant: str
    phase: str
    mover: Player
    status: Status
    pieces: tuple[Laid, ...]  # sorted, so the lowest come first


class Move(NamedTuple):
    pose: Pose | None  # None is a pass
    origin: int | None = None  # where the PÜNCT comes from; None is the reserve


Tops = dict[int, Laid]
"""The board from above: the top piece on each point that is covered."""


def start(variant: str, options: Mapping[str, str]) -> State:
    return State(variant, MOVE, FIRST, ONGOING, ())


def from_above(pieces: Iterable[Laid]) -> Tops:
    return {point: piece for piece in pieces for point in piece.pose.points}


def height(tops: Tops, point: int) -> int:
    return tops[point].level if point in tops else 0


def is_free(tops: Tops, piece: Laid) -> bool:
    a, b, c = piece.pose.points
    return tops[a] is tops[b] is tops[c] is piece


def lifted(state: State, tops: Tops, piece: Laid) -> Tops:
    """The board from above while a free piece is in the air."""
    rest = tops.copy()
    for point in piece.pose.points:
        del rest[point]
    if piece.level > 1:
        mask = piece.pose.mask
        for lower in state.pieces:
            if lower.pose.mask & mask and lower is not piece:
                rest.update({point: lower for point in lower.pose.points if tops[point] is piece})
    return rest


def resting_level(tops: Tops, pose: Pose) -> int:
    """The level at which a piece lies flat, stacked or as a bridge; 0 if it cannot lie there."""
    ends = height(tops, pose.end)
    if height(tops, pose.other_end) != ends:
        return 0
    middle = height(tops, pose.middle)
    return ends + 1 if middle == ends or (middle < ends and pose.kind.can_bridge) else 0


def shows(tops: Tops, point: int, player: Player) -> bool:
    return point in tops and tops[point].owner is player


def reserve(pieces: Iterable[Laid], player: Player) -> list[int]:
    """How many of each of KINDS the player has yet to place."""
    down = [piece.pose.kind for piece in pieces if piece.owner is player]
    return [kind.stock - down.count(kind) for kind in KINDS]


def count(pieces: Iterable[Laid], player: Player) -> int:
    return [piece.owner for piece in pieces].count(player)


def centre_is_closed(state: State) -> bool:
    """To new pieces: always in `standard`, and in `basic` to White's first."""
    return state.variant == "standard" or (state.mover is FIRST and not count(state.pieces, FIRST))


def placements(state: State, tops: Tops) -> Iterator[tuple[Kind, int]]:
    """Each kind that the mover can place, with the set of its poses."""
    closed = centre_is_closed(state)
    for kind, left in zip(KINDS, reserve(state.pieces, state.mover), strict=True):
        if left > 0 and (poses := kind.clear_of(tops) & (kind.outside_centre if closed else -1)):
            yield kind, poses


def movable(state: State, tops: Tops) -> list[Laid]:
    return [piece for piece in state.pieces if piece.owner is state.mover and is_free(tops, piece)]


def destinations(state: State, tops: Tops, piece: Laid) -> Iterator[list[str]]:
    """The names of the poses that a free piece can move to: first on the bare board, then on pieces."""
    rest, kind, owner = lifted(state, tops, piece), piece.pose.kind, piece.owner
    flat = list(select(kind.names, kind.in_line[piece.punct] & kind.clear_of(rest)))
    if piece.level == 1:
        flat.remove(piece.pose.name)
    yield flat
    yield [
        pose.name
        for target in filter(rest.__contains__, IN_LINE[piece.punct])
        if rest[target].owner is owner
        for pose in kind.at[target]
        if pose.other_end in rest
        and pose.end in rest
        and pose is not piece.pose
        and resting_level(rest, pose)
    ]


def can_move(state: State, tops: Tops, piece: Laid) -> bool:
    """Whether a free piece has anywhere to go. A bare spot nearly always answers that at once."""
    covered, poses_at = tops.keys(), piece.pose.kind.at
    for target in IN_LINE[piece.punct]:
        for pose in poses_at[target]:
            if covered.isdisjoint(pose.points):
                return True
    return any(destinations(state, tops, piece))


def can_act(state: State) -> bool:
    tops = from_above(state.pieces)
    return any(placements(state, tops)) or any(can_move(state, tops, p) for p in movable(state, tops))


def legal_moves(state: State) -> list[str]:
    tops = from_above(state.pieces)
    moves: list[str] = []
    for kind, poses in placements(state, tops):
        moves += select(kind.placements, poses)
    for piece in movable(state, tops):
        origin = f"{GRID.names[piece.punct]}-"
        for names in filter(None, destinations(state, tops, piece)):
            # Much faster than putting the origin before each name in turn.
            moves += (origin + f" {origin}".join(names)).split(" ")
    return moves or [PASS]


def play(state: State, move: Move) -> State:
    pieces, pose = list(state.pieces), move.pose
    if pose:
        level = 1
        if move.origin is not None:
            pieces.remove(from_above(pieces)[move.origin])
            level = resting_level(from_above(pieces), pose)
        pieces.append(Laid(level, pose.punct, state.mover, pose))
    return settle(state.variant, tuple(sorted(pieces)), state.mover)


def colours(pieces: Iterable[Laid]) -> tuple[int, int]:
    """The masks of the points that show White and that show Black."""
    white = covered = 0
    for _, _, owner, pose in pieces:
        covered |= pose.mask
        white = white | pose.mask if owner is FIRST else white & ~pose.mask
    return white, covered ^ white


def is_connected(colour: int) -> bool:
    return any(colour & far and GRID.flood(near, colour) & far for near, far in OPPOSITE_SIDES)


def centre_counts(pieces: Iterable[Laid]) -> tuple[int, int]:
    white, black = colours(pieces)
    return (white & CENTRE_MASK).bit_count(), (black & CENTRE_MASK).bit_count()


def settle(variant: str, pieces: tuple[Laid, ...], moved: Player) -> State:
    """What follows a move by `moved`. The first ending that applies decides."""
    state = State(variant, MOVE, OPPONENT[moved], ONGOING, pieces)
    shown = colours(pieces)
    if is_connected(shown[moved - 1]):
        status = won_by(moved, "connection")
    elif is_connected(shown[state.mover - 1]):
        status = won_by(state.mover, "connection")
    elif count(pieces, moved) == PIECES_EACH:
        status = won_by(higher(*centre_counts(pieces)) if variant == "standard" else NOBODY, "last-piece")
    elif can_act(state) or can_act(state._replace(mover=moved)):
        return state
    else:
        status = won_by(NOBODY, "no-moves")
    return State(variant, OVER, NOBODY, status, pieces)


def turned(state: State, turning: Turning) -> State:
    """A mirror makes a piece that bends left one that bends right, and both players have as many of each."""
    pieces = []
    for level, punct, owner, pose in state.pieces:
        image = pose_on(*map(turning.points.__getitem__, pose.points))
        assert image
        pieces.append(Laid(level, turning.points[punct], owner, image))
    return state._replace(pieces=tuple(sorted(pieces)))
