"""Start a language's catalogue, or bring it up to date: make catalogue LANGUAGE=fr

Translations are kept. New English words get an empty entry, and those that have gone are dropped.
"""

import sys
from importlib import resources
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tools.words import english_words


def main(language):
    path = Path(resources.files("gipf_engine.locales") / f"{language}.po")
    old = Catalog(language.replace("-", "_"), project="gipf-rules", header_comment="", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    words = english_words()
    for gone in [message.id for message in old if message.id and message.id not in words]:
        del old[gone]
    for text, users in words.items():
        (old.get(text) or old.add(text)).auto_comments = [", ".join(users)]
    old.obsolete.clear()
    with path.open("wb") as file:
        write_po(file, old, width=110)
    print(f"{path}: {sum(not message.string for message in old if message.id)} entries to translate")


if __name__ == "__main__":
    main(sys.argv[1])
