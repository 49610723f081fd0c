"""Where PÜNCT engines go wrong."""

from collections.abc import Iterator

from gipf_engine.core.values import NOBODY, OPPONENT, PLAYERS, SECOND, Player, higher
from gipf_engine.games.punct import rules
from gipf_engine.games.punct.poses import CENTRE_MASK, GRID, IN_LINE, OPPOSITE_SIDES
from gipf_engine.games.punct.rules import Laid, Move, State, Tops
from gipf_kit.traps.trap import Trap

_HIGH = 5


def _source(before: State, move: Move) -> Laid | None:
    return None if move.origin is None else rules.from_above(before.pieces)[move.origin]


def _kept_dots(before: State, move: Move) -> int:
    piece = _source(before, move)
    return (piece.pose.mask & move.pose.mask).bit_count() if piece and move.pose else 0


def _in_the_air(before: State, move: Move) -> list[Laid]:
    source = _source(before, move)
    return [piece for piece in before.pieces if piece is not source]


def _below(before: State, move: Move) -> Tops:
    return rules.from_above(_in_the_air(before, move))


def _gap(before: State, move: Move) -> int:
    """How many levels the middle of the moved piece hangs over what is below it."""
    if move.pose is None or move.origin is None:
        return 0
    below = _below(before, move)
    return rules.height(below, move.pose.end) - rules.height(below, move.pose.middle)


def _bridges_one_piece(before: State, move: Move, after: State) -> bool:
    if not (move.pose and _gap(before, move)):
        return False
    below = _below(before, move)
    return below[move.pose.end] is below[move.pose.other_end]


def _rests_on_bridge(before: State, move: Move, after: State) -> bool:
    if move.pose is None or move.origin is None:
        return False
    below = _below(before, move)
    ends = (move.pose.end, move.pose.other_end) if move.pose.kind.can_bridge else move.pose.points
    dots = [point for piece in _in_the_air(before, move) for point in piece.pose.points]
    return any(rules.height(below, end) > dots.count(end) for end in ends)


def _blocked_without_contact(before: State, move: Move, after: State) -> bool:
    for piece in after.pieces:
        over = [p.level for p in after.pieces if p.level > piece.level and p.pose.mask & piece.pose.mask]
        if piece.owner is after.mover and over and min(over) > piece.level + 1:
            return True
    return False


def _hanging_puncts(state: State) -> Iterator[Player]:
    """For each bridge that the mover could build but for its hanging PÜNCT, the colour under that."""
    tops = rules.from_above(state.pieces)
    for piece in rules.movable(state, tops):
        if piece.pose.kind.punct_in_middle:
            rest = rules.lifted(state, tops, piece)
            for target in IN_LINE[piece.punct]:
                for pose in piece.pose.kind.at[target]:
                    if pose.end in rest and rules.resting_level(rest, pose) > rules.height(rest, target) + 1:
                        yield rest[target].owner if target in rest else NOBODY


def _connected(pieces: list[Laid] | tuple[Laid, ...]) -> list[Player]:
    return [p for p, colour in zip(PLAYERS, rules.colours(pieces), strict=True) if rules.is_connected(colour)]


def _connects(after: State, pair: int) -> bool:
    near, far = OPPOSITE_SIDES[pair]
    return any(GRID.flood(near, colour) & far for colour in rules.colours(after.pieces))


def _centre_leader(state: State) -> Player:
    return higher(*rules.centre_counts(state.pieces))


def _covered_dots_would_count(before: State, move: Move, after: State) -> bool:
    masks = [[p.pose.mask & CENTRE_MASK for p in after.pieces if p.owner is player] for player in PLAYERS]
    white, black = (sum(map(int.bit_count, own)) for own in masks)
    return after.status.reason == "last-piece" and higher(white, black) != after.status.winner


def _stacked(state: State) -> float:
    return sum(piece.level for piece in state.pieces)


def _race(state: State) -> float:
    return len(state.pieces) + sum(rules.centre_counts(state.pieces))


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "duplicates",
        "Equal pieces count once, as does a symmetric piece turned round; a triangle has three PÜNCT points.",
        lambda before, move, after: not before.pieces,
    ),
    Trap(
        "overlap",
        "A piece is lifted first, so it may land on points that it has just left.",
        lambda before, move, after: (
            _kept_dots(before, move) > 0 and move.pose is not None and move.pose.punct != move.origin
        ),
    ),
    Trap(
        "turn-on-the-spot",
        "Turning a piece about its PÜNCT is a move.",
        lambda before, move, after: move.pose is not None and move.pose.punct == move.origin,
    ),
    Trap(
        "same-three-points",
        "Covering the same points with the PÜNCT on another of them is a move.",
        lambda before, move, after: _kept_dots(before, move) == 3,
    ),
    Trap(
        "chain-in-the-air",
        "A chain that shows only while a piece is lifted does not win.",
        lambda before, move, after: not after.status.over and bool(_connected(_in_the_air(before, move))),
    ),
    Trap("bridge-on-one-piece", "Both ends of a bridge may rest on one piece.", _bridges_one_piece, _stacked),
    Trap(
        "deep-gap",
        "The middle of a bridge may hang over a gap of any depth.",
        lambda before, move, after: _gap(before, move) > 1,
        _stacked,
    ),
    Trap(
        "height-over-gap",
        "Height is a level, not a count of dots: a bridge carries.",
        _rests_on_bridge,
        _stacked,
    ),
    Trap(
        "blocked-without-contact",
        "A bridge blocks the piece under its middle without touching it.",
        _blocked_without_contact,
        _stacked,
    ),
    Trap(
        "hanging-punct",
        "The PÜNCT may be the hanging middle of a bridge, over its own colour.",
        lambda before, move, after: (
            _gap(before, move) > 0 and bool(move.pose and move.pose.kind.punct_in_middle)
        ),
        _stacked,
    ),
    Trap(
        "hanging-punct-over-nothing",
        "A PÜNCT may not hang over an empty point.",
        lambda before, move, after: NOBODY in _hanging_puncts(after),
        _stacked,
    ),
    Trap(
        "hanging-punct-over-opponent",
        "A PÜNCT may not hang over the opponent's colour.",
        lambda before, move, after: OPPONENT[after.mover] in _hanging_puncts(after) and not after.status.over,
        _stacked,
    ),
    Trap(
        "move-into-centre",
        "The centre is closed to new pieces, but open to moves.",
        lambda before, move, after: (
            move.origin is not None and bool(move.pose and move.pose.mask & CENTRE_MASK)
        ),
        variants=("standard",),
    ),
    Trap(
        "place-in-centre",
        "In the basic game even Black's first piece may go into the centre.",
        lambda before, move, after: (
            len(after.pieces) == 2 and before.mover is SECOND and rules.centre_counts(after.pieces)[1] > 0
        ),
        variants=("basic",),
    ),
    Trap("connect-across", "A chain between columns a and q wins.", lambda b, m, after: _connects(after, 0)),
    Trap(
        "connect-rising",
        "A chain between the sides with b1 and p17 wins.",
        lambda b, m, after: _connects(after, 1),
    ),
    Trap(
        "connect-falling",
        "A chain between the sides with b10 and p8 wins.",
        lambda b, m, after: _connects(after, 2),
    ),
    Trap(
        "uncovered-chain",
        "A move that uncovers the opponent's chain is legal, and loses.",
        lambda before, move, after: _connected(after.pieces) == [OPPONENT[before.mover]],
    ),
    Trap(
        "both-connected",
        "If a move connects both players, the player who moved wins.",
        lambda before, move, after: len(_connected(after.pieces)) == 2,
    ),
    Trap(
        "last-piece",
        "One player's last piece ends the game with no reply, even if they are behind in the centre.",
        lambda before, move, after: (
            after.status.reason == "last-piece" and _centre_leader(after) is OPPONENT[before.mover]
        ),
        _race,
    ),
    Trap(
        "level-centre",
        "Equal counts in the centre are a draw.",
        lambda before, move, after: after.status.reason == "last-piece" and not _centre_leader(after),
        variants=("standard",),
    ),
    Trap(
        "last-piece-connects",
        "A connection made with the last piece wins, whoever leads in the centre.",
        lambda before, move, after: (
            after.status.reason == "connection"
            and rules.count(after.pieces, before.mover) == rules.PIECES_EACH
            and _centre_leader(after) is OPPONENT[before.mover]
        ),
    ),
    Trap(
        "covered-centre",
        "Covered dots do not count in the centre.",
        _covered_dots_would_count,
        _race,
        ("standard",),
    ),
    Trap(
        "no-limits",
        "There is no highest level, no draw by repetition, and no limit on the number of moves.",
        # A position shows only its levels. The games in traps.txt also repeat, and pass 200 moves.
        lambda before, move, after: any(piece.level > _HIGH for piece in after.pieces),
        _stacked,
    ),
    Trap(
        "row-ten",
        "Minor dots are written by row as a number, so that n8 comes before n10.",
        lambda before, move, after: move.pose is not None and move.pose.dots[1] > move.pose.dots[2],
    ),
    Trap(
        "level-ten",
        "Levels reach two digits.",
        lambda before, move, after: any(piece.level >= 10 for piece in after.pieces),
        _stacked,
    ),
)
