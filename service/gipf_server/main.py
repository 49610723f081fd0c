"""Starts the server: checks the settings, claims the ports, loads the games, and forks the workers."""

import logging
import os
import ssl
import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gipf_engine import GAME_IDS, Position
from gipf_server.ports import StartError, listen_for_http, reserve_for_grpc
from gipf_server.settings import Settings, usable_cpus
from gipf_server.trace_settings import trace_exporter
from gipf_server.tuning import tune_process
from gipf_service.handlers import METHODS
from gipf_service.handlers.method import Method

# Gunicorn and Flask read these. They are meant for some other program, and would break this one.
_FOREIGN_VARIABLES = (
    "FLASK_DEBUG",
    "FORWARDED_ALLOW_IPS",
    "GUNICORN_FD",
    "GUNICORN_PID",
    "LISTEN_FDS",
    "LISTEN_PID",
    "SCRIPT_NAME",
    "WEB_CONCURRENCY",
)


def serve(settings: Settings, methods: Mapping[str, Method] = METHODS) -> None:
    """Runs until a signal ends it. Raises StartError if it cannot begin."""
    for name in _FOREIGN_VARIABLES:
        os.environ.pop(name, None)
    # gRPC's own log is not JSON, and its threads would hang on a standard error that nobody reads.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    logging.captureWarnings(True)  # some come from imports, and would be lines that are not JSON
    from gipf_server.master import run_master  # gunicorn and gRPC read variables as they are imported

    tls = _tls_options(settings)
    trace_exporter()
    http = listen_for_http(settings.host, settings.http_port)
    with reserve_for_grpc(settings.host, settings.grpc_port) as reserved:
        host, http_port = http.getsockname()[:2]
        settings = replace(
            settings,
            host=host if host == "0.0.0.0" else settings.host,  # what `::` comes to without IPv6
            http_port=http_port,
            grpc_port=reserved.getsockname()[1],
            workers=settings.workers or usable_cpus(),
        )
        if sys.platform != "linux":
            reserved.close()  # BSD kernels give connections to the closest match, even if it does not listen
        for game in GAME_IDS:  # before the fork, so that the workers share the tables
            Position.new(game).follow()
        tune_process()
        run_master(settings, methods, {"bind": f"fd://{http.detach()}", **tls})


def _tls_options(settings: Settings) -> dict[str, Any]:
    if not (settings.tls_cert or settings.tls_key):
        return {}
    if not (settings.tls_cert and settings.tls_key):
        raise StartError("TLS needs both --tls-cert and --tls-key")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except OSError as error:
        raise StartError(f"cannot load {settings.tls_cert} with {settings.tls_key}: {error}") from None
    return {
        "certfile": settings.tls_cert,
        "keyfile": settings.tls_key,
        "ssl_context": lambda conf, make: context,
    }
