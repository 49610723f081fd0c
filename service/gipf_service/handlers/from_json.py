"""Requests from JSON. It reads what `json_format` reads, faster, more leniently and with clearer errors."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from gipf_engine.core.errors import quoted
from gipf_engine.core.names import fold
from gipf_service.refusals import RefusalError, malformed
from gipf_service.schema import ENUMS, MESSAGES, Field

T = TypeVar("T")
Reader = Callable[[Any], Any]

_RANGES = {"int32": (-(2**31), 2**31 - 1), "uint64": (0, 2**64 - 1)}
_NUMBER = re.compile(r"\s*-?[0-9]{1,20}(\.[0-9]{1,20})?([eE][-+]?[0-9]{1,2})?\s*")
_MOST_ITEMS = 20_000
_TRUTHS = {"true": True, "1": True, "": True, "false": False, "0": False}
_ZEROS = {"string": "", "bool": False, "int32": 0, "uint64": "0", "double": 0.0}
_CALLS = {name: field for field in MESSAGES["BatchCall"] for name in (field.name, field.json_name)}


class ReadOnDemand(Sequence[T]):
    """A list whose items are read only when they are asked for, and may be refused then."""

    def __init__(self, items: Sequence[Any], read: Callable[[Any], T]) -> None:
        self._items = items
        self._read = read

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return ReadOnDemand(self._items[index], self._read)
        return self._read(self._items[index])


class _MisfitError(Exception):
    """A value that does not fit its field. The path grows as the error travels outward."""

    def __init__(self, cause: str, path: str = "") -> None:
        self.cause = cause
        self.path = path

    def inside(self, step: str) -> "_MisfitError":
        self.path = step + ("." if self.path[:1] not in ("", "[") else "") + self.path
        return self


def from_json(message: str, value: object) -> Any:
    """The request as the TypedDict named `message`: checked, with canonical names and its defaults."""
    try:
        return _message(message)(value)
    except _MisfitError as misfit:
        raise malformed(misfit.path, misfit.cause) from None


def defaults_of(message: str) -> dict[str, object]:
    """The message with no field set."""
    defaults: dict[str, object] = {}
    for field in MESSAGES[message]:
        if field.label in ("repeated", "map"):
            defaults[field.json_name] = () if field.label == "repeated" else MappingProxyType({})
        elif field.label == "plain" and field.type in ENUMS:
            defaults[field.json_name] = next(iter(ENUMS[field.type]))
        elif field.label == "plain" and field.type in _ZEROS:
            defaults[field.json_name] = _ZEROS[field.type]
        elif field.label == "plain" and not message.endswith("Request"):
            defaults[field.json_name] = defaults_of(field.type)
    return defaults


def parse_query(message: str, query: Mapping[str, list[str]]) -> dict[str, object]:
    """The JSON that query parameters stand for. A list is given by repeating its name, or with commas."""
    value: dict[str, object] = {}
    fields = {name: field for field in MESSAGES[message] for name in (field.name, field.json_name)}
    for name, texts in query.items():
        field = fields.get(name)
        if field and field.label == "repeated":
            value[name] = [item for text in texts for item in text.split(",") if item]
        elif field and len(texts) > 1:
            raise malformed(name, "is given more than once")
        elif field and field.type == "bool":
            value[name] = _TRUTHS.get(texts[0].lower(), texts[0])
        else:
            value[name] = texts[0]
    return value


def not_one_call() -> RefusalError:
    names = ", ".join(field.json_name for field in MESSAGES["BatchCall"])
    return malformed("calls", f"must each have exactly one of {names}")


@cache
def _message(message: str) -> Reader:
    readers = {field.json_name: (field.json_name, _field(field)) for field in MESSAGES[message]}
    known, defaults = ", ".join(readers) or "none", defaults_of(message)
    readers |= {field.name: readers[field.json_name] for field in MESSAGES[message]}

    def read(value: object) -> dict[str, object]:
        if not isinstance(value, dict):
            raise _MisfitError("must be a JSON object")
        fields: dict[str, object] = {}
        for key, item in value.items():
            if key not in readers:
                shown = key if key.isidentifier() and len(key) < 40 else quoted(key)
                raise _MisfitError(f"is not a field here; the fields are {known}", shown)
            name, reader = readers[key]
            if name in fields:
                raise _MisfitError("is given in two spellings", key)
            try:
                if reader is _text and type(item) is str:  # the usual case, without a call
                    fields[name] = item
                elif item is not None:
                    fields[name] = reader(item)
            except _MisfitError as misfit:
                raise misfit.inside(key) from None
        return defaults | fields

    return read


def _field(field: Field) -> Reader:
    if field.label == "map":
        return _text_map
    if field.type == "BatchCall":
        return _calls
    one: Reader
    if field.type in MESSAGES:
        one = _message(field.type)
    elif field.type in ENUMS:
        one = _enum(ENUMS[field.type])
    elif field.type in _RANGES:
        one = _integer(field.type)
    else:
        one = {"bool": _truth, "double": _fraction}.get(field.type, _text)
    return _list(one) if field.label == "repeated" else one


def _calls(value: object) -> Sequence[object]:
    if not isinstance(value, list):
        raise _MisfitError("must be a list")
    return ReadOnDemand(value, _call)


def _call(value: Any) -> object:
    given = [key for key in value if value[key] is not None] if isinstance(value, dict) else []
    if len(given) != 1 or given[0] not in _CALLS:
        raise not_one_call()
    field = _CALLS[given[0]]
    return {field.json_name: from_json(field.type, value[given[0]])}


def _list(one: Reader) -> Reader:
    def read(value: object) -> list[object]:
        if not isinstance(value, list):
            raise _MisfitError("must be a list")
        if one is _text and set(map(type, value)) == {str}:
            return value
        if len(value) > _MOST_ITEMS and one is not _text:
            raise _MisfitError(f"has {len(value)} entries, more than any request needs")
        items: list[object] = []
        try:
            items.extend(map(one, value))
        except _MisfitError as misfit:
            raise misfit.inside(f"[{len(items)}]") from None
        return items

    return read


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _MisfitError("must be a string")
    return value


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise _MisfitError("must be true or false")
    return value


def _fraction(value: object) -> float:
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _MisfitError("must be a number")
    return value


def _whole(value: object) -> int | None:
    if isinstance(value, str):
        return int(number) if _NUMBER.fullmatch(value) and (number := Decimal(value)) == int(number) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else None
    return value if type(value) is int else None


def _integer(kind: str) -> Reader:
    least, most = _RANGES[kind]

    def read(value: object) -> int | str:
        number = _whole(value)
        if number is None or not least <= number <= most:
            raise _MisfitError(f"must be a whole number from 0 to {most}")
        return str(number) if kind == "uint64" else number

    return read


def _enum(numbers: Mapping[str, int]) -> Reader:
    unspecified, *known = numbers
    prefix = unspecified.removesuffix("UNSPECIFIED")
    names: dict[object, str] = {
        form: name
        for name, number in numbers.items()
        for form in (name, number, fold(name), fold(name.removeprefix(prefix)))
    }

    def read(value: object) -> str:
        if isinstance(value, str) and (name := names.get(value) or names.get(fold(value))):
            return name
        if (number := _whole(value)) not in names:
            raise _MisfitError(f"must be one of {', '.join(known)}")
        return names[number]

    return read


def _text_map(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise _MisfitError("must be a JSON object")
    texts = {}
    for key, item in value.items():
        if not isinstance(item, str) and type(item) not in (int, float):
            raise _MisfitError("must be a string or a number", key[:40])
        whole = None if isinstance(item, str) else _whole(item)
        texts[key] = str(item if whole is None else whole)
    return texts
