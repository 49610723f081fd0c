"""The one renderer. It draws from a game's description and a position, and knows no game."""

from functools import lru_cache
from html import escape

from gipf_engine import Match, Position, Words, describe
from gipf_engine.core.values import NOBODY, Piles, by_point
from gipf_engine.locales import ENGLISH
from gipf_service import messages as m
from gipf_service.pictures import piles, words
from gipf_service.pictures.board import Board
from gipf_service.pictures.looks import Looks
from gipf_service.pictures.marks import Overlay, around_pieces, over_pieces
from gipf_service.pictures.markup import OWN, box, element, group, note, text
from gipf_service.pictures.panel import Panel
from gipf_service.pictures.themes import THEMES

_WIDTH, _HEADING, _MARGIN = 600, 44, 8
_TALLEST_BOARD, _TALLEST_LONG_BOARD = 590, 940


@lru_cache(128)
def board_of(game: str, variant: str, language: str, theme: str, rotation: int) -> Board:
    return Board(_looks(game, variant, language, theme), rotation)


@lru_cache(128)
def _looks(game: str, variant: str, language: str, theme: str) -> Looks:
    return Looks(describe(game, variant, language), THEMES[theme])


def draw(
    board: Board, position: Position, overlay: Overlay, *, standing: str = "", board_only: bool = False
) -> m.Picture:
    """`standing` tells of an ending that is in no position, such as a resignation."""
    looks, game, theme = board.looks, board.looks.game, board.looks.theme
    to_move = NOBODY if standing else position.to_move
    standing = standing or Words(Match.new(position), game.language).standing
    variant = game.words[game.variant]
    on = by_point(position.pieces)
    told = {point.name: words.on_point(point, on.get(point.name, ()), looks) for point in game.points}

    tallest = _TALLEST_LONG_BOARD if board.size[1] > 2 * board.size[0] else _TALLEST_BOARD
    scale = float(f"{min((_WIDTH - 2 * _MARGIN) / board.size[0], tallest / board.size[1]):.3g}")  # as written
    width = round(scale * board.size[0]) + 2 * _MARGIN if board_only else _WIDTH
    top = _MARGIN if board_only else _HEADING
    height = top + round(scale * board.size[1]) + _MARGIN + 2
    left = round(width / 2 - scale * board.middle[0])
    down = round(top + scale * (board.size[1] / 2 - board.middle[1]))
    drawn = [group(_position(board, on, told, overlay), at=(left, down), scale=scale, data_part="board")]
    if not board_only:
        rows = []
        for row, its_height in Panel(board, position, to_move, width).rows():
            rows.append(group(row, at=(0, height)))
            height += its_height
        height += _MARGIN + 4
        heading = _heading(game.title, f"{variant} · {standing}", theme.faint_ink)
        drawn.append(group(heading, color=theme.ink, fill=OWN, data_part="heading"))
        drawn.append(group(*rows, color=theme.ink, fill=OWN, data_part="counters"))
    paper = box(width, height, 12, (width / 2, height / 2), fill=OWN, color=theme.paper, data_part="paper")
    svg = element(
        "svg",
        note("title", f"{game.title}, {variant}: {standing}"),
        note("desc", words.description(position, [told[name] for name in told if name in on], looks)),
        "" if theme.flat else paper,
        *drawn,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        lang=None if game.language == ENGLISH else game.language,
        font_family="system-ui,Helvetica,Arial,sans-serif",
        font_weight=700,
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    points = [
        m.PicturePoint(name=name, x=round(left + scale * x, 1), y=round(down + scale * y, 1))
        for name, (x, y) in board.at.items()
    ]
    return {"svg": svg, "width": float(width), "height": float(height), "points": points}


def _heading(title: str, status: str, faint_ink: str) -> str:
    left = text(title, 19, (20, 25), text_anchor="start", letter_spacing=0.5)
    return left + text(status, 15, (_WIDTH - 20, 26), text_anchor="end", fill=faint_ink, font_weight=400)


def _position(board: Board, on: Piles, told: dict[str, str], overlay: Overlay) -> str:
    looks = board.looks
    bare = {
        point.name
        for point in looks.game.points
        if not point.capacity and all(looks.of(piece).shape == "tile" for piece in on.get(point.name, ()))
    }
    flags = dict.fromkeys(bare, ' data-bare=""')
    targets = (
        f'<circle data-point="{name}"{flags.get(name, "")} cx="{x}" cy="{y}" r="49">'
        f"<title>{escape(told[name])}</title></circle>"
        for name, (x, y) in board.at.items()
    )
    return "".join(
        (
            board.drawing,
            piles.floor(board, on),
            piles.bars(board, on),
            around_pieces(board, overlay, bare, {name for name in on if on[name][-1].other_points}),
            # Under the piles, so that a page can paint them and hide nothing; taps fall through to them.
            group(*targets, fill="none", pointer_events="all", data_part="points"),
            piles.standing(board, on),
            over_pieces(board, overlay),
        )
    )
