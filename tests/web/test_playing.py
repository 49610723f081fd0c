"""Playing in a real browser."""

import pytest

from bench.wire import MIDDLE
from gipf_engine import Outcome, Position
from gipf_engine.core.dice import Dice
from gipf_engine.options import resolve_options
from gipf_engine.registry import find_game
from support.positions import played
from tools.gallery import middle_game

pytestmark = pytest.mark.browser


def short_seed(start):
    """Of a few seeds, the one whose random game is the shortest."""

    def length(seed):
        dice, position, moves = Dice(seed), start, 0
        while not position.status.over and moves < 300:
            position, moves = position.play(dice.pick(position.legal_moves)), moves + 1
        return moves

    return min(range(30), key=length)


def test_a_whole_game_by_taps(visit, each_game):
    info = find_game(each_game).info
    options = resolve_options(info, "standard", {}, 1)
    playground = visit(f"#game={each_game}" + "".join(f"&option.{k}={v}" for k, v in options.items()))
    position = playground.position
    assert position == Position.new(each_game, options=options)
    dice = Dice(short_seed(position))
    while not position.status.over:
        assert playground.offered() == set(position.follow().next_steps)
        move = dice.pick(position.legal_moves)
        playground.tap_move(move)
        expected, position = position.play(move), playground.position
        while expected.clock and expected.legal_moves == ("pass",) and expected != position:
            expected = expected.play("pass")
        assert position == expected
    winner = {Outcome.FIRST_WINS: info.players[0], Outcome.SECOND_WINS: info.players[1]}.get(
        position.status.outcome
    )
    assert playground.text("#standing") == (f"{winner.name} wins" if winner else "Draw")
    assert playground.text("#prompt") == info.end_reasons[position.status.reason]
    assert playground.offered() == set()
    shared = visit("#" + playground.page.url.partition("#")[2])
    assert (shared.position, shared.moves) == (position, playground.moves)


def test_undo_redo_and_the_move_list(visit):
    playground, start = visit("#game=yinsh"), Position.new("yinsh")
    playground.tap("e5", "f6", "g7")
    playground.click("Undo")
    playground.click("Undo")
    assert playground.position == played(start, "e5")
    assert playground.link.endswith("&at=1&moves=e5+f6+g7")
    playground.click("Redo")
    assert playground.moves == ["e5", "f6"]
    playground.tap("a2")
    assert playground.position == played(start, "e5 f6 a2")
    assert playground.page.is_disabled("#redo")
    playground.page.locator("#moves button").first.click()
    assert playground.settle().position == played(start, "e5")
    playground.click("Random move")
    assert playground.position == played(start, " ".join(playground.moves))
    assert len(playground.moves) == 2


def test_taps_can_be_taken_back_and_effects_are_shown(visit):
    playground = visit(f"#position={MIDDLE}", reduced_motion="no-preference")
    first_steps = playground.offered()
    playground.tap("e5")
    assert playground.offered() == set(Position.parse(MIDDLE).follow(["e5"]).next_steps)
    playground.click("Cancel")
    assert playground.offered() == first_steps
    playground.tap("k7")
    playground.page.click("[data-point=e5]")
    playground.settle().tap("e8")
    assert playground.moves == ["e5-e8"]
    assert "White Ring e5 → e8" in playground.text("#effects")
    assert playground.highlighted == ["e5", "e6", "e7", "e8"]


def test_effects_are_animated_and_leave_the_picture_as_it_was_drawn(visit, each_game):
    start = middle_game(each_game)
    move = next(move for move in start.legal_moves if start.play(move).pieces != start.pieces)
    playground = visit(f"#position={start}", reduced_motion="no-preference")
    page = playground.page
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.begun = [];
        Element.prototype.animate = function (...how) {
            begun.push(animate.apply(this, how));
            return begun.at(-1);
        };
    }""")
    playground.tap_move(move)
    ended = """Promise.all(begun.map((animation) => animation.finished))
        .then(() => new Promise((then) => { document.body.animate({}, 1).onfinish = then }))"""
    assert page.evaluate("begun.length") > 0
    page.evaluate(f"async () => {{ await {ended} }}")
    left = page.locator("#board [data-level]").count()
    assert (
        left == playground.open("#" + page.url.partition("#")[2]).page.locator("#board [data-level]").count()
    )


def test_a_typed_move_is_played_or_refused_with_its_reason(visit):
    playground = visit(f"#position={MIDDLE}")
    playground.enter("#move", "e5-e9", "Play")
    assert "stops on the first empty point, e8" in playground.refusal()
    assert '"rule": "stop-after-jump"' in playground.text("#answer")
    playground.enter("#move", " E5-E8 ", "Play")
    assert (playground.moves, playground.text("#notice")) == (["e5-e8"], "")


def test_game_variant_and_options_are_chosen(visit):
    playground = visit()
    page = playground.page
    playground.follow(page.get_by_role("link", name="GIPF with potentials"))
    page.select_option("[name=variant]", "tournament")
    page.select_option("[name=challenges]", "2")
    chosen = Position.new("gipf-potentials", "tournament", {"challenges": 2})
    for _ in range(2):  # the second time, the link does not change
        playground.click("New game")
        assert playground.position == chosen


def test_the_keyboard_alone_plays(visit):
    playground = visit("#game=yinsh")
    playground.page.focus("#language")
    for key in ("Tab", "ArrowUp", "Enter", "ArrowDown", "ArrowLeft", "Space"):
        playground.page.keyboard.press(key)
        playground.settle()
    assert playground.moves == ["a3", "j9"]


def test_a_double_click_on_a_point_makes_one_move(visit):
    playground = visit("#game=gipf")
    playground.page.hover("[data-point=b3]")
    for count in (1, 2):
        playground.page.mouse.down(click_count=count)
        playground.page.mouse.up(click_count=count)
        playground.settle()
    assert (playground.moves, playground.text("#notice")) == (["b3"], "")


def test_a_phone_plays_by_touch_and_needs_no_sideways_scrolling(visit, each_game):
    playground = visit(f"#game={each_game}", viewport={"width": 340, "height": 640}, has_touch=True)
    page, start = playground.page, playground.position
    for step in start.steps(start.legal_moves[0]).steps:
        page.tap(f'.next[data-point="{step}"], #choices [value="{step}"]')
        playground.settle()
    assert playground.moves == [start.legal_moves[0]]
    assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.parametrize("body", [{"message": "no key"}, {"error": "no key"}])
def test_a_gateways_own_error_is_shown_by_its_status(visit, body):
    playground = visit("#game=yinsh")
    playground.page.route("**/v1/**", lambda route: route.fulfill(status=403, json=body))
    playground.tap("e5")
    assert "HTTP 403" in playground.page.inner_text("body")
    playground.errors[:] = [error for error in playground.errors if "403" not in str(error)]
