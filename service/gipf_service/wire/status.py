"""A refusal as `google.rpc.Status` and `google.rpc.ErrorInfo`."""

from typing import Any

from google.rpc.error_details_pb2 import ErrorInfo
from google.rpc.status_pb2 import Status

from gipf_service import messages


def packed(info: messages.ErrorInfo) -> dict[str, Any]:
    """The fields of the `Any` that holds it."""
    value = ErrorInfo(domain=info["domain"], reason=info["reason"], metadata=info["metadata"])
    return {"type_url": info["@type"], "value": value.SerializeToString()}


def status_bytes(grpc_code: int, error: messages.Error) -> bytes:
    status = Status(code=grpc_code, message=error["message"], details=map(packed, error["details"]))
    return bytes(status.SerializeToString())
