"""Print the translations that <gipf-board> carries with it, as a TypeScript module: make bundle"""

import json

from gipf_engine.locales import catalogue, languages
from tools.words import board_words


def module():
    words = board_words()
    catalogues = {
        language: {english: its for english, its in sorted(catalogue(language).items()) if english in words}
        for language in languages()
    }
    return (
        "// Written by `make bundle`, from the catalogues in gipf_engine/locales.\n\n"
        "export const CATALOGUES: Record<string, Record<string, string>> = "
        f"{json.dumps(catalogues, indent=2)};\n"
    )


if __name__ == "__main__":
    print(module(), end="")
