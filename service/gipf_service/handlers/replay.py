"""Replay."""

from gipf_engine.core.names import fold
from gipf_engine.position import turns_of
from gipf_engine.records import Ending, Playback, tags_with_one_result, write_record
from gipf_service import messages as m
from gipf_service.budget import DETAIL, POSITION, Budget
from gipf_service.handlers.inputs import (
    PLAYER_NAMED,
    read_view,
)
from gipf_service.handlers.playbacks import add_tags, play_game, unwritable
from gipf_service.handlers.states import PLAYER, TURN, effects_of, state_of


def replay(request: m.ReplayRequest, budget: Budget) -> m.ReplayResponse:
    view = read_view(request["view"], "VIEW_BASIC")
    game = play_game(request, budget, 1 + max(0, request["linesAbove"]))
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
        "tags": tags_with_one_result(game),
        "notes": game.notes,
        "repetitions": positions.count(positions[-1]),
    }
    if game.ending:
        reply["ending"] = {"reason": game.ending.reason, "loser": PLAYER[game.ending.loser]}
    return reply


def _annotate(game: Playback, request: m.ReplayRequest) -> None:
    add_tags(game, request["tags"])
    if ending := request.get("ending"):
        try:
            game.end(Ending(fold(ending["reason"]), PLAYER_NAMED[ending["loser"]]))
        except ValueError as error:
            raise unwritable("ending", error) from None
