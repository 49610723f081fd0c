"""What every game and variant obeys, over seeded play. No game gets an exception."""

import random
import re
from itertools import permutations

import pytest

from gipf_engine import (
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
    Outcome,
    Player,
    Position,
    Status,
    describe,
)
from gipf_engine.core.description import COMMON_RULES
from gipf_engine.core.effects import EffectKind
from gipf_engine.position import steps_of
from gipf_engine.registry import find_game
from support.games import assert_safe, some
from support.positions import recomposed
from tools.games import random_game, sample_positions, sample_turns

POINT = re.compile(r"[a-q][0-9]+")


def is_acceptable_unlisted(position, move):
    return any(
        re.fullmatch(re.escape(unlisted.move) + ("(0|[1-9][0-9]*)" if unlisted.takes_ms else ""), move)
        for unlisted in (position.clock.unlisted_moves if position.clock else ())
    )


def test_position_text_reads_back_to_an_equal_position(each_game, each_variant):
    for position in sample_positions(each_game, each_variant):
        text = str(position)
        assert re.fullmatch(rf"{each_game}:1:{each_variant}:[A-Za-z0-9._,:/-]+", text)
        assert len(text) <= 4096
        again = Position.parse(text)
        assert (again, hash(again), str(again)) == (position, hash(position), text)
        assert again.legal_moves == position.legal_moves


def test_there_are_no_moves_exactly_when_the_game_is_over(each_game, each_variant):
    info = find_game(each_game).info
    positions = sample_positions(each_game, each_variant)
    assert any(position.status.over for position in positions)
    for position in positions:
        over = position.status.over
        assert over == (not position.legal_moves) == (position.phase == "over")
        assert over == (position.to_move is Player.NOBODY)
        assert position.status.reason in (info.end_reasons if over else [""])
        assert over or position.phase in info.phases
        assert len(set(position.legal_moves)) == len(position.legal_moves)


def test_every_listed_move_is_accepted_in_any_case_and_leads_to_a_readable_position(each_game, each_variant):
    rng = random.Random(1)
    for position in sample_positions(each_game, each_variant):
        for move in some(rng, position.legal_moves, 8):
            assert position.spell(move) == position.spell(f" {move.swapcase()}\r\n") == move
            after = position.play(move, position.to_move)
            assert Position.parse(str(after)) == after, (position, move)


def test_any_other_move_is_refused_by_a_named_rule(each_game, each_variant):
    info, rng = find_game(each_game).info, random.Random(2)
    grid = info.variant[each_variant].board.grid
    elsewhere = [move for _, move, _ in sample_turns(each_game, each_variant)]

    def near_miss(move):
        if not (points := list(POINT.finditer(move))):
            return move
        old = rng.choice(points)
        near = rng.choice([ray for ray in grid.rays[grid.index[old[0]]] if ray] + [grid.points])
        return move[: old.start()] + grid.names[rng.choice(near)] + move[old.end() :]

    for position in sample_positions(each_game, each_variant):
        legal = set(position.legal_moves)
        misses = map(near_miss, some(rng, position.legal_moves, 20))
        for move in [*some(rng, elsewhere, 15), *misses, "pass"]:
            try:
                spelt = position.spell(move)
            except (IllegalMoveError, InvalidMoveError) as error:
                refusal = error
            else:
                assert spelt in legal or is_acceptable_unlisted(position, spelt), (position, move)
                assert spelt == move or move not in legal
                continue
            assert move not in legal, (position, move)
            assert not is_acceptable_unlisted(position, move), (position, move)
            if move in elsewhere or isinstance(refusal, IllegalMoveError):
                assert refusal.metadata.get("rule") in {*info.rules, *COMMON_RULES}, (position, refusal)


def orders(steps, rng):
    """The ways to tap a move, or some of them."""
    start, stop = steps.unordered_start, steps.unordered_start + steps.unordered_count
    middle = steps.steps[start:stop]
    middles = permutations(middle) if len(middle) < 4 else [rng.sample(middle, len(middle)) for _ in range(6)]
    return [(*steps.steps[:start], *order, *steps.steps[stop:]) for order in middles]


def test_steps_lead_to_each_move_and_to_nothing_else(each_game, each_variant):
    info, rng = find_game(each_game).info, random.Random(3)
    points = set(info.variant[each_variant].board.grid.names)
    assert not points & set(info.choices)
    positions = [position for position in sample_positions(each_game, each_variant) if position.legal_moves]
    short = [position for position in positions if len(position.legal_moves) < 400]
    for position in short + some(rng, [p for p in positions if len(p.legal_moves) >= 400], 8):
        legal = position.legal_moves
        steps = dict(zip(legal, steps_of(position, legal), strict=True))
        assert {its.kind for its in steps.values()} <= set(info.move_kinds)
        assert {step for its in steps.values() for step in its.steps} <= points | set(info.choices)
        first = position.follow().next_steps
        assert sorted(first) == sorted({step for its in steps.values() for step in its.after([])})

        ways = [(way, move) for move, its in steps.items() for way in set(orders(its, rng))]
        complete = dict(ways)
        assert len(complete) == len(ways), position
        assert not any(way[:length] in complete for way in complete for length in range(len(way))), position
        way, move = rng.choice(sorted(ways))
        assert position.follow(way) == ((move,), [], move, "")

        tapped = []
        while not (narrowed := position.follow(tapped)).move:
            tapped.append(rng.choice(narrowed.next_steps))
        assert sorted(tapped) == sorted(steps[narrowed.move].steps)


def explained(position, tapped, game):
    """The move that wrong taps make all the same, as a drag; otherwise None, after checking their refusal."""
    try:
        return position.follow(tapped).move
    except IllegalMoveError as error:
        refusal = error
    points = {point.name for point in game.points}
    assert refusal.rule == "steps-begin-move"
    assert refusal.cause in set(game.rules) - {"steps-begin-move", "known-step"}, (position, tapped)
    assert set(refusal.points) <= points
    if refusal.cause == "stuck-piece":
        assert (len(tapped), tapped[0] in {piece.point for piece in position.pieces}) == (1, True), (
            position,
            tapped,
        )
    if refusal.cause == "no-choice":
        assert tapped[-1] in game.choices, (position, tapped)
    if len(tapped) == 2 and set(tapped) <= points and refusal.message.startswith("-".join(tapped)):
        with pytest.raises(IllegalMoveError) as spelt:
            position.play("-".join(tapped))
        assert (spelt.value.rule, spelt.value.message) == (refusal.cause, refusal.message)
    return None


def test_each_tap_has_a_prompt_and_each_wrong_one_a_cause(each_game, each_variant):
    game, rng = describe(each_game, each_variant), random.Random(7)
    points = [point.name for point in game.points]
    positions = [position for position in sample_positions(each_game, each_variant) if position.legal_moves]
    short = [position for position in positions if len(position.legal_moves) < 400]
    by_phase = [[position for position in short if position.phase == phase] for phase in game.phases]
    chosen = [position for alike in by_phase for position in some(rng, alike, 12)]
    for position in chosen + some(rng, [p for p in positions if len(p.legal_moves) >= 400], 2):
        tapped = []
        while True:
            _, offered, move, _ = position.follow(tapped)
            assert position.prompt(tapped) in ([""] if move else game.prompts), (position, tapped)
            wrong = [step for step in (*some(rng, points, 10), *tapped, *game.choices) if step not in offered]
            for step in wrong:
                if dragged := explained(position, [*tapped, step], game):
                    assert position.spell(dragged) in position.legal_moves
                    assert len(tapped) >= 1
                    assert {tapped[-1], step} <= set(points)
                else:
                    assert dragged is None, (position, tapped, step)
            if move:
                break
            tapped.append(rng.choice(offered))


def test_any_steps_at_all_are_followed_or_refused(each_game, each_variant):
    game, rng = describe(each_game, each_variant), random.Random(8)
    words = [[point.name for point in game.points]] * 3 + [[*game.choices, "", "?"]]
    short = [p for p in sample_positions(each_game, each_variant) if 0 < len(p.legal_moves) < 400]
    causes = set()
    for position in rng.choices(short, k=300) if short else ():
        right = list(position.steps(rng.choice(position.legal_moves)).steps)
        tapped = right[: rng.randrange(len(right))] + [
            rng.choice(rng.choice(words)) for _ in range(rng.randint(1, 3))
        ]
        try:
            assert set(position.follow(tapped).moves) <= set(position.legal_moves)
        except IllegalMoveError as error:
            causes.add(error.cause)
    assert causes <= set(game.rules) - {"steps-begin-move"}


def test_turns_hold_every_move_and_end_where_the_moves_say(each_game, each_variant):
    _, played = random_game(each_game, each_variant, 0)
    turns = played[0][0].turns([move for _, move, _ in played])
    assert [index for turn in turns for index in range(turn.start, turn.start + turn.count)] == list(
        range(len(played))
    )
    ends = {index for index, (before, move, _) in enumerate(played) if before.ends_turn(move)}
    assert ends | {len(played) - 1} == {turn.start + turn.count - 1 for turn in turns}
    assert len(played) - 1 in ends or not played[-1][2].status.over
    assert [turn.player for turn in turns] == [played[turn.start][0].to_move for turn in turns]


def test_effects_turn_the_old_pieces_and_counters_into_the_new(each_game, each_variant):
    for before, move, after in sample_turns(each_game, each_variant):
        applied = before.apply(move)
        assert applied.position == after
        pieces = {(piece.point, piece.level): piece for piece in before.pieces}
        counters = {(c.id, c.owner): c.value for c in before.counters}
        for kind, _, old, new, change in applied.effects:
            has = {"PLACED": (0, 1), "REMOVED": (1, 0), "COUNTER": (0, 0)}.get(kind.name, (1, 1))
            assert (bool(old), bool(new), bool(change)) == (*has, kind is EffectKind.COUNTER)
            assert change or old != new
            assert kind is not EffectKind.CHANGED or old.point == new.point
            if old:
                assert pieces.pop((old.point, old.level)) == old, (before, move)
            if new:
                assert pieces.setdefault((new.point, new.level), new) is new, (before, move)
            if change:
                assert counters[change.id, change.owner] == change.before != change.after
                counters[change.id, change.owner] = change.after
        assert len(pieces) == len(after.pieces)
        assert set(pieces.values()) == set(after.pieces), (before, move)
        assert counters == {(c.id, c.owner): c.value for c in after.counters}
        groups = list(dict.fromkeys(effect.group for effect in applied.effects))
        assert groups == list(range(len(groups)))


def test_compose_of_any_state_gives_back_its_position(each_game, each_variant):
    rng = random.Random(4)
    for position in sample_positions(each_game, each_variant):
        assert recomposed(position, pieces=rng.sample(position.pieces, len(position.pieces))) == position
        if not position.status.over:
            assert recomposed(position, status=Status(Outcome.DRAW, "derived, so ignored")) == position


def damaged(text, others, rng):
    """The text with a character dropped, doubled, replaced or moved, or with part of another position."""
    other = rng.choice(others)
    if rng.random() < 0.5:
        separator = rng.choice(":::/")
        parts, theirs = text.split(separator), other.split(separator)
        at = rng.randrange(min(len(parts), len(theirs)))
        return separator.join([*parts[:at], theirs[at], *parts[at + 1 :]])
    letters, at, to = list(text), rng.randrange(len(text)), rng.randrange(len(text))
    letters[at] = rng.choice(
        ["", text[at] * 2, text[at].swapcase(), rng.choice(other), rng.choice("0129-é²")]
    )
    if rng.random() < 0.3:
        letters[at], letters[to] = text[to], text[at]
    return "".join(letters)


def names_its_cause(error, game):
    """It names a field of this game's text, and then gives a sentence with no trace of Python in it."""
    frame = ("position", "game", "version", "variant", "board", "phase", "mover", "result")
    cause = error.message.removeprefix(f"invalid position, in {error.field}: ")
    ours = re.sub(r"'[^']*'", "", cause)  # without the quotations of the damaged text
    return (
        error.field in (*frame, *find_game(game).fields)
        and cause != error.message
        and len(ours.split()) >= 3
        and not re.search(r"None|True|False|Error|[{}<>\[\]]|\b(Player|Outcome)\.", ours)
    )


def test_an_unclear_refusal_is_noticed():
    assert names_its_cause(InvalidPositionError("board", "column a has 4 points, not 5"), "yinsh")
    for field, cause in [
        ("board", "bad value"),
        ("board", "'a very long piece of the damaged text'"),
        ("board", "the mover cannot be <Player.FIRST: 1> here"),
        ("hands", "this game has no such field"),
    ]:
        assert not names_its_cause(InvalidPositionError(field, cause), "yinsh")


def test_damaged_text_is_refused_clearly_or_safe_to_play_on(each_game, each_variant):
    rng = random.Random(5)
    texts = [str(position) for position in sample_positions(each_game, each_variant)]
    refusals, accepted = [], set()
    for _ in range(1500):
        text = rng.choice(texts)
        for _ in range(rng.choice([1, 1, 2])):
            text = damaged(text, texts, rng)
        try:
            accepted.add(Position.parse(text))
        except InvalidPositionError as error:
            refusals.append(error)
    assert refusals
    assert [error.message for error in refusals if not names_its_cause(error, each_game)] == []
    for position in some(rng, sorted(accepted, key=str), 250):
        assert_safe(position, rng)


def test_a_damaged_set_up_is_refused_clearly_or_safe_to_play_on(each_game, each_variant):
    rng = random.Random(6)
    positions = sample_positions(each_game, each_variant)
    accepted = 0
    for _ in range(300):
        position, other = rng.choice(positions), rng.choice(positions)
        changes = {
            "pieces": [p for p in position.pieces if rng.random() < 0.95]
            + some(rng, other.pieces, rng.randrange(2)),
            "counters": rng.choice(
                [[], other.counters, [c._replace(value=rng.randrange(4)) for c in other.counters]]
            ),
            "facts": rng.choice([{}, other.facts]),
            "phase": rng.choice(["", "", other.phase]),
            "to_move": rng.choice(list(Player)),
            "status": other.status,
        }
        try:
            composed = recomposed(position, **dict(some(rng, changes.items(), rng.randint(1, 6))))
        except InvalidPositionError:
            continue
        accepted += 1
        assert_safe(composed, rng)
    assert accepted
