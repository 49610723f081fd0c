"""Where YINSH engines go wrong."""

import re

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import FIRST, OPPONENT, PLAYERS, SECOND, Player
from gipf_engine.games.yinsh import rules
from gipf_engine.games.yinsh.rules import GRID, MOVE, POOL, REMOVE_RING, REMOVE_ROW, RING, TARGET, Move, State
from gipf_engine.parts.movetext import PASS
from gipf_kit.traps.trap import Trap, share_an_end

_MIDDLE_COLUMN = rules.span(GRID.index["f2"], GRID.index["f10"])


def _rows(state: State, player: Player) -> list[set[int]]:
    return [set(row) for row in rules.rows(state.board, player)]


def _shared_markers(state: State) -> set[int]:
    """For each two rows that the mover can take, how many markers they share."""
    rows = _rows(state, state.mover) if state.phase == REMOVE_ROW else []
    return {len(row & other) for i, row in enumerate(rows) for other in rows[:i]}


def _rays(state: State, rings: str) -> list[str]:
    board = state.board
    return [
        "".join(board[point] for point in ray) for ring in find_all(board, rings) for ray in GRID.rays[ring]
    ]


def _rays_match(state: State, pattern: str) -> bool:
    return state.phase == MOVE and any(re.match(pattern, ray) for ray in _rays(state, RING[state.mover]))


def _both_have_rows(state: State) -> bool:
    return all(rules.has_row(state.board, player) for player in PLAYERS)


def _both_would_win(before: State, move: Move, after: State) -> bool:
    return (
        after.status.over
        and min(before.score) == TARGET[after.variant] - 1
        and any(_rows(after, OPPONENT[before.mover]))
    )


def _last_marker_row(state: State, *, own: bool) -> bool:
    full = rules.markers_down(state.board) == POOL
    return full and state.phase == REMOVE_ROW and (state.mover != state.turn) == own


def _near_rows(state: State, player: Player) -> int:
    mask = GRID.mask_of(state.board, rules.MARKER[player])
    return sum(weight * len(list(GRID.windows(mask, length))) for length, weight in ((3, 1), (4, 4)))


def _many_near_rows(state: State) -> float:
    return _near_rows(state, FIRST) + _near_rows(state, SECOND) - 100 * (state.phase == REMOVE_ROW)


def _level_race(state: State) -> float:
    """Both players one ring from the win, and then both near a row."""
    last = TARGET[state.variant] - 1
    score = list(state.score)
    if state.phase in (REMOVE_ROW, REMOVE_RING):
        score[state.mover - 1] += 1
    white, black = _near_rows(state, FIRST), _near_rows(state, SECOND)
    near = min(white, black) + (white + black) / 4 + 900 * _both_have_rows(state) * (min(state.score) == last)
    return near + sum(100 * rings if rings <= last else -300 for rings in score)


def _full_board(state: State) -> float:
    return -(state.phase == REMOVE_ROW)


def _hemmed_in(state: State) -> float:
    moves = [
        sum(len(rules.ring_moves(state.board, r)) for r in find_all(state.board, RING[p])) for p in PLAYERS
    ]
    return -min(moves) - 50 * (state.phase == REMOVE_ROW)


def _has_nine(state: State) -> bool:
    return any(GRID.windows(GRID.mask_of(state.board, rules.MARKER[state.mover]), 9))


def _near_nine(state: State) -> float:
    """Two runs of four on the middle column, with a ring of their colour between them."""
    column = [state.board[point] for point in _MIDDLE_COLUMN]
    fits = (
        sum(map(str.__eq__, column, 4 * rules.MARKER[p] + RING[p] + 4 * rules.MARKER[p])) for p in PLAYERS
    )
    return 3 * max(fits) - column.count(".") - 50 * (state.phase == REMOVE_ROW)


def _is_blocked(board: str, player: Player) -> bool:
    return not any(rules.ring_moves(board, ring) for ring in find_all(board, RING[player]))


def _was_blocked(before: State, move: Move, after: State) -> bool:
    """The player to move had no move before the opponent's either."""
    return move.kind == after.phase == MOVE and _is_blocked(before.board, after.mover)


def _longest_run(state: State) -> float:
    """A long run of markers on one line, with a ring at its end."""
    runs = (re.match("[wb]*", ray) for ray in _rays(state, rules.RINGS))
    return max((run.end() for run in runs if run), default=0) - 50 * (state.phase == REMOVE_ROW)


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "stop-after-jump",
        "A ring that has jumped markers stops on the first empty point, though more lie beyond.",
        lambda before, move, after: _rays_match(after, r"\.+[wb]+\.\."),
    ),
    Trap(
        "long-row",
        "Every five adjacent markers of a longer run are a choice.",
        lambda before, move, after: 4 in _shared_markers(after),
        _many_near_rows,
    ),
    Trap(
        "crossing-rows",
        "Of two rows that cross, the player takes either, and that breaks the other.",
        lambda before, move, after: 1 in _shared_markers(after),
        _many_near_rows,
    ),
    Trap(
        "two-rows",
        "Two rows cost two rings, in the order row, ring, row, ring.",
        lambda before, move, after: (
            (before.phase, after.phase, after.mover) == (REMOVE_RING, REMOVE_ROW, before.mover)
        ),
        _many_near_rows,
        ("standard",),
    ),
    Trap(
        "row-for-opponent",
        "A row made for the opponent is theirs to take, and they still move afterwards.",
        lambda before, move, after: before.phase == REMOVE_RING and before.mover == before.turn,
    ),
    Trap(
        "rows-for-both",
        "When one move makes rows for both, the player who moved takes theirs first.",
        lambda before, move, after: after.phase == REMOVE_ROW and _both_have_rows(after),
        _level_race,
    ),
    Trap(
        "both-last-rows",
        "When one move makes the winning row for both, the player who moved wins.",
        _both_would_win,
        _level_race,
    ),
    Trap(
        "empty-pool",
        "With all 51 markers down and no row, the game is over.",
        lambda before, move, after: after.status.reason == "no-markers",
        _full_board,
    ),
    Trap(
        "last-marker-own-row",
        "A row made with the last marker is taken before the empty pool ends the game.",
        lambda before, move, after: _last_marker_row(after, own=True),
        _many_near_rows,
    ),
    Trap(
        "last-marker-opponent-row",
        "A row that the last marker makes for the opponent is taken before the empty pool ends the game.",
        lambda before, move, after: _last_marker_row(after, own=False),
        _many_near_rows,
    ),
    Trap(
        "blocked",
        "A player whose rings are all blocked passes, and has not lost.",
        lambda before, move, after: move.kind == PASS,
        _hemmed_in,
    ),
    Trap(
        "run-of-nine",
        "A run of nine markers holds five rows, and each is a choice.",
        lambda before, move, after: after.phase == REMOVE_ROW and _has_nine(after),
        _near_nine,
    ),
    Trap(
        "still-blocked",
        "A player passes for as long as their rings are blocked, while the other plays on.",
        lambda before, move, after: (
            _was_blocked(before, move, after) and _is_blocked(after.board, after.mover)
        ),
        _hemmed_in,
    ),
    Trap(
        "freed",
        "A player who was blocked moves again as soon as a ring is free.",
        lambda before, move, after: (
            _was_blocked(before, move, after) and not _is_blocked(after.board, after.mover)
        ),
        _hemmed_in,
    ),
    Trap(
        "two-rows-for-opponent",
        "A player who is given two rows takes both before moving.",
        lambda before, move, after: (
            (before.phase, after.phase) == (REMOVE_RING, REMOVE_ROW)
            and before.mover == after.mover == after.turn
        ),
        _many_near_rows,
        ("standard",),
    ),
    Trap(
        "row-beyond-the-win",
        "The winning ring ends the game at once, though the winner has another row.",
        lambda before, move, after: (
            after.status.reason == "rings" and rules.has_row(after.board, before.mover)
        ),
        _many_near_rows,
    ),
    Trap(
        "longest-jump",
        "A ring jumps and flips any number of markers, up to the eight that the longest lines hold.",
        lambda before, move, after: (
            move.kind == MOVE and sum(before.board[p] in rules.MARKERS for p in rules.span(*move.points)) == 8
        ),
        _longest_run,
    ),
    Trap(
        "rows-share-end",
        "Two rows may end on the same marker, and each is a choice.",
        lambda before, move, after: after.phase == REMOVE_ROW and share_an_end(_rows(after, after.mover)),
        _many_near_rows,
    ),
    Trap(
        "both-blocked",
        "When no ring of either player can move, the game is over without a pass.",
        lambda before, move, after: after.status.reason == "no-moves",
    ),
)
