import json
import subprocess

import pytest

from bench.wire import START

pytestmark = pytest.mark.peers


def test_grpcurl_lists_the_service_and_plays_a_move(server):
    def grpcurl(what, *flags):
        command = ["grpcurl", "-plaintext", *flags, server.grpc_url.removeprefix("grpc://"), what]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def apply(move):
        return grpcurl("gipf.v1.RulesService/Apply", "-d", json.dumps({"position": START, "move": move}))

    assert {"gipf.v1.RulesService", "grpc.health.v1.Health"} <= set(grpcurl("list").stdout.split())
    assert json.loads(apply("E5").stdout)["state"]["toMove"] == "PLAYER_SECOND"
    assert '"rule": "place-first"' in apply("pass").stderr
