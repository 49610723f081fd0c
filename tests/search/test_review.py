"""Review, in the library and over the wire."""

from itertools import islice

import pytest

from gipf_engine import Judgement, Match, Player, Position, review, suggest
from gipf_engine.match.review import work_of_reviewing
from gipf_engine.search import LEVELS
from gipf_service.budget import Limits
from tools.games import random_game

GIFT = "game: zertz\nWd4,a1 Wd5,g4 d4-d6\n"  # the second move gives a white marble away


def random_match(game, longest=250):
    options, turns = random_game(game, "standard", 0, longest)
    header = f"game: {game}\n" + "".join(f"options: {name}={value}\n" for name, value in options.items())
    return Match.parse(header + "\n".join(move for _, move, _ in turns))


def test_no_figure_depends_on_the_start_and_the_work_is_bounded(each_game):
    match, units = random_match(each_game), []
    start = len(match.moves) - 6
    moves = []
    for its in review(match, 1, start=start, watch=units.append):
        assert sum(units) <= work_of_reviewing(1)
        units.clear()
        moves.append(its)
        assert 0 <= its.loss <= 1
        assert not its.judgement or (its.loss > 0 and its.best.move != its.move)
    assert [its.move for its in moves] == list(match.moves[start:])
    assert moves[3:5] == list(islice(review(match, 1, start=start + 3), 2))


def test_a_move_at_any_level_fits_into_a_request():
    assert max(map(work_of_reviewing, LEVELS)) < Limits().work


def test_a_gift_is_judged_and_a_forced_move_is_not():
    opening, gift, forced = review(Match.parse(GIFT), 3)
    assert (opening.judgement, forced.loss, gift.judgement > Judgement.NONE) == (Judgement.NONE, 0, True)
    assert gift.first_win_chance > opening.first_win_chance


def test_turning_a_proved_win_into_a_proved_loss_is_a_blunder():
    found = []
    for seed in range(12):
        for before, move, after in random_game("tzaar", "standard", seed)[1][-8:-1]:
            mover = before.to_move
            was, now = (suggest(position, 2).candidates[0] for position in (before, after))
            if was.win_chance == 1 and now.outcome and now.outcome != was.outcome:
                (its,) = review(Match.new(before).play(move), 2)
                found.append((its.judgement, its.loss, its.first_win_chance == (mover is Player.SECOND)))
    assert set(found) == {(Judgement.BLUNDER, 1, True)}


def test_time_a_timer_and_a_coin_are_not_judged():
    timed = list(review(Match.parse("game: tamsk\na1-b2 +900 timer"), 1, start=1))
    (coin,) = review(Match.parse("game: gipf-potentials\nYb3 Yh3 b3-c3 challenge lost"), 1, start=4)
    assert [(its.player, its.best, its.loss) for its in (*timed, coin)] == [
        (player, None, 0) for player in (0, 1, 1)
    ]


def test_a_wrong_start_or_level(wire):
    with pytest.raises(ValueError, match="from 0 to 0"):
        review(Match.new(Position.new("yinsh")), start=1)
    assert wire.both("Review", game="yinsh") == {"moves": []}


def test_the_service_pages_and_the_client_joins_the_pages(gipf_client, monkeypatch):
    match, pages = random_match("yinsh", 6), []
    monkeypatch.setattr(
        "gipf_service.handlers.review.work_of_reviewing", lambda level: Limits().work - 30_000
    )
    joined = gipf_client.review(record=str(match), level=1, on_page=lambda its: pages.append(len(its.moves)))
    assert len(pages) > 1
    assert [(its.index, its.move, its.loss, its.first_win_chance) for its in joined.moves] == [
        (index, its.move, its.loss, its.first_win_chance) for index, its in enumerate(review(match, 1))
    ]
