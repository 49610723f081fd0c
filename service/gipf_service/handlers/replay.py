"""Replay."""

from gipf_engine import Position
from gipf_engine.core.names import fold
from gipf_engine.position import turns_of
from gipf_engine.records import Ending, Meter, Playback, StartRequest, read_record, write_record
from gipf_engine.registry import find_variant
from gipf_service import messages as m
from gipf_service.budget import DETAIL, POSITION, Budget
from gipf_service.handlers.inputs import (
    PLAYER_NAMED,
    read_game,
    read_move,
    read_position,
    read_start,
    read_view,
)
from gipf_service.handlers.states import PLAYER, TURN, effects_of, state_of
from gipf_service.refusals import malformed

_ITEM = 15  # units of work for a line, word or property of a record
_CHARACTERS_PER_UNIT = 4


class _Charges(Meter):
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def scan(self, characters: int = 0, items: int = 1) -> None:
        self._budget.spend(characters // _CHARACTERS_PER_UNIT + items * _ITEM)

    def move(self, text: str, count: int, game: str) -> None:
        self._budget.check("replay", count, "moves in a replay")
        read_move(text, game, self._budget)


def replay(request: m.ReplayRequest, budget: Budget) -> m.ReplayResponse:
    view = read_view(request["view"], "VIEW_BASIC")
    game = _play_record(request, budget) if request["record"] else _play_moves(request, budget)
    _annotate(game, request)
    positions = [game.start, *[applied.position for applied in game.played]]
    states: list[m.State] = []
    for position in positions[-1:] if request["lastOnly"] else positions:
        budget.spend(POSITION if states else 0)
        states.append(state_of(position, view, request["details"], budget))
    effects: list[m.MoveEffects] = []
    for applied in game.played if request["details"] else ():
        budget.spend(DETAIL * len(applied.effects))
        effects.append({"effects": effects_of(applied.effects)})
    reply: m.ReplayResponse = {
        "moves": [applied.move for applied in game.played],
        "states": states,
        "effects": effects,
        "options": dict(game.options or {}),
        "record": write_record(game),
        "turns": [TURN[turn] for turn in turns_of(game.start, game.played)],
        "tags": game.tags,
        "repetitions": positions.count(positions[-1]),
    }
    if game.ending:
        reply["ending"] = {"reason": game.ending.reason, "loser": PLAYER[game.ending.loser]}
    return reply


def _annotate(game: Playback, request: m.ReplayRequest) -> None:
    field = "tags"
    try:
        for name, text in sorted(request["tags"].items()):  # protobuf's maps have no order
            game.tag(name, text)
        if "ending" in request:
            field, ending = "ending", request["ending"]
            game.end(Ending(fold(ending["reason"]), PLAYER_NAMED[ending["loser"]]))
    except ValueError as error:
        raise malformed(field, f"cannot be written into the record: {error}") from None


def _play_moves(request: m.ReplayRequest, budget: Budget) -> Playback:
    budget.check("replay", len(request["moves"]), "moves in a replay")
    if request["position"]:
        game = Playback(_given_position(request, budget), None, _Charges(budget))
    else:
        game = Playback(*read_start(request, budget, may_draw=False), _Charges(budget))
    for move in request["moves"]:
        game.play(move)
    return game


def _play_record(request: m.ReplayRequest, budget: Budget) -> Playback:
    if request["moves"]:
        raise malformed("record", "cannot be given together with moves")
    position = _given_position(request, budget) if request["position"] else None
    if request["game"]:
        read_game(request["game"], budget)
    given = StartRequest(request["game"], request["variant"], request["options"], position)
    game = read_record(request["record"], given, _Charges(budget))
    budget.about(game.start.game)
    return game


def _given_position(request: m.ReplayRequest, budget: Budget) -> Position:
    position = read_position(request["position"], budget)
    game = read_game(request["game"] or position.game, budget)
    if game.info.id != position.game:
        raise malformed("game", f"contradicts the position, which is one of {position.game}")
    if find_variant(game, request["variant"], position.variant) != position.variant:
        raise malformed("variant", f"contradicts the position, which is one of {position.variant}")
    if request["options"]:
        raise malformed("options", "cannot be given with a position, which holds all that still matters")
    return position
