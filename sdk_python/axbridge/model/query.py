"""Find nodes by role, name, ref, hint and state."""

from __future__ import annotations

import difflib
import re
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ..errors import BridgeError, excerpt
from ..generated.aria import INPUT_ROLES, ROLES, TAG_ROLES
from .generated.messages import Node, State
from .option import suggestion

Text: TypeAlias = str | re.Pattern[str]
_MAX_CANDIDATES = 8
_ROLES = sorted({*ROLES, *TAG_ROLES.values(), *INPUT_ROLES.values(), "clickable", "document", "iframe", "text"})


@dataclass(frozen=True)
class Query:
    role: str | None
    name: Text | None
    ref: str | None
    hint: Text | None
    state: Mapping[str, object]

    def __post_init__(self) -> None:
        for key in self.state:
            if key not in State.__annotations__:
                known = ["role", "name", "ref", "hint", *State.__annotations__]
                raise BridgeError("bad_request", f"can't find by {excerpt(key)}{suggestion(key, known)}")
        for key, value in self._labels().items():
            takes_pattern = key in ("name", "hint")
            if not isinstance(value.pattern if takes_pattern and isinstance(value, re.Pattern) else value, str):
                wanted = "a string or a compiled pattern" if takes_pattern else "a string"
                raise BridgeError("bad_request", f"{key} must be {wanted}, not {excerpt(value)}")

    def all(self, nodes: Sequence[Node]) -> list[Node]:
        found = [node for node in nodes if self._fits(node)]
        if self.name is not None:
            found = _with_text(found, "name", self.name)
        if self.hint is not None:
            found = _with_text(found, "hint", self.hint)
        return found

    def one(self, nodes: Sequence[Node]) -> Node:
        found = self.all(nodes)
        if len(found) == 1:
            return found[0]
        if found:
            raise BridgeError("ambiguous", f"{len(found)} nodes match {self}: {_listed(found)}")
        raise BridgeError("not_found", f"no node matches {self}; the nearest are: {_listed(self._nearest(nodes))}")

    def __str__(self) -> str:
        terms = {**self._labels(), **self.state}
        return ", ".join(f"{key}={excerpt(value)}" for key, value in terms.items()) or "an empty query"

    def _labels(self) -> dict[str, object]:
        labels = {"role": self.role, "name": self.name, "ref": self.ref, "hint": self.hint}
        return {key: value for key, value in labels.items() if value is not None}

    def _fits(self, node: Node) -> bool:
        return (
            self.role in (None, node.role, node.role == "generic" and node.interactive and "clickable")
            and self.ref in (None, node.ref)
            and all(_state_fits(key, node.state.get(key, False), wanted) for key, wanted in self.state.items())
        )

    def _nearest(self, nodes: Sequence[Node]) -> list[Node]:
        """Nodes with a like name, whatever their role; then those of the role; failing both, the controls."""
        wanted = self.name or self.hint
        alike = []
        if isinstance(wanted, str):
            labels = [_loose(node.name or node.hint)[:100] for node in nodes]
            word = _loose(wanted)[:100]
            close = set(difflib.get_close_matches(word, set(labels), n=_MAX_CANDIDATES))
            alike = [node for node, label in zip(nodes, labels, strict=True) if label in close or word in label]
        seen = set(map(id, alike))
        same_role = [node for node in nodes if node.role == self.role and id(node) not in seen]
        return alike + same_role or [node for node in nodes if node.interactive]


def checked_role(role: str | None) -> str | None:
    """No node has a role that is misspelt, so an assertion of its absence could never fail."""
    if role is not None and role not in _ROLES and not str(role).startswith(("doc-", "graphics-")):
        raise BridgeError("bad_request", f"{excerpt(role)} is no role{suggestion(str(role), _ROLES)}")
    return role


def name_hash(name: str) -> int:
    """32-bit FNV-1a over UTF-16 units, as the runtime gives for a name that it shortened."""
    value = 0x811C9DC5
    for (unit,) in struct.iter_unpack("<H", name.encode("utf-16-le", "surrogatepass")):
        value = (value ^ unit) * 0x01000193 & 0xFFFFFFFF
    return value


def _state_fits(key: str, actual: object, wanted: object) -> bool:
    if wanted is True and key in ("current", "haspopup"):
        return bool(actual)  # Their words say which kind; each of them means yes.
    return wanted is None or (actual == wanted and isinstance(actual, bool) == isinstance(wanted, bool))


def _with_text(nodes: list[Node], key: str, wanted: Text) -> list[Node]:
    if isinstance(wanted, re.Pattern):
        return [node for node in nodes if wanted.search(getattr(node, key))]
    hashes = {name_hash(wanted), name_hash(" ".join(wanted.split()))} if key == "name" else set()
    loose = _loose(wanted)
    exact = [node for node in nodes if getattr(node, key) == wanted or node.name_hash in hashes]
    return exact or [node for node in nodes if _loose(getattr(node, key)) == loose]


def _loose(text: str) -> str:
    return " ".join(text.split()).casefold()


def _listed(nodes: Sequence[Node]) -> str:
    shown = ", ".join(map(repr, nodes[:_MAX_CANDIDATES])) or "none"
    return shown if len(nodes) <= _MAX_CANDIDATES else f"{shown} and {len(nodes) - _MAX_CANDIDATES} more"
