"""The server's settings. Each is a flag, `--http-port`, and a variable, `GIPF_HTTP_PORT`."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any

from gipf_service.budget import Limits

LOG_LEVELS = ("debug", "info", "warning", "error")
_LIMITS = {
    "request": "bytes in a request, after decompression",
    "position": "characters in a position",
    "move": "characters in a move",
    "replay": "moves in a replay",
    "batch": "calls in a batch",
    "reply": "bytes of protobuf in a reply",
    "work": "units of work for a request; the default is about one CPU second",
}


def _number(kind: type[int] | type[float], least: int, most: int = 2**31 - 1) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= (number := kind(text)) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number from {least} to {most}")

    return read


def _log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise ArgumentTypeError(f"{text!r} is none of {', '.join(LOG_LEVELS)}")
    return text.lower()


def _setting(default: Any, read: Callable[[str], object], meaning: str) -> Any:
    return field(default=default, metadata={"read": read, "meaning": meaning})


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", str, "the address to listen on; :: is every address, IPv4 too")
    http_port: int = _setting(8080, _number(int, 0, 65535), "the port for REST; 0 picks a free one")
    grpc_port: int = _setting(50051, _number(int, 0, 65535), "the port for gRPC; 0 picks a free one")
    workers: int = _setting(0, _number(int, 0, 1024), "processes; 0 is one for each CPU that may be used")
    cors_origins: str = _setting("*", str, "origins that browsers may call from, with commas between")
    tls_cert: str = _setting("", str, "a PEM certificate chain, which turns on TLS on both ports")
    tls_key: str = _setting("", str, "its PEM private key")
    drain_seconds: float = _setting(
        0, _number(float, 0, 3600), "how long to serve on, not ready, after SIGTERM"
    )
    request_seconds: float = _setting(
        20, _number(float, 1, 3600), "how long an HTTP exchange may take in all"
    )
    grpc_connection_seconds: float = _setting(
        60,
        _number(float, 1, 86400),
        "after how long a gRPC client is asked to reconnect, so that load spreads",
    )
    log_level: str = _setting("info", _log_level, "info logs every call, warning only trouble")
    limits: Limits = field(default_factory=Limits)


def _read_setting(read: Callable[[str], object], note: str, text: str) -> object:
    try:
        return read(text)
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f"{error}{note}") from None


def add_flags(parser: ArgumentParser) -> None:
    flags = [
        (f.name, f.default, f.metadata["read"], f.metadata["meaning"]) for f in fields(Settings) if f.metadata
    ]
    flags += [(f"max_{f.name}", f.default, _number(int, 1), _LIMITS[f.name]) for f in fields(Limits)]
    for name, default, read, meaning in flags:
        variable = f"GIPF_{name.upper()}"
        given = os.environ.get(variable, "").strip()
        # An empty variable counts as unset, except where "none" is what it would be meant to say.
        is_given = given or (name == "cors_origins" and variable in os.environ)
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=partial(_read_setting, read, f"; see {variable}" if given else ""),
            default=given if is_given else default,
            metavar="VALUE",
            help=f"{meaning} [{variable}]" + (f" (default: {default})" if default != "" else ""),
        )


def read_flags(args: Namespace) -> Settings:
    limits = Limits(**{f.name: getattr(args, f"max_{f.name}") for f in fields(Limits)})
    return Settings(**{f.name: getattr(args, f.name) for f in fields(Settings) if f.metadata}, limits=limits)


def usable_cpus(cgroups: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")) -> int:
    """The cores that this process may run on, or its container's CPU limit, rounded up, if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    own = next((line[4:] for line in _words(membership) if line.startswith("0::/")), "")
    quotas = [_words(cgroups / group / "cpu.max") for group in (Path(own), *Path(own).parents)]
    quotas.append(_words(cgroups / "cpu/cpu.cfs_quota_us") + _words(cgroups / "cpu/cpu.cfs_period_us"))
    limits = [math.ceil(int(q[0]) / int(q[1])) for q in quotas if len(q) == 2 and q[0].isdigit()]
    return min([cores, *limits])


def _words(path: Path) -> list[str]:
    try:
        return path.read_text().split()
    except OSError:
        return []
