"""Words for players come from catalogues."""

import io
import re
from dataclasses import asdict
from importlib import resources

import pytest
from babel.messages.pofile import read_po as read_with_babel

from gipf_engine import describe, languages, locales
from tools.words import english_words

GERMAN = resources.files("gipf_engine.locales").joinpath("de.po").read_text("utf-8")


def test_no_label_lacks_its_german_and_no_entry_is_left_over():
    """If this fails, run `make catalogue LANGUAGE=de` and translate what it adds."""
    assert set(locales.catalogue("de")) == set(english_words())


def test_the_german_keeps_the_numbers():
    for english, german in locales.catalogue("de").items():
        assert re.findall("[0-9]+", english) == re.findall("[0-9]+", german) or "timer" in english, english


def test_we_read_a_catalogue_as_translators_tools_do():
    theirs = {message.id: message.string for message in read_with_babel(io.StringIO(GERMAN)) if message.id}
    assert dict(locales.read_po(GERMAN)) == dict(locales.read_po(GERMAN.replace("\n", "\r\n"))) == theirs


def test_unfinished_entries_are_left_out():
    entries = [
        'msgid "Say \\"a\\\\b\\""\nmsgstr ""\n"Dis "\n"\\"a\\\\b\\""',
        'msgid "Ring"\nmsgstr ""',
        '#, fuzzy\nmsgid "Marker"\nmsgstr "Pion"',
        'msgid "{player} wins"\nmsgstr "{joueur} gagne"',
        '#~ msgid "Old"\n#~ msgstr "Vieux"',
    ]
    assert dict(locales.read_po("\n\n".join(entries))) == {'Say "a\\b"': 'Dis "a\\b"'}


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("de", "de"),
        (" DE-at", "de"),
        ("de_CH.UTF-8", "de"),
        ("", "en"),
        ("tlh", "en"),
        ("den", "en"),
        ("../de", "en"),
    ],
)
def test_language_tags(tag, language):
    assert describe("yinsh", language=tag).language == language


@pytest.fixture
def further_languages(tmp_path, monkeypatch):
    for name in "pt_BR", "pt_PT", "nb_NO", "zh_Hans", "zh_TW", "sr", "sr@latin", "es-MX", "en_GB":
        (tmp_path / f"{name}.po").write_text('\ufeffmsgid "Ring"\nmsgstr "Anel"\n', "utf-8")
    monkeypatch.setattr(locales.resources, "files", lambda package: tmp_path)
    locales._files.cache_clear()
    yield
    locales._files.cache_clear()


def test_a_further_language_is_one_file_and_falls_back_to_english(further_languages):
    assert " ".join(languages()) == "en en-GB es-MX nb-NO pt-BR pt-PT sr sr-latin zh-Hans zh-TW"
    assert [kind.label for kind in describe("yinsh", language="pt_br").piece_kinds] == ["Anel", "Marker"]


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        ("zh-CN zh zh-SG zh-Hans-HK", "zh-Hans"),
        ("zh-TW zh-Hant zh_HK", "zh-TW"),
        ("nb no nb-NO", "nb-NO"),
        ("pt pt-BR", "pt-BR"),
        ("pt-pt pt_PT.UTF-8", "pt-PT"),
        ("sr sr-RS", "sr"),
        ("sr_RS@latin sr-Latn", "sr-latin"),
        ("en en-US nn", "en"),
    ],
)
def test_a_tag_finds_a_catalogue_as_gettext_names_it(further_languages, tags, language):
    assert {locales.find_language(tag) for tag in tags.split()} == {language}


def test_a_description_teaches_its_variant_and_keeps_its_ids_in_german(each_game, each_variant):
    english, german = (describe(each_game, each_variant, language) for language in ("en", "de"))
    assert english.goal not in (english.summary, german.goal)
    assert len(english.how_to_play) == len(german.how_to_play) >= 2
    assert all(str(target) in english.goal for target in english.targets.values())
    assert set(english.targets) <= {counter.id for counter in english.counters}
    for name, value in asdict(english).items():
        if isinstance(value, dict):
            assert list(value) == list(getattr(german, name))
