"""Counting the calls that gRPC drops from its own queue, which no handler ever sees."""

import asyncio
import json
import time
from collections import deque
from importlib import import_module
from typing import Any

import grpc

from gipf_server import logs, metrics

PENDING_SECONDS = 5  # how long gRPC keeps a call that we have not taken
_LOOKS_A_SECOND = 2


class Drops(grpc.aio.ServerInterceptor):
    """gRPC counts the calls that arrive. Those that were not taken either still wait, or were dropped."""

    def __init__(self) -> None:
        self._taken = 0

    async def intercept_service(self, continuation: Any, handler_call_details: Any) -> Any:
        self._taken += 1
        return await continuation(handler_call_details)

    async def report_for_ever(self) -> None:
        # The package grpcio-channelz calls the same function, but only to serve it to everyone.
        read = import_module("grpc._cython.cygrpc").channelz_get_servers
        looks = deque([(0, 0)], maxlen=(PENDING_SECONDS + 1) * _LOOKS_A_SECOND)
        reported = 0
        while True:
            await asyncio.sleep(1 / _LOOKS_A_SECOND)
            arrived = sum(int(its["data"].get("callsStarted", 0)) for its in json.loads(read(0))["server"])
            looks.append((arrived - self._taken, arrived))
            # Nothing waits once all has been still for a while. Under load, the shortest queue must do.
            is_still = len(set(list(looks)[-3:])) == 1
            if (calls := (looks[-1] if is_still else min(looks))[0] - reported) > 0:
                reported += calls
                metrics.count_call("grpc", "", "", metrics.DROPPED, 0, calls)
                logs.log({"time": time.time(), "level": "warning", "message": "dropped", "calls": calls})
