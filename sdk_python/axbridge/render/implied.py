"""The nodes that need no line in the text format. Mirrors bridges/js/src/render/implied.ts."""

from __future__ import annotations

from ..model.generated.messages import Node


def is_implied(line: str, node: Node, parent: Node) -> bool:
    """`line` is what the node's line would be. The node's children take its place."""
    children = node.children
    if not children:
        # The heading of a card that is one link: the link's line has its words.
        in_card = parent.interactive and parent.role != "generic" and node.role == "heading" and not node.ref
        return in_card and node.name in (parent.name or parent.hint)
    single = len(children) == 1
    if line == "list":
        return single or parent.role != "listitem"
    if line in ("listitem", "article"):
        is_prose = line == "listitem" and all(child.role in ("text", "link", "list") for child in children)
        return single or children[0].interactive or children[0].role == "heading" or is_prose
    if line == "cell":
        return single or (len(parent.children) == 2 and parent.children[1] is node)
    if line == "navigation":
        return parent.role in ("banner", "contentinfo")
    return line in ("table", "form")
