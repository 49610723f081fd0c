"""The match that a request names. Recent ones are kept, so that a tap need not replay its game."""

from collections import OrderedDict
from threading import Lock

from gipf_engine import Match
from gipf_engine.match.history import History
from gipf_engine.registry import find_game
from gipf_service import messages as m
from gipf_service.budget import POSITION, Budget, work_of_move
from gipf_service.handlers.playbacks import add_tags, play_record, start_of

_ROOM = 2**17  # characters in all records that are kept: over a hundred whole games, in at most 40 MiB
_READING = 40 * POSITION  # with the two below, more than it takes to read a record that we wrote
_PER_LINE, _PER_CHARACTER = 100, 1


class _Recent:
    """Histories by their text. Those that were used longest ago give way."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, History] = OrderedDict()
        self._size = 0
        self._lock = Lock()

    def find(self, request: m.PlayRequest) -> History | None:
        says_more = any(request.get(field) for field in ("game", "variant", "options", "position", "tags"))
        return None if says_more else self._kept.get(request["match"])

    def keep(self, history: History) -> None:
        if len(history.text) > _ROOM // 4:  # it would drive out all the others
            return
        with self._lock:
            self._size += 0 if history.text in self._kept else len(history.text)
            self._kept[history.text] = history
            self._kept.move_to_end(history.text)
            while self._size > _ROOM:
                self._size -= len(self._kept.popitem(last=False)[0])


RECENT = _Recent()


def read_match(request: m.PlayRequest, budget: Budget) -> Match:
    text, spent = request["match"], budget.spent
    if not (history := RECENT.find(request)):
        seed = int(request["seed"]) if "seed" in request else None
        game = (
            play_record(text, request, budget)
            if text
            else start_of(request, budget, may_draw=True, seed=seed)
        )
        add_tags(game, request["tags"])
        history = History.of(game)
    budget.about(history.start.game)
    if history.text == text:  # whether it was kept must not change where the work runs out
        each = 2 * work_of_move(find_game(history.start.game).effort)  # a reader may try a move first
        work = (
            _READING + _PER_CHARACTER * len(text) + _PER_LINE * text.count("\n") + each * len(history.played)
        )
        budget.count(work - (budget.spent - spent))
    return Match(history)


def write_match(match: Match, budget: Budget) -> str:
    budget.check("replay", len(match.moves), "moves in a match")
    budget.write(len(text := str(match)))
    RECENT.keep(match._history)
    return text
