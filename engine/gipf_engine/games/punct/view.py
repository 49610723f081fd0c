"""PÜNCT as a frontend sees it: pieces, counters, taps and effects."""

from collections.abc import Sequence
from itertools import chain

from gipf_engine.core.effects import Script
from gipf_engine.core.errors import InvalidPositionError
from gipf_engine.core.setups import Setup
from gipf_engine.core.steps import Steps, choice_first
from gipf_engine.core.values import FIRST, SECOND, Piece
from gipf_engine.games.punct import judge, rules
from gipf_engine.games.punct.info import INFO
from gipf_engine.games.punct.poses import GRID, KINDS, POSES, pose_on
from gipf_engine.games.punct.rules import MOVE, PLACE, Laid, Move, State
from gipf_engine.parts.movetext import PASS

_KIND_IDS = {kind.symbol: kind.id for kind in INFO.piece_kinds}
_KINDS = {_KIND_IDS[kind.letter]: kind for kind in KINDS}


def _piece(laid: Laid) -> Piece:
    dots = laid.pose.dots
    return Piece(dots[0], _KIND_IDS[laid.pose.kind.letter], laid.owner, laid.level, 1, (), dots[1:])


def pieces(state: State) -> list[Piece]:
    return list(map(_piece, state.pieces))


def counters(state: State) -> tuple[int | None, ...]:
    score = rules.centre_counts(state.pieces) if state.variant == "standard" else (None, None)
    reserves = zip(rules.reserve(state.pieces, FIRST), rules.reserve(state.pieces, SECOND), strict=True)
    return *score, *chain.from_iterable(reserves)


def compose(setup: Setup) -> State:
    """A piece whose level is left out lies on top of those that are listed before it."""
    laid: list[Laid] = []
    heights = [0] * len(GRID.points)
    for piece in setup.pieces:
        dots = (piece.point, *piece.other_points)
        pose = pose_on(*map(GRID.index.__getitem__, dots))
        if pose is None or _KIND_IDS[pose.kind.letter] != piece.kind:
            cause = f"a {piece.kind} with its PÜNCT on {dots[0]} cannot cover {dots[1]} and {dots[2]}"
            raise InvalidPositionError("pieces", cause)
        level = piece.level or 1 + max(heights[point] for point in pose.points)
        for point in pose.points:
            heights[point] = max(heights[point], level)
        laid.append(Laid(level, pose.punct, piece.owner, pose))
    return State(*setup.head, tuple(laid))


def steps(state: State, move: str) -> Steps:
    if move[0] in _KIND_IDS:
        kind, first, name = PLACE, _KIND_IDS[move[0]], move[1:]
    elif move == PASS:
        return Steps(PASS, (PASS,))
    else:
        kind, (first, name) = MOVE, move.split("-")
    punct, minor, other_minor = POSES[name].dots
    # Called for thousands of moves at each tap, and this skips the slow constructor of a NamedTuple.
    return tuple.__new__(Steps, (kind, (first, punct, minor, other_minor), 2, 2))


def first_steps(state: State, moves: Sequence[str]) -> list[str]:
    tops = rules.from_above(state.pieces)
    kinds = [_KIND_IDS[kind.letter] for kind, _ in rules.placements(state, tops)]
    origins = [GRID.names[p.punct] for p in rules.movable(state, tops) if rules.can_move(state, tops, p)]
    return kinds + origins or [PASS]


def move_prefix(step: str) -> str:
    return _KINDS[step].letter if step in _KINDS else step


def spell_steps(state: State, taps: Sequence[str]) -> str:
    """A move has no spelling until all its dots are known, so the judge tries the ways to complete it."""
    first, *names = taps
    if first == PASS or not all(name in GRID.index for name in names):
        return ""
    if first in _KINDS:
        kind, origin = _KINDS[first], None
        judge.check_in_reserve(state, kind)
    else:
        origin, tops = GRID.index[first], rules.from_above(state.pieces)
        if not names and not rules.height(tops, origin) and any(rules.placements(state, tops)):
            raise choice_first()
        kind = judge.free_piece(state, tops, origin).pose.kind
    if names:
        judge.check_begun(state, kind, origin, [GRID.index[name] for name in names])
    return ""


def prompt(state: State, taps: Sequence[str], next_steps: Sequence[str]) -> str:
    if len(taps) == 1:
        return "place-punct" if taps[0] in _KINDS else "move-punct"
    return "choose-piece" if not taps else "second-dot" if len(taps) == 2 else "last-dot"


def effects(before: State, move: Move, after: State, script: Script) -> None:
    if move.pose is None:
        return
    new = _piece(rules.from_above(after.pieces)[move.pose.punct])
    if move.origin is None:
        script.place(new)
        return
    old = _piece(rules.from_above(before.pieces)[move.origin])
    turned_on_the_spot = (old.point, old.level) == (new.point, new.level)
    (script.change if turned_on_the_spot else script.move)(old, new)
