"""Calling a real server over each protocol without our own client, in the JSON form of the messages."""

import http.client
import json
from urllib.parse import urlencode, urlsplit

import grpc
from google.protobuf import json_format
from google.rpc import error_details_pb2, status_pb2

from gipf.v1 import rules_pb2, rules_pb2_grpc

METHODS = rules_pb2.DESCRIPTOR.services_by_name["RulesService"].methods_by_name
START = "yinsh:1:standard:4/7/8/9/10/9/10/9/8/7/4:place:1:1:0,0"
MIDDLE = "yinsh:1:standard:BBBB/6B/8/9/2wwWww3/9/10/9/8/7/WWWW:move:1:1:0,0"


def as_json(message):
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


def info_of(reply):
    """The reason and metadata of an error."""
    (info,) = reply["error"]["details"]
    assert info["@type"].endswith(error_details_pb2.ErrorInfo.DESCRIPTOR.full_name)
    assert info["domain"] == "gipf.v1"
    return info["reason"], info["metadata"]


def host_and_port(url):
    return urlsplit(url).hostname, urlsplit(url).port


class Wire:
    def __init__(self, server):
        self.server = server
        self.channel = grpc.insecure_channel(urlsplit(server.grpc_url).netloc)
        self.stub = rules_pb2_grpc.RulesServiceStub(self.channel)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.channel.close()

    def http(self, verb, path, body=None, headers=None):
        """The response, with its content as `body`."""
        connection = http.client.HTTPConnection(*host_and_port(self.server.http_url), timeout=60)
        try:
            connection.request(verb, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def json(self, verb, path, body=None, headers=None):
        response = self.http(verb, path, body, headers)
        reply = json.loads(response.body)
        assert response.status == (reply["error"]["code"] if "error" in reply else 200)
        assert response.headers["Content-Type"] == "application/json"
        return reply

    def rest(self, method, **request):
        route = METHODS[method].GetOptions().Extensions[rules_pb2.route]
        if route.post:
            return self.json("POST", route.post, json.dumps(request).encode())
        path = route.get.replace("{game}", urlencode({"": request.pop("game", "")})[1:].replace("+", "%20"))
        return self.json("GET", f"{path}?{urlencode(request, doseq=True)}")

    def grpc(self, method, **request):
        message = json_format.ParseDict(request, getattr(rules_pb2, f"{method}Request")())
        try:
            return as_json(getattr(self.stub, method)(message, timeout=60))
        except grpc.RpcError as failure:
            status = status_pb2.Status.FromString(
                dict(failure.trailing_metadata())["grpc-status-details-bin"]
            )
            code, text = failure.code(), failure.details()
        assert (status.code, status.message) == (code.value[0], text)
        return {"error": as_json(status) | {"code": None, "status": code.name}}

    def both(self, method, **request):
        """The answer, which must be the same over gRPC and over REST."""
        over_rest, over_grpc = self.rest(method, **request), self.grpc(method, **request)
        if "error" in over_grpc:
            over_grpc["error"]["code"] = over_rest["error"]["code"]
        assert over_rest == over_grpc
        return over_rest
