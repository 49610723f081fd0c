"""What stands on the board. Each piece is a group with no transform of its own, so that CSS can move it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gipf_engine import Piece, Player
from gipf_engine.core.values import Piles
from gipf_service.pictures import shapes
from gipf_service.pictures.board import Board
from gipf_service.pictures.geometry import minus
from gipf_service.pictures.lettering import number
from gipf_service.pictures.looks import Look, Looks
from gipf_service.pictures.markup import circle, group, oval
from gipf_service.pictures.sockets import filling, socket
from gipf_service.pictures.themes import BLACK, WHITE

_TALLEST = 116  # a pile's whole drawing; beyond that its discs are drawn thinner
_MOST_LAYERS = 7  # of a stack that shows its height as a number
_PLAIN = {"marble": shapes.marble, "tile": shapes.tile, "ring": shapes.ring}


def owner_name(owner: Player) -> str:
    """As in the API's JSON."""
    return f"PLAYER_{owner.name if owner else 'UNSPECIFIED'}"


def floor(board: Board, piles: Piles) -> str:
    """Tiles, and sockets with their rings: what others stand on, and what no finger moves."""
    drawn = []
    for point in board.looks.game.points:
        pile = [
            piece for piece in piles.get(point.name, ()) if _is_fixed(board.looks.of(piece), point.capacity)
        ]
        if point.capacity:
            covered = len(pile) < len(piles.get(point.name, ()))
            drawn.append(
                group(socket(board.looks, point.capacity, len(pile), covered), at=board.at[point.name])
            )
        for piece in pile:
            look = board.looks.of(piece)
            drawing = (
                filling(point.capacity, piece.level - 1, look.flat) if point.capacity else shapes.tile(look)
            )
            drawn.append(_placed(board, piece, drawing))
    return group(*drawn, data_part="floor")


def bars(board: Board, piles: Piles) -> str:
    """From the lowest up."""
    found = {piece for pile in piles.values() for piece in pile if piece.other_points}
    ordered = sorted(found, key=lambda piece: (piece.level, board.at[piece.point][::-1]))
    return group(*(_placed(board, its, _bar(board, its, piles)) for its in ordered), pointer_events="none")


def standing(board: Board, piles: Piles) -> str:
    """All that `floor` and `bars` leave out, from the back to the front."""
    looks, drawn = board.looks, []
    for point in sorted(looks.game.points, key=lambda point: board.at[point.name][1]):
        pile = [
            piece
            for piece in piles.get(point.name, ())
            if not (piece.other_points or _is_fixed(looks.of(piece), point.capacity))
        ]
        drawn += [_placed(board, *each) for each in zip(pile, _pile(looks, pile), strict=True)]
    return group(*drawn, pointer_events="none")


def alone(board: Board, piece: Piece) -> str:
    """A piece as it would look on its point, at level 1."""
    look = board.looks.of(piece)
    drawing = _bar(board, piece, {}) if look.shape == "bar" else icon(board.looks, piece)
    return group(drawing, at=board.at[piece.point], color=look.colour, data_owner=owner_name(piece.owner))


def icon(looks: Looks, piece: Piece) -> str:
    return "".join(_pile(looks, (piece,)))


def _is_fixed(look: Look, capacity: int) -> bool:
    return look.shape == "tile" or (look.shape == "ring" and capacity > 0)


def _placed(board: Board, piece: Piece, drawing: str) -> str:
    x, y = board.at[piece.point]
    # Not `group`: this runs for every piece, and its values are ids that need no escaping.
    return (
        f'<g data-at="{piece.point}" data-level="{piece.level}" data-kind="{piece.kind}" '
        f'data-owner="{owner_name(piece.owner)}" color="{board.looks.of(piece).colour}">'
        f'<g transform="translate({x} {y})">{drawing}</g></g>'
    )


def _bar(board: Board, piece: Piece, piles: Piles) -> str:
    at, level = board.at, piece.level
    points = {name: minus(at[name], at[piece.point]) for name in (piece.point, *piece.other_points)}
    bridging = tuple(
        place
        for name, place in points.items()
        if level > 1 and all(below.level != level - 1 for below in piles[name])
    )
    return shapes.bar(board.looks.of(piece), tuple(points.values()), level, bridging)


def _pile(looks: Looks, pile: Sequence[Piece]) -> Sequence[str]:
    """A drawing for each piece of a pile."""
    if not pile:
        return ()
    *below, top = pile
    look = looks.of(top)
    if look.shape == "glass":
        return [*_pile(looks, below), shapes.glass(look, top.sand)]
    if look.shape in _PLAIN and not look.emblem:
        return [*_pile(looks, below), _PLAIN[look.shape](look)]
    return _discs(looks, tuple(piece._replace(point="") for piece in pile))  # the same on every point


@lru_cache(512)
def _discs(looks: Looks, pile: Sequence[Piece]) -> Sequence[str]:
    """Discs on one another, with the whole pile centred on its point."""
    layers = [list(_layers(looks, piece)) for piece in pile]
    top, count = looks.of(pile[-1]), sum(map(len, layers))
    across, down = shapes.face_of(top)
    thickness = min(shapes.thickness_of(top), (_TALLEST - 2 * down) // count) or 1
    y = round(0.45 * count * thickness)
    drawings = [shapes.shadow(top, across, down, y), *[""] * (len(pile) - 1)]
    for index, piece in enumerate(pile):
        for look in layers[index]:
            y -= thickness
            drawn = shapes.layer(look, y, thickness)
            if look.emblem != top.emblem or (look.thick and piece is not pile[-1]):
                drawn += shapes.emblem(look.emblem, look.ink, (0, y + down + thickness / 2), thickness / 44)
            drawings[index] += drawn if look == looks.of(piece) else group(drawn, color=look.colour)
        hollow = WHITE if top.flat else "#8d8a86"
        drawings[index] += shapes.face(looks.of(piece), y, hollow)
    drawings[-1] += _height(looks, pile, y)
    return drawings


def _layers(looks: Looks, piece: Piece) -> Iterator[Look]:
    look = looks.of(piece)
    yield from (looks.of_kind(kind, piece.owner) for kind in piece.contains)
    yield from [look] * (look.layers * max(min(piece.height, _MOST_LAYERS) - len(piece.contains), 1))


def _height(looks: Looks, pile: Sequence[Piece], y: int) -> str:
    """A stack's height, and a band in the colour of what it holds."""
    top, look, height = pile[-1], looks.of(pile[-1]), sum(piece.height for piece in pile)
    across, down = shapes.face_of(look)
    if height == 1:
        return ""
    place = across - 9, y - down + 10
    if look.emblem or len(pile) > 1:
        ink, paper = (BLACK, WHITE) if look.flat else ("#1f2229", "#fffaf0")
        badge = circle(16, place, fill=paper, stroke=ink, stroke_width=2)
        return badge + number(height, 18 if height < 10 else 14, ink, place)
    drawn = number(height, 28, look.ink, (0, y))
    if not top.contains:
        return drawn
    held = looks.of_kind(top.contains[0])
    if not look.flat:
        drawn += oval(across - 5, down - 4, (0, y), fill="none", stroke=held.colour, stroke_width=8)
    badge = circle(16, place, fill=held.colour, stroke=held.ink, stroke_width=2)
    return drawn + badge + shapes.emblem(held.emblem, held.ink, place, 0.55)
