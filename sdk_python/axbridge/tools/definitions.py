"""What the tools are called and what they take."""

from __future__ import annotations

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from ..errors import BridgeError, excerpt
from ..model.options import suggestion


def tool_definitions() -> list[dict[str, Any]]:
    """The tools of `axbridge mcp`, each with a `name`, a `description` and an `inputSchema` in JSON Schema."""
    tools: list[dict[str, Any]] = json.loads((files("axbridge") / "data" / "tools.json").read_bytes())
    return tools


def checked_arguments(name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Without the nulls, which some models write for each argument that they leave out."""
    from jsonschema import Draft202012Validator

    schemas = {tool["name"]: tool["inputSchema"] for tool in tool_definitions()}
    if name not in schemas:
        raise BridgeError("bad_request", f"there is no tool {excerpt(name)}{suggestion(name, list(schemas))}")
    given = {key: value for key, value in arguments.items() if value is not None}
    if fault := next(Draft202012Validator(schemas[name]).iter_errors(given), None):
        raise BridgeError("bad_request", f"{fault.path[0] if fault.path else name}: {fault.message}")
    return given
