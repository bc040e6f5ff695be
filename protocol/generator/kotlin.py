"""The Kotlin library's options, messages, actions, tools, error codes and copy of the runtime."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from .definitions import tables
from .model import ROOT, DefinitionError, Field, Message, Method, Protocol
from .rendering import constant, pascal, render

_FOLDER = "bridges/android/src/main/kotlin/dev/axbridge/generated"
_FILES = (
    "ActionCallbacks",
    "Actions",
    "BlockingActions",
    "Messages",
    "Options",
    "Runtime",
    "StateTerms",
    "ToolProfiles",
    "Tools",
    "Wire",
)
_BUNDLES = ROOT / "sdk_python/axbridge/data"
# The JVM allows a constant 65,535 bytes, of which one code point takes at most 6.
_CONSTANT_LENGTH = 65_535 // 6
_INT_MAX = 2**31 - 1

# Each of these messages has a hand-written subclass, which decodes or hides the keys that are named here.
_SUBCLASSED = {"Node": {"children"}, "Snapshot": {"tree", "mode", "counts", "observerId", "seq"}, "Outcome": {"cut"}}
_CLASS_NAMES = {"State": "NodeState"}
# In any other message, a key with choices is a string, so that a later runtime can add one.
_ENUM_KEYS = {"effect": "Effect", "op": "Op"}

_TYPES = {
    "boolean": "Boolean",
    "integer": "Int",
    "number": "Double",
    "target": "ActionTarget",
    "file": "UploadFile",
    "map": "Map<String, String>",
    "tristate": "Tristate",
}
_GETTERS = {"boolean": "flag", "number": "number", "map": "map", "word": "word", "tristate": "tristate"}
_EMPTY = {"Boolean": "false", "Int": "0", "Double": "0.0", "String": '""', "Tristate": "Tristate.OFF"}
_SCHEMA_TYPES = {"string": "String", "boolean": "Boolean", "number": "Number"}


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {
        "argument": _argument,
        "checked": _checked,
        "class_name": _class_name,
        "constants": _constants,
        "declaration": _declaration,
        "decoded": _decoded,
        "is_vararg": _is_vararg,
        "key_type": _key_type,
        "keys": _keys,
        "literal": _literal,
        "schema_type": _schema_type,
    }
    values = {
        "protocol": protocol,
        "subclassed": [protocol.messages[name] for name in _SUBCLASSED],
        "parts": _parts(protocol),
        "table": tables(protocol, "kotlin"),
        "scripts": {
            **{f"{name}_script": _function(name) + '("install",{})' for name in ("runtime", "early", "hooks")},
            "relay_function": _function("relay"),
        },
    }
    return {f"{_FOLDER}/{name}.kt": render(f"kotlin/{name}.kt.j2", filters, **values) for name in _FILES}


def _function(bundle: str) -> str:
    """A bundle is a function of a method and its parameters."""
    return "(" + (_BUNDLES / f"{bundle}.js").read_text("utf-8").strip() + ")"


def _literal(text: str) -> str:
    def escape(match: re.Match[str]) -> str:
        units = match[0].encode("utf-16-be").hex(" ", 2).split()
        return "\\" + match[0] if match[0] in '\\"$' else "".join(f"\\u{unit}" for unit in units)

    return '"' + re.sub(r'[\\"$]|[^ -~]', escape, text) + '"'


def _constants(text: str) -> list[str]:
    return [_literal(text[start : start + _CONSTANT_LENGTH]) for start in range(0, len(text), _CONSTANT_LENGTH)]


def _class_name(name: str) -> str:
    return _CLASS_NAMES.get(name, name)


def _item_type(field: Field) -> str:
    if field.is_message:
        return _class_name(field.type)
    return "Long" if (field.maximum or 0) > _INT_MAX else _TYPES.get(field.type, "String")


# Options and parameters


def _declaration(field: Field, *, enums: bool = False) -> str:
    """Its name, type and default. With `enums`, choices are an enum of the field's name."""
    is_enum = enums and field.choices
    kind = pascal(field.name) if is_enum else _item_type(field)
    if field.list:
        return f"{field.host_name}: List<{kind}>" + ("" if field.required else " = emptyList()")
    if field.default is None:
        return f"{field.host_name}: {kind}" + ("" if field.required else "?" if field.nullable else "? = null")
    if is_enum:
        default = f"{kind}.{constant(field.default)}"
    elif kind == "String":
        default = _literal(field.default)
    else:
        default = json.dumps(float(field.default) if kind == "Double" else field.default)
    return f"{field.host_name}: {kind} = {default}"


def _checked(field: Field, *, enums: bool = False) -> str:
    """An expression that checks its value, and gives it for the wire."""
    name = field.host_name
    is_plain = not field.list and (field.required or field.default is not None)
    value = check = name if is_plain else "it"
    if field.type == "file":
        return f"filesToWire({name})"
    if enums and field.choices:
        check = f"{value}.word"
    elif field.type == "target":
        check = f"{value}.toTarget()"
    elif field.type in ("string", "selector"):
        check = f'notBlank("{name}", {value})'
    elif field.type == "number":
        check = f'finite("{name}", {value})'
    elif field.minimum is not None:
        check = f'atLeast({field.minimum}, "{name}", {value})'
    if check == value:
        return f"{name}.toList()" if field.list else name
    return check if is_plain else f"{name}.map {{ {check} }}" if field.list else f"{name}?.let {{ {check} }}"


def _is_vararg(field: Field, action: Method) -> bool:
    return field.list and field.required and field is action.params[-1] and _item_type(field) == "String"


def _argument(field: Field, action: Method) -> str:
    """How a method with a callback passes it on."""
    if not field.list:
        return field.host_name
    return ("*" if _is_vararg(field, action) else "") + f"{field.host_name}Copy"


def _schema_type(schema: dict[str, Any]) -> str:
    if schema["type"] not in _SCHEMA_TYPES or schema.keys() - {"type", "description"}:
        raise DefinitionError(f"Kotlin has no check for this argument of a host tool: {schema}")
    return _SCHEMA_TYPES[schema["type"]]


# Messages


def _keys(message: Message) -> list[Field]:
    return [key for key in message.fields if key.hosts and key.name not in _SUBCLASSED.get(message.name, ())]


def _parts(protocol: Protocol) -> list[Message]:
    """The result of `read`, and the other messages that a snapshot, a node or an outcome can hold."""
    names = [*_SUBCLASSED, "Change"]
    roots = len(names)
    names.append("PageContent")
    for name in names:
        held = [key.type for key in _keys(protocol.messages[name]) if key.is_message]
        names.extend(other for other in dict.fromkeys(held) if other not in names)
    return [protocol.messages[name] for name in names[roots:]]


def _key_type(key: Field) -> str:
    if key.name in _ENUM_KEYS:
        return _ENUM_KEYS[key.name]
    if key.list:
        return f"List<{_item_type(key)}>"
    return _item_type(key) + ("" if key.required or _when_missing(key) else "?")


def _when_missing(key: Field) -> str | None:
    if key.list:
        return "emptyList()"
    if key.type == "map":
        return "emptyMap()"
    if not key.empty and key.type not in ("boolean", "tristate"):
        return None
    return f"Record.EMPTY.to{_item_type(key)}()" if key.is_message else _EMPTY[_item_type(key)]


def _decoded(key: Field) -> str:
    """An expression that reads it from the Record `wire`."""
    if key.name in _ENUM_KEYS:
        return f'wire.choice("{key.name}")'
    kind = _item_type(key)
    whole = "whole" if kind == "Long" else "integer" if key.minimum is None else "count"
    getter = "record" if key.is_message else whole if key.type == "integer" else _GETTERS.get(key.type, "text")
    make = {"Node": "Node.from(it, documentId)", "Change": "Change(it, documentId)"}.get(kind, f"it.to{kind}()")
    if key.is_message and key.list:
        return f'wire.records("{key.name}").map {{ {make} }}'
    getter += "s" if key.list else ""
    if key.required:
        return f'wire.need("{key.name}", Record::{getter})' + (f".let {{ {make} }}" if key.is_message else "")
    value = f'wire.{getter}("{key.name}")' + (f"?.let {{ {make} }}" if key.is_message else "")
    missing = _when_missing(key)
    return f"{value} ?: {missing}" if missing else value
