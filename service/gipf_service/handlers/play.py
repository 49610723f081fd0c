"""Play."""

from collections.abc import Sequence
from typing import NamedTuple

from gipf_engine import Applied, IllegalMoveError, Match, Player, Position, RulesError, Words
from gipf_service import messages as m
from gipf_service.budget import DETAIL, POSITION, STEPS, Budget
from gipf_service.handlers.inputs import PLAYER_NAMED, check_steps, read_move, read_view, within
from gipf_service.handlers.matches import read_match, write_match
from gipf_service.handlers.playbacks import unwritable
from gipf_service.handlers.render import Marks, picture
from gipf_service.handlers.states import PLAYER, STATUS, TURN, effects_of, state_of
from gipf_service.handlers.suggest import check_work, read_level
from gipf_service.refusals import malformed

_ACTIONS = ("tap", "move", "computer", "undo", "ending")
_FOR_THE_REPLY = 250_000  # work that the computer leaves over: enough for the dearest state and picture


class _Outcome(NamedTuple):
    match: Match
    notice: str = ""
    wrong: Sequence[str] = ()  # the points that a wrong tap concerns


def play(request: m.PlayRequest, budget: Budget) -> m.PlayResponse:
    action, earlier_work = _read_action(request), budget.spent
    before = read_match(request, budget)
    words = Words(before, request["language"])
    if "at" in request:
        at = within("at", request["at"], range(len(before.moves) + 1))
        return _reply(before, _Outcome(before.at(at)), [], request, budget)
    check_steps([*request["steps"], request["tap"]], budget)
    if request["steps"] or action == "tap":
        budget.spend(STEPS * len(before.position.legal_moves))
    match = before.wait(round(request["elapsedMs"]))
    if any(applied.turn_ended for _, applied in match.since(before)):
        outcome = _Outcome(match, words.too_late() if action else "")
    else:
        outcome = _act(match, action, request, words, budget, earlier_work)
    return _reply(outcome.match, outcome, outcome.match.since(before), request, budget)


def _read_action(request: m.PlayRequest) -> str:
    given = [action for action in _ACTIONS if request.get(action)]
    if len(given) > 1:
        raise malformed(given[1], f"cannot be given together with {given[0]}")
    if given and "at" in request:
        raise malformed("at", f"only shows the match, so it cannot be given together with {given[0]}")
    if not 0 <= request["elapsedMs"] < float("inf"):
        raise malformed("elapsedMs", "must be a number from 0 up")
    return given[0] if given else ""


def _act(
    match: Match, action: str, request: m.PlayRequest, words: Words, budget: Budget, earlier_work: int
) -> _Outcome:
    player = PLAYER_NAMED[request["player"]]
    if action == "tap":
        try:
            return _Outcome(match.tap(request["tap"], player, after=request["steps"]))
        except IllegalMoveError as error:
            return _Outcome(match.select(request["steps"]), words.wrong(error), error.points)
    if action == "move":
        move = read_move(request["move"], match.position.game, budget)
        return _Outcome(match.select(request["steps"]).play(move, player))
    if action == "computer":
        level, seed = read_level(request["computer"]["level"], "computer.level"), request["computer"]["seed"]
        check_work(level, earlier_work, budget)
        # Not what a batch has left, which would make the answer depend on its place there.
        work = budget.limits.work - (budget.spent - earlier_work) - _FOR_THE_REPLY
        after = match.computer(level, player, seed=int(seed), work=work, watch=budget.spend)
        return _Outcome(after, words.side_game_waits() if match.position.side_game else "")
    if action == "undo":
        undone = match.undo(player)
        return _Outcome(undone, words.nothing_to_undo() if undone == match else "")
    if action == "ending":
        return _Outcome(_end(match, request["ending"], player))
    return _Outcome(match.select(request["steps"]))


def _end(match: Match, ending: m.Ending, player: Player) -> Match:
    try:
        return match.end(ending["reason"], PLAYER_NAMED[ending["loser"]], player)
    except RulesError:
        raise
    except ValueError as error:
        raise unwritable("ending", error) from None


def _reply(
    match: Match,
    outcome: _Outcome,
    played: Sequence[tuple[Position, Applied]],
    request: m.PlayRequest,
    budget: Budget,
) -> m.PlayResponse:
    shown, offers = outcome.match, "at" not in request and not outcome.match.result.over
    words, clock = Words(shown, request["language"]), shown.position.clock
    budget.spend(sum(POSITION + DETAIL * len(applied.effects) for _, applied in played))
    reply: m.PlayResponse = {
        "match": write_match(match, budget),
        "state": state_of(shown.position, read_view(request["view"]), request["details"], budget),
        "result": STATUS[shown.result],
        "summary": words.summary,
        "steps": shown.steps,
        "nextSteps": shown.next_steps if offers else (),
        "prompt": words.prompt if offers else "",
        "choices": [{"id": step, "label": label} for step, label in words.choices.items() if offers],
        "unlistedMoves": [
            {"move": move, "label": words.unlisted(move), "player": PLAYER[player], "takesMs": False}
            for move, _, player, _ in (clock.unlisted_moves if clock and offers else ())
            if player
        ],
        "notice": " ".join(filter(None, [*(words.notice(*each) for each in played), outcome.notice])),
        "played": [
            {
                "move": applied.move,
                "player": PLAYER[applied.player],
                "label": words.label(position, applied),
                "effects": effects_of(applied.effects),
            }
            for position, applied in played
        ],
        "moves": match.moves,
        "movers": list(map(PLAYER.__getitem__, match.movers)),
        "turns": list(map(TURN.__getitem__, match.turns)),
        "matchAt": str(shown) if "at" in request else "",  # not kept, since few play on from there
    }
    budget.write(len(reply["matchAt"]))
    if "picture" in request:
        options = request["picture"].copy()
        options["language"] = options["language"] or request["language"]
        result = Words(shown, options["language"]).standing if shown.result.over else ""
        marks = Marks(shown.last_turn, shown.steps, reply["nextSteps"], outcome.wrong, result)
        reply["picture"] = picture(shown.position, options, marks, budget)
    return reply
