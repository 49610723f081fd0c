"""gRPC reflection, for tools such as grpcurl."""

from typing import Any

from google.protobuf import any_pb2, descriptor_pb2, descriptor_pool, duration_pb2
from google.rpc import error_details_pb2
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2

from gipf.v1 import rules_pb2
from gipf_service.wire.calls import SERVICE

# Each after those that it imports.
_MODULES = (any_pb2, descriptor_pb2, duration_pb2, error_details_pb2, health_pb2, reflection_pb2, rules_pb2)


def add_reflection(server: Any) -> None:
    """Python's descriptors leave out JSON names, without which tools spell fields unlike REST does."""
    pool = descriptor_pool.DescriptorPool()
    for module in _MODULES:
        file = descriptor_pb2.FileDescriptorProto.FromString(module.DESCRIPTOR.serialized_pb)
        for message in file.message_type:
            known = module.DESCRIPTOR.message_types_by_name[message.name].fields_by_name
            for field in message.field:
                field.json_name = known[field.name].json_name
        pool.Add(file)
    services = [SERVICE.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME]
    reflection.enable_server_reflection(services, server, pool)
