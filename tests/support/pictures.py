"""Drawing pictures, and finding things in them."""

from xml.etree import ElementTree

from gipf_engine import Position
from gipf_service.budget import UNLIMITED, Budget
from gipf_service.handlers.from_json import from_json
from gipf_service.handlers.render import Marks, picture

SVG = "{http://www.w3.org/2000/svg}"


def drawn(position, marks=None, **options):
    options = from_json("PictureOptions", options)
    return picture(Position.parse(str(position)), options, marks or Marks(), Budget(UNLIMITED))


def tree(position, marks=None, **options):
    return ElementTree.fromstring(drawn(position, marks, **options)["svg"])


def in_play(position):
    """The position after a move, and its marks with the next move begun and a wrong tap."""
    applied = position.apply(position.legal_moves[0])
    after = applied.position
    steps = after.steps(after.legal_moves[0]).steps[:-1]
    return after, Marks(applied.effects, steps, after.follow(steps).next_steps, [after.pieces[0].point])


def having(root, attribute):
    return [element for element in root.iter() if attribute in element.attrib]


def values(root, attribute):
    return [element.get(attribute) for element in having(root, attribute)]
