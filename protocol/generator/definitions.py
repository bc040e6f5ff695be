"""The tools' definitions in each profile and each vendor's form, and the schema of a next step.

They are written out whole, so that no host needs code to convert them.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from .model import DefinitionError, Protocol, Tool

Schema = dict[str, Any]

PROFILES = ("full", "small")
REFS = '"REFS"'
"""Stands in a step's schema for the refs on offer."""
_REF_PATTERN = "^e[0-9]+$"
# These change only what is shown. MCP takes a tool without annotations to be destructive.
_HARMLESS = ("navigate", "back", "scroll", "switch_window")
_DONE = Tool("done", "host", "Stop, and answer the user.", {"answer": {"type": "string"}}, ("answer",))


def tools_in(protocol: Protocol, host: str, profile: str = "full") -> list[Tool]:
    tools = {tool.name: tool for tool in protocol.tools_of(host)}
    if profile == "small":
        return [_shortened(tools[name], **entry) for name, entry in protocol.small["tools"].items()]
    return [_with_steps(tool, tools, protocol.max_steps) if tool.steps else tool for tool in tools.values()]


def _shortened(tool: Tool, description: str, arguments: Sequence[str] = (), required: Sequence[str] = ()) -> Tool:
    kept = {name: _only(tool.arguments[name], "type", "items") for name in arguments}
    return replace(tool, description=description, arguments=kept, required=tuple(required) or tool.required)


def _with_steps(batch: Tool, tools: dict[str, Tool], most: int) -> Tool:
    """A step is one object with the arguments of all its tools, which costs far less than a choice among them."""
    properties: Schema = {"tool": {"type": "string", "enum": list(batch.steps)}}
    for tool in batch.steps:
        for name, schema in tools[tool].arguments.items():
            if properties.setdefault(name, _only(schema, "type", "items"))["type"] != schema["type"]:
                raise DefinitionError(f"the argument {name} has two types among the steps of a batch")
    step = {"type": "object", "properties": properties, "required": ["tool"], "additionalProperties": False}
    steps = {"type": "array", "items": step, "minItems": 1, "maxItems": most}
    return replace(batch, arguments={"steps": steps}, required=("steps",))


def _only(schema: Any, *keys: str) -> Schema:
    return {key: value for key, value in schema.items() if key in keys}


def _schema(tool: Tool, *, closed: bool = True) -> Schema:
    required = {"required": list(tool.required)} if tool.required else {}
    others = {"additionalProperties": False} if closed else {}
    return {"type": "object", "properties": dict(tool.arguments), **required, **others}


def _strict(schema: Schema) -> Schema:
    """OpenAI's strict mode wants every property required, so one that may be left out takes null."""
    if "items" in schema:
        return schema | {"items": _strict(schema["items"])}
    if "properties" not in schema:
        return schema
    properties = {
        name: _strict(each) if name in schema.get("required", ()) else _nullable(_strict(each))
        for name, each in schema["properties"].items()
    }
    return schema | {"properties": properties, "required": list(properties), "additionalProperties": False}


def _nullable(schema: Schema) -> Schema:
    if "$ref" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    return schema | {"type": [schema["type"], "null"]} | ({"enum": [*schema["enum"], None]} if "enum" in schema else {})


def _annotations(tool: Tool) -> Schema:
    if not tool.acts:
        return {"annotations": {"readOnlyHint": True}}
    return {"annotations": {"destructiveHint": tool.name not in _HARMLESS}}


def _forms(host: str) -> dict[str, Callable[[Tool, Schema], Schema]]:
    def head(tool: Tool) -> Schema:
        return {"name": tool.name, "description": tool.description}

    def function(tool: Tool, schema: Schema) -> Schema:
        return head(tool) | {"parameters": _strict(schema), "strict": True}

    # Google's Python SDK writes the key as Python does. Its REST API and its other SDKs don't.
    gemini_key = "parameters_json_schema" if host == "python" else "parametersJsonSchema"
    return {
        "mcp": lambda tool, schema: head(tool) | {"inputSchema": schema} | _annotations(tool),
        "anthropic": lambda tool, schema: head(tool) | {"input_schema": schema},
        "openai": lambda tool, schema: {"type": "function", "function": function(tool, schema)},
        "openai_responses": lambda tool, schema: {"type": "function"} | function(tool, schema),
        "gemini": lambda tool, schema: head(tool) | {gemini_key: schema},
    }


def _step_schema(tools: Sequence[Tool], refs: dict[str, set[str]], *, has_refs: bool) -> Schema:
    choices = []
    for tool in (*tools, _DONE):
        own = refs.get(tool.name, set())
        if tool.kind == "batch" or (not has_refs and own & set(tool.required)):
            continue
        arguments = {
            name: {"$ref": "#/$defs/ref"} if name in own else schema
            for name, schema in tool.arguments.items()
            if has_refs or name not in own
        }
        name = {"type": "string", "enum": [tool.name], "description": tool.description}
        properties = {"tool": name, "arguments": _schema(replace(tool, arguments=arguments))}
        choices.append(_strict({"type": "object", "properties": properties, "required": list(properties)}))
    # A strict schema can't have a choice at its top.
    schema = _strict({"type": "object", "properties": {"step": {"anyOf": choices}}, "required": ["step"]})
    return schema | ({"$defs": {"ref": {"type": "string", "enum": [json.loads(REFS)]}}} if has_refs else {})


def tables(protocol: Protocol, host: str) -> dict[str, Any]:
    """What each host's template of tools needs. Definitions and schemas are compact JSON."""
    tools = {profile: tools_in(protocol, host, profile) for profile in PROFILES}
    refs = {
        tool.name: {name for name, schema in tool.arguments.items() if schema.get("pattern") == _REF_PATTERN}
        for tool in tools["full"]
    }
    forms = _forms(host)

    def text(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    steps = next(list(tool.steps) for tool in tools["full"] if tool.steps)
    bad_batch = protocol.phrases["badBatch"].replace("MOST", str(protocol.max_steps)).replace("TOOLS", ", ".join(steps))
    return {
        "tools": tools["full"],
        "phrases": {**protocol.phrases, "badBatch": bad_batch},
        "formats": list(forms),
        "steps": steps,
        "refs_mark": REFS,
        "profiles": [
            {
                "name": profile,
                "budget": protocol.small["budget"] if profile == "small" else protocol.budget["default"],
                "tools": [tool.name for tool in listed],
                "definitions": {
                    form: text([write(tool, _schema(tool, closed=profile == "full")) for tool in listed])
                    for form, write in forms.items()
                },
                "step": text(_step_schema(listed, refs, has_refs=True)),
                "step_without_refs": text(_step_schema(listed, refs, has_refs=False)),
            }
            for profile, listed in tools.items()
        ],
    }
