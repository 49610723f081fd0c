import pytest

from gipf_engine import Counter, InvalidMoveError, InvalidOptionError, Outcome, Piece, Position, Status
from gipf_engine.core.values import SideGame
from gipf_engine.games.gipf_potentials import GAME
from support.positions import FIRST, SECOND, broken_rule, counter, moves_from, on, played, recomposed, refused
from tools.games import random_game

GAMES = {"T": "tamsk", "Z": "zertz", "D": "dvonn", "Y": "yinsh", "P": "punct"}
KINDS = (
    {"": "single", "G": "gipf"}
    | {letter: f"loaded-{game}" for letter, game in GAMES.items()}
    | {letter.lower(): f"spent-{game}" for letter, game in GAMES.items()}
)
NONE = dict.fromkeys(GAMES.values(), 0)


def board(white="", black="", *, spare=True, reserve=(5, 5), hand="", challenges="0", facts=None, **more):
    """Units such as `e5` (single), `Ge5`, `Ze5` (loaded) and `ze5` (spent); `^` puts one on top of another.

    Each side has a spare GIPF-piece out of the way, and White holds `hand`.
    """
    units = [(unit, FIRST) for unit in f"{white} {'Gh4' * spare}".split()]
    units += [(unit, SECOND) for unit in f"{black} {'Gb4' * spare}".split()]
    pieces = [
        Piece(unit[-2:], KINDS[unit[:-2].strip("^")], owner, 1 + unit.count("^")) for unit, owner in units
    ]
    counters = [Counter("reserve", FIRST, reserve[0]), Counter("reserve", SECOND, reserve[1])]
    counters += [Counter(f"reserve-{game}", FIRST, hand.count(letter)) for letter, game in GAMES.items()]
    facts = {"challenges-first": challenges, "gipf-entry-first": "closed", "gipf-entry-second": "closed"} | (
        facts or {}
    )
    return Position.compose(
        "gipf-potentials", "tournament", pieces=pieces, counters=counters, facts=facts, **more
    )


def stack(position, spot):
    return [(piece.kind, piece.owner) for piece in position.pieces if piece.point == spot]


def where(position):
    return position.to_move, position.phase, position.facts["stage"]


def told(position, move):
    return [
        (e.kind.name, e.group, *(f"{p.kind} {p.point}/{p.level}" for p in (e.before, e.after) if p))
        for e in position.apply(move).effects
        if not e.counter
    ]


START = Position.new("gipf-potentials")
SLIDER = board("Ye2", "e5")
ANSWERING = board("Ye2", "e5", challenges="2").play("e2-e4")
CONTESTED = ANSWERING.play("challenge")
EXTRA = board("Te5")
COVER = board("Pe4", "Ge5")
LOADED_ROW = board("Ze2 Ze3 Ge4 Ge5")
FOUR_GIPFS = board("Ge3 Ge4 Ge5 Ge6")


@pytest.mark.parametrize(
    ("variant", "options", "nodes"),
    [
        ("standard", {}, [180, 33264]),
        ("standard", NONE | {"zertz": 6, "yinsh": 6, "challenges": "always"}, [90, 8316]),
        ("tournament", {}, [18, 348, 50064]),
        ("ultimate", {"challenges": 0}, [18, 348, 50064]),
    ],
)
def test_perft_from_the_start(variant, options, nodes):
    start = Position.new("gipf-potentials", variant, options)
    assert [start.perft(depth) for depth in range(1, len(nodes) + 1)] == nodes


def test_ultimate_has_21_pieces_and_three_of_each_potential():
    start = Position.new("gipf-potentials", "ultimate")
    assert str(start).endswith(":move:1:open:21,21:must,must:T3Z3D3Y3P3,T3Z3D3Y3P3:unlimited,unlimited:-")


@pytest.mark.parametrize(
    ("variant", "options"),
    [("ultimate", {"tamsk": 3}), ("standard", {"zertz": 2}), ("standard", {"challenges": 31})],
)
def test_options_that_do_not_exist(variant, options):
    with pytest.raises(InvalidOptionError):
        Position.new("gipf-potentials", variant, options)


@pytest.mark.parametrize("variant", ["standard", "tournament"])
def test_without_potentials_the_moves_are_those_of_gipf(variant):
    for seed in range(5):
        position = Position.new("gipf-potentials", variant, NONE)
        for plain, move, _ in random_game("gipf", variant, seed)[1]:
            assert position.legal_moves == plain.legal_moves
            position = position.play(move)


def test_a_loaded_piece_costs_its_potential_and_a_single_the_whole_hand():
    def hand(position, player):
        return [counter(position, f"reserve-{game}", player) for game in GAMES.values()]

    after = played(START, "Zb3 b4")
    assert (hand(after, FIRST), hand(after, SECOND)) == ([3, 2, 3, 3, 3], [0] * 5)
    assert counter(after, "reserve", FIRST) == 11


def test_a_loaded_piece_closes_gipf_entry():
    position = played(Position.new("gipf-potentials", "ultimate"), "Ge2 Ge8 Zc2 Gg2")
    assert broken_rule(position, "Gc6") == "gipf-entry-closed"


def test_zertz_jumps_to_the_first_empty_spot_and_captures_nothing():
    position = board("Ze2 e3", "e4 f2 g2 h2")
    assert moves_from(position, "e2") == {"e2-e5"}
    assert position.play("e2-e5") == board("e2 e3 ze5", "e4 f2 g2 h2", to_move=SECOND)


def test_yinsh_slides_over_empty_spots():
    assert moves_from(board("Ye2 d2", "e5 g2"), "e2") == {"e2-e3", "e2-e4", "e2-f2"}


def test_dvonn_and_punct_cover_their_own_prey():
    assert moves_from(board("De5 f5", "e4 De6 Zd4 Gd5 df4"), "e5") == {"e5-e4", "e5-e6", "e5-f4"}
    assert moves_from(board("Pe5 Pf5", "e4 Pe6 Dd4 Gd5 pf4"), "e5") == {"e5-e6", "e5-d5", "e5-f4"}


@pytest.mark.parametrize(("reserve", "covers"), [(0, set()), (1, {"e4-e5"}), (2, {"e4-e5", "Ge4-e5"})])
def test_a_gipf_piece_is_covered_from_the_reserve(reserve, covers):
    position = board("Pe4", "Ge5", reserve=(reserve, 5))
    assert {move for move in position.legal_moves if move.endswith("e4-e5")} == covers


def test_a_cover_is_an_ordinary_piece_and_leaves_the_hand():
    position = board("Pe4", "Ge5", hand="ZZ")
    assert position.play("e4-e5") == board("e4 ^e5", "Ge5", hand="ZZ", reserve=(4, 5), to_move=SECOND)
    assert position.play("Ge4-e5") == board("e4 ^Ge5", "Ge5", hand="ZZ", reserve=(3, 5), to_move=SECOND)


def test_a_push_shifts_whole_stacks():
    assert stack(board("^de2", "e2").play("e1-e2"), "e3") == [("single", SECOND), ("spent-dvonn", FIRST)]


def test_an_empty_reserve_does_not_lose_while_a_potential_can_move():
    assert board("Ze2", "e3", reserve=(0, 5)).legal_moves == ("e2-e4",)
    assert board("Ze2", reserve=(0, 5), hand="Y").status == Status(Outcome.SECOND_WINS, "cannot-move")


def test_a_full_board_takes_no_push():
    names = GAME.info.variant["standard"].board.grid.names
    spots = [
        name
        for name in names
        if name[0] in "bcdefgh" and name[1] != "1" and f"{name[0]}{int(name[1]) + 1}" in names
    ]
    spent = [f"spent-{game}" for game in GAMES.values()]
    pieces = [Piece(spot, spent[i % 5], (FIRST, SECOND)[i % 2]) for i, spot in enumerate(spots[2:])]
    pieces += on(spots[0], "gipf", FIRST) + on(spots[1], "gipf", SECOND)
    position = Position.compose("gipf-potentials", pieces=pieces, facts={"stage": "mid"})
    assert (len(pieces), position.status) == (37, Status(Outcome.SECOND_WINS, "cannot-move"))


def test_an_announcement_changes_nothing_on_the_board():
    assert (ANSWERING.pieces, ANSWERING.to_move) == (SLIDER.pieces, SECOND)
    assert (ANSWERING.legal_moves, ANSWERING.side_game) == (("allow", "challenge"), None)
    assert ANSWERING.play("allow") == board("e2 ye4", "e5", challenges="2", to_move=SECOND)


def test_a_challenge_is_used_up_whatever_the_outcome():
    assert str(CONTESTED).endswith(":side-game:1:open:5,5:closed,closed:-,-:2,1:e2-e4")
    assert Position.parse(str(CONTESTED)) == recomposed(CONTESTED) == CONTESTED
    left = {"challenges-second": "1"}
    assert CONTESTED.play("won") == board("e2 ye4", "e5", challenges="2", facts=left, to_move=SECOND)
    assert CONTESTED.play("lost") == board("e2", "e5", challenges="2", facts=left)


def test_unlimited_challenges_never_run_out_and_a_last_one_does():
    unlimited = played(board("Ye2 Yc2", challenges="unlimited"), "e2-e3 challenge lost")
    last = played(board("Ye2 Yc2", challenges="1"), "e2-e3 challenge lost")
    assert where(unlimited.play("c2-c3")) == (SECOND, "answer", "open")
    assert where(last.play("c2-c3")) == (SECOND, "move", "open")


@pytest.mark.parametrize("move", ["Zc2", "c2"])
def test_a_push_is_never_challenged(move):
    assert where(board(hand="Z", challenges="always").play(move)) == (SECOND, "move", "open")


def test_losing_the_side_game_for_an_extra_move_is_like_declining_it():
    early = board("Te5", challenges="always")
    assert played(early, "Tc2 lost") == early.play("pass") == board("e5", challenges="always")
    late = board("Te4", "e2 e3", challenges="always").play("e1-e2")
    assert played(late, "Tc2 lost") == late.play("pass")
    assert where(late.play("pass")) == (SECOND, "move", "open")


def test_a_cover_that_loses_its_side_game_costs_no_reserve():
    position = board("Pe4", "Ge5", challenges="always")
    assert played(position, "Ge4-e5 lost") == board("e4", "Ge5", challenges="always")


def test_only_the_opponents_challenges_count():
    assert board("Ye2", challenges="3", facts={"challenges-second": "0"}).play("e2-e4").phase == "move"
    assert board("Ye2", challenges="0", facts={"challenges-second": "3"}).play("e2-e4").phase == "answer"


@pytest.mark.parametrize(
    ("white", "black", "move", "game"),
    [
        ("Te5", "", "Tc2", "tamsk"),
        ("Ze2", "e3", "e2-e4", "zertz"),
        ("De2", "e3", "e2-e3", "dvonn"),
        ("Ye2", "", "e2-e3", "yinsh"),
        ("Pe2", "Ge3", "Ge2-e3", "punct"),
    ],
)
def test_the_side_game_is_the_potentials_own(white, black, move, game):
    position = board(white, black, challenges="always").play(move)
    assert position.side_game == SideGame(game, "standard", FIRST, "won", "lost")
    assert position.facts["announced"] == move
    assert Position.parse(str(position)) == recomposed(position) == position


def test_a_lost_side_game_loses_the_game_if_no_move_is_left():
    after = played(board("Ye2", reserve=(0, 5), challenges="always"), "e2-e4 lost")
    assert after.status == Status(Outcome.SECOND_WINS, "cannot-move")


def test_only_pieces_return_to_the_reserve():
    after = board("e2 Ze3 ye4 Ge5", "Ze6").play("xe2,e3,e4,e5,e6")
    assert (counter(after, "reserve", FIRST), counter(after, "reserve-zertz", FIRST)) == (9, 0)


def test_a_removal_uncovers_a_row_for_the_remover():
    position = board("e2 e3 e4 e5 e6 b3 c4 d5", "^de6")
    assert position.play("xe2,e3,e4,e5,e6").legal_moves == ("xb3,c4,d5,e6",)


def test_a_row_uncovered_for_the_opponent_waits_for_their_turn():
    position = board("e2 e3 e4 ^de5", "e5 b5 c5 d5").play("x")
    assert where(position) == (FIRST, "move", "open")
    assert position.play("g2").legal_moves == ("xb5,c5,d5,e5",)


def test_a_loaded_row_must_be_broken_though_each_piece_may_stay():
    assert (LOADED_ROW.phase, len(LOADED_ROW.legal_moves)) == ("remove", 15)
    assert "pass" not in board("Ze3 Ze4 Ge5", hand="Z").play("Ze2").legal_moves


def test_every_loaded_four_of_a_long_row_must_lose_a_unit():
    singly = {move for move in board("Ze2 Ze3 Ze4 Ye5 Ye6 Ye7").legal_moves if "," not in move}
    assert singly == {"xe4", "xe5"}
    assert "xe2" in board("Ze2 Ge3 Ge4 Ge5 Ge6").legal_moves


def test_an_enemy_loaded_piece_leaves_a_row_optional():
    position = board("Ge3 Ge4 Ge5 Ge6", "Ze7")
    assert {"c2", "xe7"} <= set(position.legal_moves)
    assert where(played(position, "c2 pass")) == (SECOND, "move", "open")


def test_an_optional_row_is_taken_from_when_nothing_else_can_be_played():
    assert len(board("Ge3 Ge4 Ge5 Ge6", reserve=(0, 5)).legal_moves) == 15


def test_no_removal_comes_between_the_regular_and_the_extra_move():
    position = board("e2 e3 Te4").play("e1-e2")
    assert (where(position), broken_rule(position, "x")) == ((FIRST, "extra", "done"), "no-removal-between")
    assert position.play("Tc2").legal_moves == position.play("pass").legal_moves == ("xe2,e3,e4,e5",)


def test_no_removal_comes_between_an_early_extra_move_and_the_regular_one():
    position = board("Te5 e3 e4").play("Te2")
    assert (where(position), broken_rule(position, "x")) == ((FIRST, "move", "mid"), "no-removal-between")
    assert position.play("c2").legal_moves == ("xe2,e3,e4,e5",)


def test_a_row_received_comes_before_the_extra_move():
    position = board("Te5 c2 c3 c4 c5")
    assert (position.phase, position.play("x").phase) == ("remove", "extra")


def test_the_opponent_can_push_a_tamsk_piece_onto_the_centre():
    assert where(board("e2 e3", "Te4").play("e1-e2")) == (SECOND, "extra", "open")


def test_extra_moves_chain():
    position = board("Te5 Te4", "e2 e3").play("Te1-e2")
    assert (where(position), stack(position, "e6")) == ((FIRST, "extra", "mid"), [("single", FIRST)])


def test_an_extra_move_does_not_replace_the_regular_one():
    assert board("Te5", reserve=(0, 5)).play("Tc2").status == Status(Outcome.SECOND_WINS, "cannot-move")


def test_the_phase_decides_what_a_tamsk_push_and_a_pass_mean():
    position = board("Te5", hand="T")
    assert position.play("Tc2") == board("e5 tc2", hand="T", facts={"stage": "mid"})
    assert position.play("pass") == board("e5", hand="T")
    assert played(position, "pass Tc2") == board("e5 Tc2", reserve=(4, 5), to_move=SECOND)


def test_covering_the_last_gipf_piece_wins():
    assert board("Pe4 Gh4", "Ge5", spare=False).play("e4-e5").status == Status(
        Outcome.FIRST_WINS, "no-gipf-piece"
    )


def test_a_cover_that_completes_a_row_goes_again_and_frees_the_gipf_piece():
    position = board("e2 e3 Pe4 Gh4", "Ge5", spare=False).play("e4-e5")
    assert position.legal_moves == ("xe2,e3,e4,e5",)
    assert (where(position.play("x")), stack(position.play("x"), "e5")) == (
        (SECOND, "move", "open"),
        [("gipf", SECOND)],
    )


def test_the_removers_compulsory_rows_come_before_the_last_gipf_piece():
    position = board("e2 e3 e4 e5 c2 c3 c4 c5 Gh4", "Ge6", spare=False).play("xe2,e3,e4,e5,e6")
    assert position.play("x").status == Status(Outcome.FIRST_WINS, "no-gipf-piece")


def test_the_losers_rows_do_not_come_before_it():
    position = board("Pe4 Gh4 ^c6", "Ge5 c2 c3 c4 c5 Gc6", spare=False)
    assert position.play("e4-e5").status == Status(Outcome.FIRST_WINS, "no-gipf-piece")


def test_if_neither_has_a_gipf_piece_the_player_on_turn_wins():
    after = board("Ge6", "e2 e3 e4 Ge5", spare=False, to_move=SECOND).play("xe2,e3,e4,e5,e6")
    assert after.status == Status(Outcome.SECOND_WINS, "no-gipf-piece")
    assert Position.parse(str(after)) == after


def test_effects_of_potentials():
    unload = ("CHANGED", 0, "loaded-yinsh e2/1", "single e2/1")
    slide = [unload, ("PLACED", 0, "spent-yinsh e2/2"), ("MOVED", 1, "spent-yinsh e2/2", "spent-yinsh e4/1")]
    assert told(SLIDER, "e2-e4") == told(ANSWERING, "allow") == told(CONTESTED, "won") == slide
    assert (told(ANSWERING, "challenge"), told(CONTESTED, "lost")) == ([], [unload])
    assert told(COVER, "Ge4-e5") == [
        ("CHANGED", 0, "loaded-punct e4/1", "single e4/1"),
        ("PLACED", 1, "gipf e5/2"),
    ]
    assert told(board("Te5 ^de2", "e2"), "Te1-e2") == [
        ("CHANGED", 0, "loaded-tamsk e5/1", "single e5/1"),
        ("PLACED", 0, "spent-tamsk e1/1"),
        ("MOVED", 1, "single e2/1", "single e3/1"),
        ("MOVED", 1, "spent-dvonn e2/2", "spent-dvonn e3/2"),
        ("MOVED", 1, "spent-tamsk e1/1", "spent-tamsk e2/1"),
    ]


@pytest.mark.parametrize(
    ("position", "move", "steps"),
    [
        (START, "Za1-b2", ("push", ("loaded-zertz", "a1", "b2"), 0, 0)),
        (START, "b3", ("push", ("single", "b3"), 0, 0)),
        (SLIDER, "b3", ("push", ("b3",), 0, 0)),
        (SLIDER, "e2-e4", ("move", ("e2", "e4"), 0, 0)),
        (COVER, "e4-e5", ("move", ("e4", "e5", "single"), 0, 0)),
        (COVER, "Ge4-e5", ("move", ("e4", "e5", "gipf"), 0, 0)),
        (board("Pe4", "Ge5", reserve=(1, 5)), "e4-e5", ("move", ("e4", "e5"), 0, 0)),
        (board("Te5", hand="TZ"), "Tb3", ("extra", ("b3",), 0, 0)),
        (FOUR_GIPFS, "xe3,e4", ("remove", ("remove", "e3", "e4", "done"), 1, 2)),
        (ANSWERING, "allow", ("allow", ("allow",), 0, 0)),
    ],
)
def test_steps(position, move, steps):
    assert position.steps(move) == steps


REFUSALS = [
    (SLIDER, "e2-e1", "play-area"),
    (START, "Ze5", "enter-at-edge"),
    (SLIDER, "e2-f3", "straight-line"),
    (SLIDER, "e2-e2", "straight-line"),
    (START, "Zb2", "name-dot"),
    (board("Te5 b2 b3 b5"), "Tb1-b2", "full-line"),
    (board("Ye2", reserve=(0, 5), hand="Z"), "Zc2", "in-reserve"),
    (board("Pe4", "Ge5", reserve=(1, 5)), "Ge4-e5", "in-reserve"),
    (Position.new("gipf-potentials", "ultimate"), "Zb3", "gipf-first"),
    (START, "Gb3", "gipf-entry-closed"),
    (LOADED_ROW, "c2", "row-first"),
    (FOUR_GIPFS.play("c2"), "c6", "once-a-turn"),
    (START, "pass", "must-move"),
    (START, "xb2", "no-row"),
    (LOADED_ROW, "xe2,h4", "within-stretch"),
    (board("Ze2 Ze3 Ge4 Ge5", "ze6"), "xe2", "must-go"),
    (board("Ze2 Ze3 Ge4 Ge5", "e6"), "xe6", "break-loaded-row"),
    (board("e2 e3 e4 e5", facts={"stage": "mid"}), "x", "no-removal-between"),
    (EXTRA, "c2", "extra-first"),
    (SLIDER, "Tc2", "in-hand"),
    (SLIDER, "e5-e6", "own-piece"),
    (board("De2", "^de2 e3"), "e2-e3", "own-piece"),
    (board("ye2"), "e2-e3", "loaded-piece"),
    (board("Te2"), "e2-e3", "tamsk-stays"),
    (SLIDER, "e2-e5", "empty-point"),
    (board("Ze2", "e4"), "e2-e3", "jump-neighbour"),
    (board("Ze2", "e4"), "e2-e5", "jump-neighbour"),
    (board("Ze2", "e3"), "e2-e5", "stop-after-jump"),
    (SLIDER, "e2-e6", "no-jumping"),
    (board("De2", "e4"), "e2-e4", "one-step"),
    (board("De2 e3"), "e2-e3", "enemy-target"),
    (board("De2", "Ge3"), "e2-e3", "dvonn-target"),
    (board("Pe2", "e3"), "e2-e3", "punct-target"),
    (board("Pe2", "Pe3"), "Ge2-e3", "gipf-cover"),
    (ANSWERING, "won", "answer-first"),
    (CONTESTED, "c2", "result-first"),
    (START, "allow", "nothing-announced"),
]


@pytest.mark.parametrize(("position", "move", "rule"), REFUSALS)
def test_an_illegal_move_names_its_rule(position, move, rule):
    assert broken_rule(position, move) == rule


def test_every_rule_has_a_refusal_above():
    of_taps = {"name-spot", "take-once"}  # no spelling breaks these; see test_taps_and_turns.py
    assert {rule for _, _, rule in REFUSALS} | of_taps == set(GAME.info.rules)


@pytest.mark.parametrize(
    ("position", "spellings", "canonical"),
    [
        (START, ["D2", "d1-d2"], "d2"),
        (START, ["dd2", "DD2", "D d2", "dd1d2"], "Dd2"),
        (START, ["pa1-d4", "PA1B2"], "Pa1-b2"),
        (EXTRA, ["ta2-b3", "TB3"], "Tb3"),
        (SLIDER, ["E2E4", "e2 e4"], "e2-e4"),
        (board("Dd2", "d3"), ["D2-D3"], "d2-d3"),
        (COVER, ["ge4e5"], "Ge4-e5"),
        (LOADED_ROW, ["xGe5,e2"], "xe2,e5"),
        (ANSWERING, ["Allow"], "allow"),
    ],
)
def test_lenient_spellings(position, spellings, canonical):
    assert {position.spell(spelling) for spelling in spellings} == {canonical}


@pytest.mark.parametrize("text", ["", "z", "Qb3", "ZZb3", "Ze2-e4", "x", "xe2-e5", "draw"])
def test_what_is_no_move_or_could_be_two(text):
    with pytest.raises(InvalidMoveError):
        LOADED_ROW.play(text)


def test_a_very_high_stack_can_be_covered_and_read_back():
    stack = "-".join([*"WB" * 7, "w", *["bd", "wd"] * 5])
    after = Position.parse(
        f"gipf-potentials:1:standard:W,2,B/5/6/2,bD,{stack},3/6/5/4:move:2:open:1,1:closed,closed:-,-:0,0:-"
    ).play("e4-e5")
    assert max(piece.level for piece in after.pieces) == 26
    assert Position.parse(str(after)) == after


def test_compose_fills_in_what_is_left_out():
    assert Position.compose("gipf-potentials", pieces=START.pieces) == Position.new(
        "gipf-potentials", options=NONE
    )
    assert board("Ye2", "e5", challenges="2", facts={"announced": "E2E4"}) == ANSWERING
    assert where(board("Ge3 Ge4 Ge5 Ge6", phase="remove")) == (FIRST, "remove", "done")


@pytest.mark.parametrize(
    ("position", "changes", "field", "cause"),
    [
        (SLIDER, {"pieces": SLIDER.pieces + on("e1", "single", FIRST)}, "pieces", "is a dot"),
        (SLIDER, {"pieces": SLIDER.pieces + on("e5", "spent-zertz", FIRST)}, "board", "b-wz on e5"),
        (SLIDER, {"pieces": SLIDER.pieces + on("e5", "spent-dvonn", SECOND)}, "board", "b-bd on e5"),
        (SLIDER, {"counters": [Counter("reserve", FIRST, 16)]}, "reserve", "owns 18"),
        (SLIDER, {"counters": [Counter("reserve-yinsh", FIRST, 6)]}, "hands", "the most is 6"),
        (SLIDER, {"facts": {"gipf-entry-first": "may"}}, "gipf-entry", "more than GIPF-pieces"),
        (SLIDER, {"facts": {"stage": "done"}}, "stage", "goes on"),
        (SLIDER, {"facts": {"challenges-first": "always", "challenges-second": "1"}}, "challenges", "both"),
        (SLIDER, {"phase": "answer"}, "announced", "needs an announced move"),
        (SLIDER, {"phase": "extra"}, "phase", "calls for move"),
        (SLIDER, {"facts": {"announced": "e2-e4"}}, "announced", "phase move"),
        (ANSWERING, {"facts": {"announced": "e2-e6"}}, "announced", "in the way"),
        (ANSWERING, {"facts": {"announced": "c2"}}, "announced", "no use of a potential"),
        (ANSWERING, {"facts": {"announced": "Tc2"}}, "announced", "no use of a potential"),
        (ANSWERING, {"facts": {"announced": "soon"}}, "announced", "'soon'"),
        (ANSWERING, {"facts": {"announced": "e2-e4", "challenges-second": "0"}}, "challenges", "Black has 0"),
        (
            CONTESTED,
            {"facts": {"announced": "e2-e4", "challenges-second": "30"}},
            "challenges",
            "Black has 30",
        ),
    ],
)
def test_impossible_positions(position, changes, field, cause):
    error = refused(recomposed, position, **changes)
    assert error.field == field
    assert cause in error.message


@pytest.mark.parametrize(
    ("old", "new", "field"), [("T3Z3", "Z3T3", "hands"), ("T3", "T0", "hands"), ("B,2", "BT,2", "board")]
)
def test_unreadable_position_text(old, new, field):
    assert refused(Position.parse, str(START).replace(old, new)).field == field


def test_an_empty_announcement_is_none():
    assert recomposed(SLIDER, facts=SLIDER.facts | {"announced": ""}) == SLIDER
