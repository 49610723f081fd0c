"""Reading an HTTP request's body within the size limit, however it is framed or compressed."""

import zlib
from collections.abc import Callable
from typing import Any

from gipf_engine.core.errors import quoted
from gipf_server.buffers import SMALL
from gipf_service.handlers.routes import too_long
from gipf_service.refusals import malformed

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS

Reserve = Callable[[int], None]
"""Is told of a large number of bytes before they are in memory, and may refuse them."""


def read_body(environ: dict[str, Any], most: int, reserve: Reserve) -> bytes:
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    if declared > most:
        raise too_long(most)
    if declared > SMALL:
        reserve(declared)
    body = _read(environ, max(declared, SMALL) + 1)
    if not declared and SMALL < len(body) <= most:  # a chunked body declares no length
        reserve(most)
        body += _read(environ, most + 1 - len(body))
    if len(body) < declared:
        raise malformed("", "has a body that breaks off")
    if len(body) > most:
        raise too_long(most)
    encoding = environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    return body if encoding in ("identity", "") else _inflate(body, encoding, most, reserve)


def _read(environ: dict[str, Any], size: int) -> bytes:
    try:
        body: bytes = environ["wsgi.input"].read(size)
    except Exception:
        raise malformed("", "has a body that breaks off or is wrongly chunked") from None
    return body


def _inflate(body: bytes, encoding: str, most: int, reserve: Reserve) -> bytes:
    if encoding not in ("gzip", "x-gzip", "deflate"):
        raise malformed("", f"is encoded as {quoted(encoding)}; use gzip, deflate or no encoding")
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        plain = inflater.decompress(body, SMALL + 1)
        if SMALL < len(plain) <= most:
            reserve(most)
            plain += inflater.decompress(inflater.unconsumed_tail, most + 1 - len(plain))
    except zlib.error:
        raise malformed("", f"is not one whole {encoding} stream") from None
    if len(plain) > most:
        raise too_long(most)
    if not inflater.eof or inflater.unused_data:
        raise malformed("", f"is not one whole {encoding} stream")
    return plain
