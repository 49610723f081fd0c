"""Why a push or a removal is illegal."""

from collections.abc import Sequence

from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.parts.pushing.area import Area
from gipf_engine.parts.pushing.board import AS_GIPF, CLOSED, MUST, Move, chain, cost
from gipf_engine.parts.pushing.rows import Row, any_compulsory

RULES = {
    "play-area": "Pieces stand on the 37 spots, never on a dot.",
    "enter-at-edge": "A new piece enters on a spot that is next to a dot.",
    "straight-line": "A piece goes along one of the board's lines.",
    "name-dot": "A push onto an occupied spot says which dot it comes from.",
    "full-line": "A line without an empty spot cannot be pushed.",
    "in-reserve": "A piece comes from the reserve; a GIPF-piece takes two.",
    "gipf-first": "Where the board starts empty, a player's first piece is a GIPF-piece.",
    "gipf-entry-closed": "GIPF-pieces enter only from an empty start, and before any other own piece.",
    "row-first": "A row that may not stay is dealt with before play goes on.",
    "once-a-turn": "A player makes one regular move a turn.",
    "must-move": "A player cannot pass in place of their regular move.",
    "no-row": "Pieces are taken only for a row of four in the mover's colour.",
    "within-stretch": "A removal takes from one own row and the pieces that continue it without a gap.",
    "take-once": "Each piece of a removal is tapped once.",
    "name-spot": "A piece that pushes nothing aside is entered by tapping its spot.",
    "must-go": "A removal leaves none of the pieces that must go, such as singles, in the stretch.",
}


def check_push(area: Area, board: Sequence[str], move: Move) -> None:
    if chain(board, move.spots):
        return
    name = area.names[move.spots[0]]
    if move.dot:
        raise IllegalMoveError(
            "full-line", f"the line from {move.dot} through {name} has no empty spot", move.dot, name
        )
    dots = [dot for dot, _ in area.entries[move.spots[0]]]
    raise IllegalMoveError(
        "name-dot", f"{name} is occupied, so the push must name its dot: {' or '.join(dots)}", name, *dots
    )


def check_entering(piece: str, gipf_entry: str, reserve: int) -> None:
    if piece != AS_GIPF and gipf_entry == MUST:
        raise IllegalMoveError("gipf-first", "a player's first piece must be a GIPF-piece")
    if piece == AS_GIPF and gipf_entry == CLOSED:
        raise IllegalMoveError("gipf-entry-closed", "this player can bring in no GIPF-piece now")
    check_reserve(piece, reserve)


def check_reserve(piece: str, reserve: int) -> None:
    if reserve < cost(piece):
        raise IllegalMoveError(
            "in-reserve", f"it takes {cost(piece)} from the reserve, which holds {reserve}"
        )


def check_no_row_is_due(area: Area, rows: list[Row]) -> None:
    if any_compulsory(rows):
        due = next(row for row in rows if row.compulsory)
        raise IllegalMoveError(
            "row-first",
            f"the row on {area.listed(due.spots)} must be dealt with first",
            *area.named(due.spots),
        )


def check_removal(area: Area, rows: list[Row], spots: Sequence[int]) -> None:
    if not rows:
        raise IllegalMoveError("no-row", "the player to move has no row, so nothing can be taken")
    taken = frozenset(spots)
    if not (holding := [row for row in rows if taken <= row.stretch]):
        stretches = " or ".join(area.listed(row.stretch) for row in rows)
        raise IllegalMoveError(
            "within-stretch",
            f"a removal takes only from {stretches}",
            *(name for row in rows for name in area.named(row.stretch)),
        )
    if not any(row.must_go <= taken for row in holding):
        raise IllegalMoveError(
            "must-go",
            f"{area.listed(holding[0].must_go - taken)} must be taken too",
            *area.named(holding[0].must_go - taken),
        )


def left_whole(rows: list[Row], spots: Sequence[int]) -> frozenset[int]:
    """After `check_removal`: a part of a row that had to be broken and is not; empty if there is none."""
    taken = frozenset(spots)
    cleared = [row for row in rows if row.must_go <= taken <= row.stretch]
    whole = [[part for part in row.must_break if not part & taken] for row in cleared]
    return whole[0][0] if all(whole) else frozenset()
