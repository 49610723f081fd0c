"""Examples of wrong taps, drags, prompts and turns. `test_laws.py` has what holds for all of them."""

import pytest

from gipf_engine import IllegalMoveError, Player, Position, Turn, describe

YINSH = "yinsh:1:standard:BBBB/6B/8/9/2wwWww3/9/10/9/8/7/WWWW:move:1:1:0,0"
GIPF_ROW = "gipf:1:standard:B3/5/6/www1B2/6/5/3W:push:1:no:5,5:closed,closed"
MATRX_EXTRA = "matrx:1:standard:4/5/6/3,wTT,3/6/5/4/3:extra:1:open:3.4.6.6.6.6,3.6.6.6.6.6"


def at(start, moves=""):
    position = Position.parse(start) if ":" in start else Position.new(*start.split(), seed=0)
    for move in moves.split():
        position = position.play(move)
    return position


@pytest.mark.parametrize(
    ("start", "moves", "steps", "cause", "points"),
    [
        (YINSH, "", "a2", "own-piece", "a2"),
        (YINSH, "", "a2 b2", "own-piece", "a2"),
        (YINSH, "", "e5 e9", "stop-after-jump", "e8"),
        (YINSH, "", "k7 k9", "empty-point", "k9"),
        (YINSH, "", "e5 pass", "must-move", "e5 e2"),
        (YINSH, "", "e5 e8 e9", "move-complete", ""),
        (YINSH, "", "e5 z99", "known-step", ""),
        (YINSH, "e5-f5", "e5", "row-of-five", "e5"),
        (YINSH, "e5-f5", "f5", "row-first", "e3 e7"),
        (YINSH, "e5-f5", "e3 e6", "row-of-five", "e3 e6"),
        ("gipf", "", "e5", "enter-at-edge", "e5"),
        ("gipf", "", "b2", "name-dot", "b2 a1 a2 b1"),
        ("gipf", "", "a3", "name-spot", "a3 b3 b4"),
        ("gipf", "", "b2 c3", "push-from-dot", "b2"),
        ("gipf", "", "remove", "no-row", ""),
        ("gipf", "", "gipf", "gipf-entry-closed", ""),
        ("gipf", "", "single", "no-choice", ""),
        (GIPF_ROW, "e1-e2", "e2 e2", "take-once", "e2"),
        (GIPF_ROW, "e1-e2", "e2 h5", "within-stretch", "e2 e3 e4 e5 e6"),
        (GIPF_ROW, "e1-e2", "e2 e3 done", "must-go", "e4 e5"),
        (GIPF_ROW, "e1-e2", "a1", "row-first", "e2 e3 e4 e5"),
        ("tzaar", "", "c1", "stuck-piece", "c1"),
        ("gipf tournament", "Gb3 Gh3", "a3", "choice-first", ""),
        ("gipf tournament", "Gb3 Gh3", "a3 b4 c5", "choice-first", ""),
        ("gipf tournament", "Gb3 Gh3", "a3 b5", "straight-line", "a3 b5"),
        ("gipf tournament", "Gb3 Gh3", "a3 b4 gipf c5", "move-complete", ""),
        ("gipf-potentials", "", "a3 b4 gipf", "gipf-entry-closed", ""),
        (GIPF_ROW, "e1-e2", "e2 remove", "no-choice", ""),
        ("gipf", "", "b3 c4", "push-from-dot", "b3"),
        (YINSH, "e5-f5 xe3-e7", "f5 f6", "ring-after-row", ""),
        (MATRX_EXTRA, "", "e5 e4", "enter-at-edge", "e4"),
        ("matrx", "Gb2 Gi2", "i2", "name-dot", "i2 i1 j1 j2"),
        ("matrx", "Gb2 Gi2 Gb3 Gi3 Gb4 Gi4", "i2", "own-piece", "i2"),
        ("zertz", "Wd4,a1 Bd3,a2", "f3", "must-jump", "d3 d5"),
        ("dvonn random", "", "b1 d1", "exact-distance", "b1 d1"),
        ("tamsk", "a1-b2-noring", "c3", "left-out-ring", "c3 b2"),
        ("tamsk", "a1-b2-noring", "b2 c3", "own-piece", "b2"),
        ("punct", "", "e5", "choice-first", ""),
        ("punct", "Te5,e6,f6 Tm10,m11,n11", "e6", "own-piece", "e6"),
        ("punct", "", "straight-middle a5 b5", "on-board", "a5 b5"),
        ("punct", "", "straight-middle p8", "on-board", "p8"),
        ("gipf-potentials", "", "b5", "loaded-piece", "b5"),
        ("gipf-potentials", "", "allow", "nothing-announced", ""),
        ("zertz", "", "d4", "choice-first", ""),
        ("zertz", "", "white d4 d3", "free-ring", "d3"),
        ("zertz", "Wd4,a1 Bd3,a2", "white", "must-jump", "d3 d5"),
        ("dvonn", "e3", "e3", "empty-point", "e3"),
        ("tzaar", "", "tzaar", "placing-over", ""),
        ("tamsk", "", "a1 c3", "one-step", "c3 a1"),
        ("tamsk", "a1-b2 a4-b4", "b2", "waiting-first", "d7"),
        ("tamsk", "", "a1 b2 b3", "choice-first", ""),
        ("punct", "", "triangle i9", "centre-closed", "i9"),
        ("punct", "", "triangle c5 c9", "same-shape", "c5 c9"),
        ("punct", "Te5,e6,f6", "triangle e6", "empty-point", "e6"),
        ("punct", "Te5,e6,f6 Tm10,m11,n11", "e5 f8", "straight-line", "e5 f8"),
        ("punct", "Te5,e6,f6 Tm10,m11,n11", "e5 e5 e6 f6", "must-change", "e5 e6 f6"),
        ("lyngk", "claim-red", "blue", "one-claim-a-turn", ""),
    ],
)
def test_a_wrong_tap_names_its_rule_and_points(start, moves, steps, cause, points):
    with pytest.raises(IllegalMoveError) as refusal:
        at(start, moves).follow(steps)
    assert (refusal.value.rule, refusal.value.cause) == ("steps-begin-move", cause)
    assert (refusal.value.metadata["move"], refusal.value.points) == (steps, points.split())


@pytest.mark.parametrize(
    ("start", "moves", "steps", "move"),
    [
        ("gipf", "", "a2 b3", "b3"),
        ("gipf", "", "a3 b4", "b4"),
        ("gipf", "", "a1 c3", "a1-b2"),
        ("gipf tournament", "", "a2 b3", "Gb3"),
        ("gipf-potentials", "", "loaded-zertz a3 b3", "Zb3"),
        (MATRX_EXTRA, "", "e5 b3", "Tb3"),
        ("gipf-potentials", "", "a3 b3 loaded-zertz", "Zb3"),
        ("matrx", "Gb2 Gi2 Gb3 Gi3 Gb4 Gi4", "j2 i2 pair-punct", "Pj2-i2"),
    ],
)
def test_a_drag_makes_its_move(start, moves, steps, move):
    assert at(start, moves).follow(steps) == ((move,), [], move, "")


def test_a_drag_is_answered_with_the_pieces_that_it_can_bring_in():
    moves, next_steps, move, _ = at("gipf tournament", "Gb3 Gh3").follow("a3 b4")
    assert (dict(zip(next_steps, moves, strict=True)), move) == ({"gipf": "Gb4", "single": "b4"}, "")


@pytest.mark.parametrize(
    ("start", "moves", "steps", "label"),
    [
        ("zertz", "", "white d4", "Remove a free ring"),
        (YINSH, "e5-f5", "e7", "Tap the row's other end"),
        ("dvonn", "a1 a2", "", "Place a red piece"),
        ("dvonn", "a1 a2 a3", "", "Place one of your pieces"),
        ("gipf", "", "a1", "Tap the spot to push into"),
        ("gipf tournament", "Gb3 Gh3", "a3 b4", "Choose the piece to bring in"),
    ],
)
def test_prompts(start, moves, steps, label):
    position = at(start, moves)
    assert describe(position.game).prompts[position.prompt(steps)] == label


def test_white_has_two_turns_running_when_dvonns_placing_ends():
    position = at("dvonn")
    placing = list(position.legal_moves)
    first = at("dvonn", " ".join(placing)).legal_moves[0]
    assert position.turns([*placing, first])[-2:] == [Turn(Player.FIRST, 48, 1), Turn(Player.FIRST, 49, 1)]


def test_tamsks_reports_lie_inside_a_turn_unless_they_bring_a_penalty():
    moves = "+500 a1-b2-noring timer b2 +14000 +1000 d7-d6 +20 g1-f2 +5"
    turns = [(turn.player.name, turn.count) for turn in at("tamsk").turns(moves)]
    assert turns == [("FIRST", 2), ("SECOND", 4), ("FIRST", 1), ("FIRST", 2), ("SECOND", 1)]


def test_a_turn_holds_the_answer_to_an_announced_move_and_the_side_game():
    position = at("gipf-potentials", "Yb3 Yh3")
    moves = ["b3-c3", "challenge", "won", "h3-g3", "challenge", "lost", "h4"]
    assert position.turns(moves) == [Turn(Player.FIRST, 0, 3), Turn(Player.SECOND, 3, 4)]
    assert position.play("b3-c3").turns(["allow"]) == [Turn(Player.FIRST, 0, 1)]
    assert not position.ends_turn("b3-c3")


def test_puncts_sides_face_each_other():
    points = describe("punct").points
    sides = [{(p.q, p.r) for p in points if f"side-{number}" in p.tags} for number in range(1, 7)]
    assert [{(-q, -r) for q, r in side} for side in sides[:3]] == sides[3:]
    assert [{(q + r, -q) for q, r in side} for side in sides[1:]] == sides[:5]  # each is the last one, turned
    assert set().union(*sides) == {(p.q, p.r) for p in points if "side" in p.tags}
