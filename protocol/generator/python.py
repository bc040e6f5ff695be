"""The Python package's options, messages, actions, tools, error codes and ARIA facts."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from .definitions import tables
from .model import ROOT, Field, Message, Method, Protocol
from .rendering import constant, render, snake

# Each template, and the package whose `generated` folder it is written to.
_PACKAGES = {
    "aria": "axbridge",
    "errors": "axbridge",
    "grounding": "axbridge",
    "secrets": "axbridge",
    "tools": "axbridge",
    "wire": "axbridge",
    "options": "axbridge/model",
    "shapes": "axbridge/model",
    "messages": "axbridge/model",
    "actions": "axbridge/views",
}
_ANNOTATIONS = {
    "boolean": "bool",
    "integer": "int",
    "number": "float",
    "target": "Node | Locating | str",
    "file": "Uploadable",
    "object": "Mapping[str, Any]",
    "map": "Mapping[str, str]",
    "id": "str | int",
    "word": "bool | str",
    "tristate": 'bool | Literal["mixed"]',
}
_SHAPES = {
    "boolean": "FLAG",
    "integer": "WHOLE",
    "number": "NUMBER",
    "object": "Record({})",
    "map": "Record({}, others=TEXT)",
    "id": "TEXT + WHOLE",
    "word": "FLAG + TEXT",
    "tristate": "FLAG + TEXT",
}
_EMPTY = {"boolean": "False", "integer": "0", "number": "0", "map": "{}", "State": "{}"}
# Attributes that are not simply the wire's value: their annotation, and how they are made.
_SPECIAL = {
    ("Node", "wci"): ("Wci | None", 'wci_from_wire(wire["wci"]) if "wci" in wire else None'),
    ("Outcome", "cut"): ("int", 'get("cut", {}).get("changes", 0)'),
}
# These become dataclasses, and the messages inside them named tuples. Each knows its document.
_CLASSES = ("Node", "Change", "Outcome")


def outputs(protocol: Protocol) -> dict[str, str]:
    filters: dict[str, Callable[..., Any]] = {
        "repr": repr,
        "annotation": _annotation,
        "option": _option,
        "option_annotation": _option_annotation,
        "shape": _shape,
        "attributes": _attributes,
        "signature": _signature,
        "checked": _checked,
        "notes": _notes,
        "subject": _subject,
        "without_subject": lambda action: replace(
            action, params=tuple(p for p in action.params if p != _subject(action))
        ),
    }
    values = {
        "protocol": protocol,
        "table": tables(protocol, "python"),
        "for_locators": False,
        "inner_first": _inner_first(protocol, protocol.messages),
        "tuples": [
            message
            for message in _inner_first(protocol, (*_CLASSES, "Viewport", "Cut"))
            if message.name not in (*_CLASSES, "State", "OutcomeCut", "ToolReply")
        ],
    }
    files = {}
    for name, package in _PACKAGES.items():
        folder = f"sdk_python/{package}/generated"
        files[f"{folder}/__init__.py"] = render("python/package.py.j2")
        files[f"{folder}/{name}.py"] = _formatted(render(f"python/{name}.py.j2", filters, **values))
    for_locators = render("python/actions.py.j2", filters, **values | {"for_locators": True})
    return files | {"sdk_python/axbridge/views/generated/locator_actions.py": _formatted(for_locators)}


def _subject(action: Method) -> Field | None:
    """The parameter that a locator stands for in its own methods."""
    return next((param for param in action.params if param.type == "target"), None)


def _formatted(source: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "-"]
    return subprocess.check_output(command, input=source, encoding="utf-8", cwd=ROOT)


def _inner_first(protocol: Protocol, names: Iterable[str]) -> list[Message]:
    """The messages and all that they hold, each after those that it holds."""
    ordered: dict[str, Message] = {}
    for name in names:
        message = protocol.messages[name]
        held = [field.type for field in message.fields if field.is_message and field.type != name]
        ordered |= {inner.name: inner for inner in (*_inner_first(protocol, held), message)}
    return list(ordered.values())


def _annotation(field: Field) -> str:
    if field.choices:
        return f"Literal{list(field.choices)}"
    return field.type if field.is_message else _ANNOTATIONS.get(field.type, "str")


def _option_annotation(field: Field) -> str:
    one = _annotation(field)
    return (f"{one} | Sequence[{one}]" if field.list else one) + " | None" * (field.default is None)


def _option(field: Field) -> str:
    kind = "list" if field.list else _ANNOTATIONS.get(field.type, "str")
    choices = f", choices={field.choices}" if field.choices else ""
    minimum = "" if field.minimum is None else f", minimum={field.minimum}"
    return f"Option({snake(field.name)!r}, {kind}, {field.default!r}, {field.doc!r}{choices}{minimum})"


def _shape(field: Field, owner: str) -> str:
    one = constant(field.type) if field.is_message else _SHAPES.get(field.type, "TEXT")
    if field.type == "Node" and owner != "Node":
        one = "Tree(NODE)"
    if field.type == "integer" and owner == "State":
        one = "NUMBER"  # A state is the page's own claim, and an odd one must not spoil the snapshot.
    return f"Items({one})" if field.list else one


def _attributes(message: Message) -> Iterator[tuple[Field, str, str]]:
    """Each field that users see, with its annotation and the expression that makes it from `wire`."""
    for field in message.fields:
        if field.hosts:
            yield field, *(_SPECIAL.get((message.name, field.name)) or _attribute(field))


def _attribute(field: Field) -> tuple[str, str]:
    kind, key = _annotation(field), repr(field.name)
    is_built = field.is_message and field.type != "State"

    def built(value: str) -> str:
        return f"{snake(field.type)}_from_wire({value}{', document_id' * (field.type in _CLASSES)})"

    if field.list:
        items = f"get({key}, ())"
        return f"tuple[{kind}, ...]", f"tuple({built('item')} for item in {items})" if is_built else f"tuple({items})"
    if field.choices and (field.required or field.name == "effect"):  # An outcome that is done has an effect.
        return kind, f"one_of(wire, {key}, {field.choices})"
    if field.required:
        return kind, built(f"wire[{key}]") if is_built else f"wire[{key}]"
    if is_built and field.empty:
        return kind, built(f"get({key}, {{}})")
    if is_built:
        return f"{kind} | None", f"{built(f'wire[{key}]')} if {key} in wire else None"
    if field.empty or field.type in ("boolean", "map"):
        return kind, f"get({key}, {_EMPTY.get(field.type, repr(''))})"
    return f"{kind} | None", f"get({key})"


def _signature(action: Method) -> str:
    by_position = [_parameter(param) for param in action.params if not param.keyword]
    by_name = [_parameter(param) for param in action.params if param.keyword]
    by_name += ["secret: str | None = None"] * action.has_secret
    return ", ".join(["self", *by_position, *(["*", *by_name] if by_name else [])])


def _parameter(param: Field) -> str:
    if param.secret:
        return f"{snake(param.host_name)}: arguments.Fillable | Secret | None = None"
    kind = _annotation(param)
    if param.list:
        kind = f"{kind} | Sequence[{kind}]"
    default = "" if param.required or param.nullable else f" = {param.default!r}"
    return f"{snake(param.host_name)}: {kind}{' | None' * _may_be_none(param)}{default}"


def _checked(param: Field) -> str:
    """The expression that checks an argument, with the function of session/arguments.py that is named for its type."""
    name = snake(param.host_name)
    if param.secret:
        return "entry"
    check = f"arguments.{param.type}"
    call = f"arguments.each({check}, {name!r}, {name})" if param.list else f"{check}({name!r}, {name})"
    if param.type == "file":
        call = f"arguments.files({name!r}, {name})"
    return f"None if {name} is None else {call}" if _may_be_none(param) else call


def _notes(action: Method) -> list[Field]:
    """The parameters that its docstring explains."""
    secret = Field("secret", "string", "secret", "In place of the text, the name of one of the view's secrets.")
    return [param for param in action.params if param.doc] + [secret] * action.has_secret


def _may_be_none(param: Field) -> bool:
    return not param.required and param.default is None
