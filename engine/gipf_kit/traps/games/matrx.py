"""Where MATRX GIPF engines go wrong."""

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import OPPONENT, PLAYERS, Player
from gipf_engine.games.matrx import rules
from gipf_engine.games.matrx.rules import GRID, KIND_OF, OWN, PAIRS, SIZE, State
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing.board import GIPF, MOVE, PUSH, REMOVE, Move
from gipf_engine.parts.pushing.potentials import DONE, DVONN, EXTRA, MID, OPEN, PUNCT, TAMSK, ZERTZ, tops_of
from gipf_engine.parts.pushing.rows import Row
from gipf_kit.traps.pushing import near_rows
from gipf_kit.traps.trap import Trap


def _rows(state: State, player: Player) -> list[Row]:
    return rules.rows(tops_of(state.board), player)


def _due_rows(state: State) -> list[Row]:
    return _rows(state, state.mover) if state.phase == REMOVE else []


def _flights(state: State, kinds: str) -> list[tuple[int, int]]:
    """The legal moves of the mover's potentials of these kinds, as (spots passed, target)."""
    tops, mover = tops_of(state.board), state.mover
    if state.phase != MOVE or rules.must_push_gipf(tops, state.reserve[mover - 1]):
        return []
    return [
        (GRID.ray_towards(origin, target).index(target), target)
        for origin in find_all(tops, PAIRS[mover])
        if KIND_OF[tops[origin]] in kinds
        for target in rules.targets(tops, mover, origin)
    ]


def _uncovers_row(before: State, move: Move, after: State, player: Player) -> bool:
    old = [row.spots for row in _rows(before, player)]
    new = _rows(after, player) if move.kind == REMOVE and not after.status.over else []
    return any(not any(row.spots <= spots for spots in old) for row in new)


def _has_gap(state: State) -> bool:
    """On the line of a row, more pieces stand behind an empty spot."""
    return any(
        state.board[spot] != EMPTY and spot not in row.stretch
        for row in _due_rows(state)
        for line in GRID.lines
        if row.spots <= set(line)
        for spot in line
    )


def _crowded(state: State) -> float:
    tops = tops_of(state.board)
    return sum(near_rows(tops, OWN[player], GRID) for player in PLAYERS)


def _pair_rows(state: State) -> float:
    tops = tops_of(state.board)
    return sum(near_rows(tops, PAIRS[player], GRID) for player in PLAYERS)


def _stacked(state: State) -> float:
    units = "".join(state.board)
    flying = sum(SIZE[unit] for unit in units if KIND_OF.get(unit) in (DVONN, PUNCT))
    return 30 * (len(units) - len(state.board)) + 5 * flying + _crowded(state)


def _tamsk_inward(state: State) -> float:
    pairs = find_all(tops_of(state.board), "".join(rules.ENTERING[player][TAMSK] for player in PLAYERS))
    return sum(5 * (4 - GRID.radius(spot)) for spot in pairs) + _crowded(state) / 3


def _drained(state: State) -> float:
    return -sum(count // 2 for reserve in state.reserve for count in reserve[1:])


def _is_stuck(state: State) -> bool:
    moves = rules.potential_moves(tops_of(state.board), state.mover)
    return not moves and not rules.can_enter(state.reserve[state.mover - 1])


def _stuck_with_extra(state: State) -> float:
    return 10 * _drained(state) + _tamsk_inward(state)


def _few_gipfs(state: State) -> float:
    left = [state.board.count(GIPF[player]) + state.reserve[player - 1][0] for player in PLAYERS]
    return _crowded(state) - 60 * min(left)


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "tenth-column",
        "The board has a tenth column, whose dots lead to i2, i3 and i4.",
        lambda before, move, after: move.kind == PUSH and move.dot.startswith("j"),
    ),
    Trap(
        "gipf-comes-back",
        "A GIPF-piece leaves with its row, and must be pushed in again before any other regular move.",
        lambda before, move, after: (
            after.phase == MOVE
            and after.reserve[after.mover - 1][0] > 0
            and bool(rules.potential_moves(tops_of(after.board), after.mover))
        ),
        _crowded,
    ),
    Trap(
        "four-pairs",
        "A row of pairs may not stay: at least one of them is taken.",
        lambda before, move, after: any(not row.must_go for row in _due_rows(after)),
        _pair_rows,
    ),
    Trap(
        "beyond-the-row",
        "Taking only what lies beyond the row is not a removal.",
        lambda before, move, after: any(
            row.stretch > row.spots and not row.must_go & row.spots for row in _due_rows(after)
        ),
        _pair_rows,
    ),
    Trap(
        "long-row-twice",
        "A removal may leave four of a long row standing, and then a second one follows.",
        lambda before, move, after: (
            move.kind == REMOVE
            and any(new.spots < old.spots for new in _due_rows(after) for old in _due_rows(before))
        ),
        _pair_rows,
    ),
    Trap(
        "gap-ends-stretch",
        "Pieces behind a gap are not taken with a row.",
        lambda before, move, after: _has_gap(after),
        _crowded,
    ),
    Trap(
        "long-jump",
        "A ZÈRTZ potential jumps any number of pieces, to the first empty spot.",
        lambda before, move, after: any(passed > 1 for passed, _ in _flights(after, ZERTZ)),
    ),
    Trap(
        "long-flight",
        "A DVONN or PÜNCT potential crosses empty spots to its target.",
        lambda before, move, after: any(passed for passed, _ in _flights(after, DVONN + PUNCT)),
        _stacked,
    ),
    Trap(
        "stack-grows",
        "A DVONN or PÜNCT potential can land on a stack.",
        lambda before, move, after: any(len(after.board[to]) > 1 for _, to in _flights(after, DVONN + PUNCT)),
        _stacked,
    ),
    Trap(
        "uncovers-own-row",
        "A removal takes only top units, and what it uncovers can be a new row of the same player.",
        lambda before, move, after: _uncovers_row(before, move, after, before.mover),
        _stacked,
    ),
    Trap(
        "uncovers-opponents-row",
        "A row of the opponent that a removal uncovers waits for their turn.",
        lambda before, move, after: _uncovers_row(before, move, after, OPPONENT[before.mover]),
        _stacked,
    ),
    Trap(
        "extra-before-own-row",
        "After the regular move, an extra move comes before the mover's rows.",
        lambda before, move, after: (
            (after.phase, after.stage) == (EXTRA, DONE) and bool(_rows(after, after.mover))
        ),
        _tamsk_inward,
    ),
    Trap(
        "row-waits-for-regular-move",
        "A row that an opening extra move makes is not taken before the regular move.",
        lambda before, move, after: (
            (after.phase, after.stage) == (MOVE, MID) and bool(_rows(after, after.mover))
        ),
        _tamsk_inward,
    ),
    Trap(
        "received-row-before-extra",
        "A turn that opens with a row and an extra move begins with the row.",
        lambda before, move, after: (
            (after.phase, after.stage) == (REMOVE, OPEN)
            and rules.extra_is_due(tops_of(after.board), after.mover)
        ),
        _tamsk_inward,
    ),
    Trap(
        "extra-moves-chain",
        "An extra move that brings another TAMSK pair onto the centre gives one more.",
        lambda before, move, after: (move.kind, after.phase, after.mover) == (EXTRA, EXTRA, before.mover),
        _tamsk_inward,
    ),
    Trap(
        "extra-declined",
        "Declining an opening extra move splits the pair, and the regular move is still due.",
        lambda before, move, after: move.kind == PASS and after.stage == MID,
        _tamsk_inward,
    ),
    Trap(
        "potential-without-reserve",
        "A player with nothing to push does not lose while a potential can move.",
        lambda before, move, after: (
            after.phase == MOVE and not rules.can_enter(after.reserve[after.mover - 1])
        ),
        _drained,
    ),
    Trap(
        "odd-ones-lose",
        "Single potentials in the reserve cannot be pushed in, so a player with only those can lose.",
        lambda before, move, after: (
            after.status.reason == "cannot-move" and any(after.reserve[OPPONENT[after.status.winner] - 1])
        ),
        _drained,
    ),
    Trap(
        "only-extra-move",
        "A turn opens with its extra move even if no regular move can follow.",
        lambda before, move, after: (after.phase, after.stage) == (EXTRA, OPEN) and _is_stuck(after),
        _stuck_with_extra,
    ),
    Trap(
        "extra-is-not-regular",
        "A player with no regular move after an opening extra move loses, even with a row standing.",
        lambda before, move, after: (
            (before.phase, after.status.reason) == (EXTRA, "cannot-move")
            and after.status.winner != before.mover
            and bool(_rows(after, before.mover))
        ),
        _stuck_with_extra,
    ),
    Trap(
        "last-gipf-before-rows",
        "Capturing the last GIPF-piece wins though the winner has another row to take.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and bool(_rows(after, before.mover))
        ),
        _few_gipfs,
    ),
    Trap(
        "last-gipf-at-once",
        "Capturing the last GIPF-piece wins at once, even before the winner's regular move.",
        lambda before, move, after: after.status.reason == "no-gipf-piece" and before.stage == OPEN,
        _few_gipfs,
    ),
)
