"""The wire's JSON Schema."""

from __future__ import annotations

import json
from typing import Any

from .model import Field, Message, Protocol
from .rendering import MARK, camel

_TYPES: dict[str, dict[str, Any]] = {
    "id": {"type": ["string", "integer"]},
    "word": {"type": ["boolean", "string"]},
    "tristate": {"enum": [True, False, "mixed"]},
    "map": {"type": "object", "additionalProperties": {"type": "string"}},
}


def outputs(protocol: Protocol) -> dict[str, str]:
    # A key has one meaning in most results. Those are checked in every result, whichever kind it is taken for.
    keys: dict[str, list[dict[str, Any]]] = {}
    for name in protocol.results:
        for field in protocol.messages[name].fields:
            shapes = keys.setdefault(field.name, [])
            if _shape(field) not in shapes:
                shapes.append(_shape(field))
    result = {
        "type": "object",
        "properties": {key: shapes[0] if len(shapes) == 1 else {"anyOf": shapes} for key, shapes in keys.items()},
        "anyOf": [{"$ref": f"#/$defs/{camel(name)}"} for name in protocol.results],
    }
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": MARK,
        "title": f"axbridge reply, wire version {protocol.wire_version}",
        "description": "Readers ignore keys that they don't know.",
        "type": "object",
        "required": ["v", "ok"],
        "properties": {"v": {"const": protocol.wire_version}},
        "oneOf": [{"$ref": "#/$defs/success"}, {"$ref": "#/$defs/failure"}],
        "$defs": {
            "success": {"required": ["result"], "properties": {"ok": {"const": True}, "result": result}},
            "failure": {
                "required": ["error"],
                "properties": {"ok": {"const": False}, "error": {"$ref": "#/$defs/error"}},
            },
            **{camel(name): _message(message) for name, message in protocol.messages.items()},
        },
    }
    return {"sdk_python/axbridge/data/wire.schema.json": json.dumps(schema, indent=2) + "\n"}


def _message(message: Message) -> dict[str, Any]:
    schema = {
        "type": "object",
        "description": message.doc,
        "required": [field.name for field in message.fields if field.required],
        "anyOf": [{"required": [key]} for key in message.one_of],
        "properties": {
            field.name: _shape(field) | ({"description": field.doc} if field.doc else {}) for field in message.fields
        },
    }
    return {key: value for key, value in schema.items() if value}


def _shape(field: Field) -> dict[str, Any]:
    base = (
        {"$ref": f"#/$defs/{camel(field.type)}"} if field.is_message else _TYPES.get(field.type, {"type": field.type})
    )
    limits = {
        "enum": list(field.choices) or None,
        "minimum": field.minimum,
        "maximum": field.maximum,
        "pattern": field.pattern,
    }
    shape = base | {key: value for key, value in limits.items() if value is not None}
    return {"type": "array", "items": shape} if field.list else shape
