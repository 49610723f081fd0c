"""The games of a run: those stored for the traps, played on, and then steered ones."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from gipf_engine import Position, RulesError
from gipf_engine.core.description import GameInfo
from gipf_engine.core.dice import Dice
from gipf_engine.options import resolve_options
from gipf_kit.traps import AnyTrap, TrapGame, trap_games, traps_of, triggered
from gipf_kit.traps.steering import playout, random_move, random_options

# Play is rationed by work, never by time, so that a seed gives the same games on every machine.
_MOVES_PER_WORK = 150
_WORK_AFTER_TRAP = 80
_STEERED_WORK = 4500
_LONGEST = 250


class Plan(NamedTuple):
    info: GameInfo
    variant: str
    seed: int = 0
    steered: int | None = None  # how many games; None for as many as _STEERED_WORK allows
    options: dict[str, str] = {}  # noqa: RUF012
    records: "tuple[Script, ...]" = ()  # the user's own games, which take the place of the stored ones

    @property
    def traps(self) -> tuple[AnyTrap, ...]:
        return tuple(trap for trap in traps_of(self.info.id) if trap.occurs_in(self.variant))


class Script(NamedTuple):
    """One game, from its start."""

    name: str
    start: Position
    options: dict[str, str]
    moves: tuple[str, ...]
    traps: dict[str, int]  # those that it is there for, each with the number of moves that trigger it
    fixed: int = -1  # up to this many moves, it is the same under every seed
    illegal: tuple[str, ...] = ()  # offered after the last move


def work(position: Position) -> float:
    """Roughly what a position costs a plain engine, which spends its time on listing moves."""
    return 1 + len(position.legal_moves) / _MOVES_PER_WORK


def scripts(plan: Plan) -> Iterator[Script]:
    dice = Dice(plan.seed)
    reached: set[str] = set()
    yield from plan.records
    for script in () if plan.records else _stored(plan):
        reached.update(script.traps)
        yield _played_on(script, dice)
    yield from _steered(plan, dice, reached)


def positions_of(start: Position, moves: Iterable[str]) -> Iterator[Position]:
    """The start, then the position after each move."""
    yield (position := start)
    for move in moves:
        yield (position := position.play(move))


def _stored(plan: Plan) -> list[Script]:
    """Shortest first. A game that is the beginning of another is played as part of that one."""
    kept: list[Script] = []
    games = [game for game in trap_games(plan.info.id) if game.variant == plan.variant]
    for game in sorted(games, key=lambda game: -len(game.moves)):
        if script := _under_options(plan, game):
            length = len(script.moves)
            longer = next((s for s in kept if (s.options, s.moves[:length]) == script[2:4]), None)
            if longer:
                longer.traps.setdefault(game.trap, length)
            else:
                number = 1 + sum(other.name.startswith(f"{game.trap}/") for other in kept)
                kept.append(script._replace(name=f"{game.trap}/{number}"))
    return sorted(kept, key=lambda script: len(script.moves))


def _under_options(plan: Plan, game: TrapGame) -> Script | None:
    """None if the game does not reach its trap with the options that the user has fixed."""
    options = resolve_options(plan.info, plan.variant, game.options | plan.options, 0)
    start = Position.new(plan.info.id, plan.variant, options)
    if plan.options:
        try:
            *_, before, after = positions_of(start, game.moves)
        except RulesError:
            return None
        if game.trap not in triggered(plan.traps, before, game.moves[-1], after):
            return None
    return Script("", start, options, tuple(game.moves), {game.trap: len(game.moves)})


def _played_on(script: Script, dice: Dice) -> Script:
    """Some mistakes, such as a miscount, show only later."""
    *_, last = positions_of(script.start, script.moves)
    moves, spent = list(script.moves), 0.0
    for move, position in playout(last, dice, _LONGEST):
        moves.append(move)
        if (spent := spent + work(position)) >= _WORK_AFTER_TRAP:
            break
    return script._replace(moves=tuple(moves), fixed=len(script.moves))


def diverted(script: Script, played: tuple[str, ...], at: int, others: Sequence[str]) -> Script:
    """The game with one of `others` for its move `at`. Later moves stay as long as they are legal."""
    dice = Dice(at)
    moves = [*played[:at], dice.pick(others)]
    *_, position = positions_of(script.start, moves)
    for move in played[at + 1 :]:
        if position.status.over:
            break
        try:
            move = position.spell(move)
        except RulesError:
            move = random_move(position, dice)
        moves.append(move)
        position = position.play(move)
    traps = {trap: length for trap, length in script.traps.items() if length <= at + 1}
    return script._replace(moves=tuple(moves), traps=traps)


def _steered(plan: Plan, dice: Dice, reached: set[str]) -> Iterator[Script]:
    """Towards each trap in turn, and first towards those for which no stored game was left."""
    aims = [trap for trap in dice.shuffled(plan.traps) if trap.heuristic or trap.id not in reached]
    aims.sort(key=lambda trap: trap.id in reached)
    spent = 0.0
    for number in count(1):
        if spent >= _STEERED_WORK if plan.steered is None else number > plan.steered:
            return
        # Every third game is left to chance: steering makes games alike.
        aim = aims[(number - 1 - number // 3) % len(aims)] if aims and number % 3 else None
        options = random_options(plan.info, plan.variant, dice) | plan.options
        before = start = Position.new(plan.info.id, plan.variant, options)
        moves: list[str] = []
        traps: dict[str, int] = {}
        for move, after in playout(start, dice, _LONGEST, aim):
            moves.append(move)
            if aim and not traps and triggered((aim,), before, move, after):
                traps[aim.id] = len(moves)
            spent, before = spent + work(before), after
        yield Script(f"steered/{number}", start, options, tuple(moves), traps)
        spent += 1  # even a game without moves brings the end nearer
