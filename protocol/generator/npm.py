"""The npm package's types, action methods and tables."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from .definitions import tables
from .model import ROOT, Field, Method, Protocol
from .rendering import render

_MANIFEST = "bridges/npm/package.json"
_TYPES = {
    "boolean": "boolean",
    "integer": "number",
    "number": "number",
    "target": "Target",
    "file": "UploadFile",
    "map": "Record<string, string>",
    "id": "string | number",
    "word": "boolean | string",
    "tristate": 'boolean | "mixed"',
}


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {"type": _type, "signature": _signature, "value": _value}
    table = tables(protocol, "npm")
    return {
        f"bridges/npm/src/generated/{name}.ts": render(f"npm/{name}.ts.j2", filters, protocol=protocol, table=table)
        for name in ("actions", "browser-actions", "messages", "options", "tools", "wire")
    } | {_MANIFEST: _with_version()}


def _with_version() -> str:
    manifest = json.loads((ROOT / _MANIFEST).read_bytes()) | {"version": (ROOT / "VERSION").read_text().strip()}
    return json.dumps(manifest, indent=2) + "\n"


def _type(field: Field) -> str:
    if field.choices:
        return " | ".join(map(json.dumps, field.choices))
    name = field.type if field.is_message else _TYPES.get(field.type, "string")
    return f"{name}[]" if field.list else name


def _argument_type(param: Field) -> str:
    if param.secret:
        return "Entry"
    one = _type(param).removesuffix("[]")
    return (
        f"{one} | readonly {one}[]" if param.list else one + " | null" * (param.type == "target" and not param.required)
    )


def _signature(action: Method) -> str:
    """The target and what is required go by position, and the rest in one object."""
    first = [each for index, each in enumerate(action.params) if _goes_by_position(each, index)]
    rest = [each for each in action.params if each not in first]
    parts = [
        f"{each.host_name}{'?' * (not each.required and not each.nullable)}: {_argument_type(each)}" for each in first
    ]
    if rest:
        keys = "; ".join(f"{each.host_name}?: {_argument_type(each)}" for each in rest)
        parts.append(f"{{ {', '.join(each.host_name for each in rest)} }}: {{ {keys} }} = {{}}")
    return ", ".join(parts)


def _goes_by_position(param: Field, index: int) -> bool:
    is_target = param.type == "target" and param.name != "within"
    return param.required or is_target or (param.type == "boolean" and index == 1 and not param.keyword)


def _value(param: Field) -> str:
    if param.type == "target":
        return f"targetToWire({param.host_name})"
    value = f"listOf({param.host_name})" if param.list else param.host_name
    return f"filesToWire({value})" if param.type == "file" else value
