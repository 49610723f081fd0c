"""TAMSK as a frontend sees it: pieces, counters, taps, effects and the clock."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from operator import getitem

from gipf_engine.core.effects import Script
from gipf_engine.core.errors import InvalidPositionError
from gipf_engine.core.fields import NO_YES, NONE, read_optional_point
from gipf_engine.core.names import fold
from gipf_engine.core.setups import Setup
from gipf_engine.core.steps import Steps
from gipf_engine.core.values import (
    FIRST,
    NOBODY,
    ONGOING,
    OPPONENT,
    OVER,
    PLAYERS,
    SECOND,
    Clock,
    Piece,
    Player,
    Sand,
    SandState,
    UnlistedMove,
)
from gipf_engine.games.tamsk import judge, rules
from gipf_engine.games.tamsk.info import GLASS, INFO, RING
from gipf_engine.games.tamsk.rules import (
    GLASS_MS,
    GRID,
    HEIGHTS,
    MOVE,
    NO_RING,
    PILES,
    PLACE,
    RINGS_EACH,
    TIMER_MS,
    UNTIMED,
    WAITING,
    WITH_TIMER,
    Glass,
    Move,
    State,
)
from gipf_engine.games.tamsk.validation import ring_counts
from gipf_engine.parts.judging import spell_taps
from gipf_engine.parts.movetext import PASS

_RINGS = [
    {PILES[count]: tuple(Piece(name, RING, level=n + 1) for n in range(count)) for count in range(height + 1)}
    for name, height in zip(GRID.names, HEIGHTS, strict=True)
]
_LAST_OUT: dict[str, tuple[Player, ...]] = {"first": (FIRST,), "second": (SECOND,), "both": PLAYERS}
_TIME_REPORT = UnlistedMove(rules.TIME, INFO.unlisted_moves[rules.TIME], NOBODY, takes_ms=True)
_UNTURNED, _RUNNING, _RUN_OUT = SandState


def _sand(ms: int, total: int) -> Sand:
    return Sand(_UNTURNED, 0, total) if ms == WAITING else Sand(_RUNNING if ms else _RUN_OUT, ms, total)


def _glass(state: State, glass: Glass) -> Piece:
    point, owner, ms = glass
    sand = None if state.variant == UNTIMED else _sand(ms, GLASS_MS)
    return Piece(GRID.names[point], GLASS, owner, PILES.index(state.board[point]) + 1, 1, (), (), sand)


def pieces(state: State) -> list[Piece]:
    return [
        *chain.from_iterable(map(getitem, _RINGS, state.board)),
        *[_glass(state, g) for g in state.glasses],
    ]


def counters(state: State) -> tuple[int | None, ...]:
    return *state.reserve, state.timer if state.variant == WITH_TIMER else None


def facts(state: State) -> dict[str, str]:
    known = {} if state.offer is None else {"offer": GRID.names[state.offer]}
    if state.last_out:
        known["last-out"] = next(word for word, players in _LAST_OUT.items() if players == state.last_out)
    if state.variant == WITH_TIMER and state.phase != OVER:
        known |= {"armed": NO_YES[state.armed], "extra": NO_YES[state.extra]}
    return known


def clock(state: State) -> Clock:
    running = [ms for ms in (state.timer, *[glass.sand for glass in state.glasses]) if ms > 0]
    timer = _sand(state.timer, TIMER_MS) if state.variant == WITH_TIMER else None
    turn = (
        [UnlistedMove(rules.TIMER, INFO.unlisted_moves[rules.TIMER], OPPONENT[state.mover])]
        if timer and not state.timer
        else []
    )
    return Clock((_TIME_REPORT, *turn), min(running, default=None), timer)


def compose(setup: Setup) -> State:
    piles, glasses = [PILES[0]] * len(HEIGHTS), []
    for point, stack in setup.stacks().items():
        rings = sum(piece.kind == RING for piece in stack)
        if rings > HEIGHTS[point]:
            raise InvalidPositionError(
                "pieces", f"{stack[0].point} holds {rings} rings, but takes {HEIGHTS[point]}"
            )
        if any(piece.kind == GLASS and 0 < piece.level <= rings for piece in stack):
            raise InvalidPositionError("pieces", f"the glass on {stack[0].point} must stand above the rings")
        piles[point] = PILES[rings]
        glasses += [Glass(point, p.owner, _composed_sand(setup, p)) for p in stack if p.kind == GLASS]
    board, given = "".join(piles), setup.facts
    draft = State(
        *setup.head,
        board,
        tuple(glasses),
        _composed_reserve(setup, 2 * RINGS_EACH - sum(ring_counts(board))),
        read_optional_point("offer", fold(given.get("offer", "")) or NONE, GRID),
        _LAST_OUT.get(given.get("last-out", ""), ()),
        setup.counter("timer") or 0,
        given.get("armed") == "yes",
        given.get("extra") == "yes",
    )
    return draft if draft.last_out else draft._replace(last_out=_last_out_by_result(draft))


def _last_out_by_result(draft: State) -> tuple[Player, ...]:
    """With level rings and all sand gone, the board cannot tell the winner: their glass ran out last."""
    winner = draft.status.winner
    if not any(glass.owner is winner and not glass.sand for glass in draft.glasses):
        return ()
    settled = rules.settle(draft._replace(mover=winner, status=ONGOING, last_out=(winner,)))
    return settled.last_out if settled.status.over else ()


def _composed_sand(setup: Setup, glass: Piece) -> int:
    if glass.sand is None:
        return WAITING
    state, left, total = glass.sand
    if setup.head.variant == UNTIMED:
        cause = "has sand, but none runs in the untimed game"
    elif total not in (0, GLASS_MS):
        cause = f"runs for {GLASS_MS} ms in all, not {total}"
    elif left < 0 or (left > 0) != (state == _RUNNING):
        cause = "must have time left if it runs, and none if it is waiting or empty"
    else:
        return WAITING if state == _UNTURNED else left
    raise InvalidPositionError("pieces", f"the glass on {glass.point} {cause}")


def _composed_reserve(setup: Setup, off_board: int) -> tuple[int, int]:
    """Where it is left out, the rings that are elsewhere unaccounted for; Red has dropped the odd one."""
    red, black = setup.counter("reserve", FIRST), setup.counter("reserve", SECOND)
    if red is None:
        red = off_board // 2 if black is None else min(max(off_board - black, 0), RINGS_EACH)
    return red, min(max(off_board - red, 0), RINGS_EACH) if black is None else black


def steps(state: State, move: str) -> Steps:
    taps = tuple(move.split("-"))
    if len(taps) == 1:
        return Steps(PASS if move == PASS else PLACE, taps)
    return Steps(MOVE, taps if len(taps) == 3 else (*taps, RING))


def spell_steps(state: State, taps: Sequence[str]) -> str:
    if len(taps) == 3 and taps[2] == NO_RING:
        return "-".join(taps)
    if len(taps) == 1 and state.offer is not None and taps[0] in GRID.index:
        glass = rules.glass_on(state, GRID.index[taps[0]])
        if glass is None or glass.owner is not state.mover:
            return taps[0]  # meant for the ring on offer
    return spell_taps(GRID, taps, partial(judge.check_glass, state))


def prompt(state: State, taps: Sequence[str], next_steps: Sequence[str]) -> str:
    if len(taps) == 2:
        return "ring-or-not" if NO_RING in next_steps else "drop-ring"
    if taps:
        return "choose-socket"
    if state.offer is None:
        return "choose-glass"
    return "ring-or-pass" if PASS in next_steps else "ring-or-glass"


def remark(before: State, move: str, after: State) -> str:
    if rules.ends_turn(move):
        return "second-turn" if after.mover is before.mover else ""
    if after.mover is OPPONENT[before.mover]:
        return "penalty" if after.extra else "penalties-cancel"
    died = any(old.sand and not new.sand for old, new in zip(before.glasses, after.glasses, strict=True))
    return "dead-glass" if died else ""


def effects(before: State, move: Move, after: State, script: Script) -> None:
    if not move.points:
        for old, new in zip(before.glasses, after.glasses, strict=True):
            if old != new:
                script.change(_glass(before, old), _glass(after, new))
        return
    origin, target = move.points[0], move.points[-1]
    # The glass is turned on its way, and stands above the ring that is dropped over it.
    (was,) = [_glass(before, glass) for glass in before.glasses if glass.point == origin]
    (now,) = [_glass(after, glass) for glass in after.glasses if glass.point == target]
    script.move(was, now)
    if move.ring:
        if move.kind == MOVE:
            script.then()
        script.place(_RINGS[target][after.board[target]][-1])
