"""How many bytes a reply has in protobuf. The limit on a reply is stated in those, however it is sent."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from gipf_service.handlers.constants import Constant
from gipf_service.schema import ENUMS, MESSAGES, Field

Measure = Callable[[Any], int]


def protobuf_size(message: str, value: object) -> int:
    return _message(message)(value)


def _varint(number: int) -> int:
    return 10 if number < 0 else (number.bit_length() + 6) // 7 or 1


def _framed(size: int) -> int:
    return size + (1 if size < 128 else _varint(size))


def _text(text: str) -> int:
    return _framed(len(text if text.isascii() else text.encode()))


def _any(info: Any) -> int:
    """A packed `google.rpc.ErrorInfo`."""
    entries = sum(1 + _framed(2 + _text(key) + _text(value)) for key, value in info["metadata"].items())
    return 2 + _text(info["@type"]) + _framed(2 + _text(info["reason"]) + _text(info["domain"]) + entries)


@cache
def _message(message: str) -> Measure:
    if message == "Any":
        return _any
    fields = {field.json_name: _field(field) for field in MESSAGES[message]}
    present = {
        f.json_name
        for f in MESSAGES[message]
        if f.label == "optional" or (f.label == "plain" and f.type in MESSAGES)
    }

    def measure(value: Any) -> int:
        if known := getattr(value, "size", 0):
            return known
        size = sum([fields[key](item) for key, item in value.items() if item or key in present])
        if isinstance(value, Constant):
            value.size = size
        return size

    return measure


def _field(field: Field) -> Measure:
    """Takes the field's value, and counts its tags too."""
    tag, one = _varint(field.number << 3), _value(field.type)
    if field.label == "map":
        return lambda entries: sum(tag + _framed(2 + _text(key) + one(item)) for key, item in entries.items())
    if field.type in ENUMS and field.label == "repeated":
        return lambda names: tag + _framed(len(names))
    if field.type in ENUMS:
        return lambda name: tag + 1 if ENUMS[field.type][name] else 0
    if field.label != "repeated":
        return lambda item: tag + one(item)

    def many(items: Sequence[Any]) -> int:
        if one is _text and (joined := "".join(items)).isascii() and max(map(len, items)) < 128:
            return (tag + 1) * len(items) + len(joined)  # thousands of moves, without a call for each
        return tag * len(items) + sum(map(one, items))

    return many


def _value(kind: str) -> Measure:
    if kind == "string":
        return _text
    if kind in MESSAGES or kind == "Any":
        measure = _message(kind)
        return lambda value: _framed(measure(value))
    return (lambda number: 8) if kind == "double" else lambda number: _varint(int(number))
