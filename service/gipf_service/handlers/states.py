"""The engine's positions, moves and effects as the messages that callers get."""

from collections.abc import Sequence
from typing import get_args

from gipf_engine import (
    Clock,
    Counter,
    Effect,
    EffectKind,
    Outcome,
    Piece,
    Player,
    Position,
    Sand,
    SandState,
    SideGame,
    Status,
    Turn,
)
from gipf_engine.core.memo import Memo
from gipf_engine.position import steps_of
from gipf_service import messages as m
from gipf_service.budget import DETAIL, PIECE, POSITION, Budget
from gipf_service.handlers.constants import constant

PLAYER: dict[Player, m.Player] = {
    Player.NOBODY: "PLAYER_UNSPECIFIED",
    Player.FIRST: "PLAYER_FIRST",
    Player.SECOND: "PLAYER_SECOND",
}
# The proto's values are in the order of the engine's, after one for "unspecified" where the engine has none.
OUTCOME: dict[Outcome, m.Outcome] = dict(zip(Outcome, get_args(m.Outcome), strict=True))
SAND_STATE: dict[SandState, m.SandState] = dict(zip(SandState, get_args(m.SandState)[1:], strict=True))
_EFFECT_KIND: dict[EffectKind, m.EffectKind] = dict(zip(EffectKind, get_args(m.EffectKind)[1:], strict=True))
_LEAST_PIECE_BYTES = 12


def state_of(position: Position, view: m.View, details: bool, budget: Budget) -> m.State:
    text = str(position)
    state: m.State = {
        "position": text,
        "game": position.game,
        "variant": position.variant,
        "phase": position.phase,
        "toMove": PLAYER[position.to_move],
        "status": STATUS[position.status],
        "legalMoves": (),
        "moves": (),
        "nextSteps": (),
        "pieces": (),
        "counters": (),
        "facts": {},
        "prompt": "",
    }
    work, size = 0, len(text)
    if view in ("VIEW_FULL", "VIEW_MOVES"):
        state["legalMoves"] = moves = position.legal_moves
        work += POSITION + len(moves)
        size += len("".join(moves))
        if details:
            state["moves"] = moves_in_detail(position, moves, budget)
    if view in ("VIEW_FULL", "VIEW_BOARD"):
        moves_seen, state["nextSteps"], _, state["prompt"] = position.follow()
        state["pieces"] = pieces = list(map(_PIECE.__getitem__, position.pieces))
        state["counters"] = list(map(_COUNTER.__getitem__, position.counters))
        state["facts"] = position.facts
        work += POSITION + PIECE * len(pieces) + len(moves_seen)
        size += _LEAST_PIECE_BYTES * len(pieces)
    if clock := position.clock:
        state["clock"] = _clock(clock)
    if side_game := position.side_game:
        state["sideGame"] = _side_game(side_game)
    budget.spend(work)
    budget.write(size)
    return state


def moves_in_detail(position: Position, moves: Sequence[str], budget: Budget) -> list[m.Move]:
    budget.spend(DETAIL * len(moves))
    budget.write(3 * len("".join(moves)))
    return [
        {
            "move": move,
            "kind": kind,
            "steps": steps,
            "unorderedStart": start,
            "unorderedCount": count,
            "position": "",
        }
        for move, (kind, steps, start, count) in zip(moves, steps_of(position, moves), strict=True)
    ]


def effects_of(effects: list[Effect]) -> list[m.Effect]:
    return list(map(_EFFECT.__getitem__, effects))


def _effect(effect: Effect) -> m.Effect:
    message = constant(m.Effect(kind=_EFFECT_KIND[effect.kind], group=effect.group))
    if effect.before:
        message["before"] = _PIECE[effect.before]
    if effect.after:
        message["after"] = _PIECE[effect.after]
    if effect.counter:
        name, owner, before, after = effect.counter
        message["counter"] = {"id": name, "owner": PLAYER[owner], "before": before, "after": after}
    return message


def _piece(piece: Piece) -> m.Piece:
    message = m.Piece(
        point=piece.point,
        level=piece.level,
        kind=piece.kind,
        owner=PLAYER[piece.owner],
        height=piece.height,
        contains=piece.contains,
        otherPoints=piece.other_points,
    )
    if piece.sand:
        message["sand"] = _sand(piece.sand)
    return constant(message)


def _sand(sand: Sand) -> m.Sand:
    return {"state": SAND_STATE[sand.state], "leftMs": sand.left_ms, "totalMs": sand.total_ms}


def _clock(clock: Clock) -> m.Clock:
    message: m.Clock = {
        "unlistedMoves": [
            {"move": move, "label": label, "player": PLAYER[player], "takesMs": takes_ms}
            for move, label, player, takes_ms in clock.unlisted_moves
        ]
    }
    if clock.next_change_ms is not None:
        message["nextChangeMs"] = clock.next_change_ms
    if clock.timer:
        message["timer"] = _sand(clock.timer)
    return message


def _side_game(side_game: SideGame) -> m.SideGame:
    game, variant, player, won, lost = side_game
    return {"game": game, "variant": variant, "player": PLAYER[player], "wonMove": won, "lostMove": lost}


STATUS: Memo[Status, m.Status] = Memo(
    lambda s: constant(m.Status(outcome=OUTCOME[s.outcome], reason=s.reason))
)
_COUNTER: Memo[Counter, m.Counter] = Memo(
    lambda c: constant(m.Counter(id=c.id, owner=PLAYER[c.owner], value=c.value))
)
TURN: Memo[Turn, m.Turn] = Memo(
    lambda t: constant(m.Turn(player=PLAYER[t.player], start=t.start, count=t.count, finished=t.finished))
)
_PIECE = Memo(_piece, most=8192)
_EFFECT = Memo(_effect, most=16384)
