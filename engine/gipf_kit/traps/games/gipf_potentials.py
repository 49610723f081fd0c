"""Where engines for GIPF with potentials go wrong."""

from collections.abc import Callable

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import FIRST, OPPONENT, PLAYERS, SECOND, Player
from gipf_engine.games.gipf_potentials import rules
from gipf_engine.games.gipf_potentials.rules import ALWAYS, LOST, SIDE_GAME, TOURNAMENT, ULTIMATE, State
from gipf_engine.games.gipf_potentials.units import ALL_LOADED, LOADED, OWN, SPENT, potential_moves, targets
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing.board import (
    AS_SINGLE,
    CENTRE,
    GIPF,
    GIPFS,
    GRID,
    MAY,
    MOVE,
    PUSH,
    REMOVE,
    Move,
)
from gipf_engine.parts.pushing.potentials import (
    DONE,
    DVONN,
    EXTRA,
    KINDS,
    MID,
    OPEN,
    PUNCT,
    TAMSK,
    ZERTZ,
    tops_of,
)
from gipf_engine.parts.pushing.rows import Row, all_optional, any_compulsory
from gipf_kit.traps.pushing import back_at_start, near_rows
from gipf_kit.traps.trap import Trap, share_an_end

_EMPTY_START = (TOURNAMENT, ULTIMATE)
Heuristic = Callable[[State], float]


def _rows(state: State, player: Player) -> list[Row]:
    return rules.rows(tops_of(state.board), player) if player else []


def _lacks_gipf(state: State, player: Player) -> bool:
    return GIPF[player] not in tops_of(state.board)


def _all_covered(state: State, player: Player) -> bool:
    return _lacks_gipf(state, player) and GIPF[player] in "".join(state.board)


def _reach(state: State, kind: str) -> list[tuple[int, int]]:
    """Where the mover's potentials of one kind can go now, as (origin, target)."""
    tops = tops_of(state.board)
    origins = find_all(tops, LOADED[state.mover][kind]) if state.phase == MOVE else []
    return [(origin, target) for origin in origins for target in targets(tops, state.mover, origin)]


def _can_cover(state: State, kind: str, units: str) -> bool:
    return any(state.board[target][-1] in units for _, target in _reach(state, kind))


def _spent(kind: str) -> str:
    return "".join(SPENT[player][kind] for player in PLAYERS)


def _reserve(state: State) -> int:
    return state.reserve[state.mover - 1]


def _uses_potential(before: State, move: Move, after: State, kind: str) -> bool:
    """The move carries out a potential move (MOVE) or an extra move (EXTRA), announced or not."""
    return (before.announced or move).kind == kind and move.kind != LOST and not after.announced


def _uncovers_row(before: State, move: Move, after: State, player: Player) -> bool:
    if move.kind != REMOVE or after.status.over:
        return False
    old = [row.spots for row in _rows(before, player)]
    return any(not any(row.spots <= spots for spots in old) for row in _rows(after, player))


def _frees_gipf(before: State, move: Move, after: State) -> bool:
    """A player who had no GIPF-piece in sight has one again."""
    return (
        move.kind == REMOVE
        and not after.status.over
        and any(_lacks_gipf(before, player) and not _lacks_gipf(after, player) for player in PLAYERS)
    )


def _has_long_loaded_row(state: State) -> bool:
    """Some removal takes all that must go, and from the row itself, yet leaves a four whole."""
    return any(
        row.spots > four and not four & row.must_go
        for row in rules.offered_rows(state)
        for four in row.must_break
    )


def _has_loaded_neighbour(state: State) -> bool:
    loaded = "".join(ALL_LOADED)
    rows = rules.offered_rows(state)
    return all_optional(rows) and any(state.board[spot] in loaded for row in rows for spot in row.stretch)


def _crowded(state: State) -> float:
    tops = tops_of(state.board)
    return sum(near_rows(tops, OWN[player]) for player in PLAYERS)


def _loaded(state: State) -> float:
    tops = tops_of(state.board)
    return sum(
        near_rows(tops, ALL_LOADED[p] + GIPF[p]) + 8 * len(find_all(tops, ALL_LOADED[p])) for p in PLAYERS
    )


def _gipf_rows(state: State) -> float:
    tops = tops_of(state.board)
    standing = sum(all_optional(rules.rows(tops, player)) for player in PLAYERS)
    return sum(near_rows(tops, piece) + 5 * tops.count(piece) for piece in GIPFS) + 60 * standing


def _kept(state: State, kinds: str) -> float:
    """Potentials of these kinds are on the board, or at least not lost."""
    down = sum(state.board.count(LOADED[player][kind]) for player in PLAYERS for kind in kinds)
    return 12 * down + 8 * sum(hand[KINDS.index(kind)] for hand in state.hands for kind in kinds)


def _tamsk_inward(state: State) -> float:
    tops = tops_of(state.board)
    inward = sum(
        5 * (3 - GRID.radius(spot)) for spot in find_all(tops, LOADED[FIRST][TAMSK] + LOADED[SECOND][TAMSK])
    )
    return inward + _kept(state, TAMSK) + _crowded(state) / 3


def _stacked(state: State) -> float:
    covered = len("".join(state.board)) - len(state.board)
    return 30 * covered + _kept(state, DVONN + PUNCT) + _crowded(state)


def _few_gipfs(state: State) -> float:
    tops = tops_of(state.board)
    return _crowded(state) + _kept(state, PUNCT) - 40 * sum(max(tops.count(piece), 1) for piece in GIPFS)


def _rows_for_both(state: State) -> float:
    return _few_gipfs(state) + 200 * all(_rows(state, player) for player in PLAYERS)


def _drained(heuristic: Heuristic) -> Heuristic:
    return lambda state: heuristic(state) - 6 * sum(state.reserve)


def _cover_cost(before: State, move: Move, after: State) -> int:
    """What a cover on a GIPF-piece has just taken from the reserve, if the opponent now moves."""
    covers = after.phase == MOVE and _uses_potential(before, move, after, MOVE)
    return before.reserve[before.turn - 1] - after.reserve[before.turn - 1] if covers else 0


def _punct_beside_gipf(state: State) -> float:
    return _kept(state, KINDS) + 50 * (_can_cover(state, PUNCT, GIPFS) or bool(state.announced))


def _row_outlasts_extra(word: str) -> Callable[[State, Move, State], bool]:
    return lambda before, move, after: (
        move.kind == word
        and EXTRA in (before.phase, (before.announced or move).kind)
        and (after.phase, after.mover) == (MOVE, before.mover)
        and bool(rules.offered_rows(after))
    )


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "single-forfeits-hand",
        "A single may enter while potentials are in hand, and they are all lost.",
        lambda before, move, after: (
            (move.kind, move.piece) == (PUSH, AS_SINGLE) and any(before.hands[before.mover - 1])
        ),
    ),
    Trap(
        "potential-without-reserve",
        "An empty reserve does not lose while a potential can move.",
        lambda before, move, after: (
            after.phase == MOVE and not _reserve(after) and not rules.offered_rows(after)
        ),
        _drained(_loaded),
    ),
    Trap(
        "no-move-left",
        "A player who can neither push nor move a potential loses.",
        lambda before, move, after: after.status.reason == "cannot-move",
    ),
    Trap(
        "long-jump",
        "A ZÈRTZ potential jumps any number of pieces, to the first empty spot.",
        lambda before, move, after: any(
            GRID.ray_towards(origin, target).index(target) > 1 for origin, target in _reach(after, ZERTZ)
        ),
    ),
    Trap(
        "dvonn-on-dvonn",
        "A DVONN potential can cover a spent one.",
        lambda before, move, after: _can_cover(after, DVONN, _spent(DVONN)),
        _stacked,
    ),
    Trap(
        "punct-on-punct",
        "A PÜNCT potential can cover a spent one.",
        lambda before, move, after: _can_cover(after, PUNCT, _spent(PUNCT)),
        _stacked,
    ),
    Trap(
        "gipf-as-cover",
        "A GIPF-piece may be covered by a new GIPF-piece, even when no more can be pushed in.",
        lambda before, move, after: (
            _can_cover(after, PUNCT, GIPFS) and _reserve(after) > 1 and MAY not in after.gipf_entry
        ),
        _stacked,
    ),
    Trap(
        "cover-needs-reserve",
        "Covering a GIPF-piece is paid for from the reserve.",
        lambda before, move, after: _can_cover(after, PUNCT, GIPFS) and _reserve(after) < 2,
        _drained(lambda state: _kept(state, PUNCT)),
    ),
    Trap(
        "lost-goes-on",
        "A lost side game costs the potential, but not the turn.",
        lambda before, move, after: move.kind == LOST and after.phase == MOVE,
    ),
    Trap(
        "lost-last-move",
        "A lost side game loses the game if no other move is left.",
        lambda before, move, after: move.kind == LOST and after.status.winner == OPPONENT[before.mover],
        _drained(_loaded),
    ),
    Trap(
        "always-side-game",
        "With challenges set to always, a side game follows the announcement with no answer.",
        lambda before, move, after: after.phase == SIDE_GAME and ALWAYS in after.challenges,
    ),
    Trap(
        "no-challenge-left",
        "A move happens at once when the opponent has used up their challenges.",
        lambda before, move, after: (
            move.kind in (MOVE, EXTRA) and not after.announced and before.challenges[before.mover - 1] != "0"
        ),
    ),
    Trap(
        "uncover-own-row",
        "A removal takes top units only, and what it uncovers can make a new row for the remover.",
        lambda before, move, after: _uncovers_row(before, move, after, before.mover),
        _stacked,
    ),
    Trap(
        "uncover-opponent-row",
        "A row that a removal uncovers for the opponent waits for the opponent's turn.",
        lambda before, move, after: _uncovers_row(before, move, after, OPPONENT[before.mover]),
        _stacked,
    ),
    Trap(
        "loaded-row",
        "A row with a loaded piece must be broken, though each of its pieces alone may stay.",
        lambda before, move, after: any(
            row.must_break and not row.must_go for row in rules.offered_rows(after)
        ),
        _loaded,
    ),
    Trap(
        "long-loaded-row",
        "One removal must break every loaded four of a longer row.",
        lambda before, move, after: _has_long_loaded_row(after),
        _loaded,
    ),
    Trap(
        "loaded-beside-gipfs",
        "An enemy loaded piece next to a row of GIPF-pieces leaves the row optional.",
        lambda before, move, after: _has_loaded_neighbour(after),
        lambda state: _gipf_rows(state) + _kept(state, KINDS) / 2,
        _EMPTY_START,
    ),
    Trap(
        "optional-row-stays",
        "After the regular move, a pass leaves optional rows and ends the turn.",
        lambda before, move, after: (before.phase, move.kind) == (REMOVE, PASS),
        _gipf_rows,
        _EMPTY_START,
    ),
    Trap(
        "only-optional-row",
        "A player with nothing else to play takes from an optional row, and has not lost.",
        lambda before, move, after: (
            after.phase == MOVE and not _reserve(after) and all(m[0] == "x" for m in rules.legal_moves(after))
        ),
        _gipf_rows,
        _EMPTY_START,
    ),
    Trap(
        "extra-from-opponent",
        "A TAMSK piece that the opponent pushes onto the centre gives its owner an extra move first.",
        lambda before, move, after: (after.phase, after.stage) == (EXTRA, OPEN),
        _tamsk_inward,
    ),
    Trap(
        "extra-declined",
        "A pass declines the extra move, and leaves the regular move to be made.",
        lambda before, move, after: (before.phase, before.stage, move.kind) == (EXTRA, OPEN, PASS),
        _tamsk_inward,
    ),
    Trap(
        "row-waits-for-extra",
        "A row made by the regular move waits until the extra move is made.",
        lambda before, move, after: (
            (after.phase, after.stage) == (EXTRA, DONE) and any_compulsory(_rows(after, after.mover))
        ),
        _tamsk_inward,
    ),
    Trap(
        "row-waits-for-regular",
        "A row made by an early extra move waits until the regular move is made.",
        lambda before, move, after: (
            (after.phase, after.stage) == (MOVE, MID) and any_compulsory(_rows(after, after.mover))
        ),
        _tamsk_inward,
    ),
    Trap(
        "row-before-extra",
        "A row received from the opponent comes before the extra move.",
        lambda before, move, after: (
            (after.phase, after.stage) == (REMOVE, OPEN) and after.board[CENTRE] == LOADED[after.mover][TAMSK]
        ),
        _tamsk_inward,
    ),
    Trap(
        "extra-chain",
        "An extra move that pushes another TAMSK piece onto the centre earns another.",
        lambda before, move, after: (
            _uses_potential(before, move, after, EXTRA) and (after.phase, after.mover) == (EXTRA, before.turn)
        ),
        _tamsk_inward,
    ),
    Trap(
        "extra-is-not-regular",
        "An extra move does not replace the regular one: a player who then has none loses.",
        lambda before, move, after: (
            _uses_potential(before, move, after, EXTRA)
            and before.stage != DONE
            and after.status.reason == "cannot-move"
        ),
        _drained(_tamsk_inward),
    ),
    Trap(
        "cover-last-gipf",
        "Covering the opponent's last GIPF-piece wins.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and _uses_potential(before, move, after, MOVE)
        ),
        _few_gipfs,
    ),
    Trap(
        "cover-makes-row",
        "A cover on the last GIPF-piece does not win while it is part of a row that must be taken.",
        lambda before, move, after: (
            after.phase == REMOVE
            and _uses_potential(before, move, after, MOVE)
            and _all_covered(after, OPPONENT[after.mover])
        ),
        _few_gipfs,
    ),
    Trap(
        "uncover-gipf",
        "A removal that takes the cover off a player's last GIPF-piece keeps them in the game.",
        _frees_gipf,
        _few_gipfs,
    ),
    Trap(
        "rows-before-last-gipf",
        "Taking the last GIPF-piece ends the game only after the remover's compulsory rows.",
        lambda before, move, after: (
            move.kind == REMOVE and not after.status.over and any(_lacks_gipf(after, p) for p in PLAYERS)
        ),
        _few_gipfs,
    ),
    Trap(
        "last-gipf-before-their-rows",
        "A player without a GIPF-piece loses before taking the rows that wait for them.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece"
            and after.status.winner == before.turn
            and bool(_rows(after, OPPONENT[before.turn]))
        ),
        _rows_for_both,
    ),
    Trap(
        "neither-has-gipf",
        "If neither player has a GIPF-piece left, the player on turn wins.",
        lambda before, move, after: after.status.over and all(_lacks_gipf(after, p) for p in PLAYERS),
        _few_gipfs,
    ),
    Trap(
        "repetition",
        "Positions may repeat, and the game goes on.",
        lambda before, move, after: (
            after.mover == FIRST
            and back_at_start(after.board, after.reserve, after.gipf_entry, rules.PIECES_EACH[after.variant])
        ),
    ),
    Trap(
        "cover-empties-reserve",
        "A cover that takes the last piece of a reserve leaves nothing to push.",
        lambda before, move, after: (
            move.kind != PUSH
            and before.reserve[before.turn - 1] > 0 == after.reserve[before.turn - 1]
            and after.phase == MOVE
        ),
        _drained(lambda state: _kept(state, PUNCT)),
    ),
    Trap(
        "optional-beside-compulsory",
        "While one row must be taken, an optional one may be taken from first.",
        lambda before, move, after: len({row.compulsory for row in rules.offered_rows(after)}) == 2,
        lambda state: _gipf_rows(state) + _crowded(state),
        _EMPTY_START,
    ),
    Trap(
        "optional-row-before-extra",
        "An optional row may be taken from before an extra move that opens the turn.",
        lambda before, move, after: after.phase == EXTRA and bool(rules.offered_rows(after)),
        lambda state: _gipf_rows(state) + _tamsk_inward(state),
        _EMPTY_START,
    ),
    Trap(
        "cover-keeps-hand",
        "A single that covers a GIPF-piece does not forfeit the potentials in hand.",
        lambda before, move, after: (
            _cover_cost(before, move, after) == 1
            and any(after.hands[before.turn - 1])
            and min(after.reserve) > 2
        ),
        _punct_beside_gipf,
    ),
    Trap(
        "gipf-cover-costs-two",
        "A GIPF-piece that covers another takes two pieces from the reserve.",
        lambda before, move, after: (
            _cover_cost(before, move, after) == 2 and not after.reserve[before.turn - 1]
        ),
        _drained(lambda state: _kept(state, PUNCT)),
    ),
    Trap(
        "odd-piece",
        "The last single piece of a reserve cannot enter as a GIPF-piece.",
        lambda before, move, after: (
            after.phase == MOVE and (_reserve(after), after.gipf_entry[after.mover - 1]) == (1, MAY)
        ),
        _gipf_rows,
        (ULTIMATE,),
    ),
    Trap(
        "only-extra-move",
        "A player with no regular move has not lost while an extra move is due.",
        lambda before, move, after: (
            (after.phase, after.stage) == (EXTRA, OPEN)
            and not _reserve(after)
            and not potential_moves(tops_of(after.board), after.mover, 0)
        ),
        _drained(_tamsk_inward),
    ),
    Trap(
        "last-gipf-before-extra",
        "The loss of the last GIPF-piece ends the game though an extra move is due.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and rules.extra_is_due(tops_of(after.board), before.turn)
        ),
        lambda state: _few_gipfs(state) + _tamsk_inward(state),
    ),
    Trap(
        "last-gipf-before-optional-row",
        "Only a compulsory row puts off the end after the last GIPF-piece; an optional one does not.",
        lambda before, move, after: (
            after.status.reason == "no-gipf-piece" and bool(_rows(after, before.turn))
        ),
        lambda state: _gipf_rows(state) - 30 * min(map(tops_of(state.board).count, GIPFS)) + _crowded(state),
        _EMPTY_START,
    ),
    Trap(
        "row-after-declined-extra",
        "An extra move that is declined is not made, so optional rows may still be taken from.",
        _row_outlasts_extra(PASS),
        lambda state: _gipf_rows(state) + _tamsk_inward(state),
        _EMPTY_START,
    ),
    Trap(
        "row-after-lost-extra",
        "An extra move that is lost in a side game is not made, so optional rows may still be taken from.",
        _row_outlasts_extra(LOST),
        lambda state: _gipf_rows(state) + _tamsk_inward(state),
        _EMPTY_START,
    ),
    Trap(
        "rows-share-end",
        "Two rows may end on the same spot, and each is a choice.",
        lambda before, move, after: (
            after.phase == REMOVE and share_an_end([row.stretch for row in _rows(after, after.mover)])
        ),
        _crowded,
    ),
)
