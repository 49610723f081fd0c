"""Where TZAAR engines go wrong."""

from gipf_engine.core.values import OPPONENT, PLAYERS
from gipf_engine.games.tzaar import rules
from gipf_engine.games.tzaar.judge import crosses_centre
from gipf_engine.games.tzaar.rules import (
    FIRST_MOVE,
    GRID,
    LETTERS,
    NO_CAPTURE,
    OPENING,
    OWNER,
    SECOND_MOVE,
    STOCK,
    TYPE_CAPTURED,
    TYPE_COVERED,
    State,
)
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import MOVE, PLACE, Move, seen, tops
from gipf_kit.traps.trap import Trap

_BESIDE_HOLE = [point for point in GRID.points if GRID.radius(point) == 1]
_ACROSS_HOLE = [(a, b) for a in _BESIDE_HOLE for b in _BESIDE_HOLE if crosses_centre(a, b)]
_LONGEST_LINES = [(point, *ray) for point in GRID.points for ray in GRID.rays[point] if len(ray) == 7]


def _is_moving(state: State) -> bool:
    return state.phase in (OPENING, FIRST_MOVE, SECOND_MOVE)


def _meetings(state: State) -> list[tuple[str, str]]:
    """Each stack of the mover with each stack that it sees."""
    board = state.board
    own = [p for p in GRID.points if OWNER.get(board[p][-1:]) is state.mover] if _is_moving(state) else []
    return [(board[origin], board[target]) for origin in own for target in seen(GRID, board, origin)]


def _are_enemies(stack: str, other: str) -> bool:
    return stack.isupper() != other.isupper()


def _hole_saves_a_piece(before: State, move: Move, after: State) -> bool:
    pairs = [(after.board[a], after.board[b]) for a, b in _ACROSS_HOLE] if _is_moving(after) else []
    return any(
        OWNER.get(own[-1:]) is after.mover and 0 < len(other) <= len(own) and _are_enemies(own, other)
        for own, other in pairs
    )


def _capture_adds_no_height(before: State, move: Move, after: State) -> bool:
    """The stack that has captured now sees one that it could take if the heights had been added."""
    if before.phase != FIRST_MOVE or after.phase != SECOND_MOVE:
        return False
    board, target = after.board, move.points[1]
    height, taken = len(board[target]), len(before.board[target])
    return any(
        _are_enemies(board[target], board[point]) and height < len(board[point]) <= height + taken
        for point in seen(GRID, board, target)
    )


def _opponent_is_stuck(state: State) -> bool:
    return state.phase == SECOND_MOVE and not rules.can_capture(state.board, OPPONENT[state.mover])


def _covered_while_winning(before: State, move: Move, after: State) -> bool:
    return after.status.reason == TYPE_COVERED and not rules.can_capture(after.board, after.status.winner)


def _loser_could_stack(before: State, move: Move, after: State) -> bool:
    loser = OPPONENT[after.status.winner]
    return after.status.reason == NO_CAPTURE and any(rules.stack_moves(after.board, loser, may_stack=True))


def _scarce_type(state: State) -> float:
    return -min(map(tops(state.board).count, OWNER))


def _long_game(state: State) -> float:
    """Few stacks, but no type near its end."""
    return sum(min(3, count) for count in map(tops(state.board).count, OWNER)) + state.board.count("")


def _few_captures(state: State) -> float:
    return 3 * _long_game(state) - min(len(list(rules.stack_moves(state.board, p))) for p in PLAYERS)


def _one_type_placed(state: State) -> float:
    return max(map(tops(state.board).count, LETTERS[OPPONENT[state.mover]][:1]), default=0)


def _faces_taller_giant(before: State, move: Move, after: State) -> bool:
    board = after.board
    return any(
        len(board[target]) > len(stack) and OWNER[board[target][-1]] is not after.mover
        for origin, stack in enumerate(board)
        if len(stack) >= 9 and OWNER[stack[-1]] is after.mover
        for target in seen(GRID, board, origin)
    )


def _two_giants(state: State) -> float:
    tallest = [max((len(s) for s in state.board if s and s[-1] in own), default=0) for own in LETTERS[1:]]
    return min(tallest) + sum(tallest)


def _sees_across_the_board(before: State, move: Move, after: State) -> bool:
    board = after.board
    return after.phase == FIRST_MOVE and any(
        OWNER.get(board[near][-1:]) is after.mover
        and not any(board[point] for point in between)
        and 0 < len(board[far]) <= len(board[near])
        and _are_enemies(board[near], board[far])
        for near, *between, far in _LONGEST_LINES
    )


def _open_long_line(state: State) -> float:
    board = state.board
    return _long_game(state) + max(
        10 * (bool(board[near]) + bool(board[far])) - 3 * sum(bool(board[point]) for point in between)
        for near, *between, far in _LONGEST_LINES
    )


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "placing-lacks-types",
        "Nobody loses for want of a type while the pieces are being placed.",
        lambda before, move, after: after.phase == PLACE and len(after.board) - after.board.count("") == 2,
        variants=("tournament",),
    ),
    Trap(
        "type-runs-out",
        "A type that has left the hand can no longer be placed.",
        lambda before, move, after: (
            after.phase == PLACE and not all(rules.in_hand(after.board, after.mover, kind) for kind in STOCK)
        ),
        _one_type_placed,
        ("tournament",),
    ),
    Trap(
        "white-opens",
        "Black places the last piece, and White opens with a capture.",
        lambda before, move, after: after.phase == OPENING,
        variants=("tournament",),
    ),
    Trap(
        "single-opening",
        "White's first turn is one capture, with no second move.",
        lambda before, move, after: before.phase == OPENING,
    ),
    Trap("hole-blocks", "Nothing captures across the centre.", _hole_saves_a_piece),
    Trap(
        "equal-height",
        "A stack captures one of its own height, whatever their types.",
        lambda before, move, after: any(
            _are_enemies(own, other) and len(own) == len(other) > 1 for own, other in _meetings(after)
        ),
    ),
    Trap("capture-adds-no-height", "A stack is no higher after a capture.", _capture_adds_no_height),
    Trap(
        "stack-on-higher",
        "A stack may go on top of a higher one of its own colour.",
        lambda before, move, after: (
            after.phase == SECOND_MOVE
            and any(not _are_enemies(own, other) and len(own) < len(other) for own, other in _meetings(after))
        ),
    ),
    Trap(
        "free-pass",
        "The second move may be a pass although a capture exists, and the turn then changes.",
        lambda before, move, after: move.kind == PASS and rules.can_capture(before.board, before.mover),
    ),
    Trap(
        "only-pass",
        "A player without a second move passes, and has not lost.",
        lambda before, move, after: after.phase == SECOND_MOVE and rules.legal_moves(after) == [PASS],
        _long_game,
    ),
    Trap(
        "first-move-wins",
        "A win by the first move of a turn ends the game, with no second move.",
        lambda before, move, after: before.phase == FIRST_MOVE and after.status.over,
        _scarce_type,
    ),
    Trap(
        "second-move-wins",
        "Capturing the last stack that shows a type wins, whatever other stacks hide.",
        lambda before, move, after: before.phase == SECOND_MOVE and after.status.reason == TYPE_CAPTURED,
        _scarce_type,
    ),
    Trap(
        "cover-own-type",
        "A player may cover their own last piece of a type, and loses by it.",
        lambda before, move, after: after.status.reason == TYPE_COVERED,
        _scarce_type,
    ),
    Trap(
        "cover-before-no-capture",
        "That loses even if the opponent would have had no capture.",
        _covered_while_winning,
        _few_captures,
    ),
    Trap(
        "stuck-in-mid-turn",
        "Having no capture counts only when one's turn begins, and the second move may provide one.",
        lambda before, move, after: (
            move.kind == MOVE and after.phase == FIRST_MOVE and _opponent_is_stuck(before)
        ),
        _few_captures,
    ),
    Trap(
        "winning-pass",
        "A pass wins if the opponent then has no capture.",
        lambda before, move, after: move.kind == PASS and after.status.over,
        _few_captures,
    ),
    Trap(
        "stacking-does-not-save",
        "A player who cannot capture loses, even if they could stack.",
        _loser_could_stack,
        _few_captures,
    ),
    Trap(
        "ten-high",
        "There is no limit to a stack's height.",
        lambda before, move, after: move.kind == MOVE and len(after.board[move.points[1]]) >= 10,
        lambda state: max(map(len, state.board)),
    ),
    Trap(
        "tall-stacks-meet",
        "Heights count in full: a stack of nine or more cannot capture a still higher one.",
        _faces_taller_giant,
        _two_giants,
    ),
    Trap("longest-reach", "A capture may cross the whole board.", _sees_across_the_board, _open_long_line),
    Trap(
        "cover-last-tott",
        "Totts are a type like the others: covering the last one loses.",
        lambda before, move, after: (
            after.status.reason == TYPE_COVERED
            and rules.letter_of("T", before.mover) not in tops(after.board)
        ),
        lambda state: _long_game(state) - 3 * min(map(tops(state.board).count, "Tt")),
    ),
    Trap(
        "neither-can-capture",
        "If neither player has a capture, the one whose turn begins loses; there is no draw.",
        lambda before, move, after: (
            after.status.reason == NO_CAPTURE and not rules.can_capture(after.board, after.status.winner)
        ),
        _few_captures,
    ),
)
