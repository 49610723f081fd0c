"""HTTP responses that are compressed where that pays, and may be cached."""

import gzip
import hashlib
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

from gipf_service import VERSION

_WORTH_GZIP = 1024


@lru_cache(maxsize=32)  # clients send few different headers, and parsing one is slow
def _takes_gzip(accepted: str) -> bool:
    return bool(parse_accept_header(accepted)["gzip"])


def send(body: bytes, content_type: str) -> Response:
    response = Response(body, content_type=content_type)
    if len(body) >= _WORTH_GZIP:
        response.headers.add("Vary", "Accept-Encoding")
        if _takes_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")):
            response.set_data(gzip.compress(body, 1, mtime=0))
            response.headers.add("Content-Encoding", "gzip")
    return response


def cacheable(body: bytes, content_type: str) -> Response:
    tag = f"{VERSION}-{hashlib.blake2s(body, digest_size=8).hexdigest()}"
    response = Response(status=304) if request.if_none_match.contains_weak(tag) else send(body, content_type)
    if response.status_code == 304 and len(body) >= _WORTH_GZIP:
        response.headers.add("Vary", "Accept-Encoding")
    response.set_etag(tag, weak=True)  # weak, as it stands for the gzipped body too
    response.headers.add("Cache-Control", "public, max-age=300")  # the URLs have no version
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
