"""What is known of one parsed page: its scopes, styles, and the links between its elements."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from lxml.html import HtmlElement

from ..errors import BridgeError, excerpt
from .cascade import Cascade, Style, declarations
from .facts import FIELDS, words
from .item import Item
from .parse import Scope

LABELABLE = words("button meter output progress") | FIELDS
_SHOWING = declarations(
    "display",
    "visibility",
    "content(?:-visibility)?",
    "cursor",
    "float",
    "position",
    "text-transform",
    "-webkit-text-security",
)
_TABLE_LOOKS = declarations("border(?:-top|-bottom|-left|-right)?", "background(?:-color)?", "border-spacing")


class Reading:
    def __init__(self, top: Scope, redact: Sequence[str]) -> None:
        self.top = top
        self.scopes = [top]
        for scope in self.scopes:
            self.scopes += scope.shadows.values()
        self.shadows = {host: shadow for scope in self.scopes for host, shadow in scope.shadows.items()}
        self._scope_of = {el: scope for scope in self.scopes[1:] for el in scope.elements.values()}
        self._cascades = [Cascade(scope) for scope in self.scopes]
        self.styles = {el: style for cascade in self._cascades for el, style in cascade.styles(_SHOWING).items()}
        self.redacted = {el for selector in redact for el in self.select(selector, "redact")}
        self.items: dict[HtmlElement, Item] = {}
        self.slots: dict[HtmlElement, dict[str, HtmlElement]] = {}
        for host, shadow in self.shadows.items():
            self.styles[host] = self.styles.get(shadow.root, {}) | self.styles.get(host, {})
            self.slots[host] = {slot.get("name", ""): slot for slot in reversed(shadow.select("slot") or [])}
        self.owners: dict[HtmlElement, HtmlElement] = {}
        self.owned: dict[HtmlElement, list[HtmlElement]] = {}
        for owner in self.select("[aria-owns]"):
            self._note_owned(owner)
        self.root = self.add(top.root, "html", None)

    def select(self, selector: str, option: str = "", scopes: Sequence[Scope] = ()) -> list[HtmlElement]:
        """The matches in these scopes, or in all. `option` is where the selector came from."""
        found = []
        for scope in scopes or self.scopes:
            matches = scope.select(selector)
            if matches is None:
                raise BridgeError(
                    "bad_request", f"option {option} has a selector that is not valid: {excerpt(selector)}"
                )
            found += matches
        return found

    def scope_of(self, el: HtmlElement) -> Scope:
        return self._scope_of.get(el, self.top)

    def add(self, el: HtmlElement, tag: str, parent: Item | None) -> Item:
        item = self.items[el] = Item(el, tag, parent, self._scope_of.get(el, self.top), self)
        return item

    def item_of(self, el: HtmlElement) -> Item:
        """The item of any element, reached out of turn."""
        unread = []
        at: HtmlElement | None = el
        while at is not None and at not in self.items:
            unread.append(at)
            at = self._flat_parent(at)
        item = self.root if at is None else self.items[at]
        for step in reversed(unread):
            unslotted = item.el in self.shadows and self.scope_of(step) is item.scope
            item = self.add(step, str(step.tag), item)
            if unslotted:
                item.unrendered, item.hidden, item.reachable, item.shows_text = True, True, False, False
        return item

    def referenced(self, item: Item, attribute: str) -> list[Item]:
        """The elements that an attribute such as aria-labelledby names."""
        ids = item.scope.ids
        return [self.item_of(ids[name][0]) for name in item.attr(attribute).split() if name in ids]

    def control_of(self, label: HtmlElement) -> HtmlElement | None:
        target = label.get("for")
        found = label.iterdescendants(*LABELABLE) if target is None else self.scope_of(label).ids.get(target, [])[:1]
        return next((el for el in found if el.tag in LABELABLE and el.get("type", "").lower() != "hidden"), None)

    def labels_of(self, control: Item) -> list[Item]:
        return [self.item_of(label) for label in self._labels.get(control.el, ())]

    @cached_property
    def table_styles(self) -> dict[HtmlElement, Style]:
        return {el: style for cascade in self._cascades for el, style in cascade.styles(_TABLE_LOOKS).items()}

    @cached_property
    def _labels(self) -> dict[HtmlElement | None, list[HtmlElement]]:
        labels: dict[HtmlElement | None, list[HtmlElement]] = {}
        for label in self.select("label"):
            labels.setdefault(self.control_of(label), []).append(label)
        return labels

    def _flat_parent(self, el: HtmlElement) -> HtmlElement | None:
        parent = el.getparent()
        if parent is None or not self.shadows:
            return parent
        if parent is self.scope_of(el).root and parent is not self.top.root:
            return parent.getparent()
        if parent in self.shadows and el is not self.shadows[parent].root:
            return self.slots[parent].get(el.get("slot", ""), parent)
        return parent

    def _note_owned(self, owner: HtmlElement) -> None:
        ids = self.scope_of(owner).ids
        for el in (ids[name][0] for name in owner.get("aria-owns", "").split() if name in ids):
            above: HtmlElement | None = owner
            while above is not None and above is not el:
                above = self.owners[above] if above in self.owners else self._flat_parent(above)
            if above is None and el not in self.owners:
                self.owners[el] = owner
                self.owned.setdefault(owner, []).append(el)
