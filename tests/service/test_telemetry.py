"""Metrics, logs and traces."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from bench.processes import eventually, log_of, worker_pids
from bench.wire import START, Wire, info_of
from gipf.v1 import rules_pb2 as pb
from gipf_client._launch import launch
from gipf_server.settings import Settings


def line_of(server, request_id):
    return eventually(lambda: next((e for e in log_of(server) if e.get("request_id") == request_id), None))


def test_metrics_are_summed_over_workers_and_hold_no_callers_text():
    with launch("--workers=2") as server, Wire(server) as wire:
        eventually(lambda: len(worker_pids(server)) == 2)
        for _ in range(30):
            wire.both("Apply", position=START, move="e5")
        wire.both("Apply", position=START, move="pass")
        wire.both("NewGame", game="unheard-of")
        wire.http("GET", "/unheard-of")
        text = wire.http("GET", "/metrics").body.decode()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    for protocol in ("rest", "grpc"):
        labels = {"protocol": protocol, "method": "Apply", "game": "yinsh"}
        values = {
            s.name: s.value for s in samples if s.labels in (labels, labels | {"reason": "ILLEGAL_MOVE"})
        }
        assert values.pop("gipf_call_seconds_sum") > 0
        assert values == {"gipf_calls_total": 31, "gipf_call_seconds_count": 31, "gipf_errors_total": 1}
    assert "unheard-of" not in text
    bounds = {float(sample.labels.get("le", 0)) for sample in samples}
    assert sorted(bounds)[-2] >= Settings().request_seconds  # the last is infinity


def test_each_call_has_a_log_line_with_its_request_id(server, wire):
    response = wire.http("GET", f"/v1/status?position={START}", headers={"X-Request-Id": "mine-1"})
    assert response.headers["X-Request-Id"] == "mine-1"
    _, call = wire.stub.GetStatus.with_call(
        pb.GetStatusRequest(position=START), metadata=[("x-request-id", "mine-2")]
    )
    assert dict(call.trailing_metadata())["x-request-id"] == "mine-2"
    for request_id, protocol in (("mine-1", "rest"), ("mine-2", "grpc")):
        line = line_of(server, request_id)
        assert (line["protocol"], line["method"], line["game"], line["reason"]) == (
            protocol,
            "GetStatus",
            "yinsh",
            "",
        )


def test_an_unsafe_request_id_is_replaced(server, wire):
    made = wire.http("GET", "/v1/state", headers={"X-Request-Id": '"}<script>'}).headers["X-Request-Id"]
    assert made.isalnum()
    assert line_of(server, made)["reason"] == "MALFORMED_REQUEST"


def test_a_bug_is_internal_on_every_path_and_is_logged_but_not_shown():
    broken = (
        "from gipf_engine import Position; from gipf_cli.main import main; "
        "Position.parse = lambda text: 1 / 0; raise SystemExit(main())"
    )
    with (
        launch("--log-level=error", command=[sys.executable, "-c", broken, "serve"]) as server,
        Wire(server) as wire,
    ):
        reply = wire.both("GetStatus", position=START)
        assert (reply["error"]["code"], info_of(reply)[0]) == (500, "INTERNAL")
        assert "division" not in str(reply)
        bad, good = wire.both(
            "Batch", calls=[{"getStatus": {"position": START}}, {"newGame": {"game": "yinsh"}}]
        )["results"]
        assert (bad, good["newGame"]["state"]["position"]) == (reply, START)
        eventually(lambda: sum("ZeroDivisionError" in e.get("exception", "") for e in log_of(server)) == 4)
        assert not any(entry.get("method") == "Batch" for entry in log_of(server))


TRACE, PARENT = "ab" * 16, "cd" * 8


@contextmanager
def collector(protocol):
    """Its address, and the groups of spans that it gets."""
    groups = []

    def export(body, context=None):
        groups.extend(ExportTraceServiceRequest.FromString(body).resource_spans)
        return b""

    class OverHttp(BaseHTTPRequestHandler):
        def do_POST(self):
            export(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    if protocol == "grpc":
        server = grpc.server(ThreadPoolExecutor(1))
        methods = {"Export": grpc.unary_unary_rpc_method_handler(export)}
        service = "opentelemetry.proto.collector.trace.v1.TraceService"
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, methods)])
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        yield f"http://127.0.0.1:{port}", groups
        server.stop(0)
    else:
        with HTTPServer(("127.0.0.1", 0), OverHttp) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}", groups
            server.shutdown()


def traced(protocol, **variables):
    """The log line of a call, and the (resource, span) pairs of that call on both protocols."""
    with collector(protocol) as (url, groups):
        env = {"OTEL_EXPORTER_OTLP_ENDPOINT": url, "OTEL_EXPORTER_OTLP_PROTOCOL": protocol, **variables}
        with launch(env=env) as server, Wire(server) as wire:
            headers = {
                "traceparent": f"00-{TRACE}-{PARENT}-01",
                "tracestate": "a=b",
                "x-request-id": "traced",
            }
            wire.http("GET", f"/v1/status?position={START}", headers=headers)
            wire.stub.GetStatus(pb.GetStatusRequest(position=START), metadata=list(headers.items()))
            line = line_of(server, "traced")
    return line, [(g.resource, span) for g in groups for scope in g.scope_spans for span in scope.spans]


@pytest.mark.parametrize(
    ("protocol", "variables", "name"),
    [("", {}, "gipf-rules"), ("grpc", {"OTEL_RESOURCE_ATTRIBUTES": "service.name=referee"}, "referee")],
)
def test_traces_join_the_callers_trace(protocol, variables, name):
    line, spans = traced(protocol, **variables)
    assert line["trace_id"] == TRACE
    told = [(s.name, s.trace_id.hex(), s.parent_span_id.hex(), s.trace_state) for _, s in spans]
    assert told == [("gipf.v1.RulesService/GetStatus", TRACE, PARENT, "a=b")] * 2
    assert {a.key: a.value.string_value for a in spans[0][0].attributes}["service.name"] == name


def test_traces_can_be_turned_off():
    line, spans = traced("", OTEL_TRACES_EXPORTER="none")
    assert ("trace_id" in line, spans) == (False, [])
