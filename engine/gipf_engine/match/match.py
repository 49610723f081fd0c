"""A match, and all that its players can do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gipf_engine.core.description import DEFAULT_VARIANT
from gipf_engine.core.effects import Effect
from gipf_engine.core.errors import IllegalMoveError
from gipf_engine.core.names import fold
from gipf_engine.core.steps import Narrowed
from gipf_engine.core.values import NOBODY, OPPONENT, Outcome, Player, Status, Turn, won_by
from gipf_engine.match import sand
from gipf_engine.match.history import History
from gipf_engine.match.selection import can_stand, instead_of_wrong_tap, read_taps
from gipf_engine.options import resolve_options
from gipf_engine.position import Applied, Position
from gipf_engine.records import Ending, Meter, Playback, read_record, tags_with_one_result
from gipf_engine.records.endings import ABANDONED
from gipf_engine.registry import find_game, find_variant
from gipf_engine.search.levels import DEFAULT_LEVEL, check_whole, settings_of, work_of
from gipf_engine.search.meter import Watch
from gipf_engine.search.suggestion import suggest


class Match:
    """Immutable: every action returns another. Make one with `new` or `parse`; `str` gives its record.

    Where an action takes a `player`, it must be theirs to make.
    """

    __slots__ = ("_history", "_next", "_position", "_steps")

    def __init__(self, history: History, steps: tuple[str, ...] = ()) -> None:
        self._history = history
        self._steps = steps
        self._position = history.position_after(len(history.played))
        self._next: Narrowed | None = None

    @classmethod
    def new(
        cls,
        game: str | Position,
        variant: str = DEFAULT_VARIANT,
        options: Mapping[str, str | int] | None = None,
        *,
        seed: int | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> "Match":
        """A match from the start of a game, as `Position.new` sets it up, or from a position."""
        if isinstance(game, Position):
            if options or fold(variant) not in (DEFAULT_VARIANT, game.variant):
                raise ValueError("a position takes no options and no other variant, since it holds its own")
            playback = Playback(game, None, Meter())
        else:
            rules = find_game(game)
            resolved = resolve_options(rules.info, find_variant(rules, variant), options or {}, seed)
            playback = Playback(Position.new(game, variant, resolved), resolved, Meter())
        return cls(History.of(playback)).tagged(tags or {})

    @classmethod
    def parse(cls, text: str) -> "Match":
        """The match of a record, in any format."""
        return cls(History.of(read_record(text)))

    def __str__(self) -> str:
        return self._history.text

    def __repr__(self) -> str:
        return f"Match.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and (str(self), self._steps) == (str(other), other._steps)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (str(self), self._steps)

    @property
    def position(self) -> Position:
        return self._position

    @property
    def positions(self) -> list[Position]:
        """The start, and the position after each move."""
        return list(map(self._history.position_after, range(len(self._history.played) + 1)))

    @property
    def moves(self) -> tuple[str, ...]:
        return self._history.moves

    @property
    def movers(self) -> tuple[Player, ...]:
        """Who made each move; nobody for a report of time."""
        return tuple(applied.player for applied in self._history.played)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self._history.turns

    @property
    def last_turn(self) -> list[Effect]:
        """What the last turn that moved a piece did, without what time did meanwhile."""
        played = self._history.played
        for turn in reversed(self.turns):
            made = played[turn.start : turn.start + turn.count]
            if effects := [e for its in made if its.player for e in its.effects if not e.counter]:
                return effects
        return []

    @property
    def tags(self) -> Mapping[str, str]:
        return tags_with_one_result(self._history.playback())

    @property
    def ending(self) -> Ending | None:
        return self._history.ending

    @property
    def result(self) -> Status:
        """By the rules, or else by the ending. A match that was abandoned by nobody has no outcome."""
        status, ending = self._position.status, self.ending
        if status.over or not ending:
            return status
        if ending == Ending(ABANDONED):
            return Status(Outcome.NO_RESULT, ABANDONED)
        return won_by(OPPONENT[ending.loser], ending.reason)

    @property
    def steps(self) -> tuple[str, ...]:
        """The taps that stand. They are no part of the record."""
        return self._steps

    @property
    def next_steps(self) -> Sequence[str]:
        return self._narrowed.next_steps

    @property
    def prompt(self) -> str:
        """The id of the prompt that says what the next tap is for."""
        return self._narrowed.prompt

    @property
    def _narrowed(self) -> Narrowed:
        if self._next is None:
            self._next = Narrowed((), [], "") if self.ending else self._position.follow(self._steps)
        return self._next

    def tagged(self, tags: Mapping[str, str]) -> "Match":
        """With these tags added or replaced."""
        game = self._history.playback()
        for name, text in tags.items():
            game.tag(name, text)
        return Match(History.of(game), self._steps)

    def at(self, count: int) -> "Match":
        """The match as it was after so many moves."""
        check_whole("the number of moves", count, 0, len(self.moves))
        return Match(self._history if count == len(self.moves) else self._history.cut(count))

    def since(self, earlier: "Match") -> list[tuple[Position, Applied]]:
        """The moves that led here from an earlier state of this match, each with the position before it."""
        history, count = self._history, len(earlier.moves)
        added = [(history.position_after(n), its) for n, its in enumerate(history.played[count:], count)]
        if self.moves[:count] == earlier.moves:
            return added
        if len(self.moves) < count or history.played[count - 1].player:
            return []  # it was taken back
        before = history.position_after(count - 1)
        was, now = (sand.reported_ms(before, it.played[count - 1]) for it in (earlier._history, history))
        return [(earlier.position, sand.report(earlier.position, now - was)), *added]

    def select(self, steps: Sequence[str]) -> "Match":
        """With these taps standing, or with none if they begin no move."""
        taps = read_taps(steps)
        stand = taps and not self.ending and can_stand(self._position, taps)
        return Match(self._history, taps if stand else ())

    def tap(self, step: str, player: Player = NOBODY, *, after: Sequence[str] | None = None) -> "Match":
        """A tap follows those that stand, changes the selection or lets it go. A wrong one raises.

        `after` replaces the taps that stand. For a drag, it ends with the drag's start.
        """
        self._check_turn(player)
        step, position = fold(step), self._position
        steps = self._steps if after is None else read_taps(after)
        try:
            narrowed, steps = position.follow((*steps, step)), (*steps, step)
        except IllegalMoveError:
            if (instead := instead_of_wrong_tap(position, steps, step)) is None:
                raise
            narrowed, steps = position.follow(instead), instead
        if narrowed.move:
            return self.play(narrowed.move, player)
        tapped = Match(self._history, steps)
        tapped._position, tapped._next = position, narrowed  # both took a while to work out
        return tapped

    def play(self, move: str, player: Player = NOBODY) -> "Match":
        """A whole move. No player may report time, or the result of a side game."""
        if self.ending or (player and self._position.side_game):
            self._check_turn(player, move)
        applied = self._position.apply(move, player)
        if not applied.player:
            return self.wait(sand.reported_ms(self._position, applied))
        later = Match(sand.let_pass(self._history.then(applied), 0))
        # What the waiting player does, such as turning a timer, leaves the mover's selection alone.
        return later if applied.player is self._position.to_move else later.select(self._steps)

    def wait(self, ms: int) -> "Match":
        """Time passes, if any sand runs. A pass is played at the instant when it becomes forced."""
        check_whole("the time in milliseconds", ms, 0)
        history = sand.let_pass(self._history, ms)
        if history is self._history:
            return self
        later = Match(history)
        return later if any(its.turn_ended for _, its in later.since(self)) else later.select(self._steps)

    def computer(
        self,
        level: int = DEFAULT_LEVEL,
        player: Player = NOBODY,
        *,
        seed: int = 0,
        work: int | None = None,
        watch: Watch | None = None,
    ) -> "Match":
        """The computer plays the mover's turn, until the other side must answer or a side game waits.

        With `work` it also stops before a search that might not fit, though it always makes one move.
        """
        self._check_turn(player)
        match, mover, spent = self, self._position.to_move, [0]

        def count(units: int) -> None:
            spent.append(units)
            if watch:
                watch(units)

        while match.position.to_move is mover and not match.position.side_game:
            lacking = 0 if work is None else max(sum(spent) + work_of(level) - work, 0)
            if lacking and match is not self:
                break
            history, thinking = match._history, max(settings_of(level).work - lacking, 1)
            earlier = match.positions
            found = suggest(match.position, level, seed=seed, work=thinking, watch=count, earlier=earlier)
            match = match.play(found.move)
            if match._history.played[len(history.played)].turn_ended:
                break
        return match

    def undo(self, player: Player = NOBODY) -> "Match":
        """Takes back an ending, or else the last turn; with `player`, all from their last turn on."""
        history = self._history
        if self.ending and not self._position.status.over:
            return Match(history.cut(len(self.moves)))
        for turn in reversed(self.turns):
            indices = range(turn.start, turn.start + turn.count)
            if player in (NOBODY, turn.player) and any(self._was_chosen(n, player) for n in indices):
                return Match(sand.let_pass(history.cut(turn.start), 0))
        return Match(history)

    def _was_chosen(self, index: int, player: Player) -> bool:
        """Time and forced passes happen by themselves, so taking back only those would be no undo."""
        mover = self._history.played[index].player
        if not mover or player not in (NOBODY, mover):
            return False
        return not sand.must_pass_at_once(self._history.position_after(index))

    def end(self, reason: str, loser: Player = NOBODY, player: Player = NOBODY) -> "Match":
        """Ends the match outside the rules, as by `resignation`. Raises ValueError for no such ending.

        No player may make the other one lose.
        """
        self._check_turn(NOBODY)
        game = self._history.playback()
        game.end(Ending(fold(reason), loser))
        if loser and player not in (NOBODY, loser):
            raise self._position._not_theirs(loser, player)
        return Match(replace(self._history, ending=game.ending))

    def _check_turn(self, player: Player, move: str = "") -> None:
        position, error = self._position, None
        if position.status.over:
            error = position._game_over()
        elif self.ending:
            error = IllegalMoveError("game-over", f"the match has ended with '{self.ending}'")
        elif player and player != (owner := NOBODY if position.side_game else position.to_move):
            error = position._not_theirs(owner, player)
        if error:
            if move:
                error.about(move)
            raise error


def _unpickle(text: str, steps: tuple[str, ...]) -> Match:
    return Match.parse(text).select(steps)
