"""Pictures as real viewers draw them."""

import io
import re
from itertools import combinations

import pytest

from gipf_engine import Piece, Position, describe
from gipf_engine.core.values import NOBODY, PLAYERS
from gipf_service.pictures import board_of, draw, piles
from gipf_service.pictures.marks import Overlay
from gipf_service.pictures.themes import THEMES
from support.pictures import drawn, in_play
from tools import gallery

pytestmark = pytest.mark.browser

# Roughly what is left of red, green and blue without the cones for red, and without those for green.
COLOUR_BLIND = [(r, 1 - r, 0, 0, r, 1 - r, 0, 0, b, -b, 1, 0) for r, b in ((0.112, 0.004), (0.293, -0.022))]


def opened(png):
    from PIL import Image

    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def by_resvg(svg):
    import resvg_py

    return opened(bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))


def differing(a, b, shrink=1):
    """How many pixels clearly differ."""
    from PIL import ImageChops

    difference = ImageChops.difference(a.reduce(shrink), b.reduce(shrink))
    return max(sum(band.histogram()[48:]) for band in difference.split())


def alike(images):
    """The pairs that look alike to somebody who is colour-blind."""
    seen = [{name: image.convert("RGB", eye) for name, image in images.items()} for eye in COLOUR_BLIND]
    return [(a, b) for its in seen for a, b in combinations(its, 2) if differing(its[a], its[b]) < 20]


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(viewport={"width": 600, "height": 1200})
    yield page
    page.context.close()


def show(page, svg):
    page.set_content(f'<body style="margin: 0">{svg}')


@pytest.mark.parametrize("theme", THEMES)
def test_chromium_resvg_and_cairosvg_draw_alike(page, each_game, theme):
    import cairosvg

    # Only words depend on the viewer's fonts.
    svg = re.sub("<text.*?</text>", "", drawn(*in_play(gallery.middle_game(each_game)), theme=theme)["svg"])
    show(page, svg)
    chromium = opened(page.locator("svg").screenshot())
    assert differing(chromium, by_resvg(svg), shrink=3) == 0
    assert differing(chromium, opened(cairosvg.svg2png(svg.encode())), shrink=3) == 0


@pytest.mark.parametrize("rotation", range(0, 360, 30))
def test_a_tap_on_each_of_the_points_hits_it(page, each_game, rotation):
    picture = drawn(*in_play(gallery.middle_game(each_game)), rotation=rotation, boardOnly=rotation % 90 > 0)
    names = [point["name"] for point in picture["points"]]
    assert names == [point.name for point in describe(each_game).points]
    show(page, picture["svg"])
    hit = "points => points.map(({x, y}) => document.elementFromPoint(x, y).dataset.point)"
    assert page.evaluate(hit, picture["points"]) == names

    # In the raster, each point's circle has a colour of its own, and nothing lies on it.
    under, _, _ = re.split('(<g [^>]*data-part="points">.*?</g>)', picture["svg"], maxsplit=1)
    circles = re.findall("<circle data-point.*?</circle>", picture["svg"])
    painted = (its.replace(" r=", f' fill="rgb({index},0,255)" r=') for index, its in enumerate(circles))
    raster = by_resvg(f"{under}{''.join(painted)}</g></svg>")
    assert raster.size == (picture["width"], picture["height"])
    assert [names[raster.getpixel((its["x"], its["y"]))[0]] for its in picture["points"]] == names


@pytest.mark.parametrize("theme", THEMES)
def test_sides_and_kinds_differ_without_colour_vision_or_fonts(each_game, theme):
    looks = board_of(each_game, "standard", "en", theme, 0).looks
    images = {
        (kind.id, owner): by_resvg(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="50" height="50" '
            f'color="{looks.of_kind(kind.id, owner).colour}">'
            f"{piles.icon(looks, Piece('', kind.id, owner))}</svg>"
        )
        for kind in looks.game.piece_kinds
        for owner in ([NOBODY] if kind.colour else PLAYERS)
        if kind.shape != "bar"
        or kind is looks.game.piece_kinds[0]  # bars differ by the points that they cover
    }
    assert alike(images) == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("point", ["e2", "e5"], ids=["on a piece", "on a bare point"])
def test_marks_differ_without_colour_vision(theme, point):
    board = board_of("gipf", "standard", "en", theme, 0)
    kinds = ("highlight", "last", "selected", "next", "wrong")
    overlays = {"none": Overlay()} | {kind: Overlay(**{kind: [point]}) for kind in kinds}
    svgs = {
        kind: draw(board, Position.new("gipf"), its, board_only=True)["svg"] for kind, its in overlays.items()
    }
    images = {kind: by_resvg(svg) for kind, svg in svgs.items()}
    assert alike(images) == []


def test_a_page_can_restyle_and_move_a_piece_under_a_strict_policy(page):
    policy = '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'">'
    picture = drawn(Position.new("gipf"))
    page.set_content(policy + picture["svg"])
    page.evaluate("""() => {
        const {style} = document.querySelector("[data-at=e2]");
        Object.assign(style, {color: "#f00", transform: "translateY(-300px)"});
    }""")
    middle = next(its for its in picture["points"] if its["name"] == "e5")
    red, green, _ = opened(page.locator("svg").screenshot()).getpixel((middle["x"] + 16, middle["y"] - 5))
    assert red > 200 > 60 > green
