"""The OpenAPI document of the REST facade, made from the proto and its comments."""

import re
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorProto, MethodDescriptorProto

Json = dict[str, Any]

_MESSAGES, _ENUMS, _SERVICES, _MEMBERS = 4, 5, 6, 2  # steps of a path in SourceCodeInfo
_SCALARS: dict[int, Json] = {
    Field.TYPE_STRING: {"type": "string"},
    Field.TYPE_BOOL: {"type": "boolean"},
    Field.TYPE_INT32: {"type": "integer", "format": "int32"},
    Field.TYPE_UINT64: {"type": "string", "format": "uint64", "pattern": "^[0-9]+$"},
    Field.TYPE_DOUBLE: {"type": "number", "format": "double"},
}

# Real values for the required fields, so that "try it" in a viewer, and a fuzzer, get past the first check.
_EXAMPLES = {
    "game": "yinsh",
    "position": "yinsh:1:standard:4/7/8/9/10/9/10/9/8/7/4:place:1:1:0,0",
    "move": "e5",
    "depth": 2,
    "state": {"game": "yinsh"},
    "moves": ["e5", "f6"],
    "calls": [{"newGame": {"game": "yinsh", "view": "VIEW_BASIC"}}],
}
# What an example needs beside the required fields.
_ALSO_SHOWN = {
    "ApplyRequest": ["move"],
    "ReplayRequest": ["game", "moves"],
    "BatchRequest": ["calls"],
    "PlayRequest": ["game", "move"],
    "ReviewRequest": ["game", "moves"],
}


def _in_json(comment: str) -> str:
    """A comment on one line, with the fields that it names spelt as JSON spells them."""

    def camel(name: re.Match[str]) -> str:
        return re.sub("_([a-z])", lambda part: part[1].upper(), name[0])

    return re.sub("`[a-z_]+`", camel, " ".join(comment.split()))


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(description: str, **properties: Json) -> Json:
    return {"type": "object", "description": description, "properties": properties, "required": [*properties]}


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}


class _Schemas:
    """A reply always has its fields and a request need not, so a message in both gets an `Input` twin."""

    def __init__(self, source: FileDescriptorProto) -> None:
        places = source.source_code_info.location
        self.comments = {tuple(place.path): _in_json(place.leading_comments) for place in places}
        self._messages = {m.name: (i, m) for i, m in enumerate(source.message_type)}
        self._enums = {e.name: (i, e) for i, e in enumerate(source.enum_type)}
        text = _SCALARS[Field.TYPE_STRING]
        self.made: dict[str, Json] = {
            "ErrorInfo": _object(
                "Why a call was refused, for programs.",
                **{"@type": text},
                domain=text,
                reason=text,
                metadata={"type": "object", "additionalProperties": text},
            )
        }
        self.made["ErrorResponse"] = _object("A refusal.", error=self.message("Error", sent=False))

    def message(self, name: str, *, sent: bool) -> Json:
        title = f"{name}Input" if sent and not name.endswith(("Request", "Call")) else name
        self.made[title] = self.shape(name, sent=sent)
        return _ref(title)

    def shape(self, name: str, *, sent: bool) -> Json:
        index, message = self._messages[name]
        schema = _object(self.comments[_MESSAGES, index])
        for number, field in enumerate(message.field):
            comment = self.comments[_MESSAGES, index, _MEMBERS, number]
            entry = next((m for m in message.nested_type if field.type_name.endswith(f".{m.name}")), None)
            value = self._value(entry.field[1] if entry else field, sent)
            if entry:
                value = {"type": "object", "additionalProperties": value}
            elif field.label == Field.LABEL_REPEATED:
                value = {"type": "array", "items": value}
            schema["properties"][field.json_name] = value | {"description": comment}
            always = not field.HasField("oneof_index") or comment.startswith("Always present")
            if comment.startswith("Required.") if sent else always:
                schema["required"].append(field.json_name)
        if sent and (shown := [*schema["required"], *_ALSO_SHOWN.get(name, ())]):
            schema["examples"] = [{field: _EXAMPLES[field] for field in shown}]
        if not schema["required"]:
            del schema["required"]
        return schema | ({"additionalProperties": False} if sent else {})

    def _value(self, field: Field, sent: bool) -> Json:
        name = field.type_name.rpartition(".")[2]
        if name == "Any":
            return _ref("ErrorInfo")
        if field.type == Field.TYPE_MESSAGE:
            return self.message(name, sent=sent)
        if field.type != Field.TYPE_ENUM:
            return _SCALARS[field.type]
        index, enum = self._enums[name]
        values = [
            f"`{v.name}`: {self.comments[_ENUMS, index, _MEMBERS, i]}" for i, v in enumerate(enum.value)
        ]
        description = "\n- ".join([self.comments[_ENUMS, index], *values])
        self.made[name] = {"type": "string", "description": description, "enum": [v.name for v in enum.value]}
        return _ref(name)


def _operation(schemas: _Schemas, method: MethodDescriptorProto, route: Any, verb: str) -> Json:
    request, response = (name.rpartition(".")[2] for name in (method.input_type, method.output_type))
    # As a plain string, generated clients would try to parse it as JSON.
    picture = {route.media_type: {"schema": {"type": "string", "format": "binary"}}}
    answer = picture if route.media_type else _json(schemas.message(response, sent=False))
    operation: Json = {
        "operationId": method.name + ("ByQuery" if verb == "get" and route.post else ""),
        "responses": {
            "200": {"description": "The answer.", "content": answer},
            "default": {"description": "A refusal.", "content": _json(_ref("ErrorResponse"))},
        },
    }
    if verb == "post":
        operation["requestBody"] = {"required": True, "content": _json(schemas.message(request, sent=True))}
        return operation
    shape = schemas.shape(request, sent=True)
    operation["responses"]["304"] = {"description": "The answer with this ETag still holds."}
    operation["parameters"] = [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in route.get else "query",
            "required": name in shape.get("required", ()),
            "description": schema.pop("description"),
            "schema": schema,
        }
        | ({"example": _EXAMPLES[name]} if name in _EXAMPLES else {})
        for name, schema in shape["properties"].items()
    ]
    return operation


def openapi_document(source: FileDescriptorProto, route_option: Any) -> Json:
    schemas = _Schemas(source)
    paths: dict[str, Json] = {}
    for number, method in enumerate(source.service[0].method):
        route = method.options.Extensions[route_option]
        summary = {"summary": schemas.comments[_SERVICES, 0, _MEMBERS, number]}
        for verb in ("get", "post"):
            if path := getattr(route, verb):
                paths.setdefault(path, {})[verb] = summary | _operation(schemas, method, route, verb)
    return {
        "openapi": "3.1.0",
        "info": {"title": "gipf-rules", "version": "v1", "description": schemas.comments[_SERVICES, 0]},
        "paths": paths,
        "components": {"schemas": dict(sorted(schemas.made.items()))},
    }
