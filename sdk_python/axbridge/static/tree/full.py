"""Mode "full": every element and text that a browser would expose."""

from __future__ import annotations

from ..facts import FIELDS
from ..generated import generated_text
from ..item import Item
from .decoys import is_decoy
from .describe import describe, is_control, looks_clickable, mark_hidden
from .node import Draft, Sink
from .walk import Walk


class FullWalk(Walk):
    def nodes(self) -> list[Draft]:
        sink = Sink()
        self._add_element(self.root, sink, False)
        return sink.nodes

    def _add_content(self, item: Item, sink: Sink, in_control: bool) -> None:
        with_text = self.with_text and item.tag != "option" and (self.with_hidden or item.shows_text)
        if with_text:
            sink.add_text(generated_text(item, "before"), item, 0)
        for index, child in enumerate(self.content_of(item)):
            if not isinstance(child, str):
                self._add_element(child, sink, in_control)
            elif with_text:
                sink.add_text(child, item, index)
        if with_text:
            sink.add_text(generated_text(item, "after"), item, 0)
        sink.end_run()

    def _add_element(self, item: Item, sink: Sink, in_control: bool) -> None:
        if self.is_left_out(item):
            return
        if item.tag == "html" or (item.invisible and not self.with_hidden):
            self._add_content(item, sink, in_control)
            return
        if item.tag in FIELDS and is_decoy(item):
            item.reachable = False
        interactive = item.reachable and (is_control(item) or (not in_control and looks_clickable(item)))
        node = describe(item, interactive)
        if not item.reachable:
            mark_hidden(node)
        inner = Sink(sink.preformatted or item.tag == "pre")
        self._add_content(item, inner, in_control or interactive)
        node.children = inner.nodes
        sink.add(node)
