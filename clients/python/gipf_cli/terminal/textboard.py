"""A state of any game as text, drawn from its geometry and pieces alone."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from gipf.v1 import rules_pb2 as pb
from gipf_engine import Outcome, Player, Status, Translator, Words

_WIDTH = 78
_CHARACTERS_PER_UNIT, _LINES_PER_UNIT = 4.6, 2  # a character is about twice as high as wide
_BRACKETS = {"ring": "({})", "glass": "[{}]"}
_EMPTY, _TILE = ".", "o"

Label = tuple[float, float, str]


def draw(game: pb.GetGameResponse, state: pb.State, caption: str = "") -> str:
    """`game` must be that of the state's variant, and the state's view must have pieces."""
    signs, translate = _Signs(game), Translator(game.language)
    piles: dict[str, list[pb.Piece]] = {}
    for piece in sorted(state.pieces, key=lambda piece: piece.level):
        for name in (piece.point, *piece.other_points):
            piles.setdefault(name, []).append(piece)
    points = game.board.points
    labels = [(point.x, point.y, signs.of_point(point, piles.get(point.name, []))) for point in points]
    parts = [
        [f"{game.title}, {state.variant}"],
        _lay_out([*labels, *_column_ends(points)]),
        _wrapped([*signs.legend(), translate("names mark each column's first and last point")]),
        [*_long_pieces(game, state), *_sand(game, state), *_counters(game, state), *_facts(game, state)],
        [caption or standing(game, state)],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def player_name(game: pb.GetGameResponse, player: int) -> str:
    return next((info.name for info in game.players if info.player == player), "Nobody")


def standing(game: pb.GetGameResponse, state: pb.State) -> str:
    """Who is to move and what they must do, or the result."""
    status, to_move = Status(Outcome(state.status.outcome)), Player(state.to_move)
    who = Words.heading(status, to_move, lambda player: player_name(game, player), Translator(game.language))
    if reason := state.status.reason:
        why = label(game.end_reasons, reason)
    elif state.prompt and set(state.next_steps) <= set(state.legal_moves):
        why = label(game.prompts, state.prompt)  # it speaks of one tap, which here is the whole move
    else:
        why = label(game.phases, state.phase)
    return f"{who}. {why}"


def label(terms: Iterable[pb.Term], word: str) -> str:
    return next((term.label for term in terms if term.id == word), word).removesuffix(".") + "."


class _Signs:
    """Makes the text of each point, and keeps a legend of the signs that it has used."""

    def __init__(self, game: pb.GetGameResponse) -> None:
        self.translate = Translator(game.language)
        self._meanings: dict[str, str] = {}
        self._remarks: set[str] = set()
        self._marks = {"entry": ("*", self.translate("entry dot")), "centre": ("+", self.translate("centre"))}
        self._game = game
        self._kinds = {kind.id: kind for kind in game.piece_kinds}
        self._loose_board = any(kind.shape == "tile" for kind in game.piece_kinds)

    def legend(self) -> list[str]:
        return sorted([*map(" ".join, self._meanings.items()), *self._remarks])

    def of_point(self, point: pb.Point, pile: list[pb.Piece]) -> str:
        if point.capacity:
            owned = [piece for piece in pile if piece.owner]
            self._meanings["1/3"] = self.translate("one of three places filled")
            return "".join(map(self._of_piece, owned)) + f"{len(pile) - len(owned)}/{point.capacity}"
        if not pile:
            return self._of_empty(point)
        if pile[-1].other_points:
            return self._of_long_piece(pile[-1], point.name)
        above = [piece for piece in pile if self._kinds[piece.kind].shape != "tile"] or pile
        signs = [self._of_piece(piece) for piece in above]
        if len(signs) > 1:
            self._remarks.add(self.translate("piles read from the bottom up"))
        return ("/" if any(piece.owner for piece in above) else "").join(signs)

    def _of_empty(self, point: pb.Point) -> str:
        if self._loose_board:
            self._meanings[_EMPTY] = self.translate("gone")
        for tag in point.tags:
            if tag in self._marks:
                sign, meaning = self._marks[tag]
                self._meanings[sign] = meaning
                return sign
        return _EMPTY

    def _of_piece(self, piece: pb.Piece) -> str:
        sign = self._of_kind(piece.kind, piece.owner)
        if piece.height > 1:
            self._remarks.add(self.translate("numbers are heights"))
            sign += str(piece.height)
        return sign + "".join(self._of_kind(kind, pb.PLAYER_UNSPECIFIED) for kind in piece.contains)

    def _of_kind(self, kind_id: str, owner: int) -> str:
        kind = self._kinds[kind_id]
        name = player_name(self._game, owner) if owner else ""
        letters = name[:1] + kind.symbol or kind.label[:1]
        sign = _TILE if kind.shape == "tile" else _BRACKETS.get(kind.shape, "{}").format(letters)
        owned = self.translate("{player}'s {piece}", player=name, piece=kind.label)
        self._meanings[sign] = owned if owner else kind.label
        return sign

    def _of_long_piece(self, piece: pb.Piece, point: str) -> str:
        sign = self._of_kind(piece.kind, piece.owner)
        self._remarks.add(self.translate("small letters are a piece's other points"))
        if piece.level > 1:
            self._remarks.add(self.translate("numbers are levels"))
        return (sign if point == piece.point else sign.lower()) + str(piece.level) * (piece.level > 1)


def _column_ends(points: Sequence[pb.Point]) -> Iterator[Label]:
    """The names of the first and last point of each column, one step beyond them."""
    columns = [list(column) for _, column in groupby(points, lambda point: point.name[0])]
    start, following = max(columns, key=len)[:2]
    dx, dy = following.x - start.x, following.y - start.y
    for column in columns:
        for point, side in (column[0], -1), (column[-1], 1):
            yield point.x + side * dx, point.y + side * dy, point.name


def _lay_out(labels: list[Label]) -> list[str]:
    xs, ys, texts = zip(*labels, strict=True)
    gap_x, gap_y, widest = _least_gap(xs), _least_gap(ys), max(map(len, texts))
    # On a triangular lattice, neighbours in one line of text are two gaps apart.
    across = max(math.ceil(gap_x * _CHARACTERS_PER_UNIT), widest // 2 + 1)
    down = round(gap_y * _LINES_PER_UNIT)
    left, top = min(xs), min(ys)
    lines = [""] * (round((max(ys) - top) / gap_y) * down + 1)
    for x, y, text in sorted(labels):
        row = round((y - top) / gap_y) * down
        column = round((x - left) / gap_x) * across + widest // 2 + 1 - (len(text) - 1) // 2
        lines[row] = lines[row].ljust(column) + text
    return [line.rstrip() for line in lines]


def _least_gap(values: Iterable[float]) -> float:
    return min(b - a for a, b in pairwise(sorted(values)) if b - a > 0.01)


def _wrapped(items: Iterable[str], lead: str = "") -> list[str]:
    """Items side by side, with line breaks only between them."""
    text = "   ".join(item.replace(" ", "\xa0") for item in items)
    lines = textwrap.wrap(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
    return [line.replace("\xa0", " ") for line in lines]


def _long_pieces(game: pb.GetGameResponse, state: pb.State) -> Iterator[str]:
    """The board shows neither which points belong together nor what is covered."""
    translate = Translator(game.language)
    for player in game.players:
        pieces = [
            ",".join([piece.point, *piece.other_points])
            + (" " + translate("(level {level})", level=piece.level)) * (piece.level > 1)
            for piece in state.pieces
            if piece.other_points and piece.owner == player.player
        ]
        yield from _wrapped(pieces, f"{player.name}: ")


def _sand(game: pb.GetGameResponse, state: pb.State) -> Iterator[str]:
    translate = Translator(game.language)
    still = {pb.SAND_STATE_WAITING: translate("waiting"), pb.SAND_STATE_EMPTY: translate("run out")}
    for player in game.players:
        glasses = [
            f"{piece.point} {still.get(piece.sand.state) or f'{piece.sand.left_ms / 1000:.1f} s'}"
            for piece in state.pieces
            if piece.HasField("sand") and piece.owner == player.player
        ]
        yield from _wrapped(glasses, translate("{player}'s sand:", player=player.name) + " ")


def _counters(game: pb.GetGameResponse, state: pb.State) -> Iterator[str]:
    values = {(counter.id, counter.owner): counter.value for counter in state.counters}
    used = [info for info in game.counters if any(name == info.id for name, _ in values)]
    width = max((len(info.label) for info in used), default=0)
    column = max(8, *(len(player.name) + 2 for player in game.players))
    if any(not info.shared for info in used):
        yield " " * width + "".join(f"{player.name:>{column}}" for player in game.players)
    for info in sorted(used, key=lambda info: info.shared):
        if info.shared:
            yield f"{info.label}: {values[info.id, pb.PLAYER_UNSPECIFIED]}"
        else:
            cells = (values.get((info.id, player.player), "-") for player in game.players)
            yield info.label.ljust(width) + "".join(f"{cell:>{column}}" for cell in cells)


def _facts(game: pb.GetGameResponse, state: pb.State) -> Iterator[str]:
    named = {} if game.language == "en" else {word.id: word.label for word in game.words}
    for info in game.facts:
        if info.id in state.facts:
            value = state.facts[info.id]
            line = f"{info.label}: {named.get(value, value)}"
            yield line if len(line) <= _WIDTH else line[: _WIDTH - 3] + "..."
