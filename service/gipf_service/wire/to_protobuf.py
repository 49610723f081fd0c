"""Replies from their JSON form to protobuf bytes.

Building sub-messages is what the protobuf library does slowly. The wire format is only fields, one after
another, so this writes them directly, and a `Constant` is written only once.
"""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from google.protobuf import any_pb2, message_factory
from google.protobuf.descriptor import Descriptor

from gipf_engine.core.memo import Memo
from gipf_service.handlers.constants import Constant
from gipf_service.wire.fields import is_map, is_repeated
from gipf_service.wire.status import packed

Encoder = Callable[[Any], bytes]

_VARINT, _FIXED64, _SIZED = 0, 1, 2  # wire types
_LONG_LIST = 30


def to_protobuf(descriptor: Any, message: object) -> bytes:
    return _encoder(descriptor)(message)


def _varint(number: int) -> bytes:
    number &= 2**64 - 1
    return bytes((number,)) if number < 128 else bytes((number & 127 | 128,)) + _varint(number >> 7)


_VARINTS = Memo(_varint, most=16384)


def _sized(body: bytes) -> bytes:
    return _VARINTS[len(body)] + body


_WORDS: Memo[str, bytes] = Memo(lambda word: _sized(word.encode()), most=16384)


@cache
def _encoder(descriptor: Descriptor) -> Encoder:
    if descriptor.full_name == "google.protobuf.Any":
        return lambda info: any_pb2.Any(**packed(info)).SerializeToString()
    fields = {field.json_name: _field(field) for field in descriptor.fields}
    present = {field.json_name for field in descriptor.fields if field.has_presence}
    return lambda message: b"".join(
        [fields[key](value) for key, value in message.items() if value or key in present]
    )


def _field(field: Any) -> Encoder:
    """Takes the field's value, which is no empty list, and gives its bytes with their tag."""
    if field.message_type:
        return _messages(field)
    if field.type == field.TYPE_STRING:
        return _strings(field)
    if field.type == field.TYPE_DOUBLE:
        return lambda number: _tag(field, _FIXED64) + struct.pack("<d", number)
    if field.enum_type and is_repeated(field):
        tag, numbers = _tag(field, _SIZED), {v.name: _varint(v.number) for v in field.enum_type.values}
        return lambda names: tag + _sized(b"".join(map(numbers.__getitem__, names)))
    tag = _tag(field, _VARINT)
    if field.enum_type:
        return {
            v.name: tag + _varint(v.number) if v.number else b"" for v in field.enum_type.values
        }.__getitem__
    return lambda number: tag + _VARINTS[int(number)]  # JSON has 64-bit numbers as text


def _tag(field: Any, wire_type: int) -> bytes:
    return _varint(field.number << 3 | wire_type)


def _strings(field: Any) -> Encoder:
    tag, kind = _tag(field, _SIZED), message_factory.GetMessageClass(field.containing_type)

    def many(words: Sequence[str]) -> bytes:
        if len(words) > _LONG_LIST:  # the library is quick at these, and they would flood the table
            return kind(**{field.name: words}).SerializeToString()
        return tag + tag.join(map(_WORDS.__getitem__, words))

    return many if is_repeated(field) else lambda text: tag + _sized(text.encode())


def _messages(field: Any) -> Encoder:
    tag, encode = _tag(field, _SIZED), _encoder(field.message_type)

    def sized(message: Any) -> bytes:
        known = _sized(encode(message))
        if isinstance(message, Constant):
            message.sized = known
        return known

    def many(messages: list[Any]) -> bytes:
        return tag + tag.join([getattr(message, "sized", None) or sized(message) for message in messages])

    if is_map(field):
        return lambda entries: many([{"key": key, "value": value} for key, value in entries.items()])
    return many if is_repeated(field) else lambda one: tag + (getattr(one, "sized", None) or sized(one))
