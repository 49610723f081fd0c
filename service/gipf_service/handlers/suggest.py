"""Suggest."""

from gipf_engine import Candidate, Position, search
from gipf_engine.search.levels import DEFAULT_LEVEL
from gipf_engine.search.suggestion import LONGEST_PACE_MS, MOST_CANDIDATES
from gipf_service import messages as m
from gipf_service.budget import Budget, SpentError
from gipf_service.handlers.inputs import read_position, within
from gipf_service.handlers.states import OUTCOME


def read_level(level: int, field: str = "level") -> int:
    return within(field, level or DEFAULT_LEVEL, search.LEVELS)


def check_work(level: int, spent: int, budget: Budget) -> None:
    """A search that was cut short would be a weaker one, so the level's whole work must fit."""
    if spent + search.work_of(level) > budget.limits.work:
        raise SpentError(
            "work", f"level {level} needs more work than the service allows; ask for a lower one"
        )


def suggest(request: m.SuggestRequest, budget: Budget) -> m.SuggestResponse:
    level, pace_ms = read_level(request["level"]), request.get("paceMs")
    count = within("count", request["count"] or 1, range(1, MOST_CANDIDATES + 1))
    within("paceMs", pace_ms or 0, range(LONGEST_PACE_MS + 1))
    position = read_position(request["position"], budget)
    if not position.status.over:
        check_work(level, budget.spent, budget)
    found = search.suggest(
        position, level, seed=int(request["seed"]), count=count, pace_ms=pace_ms, watch=budget.spend
    )
    return {
        "move": found.move,
        "steps": position.steps(found.move).steps,
        "candidates": [candidate_of(position, candidate) for candidate in found.candidates],
        "depth": found.depth,
        "nodes": found.nodes,
    }


def candidate_of(position: Position, candidate: Candidate) -> m.Candidate:
    return {
        "move": candidate.move,
        "steps": position.steps(candidate.move).steps,
        "winChance": candidate.win_chance,
        "line": candidate.line,
        "outcome": OUTCOME[candidate.outcome] if candidate.outcome else "OUTCOME_UNSPECIFIED",
    }
