"""OpenTelemetry traces: one span a call. Imported only when traces are wanted."""

import time
from collections.abc import Mapping

from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from gipf_server.logs import Entry
from gipf_service import VERSION
from gipf_service.wire.calls import SERVICE


class Traces:
    def __init__(self, exporter: SpanExporter) -> None:
        ours = Resource.create({"service.name": "gipf-rules", "service.version": VERSION})
        self._provider = TracerProvider(resource=ours.merge(OTELResourceDetector().detect()))
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("gipf_service", VERSION)

    def record(self, call: Entry, headers: Mapping[str, str], seconds: float) -> str:
        """Makes the span of a finished call from its log entry, and returns the trace's id."""
        now = time.time_ns()
        span = self._tracer.start_span(
            f"{SERVICE.full_name}/{call['method']}",
            TraceContextTextMapPropagator().extract(headers),
            SpanKind.SERVER,
            {"rpc.service": SERVICE.full_name, "rpc.method": call["method"]}
            | {f"gipf.{key}": call[key] for key in ("protocol", "game", "reason", "request_id")},
            start_time=now - int(seconds * 1e9),
        )
        if call["level"] != "info":
            span.set_status(StatusCode.ERROR, call["reason"])
        span.end(now)
        return f"{span.get_span_context().trace_id:032x}"

    def close(self) -> None:
        self._provider.shutdown()
