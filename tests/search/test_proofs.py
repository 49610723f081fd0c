"""Every outcome that the search claims, against a search that leaves nothing out."""

from contextlib import suppress

import pytest

from gipf_engine import Outcome, Player, Position
from gipf_engine.core.dice import Dice
from gipf_engine.core.values import won_by
from gipf_engine.search import suggest
from gipf_engine.search.model import knowledge_of
from tools.games import random_game


class TooLargeError(Exception):
    pass


class Solver:
    """Plain minimax over the public interface. A side game goes against whoever is to force a result."""

    def __init__(self, most=2500):
        self._left, self._known = most, {}

    def forces(self, player, position, moves, draw_will_do=False):
        """Whether the player can end the game as a win, or at least a draw, within so many moves."""
        if position.status.over:
            return position.status.winner is player or (draw_will_do and not position.status.winner)
        if not moves:
            return False
        if (key := (player, position, moves, draw_will_do)) not in self._known:
            chooses = any if position.to_move is player and not position.side_game else all
            self._known[key] = chooses(
                self.forces(player, after, moves - 1, draw_will_do) for after in self._children(position)
            )
        return self._known[key]

    def _children(self, position):
        for move in position.legal_moves:
            self._left -= 1
            if self._left < 0:
                raise TooLargeError
            yield position.play(move)

    def confirms(self, outcome, position):
        """Raises TooLargeError if it cannot tell."""
        first, second = Player.FIRST, Player.SECOND
        for moves in range(40):
            if self.forces(first, position, moves):
                return outcome is Outcome.FIRST_WINS
            if self.forces(second, position, moves):
                return outcome is Outcome.SECOND_WINS
            if all(self.forces(player, position, moves, draw_will_do=True) for player in (first, second)):
                return outcome is Outcome.DRAW
        raise TooLargeError


def endgames(game, variant, seeds, last):
    for seed in seeds:
        turns = random_game(game, variant, seed, 600)[1]
        if turns[-1][2].status.over:
            yield from (before for before, _, _ in turns[-last:])


def check_claims(positions, work, most=2500):
    """How many claims about games that were still running could be checked."""
    checked, dice = 0, Dice(1)
    for position in positions:
        count = dice.pick((1, 1, 3, 5))
        for candidate in suggest(position, seed=dice.below(99), count=count, work=work).candidates:
            if candidate.outcome:
                after = position.play(candidate.move)
                with suppress(TooLargeError):
                    assert Solver(most).confirms(candidate.outcome, after), (position, candidate)
                    checked += not after.status.over
    return checked


@pytest.mark.parametrize(
    ("game", "variant"),
    [
        ("gipf", "tournament"),
        ("gipf-potentials", "standard"),
        ("matrx", "standard"),
        ("tamsk", "untimed"),
        ("zertz", "blitz"),
        ("dvonn", "random"),
        ("yinsh", "blitz"),
        ("tzaar", "standard"),
        ("lyngk", "standard"),
    ],
)
def test_no_proof_is_false(game, variant):
    assert check_claims(endgames(game, variant, range(8), 5), work=30_000, most=1500) >= 3


def test_draws_are_proved_too():
    draws = [
        position.play(candidate.move)
        for position in endgames("dvonn", "random", range(40), 4)
        for candidate in suggest(position, count=5, work=30_000).candidates
        if candidate.outcome is Outcome.DRAW and not position.play(candidate.move).status.over
    ]
    assert draws
    assert all(Solver().confirms(Outcome.DRAW, position) for position in draws)


def test_the_quickest_win_is_played():
    checked = 0
    for position in endgames("dvonn", "random", range(6), 6):
        solver, mover, found = Solver(20_000), position.to_move, suggest(position, 5)
        if fewest := next((n for n in range(1, 7) if solver.forces(mover, position, n)), None):
            assert solver.forces(mover, position.play(found.move), fewest - 1), position
            checked += fewest > 1
    assert checked >= 5


def test_a_win_among_thousands_of_moves_is_proved_only_against_all_of_them():
    position = Position.parse(
        "punct:1:standard:1wCa4,a3,a5/1bCb2,b1,b3/1wRb4,c3,c4/1wEd2,e3,f4/1bRd4,d5,e6/1bTe4,e5,f5/1bMe8,"
        "e7,f9/1wMf2,f3,g2/1bEf8,f6,f7/1bLf10,g11,g12/1bTg8,g9,h9/1bLh6,i6,j7/1bMh7,g7,i8/1wCh10,g10,i10"
        "/1bRh13,h14,i15/1bTh16,h15,i16/1bEi11,j11,k11/1bEi12,j12,k12/1bTi13,i14,j14/1wEj8,j9,j10/1wMn6,"
        "m6,o7/2bCb3,a3,c3/2wLc4,d4,e5/2wEf4,f5,f6/2wTg10,f9,g9/2bTh9,h10,i10/2wLj8,h7,i8/2bEj11,j9,j10/"
        "3wTc4,b3,c3/3wRi8,h8,h9/3wEj8,j9,j10:move:2"
    )
    assert suggest(position, 4).candidates[0].outcome is None  # too little work to try every defence
    best = suggest(position, 8).candidates[0]
    assert best.outcome is won_by(position.to_move, "").outcome
    after, finishers = position.play(best.move), knowledge_of(position._game).evaluation.finishers
    for defence in Dice(0).sample(after.legal_moves, 300):
        defended = after.play(defence)
        wins = [defended] if defended.status.over else map(defended.play, finishers(defended._state))
        assert position.to_move in [won.status.winner for won in wins]


def wins_against_every_reply(position, player):
    if position.status.over:
        return position.status.winner is player
    if position.to_move is player:
        best = suggest(position, 5).candidates[0]
        return best.win_chance == 1 and wins_against_every_reply(position.play(best.move), player)
    return all(wins_against_every_reply(position.play(move), player) for move in position.legal_moves)


@pytest.mark.parametrize(
    "fields",
    [
        "x3/xx1Gx/xx3W/xx3xx/x2B1x/x3x/x2W:place:1:2.1.3,1.1.2",
        "BBxx/x1xxx/4xx/x6/1W3x/x3x/xxxW:place:2:3.1.0,1.2.3",  # ends in a jump
        "x1x1/4x/5x/1W5/x4W/2x1x/xxxx:place:1:2.1.2,0.0.4",  # ends in an isolation
        "x1xx/xx2x/x5/2W3x/5x/5/2W1:place:1:2.0.2,0.0.3",  # takes three sacrifices
    ],
)
def test_a_chain_of_sacrifices_is_found_and_wins(fields):
    position = Position.parse(f"zertz:1:standard:{fields}:-:-")
    assert position.play(suggest(position, 5).move).phase == "jump"
    assert wins_against_every_reply(position, position.to_move)
