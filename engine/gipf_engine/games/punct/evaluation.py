"""What the computer player weighs in PÜNCT, and which of its thousands of moves it tries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from gipf_engine.core.evaluation import Costs, Evaluation, Weights
from gipf_engine.core.memo import Memo
from gipf_engine.core.values import FIRST, OPPONENT
from gipf_engine.games.punct import rules
from gipf_engine.games.punct.poses import CENTRE_MASK, GRID, IN_LINE, KINDS, OPPOSITE_SIDES, POSES, select
from gipf_engine.games.punct.rules import PIECES_EACH, Laid, State, Tops
from gipf_engine.games.punct.weights import WEIGHTS
from gipf_engine.parts.features import by_count, groups, split, spreader

_SPREAD = spreader(GRID)
_ALL = GRID.mask(GRID.points)
_ACROSS = 17
_MOST_LACKING = 14
_BANDS = [
    [GRID.mask_where((q, r, -q - r)[axis] == at - 8 for q, r in GRID.axial) for at in range(_ACROSS)]
    for axis in range(3)
]
"""For each pair of opposite sides, the rows of points from one to the other."""
_COVERING: list[list[str]] = [[] for _ in GRID.points]
for _pose in POSES.values():
    for _point in _pose.points:
        _COVERING[_point].append(_pose.name)
_ALL_POSES = frozenset(POSES)
_RIM = _SPREAD(CENTRE_MASK) & ~CENTRE_MASK
# How many points of the centre a piece can move to, in three steps, by its PÜNCT's point.
_WAYS_IN = [min(((GRID.mask(line) & CENTRE_MASK).bit_count() + 3) // 4, 2) for line in IN_LINE]

Aim = dict[str, list[tuple[int, str]]]
"""For the letter of each kind, the poses that serve a purpose with how well they do, the best first."""


def _aim(gains: Iterable[tuple[int, str]]) -> Aim:
    aim: Aim = {kind.letter: [] for kind in KINDS}
    for gain, name in sorted(gains, reverse=True):
        if gain:
            aim[POSES[name].kind.letter].append((gain, name))
    return aim


_CENTRAL = _aim(((pose.mask & CENTRE_MASK).bit_count(), name) for name, pose in POSES.items())
_BY_CENTRE = _aim(((pose.mask & (_RIM | CENTRE_MASK)).bit_count(), name) for name, pose in POSES.items())


class Chain(NamedTuple):
    """A group, and how it lies along the axis on which it is longest."""

    span: int
    axis: int
    first: int
    mask: int


def _chain(group: int) -> Chain:
    crossed = [[at for at, band in enumerate(bands) if band & group] for bands in _BANDS]
    return max(Chain(len(ats), axis, ats[0], group) for axis, ats in enumerate(crossed))


def _shape(colour: int) -> tuple[Chain, int]:
    """A colour's longest group, and the span that it would have with every gap of two points filled."""
    if not colour:
        return Chain(0, 0, 0, 0), 0
    longest = max(map(_CHAINS.__getitem__, groups(GRID, colour)))
    return longest, _CHAINS[GRID.flood(longest.mask, _SPREAD(colour) & _ALL)].span


_CHAINS = Memo(_chain)
_SHAPES = Memo(_shape)


def _colours(state: State) -> tuple[int, int]:
    white, black = rules.colours(state.pieces)
    return (white, black) if state.mover is FIRST else (black, white)


def _lacking(chain: Chain, colour: int, other: int) -> int:
    """How many bare points a group needs to reach both its sides, around the opponent's pieces."""
    bands, reached, bare = _BANDS[chain.axis], chain.mask, _ALL & ~(colour | other)
    lacking, rest = 0, colour ^ reached
    while lacking < _MOST_LACKING and (open_ends := (not reached & bands[0]) + (not reached & bands[-1])):
        lacking += open_ends
        reached |= _SPREAD(reached) & bare
        if rest and (touched := _SPREAD(reached) & rest):
            rest ^= (joined := GRID.flood(touched, rest))
            reached |= joined
    return min(lacking, _MOST_LACKING)


def scorer(weights: Weights) -> Callable[[State], int]:
    spans = [by_count(steps) for steps in split(weights["span"], 4)]
    leads, sides = split(weights["centre"], 3), split(weights["side"], 4)
    lacking = [by_count(steps) for steps in split(weights["lacking"], 4)]
    pieces, races = split(weights["piece"], 4), split(weights["race"], 12)

    def each_piece(state: State, first_row: int) -> int:
        """By how much of the centre it shows, and whether it is pinned, raised, or free to go there."""
        total = covered = 0
        for level, punct, owner, pose in reversed(state.pieces):
            kind = 0 if pose.mask & covered else 1 if level > 1 else 2 + _WAYS_IN[punct]
            central = (pose.mask & CENTRE_MASK & ~covered).bit_count()
            total += pieces[first_row + (owner is not state.mover)][5 * central + kind]
            covered |= pose.mask
        return total

    def score(state: State) -> int:
        own, other = colours = _colours(state)
        placed = rules.count(state.pieces, state.mover)
        counts, total = (placed, len(state.pieces) - placed), weights["tempo"][0]
        standard = state.variant == "standard"
        for side, colour in enumerate(colours):
            longest, loosely = _SHAPES[colour]
            piece, shown, rim = sides[2 * standard + side]
            total += spans[side][longest.span] + spans[2 + side][loosely]
            total += lacking[2 * standard + side][_lacking(longest, colour, colours[1 - side])]
            if loosely >= _ACROSS - 2 and _GAPS[colour]:
                total += weights["link"][side]
            total += piece * counts[side] + shown * colour.bit_count() + rim * (colour & _RIM).bit_count()
        total += each_piece(state, 2 * standard)
        lead = (own & CENTRE_MASK).bit_count() - (other & CENTRE_MASK).bit_count()
        if not standard:
            return total + leads[2][0] * lead
        # The side that leads in the centre gains by every piece that it places, as the last ends the game.
        each, ahead, each_placed, near_end = leads[lead < 0]
        sign, most = (lead > 0) - (lead < 0), counts[lead < 0]
        left, trailing = PIECES_EACH - most, PIECES_EACH - counts[lead >= 0]
        race = races[6 * (lead < 0) + min(left // 2, 5)]
        total += race[min((abs(lead) + 1) // 2, 4)] + race[5] * sign * min(max(trailing - left, -4), 4)
        return total + each * lead + sign * (ahead + each_placed * most + near_end * max(most - 13, 0))

    return score


def _ends(chain: Chain) -> Aim:
    """The poses that lengthen a group, each with the number of rows that it adds."""
    bands, gains = _BANDS[chain.axis], {}
    for beyond in (bands[: chain.first][::-1][:3], bands[chain.first + chain.span :][:3]):
        for point in GRID.points_of(_SPREAD(chain.mask) & beyond[0]) if beyond else ():
            for name in _COVERING[point]:
                mask = POSES[name].mask
                gains[name] = len([band for band in beyond if band & mask])
    return _aim((gain, name) for name, gain in gains.items())


_ENDS = Memo(_ends, 128)


class Option(NamedTuple):
    """A kind in reserve or a free piece, and the names of the poses that it can take."""

    start: str  # of the names of its moves
    piece: Laid | None
    flat: list[str]
    raised: list[str]


def _placings(state: State, tops: Tops) -> list[Option]:
    return [Option(k.letter, None, list(select(k.names, p)), []) for k, p in rules.placements(state, tops)]


def _moving(state: State, tops: Tops, piece: Laid) -> Option:
    flat, raised = rules.destinations(state, tops, piece)
    return Option(f"{GRID.names[piece.punct]}-", piece, flat, raised)


def _gaps(colour: int) -> tuple[tuple[int, int], ...]:
    """Pairs of masks, such that a piece which covers a point of each connects two sides."""
    found = []
    for sides in OPPOSITE_SIDES:
        near, far = (_SPREAD(GRID.flood(side, colour)) & _ALL | side for side in sides)
        if near := near & _SPREAD(_SPREAD(far) & _ALL):
            found.append((near, far & _SPREAD(_SPREAD(near) & _ALL)))
    return tuple(found)


def _poses_across(gaps: tuple[tuple[int, int], ...]) -> frozenset[str]:
    return frozenset(
        name
        for near, far in gaps
        for point in GRID.points_of(near)
        for name in _COVERING[point]
        if POSES[name].mask & far
    )


_GAPS, _POSES_ACROSS = Memo(_gaps), Memo(_poses_across, 256)


def _links(colour: int) -> frozenset[str]:
    """The poses in which one more piece connects two sides: any, if lifting it has uncovered a link."""
    gaps = _GAPS[colour]
    return _ALL_POSES if gaps and rules.is_connected(colour) else _POSES_ACROSS[gaps]


def _connections(state: State) -> Iterator[tuple[str, str]]:
    """The moves that connect two sides for the mover, as the start of the move's name and the pose."""
    tops, side = rules.from_above(state.pieces), state.mover - 1
    shown = rules.colours(state.pieces)[side]
    if links := _links(shown):
        for option in _placings(state, tops):
            yield from ((option.start, name) for name in filter(links.__contains__, option.flat))
    for piece in rules.movable(state, tops):
        if piece.level > 1:
            colour = rules.colours([other for other in state.pieces if other is not piece])[side]
        else:
            colour = shown & ~piece.pose.mask
        if (links or colour & ~shown) and (left := _links(colour)):
            option = _moving(state, tops, piece)
            yield from ((option.start, n) for n in filter(left.__contains__, option.flat + option.raised))


def _last_placement(state: State) -> list[str]:
    if rules.count(state.pieces, state.mover) < PIECES_EACH - 1:
        return []
    options = rules.placements(state, rules.from_above(state.pieces))
    return [next(select(kind.placements, poses)) for kind, poses in options]


def finishers(state: State) -> Sequence[str]:
    return [start + name for start, name in islice(_connections(state), 1)] + _last_placement(state)


def _defences(options: list[Option], other: int, threats: list[str]) -> list[str]:
    """Some moves that lie in the way of every threat, and all that cover a dot of the opponent's."""
    blocks = {name for point in POSES[threats[0]].points for name in _COVERING[point]}
    for threat in threats:
        blocks = {name for name in blocks if POSES[name].mask & POSES[threat].mask}
    moves = []
    for start, _, flat, raised in options:
        moves += [start + name for name in islice(filter(blocks.__contains__, flat + raised), 3)]
        moves += [start + name for name in raised if POSES[name].mask & other]
    return moves


def _promising(options: list[Option], own: int, other: int) -> list[str]:
    """The best few moves that lengthen, block, take the centre, prepare to take it, or cover."""
    mine, theirs = _SHAPES[own][0], _SHAPES[other][0]
    aims = (_ENDS[mine], 8), (_ENDS[theirs], 4), (_CENTRAL, 6), (_BY_CENTRE, 4)
    ranked: list[list[tuple[int, str]]] = [[] for _ in aims]
    covers = []
    for start, piece, flat, raised in options:
        left = piece.pose.mask if piece else 0
        loss = (left & CENTRE_MASK).bit_count() + 2 * bool(left & mine.mask) + bool(piece)
        letter, possible = piece.pose.kind.letter if piece else start, set(flat)
        for (aim, _), found in zip(aims[:3] if piece else aims, ranked, strict=False):
            found += islice(
                ((gain - loss, start + name) for gain, name in aim[letter] if name in possible), 2
            )
        for name in raised:
            if covered := (mask := POSES[name].mask) & other:
                gain = (
                    covered.bit_count()
                    + (covered & theirs.mask).bit_count()
                    + (mask & CENTRE_MASK).bit_count()
                )
                covers.append((gain - loss, start + name))
    moves = [move for (_, most), found in zip(aims, ranked, strict=True) for _, move in nlargest(most, found)]
    return moves + [move for _, move in nlargest(8, covers)]


def candidates(state: State) -> Sequence[str] | None:
    for start, name in _connections(state):
        return [start + name]
    tops, (own, other) = rules.from_above(state.pieces), _colours(state)
    placings = _placings(state, tops)
    options = placings + [_moving(state, tops, piece) for piece in rules.movable(state, tops)]
    threats = [name for _, name in _connections(state._replace(mover=OPPONENT[state.mover]))]
    moves = (
        _defences(options, other, list(dict.fromkeys(threats)))
        if threats
        else _promising(options, own, other)
    )
    moves += [option.start + option.flat[0] for option in placings[:1]]  # the last one ends the game
    return list(dict.fromkeys(moves)) or None


def costs(state: State) -> Costs:
    down = len(state.pieces)
    return Costs(play=85 + 6 * down, score=180 + 17 * down, moves=3000 + 120 * down)


EVALUATION = Evaluation(
    costs=costs,
    weights=WEIGHTS,
    scorer=scorer,
    candidates=candidates,
    finishers=finishers,
)
