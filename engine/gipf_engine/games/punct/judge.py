"""Why a PÜNCT move is illegal."""

from collections.abc import Sequence

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.values import Player
from gipf_engine.games.punct import rules
from gipf_engine.games.punct.poses import CENTRE_MASK, GRID, IN_LINE, KINDS, Kind, Pose
from gipf_engine.games.punct.rules import Laid, Move, State, Tops

RULES = {
    "in-reserve": "A player places only a kind of piece that they still hold.",
    "empty-point": "A new piece goes on three empty points.",
    "centre-closed": "No new piece covers the centre. In the basic game that binds only White's first.",
    "own-piece": "A move begins on the PÜNCT of one of the player's own pieces.",
    "blocked-piece": "A piece does not move while any dot of another lies over it.",
    "straight-line": "The PÜNCT moves along a straight line, or stays where it is.",
    "same-shape": "A piece may be turned, but is neither flipped nor exchanged for another.",
    "on-board": "All three dots of a piece lie on the board.",
    "must-change": "A piece is not put back just as it lay.",
    "level-ends": "The two ends of a piece rest at the same height.",
    "high-middle": "The point under the middle of a piece is no higher than those under its ends.",
    "level-triangle": "A triangle never bridges: its three dots rest at the same height.",
    "punct-on-own": "On top of other pieces, the PÜNCT lies over the player's own colour.",
    "must-move": "A player passes only when they can neither place nor move a piece.",
}
NAMES = GRID.names


def check(state: State, move: Move) -> None:
    if move.pose is None:
        if rules.can_act(state):
            raise IllegalMoveError("must-move", "a player who can place or move a piece must")
    elif move.origin is None:
        _check_placement(state, move.pose)
    else:
        _check_move(state, move.origin, move.pose)


def check_in_reserve(state: State, kind: Kind) -> None:
    if not rules.reserve(state.pieces, state.mover)[KINDS.index(kind)]:
        raise IllegalMoveError("in-reserve", f"the player has placed every piece of kind {kind.letter}")


def _check_placement(state: State, pose: Pose) -> None:
    check_in_reserve(state, pose.kind)
    if taken := pose.mask & sum(rules.colours(state.pieces)):
        raise IllegalMoveError(
            "empty-point", f"{NAMES[GRID.points_of(taken)[0]]} is covered", NAMES[GRID.points_of(taken)[0]]
        )
    if (central := pose.mask & CENTRE_MASK) and rules.centre_is_closed(state):
        cause = f"{NAMES[GRID.points_of(central)[0]]} is in the centre, which is closed to this new piece"
        raise IllegalMoveError("centre-closed", cause, NAMES[GRID.points_of(central)[0]])


def own_piece(state: State, origin: int) -> Laid:
    """The mover's highest piece with its PÜNCT on that point."""
    for piece in reversed(state.pieces):
        if piece.punct == origin and piece.owner is state.mover:
            return piece
    raise IllegalMoveError("own-piece", f"the player to move has no PÜNCT on {NAMES[origin]}", NAMES[origin])


def free_piece(state: State, tops: Tops, origin: int) -> Laid:
    piece = own_piece(state, origin)
    if not rules.is_free(tops, piece):
        covered = next(point for point in piece.pose.points if tops[point] is not piece)
        raise IllegalMoveError(
            "blocked-piece", f"another piece lies over its dot on {NAMES[covered]}", NAMES[covered]
        )
    return piece


def _check_line(origin: int, target: int) -> None:
    if target not in IN_LINE[origin]:
        raise IllegalMoveError(
            "straight-line",
            f"no line leads from {NAMES[origin]} to {NAMES[target]}",
            NAMES[origin],
            NAMES[target],
        )


def _check_move(state: State, origin: int, pose: Pose) -> None:
    tops = rules.from_above(state.pieces)
    piece = free_piece(state, tops, origin)
    _check_line(origin, pose.punct)
    if pose.kind is not piece.pose.kind:
        cause = (
            f"the piece is of kind {piece.pose.kind.letter}, but {pose.name} is of kind {pose.kind.letter}"
        )
        raise IllegalMoveError("same-shape", cause, *pose.dots)
    if pose is piece.pose:
        raise IllegalMoveError("must-change", f"the piece already lies on {pose.name}", *pose.dots)
    check_rest(rules.lifted(state, tops, piece), pose, state.mover)


def check_rest(tops: Tops, pose: Pose, owner: Player) -> int:
    """The level at which the piece comes to rest, if it may."""
    level = rules.resting_level(tops, pose)
    if not level:
        names = [NAMES[point] for point in pose.points]
        heights = ", ".join(f"{NAMES[point]} has height {rules.height(tops, point)}" for point in pose.points)
        if not pose.kind.can_bridge:
            raise IllegalMoveError("level-triangle", f"a triangle must lie level, but {heights}", *names)
        if rules.height(tops, pose.end) != rules.height(tops, pose.other_end):
            raise IllegalMoveError("level-ends", f"both ends must rest at one height, but {heights}", *names)
        raise IllegalMoveError(
            "high-middle", f"the middle cannot rest higher than the ends, but {heights}", *names
        )
    if level > 1 and not rules.shows(tops, pose.punct, owner):
        cause = f"a raised PÜNCT must lie over its own colour, which {NAMES[pose.punct]} does not show"
        raise IllegalMoveError("punct-on-own", cause, NAMES[pose.punct])
    return level


def check_begun(state: State, kind: Kind, origin: int | None, dots: Sequence[int]) -> None:
    """Refuses a piece's PÜNCT and perhaps more of its dots, unless some way to complete them is legal."""
    if origin is not None:
        _check_line(origin, dots[0])
    (q, r), *minors = map(GRID.axial.__getitem__, dots)
    offsets, names = {(a - q, b - r) for a, b in minors}, [NAMES[dot] for dot in dots]
    listed = ",".join(names)
    if len(offsets) < len(minors) or not any(map(offsets.issubset, kind.turned)):
        raise IllegalMoveError("same-shape", f"no piece of kind {kind.letter} has dots on {listed}", *names)
    if not (poses := [pose for pose in kind.at[dots[0]] if set(dots) <= set(pose.points)]):
        raise IllegalMoveError("on-board", f"on {listed}, the piece would reach over the edge", *names)
    refusals = []
    for pose in poses:
        try:
            return check(state, Move(pose, origin))
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    # Best is a refusal that is about the last dot itself, and not about one that has yet to be chosen.
    raise max(refusals, key=lambda refusal: NAMES[dots[-1]] in refusal.points)
