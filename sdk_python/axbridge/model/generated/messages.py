# Generated from protocol/ by `make generate`. Do not edit.
"""The types that users are given. Each `*_from_wire` builds one from data whose shape has been checked."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, cast

from ..checking import check_path, one_of
from ..wci import Wci, wci_from_wire


class State(TypedDict, total=False):
    """A node's state. A key is left out when it is empty or false."""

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
    swipeable: bool
    clipped: bool
    hidden: bool
    current: bool | str
    haspopup: bool | str
    live: str
    sort: str
    orientation: str
    level: int
    column: int
    colspan: int
    rowspan: int
    valuemin: float
    valuemax: float


class Bounds(NamedTuple):
    """A box, in CSS pixels of the top viewport."""

    x: float
    y: float
    width: float
    height: float


class Point(NamedTuple):
    """A point, in CSS pixels of the top viewport."""

    x: float
    y: float


class ScrollPosition(NamedTuple):
    """How far a box is scrolled, and how far it can be."""

    x: float
    y: float
    max_x: float
    max_y: float


class Viewport(NamedTuple):
    """The screen, its place on the page and the page's size, in CSS pixels."""

    width: float
    height: float
    scroll_x: float
    scroll_y: float
    page_width: float
    page_height: float


class Cut(NamedTuple):
    """What a snapshot leaves out."""

    nodes: int
    texts: int
    flattened: int
    summarized: int


@dataclass(frozen=True, slots=True, repr=False)
class Node:
    """An element or a text."""

    role: str
    name: str
    description: str
    hint: str
    """For a control with no name: its own text, or a word from its icon."""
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
    shape: str | None
    """With includeAppearance: what an element of an SVG draws, such as circle."""
    color: str | None
    """With includeAppearance: the colour of its text or shape, as #rrggbb."""
    background: str | None
    """With includeAppearance: its background colour."""
    selector: str | None
    xpath: str | None
    attributes: Mapping[str, str] = field(hash=False)
    wci: Wci | None
    """The element's data-wci-* attributes, keyed without the prefix."""
    unavailable: str | None
    """Why the subtree can't be read."""
    origin: str | None
    """For a frame of another origin that the host has joined: that origin."""
    cut: int
    """How many UTF-16 units were cut from this node's strings."""
    name_hash: int | None
    """With a shortened name: FNV-1a of the whole name."""
    children: tuple[Node, ...]
    _wire: dict[str, Any] = field(compare=False)
    _document_id: str | None = field(compare=False)

    if not TYPE_CHECKING:  # A type checker would take any name for an attribute.

        def __getattr__(self, name: str) -> Any:
            """Most nodes have no state and no attributes, so an empty table is made only when it is asked for."""
            if name in ("state", "attributes"):
                object.__setattr__(self, name, {})
            return object.__getattribute__(self, name)

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in document order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += node.children[::-1]

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._wire)

    def __repr__(self) -> str:
        label = repr(self.name) if self.name else self.hint and f"~{self.hint!r}"
        words = " ".join(filter(None, (self.role, label, self.ref)))
        return f"<{words if words.isprintable() else ascii(words)}>"


@dataclass(frozen=True)
class Change:
    """One edit of a tree. Only an added node comes with its children."""

    op: Literal["add", "remove", "update"]
    path: tuple[int, ...]
    """Child indexes from the root."""
    node: Node

    def __post_init__(self) -> None:
        check_path(self.op, self.path)

    def to_dict(self) -> dict[str, Any]:
        return {"op": self.op, "path": list(self.path), "node": self.node.to_dict()}


@dataclass(frozen=True)
class Outcome:
    """What an action did, once the page had settled."""

    effect: Literal["changed", "navigated", "none_observed"]
    """none_observed is a success: the events arrived, and nothing visible followed."""
    url: str
    node: Node | None
    """The target, read back. It is missing if the target has gone."""
    changes: tuple[Change, ...] = field(repr=False)
    text: str
    """The changes as lines for a model."""
    point: Point | None
    scroll: ScrollPosition | None
    reformatted: bool
    """After fill or type: the field holds the text in its own format."""
    default_action: str | None
    """After press: performed, prevented or not_performed."""
    quiet: bool
    """False if the page was still changing at the limit."""
    cut: int
    """How many changes were left out."""
    pending: tuple[str, ...]
    """What the action started that had not finished."""
    passed: tuple[str, ...]
    """Texts that showed and went again, such as a toast's."""
    opened: str | None
    """The address of a new window."""
    download: str | None
    """The name of a downloaded file."""
    errors: tuple[str, ...]
    """Exceptions, console errors and failed requests that the action caused."""
    closed: bool
    """The action closed the new window that it ran in."""
    unrelated: int
    """How many changes were left out as the page's own doing."""
    _wire: dict[str, Any] = field(compare=False, repr=False)

    @property
    def navigated(self) -> bool:
        return self.effect == "navigated"

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(self._wire)


def bounds_from_wire(wire: dict[str, Any]) -> Bounds:
    return Bounds(
        x=wire["x"],
        y=wire["y"],
        width=wire["width"],
        height=wire["height"],
    )


def point_from_wire(wire: dict[str, Any]) -> Point:
    return Point(
        x=wire["x"],
        y=wire["y"],
    )


def scroll_position_from_wire(wire: dict[str, Any]) -> ScrollPosition:
    return ScrollPosition(
        x=wire["x"],
        y=wire["y"],
        max_x=wire["maxX"],
        max_y=wire["maxY"],
    )


def viewport_from_wire(wire: dict[str, Any]) -> Viewport:
    get = wire.get
    return Viewport(
        width=get("width", 0),
        height=get("height", 0),
        scroll_x=get("scrollX", 0),
        scroll_y=get("scrollY", 0),
        page_width=get("pageWidth", 0),
        page_height=get("pageHeight", 0),
    )


def cut_from_wire(wire: dict[str, Any]) -> Cut:
    get = wire.get
    return Cut(
        nodes=get("nodes", 0),
        texts=get("texts", 0),
        flattened=get("flattened", 0),
        summarized=get("summarized", 0),
    )


class _Draft:
    """A node that is still being built. A frozen class takes several times as long to set its fields."""

    __slots__ = Node.__slots__


def node_from_wire(wire: dict[str, Any], document_id: str | None = None) -> Node:
    get = wire.get
    node: Any = _Draft()
    node.role = wire["role"]
    node.name = get("name", "")
    node.description = get("description", "")
    node.hint = get("hint", "")
    node.ref = get("ref")
    node.tag = get("tag")
    node.interactive = get("interactive", False)
    node.focusable = get("focusable", False)
    node.value = get("value", "")
    node.placeholder = get("placeholder", "")
    node.url = get("url")
    node.input_type = get("inputType")
    if "state" in wire:
        node.state = wire["state"]
    node.bounds = bounds_from_wire(wire["bounds"]) if "bounds" in wire else None
    node.shape = get("shape")
    node.color = get("color")
    node.background = get("background")
    node.selector = get("selector")
    node.xpath = get("xpath")
    if "attributes" in wire:
        node.attributes = wire["attributes"]
    node.wci = wci_from_wire(wire["wci"]) if "wci" in wire else None
    node.unavailable = get("unavailable")
    node.origin = get("origin")
    node.cut = get("cut", 0)
    node.name_hash = get("nameHash")
    node.children = tuple(map(node_from_wire, wire["children"], repeat(document_id))) if "children" in wire else ()
    node._wire = wire
    node._document_id = document_id
    node.__class__ = Node
    return cast(Node, node)


def change_from_wire(wire: dict[str, Any], document_id: str | None = None) -> Change:
    get = wire.get
    return Change(
        op=one_of(wire, "op", ("add", "remove", "update")),
        path=tuple(get("path", ())),
        node=node_from_wire(wire["node"], document_id),
    )


def outcome_from_wire(wire: dict[str, Any], document_id: str | None = None) -> Outcome:
    get = wire.get
    return Outcome(
        effect=one_of(wire, "effect", ("changed", "navigated", "none_observed")),
        url=get("url", ""),
        node=node_from_wire(wire["node"], document_id) if "node" in wire else None,
        changes=tuple(change_from_wire(item, document_id) for item in get("changes", ())),
        text=get("text", ""),
        point=point_from_wire(wire["point"]) if "point" in wire else None,
        scroll=scroll_position_from_wire(wire["scroll"]) if "scroll" in wire else None,
        reformatted=get("reformatted", False),
        default_action=get("defaultAction"),
        quiet=get("quiet", False),
        cut=get("cut", {}).get("changes", 0),
        pending=tuple(get("pending", ())),
        passed=tuple(get("passed", ())),
        opened=get("opened"),
        download=get("download"),
        errors=tuple(get("errors", ())),
        closed=get("closed", False),
        unrelated=get("unrelated", 0),
        _wire=wire,
    )
