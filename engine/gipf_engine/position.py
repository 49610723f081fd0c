"""A position of any game, and all that can be asked of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from gipf_engine import positiontext
from gipf_engine.core.description import DEFAULT_VARIANT
from gipf_engine.core.effects import Effect, Script
from gipf_engine.core.errors import IllegalMoveError, MoveError
from gipf_engine.core.game import AnyGame, GameState
from gipf_engine.core.memo import Memo
from gipf_engine.core.names import fold, tidy, trim
from gipf_engine.core.setups import Head, Setup
from gipf_engine.core.steps import Narrowed, Steps
from gipf_engine.core.values import (
    NOBODY,
    ONGOING,
    OVER,
    Clock,
    Counter,
    Piece,
    Player,
    SideGame,
    Status,
    Turn,
)
from gipf_engine.options import resolve_options
from gipf_engine.registry import find_game, find_variant
from gipf_engine.symmetry import Symmetry, symmetries_of
from gipf_engine.tapping import Tapping, prompt_for

_COUNTERS: Memo[Any, Counter] = Memo(lambda slot: Counter(slot[0][0], slot[0][1], slot[1]))


class Applied(NamedTuple):
    position: "Position"
    move: str  # in canonical spelling
    effects: list[Effect]
    player: Player  # whose move it was; nobody's if it was a report of time
    turn_ended: bool


class Position:
    """Immutable and hashable. Make one with `new`, `parse` or `compose`; `str` gives its text."""

    __slots__ = ("_game", "_moves", "_state")

    def __init__(self, game: AnyGame, state: GameState) -> None:
        self._game = game
        self._state = state
        self._moves: tuple[str, ...] | None = None

    @classmethod
    def new(
        cls,
        game: str,
        variant: str = DEFAULT_VARIANT,
        options: Mapping[str, str | int] | None = None,
        *,
        seed: int | None = None,
    ) -> "Position":
        """The start of a game. A random set-up comes from the option `layout`, or `seed`, or chance."""
        rules = find_game(game)
        variant = find_variant(rules, variant)
        return cls(rules, rules.start(variant, resolve_options(rules.info, variant, options or {}, seed)))

    @classmethod
    def parse(cls, text: str) -> "Position":
        return cls(*positiontext.read(text))

    @classmethod
    def compose(
        cls,
        game: str,
        variant: str = DEFAULT_VARIANT,
        *,
        pieces: Iterable[Piece] = (),
        counters: Iterable[Counter] = (),
        facts: Mapping[str, str] | None = None,
        phase: str = "",
        to_move: Player = NOBODY,
        status: Status = ONGOING,
    ) -> "Position":
        """A position from its parts. What is left out is derived, or takes its natural default."""
        rules = find_game(game)
        if phase := fold(phase):
            positiontext.read_phase(rules.info, phase)
        status = Status(status.outcome, fold(status.reason)) if phase in ("", OVER) else ONGOING
        head = Head(find_variant(rules, variant), phase, to_move, status)
        draft = rules.compose(Setup(rules.info, head, pieces, counters, facts or {}))
        return cls(rules, positiontext.validate(rules, head, draft))

    def __str__(self) -> str:
        return positiontext.write(self._game, self._state)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._game is other._game and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[object, ...]:
        return Position.parse, (str(self),)

    @property
    def game(self) -> str:
        return self._game.info.id

    @property
    def variant(self) -> str:
        return self._state.variant

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def to_move(self) -> Player:
        """Who decides now; NOBODY once the game is over."""
        return self._state.mover

    @property
    def status(self) -> Status:
        return self._state.status

    @property
    def legal_moves(self) -> tuple[str, ...]:
        if self._moves is None:
            self._moves = self._list_moves()
        return self._moves

    def _list_moves(self) -> tuple[str, ...]:
        return () if self._state.phase == OVER else tuple(self._game.legal_moves(self._state))

    @property
    def pieces(self) -> list[Piece]:
        return self._game.pieces(self._state)

    @property
    def counters(self) -> list[Counter]:
        values = zip(self._game.info.counter_slots, self._game.counters(self._state), strict=True)
        return [_COUNTERS[slot] for slot in values if slot[1] is not None]

    @property
    def facts(self) -> dict[str, str]:
        """What the position says beyond pieces, counters, phase and mover."""
        return self._game.facts(self._state)

    @property
    def clock(self) -> Clock | None:
        """The unlisted moves and the sand, while a game that has them runs."""
        return self._game.clock(self._state) if self._game.clock and self._state.phase != OVER else None

    @property
    def side_game(self) -> SideGame | None:
        return self._game.side_game(self._state) if self._game.side_game else None

    @property
    def announced(self) -> tuple[str, ...]:
        """The start and the end of a move that waits for the opponent's answer; empty if none does."""
        return self._game.announced(self._state)

    def play(self, move: str, player: Player = NOBODY) -> "Position":
        """The position after a move. If `player` is given, the move must be theirs."""
        return Position(self._game, self._game.play(self._state, self._judge(move, player)))

    def spell(self, move: str) -> str:
        """The canonical spelling of a legal move."""
        return self._game.write_move(self._judge(move, NOBODY))

    def apply(self, move: str, player: Player = NOBODY) -> Applied:
        """Like `play`, with the move's canonical spelling and its effects."""
        game, before = self._game, self._state
        legal = self._judge(move, player)
        after = game.play(before, legal)
        script = Script()
        game.effects(before, legal, after, script)
        old, new = game.counters(before), game.counters(after)
        if old != new:
            for slot, was in enumerate(old):
                if was != new[slot]:
                    script.count(game.info.counter_slots[slot], was or 0, new[slot] or 0)
        position, move = Position(game, after), game.write_move(legal)
        # The end of the game ends a turn, since nobody is on turn then.
        ended = self._on_turn != position._on_turn or bool(game.ends_turn and game.ends_turn(move))
        return Applied(position, move, script.effects, self._owner(legal), ended)

    def steps(self, move: str) -> Steps:
        """The taps that make a legal move."""
        return self._game.steps(self._state, self.spell(move))

    def follow(self, steps: Sequence[str] = ()) -> Narrowed:
        """The moves that begin with these taps, and what may be tapped next. A drag is two taps."""
        legal = self._moves or self._list_moves()  # not kept: a long game would hold millions of names
        steps = steps.split() if isinstance(steps, str) else steps
        if not steps:
            first = self._game.first_steps(self._state, legal) if legal else []
            return Narrowed(legal, first, "", prompt_for(self._game, self._state, (), first))
        if not legal:
            error = self._game_over()
            error.about(" ".join(steps))
            raise error
        return Tapping(self._game, self._state, steps, self.spell).follow(legal)

    def prompt(self, steps: Sequence[str] = ()) -> str:
        """The id of the prompt that says what the next tap is for; empty if there is none to make."""
        return self.follow(steps).prompt

    def ends_turn(self, move: str) -> bool:
        """Whether a legal move is the last of what the rulebook calls a turn."""
        return self.apply(move).turn_ended

    def turns(self, moves: Iterable[str]) -> list[Turn]:
        """The turns into which these moves fall, played from here. The last may be unfinished."""
        played: list[Applied] = []
        for move in moves.split() if isinstance(moves, str) else moves:
            played.append((played[-1].position if played else self).apply(move))
        return turns_of(self, played)

    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and mirror images of the board under which the rules are the same, the identity first."""
        return symmetries_of(self.game, self.variant)

    def perft(self, depth: int) -> int:
        """The number of sequences of exactly `depth` moves."""
        return count_sequences(self, depth, lambda position: None)

    def _play_listed(self, move: str) -> "Position":
        game, state = self._game, self._state
        return Position(game, game.play(state, game.read_move(state, move.lower())))

    def _judge(self, text: str, player: Player) -> Any:
        game, state = self._game, self._state
        try:
            if state.phase == OVER:
                with suppress(IllegalMoveError):  # unreadable text is still reported as such
                    game.read_move(state, tidy(text))
                raise self._game_over()
            move = game.read_move(state, tidy(text))
            if player and player != (owner := self._owner(move)):
                raise self._not_theirs(owner, player)
            game.check(state, move)
        except MoveError as error:
            error.about(trim(text))
            raise
        return move

    def _game_over(self) -> IllegalMoveError:
        why = self._game.info.end_reasons[self.status.reason]
        return IllegalMoveError("game-over", f"the game is over. {why}")

    @property
    def _on_turn(self) -> Player:
        return self._game.on_turn(self._state) if self._game.on_turn else self._state.mover

    def _owner(self, move: object) -> Player:
        return self._game.owner(self._state, move) if self._game.owner else self._state.mover

    def _not_theirs(self, owner: Player, player: Player) -> IllegalMoveError:
        name = self._game.info.name
        return IllegalMoveError("not-your-turn", f"this move belongs to {name(owner)}, not to {name(player)}")


# What follows is not public.


def turns_of(position: Position, played: Sequence[Applied]) -> list[Turn]:
    turns, start = [], 0
    for stop, applied in enumerate(played, 1):
        if applied.turn_ended or stop == len(played):
            turns.append(Turn(position._on_turn, start, stop - start, applied.turn_ended))
            start = stop
        position = applied.position
    return turns


def steps_of(position: Position, moves: Iterable[str]) -> list[Steps]:
    """The taps of many moves, which must come from `legal_moves`: they are not judged again."""
    steps, state = position._game.steps, position._state
    return [steps(state, move) for move in moves]


def count_sequences(start: Position, depth: int, visit: Callable[[Position], object]) -> int:
    """Perft. `visit` sees each position whose moves are listed, and may stop the count by raising."""
    if depth < 0:
        raise ValueError(f"depth cannot be {depth}")
    if depth == 0:
        return 1
    nodes = 0
    path = [iter([start])]  # no recursion: some games have lines without end
    while path:
        if (position := next(path[-1], None)) is None:
            path.pop()
            continue
        visit(position)
        if len(path) == depth:
            nodes += len(position.legal_moves)
        else:
            path.append(map(position._play_listed, position.legal_moves))
    return nodes
