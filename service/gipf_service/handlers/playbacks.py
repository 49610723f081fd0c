"""The game that Replay, Play or Review is asked about: from a record, a position or a game's start."""

from collections.abc import Mapping

from gipf_engine import Position
from gipf_engine.records import Meter, Playback, StartRequest, read_record
from gipf_engine.registry import find_variant
from gipf_service import messages as m
from gipf_service.budget import Budget
from gipf_service.handlers.inputs import read_game, read_move, read_position, read_start
from gipf_service.refusals import malformed

_ITEM = 15  # units of work for a line, word or property of a record
_CHARACTERS_PER_UNIT = 4

Request = m.ReplayRequest | m.PlayRequest | m.ReviewRequest


class _Charges(Meter):
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def scan(self, characters: int = 0, items: int = 1) -> None:
        self._budget.spend(characters // _CHARACTERS_PER_UNIT + items * _ITEM)

    def move(self, text: str, count: int, game: str) -> None:
        self._budget.check("replay", count, "moves in a replay")
        read_move(text, game, self._budget)


def start_of(request: Request, budget: Budget, *, may_draw: bool, seed: int | None = None) -> Playback:
    if request["position"]:
        return Playback(_given_position(request, budget), None, _Charges(budget))
    return Playback(*read_start(request, budget, may_draw=may_draw, seed=seed), _Charges(budget))


def play_record(text: str, request: Request, budget: Budget, first_line: int = 1) -> Playback:
    position = _given_position(request, budget) if request["position"] else None
    if request["game"]:
        read_game(request["game"], budget)
    given = StartRequest(request["game"], request["variant"], request["options"], position)
    game = read_record(text, given, _Charges(budget), first_line=first_line)
    budget.about(game.start.game)
    return game


def play_game(request: m.ReplayRequest | m.ReviewRequest, budget: Budget, first_line: int = 1) -> Playback:
    if request["record"]:
        if request["moves"]:
            raise malformed("record", "cannot be given together with moves")
        return play_record(request["record"], request, budget, first_line)
    budget.check("replay", len(request["moves"]), "moves in a replay")
    game = start_of(request, budget, may_draw=False)
    for move in request["moves"]:
        game.play(move)
    return game


def add_tags(game: Playback, tags: Mapping[str, str]) -> None:
    try:
        for name, text in sorted(tags.items()):  # protobuf's maps have no order
            game.tag(name, text)
    except ValueError as error:
        raise unwritable("tags", error) from None


def unwritable(field: str, error: ValueError) -> Exception:
    return malformed(field, f"cannot be written into the record: {error}")


def _given_position(request: Request, budget: Budget) -> Position:
    position = read_position(request["position"], budget)
    game = read_game(request["game"] or position.game, budget)
    if game.info.id != position.game:
        raise malformed("game", f"contradicts the position, which is one of {position.game}")
    if find_variant(game, request["variant"], position.variant) != position.variant:
        raise malformed("variant", f"contradicts the position, which is one of {position.variant}")
    if request["options"]:
        raise malformed("options", "cannot be given with a position, which holds all that still matters")
    return position
