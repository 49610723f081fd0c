"""Letting time pass, so that nobody gains by waiting."""

from dataclasses import replace

from gipf_engine.match.history import History
from gipf_engine.parts.movetext import PASS
from gipf_engine.position import Applied, Position


def _runs_for(position: Position) -> int:
    """The milliseconds until time alone changes something; 0 if no sand runs."""
    return (clock.next_change_ms or 0) if (clock := position.clock) else 0


def must_pass_at_once(position: Position) -> bool:
    """Otherwise a player without a move could wait until the opponent's sand has run out."""
    return bool(_runs_for(position)) and position.legal_moves == (PASS,)


def _prefix(position: Position) -> str:
    assert position.clock
    return next(unlisted.move for unlisted in position.clock.unlisted_moves if unlisted.takes_ms)


def reported_ms(before: Position, report: Applied) -> int:
    return int(report.move.removeprefix(_prefix(before)))


def report(position: Position, ms: int) -> Applied:
    return position.apply(f"{_prefix(position)}{ms}")


def let_pass(history: History, ms: int) -> History:
    """Goes from one change to the next, and plays each pass at the instant when it becomes forced."""
    while not history.ending:
        count = len(history.played)
        position = history.position_after(count)
        if must_pass_at_once(position):
            history = history.then(position.apply(PASS))
        elif not (step := min(ms, _runs_for(position))):
            break
        elif count and not history.played[-1].player:  # one report, however the time was split
            before = history.position_after(count - 1)
            merged = report(before, reported_ms(before, history.played[-1]) + step)
            history, ms = replace(history, played=(*history.played[:-1], merged)), ms - step
        else:
            history, ms = history.then(report(position, step)), ms - step
    return history
