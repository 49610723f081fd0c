"""GIPF with potentials as a frontend sees it: pieces, counters, taps, effects and side games."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter

from gipf_engine.core.description import DEFAULT_VARIANT
from gipf_engine.core.effects import Script
from gipf_engine.core.fields import NONE
from gipf_engine.core.setups import Setup
from gipf_engine.core.steps import Steps
from gipf_engine.core.values import FIRST, OVER, PLAYERS, SECOND, Piece, Player, SideGame
from gipf_engine.games.gipf_potentials import judge, rules
from gipf_engine.games.gipf_potentials.notation import read_announced, write_move
from gipf_engine.games.gipf_potentials.rules import (
    LOST,
    PIECES_EACH,
    SIDE_GAME,
    STANDARD,
    UNLIMITED,
    WON,
    Hand,
    State,
)
from gipf_engine.games.gipf_potentials.units import ALL_LOADED, KIND_OF, LOADED, SPENT
from gipf_engine.games.gipf_potentials.validation import materials
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.pushing import view
from gipf_engine.parts.pushing.board import AREA, AS_GIPF, AS_SINGLE, GIPFS, GRID, MOVE, PUSH, REMOVE, Move
from gipf_engine.parts.pushing.potentials import DONE, EXTRA, GAME_OF, OPEN, TAMSK, Board, tops_of
from gipf_engine.parts.pushing.rows import all_optional
from gipf_engine.parts.pushing.taps import Options, Taps

_STACKS = view.Stacks(
    AREA,
    view.LOOKS
    | {LOADED[p][kind]: (f"loaded-{game}", p) for kind, game in GAME_OF.items() for p in PLAYERS}
    | {SPENT[p][kind]: (f"spent-{game}", p) for kind, game in GAME_OF.items() for p in PLAYERS},
)
_TAPS = Taps(AREA, view.KIND_ENTERED | {kind: f"loaded-{game}" for kind, game in GAME_OF.items()})
_BY_KIND: Callable[[Hand], Hand] = itemgetter(0, 5, 1, 6, 2, 7, 3, 8, 4, 9)  # both players' five, in pairs


def pieces(state: State) -> list[Piece]:
    return _STACKS.pieces(state.board)


def _totals(variant: str) -> tuple[int, int]:
    return PIECES_EACH[variant], PIECES_EACH[variant]


def counters(state: State) -> tuple[int, ...]:
    plain = view.piece_counters(_totals(state.variant), materials(state.board), state.reserve)
    return plain + _BY_KIND(state.hands[0] + state.hands[1])


def facts(state: State) -> dict[str, str]:
    if state.phase == OVER:
        return {}
    white, black = state.challenges
    found = {"stage": state.stage, "challenges-first": white, "challenges-second": black}
    if state.variant != STANDARD:
        found |= view.entry_facts(state.gipf_entry)
    if state.announced:
        found["announced"] = write_move(state.announced)
    return found


def announced(state: State) -> tuple[str, ...]:
    if not state.announced:
        return ()
    origin = rules.source(state.announced)
    return GRID.names[origin], next(GRID.names[spot] for spot in state.announced.spots if spot != origin)


def side_game(state: State) -> SideGame | None:
    if state.phase != SIDE_GAME or not state.announced:
        return None
    kind = KIND_OF[state.board[rules.source(state.announced)]]
    return SideGame(GAME_OF[kind], DEFAULT_VARIANT, state.mover, WON, LOST)


def compose(setup: Setup) -> State:
    variant, given = setup.head.variant, setup.facts
    board = _STACKS.composed(setup)
    either = given.get("challenges-first") or given.get("challenges-second")
    usual = either or ("0" if setup.head.phase == OVER else UNLIMITED)
    return State(
        *setup.head,
        board,
        given.get("stage") or _usual_stage(setup, board),
        *view.compose_supply(setup, _totals(variant), materials(board), starts_empty=variant != STANDARD),
        (_hand(setup, FIRST), _hand(setup, SECOND)),
        (given.get("challenges-first", usual), given.get("challenges-second", usual)),
        read_announced(board, given.get("announced") or NONE),
    )


def _hand(setup: Setup, player: Player) -> Hand:
    return tuple(setup.counter(f"reserve-{game}", player) or 0 for game in GAME_OF.values())


def _usual_stage(setup: Setup, board: Board) -> str:
    own = rules.rows(tops_of(board), setup.head.mover or FIRST)
    return DONE if setup.head.phase == REMOVE and all_optional(own) else OPEN


def _options(state: State) -> Options:
    pieces = rules.can_enter(state) if state.phase == MOVE else [TAMSK] if state.phase == EXTRA else []
    return Options(state.phase == REMOVE, pieces, state.phase == EXTRA, ALL_LOADED[state.mover])


def steps(state: State, move: str) -> Steps:
    found = _TAPS.steps(move, _options(state))
    if found.kind == MOVE and _has_two_covers(state, found.steps[1]):
        cover = view.KIND_ENTERED[AS_GIPF if move.startswith(AS_GIPF) else AS_SINGLE]
        return Steps(MOVE, (*found.steps, cover))
    return found


def _has_two_covers(state: State, target: str) -> bool:
    return state.board[GRID.index[target]][-1] in GIPFS and state.reserve[state.mover - 1] >= 2


def first_steps(state: State, moves: Sequence[str]) -> list[str]:
    return _TAPS.first(moves, _options(state))


def spell_steps(state: State, taps: Sequence[str]) -> str:
    if len(taps) == 1 and taps[0] in rules.WORDS:
        return taps[0]
    checks = partial(judge.check_piece, state), partial(judge.check_origin, state)
    return _TAPS.spell(tops_of(state.board), taps, _options(state), *checks)


def prompt(state: State, taps: Sequence[str], next_steps: Sequence[str]) -> str:
    if state.announced:
        return state.phase
    found = _TAPS.prompt(tops_of(state.board), taps, next_steps, _options(state))
    if taps and any(state.hands[state.mover - 1]):
        single = view.KIND_ENTERED[AS_SINGLE]
        if list(taps) == [single]:
            return "push-and-forfeit"
        if found == "choose-piece" and single in next_steps:
            return "choose-or-forfeit"
    return "choose-cover" if found == "potential-target" and len(taps) == 2 else found


def remark(before: State, move: str, after: State) -> str:
    return "" if move != LOST else "lost-move-again" if after.mover is before.mover else LOST


def effects(before: State, move: Move, after: State, script: Script) -> None:
    if move.kind == PUSH:
        _STACKS.push(before.board, move, after.board[move.spots[0]], script)
    elif move.kind == REMOVE:
        _STACKS.remove(before.board, move, script)
    elif before.board != after.board:  # else a move was only announced or challenged, or the turn ended
        used = before.announced or move
        origin = rules.source(used)
        board = rules.unloaded(before.board, origin, before.turn)
        script.change(_STACKS.top(before.board, origin), _STACKS.top(board, origin))
        if move.kind not in (PASS, LOST):
            _potential_effects(board, used, after.board, script)


def _potential_effects(unloaded: Board, move: Move, after: Board, script: Script) -> None:
    if move.kind == EXTRA:
        _STACKS.push(unloaded, move, after[move.spots[0]], script)
        return
    target = move.spots[1]
    if unloaded[target][-1] in GIPFS:  # the cover comes from the reserve
        script.then()
        script.place(_STACKS.top(after, target))
    else:
        _STACKS.move_potential(move, after, script)
