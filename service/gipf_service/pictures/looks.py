"""How each piece looks in a theme, and what it is called."""

from typing import NamedTuple

from gipf_engine import Description, Piece, Player
from gipf_engine.core.description import PieceKind
from gipf_engine.core.values import NOBODY, PLAYERS, SECOND
from gipf_engine.locales import Translator
from gipf_service.pictures.themes import BLACK, WHITE, Theme, lightness


class Look(NamedTuple):
    name: str
    shape: str
    colour: str
    flat: bool
    emblem: str = ""
    layers: int = 1
    thick: bool = False
    second: bool = False  # the second player's, which differ in more than their hue
    small: bool = False
    grey: bool = False  # neither light nor dark, which black and white must show in another way

    @property
    def dark(self) -> bool:
        return lightness(self.colour) < 0.25

    @property
    def ink(self) -> str:
        """What can be read on its colour."""
        if lightness(self.colour) > 0.53:
            return BLACK if self.flat else "#3d3122"
        return "#f3d68c" if self.dark and not self.flat else WHITE


class Looks:
    def __init__(self, game: Description, theme: Theme) -> None:
        self.game, self.theme, self.wood = game, theme, theme.wood(game.board_colour)
        self.translate = Translator(game.language)
        self.kinds = {kind.id: kind for kind in game.piece_kinds}
        self.players = {
            player: Look(its.name, "disc", self._paint(its.colour), theme.flat, second=player is SECOND)
            for player, its in zip(PLAYERS, game.players, strict=True)
        }
        # Where plain rings stand about, discs are drawn to fit inside them.
        self._small = any(kind.shape == "ring" and not kind.emblem for kind in game.piece_kinds)
        self._known = {
            (kind.id, owner): self._look(kind, self.players.get(owner))
            for kind in game.piece_kinds
            for owner in Player
        }

    def of_kind(self, kind: str, owner: Player = NOBODY) -> Look:
        return self._known[kind, owner]

    def of(self, piece: Piece) -> Look:
        return self._known[piece.kind, piece.owner]

    def _paint(self, colour: str) -> str:
        if not self.theme.flat:
            return colour
        return BLACK if lightness(colour) < 0.25 else WHITE

    def _look(self, kind: PieceKind, player: Look | None) -> Look:
        colour = kind.colour or "#a9a49a"  # for a counter of pieces that are not yet anybody's
        look = Look(
            kind.label,
            kind.shape,
            self._paint(colour),
            self.theme.flat,
            kind.emblem,
            kind.layers,
            kind.thick,
            small=self._small,
            grey=0.25 <= lightness(colour) < 0.75,
        )
        if player is None or kind.colour:
            return look
        name = self.translate("{player} {piece}", player=player.name, piece=look.name)
        return look._replace(name=name, colour=player.colour, second=player.second, grey=False)
