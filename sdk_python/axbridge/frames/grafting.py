"""Put a frame's nodes and lines under its element's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..model.checking import malformed
from ..render.line import bare
from .documents import Document

_FOREIGN = " unavailable=cross-origin"


def each_node(node: dict[str, Any], path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], dict[str, Any]]]:
    yield path, node
    for index, child in enumerate(node.get("children", ())):
        yield from each_node(child, (*path, index))


def locate(tree: dict[str, Any], frame: Document) -> tuple[tuple[int, ...], dict[str, Any]] | None:
    return next(((path, node) for path, node in each_node(tree) if node.get("ref") == frame.slot["ref"]), None)


def marked(node: Mapping[str, Any], frame: Document) -> dict[str, Any]:
    """The frame's element with the origin that the platform gave, or with the reason why it is empty."""
    own = {key: value for key, value in node.items() if key not in ("unavailable", "origin", "children")}
    return own | ({"unavailable": frame.trouble} if frame.trouble else {"origin": frame.origin})


def check_own(frame: Document, nodes: Sequence[dict[str, Any]]) -> None:
    """Refuse nodes that claim to be another document's, because a frame may describe only its own elements."""
    for top in nodes:
        for _, node in each_node(top):
            if "origin" in node or ("ref" in node and not frame.owns(node["ref"])):
                raise malformed("it has a node of another document")


def graft_tree(tree: dict[str, Any], frame: Document, inner: Mapping[str, Any]) -> None:
    if found := locate(tree, frame):
        node, joined = found[1], marked(found[1], frame)
        node.clear()
        node.update(joined, **{key: inner[key] for key in ("children",) if key in inner})


def graft_text(text: str, frame: Document, inner: str = "") -> str:
    """Put the frame's lines under its element's line. Page text is quoted, so it can't pass for that line."""
    head = frame.slot.get("line", "")
    mark = f" unavailable={frame.trouble}" if frame.trouble else f" origin={bare(frame.origin)}"
    lines = text.split("\n")
    for index, line in enumerate(lines):
        before, _, rest = line.partition(head + " ")
        if head and rest and not before.strip("+~ "):
            indent = before + " "
            # A frame that forges its reply must still stay under its own element.
            below = [indent + each.removeprefix(indent) for each in inner.split("\n") if each]
            lines[index : index + 1] = [before + head + f" {rest}".replace(_FOREIGN, mark, 1), *below]
            break
    return "\n".join(lines)


def moved(changes: Sequence[Mapping[str, Any]], path: Sequence[int]) -> list[dict[str, Any]]:
    """A frame's changes as changes of the joined tree. Its element stands for its root."""
    return [{**change, "path": [*path, *change["path"]]} for change in changes if change["path"]]


def without_joints(result: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in result.items() if key not in ("frames", "spent")}


def joined_lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
