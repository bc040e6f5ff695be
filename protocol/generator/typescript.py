"""The runtime's parameters, tools, error codes and ARIA facts."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from .model import Field, Protocol
from .rendering import render

_TYPES = {
    "boolean": "boolean",
    "integer": "number",
    "number": "number",
    "target": "Target",
    "object": "object | null",
    "file": "object",
    "map": "Record<string, string>",
    "word": "true | string",
    "tristate": 'true | "mixed"',
}
_RULE_TYPES = {"text": "string", "selector": "string", "file": "object"}
_UNSET = {"boolean": False, "integer": 0, "number": 0, "object": None}


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {
        "type": _type,
        "rule": _rule,
        "without_descriptions": _without_descriptions,
    }
    return {
        f"bridges/js/src/generated/{name}.ts": render(f"typescript/{name}.ts.j2", filters, protocol=protocol)
        for name in ("aria", "errors", "grounding", "messages", "params", "secrets", "tools")
    }


def _type(field: Field) -> str:
    name = field.type if field.is_message else _TYPES.get(field.type, "string")
    return (f"({name})[]" if " " in name else f"{name}[]") if field.list else name


def _rule(field: Field) -> str:
    """A parameter that is left out and has no default reads as empty, false or 0."""
    unset: object = [] if field.list else _UNSET.get(field.type, "")
    rule: dict[str, object] = {
        "type": _RULE_TYPES.get(field.type, field.type),
        "list": field.list or None,
        "required": field.required or None,
        "choices": list(field.choices) or None,
    }
    parts = {key: value for key, value in rule.items() if value is not None}
    parts["default"] = unset if field.default is None else field.default
    return "{ " + ", ".join(f"{key}: {json.dumps(value)}" for key, value in parts.items()) + " }"


def _without_descriptions(schema: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in schema.items() if key != "description"}
