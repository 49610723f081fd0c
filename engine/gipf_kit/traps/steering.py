"""Seeded play that seeks out rare rules."""

from collections.abc import Iterator, Sequence

from gipf_engine.core.description import GameInfo
from gipf_engine.core.dice import Dice
from gipf_engine.options import resolve_options
from gipf_engine.position import Position
from gipf_kit.traps.trap import AnyTrap, triggered

_LOOKS = 24  # moves tried at each turn of a steered game


def random_options(info: GameInfo, variant: str, dice: Dice) -> dict[str, str]:
    """Options for one game: each its default or, as often, any of its values."""
    offered = [
        option
        for option in info.options
        if variant in option.variants and option.values and not option.on_request
    ]
    given = {option.id: dice.pick(option.values) for option in offered if dice.below(2)}
    return resolve_options(info, variant, given, dice.below(2**63))


def unlisted_moves(position: Position, dice: Dice) -> list[str]:
    """Some unlisted moves that are acceptable now, with times at and around the next change."""
    if (clock := position.clock) is None:
        return []
    soon = clock.next_change_ms or 1000
    times = (1 + dice.below(9000), 1 + dice.below(9000), 1 + dice.below(9000), soon - 1, soon, 2 * soon)
    return [
        f"{unlisted.move}{dice.pick(times)}" if unlisted.takes_ms else unlisted.move
        for unlisted in clock.unlisted_moves
    ]


def random_move(position: Position, dice: Dice) -> str:
    unlisted = unlisted_moves(position, dice)
    return dice.pick(unlisted if unlisted and dice.below(5) < 2 else position.legal_moves)


def steered_move(position: Position, dice: Dice, trap: AnyTrap) -> tuple[str, bool]:
    """A move that triggers the trap, or else one that leads towards it; and whether it triggers it."""
    moves: Sequence[str] = [*dice.sample(position.legal_moves, _LOOKS), *unlisted_moves(position, dice)]
    tried = [(move, position.play(move)) for move in dice.shuffled(moves)]
    for move, after in tried:
        if triggered((trap,), position, move, after):
            return move, True
    if trap.heuristic is None or dice.below(8) == 0:
        return random_move(position, dice), False
    running = [pair for pair in tried if not pair[1].status.over] or tried
    return max(running, key=lambda pair: trap.nearness(pair[1]))[0], False


def playout(
    position: Position, dice: Dice, longest: int, trap: AnyTrap | None = None
) -> Iterator[tuple[str, Position]]:
    """Each move and the position after it, steered until the trap is triggered and random from then on."""
    for _ in range(longest):
        if position.status.over:
            return
        move, done = steered_move(position, dice, trap) if trap else (random_move(position, dice), True)
        trap = None if done else trap
        position = position.play(move)
        yield move, position
