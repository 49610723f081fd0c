"""Where ZÈRTZ engines go wrong."""

from collections.abc import Callable

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import OPPONENT, OVER
from gipf_engine.games.zertz import rules
from gipf_engine.games.zertz.rules import (
    COLOURS,
    EDITIONS,
    GONE,
    GRIDS,
    JUMP,
    PLACE,
    VACANT,
    Jump,
    Marbles,
    Move,
    Placement,
    State,
)
from gipf_kit.traps.trap import Trap

Test = Callable[[State, Move, State], bool]


def _pool(state: State) -> Marbles:
    return rules.pool(state.variant, state.board, state.captured)


def _free(state: State) -> int:
    return rules.free_rings(GRIDS[state.variant], state.board)


def _groups(state: State, mask: int) -> list[int]:
    groups = []
    while mask:
        groups.append(GRIDS[state.variant].flood(mask & -mask, mask))
        mask ^= groups[-1]
    return groups


def _ring_groups(state: State) -> list[int]:
    return _groups(state, GRIDS[state.variant].mask_of(state.board, VACANT + COLOURS))


def _isolated(before: State, move: Move) -> int:
    if isinstance(move, Jump):
        return 0
    return rules.full_groups(move.grid, rules.before_isolation(before.board, move))


def _removes_no_ring(move: Move) -> bool:
    return isinstance(move, Placement) and move.ring is None


def _has_wedged_ring(before: State, move: Move, after: State) -> bool:
    grid, board, free = move.grid, after.board, _free(after)
    return after.phase == PLACE and any(
        sum(board[near] != GONE for near in grid.neighbours[ring]) <= 4 and not free & grid.bits[ring]
        for ring in find_all(board, VACANT)
    )


def _has_short_and_long_chain(before: State, move: Move, after: State) -> bool:
    grid = move.grid
    jumps = [move.split("-") for move in rules.legal_moves(after)] if after.phase == JUMP else []
    ends = [rules.play(after, Jump(grid, grid.index[origin], grid.index[target])) for origin, target in jumps]
    return len({end.jumper is None for end in ends if end.phase != OVER}) == 2


def _fills_island(before: State, move: Move, after: State) -> bool:
    if isinstance(move, Jump) or move.ring is None or len(groups := _ring_groups(before)) < 2:
        return False
    vacant = move.grid.mask_of(before.board, VACANT)
    return any(group & vacant == move.grid.bits[move.point] for group in groups)


def _holds_a_colour_that_ran_out(before: State, move: Move, after: State) -> bool:
    held, pool = after.captured[after.mover - 1], _pool(after)
    return after.phase == PLACE and any(pool) and any(h and not p for h, p in zip(held, pool, strict=True))


def _wins_with(only: int) -> Test:
    """A win that meets just one goal: that of a colour, or (3) that of all three."""

    def triggered(before: State, move: Move, after: State) -> bool:
        edition, held = EDITIONS[after.variant], after.captured[before.mover - 1]
        met = [count >= goal for count, goal in zip(held, edition.goal, strict=True)]
        met.append(min(held) >= edition.goal_of_each)
        return met[only] and sum(met) == 1

    return triggered


def _remembered(before: State, move: Move, after: State) -> bool:
    return _removes_no_ring(move) and bool(after.history)


def _repeats_but_for_colours(before: State, move: Move, after: State) -> bool:
    if not _remembered(before, move, after):
        return False
    blind = str.maketrans("GB", "WW")
    shapes = [(e.board.translate(blind), sum(e.captured), e.mover) for e in after.history]
    return shapes.count(shapes[-1]) == 3


def _crowded(state: State) -> float:
    """Many marbles down, none captured, and few rings free."""
    return -3 * sum(map(sum, state.captured)) - 3 * (state.phase == JUMP) - _free(state).bit_count()


def _split(state: State) -> float:
    return len(_ring_groups(state)) - (state.phase == JUMP)


def _loop_length(before: State, drawn: State) -> int:
    entry = rules.Entry(drawn.board, drawn.captured[0], OPPONENT[before.mover])
    return len(before.history) - before.history.index(entry)


def _repeats_but_for(field: str) -> Test:
    """The latest entry would be there for the third time, if entries lacked this field."""

    def triggered(before: State, move: Move, after: State) -> bool:
        return _remembered(before, move, after) and _repeats_without(field, after) == 3

    return triggered


def _repeats_without(field: str, state: State) -> int:
    rest = [[value for name, value in entry._asdict().items() if name != field] for entry in state.history]
    return rest.count(rest[-1])


def _overshoots(before: State, move: Move, after: State) -> bool:
    edition, held = EDITIONS[after.variant], after.captured[before.mover - 1]
    beyond = [count - goal for count, goal in zip(held, edition.goal, strict=True)]
    return max(beyond) > 0 and 0 not in beyond and min(held) < edition.goal_of_each and VACANT in after.board


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap("wedged-ring", "A ring whose missing neighbours are not adjacent is not free.", _has_wedged_ring),
    Trap(
        "same-marble",
        "A chain of jumps belongs to one marble, though another could jump.",
        lambda before, move, after: (
            after.jumper is not None and rules.jumpers(move.grid, after.board).bit_count() > 1
        ),
    ),
    Trap("shorter-chain", "A player may choose the jump that captures less.", _has_short_and_long_chain),
    Trap(
        "no-free-ring",
        "With no free ring, a marble is placed and nothing is removed.",
        lambda before, move, after: after.phase == PLACE and not _free(after),
        _crowded,
    ),
    Trap(
        "one-free-ring",
        "Filling the only free ring is the one way to remove none.",
        lambda before, move, after: (
            after.phase == PLACE and _free(after).bit_count() == 1 and after.board.count(VACANT) > 1
        ),
        _crowded,
    ),
    Trap(
        "vacant-island",
        "A group that is cut off stays in play while it has a vacant ring.",
        lambda before, move, after: after.phase == PLACE and len(_ring_groups(after)) > 1,
        _split,
    ),
    Trap(
        "filled-island", "Filling an island captures it, and a ring is still removed.", _fills_island, _split
    ),
    Trap(
        "two-groups",
        "One placement captures every group that it leaves without a vacant ring.",
        lambda before, move, after: len(_groups(before, _isolated(before, move))) > 1,
        _split,
    ),
    Trap(
        "isolation-without-removal",
        "A full group is captured even when no ring could be removed.",
        lambda before, move, after: (
            _removes_no_ring(move) and _isolated(before, move) > 0 and VACANT in after.board
        ),
        _crowded,
    ),
    Trap(
        "larger-group",
        "There is no main board: the largest group is captured if it is the full one.",
        lambda before, move, after: (
            0
            < len(after.board) - after.board.count(GONE)
            < max(map(int.bit_count, _groups(before, _isolated(before, move))), default=0)
        ),
        _split,
    ),
    Trap(
        "colour-run-out",
        "Captured marbles stay out of play while the pool has a marble of any colour.",
        _holds_a_colour_that_ran_out,
    ),
    Trap(
        "place-captured",
        "With the pool empty a player places their own captures, and then holds fewer.",
        lambda before, move, after: isinstance(move, Placement) and not any(_pool(before)),
        _crowded,
    ),
    Trap("white-set", "Enough white marbles win.", _wins_with(0)),
    Trap("grey-set", "Enough grey marbles win.", _wins_with(1)),
    Trap("black-set", "Enough black marbles win.", _wins_with(2)),
    Trap("mixed-set", "Enough marbles of every colour win.", _wins_with(3)),
    Trap(
        "win-in-chain",
        "A winning set ends the game at once, though the marble could jump on.",
        lambda before, move, after: (
            isinstance(move, Jump)
            and after.phase == OVER
            and bool(rules.landings(move.grid, after.board, move.target))
        ),
    ),
    Trap(
        "no-marble",
        "A player with no marble to place and no jump loses.",
        lambda before, move, after: after.status.reason == "cannot-move",
        _crowded,
    ),
    Trap(
        "no-marble-but-jump",
        "A player with no marble to place plays on if they can jump.",
        lambda before, move, after: after.phase == JUMP and not any(rules.supply(after)),
        _crowded,
    ),
    Trap(
        "last-ring",
        "Whoever captures the last of the board wins, even without a winning set.",
        lambda before, move, after: after.status.reason == "last-ring",
        # Elsewhere, clearing so many rings takes so many marbles that somebody holds a winning set.
        variants=("standard",),
    ),
    Trap(
        "second-occurrence",
        "A position that comes about for the second time is not yet a draw.",
        lambda before, move, after: _remembered(before, move, after) and after.history[-1] in before.history,
        _crowded,
    ),
    Trap(
        "repetition",
        "The third time that placing without removal leaves the same position, the game is drawn.",
        lambda before, move, after: after.status.reason == "repetition",
        _crowded,
    ),
    Trap(
        "repetition-colours",
        "Positions that differ only in the colours of marbles are no repetition.",
        _repeats_but_for_colours,
        _crowded,
    ),
    Trap(
        "forgotten-entry",
        "Only the latest 31 placements count towards a repetition.",
        lambda before, move, after: (
            _remembered(before, move, after)
            and len(before.history) == rules.REMEMBERED
            and after.history[-1] in before.history
        ),
        _crowded,
    ),
    Trap(
        "long-loop",
        "A repetition counts though it began 30 placements ago.",
        lambda before, move, after: after.status.reason == "repetition" and _loop_length(before, after) >= 30,
        lambda state: _crowded(state) + 20 * len(state.history),
    ),
    Trap(
        "repetition-captures",
        "Positions that differ only in who holds the captured marbles are no repetition.",
        _repeats_but_for("captured"),
        _crowded,
    ),
    Trap(
        "repetition-mover",
        "Positions that differ only in who is to move are no repetition.",
        _repeats_but_for("mover"),
        _crowded,
    ),
    Trap(
        "beyond-the-goal",
        "An isolation wins though it takes more marbles than are needed.",
        _overshoots,
        _split,
    ),
    Trap(
        "three-ways-on",
        "A chain may fork three ways, and each is a choice.",
        lambda before, move, after: (
            after.jumper is not None and len(rules.landings(move.grid, after.board, after.jumper)) > 2
        ),
    ),
    Trap(
        "filling-wins",
        "Filling an island can win the game.",
        lambda before, move, after: after.status.reason == "marbles" and _fills_island(before, move, after),
        _split,
    ),
)
