"""A page as it was read at one moment."""

from __future__ import annotations

import copy
from collections import Counter
from typing import Any, Literal, TypedDict

from typing_extensions import Unpack

from ..errors import BridgeError, excerpt
from ..grounding.annotated import wci_view
from ..grounding.listing import DEFAULT_MAX_CHARS, Grounding
from ..grounding.ranked import ground
from ..model.generated.messages import Node, State, cut_from_wire, node_from_wire, viewport_from_wire
from ..model.query import Query, Text
from ..render.text import render_text


class Summary(TypedDict):
    nodes: int
    interactive: int
    roles: dict[str, int]


class Snapshot:
    """Made by `parse_reply` and `View.snapshot`. A snapshot with no live page has no viewport, id or next ref."""

    def __init__(self, result: dict[str, Any], *, include_urls: bool = False) -> None:
        self._result = result
        self._include_urls = include_urls
        self._tree = node_from_wire(result["tree"], result.get("documentId")) if "tree" in result else None
        self.url: str = result.get("url", "")
        self.title: str = result.get("title", "")
        self.mode: str | None = result.get("mode")
        self.document_id: str | None = result.get("documentId")
        self.next_ref: int | None = result.get("nextRef")
        self.next_cursor: str | None = result.get("nextCursor")
        self.cut = cut_from_wire(result.get("cut", {}))
        self.viewport = viewport_from_wire(result["viewport"]) if "viewport" in result else None

    @property
    def tree(self) -> Node:
        if self._tree is None:
            raise BridgeError("bad_request", "this reply holds only text; ask for format='json' to get nodes")
        return self._tree

    def nodes(self) -> list[Node]:
        """Every node in document order, the root first."""
        return list(self.tree.walk())

    def find(
        self,
        role: str | None = None,
        name: Text | None = None,
        *,
        ref: str | None = None,
        hint: Text | None = None,
        **state: Unpack[State],
    ) -> Node:
        """The one node that `find_all` gives, else a `not_found` or `ambiguous` error that names the candidates."""
        return Query(role, name, ref, hint, state).one(self.nodes())

    def find_all(
        self,
        role: str | None = None,
        name: Text | None = None,
        *,
        ref: str | None = None,
        hint: Text | None = None,
        **state: Unpack[State],
    ) -> list[Node]:
        """The nodes that match every term.

        A string matches a whole name or hint: exactly, or, if no node does, ignoring case and spacing.
        A compiled pattern is searched for.
        """
        return Query(role, name, ref, hint, state).all(self.nodes())

    def ground(self, goal: str, *, max_chars: int | None = DEFAULT_MAX_CHARS) -> Grounding:
        """The controls ranked for a goal, each with the text that tells it from its look-alikes."""
        return ground(self.tree, goal, self.cut.nodes + self.cut.summarized, max_chars)

    def wci_view(self, view: Literal["full", "grounding"] = "grounding", *, max_chars: int | None = None) -> Grounding:
        """All nodes with WCI annotations, or the actionable ones by priority, in 2,400 characters by default."""
        return wci_view(self.tree, view, self.cut.nodes, max_chars)

    def summary(self) -> Summary:
        """Counts of all nodes, of controls, and of each role, commonest first."""
        nodes = self.nodes()
        roles = dict(Counter(node.role for node in nodes).most_common())
        return {"nodes": len(nodes), "interactive": sum(node.interactive for node in nodes), "roles": roles}

    def to_dict(self) -> dict[str, Any]:
        """A copy of the wire's `result`: with `text` for the text format, else with `tree`."""
        spare = ("plainTree", "tree" if "text" in self._result else None)
        return copy.deepcopy({key: value for key, value in self._result.items() if key not in spare})

    def to_text(self, *, include_urls: bool | None = None) -> str:
        """The text format, exactly as the runtime writes it. A reply that came as text is given as it came."""
        if "text" in self._result:
            return str(self._result["text"])
        return render_text(self.tree, self._result, self._include_urls if include_urls is None else include_urls)

    def _without_early_script(self) -> Snapshot:
        if "plainTree" not in self._result:
            return self
        rest = {key: value for key, value in self._result.items() if key not in ("text", "plainTree")}
        return Snapshot(rest | {"tree": self._result["plainTree"]})

    def __repr__(self) -> str:
        return f"<Snapshot {excerpt(self.title)} {excerpt(self.url)}>"
