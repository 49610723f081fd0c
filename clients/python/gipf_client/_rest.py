"""Calls over HTTP. urllib3 keeps the connections, and goes through proxies."""

import http.client
import json
import ssl
import time
from contextlib import suppress
from typing import Any
from urllib.parse import SplitResult, quote, unquote, urlencode

import urllib3
from google.protobuf import json_format
from google.protobuf.message import Message
from urllib3.exceptions import HTTPError, InvalidHeader

from gipf_client._errors import (
    DeadlineExceededError,
    GipfError,
    LimitExceededError,
    MalformedRequestError,
    UnavailableError,
    error_for,
)
from gipf_client._network import proxy_for
from gipf_client._transport import DOMAIN, response_type
from gipf_service.schema import ROUTES

_HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
_TOO_LARGE = {413: "request", 414: "position"}
_PASSING = (429, 502, 503, 504)  # from a proxy in front of the service
_KEPT_CONNECTIONS = 256


class Rest:
    def __init__(self, url: SplitResult, ca_pem: str | None) -> None:
        self._url = f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}"
        tls = ssl.create_default_context(cadata=ca_pem) if url.scheme == "https" else None
        how: dict[str, Any] = {"maxsize": _KEPT_CONNECTIONS, "retries": False, "ssl_context": tls}
        self._pool, self._way = urllib3.PoolManager(**how), ""
        if proxy := proxy_for(url):
            login, _, address = proxy.netloc.rpartition("@")
            secret = unquote(f"{proxy.username}:{proxy.password or ''}").encode().decode("latin-1")
            headers = urllib3.make_headers(proxy_basic_auth=secret if login else None)
            self._pool = urllib3.ProxyManager(f"{proxy.scheme}://{address}", proxy_headers=headers, **how)
            self._way = f" through the proxy {proxy.hostname}"

    def call(self, method: str, request: Message, timeout: float) -> Any:
        route, fields = ROUTES[method], json_format.MessageToDict(request)
        if route.post:
            sent = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
            head, body = self._exchange("POST", route.post, sent, timeout)
        else:
            head, body = self._exchange("GET", _path(route.get, fields), None, timeout)
        if head.status != 200:
            error = _refusal(body) or self._proxys_error(head, body)
            if isinstance(error, UnavailableError) or head.status == 503:
                error.retry_after = _retry_after(head)
            raise error
        response = response_type(method)()
        with suppress(ValueError, TypeError, json_format.ParseError):
            if not route.media_type:
                return json_format.ParseDict(json.loads(body), response, ignore_unknown_fields=True)
            if "html" not in head.headers.get("Content-Type", ""):  # such as a gateway's login page
                return json_format.ParseDict({response.DESCRIPTOR.fields[0].name: body.decode()}, response)
        raise GipfError(f"{self._url} did not answer as the referee does")

    def close(self) -> None:
        self._pool.clear()

    def _exchange(
        self, verb: str, path: str, body: bytes | None, timeout: float
    ) -> tuple[urllib3.BaseHTTPResponse, bytes]:
        deadline, limit = time.monotonic() + timeout, urllib3.Timeout(total=timeout)
        try:
            with self._pool.urlopen(
                verb,
                self._url + path,
                redirect=False,
                body=body,
                headers=_HEADERS,
                timeout=limit,
                preload_content=False,
            ) as response:
                return response, _read(response, deadline)
        except (HTTPError, OSError) as failure:
            if time.monotonic() >= deadline:
                raise DeadlineExceededError(f"{self._url} did not answer in time") from None
            cause = failure.__cause__ or failure.__context__ or failure
            if type(cause) is http.client.BadStatusLine:  # its subclass means a closed connection
                advice = "does not speak HTTP/1; for a gRPC port, use grpc://"
                raise UnavailableError(f"{self._url} {advice}") from None
            raise UnavailableError(f"cannot reach {self._url}{self._way}: {cause}") from None

    def _proxys_error(self, head: urllib3.BaseHTTPResponse, body: bytes) -> GipfError:
        message = f"{self._url} answered with HTTP status {head.status}"
        if target := head.get_redirect_location():
            message += f", a redirect to {target.partition('?')[0]}"
        elif "json" in head.headers.get("Content-Type", ""):
            message += f": {body[:200].decode(errors='replace')}"
        if limit := _TOO_LARGE.get(head.status):
            return LimitExceededError(f"the request is too large: {message}", {"limit": limit})
        return UnavailableError(message) if head.status in _PASSING else GipfError(message)


def _refusal(body: bytes) -> GipfError | None:
    """None unless it is the service's own."""
    with suppress(ValueError, LookupError, TypeError):
        error = json.loads(body)["error"]
        if (info := error["details"][0])["domain"] == DOMAIN:
            return error_for(info["reason"], error["message"], info["metadata"])
    return None


def _retry_after(head: urllib3.BaseHTTPResponse) -> float | None:
    with suppress(KeyError, InvalidHeader):
        return urllib3.Retry().parse_retry_after(head.headers["Retry-After"])
    return 0 if head.status == 429 else None


def _read(response: Any, deadline: float) -> bytes:
    """A socket's own timeout starts anew with each byte that trickles in."""
    chunks = []
    while (left := deadline - time.monotonic()) > 0:
        if response.connection and response.connection.sock:
            response.connection.sock.settimeout(left)
        chunks.append(response.read1(2**20))
        if not chunks[-1]:
            return b"".join(chunks)
    raise TimeoutError


def _path(pattern: str, fields: dict[str, Any]) -> str:
    path, _, name = pattern.removesuffix("}").partition("{")
    if name and name not in fields:
        raise MalformedRequestError(f"{name} is missing", {"field": name})
    path += quote(fields.pop(name), safe="") if name else ""
    return f"{path}?{urlencode(fields, doseq=True)}" if fields else path
