"""Proxies, trusted certificates and name lookups, all against stand-ins on loopback."""

import os
import select
import socket
import socketserver
import ssl
import struct
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import grpc
import pytest
import trustme

from bench.processes import free_port
from bench.wire import START
from gipf_client import Client, UnavailableError
from gipf_client._launch import launch
from gipf_client._network import proxy_for

NAME = "referee.test"


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@contextmanager
def serving(kind, handler):
    with kind(("127.0.0.1", 0), handler) as listener:
        listener.daemon_threads, listener.block_on_close = True, False
        threading.Thread(target=listener.serve_forever, args=(0.02,), daemon=True).start()
        yield listener.server_address[1]
        listener.shutdown()


@pytest.fixture
def proxy(request, secure):
    """Its address, and the heads of the requests that it got. Every name leads to loopback."""
    heads, tls = [], ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(secure[1].with_name("own.pem"))

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            if getattr(request, "param", "") == "https":
                self.request = tls.wrap_socket(self.request, server_side=True)
            heads.append(head := self.request.recv(65536))
            verb, target = head.decode().split()[:2]
            port = urlsplit(target if verb != "CONNECT" else f"//{target}").port
            with socket.create_connection(("127.0.0.1", port)) as far, suppress(OSError):
                if verb == "CONNECT":
                    self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    far.sendall(head)
                other = {far: self.request, self.request: far}
                while (ready := select.select(other, [], [], 20)[0]) and (data := ready[0].recv(65536)):
                    other[ready[0]].sendall(data)

    with serving(socketserver.ThreadingTCPServer, Relay) as port:
        yield f"127.0.0.1:{port}", heads


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A server with TLS, and the file of its authority."""
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1", NAME).private_key_and_cert_chain_pem.write_to_path(folder / "own.pem")
    with launch(f"--tls-cert={folder}/own.pem", f"--tls-key={folder}/own.pem") as server:
        yield server, folder / "ca.pem"


def plays(url, **how):
    with Client(url, **{"retries": 0, "timeout": 20} | how) as client:
        return client.apply(START, "e5").move == "e5"


@pytest.mark.parametrize("protocol", ["http_url", "grpc_url"])
@pytest.mark.parametrize("variable", ["http_proxy", "https_proxy"])
def test_other_hosts_go_through_the_proxy_and_this_one_does_not(
    server, secure, proxy, monkeypatch, protocol, variable
):
    (address, heads), url = proxy, getattr(server if variable == "http_proxy" else secure[0], protocol)
    monkeypatch.setenv(variable, f"http://me:s3cret@{address}")
    assert plays(url, ca_file=secure[1])
    assert heads == []
    assert plays(url.replace("127.0.0.1", NAME), ca_file=secure[1])
    (head,) = heads
    assert NAME.encode() in head.splitlines()[0]
    assert b"Basic bWU6czNjcmV0" in head


@pytest.mark.parametrize(
    ("url", "variables", "chosen"),
    [
        ("http://a.test", {"HTTP_PROXY": "p:1", "https_proxy": "p:2"}, None),
        ("https://a.test", {"HTTPS_PROXY": "p:1", "all_proxy": "p:2"}, "p:1"),
        ("grpc://a.test", {"http_proxy": "", "ALL_PROXY": "http://p/"}, "p:1080"),
        ("grpcs://a.test", {"https_proxy": "p:1", "grpc_proxy": "p:2"}, "p:2"),
        ("http://a.test", {"all_proxy": "https://p"}, "p:443"),
        ("http://a.test", {"all_proxy": "socks5://p:1", "no_proxy": "a.test"}, None),
        ("http://b.a.test", {"http_proxy": "p:1", "no_proxy": "c.test, .A.test"}, None),
        ("http://ba.test", {"http_proxy": "p:1", "NO_PROXY": "a.test"}, "p:1"),
        ("http://192.0.2.7", {"http_proxy": "p:1", "no_proxy": "a.test,192.0.2.0/24"}, None),
        ("http://a.test", {"http_proxy": "p:1", "no_proxy": "*"}, None),
        ("http://localhost", {"http_proxy": "p:1"}, None),
        ("grpc://[::1]:1", {"http_proxy": "p:1"}, None),
    ],
)
def test_the_choice_of_a_proxy(monkeypatch, url, variables, chosen):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert getattr(proxy_for(urlsplit(url)), "netloc", None) == chosen


@pytest.mark.parametrize("proxy", ["https"], indirect=True)
def test_rest_goes_through_a_proxy_that_speaks_tls(server, secure, proxy, monkeypatch):
    monkeypatch.setenv("all_proxy", f"https://{proxy[0]}")
    monkeypatch.setenv("SSL_CERT_FILE", str(secure[1]))
    for url in server.http_url, secure[0].http_url:
        assert plays(url.replace("127.0.0.1", NAME))
    assert [head.split()[0] for head in proxy[1]] == [b"POST", b"CONNECT"]


@pytest.mark.parametrize("protocol", ["http_url", "grpc_url"])
@pytest.mark.parametrize("password", ["p%40ss", "p@ss"])
def test_a_login_with_an_at_sign_reaches_the_proxy(server, proxy, monkeypatch, protocol, password):
    monkeypatch.setenv("http_proxy", f"http://me:{password}@{proxy[0]}")
    assert plays(getattr(server, protocol).replace("127.0.0.1", NAME))
    assert b"Basic bWU6cEBzcw==" in proxy[1][0]


@pytest.mark.parametrize(
    ("scheme", "given"),
    [("http", "socks5"), ("https", "socks5h"), ("grpc", "socks4"), ("grpcs", "https"), ("grpc", "http")],
)
def test_a_proxy_that_cannot_be_used_is_not_passed_by(monkeypatch, scheme, given):
    monkeypatch.setenv("all_proxy", f"{given}://me:s3cret%40@127.0.0.1:1")
    monkeypatch.setattr(grpc, "__version__", "1.68.0")  # which cannot read that login
    with pytest.raises(ValueError, match="proxy") as refusal:
        Client(f"{scheme}://{NAME}")
    assert "s3cret" not in str(refusal.value)


def test_a_variable_that_names_no_proxy_is_named(monkeypatch):
    monkeypatch.setenv("http_proxy", "http://p:port")
    with pytest.raises(ValueError, match="http_proxy does not name a proxy"):
        Client(f"http://{NAME}")


@pytest.mark.parametrize("protocol", ["http_url", "grpc_url"])
def test_both_transports_trust_what_the_system_trusts(secure, monkeypatch, protocol):
    server, authority = secure
    with pytest.raises(UnavailableError):
        plays(getattr(server, protocol))
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))
    assert plays(getattr(server, protocol))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_ca_file_as_people_save_it(secure, tmp_path, encoding):
    server, authority = secure
    (saved := tmp_path / "ca.pem").write_text(
        f"# Főtanúsítvány\n{authority.read_text()}", encoding, newline="\r\n"
    )
    assert plays(server.http_url, ca_file=saved)
    assert plays(server.grpc_url, ca_file=saved)


def test_a_ca_file_without_a_certificate_is_named(tmp_path):
    (tmp_path / "ca.pem").touch()
    with pytest.raises(ValueError, match=r"ca\.pem holds no PEM certificate"):
        Client("grpcs://127.0.0.1:1", ca_file=tmp_path / "ca.pem")


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="needs a second loopback address")
def test_a_grpc_client_soon_finds_the_pod_that_replaces_another(monkeypatch):
    """Without its setting, gRPC would not look the name up again for 30 seconds."""
    pods, port = ["127.0.0.1"], free_port()

    class Names(socketserver.BaseRequestHandler):
        def handle(self):
            query, sock = self.request
            question = query[12 : query.index(b"\0", 12) + 5]
            found = pods if question[-4:-2] == b"\0\1" else []
            records = [struct.pack("!HHHIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(pod) for pod in found]
            head = query[:2] + struct.pack("!5H", 0x8180, 1, len(records), 0, 0)
            sock.sendto(b"".join([head, question, *records]), self.client_address)

    with serving(socketserver.UDPServer, Names) as dns, launch("--host=127.0.0.2", f"--grpc-port={port}"):
        channel = grpc.insecure_channel
        monkeypatch.setattr(
            grpc, "insecure_channel", lambda to, options: channel(f"dns://127.0.0.1:{dns}/{to}", options)
        )
        with Client(f"grpc://{NAME}.:{port}", retries=9) as client:
            with launch(f"--grpc-port={port}"):
                assert client.apply(START, "e5").move == "e5"
            pods[:] = ["127.0.0.2"]
            assert client.apply(START, "f6").move == "f6"
