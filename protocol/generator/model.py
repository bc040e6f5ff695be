"""The protocol's definitions, loaded from YAML."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from .phrases import pattern_of

FOLDER = Path(__file__).parent.parent
ROOT = FOLDER.parent
TYPES = {
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a finite number",
    "string": "a string; as an option or a parameter, one that is not blank",
    "text": "any string",
    "selector": "a CSS selector",
    "target": "a node, a ref or a selector",
    "file": "a name, maybe a media type, and data in Base64",
    "object": "any JSON object",
    "map": "an object whose values are strings",
    "id": "a string or a whole number",
    "word": "true, or a word",
    "tristate": 'true, false or "mixed"',
}


class DefinitionError(Exception):
    """A mistake in one of the YAML files."""


@dataclass(frozen=True)
class Field:
    """An option, a parameter, or a key of a message."""

    name: str
    """As on the wire, in camelCase."""
    type: str
    """One of TYPES, or the name of a message."""
    host_name: str
    """Its name in the hosts' methods, in camelCase. In YAML it is `as`."""
    doc: str = ""
    list: bool = False
    required: bool = False
    default: Any = None
    choices: tuple[str, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    pattern: str | None = None
    empty: bool = False
    nullable: bool = False
    keyword: bool = False
    secret: bool = False
    live: bool = False
    hosts: bool = True

    @property
    def is_message(self) -> bool:
        return self.type not in TYPES


@dataclass(frozen=True)
class Method:
    name: str
    doc: str
    params: tuple[Field, ...]
    acts: bool = False
    returns: str = "outcome"

    @property
    def has_secret(self) -> bool:
        return any(param.secret for param in self.params)


@dataclass(frozen=True)
class Message:
    name: str
    doc: str
    fields: tuple[Field, ...]
    one_of: tuple[str, ...] = ()
    """It has at least one of these keys."""


@dataclass(frozen=True)
class Tool:
    name: str
    kind: str
    description: str
    arguments: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    """Of `batch`: the tools that it may call."""
    looks: bool = False
    """A host tool that changes nothing."""

    @property
    def acts(self) -> bool:
        return self.kind != "read" and not self.looks


@dataclass(frozen=True)
class Protocol:
    wire_version: int
    max_node_depth: int
    first_polls_ms: list[int]
    max_app_reply: Mapping[str, Any]
    max_upload: Mapping[str, int]
    options: Mapping[str, tuple[Field, ...]]
    actions: tuple[Method, ...]
    """With their own parameters alone. The runtime also takes `every_action`."""
    methods: tuple[Method, ...]
    every_call: tuple[Field, ...]
    every_action: tuple[Field, ...]
    messages: Mapping[str, Message]
    results: tuple[str, ...]
    errors: Mapping[str, str]
    tools: tuple[Tool, ...]
    budget: Mapping[str, int]
    max_steps: int
    replies: Mapping[str, list[str]]
    patterns: Mapping[str, str]
    phrases: Mapping[str, str]
    small: Mapping[str, Any]
    consequences: Mapping[str, str]
    """Regular expressions for the words of each kind of consequential action."""
    aria: Mapping[str, Mapping[str, Any]]
    urls: Mapping[str, str]
    grounding: Mapping[str, Mapping[str, Any]]
    secrets: Mapping[str, Mapping[str, str]]
    """Regular expressions, by section and name."""

    def for_hosts(self) -> Protocol:
        """Without the parameters of actions that hosts set by themselves."""
        actions = (replace(each, params=tuple(param for param in each.params if param.hosts)) for each in self.actions)
        return replace(self, actions=tuple(actions))

    def tools_of(self, host: str) -> tuple[Tool, ...]:
        return tuple(tool for tool in self.tools if not tool.only or host in tool.only)


def load() -> Protocol:
    messages, methods, tools, secrets = read("messages"), read("methods"), read("tools"), read("secrets")
    options = {group: _fields(entries) for group, entries in read("options").items()}

    limit = messages["maxAppReply"]

    def params(entry: Mapping[str, Any]) -> tuple[Field, ...]:
        shared = [option for group in entry.get("options", ()) for option in options[group]]
        return (*shared, *_fields(entry.get("params", {})))

    def method(name: str, entry: Mapping[str, Any], *, acts: bool) -> Method:
        return Method(name, entry["doc"], params(entry), entry.get("acts", acts), entry.get("returns", "outcome"))

    return Protocol(
        wire_version=messages["wireVersion"],
        max_node_depth=messages["maxNodeDepth"],
        first_polls_ms=messages["firstPollsMs"],
        max_app_reply=limit | {"message": limit["message"].replace("LENGTH", str(limit["length"]))},
        max_upload=messages["maxUpload"],
        options=options,
        actions=tuple(method(name, entry, acts=True) for name, entry in read("actions").items()),
        methods=tuple(method(name, entry, acts=False) for name, entry in methods["methods"].items()),
        every_call=_fields(methods["everyCall"]),
        every_action=params(methods["everyAction"]),
        messages={
            name: Message(
                name, entry["doc"], _fields(entry["fields"], *messages["messages"]), tuple(entry.get("oneOf", ()))
            )
            for name, entry in messages["messages"].items()
        },
        results=tuple(messages["results"]),
        errors=read("errors"),
        tools=tuple(_build(Tool, name, entry) for name, entry in tools["tools"].items()),
        budget=tools["budget"],
        max_steps=tools["maxSteps"],
        replies=tools["replies"],
        patterns=tools["patterns"],
        phrases=tools["phrases"],
        small=tools["small"],
        consequences={kind: pattern_of({kind: phrases}) for kind, phrases in read("consequences").items()},
        aria=read("aria"),
        urls=methods["urls"],
        grounding=read("grounding"),
        secrets=secrets | {"words": {name: pattern_of(lists) for name, lists in secrets["words"].items()}},
    )


def read(name: str) -> Any:
    try:
        with (FOLDER / f"{name}.yaml").open("rb") as file:
            return yaml.safe_load(file)
    except yaml.YAMLError as error:
        raise DefinitionError(error) from None


def _fields(entries: Mapping[str, Mapping[str, Any]], *message_names: str) -> tuple[Field, ...]:
    fields = []
    for name, entry in entries.items():
        if entry.get("type") not in (*TYPES, *message_names):
            raise DefinitionError(f"{name} has the unknown type {entry.get('type')!r}")
        keys = {key: value for key, value in entry.items() if key != "as"}
        fields.append(_build(Field, name, keys | {"host_name": entry.get("as", name)}))
    return tuple(fields)


def _build(kind: type, name: str, entry: Mapping[str, Any]) -> Any:
    try:
        return kind(name=name, **{key: tuple(value) if type(value) is list else value for key, value in entry.items()})
    except TypeError as error:
        raise DefinitionError(f"{name}: {error}") from None
