"""Claiming the two ports before any worker starts, so that trouble is one clear line."""

import errno
import socket


class StartError(Exception):
    """Why the server cannot start."""


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _bind(host: str, port: int, flag: str) -> socket.socket:
    try:
        claim = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if host == "::":  # every address, on a system without IPv6
            return _bind("0.0.0.0", port, flag)
        raise StartError(f"cannot listen on {address(host, port)}: {error}") from None
    try:
        if host == "::":  # IPv4 too, whatever the system's default is
            claim.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        claim.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        claim.bind((host, port))
    except (OSError, TypeError) as error:  # a name that is not even IDNA is a TypeError
        claim.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise StartError(f"port {port} is already in use on {host}; choose another with {flag}") from None
        raise StartError(f"cannot listen on {address(host, port)}: {error}") from None
    return claim


def listen_for_http(host: str, port: int) -> socket.socket:
    listener = _bind(host, port, "--http-port")
    listener.listen(2048)
    return listener


def reserve_for_grpc(host: str, port: int) -> socket.socket:
    """Each worker listens on this port by itself, and would share it with another instance in silence.

    So it is first bound without sharing, which fails if anybody listens there, and only then opened up.
    """
    claim = _bind(host, port, "--grpc-port")
    claim.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
    claim.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    return claim
