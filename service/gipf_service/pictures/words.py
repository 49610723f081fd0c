"""A position in words, for captions and for screen readers."""

from collections.abc import Sequence
from functools import reduce

from gipf_engine import Piece, Position, Sand, SandState
from gipf_engine.describing import Point
from gipf_engine.locales import Translator
from gipf_service.pictures.looks import Looks
from gipf_service.pictures.shapes import minutes


def on_point(point: Point, pile: Sequence[Piece], looks: Looks) -> str:
    """Such as `e5: White Piece (height 3, holds Red piece)`, from the top down."""
    name, translate = point.name, looks.translate
    if point.capacity:
        name = translate("{point} (takes {capacity})", point=name, capacity=point.capacity)
    if not pile:
        return name
    pieces = [_piece(piece, looks) for piece in pile]
    return f"{name}: " + reduce(
        lambda below, above: translate("{above} on {below}", above=above, below=below), pieces
    )


def _piece(piece: Piece, looks: Looks) -> str:
    translate = looks.translate
    details = [translate("height {height}", height=piece.height)] if piece.height > 1 else []
    details += [translate("holds {piece}", piece=looks.of_kind(kind).name) for kind in piece.contains]
    if piece.other_points:
        details.append(translate("{point}, level {level}", point=piece.point, level=piece.level))
    if piece.sand:
        details.append(_sand(piece.sand, translate))
    return looks.of(piece).name + (f" ({', '.join(details)})" if details else "")


def _sand(sand: Sand, translate: Translator) -> str:
    if sand.state is SandState.RUNNING:
        return translate("{time} left", time=minutes(sand.left_ms))
    return translate("not turned") if sand.state is SandState.WAITING else translate("run out")


def description(position: Position, points: list[str], looks: Looks) -> str:
    """The phase or the reason for the end, then the given points, the counters and the facts."""
    game, reason = looks.game, position.status.reason
    lead = game.end_reasons[reason] if reason else game.phases[position.phase]
    labels = {counter.id: counter.label for counter in game.counters}
    facts = {fact.id: fact.label for fact in game.facts}
    owners = {player: f" ({look.name})" for player, look in looks.players.items()}
    return ". ".join(
        (
            lead.rstrip("."),
            *points,
            *(f"{labels[name]}{owners.get(owner, '')}: {value}" for name, owner, value in position.counters),
            *(f"{facts[fact]}: {game.words.get(value, value)}" for fact, value in position.facts.items()),
        )
    )
