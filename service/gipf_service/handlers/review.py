"""Review."""

from typing import get_args

from gipf_engine import Match
from gipf_engine import review as review_moves
from gipf_engine.match.history import History
from gipf_engine.match.review import work_of_reviewing
from gipf_service import messages as m
from gipf_service.budget import Budget
from gipf_service.handlers.inputs import within
from gipf_service.handlers.playbacks import play_game
from gipf_service.handlers.states import PLAYER
from gipf_service.handlers.suggest import candidate_of, read_level

_JUDGEMENTS: tuple[m.Judgement, ...] = get_args(m.Judgement)


def review(request: m.ReviewRequest, budget: Budget) -> m.ReviewResponse:
    level, history = read_level(request["level"]), History.of(play_game(request, budget))
    start = within("start", request["start"], range(len(history.played) + 1))
    moves: list[m.ReviewedMove] = []
    for index, its in enumerate(review_moves(Match(history), level, start=start, watch=budget.spend), start):
        moves.append(
            {
                "index": index,
                "move": its.move,
                "player": PLAYER[its.player],
                "firstWinChance": its.first_win_chance,
                "loss": its.loss,
                "judgement": _JUDGEMENTS[its.judgement],
            }
        )
        if its.best:
            moves[-1]["best"] = candidate_of(history.position_after(index), its.best)
        if index + 1 < len(history.played) and budget.spent + work_of_reviewing(level) > budget.limits.work:
            return {"moves": moves, "nextStart": index + 1}
    return {"moves": moves}
