"""`gipf play`."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from gipf.v1 import rules_pb2 as pb
from gipf_engine import Position
from tools.games import random_game


def moves_after(gipf, typed, *args):
    ran = gipf("play", *args, "--json", stdin=typed)
    assert ran.status == 0
    return json.loads(ran.out)["moves"]


def test_two_people_play_to_the_end(gipf):
    moves = [move for _, move, _ in random_game("zertz", "standard", 0)[1]]
    out = gipf("play", "zertz", "--opponent", "human", stdin="\n".join([*moves, "Wd4"])).out
    assert f"zertz standard, {len(moves)} moves." in out
    assert "The game is over." in out


def test_the_random_opponent_follows_the_seed(gipf, each_game):
    first, again = (
        moves_after(gipf, "", each_game, "--opponent", "random", "--side", "second", "--seed", "5")
        for _ in range(2)
    )
    assert first == again != []


def test_undo_takes_back_the_reply_too(gipf):
    moves = moves_after(gipf, "undo\ne5\nundo\nf6\n", "yinsh", "--seed", "1")
    assert (moves[0], len(moves)) == ("f6", 2)
    assert moves_after(gipf, "e5\nresign\nundo\ne6\n", "yinsh", "--opponent", "human") == ["e5", "e6"]


def test_help_lists_and_reasons(gipf):
    typed = b"HELP\n\ne5\ne5\n\xff\nmoves e6\nmoves zz\nhistory\nsave\nsave no/folder\nquit\ne7\n"
    status, out, err = gipf("play", "yinsh", "--opponent", "human", stdin=typed)
    assert (status, err) == (0, "")
    for words in (
        "undo  ",
        "e5 is illegal: ",
        "cannot be read",
        "moves e6\ne6\n",
        "history\ne5\n",
        "cannot write",
    ):
        assert words in out
    assert out.endswith("Black> quit\n")
    assert "more. Narrow them down" in gipf("play", "punct", stdin="moves").out


def test_a_saved_game_goes_on(gipf):
    first = moves_after(gipf, "save by hand.txt", "lyngk", "--side", "second", "--save", "kept")
    assert Path("kept").read_text() == Path("by hand.txt").read_text()
    assert moves_after(gipf, "resign", "--from", "kept", "--side", "second", "--save", "kept") == first
    assert gipf("replay", "kept").out.endswith("Second resigned.\n")


def test_the_time_that_passes_is_reported(gipf, monkeypatch):
    seconds, typed = (
        [0],
        iter([(60, "a1-b2"), (62.5, "a4-a3"), (100, "a1-a9"), (241, "d7-d6"), (300, "quit")]),
    )

    def type_later(prompt):
        seconds[0], line = next(typed)
        return line

    monkeypatch.setattr("builtins.input", type_later)
    monkeypatch.setattr("gipf_cli.terminal.dialogue.time", SimpleNamespace(monotonic=lambda: seconds[0]))
    moves = moves_after(gipf, "", "tamsk", "--opponent", "human")
    assert moves == ["a1-b2", "+2500", "a4-a3", "+178500", "d7-d6"]


def test_the_opponent_is_the_computer_unless_another_is_named(gipf):
    Path("won").write_text("gipf:1:basic:4/5/6/3w3/6/5/4:push:2:no:1,2:closed,closed")
    for seed in "123":
        usual, named = (
            moves_after(gipf, "", "--from", "won", "--seed", seed, *flags) for flags in ([], ["--level=5"])
        )
        assert usual == named != []


def test_undo_takes_back_a_whole_turn(gipf):
    position, moves = Position.new("tzaar"), []
    for _ in range(4):  # White's single capture, Black's two moves, and White's first
        moves.append(position.legal_moves[0])
        position = position.play(moves[-1])
    typed = "\n".join([*moves, "save game", "undo", "undo"])
    assert moves_after(gipf, typed, "tzaar", "--opponent", "human") == moves[:1]
    assert moves_after(gipf, "pass\nundo", "--from", "game", "--opponent", "human") == moves[:3]


@pytest.mark.parametrize("reason", ["resignation", "time", "agreement", "abandoned", "declared"])
def test_a_saved_game_keeps_its_ending_and_tags(gipf, gipf_client, reason):
    ending = pb.Ending(reason=reason, loser=None if reason in ("agreement", "abandoned") else pb.PLAYER_FIRST)
    record = gipf_client.replay(["e5"], game="yinsh", ending=ending, tags={"event": "Club night"}).record
    Path("game").write_text(record)
    gipf("play", "--from", "game", "--opponent", "human", "--save", "same")
    gipf("play", "--from", "game", "--opponent", "human", "--save", "longer", stdin="undo\ne6")
    assert Path("same").read_text() == record
    longer = gipf_client.replay(record=Path("longer").read_text())
    assert (longer.moves, longer.HasField("ending"), longer.tags["event"]) == (
        ["e5", "e6"],
        False,
        "Club night",
    )


def test_the_games_words_follow_the_language(gipf):
    assert "Weiß> " in gipf("play", "yinsh", "--language", "de").out


def test_the_prompt_tells_what_the_phase_does_not(gipf):
    out = gipf("play", "dvonn", "--opponent", "human", stdin="a1\na2\na3").out
    assert (out.count("to move. Place a red piece."), out.count("Place one of your pieces.")) == (3, 1)
    out = gipf("play", "zertz", stdin="moves d4").out
    assert "to move. Place a marble, then remove a free ring." in out
    assert "Choose the colour of the marble to place:\nwhite  grey  black\n" in out


def test_nobody_is_asked_to_move_after_a_resignation(gipf):
    assert "to move" not in gipf("play", "yinsh", stdin="resign").out.partition("> resign")[2]
    assert "> moves\nThere are none." in gipf("play", "yinsh", stdin="resign\nmoves").out


def test_a_refusal_is_told_by_its_rule_in_another_language(gipf, gipf_client):
    rules = {rule.id: rule.label for rule in gipf_client.get_game("yinsh", language="de").rules}
    out = gipf("play", "yinsh", "--opponent", "human", "--language", "de", stdin="e5\ne5").out
    assert f"{rules['empty-point']} (e5)" in out


def test_long_names_of_players_stand_apart(gipf):
    assert "Spieler A  Spieler B" in gipf("play", "zertz", "--language", "de").out


def test_the_dialogue_follows_the_language(gipf):
    out = gipf("play", "dvonn", "--language", "de", "--seed", "1", stdin="undo\nzz\ne3\nresign").out
    for words in "nichts zurückzunehmen", "nicht als Zug", "Schwarz spielt ", "2 Züge. Weiß hat aufgegeben.":
        assert words in out
