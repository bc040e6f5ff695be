"""What the tools are called and what they take."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated.tools import DEFINITIONS, KINDS
from ..model.option import suggestion


def tool_definitions() -> list[dict[str, Any]]:
    """The tools of `axbridge mcp`, each with a `name`, a `description` and an `inputSchema` in JSON Schema."""
    return copy.deepcopy(DEFINITIONS)


def kind_of(name: str) -> str:
    """`read` and `action` tools are run by the runtime, and `host` tools by this package."""
    if name not in KINDS:
        raise BridgeError("bad_request", f"there is no tool {excerpt(name)}{suggestion(name, KINDS)}")
    return KINDS[name]


def runtime_arguments(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """In a script, `__proto__` would set the object's prototype, where the runtime's checks don't look."""
    if "__proto__" in arguments:
        raise BridgeError("bad_request", '"__proto__" is no argument')
    return dict(arguments)


def checked_arguments(name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of a host tool, without the nulls that some models write for those that they leave out."""
    from jsonschema import Draft202012Validator

    schemas = {tool["name"]: tool["inputSchema"] for tool in DEFINITIONS}
    given = {key: value for key, value in arguments.items() if value is not None}
    if fault := next(Draft202012Validator(schemas[name]).iter_errors(given), None):
        raise BridgeError("bad_request", f"{fault.path[0] if fault.path else name}: {fault.message}")
    return given
