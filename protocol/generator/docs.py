"""The reference pages under docs/generated."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from .definitions import tools_in
from .model import Field, Protocol
from .rendering import render

PAGES = ("errors", "methods", "options", "tools")


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[[Any], str]]
    filters = {"type": _type, "field_type": _field_type, "field_default": _field_default, "field_doc": _field_doc}
    values = {"protocol": protocol, "small": tools_in(protocol, "python", "small")}
    return {f"docs/generated/{page}.md": render(f"docs/{page}.md.j2", filters, **values) for page in PAGES}


def _type(schema: Mapping[str, Any]) -> str:
    if "items" in schema:
        return f"list of {_type(schema['items'])}s"
    if "maximum" in schema:
        return f"{schema['type']}, {schema['minimum']} to {schema['maximum']}"
    return "ref" if "pattern" in schema else str(schema["type"])


def _field_type(field: Field) -> str:
    if field.choices:
        return ", ".join(f"`{choice}`" for choice in field.choices)
    if field.list:
        return f"list of {field.type}s"
    return field.type if field.minimum is None else f"{field.type} from {field.minimum}"


def _field_default(field: Field) -> str:
    if field.default is None:
        return "Required" if field.required else ""
    return f"`{field.default if isinstance(field.default, str) else json.dumps(field.default)}`"


def _field_doc(field: Field) -> str:
    return field.doc.replace("*", r"\*")
