"""Where GIPF engines go wrong."""

import re
from collections.abc import Callable
from itertools import combinations

from gipf_engine.core.values import FIRST, OPPONENT, PLAYERS, SECOND
from gipf_engine.games.gipf import rules
from gipf_engine.games.gipf.rules import STANDARD, TOURNAMENT, State
from gipf_engine.parts.boardtext import EMPTY
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing.board import CLOSED, GIPF, GIPFS, GRID, MAY, PUSH, REMOVE, SINGLES, Move
from gipf_engine.parts.pushing.rows import Row, all_optional, any_compulsory
from gipf_kit.traps.pushing import back_at_start, near_rows
from gipf_kit.traps.trap import Trap, share_an_end

_WITH_GIPFS, _TOURNAMENT = (STANDARD, TOURNAMENT), (TOURNAMENT,)
_LONGEST_LINE = 7


def _rows(state: State) -> list[Row]:
    return rules.rows(state.board, state.mover) if state.mover else []


def _lines(state: State) -> list[str]:
    """Every line from both ends, with the mover's pieces as White's."""
    board = state.board.translate(str.maketrans("wWbB", "bBwW")) if state.mover == SECOND else state.board
    lines = ["".join([board[spot] for spot in line]) for line in GRID.lines]
    return lines + [line[::-1] for line in lines]


def _row_like(pattern: str) -> Callable[[State, Move, State], bool]:
    return lambda before, move, after: (
        after.phase == REMOVE and any(re.search(pattern, line) for line in _lines(after))
    )


def _crossings(state: State, letters: str) -> set[int]:
    shared = {spot for one, other in combinations(_rows(state), 2) for spot in one.spots & other.spots}
    return {spot for spot in shared if state.board[spot] in letters}


def _crossing_removal(letters: str, *, taken: bool) -> Callable[[State, Move, State], bool]:
    return lambda before, move, after: (
        move.kind == REMOVE
        and not after.status.over
        and any((spot in move.spots) == taken for spot in _crossings(before, letters))
    )


def _both_have_rows(state: State) -> bool:
    return all(rules.rows(state.board, player) for player in PLAYERS)


def _breaks_other_row(before: State, move: Move, after: State) -> bool:
    return (
        move.kind == REMOVE
        and before.pushed
        and after.phase == PUSH
        and _both_have_rows(before)
        and not _rows(after)
    )


def _has_nothing_to_push(state: State) -> bool:
    return not state.status.over and not state.pushed and not state.reserve[state.mover - 1]


def _entry_after_return(before: State, move: Move, after: State, entry: str) -> bool:
    """The player has taken a GIPF-piece back, and is to push."""
    return (
        move.kind == REMOVE
        and (after.phase, after.mover) == (PUSH, before.mover)
        and after.gipf_entry[after.mover - 1] == entry
        and any(before.board[spot] == GIPF[before.mover] for spot in move.spots)
    )


def _crowded(state: State) -> float:
    return near_rows(state.board, "wW") + near_rows(state.board, "bB")


def _gipf_rows(state: State) -> float:
    standing = sum(all_optional(rules.rows(state.board, player)) for player in PLAYERS)
    return (
        sum(near_rows(state.board, piece) + 5 * state.board.count(piece) for piece in GIPFS) + 40 * standing
    )


def _few_gipfs(state: State) -> float:
    """One GIPF-piece each, and rows in the making."""
    return _crowded(state) - 30 * sum(abs(state.board.count(piece) - 1) for piece in GIPFS)


def _gipfs_in_one_row(state: State) -> float:
    """One GIPF-piece each, together on a line that fills up."""
    shared = (7 + len(line) - line.count(EMPTY) for line in _lines(state) if "W" in line and "B" in line)
    return _few_gipfs(state) + 10 * max(shared, default=0) + 3 * min(state.reserve)


def _one_colour_line(state: State) -> float:
    """One of the longest lines fills up with one colour, but has no row yet."""
    board = state.board.lower()
    lines = ["".join([board[spot] for spot in line]) for line in GRID.lines if len(line) == _LONGEST_LINE]
    fits = (line.count(own) - line.count(other) for line in lines for own, other in ("wb", "bw"))
    return max(fits) - 3 * (state.phase == REMOVE)


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "merged-entries",
        "All pushes onto one empty spot are a single move.",
        lambda before, move, after: after.phase == PUSH,
    ),
    Trap(
        "full-line",
        "A line without an empty spot cannot be pushed.",
        lambda before, move, after: after.phase == PUSH and any(EMPTY not in line for line in _lines(after)),
    ),
    Trap(
        "last-piece-pushed",
        "Pushing the last piece of a reserve does not end the game; the opponent still moves.",
        lambda before, move, after: after.phase == PUSH and not after.reserve[OPPONENT[after.mover] - 1],
    ),
    Trap(
        "empty-reserve",
        "A player who must push and has an empty reserve loses.",
        lambda before, move, after: after.status.reason == "cannot-move" and any(after.reserve),
    ),
    Trap(
        "both-reserves-empty",
        "With both reserves empty, the player who is due to push loses.",
        lambda before, move, after: after.status.reason == "cannot-move" and not any(after.reserve),
    ),
    Trap(
        "row-refills-reserve",
        "A player with an empty reserve who is given a row takes it, and has not lost.",
        lambda before, move, after: after.phase == REMOVE and _has_nothing_to_push(after),
        _crowded,
    ),
    Trap(
        "stretch-through-enemy",
        "An own piece behind an enemy one belongs to the stretch.",
        _row_like("[wW]{4}[bB]+w"),
        _crowded,
    ),
    Trap("gap-ends-stretch", "A piece behind a gap stays.", _row_like(r"[wW]{4}[bB]*\.[wb]")),
    Trap(
        "enemy-gipf-may-stay",
        "The row's owner may take or spare an enemy GIPF-piece.",
        _row_like("[wW]{4}b*B"),
        variants=_WITH_GIPFS,
    ),
    Trap(
        "own-last-gipf",
        "Taking one's own last GIPF-piece is legal, and loses.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and after.status.winner != before.mover
        ),
        _few_gipfs,
        _WITH_GIPFS,
    ),
    Trap(
        "last-gipf",
        "Capturing the opponent's last GIPF-piece wins.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and GIPF[before.mover] in after.board
        ),
        _few_gipfs,
        _WITH_GIPFS,
    ),
    Trap(
        "last-gipf-before-rows",
        "The last GIPF-piece ends the game at once, though rows are waiting.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece"
            and bool(rules.rows(after.board, OPPONENT[after.status.winner]))
        ),
        lambda state: _few_gipfs(state) + 200 * _both_have_rows(state),
        _WITH_GIPFS,
    ),
    Trap(
        "both-last-gipfs",
        "A removal that takes the last GIPF-piece of both players wins.",
        lambda before, move, after: move.kind == REMOVE and not any(piece in after.board for piece in GIPFS),
        _gipfs_in_one_row,
        _WITH_GIPFS,
    ),
    Trap(
        "crossing-at-single",
        "Of two rows that share a single, taking one breaks the other.",
        _crossing_removal(SINGLES, taken=True),
        _crowded,
    ),
    Trap(
        "crossing-gipf-left",
        "If a GIPF-piece that two rows share stays, the second row is due as well.",
        _crossing_removal(GIPFS, taken=False),
        _crowded,
        _WITH_GIPFS,
    ),
    Trap(
        "crossing-gipf-taken",
        "If a GIPF-piece that two rows share is taken, the second row is broken.",
        _crossing_removal(GIPFS, taken=True),
        _crowded,
        _WITH_GIPFS,
    ),
    Trap(
        "rows-for-both",
        "When a push makes rows for both, the player who pushed goes first.",
        lambda before, move, after: move.kind == PUSH and after.pushed and _both_have_rows(after),
        _crowded,
    ),
    Trap(
        "capture-breaks-row",
        "The player who pushed can break the opponent's row by capturing from it.",
        _breaks_other_row,
        _crowded,
    ),
    Trap(
        "row-for-opponent",
        "A row made for the opponent is theirs to take, and they still push afterwards.",
        lambda before, move, after: (before.phase, after.phase, after.mover) == (REMOVE, PUSH, before.mover),
    ),
    Trap(
        "optional-row-stays",
        "A row of GIPF-pieces may stay: its owner ends the turn with a pass.",
        lambda before, move, after: move.kind == PASS,
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "optional-row-again",
        "A row that was left is offered again after each of its owner's pushes.",
        lambda before, move, after: move.kind == PUSH and all_optional(_rows(before)) and after.pushed,
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "optional-row-before-push",
        "A row of GIPF-pieces can be taken from before the push.",
        lambda before, move, after: before.phase == PUSH and move.kind == REMOVE,
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "single-beside-gipfs",
        "A single next to four GIPF-pieces must go, even if they all stay.",
        _row_like("WWWW[wb]"),
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "optional-row-empty-reserve",
        "A player with an empty reserve and a row of GIPF-pieces takes from it, and plays on.",
        lambda before, move, after: after.phase == PUSH and _has_nothing_to_push(after),
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "one-removal-two-rows",
        "A removal that two rows allow is one move.",
        lambda before, move, after: all_optional(_rows(after)) and bool(_crossings(after, GIPFS)),
        lambda state: _gipf_rows(state) + 50 * len(rules.rows(state.board, FIRST)),
        _TOURNAMENT,
    ),
    Trap(
        "entry-per-player",
        "One player's first single does not stop the other's GIPF-pieces.",
        lambda before, move, after: after.phase == PUSH and set(after.gipf_entry) == {MAY, CLOSED},
        variants=_TOURNAMENT,
    ),
    Trap(
        "entry-stays-open",
        "Taking a GIPF-piece back does not stop a player who has entered no single from entering more.",
        lambda before, move, after: _entry_after_return(before, move, after, MAY),
        _gipf_rows,
        _TOURNAMENT,
    ),
    Trap(
        "entry-stays-closed",
        "Once a player has entered a single, a GIPF-piece that they take back returns as singles.",
        lambda before, move, after: _entry_after_return(before, move, after, CLOSED),
        variants=_WITH_GIPFS,
    ),
    Trap(
        "repetition",
        "Positions may repeat, even the first one, and the game goes on.",
        lambda before, move, after: (
            after.mover == FIRST
            and back_at_start(after.board, after.reserve, after.gipf_entry, rules.PIECES_EACH[after.variant])
        ),
    ),
    Trap(
        "both-last-gipfs-before-push",
        "Who takes both last GIPF-pieces wins, even with a row that the opponent made.",
        lambda before, move, after: (
            not before.pushed and move.kind == REMOVE and not set(GIPFS) & set(after.board)
        ),
        _gipfs_in_one_row,
        _WITH_GIPFS,
    ),
    Trap(
        "last-gipf-before-own-rows",
        "Capturing the last GIPF-piece wins at once, though the winner has another row.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece"
            and after.status.winner == before.mover
            and bool(rules.rows(after.board, before.mover))
        ),
        _few_gipfs,
        _WITH_GIPFS,
    ),
    Trap(
        "own-last-gipf-before-rows",
        "Taking one's own last GIPF-piece loses at once, though the loser has another row.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece"
            and after.status.winner != before.mover
            and any_compulsory(rules.rows(after.board, before.mover))
        ),
        _few_gipfs,
        _WITH_GIPFS,
    ),
    Trap(
        "optional-beside-compulsory",
        "While one row must be taken, an optional one may be taken from first.",
        lambda before, move, after: len({row.compulsory for row in _rows(after)}) == 2,
        lambda state: _gipf_rows(state) + _crowded(state),
        _TOURNAMENT,
    ),
    Trap(
        "row-of-seven", "A row may fill a whole line, and is one row.", _row_like("[wW]{7}"), _one_colour_line
    ),
    Trap(
        "three-rows",
        "One push can make three rows of one colour, and each is a choice.",
        lambda before, move, after: len(_rows(after)) > 2,
        _crowded,
    ),
    Trap(
        "rows-share-end",
        "Two rows may end on the same spot, and each is a choice.",
        lambda before, move, after: share_an_end([row.stretch for row in _rows(after)]),
        _crowded,
    ),
)
