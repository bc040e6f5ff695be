"""What the tools are called and what they take."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated import tools as table
from ..generated.tools import Format, Profile


def tool_definitions(format: Format = "mcp", profile: Profile = "full") -> list[dict[str, Any]]:
    """The tools, in the form that MCP or a vendor's API takes."""
    forms = table.DEFINITIONS[checked_profile(profile)]
    definitions: list[dict[str, Any]] = json.loads(forms[_one_of("format", format, forms)])
    return definitions


def step_schema(text: str, profile: Profile = "full") -> dict[str, Any]:
    """A JSON Schema of the next step, for a model with no tool calling. It allows only the refs that `text` offers."""
    refs = dict.fromkeys(filter(None, re.findall(table.OFFERED_REF_PATTERN, text)))
    schemas = table.STEP_SCHEMAS if refs else table.STEP_SCHEMAS_WITHOUT_REFS
    source = schemas[checked_profile(profile)].replace(table.REFS_MARK, ",".join(map(json.dumps, refs)))
    schema: dict[str, Any] = json.loads(source)
    return schema


def checked_profile(profile: object) -> str:
    return _one_of("profile", profile, table.DEFINITIONS)


def _one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise BridgeError("bad_request", f"{name} must be one of {', '.join(choices)}, not {excerpt(value)}")
    return value


def runtime_arguments(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """In a script, `__proto__` would set the object's prototype, where the runtime's checks don't look."""
    if "__proto__" in arguments:
        raise BridgeError("bad_request", '"__proto__" is no argument')
    return _given(arguments)


def checked_arguments(name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of a host tool."""
    from jsonschema import Draft202012Validator

    schemas = {tool["name"]: tool["inputSchema"] for tool in tool_definitions()}
    given = _given(arguments)
    if fault := next(Draft202012Validator(schemas[name]).iter_errors(given), None):
        raise BridgeError("bad_request", f"{fault.path[0] if fault.path else name}: {fault.message}")
    return given


def _given(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Some models write null for each argument that they leave out."""
    return {key: value for key, value in arguments.items() if value is not None}
