"""The turns and mirror images of a board under which its game's rules are the same."""

from functools import cache
from typing import TYPE_CHECKING

from gipf_engine.core.fields import read_point
from gipf_engine.core.names import fold
from gipf_engine.core.turnings import Turning, turnings
from gipf_engine.registry import find_game

if TYPE_CHECKING:
    from gipf_engine.position import Position


class Symmetry:
    """It mirrors top to bottom if `mirrored`, and then turns clockwise by `degrees`."""

    def __init__(self, game: str, variant: str, turning: Turning) -> None:
        self.degrees, self.mirrored = turning.degrees, turning.mirrored
        self._game, self._variant, self._turning = find_game(game), variant, turning
        self._grid = self._game.info.variant[variant].board.grid

    def __repr__(self) -> str:
        return f"<Symmetry: {'mirrored, ' * self.mirrored}{self.degrees}°>"

    def __reduce__(self) -> tuple[object, ...]:
        """For a data loader's worker processes."""
        return Symmetry, (self._game.info.id, self._variant, self._turning)

    def position(self, position: "Position") -> "Position":
        game = self._game
        if position._game is not game or game.info.variant[position.variant].board.grid is not self._grid:
            raise ValueError(f"this symmetry is of another board than {position.game} {position.variant} has")
        return type(position)(game, game.turned(position._state, self._turning))

    def move(self, position: "Position", move: str) -> str:
        """The image of a move that is legal in `position`, in canonical spelling."""
        text = self._turning.text(position.spell(move))
        return self.position(position).spell(self._game.mirrored_move(text) if self.mirrored else text)

    def point(self, name: str) -> str:
        return self._turning.names[self._grid.names[read_point("point", fold(name), self._grid)]]


@cache
def symmetries_of(game: str, variant: str) -> tuple[Symmetry, ...]:
    board = find_game(game).info.variant[variant].board
    centre = {board.grid.names[point] for point in board.tags.get("centre", ())}
    return tuple(
        Symmetry(game, variant, turning)
        for turning in turnings(board.grid, board.tags.get("entry", frozenset()))
        if {turning.names[name] for name in centre} == centre
    )
