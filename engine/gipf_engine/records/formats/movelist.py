"""Lists of moves: our own format, plain lists, and the games' official notations."""

from contextlib import suppress
from typing import NamedTuple

from gipf_engine import registry
from gipf_engine.core.errors import InvalidOptionError, InvalidRecordError, RulesError, UnknownVariantError
from gipf_engine.records.endings import DECLARED, Ending
from gipf_engine.records.lists.headers import MoveList
from gipf_engine.records.lists.movelines import MoveLines, first_move
from gipf_engine.records.lists.notations import NOTATIONS, notation_of
from gipf_engine.records.lists.verdicts import loser_in
from gipf_engine.records.playback import Meter, Playback
from gipf_engine.records.source import Source
from gipf_engine.records.starts import Header, StartRequest, begin, named_game

_CONVINCING = 6  # moves; fewer can fit one game alone by accident, if they are mere points


class _Trial(NamedTuple):
    game: Playback
    error: RulesError | None

    @property
    def reach(self) -> tuple[bool, int]:
        return self.error is None and bool(self.game.played), len(self.game.played)


def recognises(source: Source) -> bool:
    return not source.nodes


def read(source: Source, request: StartRequest, meter: Meter) -> Playback:
    game = _read_moves(source.listing, request, meter)
    stated = dict(source.listing.remarks).get("result", "")
    # A result above the moves, as in PGN, counts only if nothing else gives one.
    is_open = not (game.ending or game.position.status.over)
    if is_open and (loser := loser_in(stated)) is not None and stated == game.tags.get("result"):
        game.take_ending(Ending(DECLARED, loser))
    return game


def _read_moves(listing: MoveList, request: StartRequest, meter: Meter) -> Playback:
    is_bare = not listing.body and listing.header == Header()
    if game_id := named_game(listing.header, request):
        game = _begin(game_id, listing, request, meter)
        MoveLines(game).play(listing)
        if is_bare and not game.played:
            raise _holds_nothing(listing)
        return game
    try:
        return _recognise(listing, request, meter)
    except InvalidRecordError:
        if is_bare:
            raise _holds_nothing(listing) from None
        raise


def _holds_nothing(listing: MoveList) -> InvalidRecordError:
    line = listing.titles[0].line if listing.titles else listing.first_line
    return InvalidRecordError(line, "the record holds neither moves nor a header", "empty")


def _begin(game_id: str, listing: MoveList, request: StartRequest, meter: Meter) -> Playback:
    notation = notation_of(game_id)
    variant = notation.variant_shown_by(first_move(listing.body, notation))
    game = begin(game_id, listing.header, request, meter, likely_variant=variant)
    game.take_tags(listing.tags.items())
    game.take_tags(_by_seat(listing.remarks, game))
    return game


def _by_seat(remarks: list[tuple[str, str]], game: Playback) -> list[tuple[str, str]]:
    """`White: Anna` is the tag `first`, unless the record has that too."""
    first, second = (player.name.lower() for player in registry.find_game(game.start.game).info.players)
    seats = {"white": "first", "black": "second", first: "first", second: "second"}
    seats |= {f"player{dash}{n}": seat for dash in ("", "-") for n, seat in ((1, "first"), (2, "second"))}
    taken = {*game.tags, *(name for name, _ in remarks)}
    return [(name if seats.get(name) in taken else seats.get(name, name), text) for name, text in remarks]


def _recognise(listing: MoveList, request: StartRequest, meter: Meter) -> Playback:
    """Nobody names the game, so each is tried. One must get further than all the others."""
    trials = {}
    for game_id in registry.GAME_IDS:
        with suppress(UnknownVariantError, InvalidOptionError):
            trials[game_id] = _try(_begin(game_id, listing, request, meter), listing)
    best = max((trial.reach for trial in trials.values()), default=None)
    leaders = [name for name, trial in trials.items() if trial.reach == best and trial.game.played]
    leaders = [name for name in leaders if notation_of(name).expands not in leaders]
    # A list that was told before a game was added must still be told afterwards.
    leaders = [name for name in leaders if name in NOTATIONS] or leaders
    if len(leaders) != 1 or not _is_convincing(trials[leaders[0]].game):
        fits = f" (they fit {' and '.join(leaders)})" if len(leaders) > 1 else ""
        cause = (
            f"the moves do not tell which game this is{fits}; name it, or add a line such as 'game: yinsh'"
        )
        raise InvalidRecordError(
            listing.body[0].line if listing.body else listing.first_line, cause, "ambiguous"
        )
    game, error = trials[leaders[0]]
    if error:
        title = registry.find_game(game.start.game).info.title
        error.message += f" (the game is not named, and was taken for {title}, {game.start.variant})"
        raise error
    return game


def _try(game: Playback, listing: MoveList) -> _Trial:
    try:
        MoveLines(game).play(listing)
    except RulesError as error:
        return _Trial(game, error)
    return _Trial(game, None)


def _is_convincing(game: Playback) -> bool:
    names_a_piece = any(applied.move[0].isupper() for applied in game.played)
    return len(game.played) >= _CONVINCING or names_a_piece
