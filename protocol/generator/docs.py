"""The reference pages under docs/generated."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .definitions import tools_in
from .model import Protocol
from .rendering import render


def outputs(protocol: Protocol) -> dict[str, str]:
    values = {"protocol": protocol, "small": tools_in(protocol, "python", "small")}
    return {"docs/generated/tools.md": render("docs/tools.md.j2", {"type": _type}, **values)}


def _type(schema: Mapping[str, Any]) -> str:
    if "items" in schema:
        return f"list of {_type(schema['items'])}s"
    if "maximum" in schema:
        return f"{schema['type']}, {schema['minimum']} to {schema['maximum']}"
    return "ref" if "pattern" in schema else str(schema["type"])
