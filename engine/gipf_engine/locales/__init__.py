"""Words for players in other languages: one gettext catalogue for each, such as `de.po`.

The English words stand in the source, and are the catalogues' keys. What a catalogue lacks stays English.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources

ENGLISH = "en"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIELD = re.compile(r'^(msgid|msgstr)\s+((?:".*"\s*)+)', re.MULTILINE)
_ESCAPES = {"n": "\n", "t": "\t"}


@cache
def _files() -> dict[str, str]:
    """Each catalogue's name, by its tag as browsers write it: `pt_BR.po` is `pt-BR`."""
    names = sorted(file.name for file in resources.files(__name__).iterdir() if file.name.endswith(".po"))
    return {re.sub("[_@]", "-", name.removesuffix(".po")): name for name in names}


def languages() -> tuple[str, ...]:
    """The tags of all languages, English first."""
    return tuple(dict.fromkeys([ENGLISH, *_files()]))


def find_language(tag: str) -> str:
    """The nearest language that there is: `de-AT` gives `de`, `nb` gives `nb-NO`, and an unknown English."""
    language, details = _subtags(tag[:40].strip())
    kin = {known: its[1] for known in languages() if (its := _subtags(known))[0] == language}
    return min(kin, key=lambda known: (len(details - kin[known]), len(kin[known])), default=ENGLISH)


def _subtags(tag: str) -> tuple[str, set[str]]:
    """The language and the rest. Chinese is a language for each script, which a region implies."""
    language, *details = re.split("[-_.@]", tag.lower().replace("latin", "latn"))
    if language == "zh" and "hans" not in details and not {"hant", "tw", "hk", "mo"}.isdisjoint(details):
        language = "zh-hant"
    return {"no": "nb"}.get(language, language), set(details)


class Translator:
    def __init__(self, tag: str = ENGLISH) -> None:
        self.language = find_language(tag)
        self._catalogue = catalogue(self.language)

    def __call__(self, english: str, /, **values: object) -> str:
        """The words in this language, with each `{name}` replaced by its value."""
        words = self._catalogue.get(english, english)
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), words) if values else words


@cache
def catalogue(language: str) -> dict[str, str]:
    if language == ENGLISH:
        return {}
    return dict(read_po(resources.files(__name__).joinpath(_files()[language]).read_text("utf-8-sig")))


def read_po(text: str) -> Iterator[tuple[str, str]]:
    """The finished entries. One that is fuzzy, or has lost or gained a placeholder, is left out."""
    for entry in re.split(r"\n\s*\n", text):
        fields = {name: _unquoted(strings) for name, strings in _FIELD.findall(entry)}
        english, words = fields.get("msgid"), fields.get("msgstr")
        if not english or not words or re.search(r"^#,.*\bfuzzy", entry, re.MULTILINE):
            continue
        if set(_PLACEHOLDER.findall(english)) == set(_PLACEHOLDER.findall(words)):
            yield english, words


def _unquoted(strings: str) -> str:
    joined = "".join(re.findall('"(.*)"', strings))
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), joined)
