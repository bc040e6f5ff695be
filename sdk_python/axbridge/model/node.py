"""One node of a snapshot."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict

from .wci import Wci, wci_from_wire


class State(TypedDict, total=False):
    """A key is left out when it is empty or false."""

    checked: bool | Literal["mixed"]
    pressed: bool | Literal["mixed"]
    selected: bool
    expanded: bool
    collapsed: bool
    disabled: bool
    readonly: bool
    required: bool
    invalid: bool
    focused: bool
    busy: bool
    modal: bool
    multiselectable: bool
    filled: bool
    offscreen: bool
    scrollable: bool
    hidden: bool
    current: bool | str
    haspopup: bool | str
    live: str
    sort: str
    orientation: str
    level: int
    valuemin: float
    valuemax: float


class Bounds(NamedTuple):
    """CSS pixels in the top viewport."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True, repr=False)
class Node:
    """An element or a text. The fields are the wire's keys in snake_case."""

    role: str
    name: str
    description: str
    hint: str
    ref: str | None
    tag: str | None
    interactive: bool
    focusable: bool
    value: str
    placeholder: str
    url: str | None
    input_type: str | None
    state: State = field(hash=False)
    bounds: Bounds | None
    selector: str | None
    xpath: str | None
    attributes: Mapping[str, str] = field(hash=False)
    wci: Wci | None
    unavailable: str | None
    cut: int
    name_hash: int | None
    children: tuple[Node, ...]
    _wire: dict[str, Any] = field(compare=False)
    _document_id: str | None = field(compare=False)

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in document order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._wire)

    def __repr__(self) -> str:
        label = repr(self.name) if self.name else self.hint and f"~{self.hint!r}"
        words = " ".join(filter(None, (self.role, label, self.ref)))
        return f"<{words if words.isprintable() else ascii(words)}>"


def node_from_wire(wire: dict[str, Any], document_id: str | None = None) -> Node:
    """Build a tree from data whose shape has been checked."""
    get = wire.get
    box = get("bounds")
    return Node(
        role=wire["role"],
        name=get("name", ""),
        description=get("description", ""),
        hint=get("hint", ""),
        ref=get("ref"),
        tag=get("tag"),
        interactive=get("interactive", False),
        focusable=get("focusable", False),
        value=get("value", ""),
        placeholder=get("placeholder", ""),
        url=get("url"),
        input_type=get("inputType"),
        state=get("state", {}),
        bounds=Bounds(box["x"], box["y"], box["width"], box["height"]) if box else None,
        selector=get("selector"),
        xpath=get("xpath"),
        attributes=get("attributes", {}),
        wci=wci_from_wire(wire["wci"]) if "wci" in wire else None,
        unavailable=get("unavailable"),
        cut=get("cut", 0),
        name_hash=get("nameHash"),
        children=tuple(node_from_wire(child, document_id) for child in get("children", ())),
        _wire=wire,
        _document_id=document_id,
    )
