"""What the Python client makes of a busy service, and of a gateway that answers in its place."""

import json
import threading
import time
from contextlib import ExitStack
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from gipf_client import Client, GipfError, OverloadedError, UnavailableError
from gipf_server.admission import overloaded
from gipf_service.refusals import error_of

BUSY = json.dumps({"error": error_of(overloaded("is busy"))})
JSON = {"Content-Type": "application/json"}
GOOD = (200, JSON, '{"version": "mock"}')


@pytest.fixture
def pauses(monkeypatch):
    """The client's pauses, which take no time. Other threads keep the real `sleep`."""
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=(taken := []).append)
    monkeypatch.setattr("gipf_client._transport.time", clock)
    return taken


@pytest.fixture
def answering():
    """A client whose calls get these answers in turn. `ports` collects where the calls came from."""

    def connect(*answers, **how):
        waiting = list(answers)

        class Gateway(BaseHTTPRequestHandler):
            protocol_version, wbufsize = "HTTP/1.1", -1

            def do_GET(self):
                connect.ports.add(self.client_address[1])
                status, headers, body = waiting.pop(0)
                self.send_response_only(status)
                for name, value in (headers | {"Content-Length": len(body)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode())

        gateway = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Gateway))
        threading.Thread(target=gateway.serve_forever, args=(0.01,)).start()
        stack.callback(gateway.shutdown)
        return stack.enter_context(Client(f"http://127.0.0.1:{gateway.server_port}", **how))

    connect.ports = set()
    with ExitStack() as stack:
        yield connect


@pytest.mark.parametrize("busy", [(503, JSON, BUSY), (429, {}, ""), (503, {"Retry-After": "0"}, "")])
def test_a_busy_service_is_asked_again_and_again_on_one_connection(answering, pauses, busy):
    assert answering(*[busy] * 12, (502, {}, ""), GOOD).list_games().version == "mock"
    assert (len(pauses), len(answering.ports)) == (13, 1)


def test_an_absent_service_is_given_up_and_retries_limit_both(answering, pauses):
    with pytest.raises(UnavailableError):
        answering(*[(502, {}, "")] * 7, GOOD).list_games()
    with pytest.raises(OverloadedError):
        answering(*[(503, JSON, BUSY)] * 3, GOOD, retries=2).list_games()
    assert len(pauses) == 6 + 2


def test_retry_after_is_honoured(answering, pauses):
    client = answering(
        (429, {"Retry-After": "7"}, ""),
        (503, {"Retry-After": "4"}, BUSY),
        (429, {"Retry-After": "soon"}, ""),
        (429, {"Retry-After": formatdate(2**32, usegmt=True)}, ""),
    )
    with pytest.raises(UnavailableError, match="429"):  # at once, since the deadline comes first
        client.list_games()
    assert list(map(int, pauses)) == [7, 4, 0]


def test_a_redirect_names_its_target(answering):
    with pytest.raises(GipfError, match=r"301, a redirect to https://127\.0\.0\.1:1/v1/games$"):
        answering((301, {"Location": "https://127.0.0.1:1/v1/games"}, "")).list_games()


@pytest.mark.parametrize(
    "body",
    [
        {"message": "no key"},
        {"error": "no key"},
        {"error": {"message": "no key", "details": "none"}},
        {"error": {"message": "no key", "details": [{"reason": "NOT_FOUND", "domain": "a", "metadata": {}}]}},
        ["no key"],
    ],
)
def test_a_gateways_error_is_not_taken_for_the_services(answering, body):
    with pytest.raises(GipfError, match=r"HTTP status 403: .*no key") as failure:
        answering((403, JSON, json.dumps(body))).list_games()
    assert type(failure.value) is GipfError


def test_a_login_page_is_no_picture(answering):
    with pytest.raises(GipfError, match="did not answer as the referee does"):
        answering((200, {"Content-Type": "text/html"}, "<html>")).render("position")
