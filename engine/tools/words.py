"""Every English word for players, which is what a catalogue must translate."""

from html.parser import HTMLParser
from importlib import resources
from pathlib import Path

from babel.messages.extract import extract_from_dir, extract_from_file

from gipf_engine import GAME_IDS
from gipf_engine.describing import described
from gipf_engine.registry import find_game

_SOURCES = [
    ("match", "gipf_engine.match", "python"),
    ("pictures", "gipf_service.pictures", "python"),
    ("playground", "gipf_web", "javascript"),
    ("command", "gipf_cli", "python"),
]
_BOARD = Path(__file__).parents[2] / "clients/typescript/src/board/words.ts"


class _Page(HTMLParser):
    """The texts of a page, except those in an element that is marked `translate="no"`."""

    def __init__(self):
        super().__init__()
        self.texts, self._skipped = [], None

    def handle_starttag(self, tag, attributes):
        self._skipped = tag if ("translate", "no") in attributes else self._skipped
        self.texts += [value for name, value in attributes if name in ("aria-label", "placeholder")]

    def handle_endtag(self, tag):
        self._skipped = None if tag == self._skipped else self._skipped

    def handle_data(self, text):
        self.texts += [text] if text.strip() and not self._skipped else []


def board_words():
    return [text for _, text, _, _ in extract_from_file("javascript", _BOARD, keywords={"translate": None})]


def english_words():
    """Each text, with the names of the games or parts that show it."""
    used = {}
    for game in GAME_IDS:
        info = find_game(game).info
        for remark in info.remarks.values():
            used.setdefault(remark, {}).setdefault(game)
        for variant in info.variant:
            described(
                info,
                variant,
                "en",
                lambda text, game=game: used.setdefault(text, {}).setdefault(game) or text,
            )
    for part, package, syntax in _SOURCES:
        pattern = "**.py" if syntax == "python" else "**.js"
        for _, _, text, _, _ in extract_from_dir(
            resources.files(package),
            [(pattern, syntax)],
            keywords={"translate": None, "_translate": None},
            options_map={pattern: {"template_string": "true", "parse_template_string": "true"}},
        ):
            used.setdefault(text, {}).setdefault(part)
    for text in board_words():
        used.setdefault(text, {}).setdefault("board")
    page = _Page()
    page.feed(resources.files("gipf_web").joinpath("index.html").read_text("utf-8"))
    for text in page.texts:
        used.setdefault(text, {}).setdefault("playground")
    return {text: list(users) for text, users in used.items()}
