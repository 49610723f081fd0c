"""The table under the board: a row of counters for each player, and a row for what they share."""

from textwrap import wrap

from gipf_engine import Piece, Player, Position
from gipf_engine.core.description import CounterInfo
from gipf_engine.core.values import NOBODY
from gipf_service.pictures import shapes
from gipf_service.pictures.board import Board
from gipf_service.pictures.geometry import bounds, footprint, minus
from gipf_service.pictures.lettering import number, width_of
from gipf_service.pictures.looks import Look
from gipf_service.pictures.markup import OWN, Xy, box, group, path, text
from gipf_service.pictures.piles import icon, owner_name

_MARGIN, _TOKEN, _NAMES, _ROW, _LABEL_LINE = 14, 48, 116, 40, 15
_WIDEST_COLUMN, _DIGITS = 150, 14
_LETTER = 8.4  # about the width of a letter of a label
_BOLD_LETTER = 0.66  # and of a name, as a share of its size


class Panel:
    def __init__(self, board: Board, position: Position, to_move: Player, width: int) -> None:
        self._board, self._position, self._to_move, self._width = board, position, to_move, width
        self._looks, self._theme = board.looks, board.looks.theme
        self._values = {(counter.id, counter.owner): counter.value for counter in position.counters}
        present = {name for name, _ in self._values}
        self._counters = [counter for counter in board.looks.game.counters if counter.id in present]

    def rows(self) -> list[tuple[str, int]]:
        """Each row's drawing, which starts at the height of 0, and how high it is."""
        own = [counter for counter in self._counters if not counter.shared]
        column = min((self._width - 2 * _MARGIN - _NAMES) / max(len(own), 1), _WIDEST_COLUMN)
        right = self._width - _MARGIN
        columns = [(right - column * (len(own) - index - 0.5), its) for index, its in enumerate(own)]
        room = right - column * len(own) - _MARGIN - _TOKEN
        longest = max(len(look.name) for look in self._looks.players.values())
        name_size = min(17, int(room / (_BOLD_LETTER * longest)))
        players = [(self._player(player, columns, name_size), _ROW) for player in self._looks.players]
        shared = self._shared()
        return [self._headings(columns, column), *players, *([(shared, _ROW)] if shared else [])]

    def _headings(self, columns: list[tuple[float, CounterInfo]], width: float) -> tuple[str, int]:
        wrapped = [(x, wrap(its.label, int(width / _LETTER), break_long_words=False)) for x, its in columns]
        depth = max((len(lines) for _, lines in wrapped), default=0)
        headings = [
            text(words, 13, (x, _LABEL_LINE * (depth - len(lines) + index + 0.5)))
            for x, lines in wrapped
            for index, words in enumerate(lines)
        ]
        return group(*headings, fill=self._theme.faint_ink, font_weight=400), _LABEL_LINE * depth + 3

    def _player(self, player: Player, columns: list[tuple[float, CounterInfo]], name_size: int) -> str:
        look, middle, theme = self._looks.players[player], _ROW / 2, self._theme
        size = self._width - 2 * _MARGIN, _ROW - 4, 12, (self._width / 2, middle)
        turn = box(*size, fill="none", stroke=OWN, stroke_width=1.5) + path(
            f"M{_MARGIN} {middle - 7}l8 7-8 7z", OWN
        )
        token = shapes.layer(look, -4, 9) + shapes.face(look, -4, "")
        return "".join(
            (
                group(box(*size, fill=OWN), color=theme.card, data_part="card") if not theme.flat else "",
                group(turn, data_part="turn") if player is self._to_move else "",
                group(
                    token,
                    at=(_MARGIN + 27, middle),
                    scale=0.3,
                    color=look.colour,
                    data_owner=owner_name(player),
                ),
                text(look.name, name_size, (_MARGIN + _TOKEN, middle), text_anchor="start"),
                *(self._count(counter, player, (x, middle)) for x, counter in columns),
            )
        )

    def _shared(self) -> str:
        shared = [counter for counter in self._counters if counter.shared]
        column, cells = (self._width - 2 * _MARGIN) / max(len(shared), 1), []
        for index, counter in enumerate(shared):
            label = self._looks.translate("Timer") if counter.timer else counter.label
            x = _MARGIN + column * (index + 0.5) - _LETTER * len(label) / 2
            cells += [
                self._timer((x + 8, _ROW / 2))
                if counter.timer
                else self._count(counter, NOBODY, (x, _ROW / 2 + 2)),
                text(
                    label,
                    13,
                    (x + 34, _ROW / 2 + 2),
                    text_anchor="start",
                    fill=self._theme.faint_ink,
                    font_weight=400,
                ),
            ]
        return "".join(cells)

    def _timer(self, at: Xy) -> str:
        clock, flat = self._position.clock, self._theme.flat
        sand = clock.timer if clock and clock.timer and clock.timer.left_ms else None  # else it is only idle
        look = Look("", "glass", self._theme.paper if flat else "#625a4c", flat)
        return group(shapes.glass(look, sand), at=at, scale=0.5, color=look.colour, data_part="timer")

    def _count(self, counter: CounterInfo, owner: Player, at: Xy) -> str:
        value, kind = self._values.get((counter.id, owner), 0), counter.piece_kind
        digits = number(value, _DIGITS, OWN, (6 + width_of(str(value), _DIGITS) / 2 if kind else 0, 0))
        cell = group(self._icon(kind, owner), at=(-14, 0), scale=0.33) if kind else ""
        return group(
            cell + digits,
            at=at,
            opacity=None if value or self._theme.flat else 0.4,
            data_counter=counter.id,
            data_of=owner_name(owner),
        )

    def _icon(self, kind: str, owner: Player) -> str:
        look = self._looks.of_kind(kind, owner)
        if look.shape == "bar":
            points = footprint(self._looks.game, self._board.at, self._looks.kinds[kind].footprint)
            middle, _ = bounds(points)
            drawing = group(shapes.bar(look, tuple(minus(point, middle) for point in points)), scale=0.36)
        else:
            drawing = group(
                icon(self._looks, Piece("", kind, owner)),
                scale=1.4 if look.small and look.shape == "disc" else 1,
            )
        owned = NOBODY if self._looks.kinds[kind].colour else owner
        return group(drawing, color=look.colour, data_kind=kind, data_owner=owner_name(owned))
