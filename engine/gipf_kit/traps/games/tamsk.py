"""Where TAMSK engines go wrong."""

from gipf_engine.core.values import OPPONENT, OVER, PLAYERS, Player
from gipf_engine.games.tamsk import rules
from gipf_engine.games.tamsk.rules import GLASS_MS, MOVE, PLACE, TIME, TIMER, UNTIMED, WAITING, Move, State
from gipf_engine.parts.movetext import PASS
from gipf_kit.traps.trap import Trap

_SAND, _TIMER = ("standard", "hourglasses"), ("standard",)


def _sand(state: State, player: Player) -> list[int]:
    return [glass.sand for glass in state.glasses if glass.owner is player]


def _most_sand(state: State) -> int:
    return max((glass.sand for glass in state.glasses), default=0)


def _stuck(state: State) -> bool:
    return state.phase != OVER and not rules.has_step(state, state.mover)


def _could_step_with(state: State, sand: int) -> bool:
    """Whether the mover has a glass with just that sand, and room for it."""
    own = [glass for glass in state.glasses if glass.owner is state.mover]
    return any(glass.sand == sand and rules.targets(state, glass) for glass in own)


def _reports_exactly_to_death(before: State, move: Move, after: State) -> bool:
    return (
        move.kind == TIME
        and move.ms > 0
        and _could_step_with(before, move.ms)
        and after.mover is before.mover
    )


def _turned_glass_runs_out(before: State, move: Move, after: State) -> bool:
    """The fourth ring is down, and a glass dies that would still run had its step refilled it."""
    if move.kind != TIME or move.ms >= GLASS_MS // 2 or not _could_step_with(after, 0):
        return False
    return any(0 < sand <= move.ms for sand in _sand(before, after.mover))


def _is_penalty(before: State, move: Move, after: State) -> bool:
    return move.kind == TIME and after.mover is OPPONENT[before.mover]


def _moved_glass_on_bare_socket(before: State, move: Move, after: State) -> bool:
    return _could_step_with(after, WAITING) and any(
        glass.sand > 0 and after.board[glass.point] == rules.PILES[0] and rules.targets(after, glass)
        for glass in rules.live_glasses(after, after.mover)
    )


def _tie_break(after: State, *, running: bool, won: bool) -> bool:
    return (
        after.status.reason == "last-glass"
        and (_most_sand(after) > 0) == running
        and bool(after.status.winner) == won
    )


def _alive_with_few_rings(state: State) -> float:
    return 5 * sum(glass.sand != 0 for glass in state.glasses) - min(state.reserve)


def _level(state: State) -> float:
    return -abs(state.reserve[0] - state.reserve[1]) - sum(state.reserve)


def _loser_has_more_sand(state: State) -> bool:
    winner = state.status.winner
    won, lost = (sum(max(sand, 0) for sand in _sand(state, p)) for p in (winner, OPPONENT[winner]))
    return lost > won


def _is_back_at_start(state: State) -> bool:
    start = rules.start(state.variant, {})
    return state.board == start.board and [g[:2] for g in state.glasses] == [g[:2] for g in start.glasses]


def _waiting_owners(state: State) -> set[Player]:
    return {glass.owner for glass in state.glasses if glass.sand == WAITING}


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "left-out-ring",
        "The opponent may drop the ring that a step left out, and then still moves.",
        lambda before, move, after: move.kind == PLACE and after.mover is before.mover,
    ),
    Trap(
        "offer-lapses",
        "The chance to drop a left-out ring goes with the next step.",
        lambda before, move, after: before.offer is not None and move.kind == MOVE and move.ring,
    ),
    Trap(
        "offer-when-stuck",
        "A player with no step may still drop a left-out ring, or pass.",
        lambda before, move, after: after.offer is not None and _stuck(after),
    ),
    Trap(
        "offer-delays-end",
        "The game is not over while a left-out ring may be dropped, though nobody has a step.",
        lambda before, move, after: _stuck(after) and not rules.has_step(after, OPPONENT[after.mover]),
    ),
    Trap(
        "lead-plays-on",
        "The game goes on though one player is stuck and behind.",
        lambda before, move, after: (
            _stuck(after) and after.reserve[after.mover - 1] > after.reserve[OPPONENT[after.mover] - 1]
        ),
    ),
    Trap(
        "steps-again",
        "A player who has passed steps again as soon as they can.",
        lambda before, move, after: (
            after.mover is OPPONENT[before.mover]
            and not rules.has_step(before, after.mover)
            and not _stuck(after)
        ),
    ),
    Trap(
        "start-corner",
        "The corners hold no ring at the start, and may be entered later.",
        lambda before, move, after: move.kind == MOVE and len(rules.GRID.neighbours[move.points[1]]) == 3,
    ),
    Trap(
        "empty-hand",
        "A player with no ring in hand has no step, and passes.",
        lambda before, move, after: (
            move.kind == PASS
            and not before.reserve[before.mover - 1]
            and any(g.owner is before.mover and g.sand and rules.targets(before, g) for g in before.glasses)
        ),
        _alive_with_few_rings,
    ),
    Trap(
        "must-drop",
        "Once the opponent has no ring left, no ring may be left out.",
        lambda before, move, after: (
            after.phase != OVER and not _stuck(after) and not rules.may_leave_out_ring(after)
        ),
        _alive_with_few_rings,
    ),
    Trap(
        "fewer-rings",
        "When nobody has a step, the player with fewer rings wins, with no closing passes.",
        lambda before, move, after: after.status.reason == "no-moves" and bool(after.status.winner),
    ),
    Trap(
        "level-rings",
        "Without sand, equal rings are a draw.",
        lambda before, move, after: after.status.over and not after.status.winner,
        _level,
        (UNTIMED,),
    ),
    Trap(
        "no-opening",
        "Without sand, a player may step with the same glass again at once.",
        lambda before, move, after: (
            move.kind == MOVE and sum(after.reserve) == 61 and before.board[move.points[0]] != rules.PILES[0]
        ),
        variants=(UNTIMED,),
    ),
    Trap(
        "turning-is-not-refilling",
        "A turned glass has as long left as it had run, and so can run out early.",
        _turned_glass_runs_out,
        variants=_SAND,
    ),
    Trap(
        "waiting-is-not-dead",
        "No amount of time harms a glass that has never been turned.",
        lambda before, move, after: (
            move.kind == TIME and move.ms >= GLASS_MS and _could_step_with(after, WAITING)
        ),
        variants=_SAND,
    ),
    Trap(
        "dead-on-arrival",
        "A glass that steps again before any time is reported has no sand, and is dead at once.",
        lambda before, move, after: (
            move.kind == MOVE and rules.Glass(move.points[1], before.mover, 0) in after.glasses
        ),
        variants=_SAND,
    ),
    Trap(
        "exactly-empty", "A glass with exactly 0 ms left is dead.", _reports_exactly_to_death, variants=_SAND
    ),
    Trap(
        "waiting-flag",
        "A glass that stepped without a ring is not waiting, though its socket is bare.",
        _moved_glass_on_bare_socket,
        variants=_SAND,
    ),
    Trap(
        "waiting-walled-in",
        "If every waiting glass is walled in, the others may step.",
        lambda before, move, after: (
            WAITING in _sand(after, after.mover)
            and not _could_step_with(after, WAITING)
            and not _stuck(after)
        ),
        variants=_TIMER,
    ),
    Trap(
        "longest-glass",
        "With equal rings, the glass with the most sand wins, even if it is blocked.",
        lambda before, move, after: _tie_break(after, running=True, won=True),
        _level,
        _SAND,
    ),
    Trap(
        "equal-sand",
        "With equal rings and equal sand, the game is drawn.",
        lambda before, move, after: _tie_break(after, running=True, won=False),
        _level,
        _SAND,
    ),
    Trap(
        "last-out",
        "With equal rings and no sand left, the glass that ran out last wins.",
        lambda before, move, after: (
            _tie_break(after, running=False, won=True)
            and all(max(_sand(before, player), default=0) > 0 for player in PLAYERS)
        ),
        _level,
        _SAND,
    ),
    Trap(
        "both-last-out",
        "If the last glasses of both players run out together, equal rings are a draw.",
        lambda before, move, after: _tie_break(after, running=False, won=False),
        _level,
        _SAND,
    ),
    Trap(
        "time-ends-game",
        "A time report can end the game.",
        lambda before, move, after: move.kind == TIME and after.status.over,
        variants=_SAND,
    ),
    Trap(
        "timer-runs-on",
        "A timer that was beaten runs out harmlessly.",
        lambda before, move, after: (
            before.timer > 0 and not before.armed and not after.timer and after.phase != OVER
        ),
        variants=_TIMER,
    ),
    Trap(
        "timer-turned-again",
        "Either player may turn the timer as soon as it is empty.",
        lambda before, move, after: move.kind == TIMER and before.extra,
        variants=_TIMER,
    ),
    Trap(
        "timer-exactly-empty",
        "At exactly 0 ms on the timer, the turn is lost.",
        lambda before, move, after: _is_penalty(before, move, after) and move.ms == before.timer,
        variants=_TIMER,
    ),
    Trap(
        "two-turns",
        "After a lost turn the opponent moves twice, and the first step makes no offer.",
        lambda before, move, after: (
            before.extra and move.kind == MOVE and not move.ring and after.phase != OVER
        ),
        variants=_TIMER,
    ),
    Trap(
        "penalties-cancel",
        "A player who loses the first of two turns loses both, and gives no extra turn away.",
        lambda before, move, after: _is_penalty(before, move, after) and before.extra,
        variants=_TIMER,
    ),
    Trap(
        "penalty-clears-offer",
        "The chance to drop a left-out ring is lost with the turn.",
        lambda before, move, after: _is_penalty(before, move, after) and before.offer is not None,
        variants=_TIMER,
    ),
    Trap(
        "longest-glass-alone",
        "Only each player's fullest glass breaks a tie, not the sum of their sand.",
        lambda before, move, after: _tie_break(after, running=True, won=True) and _loser_has_more_sand(after),
        lambda state: _level(state) + _alive_with_few_rings(state),
        _SAND,
    ),
    Trap(
        "repetition",
        "Positions may repeat while both players leave out their rings, and the game goes on.",
        # A position shows only that the glasses are back. The games in traps.txt repeat on the way.
        lambda before, move, after: move.kind == MOVE and _is_back_at_start(after),
    ),
    Trap(
        "waiting-breaks-no-tie",
        "A glass that was never turned counts as empty when sand breaks a tie.",
        lambda before, move, after: (
            after.status.reason == "last-glass" and _waiting_owners(after) == {OPPONENT[after.status.winner]}
        ),
        lambda state: _level(state) + 100 * (len(_waiting_owners(state)) == 1),
        _TIMER,  # only lost turns let a glass be walled in before its first step
    ),
)
