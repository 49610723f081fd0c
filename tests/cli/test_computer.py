"""`gipf suggest`, `gipf review`, and `gipf play` against the computer."""

import json
from pathlib import Path

import pytest

from gipf_engine import Position
from gipf_engine.search import suggest
from tools.games import random_game

BLACK_WINS = "gipf:1:basic:4/5/6/3w3/6/5/4:push:2:no:1,2:closed,closed"
GIFT = "game: zertz\nWd4,a1 Wd5,g4 d4-d6\n"  # the second move gives a white marble away


def test_suggest_prints_the_move_of_the_library(gipf):
    position = Position.new("yinsh")
    ran = gipf("suggest", "--level", "2", "--seed", "9", stdin=str(position))
    assert ran == (0, f"{suggest(position, 2, seed=9).move}\n", "")


def test_suggest_lists_candidates(gipf):
    assert [line.split()[1] for line in gipf("suggest", BLACK_WINS, "--count", "2").out.splitlines()] == [
        "wins"
    ] * 2
    assert (
        gipf("suggest", "--count", "1", "--level", "1", stdin=str(Position.new("gipf"))).out.split()[1][-1]
        == "%"
    )
    assert json.loads(gipf("suggest", BLACK_WINS, "--json").out)["candidates"][0]["winChance"] == 1


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["suggest", BLACK_WINS, "--level", "9"], "from 1 to 8"),
        (["suggest", BLACK_WINS, "--count", "0"], "from 1 to 5"),
        (["review", BLACK_WINS], "needs a record"),
        (["play", "yinsh", "--opponent", "human", "--level", "2"], "--opponent computer"),
    ],
)
def test_wrong_arguments(gipf, args, words):
    status, out, err = gipf(*args)
    assert (status, out) == (2, "")
    assert words in err


def test_review_names_the_mistake_and_a_better_move(gipf):
    Path("game.txt").write_text(GIFT)
    mistake = json.loads(gipf("review", "game.txt", "--level", "3", "--json").out)["mistakes"][0]
    assert (mistake["number"], mistake["player"], mistake["move"]) == (2, "PLAYER_SECOND", "Wd5,g4")
    assert Position.new("zertz").play("Wd4,a1").play(mistake["better"]).phase == "place"
    assert f"better was {mistake['better']}\n" in gipf("review", "game.txt", "--level", "3").out


def test_review_follows_a_whole_game(gipf):
    turns = random_game("tamsk", "standard", 0)[1]
    record = "game: tamsk\n" + " ".join(move for _, move, _ in turns)
    moves = json.loads(gipf("review", "--level", "1", "--json", stdin=record).out)["moves"]
    assert [move["move"] for move in moves] == [move for _, move, _ in turns if move[0] != "+"]
    assert all(
        0 <= move["firstWinChance"] <= 1 and bool(move["loss"]) == bool(move["better"]) for move in moves
    )


def test_review_of_a_game_without_moves(gipf):
    assert gipf("review", stdin="game: yinsh\n") == (0, "yinsh standard, 0 moves. White to move.\n", "")


def test_the_computer_wins_a_won_game(gipf):
    out = gipf("play", "--from", BLACK_WINS, "--opponent", "computer", "--level", "3", stdin="e2\ne8\n").out
    assert "Black wins" in out


def test_the_computer_follows_the_seed(gipf):
    def reply(seed):
        return json.loads(gipf("play", "gipf", "--level", "1", "--seed", seed, "--json", stdin="b3").out)[
            "moves"
        ][1]

    assert reply("1") == reply("1")
    assert len({reply(seed) for seed in "12345"}) > 1
