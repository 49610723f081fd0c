"""Proxies and trusted certificates, found as curl finds them, for both remote transports."""

import os
import re
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

# Not HTTP_PROXY: under CGI, a request's header sets it.
_PLAIN = ("http_proxy", "all_proxy", "ALL_PROXY")
_SECURE = ("https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY")
_PROXY_VARIABLES = {
    "http": _PLAIN,
    "https": _SECURE,
    "grpc": ("grpc_proxy", *_PLAIN),
    "grpcs": ("grpc_proxy", *_SECURE),
}
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----", re.ASCII)
_CURLS_PORTS = {"http": 1080, "https": 443}


def proxy_for(url: SplitResult) -> SplitResult | None:
    """With a port. None for this machine and for what `no_proxy` names. Refuses one that cannot be used."""
    name = next((name for name in _PROXY_VARIABLES[url.scheme] if os.environ.get(name, "").strip()), None)
    if name is None or _is_direct((url.hostname or "").rstrip(".")):
        return None
    given = os.environ[name].strip()
    usable = ["http"] if url.scheme.startswith("grpc") else list(_CURLS_PORTS)
    with suppress(ValueError):
        proxy = urlsplit(given if "://" in given else f"http://{given}")
        if proxy.scheme in usable and proxy.hostname:
            port = _CURLS_PORTS[proxy.scheme]
            return proxy if proxy.port else proxy._replace(netloc=f"{proxy.netloc.rstrip(':')}:{port}")
    raise ValueError(
        f"the variable {name} does not name a proxy that {url.scheme}:// can use, such as "
        f"{' or '.join(f'{scheme}://proxy.example.com:3128' for scheme in usable)}; "
        f"to connect directly, add {url.hostname} to no_proxy"
    )


def _is_direct(host: str) -> bool:
    listed = (os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")).lower().replace(",", " ").split()
    if "*" in listed:
        return True
    try:
        address = ip_address(host)
    except ValueError:
        return any(f".{host}".endswith(f".{name.strip('*.')}") for name in ("localhost", *listed))
    for entry in listed:
        with suppress(ValueError):
            if address in ip_network(entry.strip("[]"), strict=False):
                return True
    return address.is_loopback or address.is_unspecified


def read_certificates(path: str | Path) -> str:
    """The PEM certificates in a file, whatever stands around them and however it was saved."""
    import chardet  # slow to load, and seldom needed

    data = Path(path).read_bytes()
    if certificates := _certificates_in(data.decode(chardet.detect(data)["encoding"] or "ascii", "replace")):
        return certificates
    raise ValueError(f"{path} holds no PEM certificate")


def _certificates_in(text: str) -> str:
    return "".join(f"{found}\n" for found in _CERTIFICATE.findall(text))


def certificates_for_grpc() -> str:
    """What `https://` trusts, as PEM, since gRPC would use a list of its own.

    A file that gRPC's own variable names replaces the system's, but not what OpenSSL's variables name.
    """
    named = os.environ.get("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH")
    own = _certificates_in(Path(named).read_text("latin-1")) if named and os.path.isfile(named) else ""
    if own and not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        return own
    return own + _system_certificates()


def _system_certificates() -> str:
    loaded = ssl.create_default_context().get_ca_certs(binary_form=True)
    certificates = list(map(ssl.DER_cert_to_PEM_cert, loaded))
    paths = ssl.get_default_verify_paths()
    # OpenSSL reads its folders only when it needs to, and does not list a server's self-signed certificate.
    folders = os.environ.get(paths.openssl_capath_env, paths.openssl_capath).split(os.pathsep)
    files = [file for folder in folders if folder for file in Path(folder).glob("????????.[0-9]")]
    for file in [*files, *([Path(paths.cafile)] if paths.cafile else [])]:
        with suppress(OSError):
            certificates.append(_certificates_in(file.read_text("latin-1")))
    return "".join(dict.fromkeys(certificates))
