"""The Swift library's options, messages, error codes, actions and tools, and its copy of the runtime."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .definitions import tables
from .model import ROOT, DefinitionError, Field, Protocol, Tool
from .rendering import camel, pascal, render

_FOLDER = "bridges/ios/Sources/AxBridgeKit/Generated"
_FILES = ("Actions", "CopyRule", "ErrorCodes", "Messages", "Options", "Runtime", "StateTerms", "Tools")
_BUNDLES = ROOT / "sdk_python/axbridge/data"
_WIDTH = 120
_KEYWORDS = {
    "default",
    "func",
    "in",
    "internal",
    "private",
    "protocol",
    "public",
    "repeat",
    "static",
    "switch",
    "where",
}

# Each type's Swift type, and the method of Record that reads it.
_TYPES = {
    "boolean": ("Bool", "bool"),
    "integer": ("Int", "int"),
    "number": ("Double", "number"),
    "string": ("String", "string"),
    "text": ("String", "string"),
    "selector": ("String", "string"),
    "word": ("String", "word"),
    "tristate": ("NodeState.Tristate", "tristate"),
    "map": ("[String: String]", "strings"),
    "id": ("JSON", "id"),
    "file": ("UploadFile", ""),
    "target": ("any ActionTarget", ""),
}
# What a missing key decodes as: always, or if it is marked `empty`.
_ALWAYS_EMPTY = {"boolean": "false", "tristate": ".off", "map": "[:]"}
_EMPTY = {"integer": "0", "number": "0", "string": '""', "text": '""'}

# Released names and types that don't follow from the protocol.
_NAMES = {"State": "NodeState", "Cut": "Snapshot.Cut", "ScrollPosition": "Outcome.ScrollPosition"}
_LABELS = {("check", "checked"): "_", ("drag", "target"): "to"}
_PROPERTIES = {
    ("Outcome", "effect"): ("Effect", 'wire.required("effect", Record.choice)'),
    ("Outcome", "cut"): ("Int", 'wire.record("cut")?.int("changes") ?? 0'),
    ("State", "level"): ("Int?", 'wire.number("level").flatMap { Int(exactly: $0) }'),
}
# These, and the messages that they hold, get a struct.
_PUBLIC_MESSAGES = ("Outcome", "Viewport", "Cut", "PageContent")
_INTERNAL_MESSAGES = ("Found", "Message", "ToolReply")


@dataclass(frozen=True)
class _Property:
    field: Field
    type: str
    decoding: str


@dataclass(frozen=True)
class _Struct:
    name: str
    doc: str
    is_public: bool
    properties: list[_Property]


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {
        "doc": _doc,
        "encoding": _encoding,
        "identifier": _identifier,
        "literal": _literal,
        "parameter": _parameter,
        "range": _range,
        "tool_arguments": _tool_arguments,
        "type": _parameter_type,
    }
    bundles = {
        name: (_BUNDLES / f"{name}.js").read_text("utf-8").strip() for name in ("runtime", "hooks", "early", "relay")
    }
    values = {"protocol": protocol, "structs": _structs(protocol), "table": tables(protocol, "swift"), **bundles}
    return {f"{_FOLDER}/{name}.swift": render(f"swift/{name}.swift.j2", filters, **values) for name in _FILES}


def _structs(protocol: Protocol) -> list[_Struct]:
    public = _with_their_parts(protocol, _PUBLIC_MESSAGES)
    wanted = public | _with_their_parts(protocol, _INTERNAL_MESSAGES)
    return [
        _Struct(
            _NAMES.get(name, name),
            message.doc,
            name in public,
            [_property(name, field) for field in message.fields if field.hosts],
        )
        for name, message in protocol.messages.items()
        if name in wanted
    ]


def _with_their_parts(protocol: Protocol, names: tuple[str, ...]) -> set[str]:
    found, unread = set(names), list(names)
    while unread:
        name = unread.pop()
        fields = [field for field in protocol.messages[name].fields if (name, field.name) not in _PROPERTIES]
        parts = {field.type for field in fields if field.is_message and field.hosts} - found
        found |= parts
        unread += parts
    return found


def _property(message: str, field: Field) -> _Property:
    if (message, field.name) in _PROPERTIES:
        return _Property(field, *_PROPERTIES[message, field.name])
    kind, reader = _type_and_reader(field)
    key = json.dumps(field.name)
    if field.list:
        required = ", required: true" if field.required else ""
        return _Property(field, f"[{kind}]", f"wire.items({key}, Record.{reader}{required})")
    if field.required:
        return _Property(field, kind, f"wire.required({key}, Record.{reader})")
    if field.empty or field.type in _ALWAYS_EMPTY:
        empty = f"{kind}(Record())" if field.is_message else (_ALWAYS_EMPTY | _EMPTY)[field.type]
        return _Property(field, kind, f"wire.{reader}({key}) ?? {empty}")
    return _Property(field, f"{kind}?", f"wire.{reader}({key})")


def _type_and_reader(field: Field) -> tuple[str, str]:
    if field.is_message:
        return _NAMES.get(field.type, field.type), "decoded"
    if field.choices:
        return pascal(field.name), "choice"
    if field.type not in _TYPES:
        raise DefinitionError(f"Swift has no type for {field.name}, which is {field.type}")
    return _TYPES[field.type]


def _is_optional(field: Field) -> bool:
    return not field.list and (field.nullable or (not field.required and field.default is None))


def _parameter_type(field: Field) -> str:
    kind = _type_and_reader(field)[0]
    if field.list:
        return f"[{kind}]"
    if not _is_optional(field):
        return kind
    return f"({kind})?" if field.type == "target" else f"{kind}?"


def _parameter(field: Field, action: str = "", is_first: bool = False) -> str:
    """An action's node, and the text that it requires, go without a label."""
    is_bare = (is_first and field.type == "target") or (field.type == "text" and field.required)
    label = _LABELS.get((action, field.name), "_" if is_bare else "")
    declared = f"{label} {_identifier(field.host_name)}: {_parameter_type(field)}".lstrip()
    if field.required or field.nullable:
        return declared
    if field.default is None:
        return f"{declared} = {'[]' if field.list else 'nil'}"
    return f"{declared} = {f'.{_identifier(field.default)}' if field.choices else _literal(field.default)}"


def _encoding(field: Field) -> str:
    """An expression of type JSON, or JSON? for an optional parameter."""
    value = _identifier(field.host_name) + ("?" if _is_optional(field) else "")
    if field.type == "target":
        return f"{value}.asTarget"
    if field.type == "file":
        return f"try {value}.toWire()"
    return f"{value}.rawValue.json" if field.choices else f"{value}.json"


def _range(field: Field) -> str:
    """The arguments of checkRange."""
    most = "" if field.maximum is None else f", to: {_literal(field.maximum)}"
    return f'"{field.host_name}", {_identifier(field.host_name)}, from: {_literal(field.minimum)}{most}'


def _tool_arguments(tool: Tool) -> list[_Property]:
    """For a tool that the host runs, so nothing else would check them."""
    arguments = []
    for name, schema in tool.arguments.items():
        if schema.keys() - {"type", "description"} or schema["type"] not in _TYPES:
            raise DefinitionError(f"Swift can't check the schema of {tool.name}'s argument {name}")
        field = Field(name, schema["type"], camel(name), required=name in tool.required)
        method = "required" if field.required else "optional"
        decoding = f'given.{method}("{name}", "{field.type}", Record.{_TYPES[field.type][1]})'
        arguments.append(_Property(field, _parameter_type(field), decoding))
    return arguments


def _identifier(name: str) -> str:
    return f"`{name}`" if name in _KEYWORDS else camel(name)


def _literal(value: Any) -> str:
    if isinstance(value, str):
        escaped = value.replace("\\", "\\\\").replace('"', '\\"')
        return '"' + re.sub("[^ -~]", lambda found: f"\\u{{{ord(found[0]):x}}}", escaped) + '"'
    return f"{value:_}" if type(value) is int and value >= 100_000 else json.dumps(value)


def _doc(text: str, indent: int = 0) -> str:
    start = " " * indent + "/// "
    return textwrap.fill(text, _WIDTH, initial_indent=start, subsequent_indent=start)
