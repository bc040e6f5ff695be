"""Read, prune, render."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence

from ..basics.garbage import without_collections
from ..basics.strings import units
from ..errors import BridgeError, excerpt
from ..loading.saved_pages import page_text
from ..model.generated.messages import Node, node_from_wire
from ..model.generated.options import STATIC_OPTIONS
from ..model.options import camel_case, to_wire
from ..render.text import render_text
from ..snapshots.snapshot import Snapshot
from .addresses import find_one
from .document import Document
from .item import Item
from .tree.budget import fit
from .tree.compact import CompactWalk
from .tree.full import FullWalk
from .tree.interactive import interactive_nodes
from .tree.labels import stand_in
from .tree.node import Draft, Options, each_node
from .tree.refs import Refs
from .tree.summaries import Summarizer
from .tree.wire import Json, Writer


class _Extracted(Snapshot):
    """Makes its typed nodes on first use: a caller who wants JSON never needs them."""

    def __init__(self, result: Json, *, include_urls: bool) -> None:
        super().__init__({key: value for key, value in result.items() if key != "tree"}, include_urls=include_urls)
        self._result = result

    @property
    def tree(self) -> Node:
        if self._tree is None:
            self._tree = node_from_wire(self._result["tree"])
        return self._tree


@without_collections()
def extract_snapshot(
    html: str | bytes, url: str | None, given: Mapping[str, object], *, as_flags: bool = False
) -> Snapshot:
    """With `as_flags`, notes name options as the command line spells them."""
    params = to_wire(given, STATIC_OPTIONS)
    options: Options = {option.name: params.get(camel_case(option.name), option.default) for option in STATIC_OPTIONS}
    if url is not None and not (isinstance(url, str) and url.isprintable()):
        raise BridgeError("bad_request", f"url must be a string of printable characters, not {excerpt(url)}")
    document = Document(page_text(html), url, options["redact"] or (), options["reveal"] or ())
    nodes = _nodes(document.reading.root, options)
    refs = Refs(nodes, options["first_ref"])
    if options["root"]:
        nodes = _nodes(_root(document, options["root"], refs), options)
    for note in (node for node in each_node(nodes) if node.left_out) if as_flags else ():
        note.name = re.sub(r"(\w+)=False", lambda option: "--no-" + option[1].replace("_", "-"), note.name)
    result = _result(document, nodes, refs, options)
    document.reading.discard()
    return _Extracted(result, include_urls=options["include_urls"])


def _nodes(root: Item, options: Options) -> Sequence[Draft]:
    if options["mode"] == "full":
        return FullWalk(root, options).nodes()
    nodes = Summarizer(root.reading, options).shorten(CompactWalk(root, options).nodes())
    return interactive_nodes(nodes) if options["mode"] == "interactive" else nodes


def _root(document: Document, root: str, refs: Refs) -> Item:
    if re.fullmatch(r"e[0-9]+", root):
        return refs.root_of(root)
    item = document.reading.item_of(find_one(document.reading, root, "root"))
    return stand_in(item) or item


def _result(document: Document, nodes: Sequence[Draft], refs: Refs, options: Options) -> Json:
    writer = Writer(document, refs, options)
    whole = writer.tree(nodes)

    def present(tree: Json, left: int, cursor: str) -> Json:
        listed = [tree]
        for node in listed:
            listed += node.get("children", ())
        counts = {"nodes": len(listed), "interactive": sum("interactive" in node for node in listed)}
        result: Json = {
            "url": document.scrub(document.url),
            "title": document.title,
            "mode": options["mode"],
            "counts": counts,
        }
        texts = sum("cut" in node for node in listed)
        cut = {"nodes": left, "texts": texts, "flattened": writer.flattened, "summarized": writer.summarized}
        if any(cut.values()):
            result["cut"] = {key: count for key, count in cut.items() if count}
        if left:
            result["nextCursor"] = cursor
        result["tree"] = tree
        if options["format"] == "text":
            result["text"] = render_text(node_from_wire(tree), result, options["include_urls"])
        return result

    result = present(whole, 0, "")
    too_long = options["max_chars"] and _size(result) > options["max_chars"]
    if options["cursor"] or too_long or result["counts"]["nodes"] - 1 > options["max_nodes"]:
        return fit(whole, options, present, _size)
    return result


def _size(result: Json) -> int:
    return units(result.get("text") or json.dumps(result["tree"], ensure_ascii=False, separators=(",", ":")))
