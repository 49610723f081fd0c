"""From the bytes of a file to text, however an editor has saved it."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    """Never fails: moves are ASCII, so a wrong guess can spoil only names and comments."""
    import chardet

    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(guess["encoding"] or "utf-8", "replace")
