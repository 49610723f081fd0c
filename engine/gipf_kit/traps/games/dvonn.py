"""Where DVONN engines go wrong."""

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import NOBODY, PLAYERS, higher
from gipf_engine.games.dvonn import rules
from gipf_engine.games.dvonn.rules import COLOUR, DVONN, DVONNS, GRID, State
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import MOVE, PLACE, Move, Stacks, tops, with_stacks
from gipf_kit.traps.trap import Trap

_ROW_ENDS = (GRID.index["a3"], GRID.index["k3"])
_LONGEST_JUMP = 10


def _own_stacks(state: State) -> list[int]:
    return find_all(tops(state.board), COLOUR[state.mover]) if state.phase == MOVE else []


def _in_range(board: Stacks, origin: int) -> list[int]:
    """The stacks that this one could land on if it were free."""
    far = len(board[origin])
    return [ray[far - 1] for ray in GRID.rays[origin] if len(ray) >= far and board[ray[far - 1]]]


def _jumps(state: State) -> list[tuple[str, int]]:
    """The moving stack and the target of each legal move."""
    free = [point for point in _own_stacks(state) if not rules.is_surrounded(state.board, point)]
    return [(state.board[point], target) for point in free for target in _in_range(state.board, point)]


def _is_isolated_dvonn(board: Stacks, point: int) -> bool:
    return board[point] == DVONN and not any(board[near] for near in GRID.neighbours[point])


def _tall_stack_is_surrounded(before: State, move: Move, after: State) -> bool:
    board = after.board
    return any(
        len(board[point]) > 1 and rules.is_surrounded(board, point) and _in_range(board, point)
        for point in _own_stacks(after)
    )


def _dvonn_helps_to_surround(before: State, move: Move, after: State) -> bool:
    board = after.board
    return any(
        rules.is_surrounded(board, point) and any(board[near] == DVONN for near in GRID.neighbours[point])
        for point in _own_stacks(after)
        if _in_range(board, point)
    )


def _shows_cut_off(before: State, move: Move, after: State) -> bool:
    """Whether an engine that removed nothing would now list other moves, or give another result."""
    if move.kind != MOVE:
        return False
    kept = rules.settle(
        after.variant, rules.move_stack(before.board, *move.points), after.mover or before.mover
    )
    return kept.status != after.status or _jumps(kept) != _jumps(after)


def _freed_after_pass(before: State, move: Move, after: State) -> bool:
    return move.kind == MOVE and bool(_jumps(after)) and not rules.can_move(before.board, after.mover)


def _fewer_stacks_win(before: State, move: Move, after: State) -> bool:
    above = tops(after.board)
    return after.status.winner not in (NOBODY, higher(above.count("W"), above.count("B")))


def _dvonns_decide(before: State, move: Move, after: State) -> bool:
    pieces = "".join(after.board)
    return after.status.over and after.status.winner != higher(pieces.count("W"), pieces.count("B"))


def _tallest(state: State) -> int:
    return max(map(len, state.board))


def _one_side_stuck(state: State) -> float:
    return -min(len(list(rules.stack_moves(state.board, player))) for player in PLAYERS)


def _black_edge(state: State) -> float:
    return -sum(stack == "W" and len(GRID.neighbours[point]) < 6 for point, stack in enumerate(state.board))


def _ten_at_a_row_end(state: State) -> float:
    heights = [len(state.board[point]) for point in _ROW_ENDS]
    if max(heights) > _LONGEST_JUMP or not min(heights):
        return -100
    return 10 * max(heights) + rules.occupied(state.board)


def _dvonns_alone(state: State) -> float:
    """Nothing on top of a DVONN piece, and little beside one."""
    board = state.board
    lone = find_all(tops(board), DVONN)
    beside = {near for point in lone for near in GRID.neighbours[point]}.difference(lone)
    return 100 * len(lone) - len(beside) - sum(3 * len(board[near]) ** 2 for near in beside)


def _too_tall_to_move(before: State, move: Move, after: State) -> bool:
    """A stack would have a move if its height wrapped round in four bits."""
    board = after.board
    return any(
        _in_range(with_stacks(board, {point: board[point][16:]}), point)
        for point in _own_stacks(after)
        if len(board[point]) > 16 and not rules.is_surrounded(board, point)
    )


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "black-places-first",
        "After the three DVONN pieces, Black places the first piece of a player's colour.",
        lambda before, move, after: move.kind == PLACE and rules.occupied(after.board) == DVONNS,
        variants=("standard",),
    ),
    Trap(
        "white-twice",
        "The last placement is a move of its own, and White then also makes the first stack move.",
        lambda before, move, after: (before.phase, after.phase) == (PLACE, MOVE),
        variants=("standard",),
    ),
    Trap(
        "opening-pass",
        "With no white piece on the edge, White's first move is a pass.",
        lambda before, move, after: move.kind == PASS and all(before.board),
        _black_edge,
    ),
    Trap(
        "forced-pass",
        "A player who cannot move passes, and the game goes on.",
        lambda before, move, after: move.kind == PASS and not all(before.board),
        _one_side_stuck,
    ),
    Trap(
        "freed-after-pass",
        "A player who had no move plays again as soon as there is one.",
        _freed_after_pass,
        _one_side_stuck,
    ),
    Trap(
        "edge-is-free",
        "A piece on the edge is never surrounded, even if all its neighbours are occupied.",
        lambda before, move, after: any(
            len(around) < 6 and all(after.board[near] for near in around) and _in_range(after.board, point)
            for point in _own_stacks(after)
            for around in [GRID.neighbours[point]]
        ),
    ),
    Trap("surrounded-stack", "A taller stack cannot jump out of a ring of six.", _tall_stack_is_surrounded),
    Trap("dvonn-surrounds", "A lone DVONN piece counts as an occupied neighbour.", _dvonn_helps_to_surround),
    Trap(
        "moved-stack-dies",
        "The stack that has just moved can itself be cut off.",
        lambda before, move, after: _shows_cut_off(before, move, after) and not after.board[move.points[1]],
    ),
    Trap(
        "dvonn-carried-away",
        "A stack that carries a DVONN piece away cuts off what it leaves behind.",
        lambda before, move, after: (
            _shows_cut_off(before, move, after) and DVONN in before.board[move.points[0]]
        ),
    ),
    Trap(
        "isolated-dvonn",
        "A DVONN piece with no neighbours stays, and can be landed on from afar.",
        lambda before, move, after: any(_is_isolated_dvonn(after.board, to) for _, to in _jumps(after)),
    ),
    Trap(
        "ten-high",
        "A stack of ten can still move, between a3 and k3.",
        lambda before, move, after: any(len(stack) == _LONGEST_JUMP for stack, _ in _jumps(after)),
        _ten_at_a_row_end,
    ),
    Trap(
        "tall-stack-decides",
        "A stack can be higher than 15, and all of it counts.",
        lambda before, move, after: (
            after.status.over
            and after.status.winner != higher(*rules.scores(tuple(stack[-15:] for stack in after.board)))
        ),
        _tallest,
    ),
    Trap("pieces-not-stacks", "The score counts pieces, not stacks.", _fewer_stacks_win),
    Trap("dvonns-score", "DVONN pieces inside a stack count for its owner.", _dvonns_decide),
    Trap(
        "no-closing-pass",
        "When neither player can move, the game is over without a pass.",
        lambda before, move, after: after.status.over,
    ),
    Trap(
        "draw",
        "Equal scores are a draw.",
        lambda before, move, after: after.status.over and not after.status.winner,
    ),
    Trap(
        "nothing-left",
        "A move can cut off every stack of both players, and 0-0 is a draw too.",
        lambda before, move, after: after.status.over and not any(rules.scores(after.board)),
        _dvonns_alone,
    ),
    Trap(
        "nine-high",
        "A stack of nine can move along each of the three middle rows.",
        lambda before, move, after: any(len(stack) == 9 for stack, _ in _jumps(after)),
        _ten_at_a_row_end,
    ),
    Trap(
        "too-tall", "A stack of more than ten never moves, however high it gets.", _too_tall_to_move, _tallest
    ),
    Trap(
        "three-dvonns",
        "One stack may hold all three DVONN pieces, and keeps its neighbours alive.",
        lambda before, move, after: (
            not after.status.over and any(stack.count(DVONN) == DVONNS for stack in after.board)
        ),
        lambda state: sum(stack.count(DVONN) ** 2 * (20 - len(stack)) for stack in state.board),
    ),
    Trap(
        "no-tie-break",
        "Equal scores are a draw, whoever has more stacks.",
        lambda before, move, after: (
            after.status.over
            and not after.status.winner
            and len({tops(after.board).count(c) for c in "WB"}) == 2
        ),
    ),
)
