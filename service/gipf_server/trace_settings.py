"""Whether traces are wanted, and how they are sent, from OpenTelemetry's usual variables."""

import os
from importlib import import_module
from typing import Any

from gipf_server.ports import StartError


def _otlp(name: str) -> str:
    specific, general = (os.environ.get(f"OTEL_EXPORTER_OTLP_{of}{name}", "") for of in ("TRACES_", ""))
    return specific.strip() or general.strip()


def trace_exporter() -> Any:
    """The class that exports spans, or None if no traces are wanted. Raises StartError if it cannot be."""
    asked = os.environ.get("OTEL_TRACES_EXPORTER", "").lower().replace(",", " ").split()
    disabled = os.environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true"
    if disabled or not _otlp("ENDPOINT") or (asked and "otlp" not in asked):
        return None
    protocol = "grpc" if _otlp("PROTOCOL").lower() == "grpc" else "http"  # Python has no http/json
    try:
        module = import_module(f"opentelemetry.exporter.otlp.proto.{protocol}.trace_exporter")
    except ImportError:
        raise StartError(
            "an OTLP endpoint is set, but traces need the extra: install gipf-rules[otel]"
        ) from None
    return module.OTLPSpanExporter
