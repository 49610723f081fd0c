"""Where LYNGK engines go wrong."""

from collections.abc import Callable, Iterator

from gipf_engine.core.hexgrid import find_all
from gipf_engine.core.values import NOBODY, OPPONENT, PLAYERS, higher
from gipf_engine.games.lyngk import rules
from gipf_engine.games.lyngk.rules import (
    CLAIM,
    CLAIM_COLLECTS,
    CLAIMED,
    COLOURS,
    GRID,
    HEIGHT_LIMIT,
    JOKER,
    SIX_STACK,
    State,
)
from gipf_engine.parts.movetext import PASS
from gipf_engine.parts.stackboard import MOVE, Move, seen, tops, with_stacks
from gipf_kit.traps.trap import Trap

_Sprung = Callable[[State, Move, State], bool]
_FIVE_STACKS_LEAVE = ("standard", CLAIM_COLLECTS)


def _own(state: State) -> str:
    return state.claims[state.mover - 1] if state.mover else ""


def _showing(state: State, colours: str) -> list[int]:
    return find_all(tops(state.board), colours)


def _fits(state: State, origin: int, target: int) -> bool:
    stack = state.board[target] + state.board[origin]
    return len(stack) <= HEIGHT_LIMIT[state.variant] and all(stack.count(c) < 2 for c in COLOURS)


def _networks(state: State) -> Iterator[tuple[int, list[int], list[int]]]:
    """Each own stack of the mover, with its links (itself included) and targets."""
    return ((origin, *rules.network(state.board, origin)) for origin in _showing(state, _own(state)))


def _false_link(is_wrong_link: Callable[[State, int, int, list[int]], bool]) -> _Sprung:
    """Whether taking such stacks for links would give the mover a move that they do not have."""
    return lambda before, move, after: any(
        target not in targets and _fits(after, origin, target)
        for origin, _, targets in _networks(after)
        for point, stack in enumerate(after.board)
        if stack and is_wrong_link(after, origin, point, targets)
        for target in seen(GRID, after.board, point)
    )


def _routes(state: State) -> Iterator[tuple[int, list[int]]]:
    """For each move of an own stack: its start, and those of its links that see the target."""
    for origin, links, targets in _networks(state):
        for target in targets:
            if _fits(state, origin, target):
                yield origin, [point for point in seen(GRID, state.board, target) if point in links]


def _needs_two_links(before: State, move: Move, after: State) -> bool:
    return any(
        not {origin, *seen(GRID, after.board, origin)}.intersection(last) for origin, last in _routes(after)
    )


def _needs_complete_link(before: State, move: Move, after: State) -> bool:
    complete = set(rules.complete_stacks(after, _own(after)))
    return bool(complete) and any(complete.issuperset(last) for _, last in _routes(after))


def _sees_higher(state: State, colours: str) -> bool:
    board = state.board
    return not state.status.over and any(
        len(board[target]) > len(board[origin]) and _fits(state, origin, target)
        for origin in _showing(state, colours)
        for target in seen(GRID, board, origin)
    )


def _is_stuck(state: State) -> bool:
    return state.phase == MOVE and not rules.can_move(state, state.mover)


def _only_claims_go_on(before: State, move: Move, after: State) -> bool:
    return _is_stuck(after) and not rules.can_move(after, OPPONENT[after.mover])


def _claim_opens_nothing(before: State, move: Move, after: State) -> bool:
    return _is_stuck(after) and "".join(rules.opening_claims(after, after.mover)) != rules.free_claims(
        after, after.mover
    )


def _collection_opens_move(before: State, move: Move, after: State) -> bool:
    return move.kind == CLAIM and not rules.can_move(after._replace(board=before.board), after.mover)


def _claims_complete_stack(before: State, move: Move, after: State) -> bool:
    return move.kind == CLAIM and bool(rules.complete_stacks(before, move.letter))


def _decided_by(place: int) -> _Sprung:
    """Whether the tallies first differ at this place, and those below it would not give that winner."""

    def triggered(before: State, move: Move, after: State) -> bool:
        if after.status.reason != "no-moves":
            return False
        first, second = (rules.tally(after, player) for player in PLAYERS)
        below = higher(first[place + 1 :], second[place + 1 :])
        return (
            first[:place] == second[:place] and first[place] != second[place] and below != after.status.winner
        )

    return triggered


def _standing_stack_would_decide(before: State, move: Move, after: State) -> bool:
    if after.status.reason != "no-moves":
        return False
    tallies = [
        (rules.tally(after, p)[0] + len(rules.complete_stacks(after, colours)), *rules.tally(after, p)[1:])
        for p, colours in zip(PLAYERS, after.claims, strict=True)
    ]
    return higher(*tallies) != after.status.winner


def _few_claims(state: State) -> float:
    return -len("".join(state.claims))


def _tall_stacks(state: State) -> float:
    """High stacks, and jokers in them, since no six-stack is without one."""
    return sum(len(stack) ** 2 * (1 + (JOKER in stack)) for stack in state.board) + 200 * sum(state.score)


def _tall_neutral_stacks(state: State) -> float:
    """Only two stacks of three make a neutral six-stack."""
    worth = (0, 0, 3, 10, 0 if state.variant == SIX_STACK else 10, 60 * (state.variant != SIX_STACK), 200)
    stacks = sum(worth[len(stack)] * (1 + (JOKER in stack)) for stack in state.board)
    return stacks + 30 * _few_claims(state)


def _level_tallies(state: State) -> float:
    first, second = (rules.tally(state, player) for player in PLAYERS)
    return -sum(abs(a - b) * weight for a, b, weight in zip(first, second, (16, 8, 4, 2, 1), strict=True))


def _fewer_pieces_win(before: State, move: Move, after: State) -> bool:
    if after.status.reason != "no-moves" or not after.status.winner:
        return False
    won, lost = (rules.tally(after, p) for p in (after.status.winner, OPPONENT[after.status.winner]))
    lead = sum((a - b) * height for a, b, height in zip(won, lost, (5, 4, 3, 2, 1), strict=True))
    return won[0] == lost[0] and lead < 0


TRAPS: tuple[Trap[State, Move], ...] = (
    Trap(
        "links-see-each-other",
        "A stack of the same colour is a link only if the moving stack or another link sees it.",
        _false_link(lambda state, origin, point, _: state.board[point][-1] == state.board[origin][-1]),
    ),
    Trap(
        "other-colour-no-link",
        "A player's two colours do not link with each other.",
        _false_link(
            lambda state, _, point, targets: point in targets and state.board[point][-1] in _own(state)
        ),
    ),
    Trap(
        "joker-no-link",
        "A joker is not a link.",
        _false_link(lambda state, _, point, targets: point in targets and state.board[point] == JOKER),
    ),
    Trap("chain-of-links", "A move may pass through several links.", _needs_two_links),
    Trap(
        "one-move-per-target",
        "Several routes to one landing point are one move.",
        lambda before, move, after: any(len(last) > 1 for _, last in _routes(after)),
    ),
    Trap(
        "neutral-never-climbs",
        "A stack of an unclaimed colour cannot land on a higher one.",
        lambda before, move, after: _sees_higher(after, rules.unclaimed(after)),
    ),
    Trap(
        "claim-lifts-height-rule",
        "A claimed colour may climb in the very turn of its claim.",
        lambda before, move, after: move.kind == CLAIM and _sees_higher(after, move.letter),
    ),
    Trap(
        "one-claim-a-turn",
        "After a first claim, the same player must move before claiming again.",
        lambda before, move, after: after.phase == CLAIMED and len(_own(after)) == 1,
    ),
    Trap(
        "claim-hidden-colour",
        "A colour may be claimed although no stack shows it.",
        lambda before, move, after: move.kind == CLAIM and move.letter not in tops(before.board),
        lambda state: 9 * _few_claims(state) - min(map(tops(state.board).count, COLOURS)),
    ),
    Trap(
        "jokers-share-a-stack",
        "Several jokers may be in one stack.",
        lambda before, move, after: move.kind == MOVE and all(JOKER in before.board[p] for p in move.points),
    ),
    Trap(
        "must-claim",
        "A player whose only way to move is through a claim must claim.",
        lambda before, move, after: _is_stuck(after) and rules.can_act(after, after.mover),
        _few_claims,
    ),
    Trap(
        "claim-keeps-game-going",
        "The game is not over while a claim opens a move.",
        _only_claims_go_on,
        _few_claims,
    ),
    Trap(
        "claim-needs-move", "A claim with no move after it is not legal.", _claim_opens_nothing, _few_claims
    ),
    Trap(
        "forced-pass",
        "A player who cannot act passes, and the game goes on.",
        lambda before, move, after: move.kind == PASS,
    ),
    Trap(
        "freed-after-pass",
        "A player who could not act plays again as soon as they can.",
        lambda before, move, after: (
            after.phase == MOVE
            and not rules.can_act(before, after.mover)
            and rules.can_act(after, after.mover)
        ),
    ),
    Trap(
        "own-five-stack-leaves",
        "A five-stack completed with an own top leaves the board, and no longer blocks or links.",
        lambda before, move, after: (
            move.kind == MOVE
            and after.score != before.score
            and after.phase == MOVE
            and rules.legal_moves(after)
            != rules.legal_moves(after._replace(board=with_stacks(after.board, {move.points[1]: JOKER * 5})))
        ),
        _tall_stacks,
        _FIVE_STACKS_LEAVE,
    ),
    Trap(
        "five-stack-moves",
        "A five-stack stays in play, and can still move.",
        lambda before, move, after: move.kind == MOVE and len(before.board[move.points[0]]) == 5,
        _tall_stacks,
        (SIX_STACK,),
    ),
    Trap(
        "six-stack-wins",
        "A six-stack completed with an own top wins at once.",
        lambda before, move, after: (
            after.status.reason == SIX_STACK and rules.can_act(after, OPPONENT[before.mover])
        ),
        _tall_stacks,
        (SIX_STACK,),
    ),
    Trap(
        "claimed-six-stack",
        "Claiming the top of a neutral six-stack does not win.",
        _claims_complete_stack,
        _tall_neutral_stacks,
        (SIX_STACK,),
    ),
    Trap(
        "claim-collects",
        "A claim takes off the standing five-stacks of its colour, which changes the moves after it.",
        lambda before, move, after: (
            _claims_complete_stack(before, move, after)
            and set(rules.legal_moves(after)) != set(rules.legal_moves(after._replace(board=before.board)))
        ),
        _tall_neutral_stacks,
        (CLAIM_COLLECTS,),
    ),
    Trap(
        "collection-opens-move",
        "A claim is legal if the only move after it is one that its collection opens.",
        _collection_opens_move,
        _tall_neutral_stacks,
        (CLAIM_COLLECTS,),
    ),
    Trap(
        "standing-stack-links",
        "A full stack that was neutral stays when its colour is claimed, and serves as a link.",
        _needs_complete_link,
        _tall_neutral_stacks,
        ("standard", SIX_STACK),
    ),
    Trap(
        "standing-stack-not-counted",
        "Such a stack does not count at the end.",
        _standing_stack_would_decide,
        _tall_neutral_stacks,
        ("standard", SIX_STACK),
    ),
    Trap("fives-decide", "One more five-stack beats any number of lower stacks.", _decided_by(0)),
    Trap(
        "fours-decide", "With equal five-stacks, own stacks of four decide.", _decided_by(1), _level_tallies
    ),
    Trap("threes-decide", "Then stacks of three decide.", _decided_by(2), _level_tallies),
    Trap("twos-decide", "Then stacks of two decide.", _decided_by(3), _level_tallies),
    Trap("singles-decide", "Then single pieces decide.", _decided_by(4), _level_tallies),
    Trap(
        "draw",
        "If everything is equal, the game is a draw.",
        lambda before, move, after: after.status.over and after.status.winner is NOBODY,
        _level_tallies,
    ),
    Trap(
        "waiting-player-can-claim",
        "A player passes if only the opponent can act, even if only through a claim.",
        lambda before, move, after: move.kind == PASS and not rules.can_move(after, after.mover),
        _few_claims,
    ),
    Trap(
        "heights-not-pieces",
        "Stacks are compared height by height, so the winner may own fewer pieces.",
        _fewer_pieces_win,
        _level_tallies,
    ),
    Trap(
        "three-jokers",
        "All three jokers may be in one stack.",
        lambda before, move, after: (
            move.kind == MOVE and sum(before.board[point].count(JOKER) for point in move.points) == 3
        ),
        lambda state: sum(stack.count(JOKER) ** 2 * (8 - len(stack)) for stack in state.board),
    ),
)
