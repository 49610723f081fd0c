"""Suggest."""

from gipf_engine import search
from gipf_engine.search.levels import DEFAULT_LEVEL
from gipf_engine.search.suggestion import LONGEST_PACE_MS, MOST_CANDIDATES
from gipf_service import messages as m
from gipf_service.budget import Budget, SpentError
from gipf_service.handlers.inputs import read_position
from gipf_service.handlers.states import OUTCOME
from gipf_service.refusals import malformed

_RANGES = {
    "level": search.LEVELS,
    "count": range(1, MOST_CANDIDATES + 1),
    "paceMs": range(LONGEST_PACE_MS + 1),
}


def suggest(request: m.SuggestRequest, budget: Budget) -> m.SuggestResponse:
    level, count, pace_ms = request["level"] or DEFAULT_LEVEL, request["count"] or 1, request.get("paceMs")
    for (field, allowed), value in zip(_RANGES.items(), (level, count, pace_ms or 0), strict=True):
        if value not in allowed:
            raise malformed(field, f"must be from {allowed[0]} to {allowed[-1]}, not {value}")
    position = read_position(request["position"], budget)
    # A search that was cut short would be a weaker one, so the level's whole work must fit.
    if budget.spent + search.work_of(level) > budget.limits.work and not position.status.over:
        raise SpentError(
            "work", f"level {level} needs more work than the service allows; ask for a lower one"
        )
    found = search.suggest(
        position, level, seed=int(request["seed"]), count=count, pace_ms=pace_ms, watch=budget.spend
    )
    return {
        "move": found.move,
        "steps": position.steps(found.move).steps,
        "candidates": [
            {
                "move": candidate.move,
                "steps": position.steps(candidate.move).steps,
                "winChance": candidate.win_chance,
                "line": candidate.line,
                "outcome": OUTCOME[candidate.outcome] if candidate.outcome else "OUTCOME_UNSPECIFIED",
            }
            for candidate in found.candidates
        ],
        "depth": found.depth,
        "nodes": found.nodes,
    }
