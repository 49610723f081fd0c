"""From a position to the move that a level plays, with its candidates."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple
from zlib import crc32

from gipf_engine.core.dice import Dice
from gipf_engine.core.errors import MoveError
from gipf_engine.core.game import GameState
from gipf_engine.core.values import OPPONENT, Outcome, won_by
from gipf_engine.position import Position
from gipf_engine.search.deepening import Choice, Deepening
from gipf_engine.search.finishing import winning_turn
from gipf_engine.search.levels import DEEPEST, DEFAULT_LEVEL, OVERHEAD, Level, check_whole, settings_of
from gipf_engine.search.meter import Meter, OutOfWorkError, Watch
from gipf_engine.search.model import Knowledge, Model, knowledge_of
from gipf_engine.search.scores import CERTAIN, DECIDED, PROVED, WIN, chance_of

MOST_CANDIDATES = 5  # in a request, for which `work_of` holds
DEFAULT_PACE_MS = 5000
LONGEST_PACE_MS = 3_600_000
_LONGEST_LINE = 24
_LONGEST_CHAIN = 8
_ALWAYS_NOTICED = 3


class Candidate(NamedTuple):
    move: str
    win_chance: float  # for the player to move, with a draw counted as half
    line: tuple[str, ...]  # the expected play, beginning with `move`
    outcome: Outcome | None  # only if it is proved against every defence


class Suggestion(NamedTuple):
    move: str
    candidates: tuple[Candidate, ...]  # best first
    depth: int
    nodes: int


def suggest(
    position: Position,
    level: int = DEFAULT_LEVEL,
    *,
    seed: int = 0,
    count: int = 1,
    pace_ms: int | None = None,
    work: int | None = None,
    watch: Watch | None = None,
    earlier: Iterable[Position] = (),
) -> Suggestion:
    """What the computer plays. The answer depends on the arguments alone.

    `count` is how many moves it rates, with no limit. Beyond five, listing them adds to the work.
    `work` replaces the level's amount of search, in units of about 0.2 µs. `watch` is told every few
    milliseconds how many units were spent since it was last told, and may stop the search by raising.
    `earlier` are the game's positions so far, to which it does not like to return.
    """
    settings = settings_of(level)
    check_whole("count", count, 1)
    pace_ms = DEFAULT_PACE_MS if pace_ms is None else pace_ms
    check_whole("the pace in milliseconds", pace_ms, 0, LONGEST_PACE_MS)
    if work is not None:
        check_whole("work", work, 1)
        settings = settings._replace(work=work)
    if position.status.over:
        raise position._game_over()
    return search(knowledge_of(position._game), position, settings, seed, count, pace_ms, watch, earlier)


def search(
    knowledge: Knowledge,
    position: Position,
    level: Level,
    seed: int = 0,
    count: int = 1,
    pace_ms: int = DEFAULT_PACE_MS,
    watch: Watch | None = None,
    earlier: Iterable[Position] = (),
) -> Suggestion:
    """`suggest` without its checks. Training and matches call it with weights and levels of their own."""
    state, meter = position._state, Meter(watch)
    model = Model(knowledge, state, meter, pace_ms)
    dice = Dice(Dice(seed).below(2**64) ^ crc32(str(position).encode()))
    root = Deepening(model, state, count, dice, level.whim, Counter(its._state for its in earlier))
    legal, pick = knowledge.game.legal_moves(state), knowledge.evaluation.candidates
    worthwhile = (pick and pick(state)) or legal
    meter.allow(OVERHEAD // 2)
    meter.spend(min(len(legal) + model.costs.moves, OVERHEAD // 2))  # this is done whatever it costs

    tossed = dice.pick(legal) if model.is_coin(state) else ""
    if tossed and count == 1:
        legal = worthwhile = [tossed]
    win = () if tossed else _look_for_win(model, meter, state, level)
    if win:
        root.choices.append(Choice(win[0], 0, WIN - len(win), line=win))
        root.depth = int(count == 1)
    if not (win and count == 1):
        root.consider(worthwhile)
        if len(root.choices) < count:
            root.consider(dice.shuffled(legal[: 4 * count])[: 2 * count])
        del root.choices[max(len(root.choices) * level.notices // 100, count, _ALWAYS_NOTICED) :]
        _think(model, meter, root, state, legal, level)

    meter.allow(OVERHEAD // 2 * max(count, MOST_CANDIDATES) // MOST_CANDIDATES)
    candidates = _candidates(model, root, position, count)
    meter.report()
    return Suggestion(tossed or candidates[0].move, candidates, max(root.depth, 1), model.nodes)


def compare(
    knowledge: Knowledge, position: Position, moves: Sequence[str], work: int, watch: Watch | None = None
) -> tuple[Candidate, ...]:
    """These moves, best first, all valued to one depth: the last that the work has completed."""
    meter = Meter(watch)
    model = Model(knowledge, position._state, meter, DEFAULT_PACE_MS)
    root = Deepening(model, position._state, len(moves), Dice(0), 0, Counter())
    root.consider(moves)
    alike = list(map(copy, root.choices))
    meter.allow(work)
    with suppress(OutOfWorkError):
        while root.depth < DEEPEST and not root.solved:
            root.run(moves, root.depth + 1)
            alike = list(map(copy, root.choices))
    root.choices = alike
    meter.allow(OVERHEAD // 2)
    candidates = _candidates(model, root, position, len(moves))
    meter.report()
    return candidates


def _think(
    model: Model, meter: Meter, root: Deepening, state: GameState, legal: Sequence[str], level: Level
) -> None:
    """Shares a level's work between the usual search and hunts for wins that it would miss."""
    until, evaluation = meter.spent + level.work, model.evaluation
    if evaluation.forcing:  # a chain of sacrifices looks too bad to be searched deeply
        hunted = meter.spent + level.work * 2 // 3
        for depth in range(1, min(level.depth, _LONGEST_CHAIN)):
            meter.allow((hunted - meter.spent) * 2 // 5)  # a longer chain can be the easier one to find
            with suppress(OutOfWorkError):
                if root.hunt(depth):
                    break
    elif level.depth == DEEPEST and evaluation.is_endgame(state):
        meter.allow(level.work // 10)  # enough to put a good move first
        with suppress(OutOfWorkError):
            root.run(legal, level.depth)
        meter.allow(level.work // 2)
        with suppress(OutOfWorkError):
            if not root.solved and abs(root.choices[0].rank) < PROVED:
                root.hunt(DEEPEST)
    meter.allow(until - meter.spent)
    with suppress(OutOfWorkError):
        root.run(legal, level.depth)


def _look_for_win(model: Model, meter: Meter, state: GameState, level: Level) -> tuple[str, ...]:
    meter.allow(level.finishing)
    with suppress(OutOfWorkError):
        return winning_turn(model, state)
    return ()


def _candidates(model: Model, root: Deepening, position: Position, count: int) -> tuple[Candidate, ...]:
    state, best = position._state, root.choices[:count]
    for choice in best:
        if choice.score is None:  # the work did not reach it
            choice.score = root.tree.glance(model.play(state, choice.move), state.mover)
    best.sort(key=lambda choice: -choice.rank)
    return tuple(_candidate(model, root, position, choice) for choice in best)


def _candidate(model: Model, root: Deepening, position: Position, choice: Choice) -> Candidate:
    line = _playable(position, choice.line or _expected_play(model, root, position._state, choice.move))
    score, mover = choice.rank, position.to_move
    status = position.play(choice.move).status
    if status.over:
        outcome = status.outcome
    elif model.timed:
        outcome = None
    elif abs(score) > PROVED:
        outcome = won_by(mover if score > 0 else OPPONENT[mover], "").outcome
    else:
        outcome = Outcome.DRAW if choice.drawn else None
    thousandths = (chance_of(score, model.evaluation.confidence) + CERTAIN // 2000) // (CERTAIN // 1000)
    if outcome is None:
        thousandths = min(max(thousandths, 1), 999)
    elif abs(score) < DECIDED:
        thousandths = 500
    return Candidate(choice.move, thousandths / 1000, line, outcome)


def _expected_play(model: Model, root: Deepening, state: GameState, move: str) -> tuple[str, ...]:
    line, seen = [move], {state}
    with suppress(OutOfWorkError):
        while len(line) < _LONGEST_LINE and (state := model.play(state, line[-1])) not in seen:
            seen.add(state)
            if not (entry := root.tree.table.get(state)) or not entry.move:
                break
            line.append(entry.move)
    return tuple(line)


def _playable(position: Position, line: tuple[str, ...]) -> tuple[str, ...]:
    """The line in canonical spelling, as far as it is legal without the time that the search let pass."""
    spelled = []
    with suppress(MoveError):
        for move in line:
            spelled.append(position.spell(move))
            position = position.play(move)
    return tuple(spelled)
