"""The Dart package's types, methods, tables and copy of the runtime."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from .definitions import tables
from .model import ROOT, Field, Message, Method, Protocol
from .rendering import render

_PACKAGE = "bridges/flutter"
_BUNDLES = ROOT / "sdk_python/axbridge/data"

_RESULTS = ("Snapshot", "Outcome", "Error", "Started", "Found", "PageContent", "Logs", "Polled")
# Flutter or Dart has a class of most of these names. Snapshot has a hand-written subclass.
_CLASS_NAMES = {
    "Error": "ErrorReply",
    "Message": "ObserverMessage",
    "Point": "PagePoint",
    "ScrollPosition": "PageScroll",
    "Snapshot": "SnapshotFields",
    "State": "NodeState",
    "Viewport": "PageViewport",
}
_HAND_WRITTEN = {"Snapshot": {"tree", "text", "documentId", "observerId", "seq"}}
# Any other key with choices is a string, so that a later runtime can add one.
_ENUMS = {"effect": "Effect", "mode": "SnapshotMode", "op": "Op"}
_TYPES = {
    "boolean": "bool",
    "integer": "int",
    "number": "double",
    "target": "Object",
    "file": "UploadFile",
    "map": "Map<String, String>",
    "id": "Object",
    "tristate": "Tristate",
}
_READERS = {"string": "text", "selector": "text", "boolean": "flag"}
_EMPTY = {"bool": "false", "int": "0", "double": "0", "String": "''", "Tristate": "Tristate.off"}


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {
        "checked": _checked,
        "class_name": _class_name,
        "declaration": _declaration,
        "decoded": _decoded,
        "key_type": _key_type,
        "keys": _keys,
        "literal": _literal,
        "signature": _signature,
    }
    messages = _messages(protocol)
    values = {
        "protocol": protocol,
        "table": tables(protocol, "dart"),
        "messages": messages,
        "enums": {_ENUMS[key.name]: key.choices for each in messages for key in each.fields if key.name in _ENUMS},
        "scripts": {name: (_BUNDLES / f"{name}.js").read_text("utf-8").strip() for name in ("runtime", "early")},
    }
    return {
        f"{_PACKAGE}/lib/src/generated/{name}.dart": render(f"dart/{name}.dart.j2", filters, **values)
        for name in ("messages", "methods", "scripts", "tables")
    } | {f"{_PACKAGE}/pubspec.yaml": _with_version()}


def _with_version() -> str:
    version = (ROOT / "VERSION").read_text().strip()
    return re.sub(r"(?m)^version: .*", f"version: {version}", (ROOT / _PACKAGE / "pubspec.yaml").read_text())


def _literal(value: Any) -> str:
    """JSON is Dart too, but for the dollar sign."""
    return json.dumps(value).replace("$", "\\$")


def _class_name(name: str) -> str:
    return _CLASS_NAMES.get(name, name)


def _item_type(field: Field) -> str:
    if field.is_message:
        return _class_name(field.type)
    return _ENUMS.get(field.name) or _TYPES.get(field.type, "String")


# Options and parameters


def _declaration(field: Field) -> str:
    kind = "Object" if field.secret else "num" if field.type == "number" else _item_type(field)
    if field.list:
        return f"List<{kind}> {field.host_name}" + ("" if field.required else " = const []")
    if field.default is None:
        return f"{kind}{'' if field.required else '?'} {field.host_name}"
    return f"{kind} {field.host_name} = " + (f"{kind}.{field.default}" if field.choices else _literal(field.default))


def _signature(action: Method) -> str:
    """What the caller must pass goes by position, and the rest by name."""
    first = [_declaration(each) for each in action.params if each.required or each.nullable]
    rest = [_declaration(each) for each in action.params if not (each.required or each.nullable)]
    return ", ".join([*first, "{" + ", ".join(rest) + "}"] if rest else first)


def _checked(field: Field) -> str:
    """An expression that checks its value, and gives it for the wire."""
    name = field.host_name
    if field.choices:
        return f"{name}.word"
    if field.type in ("file", "target"):
        return f"{'files' if field.type == 'file' else 'target'}ToWire({name})"
    if field.type in ("string", "selector"):
        return f"[for (final each in {name}) notBlank('{name}', each)]" if field.list else f"notBlank('{name}', {name})"
    if field.type == "number":
        return f"finite('{name}', {name})"
    if field.minimum is not None:
        return f"atLeast({field.minimum}, '{name}', {name})"
    return f"[...{name}]" if field.list else name


# Messages


def _keys(message: Message) -> list[Field]:
    return [key for key in message.fields if key.hosts and key.name not in _HAND_WRITTEN.get(message.name, ())]


def _messages(protocol: Protocol) -> list[Message]:
    """The results that this host reads, and all that they can hold."""
    names = list(_RESULTS)
    for name in names:
        held = [key.type for key in _keys(protocol.messages[name]) if key.is_message]
        names.extend(other for other in dict.fromkeys(held) if other not in names)
    return [protocol.messages[name] for name in names]


def _is_required(key: Field) -> bool:
    """An outcome is decoded only once it is done, and then it has an effect."""
    return key.required or key.name == "effect"


def _when_missing(key: Field) -> str | None:
    if key.list or key.type == "map":
        return "const []" if key.list else "const {}"
    if not key.empty and key.type not in ("boolean", "tristate"):
        return None
    return f"{_item_type(key)}.read(Reader.empty)" if key.is_message else _EMPTY[_item_type(key)]


def _key_type(key: Field) -> str:
    if key.list:
        return f"List<{_item_type(key)}>"
    return _item_type(key) + ("" if _is_required(key) or _when_missing(key) else "?")


def _decoded(key: Field) -> str:
    """An expression that reads it from the Reader `from`."""
    if key.is_message:
        kind = f"from.{'node' if key.type == 'Node' else 'part'}({_item_type(key)}.read)"
    elif key.name in _ENUMS:
        kind = f"{_item_type(key)}.read"
    else:
        kind = "Tristate.read" if key.type == "tristate" else f"Kinds.{_READERS.get(key.type, key.type)}"
    arguments = f"'{key.name}', " + (f"Kinds.list({kind})" if key.list else kind)
    if _is_required(key):
        return f"from.need({arguments})"
    missing = _when_missing(key)
    return f"from.maybe({arguments})" + (f" ?? {missing}" if missing else "")
