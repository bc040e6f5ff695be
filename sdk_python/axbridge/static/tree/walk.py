"""What the walks of all modes share."""

from __future__ import annotations

from functools import cached_property

from ..children import children_of
from ..element import Element
from ..facts import AD_WORDS, BOILERPLATE_ROLES, BOILERPLATE_WORDS
from ..item import Item
from ..role import role_of
from .node import Options


class Walk:
    def __init__(self, root: Item, options: Options) -> None:
        self.root = root
        self.options = options
        self.with_hidden: bool = options["include_hidden"]
        self.with_text: bool = options["include_text_nodes"]
        self.filters: bool = options["exclude_likely_ads"] or options["exclude_likely_boilerplate"]

    @cached_property
    def holds_main(self) -> set[Element]:
        """The main content and all around it. No guess may take these, whatever their classes say."""
        reading = self.root.reading
        found = reading.select(":root>body", scopes=[reading.top]) + reading.select("main,[role=main],article h1")
        return {above for el in found for above in (el, *el.ancestors())}

    def is_left_out(self, item: Item) -> bool:
        if (item.unrendered or item.aria_hidden or item.inert) and not self.with_hidden:
            return True
        return self.filters and self._is_excluded(item) and item.el not in self.holds_main

    def content_of(self, item: Item) -> list[Item | str]:
        if item.tag == "select" and (item.secret or not self.options["include_select_options"]):
            return []
        return children_of(item)

    def _is_excluded(self, item: Item) -> bool:
        names = f"{item.attr('id')} {item.attr('class')}"
        ad = AD_WORDS.search(f"{names} {item.attr('aria-label')}") or "data-ad-slot" in item.attrs
        boilerplate = role_of(item) in BOILERPLATE_ROLES or BOILERPLATE_WORDS.search(names)
        return bool(
            (ad and self.options["exclude_likely_ads"]) or (boilerplate and self.options["exclude_likely_boilerplate"])
        )
