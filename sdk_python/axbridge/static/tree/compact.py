"""Mode "compact": all readable text once, every control, and the structure that gives them meaning."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...basics.strings import covers
from ...generated.aria import STRUCTURE_ROLES
from ..children import children_of
from ..facts import CELLS, CONTROLS, FIELDS, TEXT_FIELDS, WRAPPERS
from ..item import Item
from ..name import name_of
from ..role import is_editing_host, role_of
from .closed import closed_regions
from .decoys import is_decoy
from .describe import describe, has_own_pointer, is_control, is_grid_control, looks_clickable, mark_hidden
from .labels import is_said_by_control, stand_in
from .lookalikes import is_row
from .node import Draft, Options, Sink, each_node, note
from .walk import Walk

_SEPARATOR = re.compile(r"[\s|·•,.;:/()\[\]»›>–—、。?!-]+")  # Punctuation that only stands between links.
_IN_CONTROL, _IN_LABEL = 1, 2  # What encloses the item being walked, as bits.


class CompactWalk(Walk):
    def __init__(self, root: Item, options: Options) -> None:
        super().__init__(root, options)
        self._closed = {} if self.with_hidden else closed_regions(root.reading, options)
        self._closed.pop(root.el, None)
        self._keeps_custom = not options["prune_custom_element_wrappers"]

    def nodes(self) -> list[Draft]:
        sink = Sink()
        self._add_element(self.root, sink, 0)
        sink.end_run()
        return _without_separators(sink.nodes)

    def _add_element(self, item: Item, sink: Sink, within: int) -> None:
        if item.tag in FIELDS and is_decoy(item):
            item.reachable = False
        if (not item.reachable or self.filters) and self.is_left_out(item):
            return
        if item.el in self._closed and item.el not in self.holds_main:
            self._add_closed(item, sink, within)
            return
        if not item.reachable and not self.with_hidden:
            self._unwrap(item, sink, within)
            return
        if item.tag == "label" and self._enter_label(item, sink, within):
            within |= _IN_LABEL
        role = role_of(item)
        control = (item.aria or role in CONTROLS) and is_control(item)
        clickable = not control and not within and item.reachable and looks_clickable(item)
        starts_hiding = not item.reachable and item.parent and item.parent.reachable
        if control or clickable or starts_hiding or role not in WRAPPERS or not self._is_wrapper(item):
            self._add_node(item, sink, within, control, clickable)
        else:
            self._unwrap(item, sink, within)

    def _add_closed(self, item: Item, sink: Sink, within: int) -> None:
        reason, inner = self._closed.pop(item.el), Sink()
        self._add_element(item, inner, within)
        if inner.nodes:
            sink.add(note(inner.nodes, *reason))

    def _add_content(self, item: Item, sink: Sink, within: int) -> None:
        if not (item.style or item.tag == "strike") or within & _IN_CONTROL or not _is_struck(item):
            self._add_children(item, sink, within)
            return
        inner = Sink()
        self._add_children(item, inner, within)
        inner.end_run()
        if inner.nodes:
            sink.add(Draft("deletion", item, tag=item.tag, children=inner.nodes))

    def _add_children(self, item: Item, sink: Sink, within: int) -> None:
        with_text = self.with_text and not within & _IN_LABEL and (self.with_hidden or item.shows_text)
        for index, child in enumerate(self.content_of(item) if item.tag == "select" else children_of(item)):
            if not isinstance(child, str):
                self._add_element(child, sink, within)
            elif with_text:
                sink.add_text(child, item, index)

    def _unwrap(self, item: Item, sink: Sink, within: int) -> None:
        """Add the content of an element that gets no node."""
        if item.inline and item.tag not in ("br", "pre"):
            self._add_content(item, sink, within)
            return
        in_line = item.tag != "br" and item.display.startswith(("inline", "table-cell"))
        edge = sink.add_space if in_line else sink.end_run
        preformatted = sink.preformatted
        edge()
        sink.preformatted = preformatted or item.tag == "pre"
        self._add_content(item, sink, within)
        edge()
        sink.preformatted = preformatted

    def _is_wrapper(self, item: Item) -> bool:
        role = item.role
        if item.annotated or role not in WRAPPERS or (self._keeps_custom and "-" in item.tag):
            return False
        if not item.aria and item.tag not in ("fieldset", "optgroup"):
            return True
        labelled = "aria-label" in item.attrs or "aria-labelledby" in item.attrs or role == "group"
        return not (labelled and name_of(item)) and item.word("aria-live") not in ("polite", "assertive")

    def _add_node(self, item: Item, sink: Sink, within: int, control: bool, clickable: bool) -> None:
        role = item.role
        inner = Sink(sink.preformatted or item.tag == "pre")
        if item.tag != "option":
            encloses = control and role not in ("listbox", "treeitem")
            self._add_content(item, inner, within | _IN_CONTROL if encloses else within)
        inner.end_run()
        children = _without_separators(inner.nodes) if len(inner.nodes) > 1 else inner.nodes
        if clickable and _only_wraps_controls(item, children):
            if self._is_wrapper(item):
                for child in children:
                    sink.add(child)
                return
            clickable = False
        node = describe(item, control or clickable, _is_named(item, role, children))
        node.role = "generic" if role == "none" else role
        if not item.reachable:
            mark_hidden(node)
        if role in TEXT_FIELDS and is_editing_host(item):
            children = [child for child in children if child.interactive]
        node.children = children and _without_repeats(node, children)
        if item.annotated or _says_something(node):
            sink.add(node)

    def _enter_label(self, label: Item, sink: Sink, within: int) -> bool:
        """Add the hidden input that a label stands in for, and tell whether its control says the label's text."""
        el = label.reading.control_of(label.el)
        if el is None:
            return False
        control = label.reading.item_of(el)
        if not within and stand_in(control) is label and not self.with_hidden:
            sink.add(describe(control, True))
        return is_said_by_control(label, control)


def _has_line(item: Item) -> bool:
    return item.tag in ("strike", "s", "del") or "text-decoration" in item.style or "text-decoration-line" in item.style


def _is_struck(item: Item) -> bool:
    """Whether its style alone strikes the item's text out."""
    return _has_line(item) and role_of(item) != "deletion" and not item.above(_has_line)


def _is_named(item: Item, role: str, children: list[Draft]) -> bool:
    """A cell or row that holds more than text is read through its children, not named after them."""
    if "aria-label" in item.attrs or not (role == "row" or role in CELLS):
        return True
    return role in CELLS and len(children) < 2 and all(child.role == "text" for child in children)


def _says_something(node: Draft) -> bool:
    if node.role == "row" and not node.interactive:
        return any(cell.name or cell.children or cell.interactive or cell.annotated for cell in node.children)
    kept_empty = node.role in CELLS or node.role == "iframe" or node.tag == "option"
    return bool(node.children or node.interactive or node.name or node.value or kept_empty)


def _without_repeats(node: Draft, children: list[Draft]) -> Sequence[Draft]:
    """Leave out the children that only say again what the node's name, hint or value says."""
    said = node.name + node.hint + node.value
    if not said:
        return children
    if len(children) == 1 and children[0].role == "text" and children[0].name == said:
        return ()
    if node.interactive:
        return [child for child in children if not _repeats(child, said, node)]
    if all(not child.children and _repeats(child, said, node) for child in children):
        return ()
    return children[1:] if children[0].role == "text" and children[0].name == said else children


def _is_structure(node: Draft, owner: Draft) -> bool:
    if owner.role == "row":
        return is_grid_control(owner.item)
    return owner.role == "generic" and (node.role in STRUCTURE_ROLES or "live" in (node.state or ()))


def _repeats(node: Draft, said: str, owner: Draft) -> bool:
    if node.interactive or node.annotated or node.role in ("heading", "option") or not covers(said, node.name):
        return False
    return not _is_structure(node, owner) and all(_repeats(child, said, owner) for child in node.children)


def _without_separators(nodes: list[Draft]) -> list[Draft]:
    return [
        node
        for i, node in enumerate(nodes)
        if node.role != "text"
        or not _SEPARATOR.fullmatch(node.name)
        or all(near.role != "link" for near in nodes[max(i - 1, 0) : i + 2])
    ]


def _only_wraps_controls(item: Item, children: list[Draft]) -> bool:
    """A handler around several controls or the main content is delegation. A pointer around one adds nothing."""
    if len(children) == 1 and children[0].interactive:
        return "aria-expanded" not in item.attrs or not is_grid_control(item)
    if is_grid_control(item):
        return False
    controls = sum(node.interactive and node.role != "generic" for node in each_node(children))
    is_wide = controls > 2 or any(node.role == "main" for node in each_node(children))
    return is_wide and not has_own_pointer(item) and "draggable" not in item.attrs and not is_row(item)
