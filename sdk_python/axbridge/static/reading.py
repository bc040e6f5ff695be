"""What is known of one parsed page: its scopes, styles, and the links between its elements."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from ..errors import BridgeError, excerpt
from .cascade import Cascade, Style, declarations
from .effort import VISIT
from .element import Element
from .facts import FIELDS, words
from .item import Item
from .parse import Scope
from .secrets.secrecy import Secrecy

STEP = " >>> "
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
    # Only with the values that matter, as so many rules set these.
    r"text-decoration(?:-line)?(?=\s*:[^;]{0,40}line-through)",
    r"opacity(?=\s*:\s*[01](?![.\d]*[1-9]))",
    r"(?:left|top|margin-left)(?=\s*:\s*-\d\d)",
    r"width(?=\s*:\s*(?:[0-2]px|0\b(?!\.)))",
    "animation",
    r"transition(?=\s*:[^;]{0,80}(?:opacity|all))",
)
_COLOUR = declarations("color")
_TABLE_LOOKS = declarations("border(?:-top|-bottom|-left|-right)?", "background(?:-color)?", "border-spacing")


class Reading:
    def __init__(self, top: Scope, redact: Sequence[str], reveal: Sequence[str]) -> None:
        self.top = top
        self.spend = top.effort.spend
        self.scopes = [top]
        for scope in self.scopes:
            self.scopes += scope.shadows.values()
        self.shadows = {host: shadow for scope in self.scopes for host, shadow in scope.shadows.items()}
        self._scope_of = {el: scope for scope in self.scopes[1:] for el in scope.elements.values()}
        self._cascades = [Cascade(scope) for scope in self.scopes]
        self.styles: dict[Element, Style] = {}
        for scope, cascade in zip(self.scopes, self._cascades, strict=True):
            styles = cascade.styles(_SHOWING)
            self.styles.update(styles)
            if scope.host:  # The page's rules for a host win over its `:host` rules.
                self.styles[scope.host] = styles.get(scope.root, {}) | self.styles.get(scope.host, {})
        self.secrecy = Secrecy(self, redact, reveal)
        self.items: dict[Element, Item] = {}
        self.selected: dict[Item, dict[Item, None]] = {}  # The chosen options of each select, in order.
        self.slots: dict[Element, dict[str, Element]] = {}
        for host, shadow in self.shadows.items():
            self.slots[host] = {slot.get("name"): slot for slot in reversed(shadow.select("slot") or [])}
        self.has_disabled = bool(self.select("[aria-disabled=true i]"))
        self.has_spans = bool(self.select("[colspan],[rowspan],[aria-colspan],[aria-rowspan]"))
        self.placed_cells: dict[Item, dict[Item, dict[str, int]]] = {}  # By group of rows. See tree/spans.py.
        self.owners: dict[Element, Element] = {}
        self.owned: dict[Element, list[Element]] = {}
        for owner in self.select("[aria-owns]:not(br,hr,iframe,img,input,meter,progress,select,textarea)"):
            self._note_owned(owner)
        self.root = self.items[top.root] = Item(top.root, None, top, self)

    def select(self, selector: str, option: str = "", scopes: Sequence[Scope] = ()) -> list[Element]:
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

    def select_through(self, selector: str, option: str) -> list[Element]:
        """A selector may start in any scope, and each " >>> " may pass through several."""
        scopes, found = self.scopes, []
        for part in selector.split(STEP):
            matches = self.select(re.sub("^:host", "body", part), option, scopes)
            found = matches if scopes else []
            scopes = [self.shadows[el] for el in found if el in self.shadows]
            for scope in scopes:
                scopes += scope.shadows.values()
            scopes = list(dict.fromkeys(scopes))
        return found

    def discard(self) -> None:
        """Break every cycle, so that the page's memory is freed at once, with no pass of the garbage collector."""
        for item in self.items.values():
            item.children = None
        for scope in self.scopes:
            for el in scope.elements.values():
                el.parent = None
        vars(self).clear()

    def scope_of(self, el: Element) -> Scope:
        return self._scope_of.get(el, self.top)

    def item_of(self, el: Element) -> Item:
        """The item of any element, even one that the walk has not reached yet."""
        unread = []
        at: Element | None = el
        while at is not None and at not in self.items:
            unread.append(at)
            at = self._flat_parent(at)
        item = self.root if at is None else self.items[at]
        for step in reversed(unread):
            unslotted = item.el in self.shadows and self.scope_of(step) is item.scope
            item = self.items[step] = Item(step, item, self.scope_of(step), self)
            if unslotted:
                item.unrendered, item.reachable, item.shows_text = True, False, False
        return item

    def referenced(self, item: Item, attribute: str) -> list[Item]:
        """The elements that an attribute such as aria-labelledby names."""
        ids = item.scope.ids
        return [self.item_of(ids[name][0]) for name in item.attr(attribute).split() if name in ids]

    def control_of(self, label: Element) -> Element | None:
        target = label.attrs.get("for")
        found = label.descendants() if target is None else self.scope_of(label).ids.get(target, [])[:1]
        for el in found:
            if el.tag in LABELABLE and el.get("type").lower() != "hidden" and self.scope_of(el) is self.scope_of(label):
                return el
            self.spend(VISIT, "labels")
        return None

    def labels_of(self, control: Item) -> list[Item]:
        labels = self._labels.get(control.el, ())
        self.spend(VISIT * len(labels), "labels")
        return [self.item_of(label) for label in labels]

    def label_elements_of(self, control: Element) -> list[Element]:
        """Its labels, and what its aria-labelledby names."""
        ids = self.scope_of(control).ids
        named = [ids[name][0] for name in control.get("aria-labelledby").split() if name in ids]
        self.spend(VISIT * (len(named) + len(self._labels.get(control, ()))), "labels")
        return [*self._labels.get(control, ()), *named]

    @cached_property
    def table_styles(self) -> dict[Element, Style]:
        return {el: style for cascade in self._cascades for el, style in cascade.styles(_TABLE_LOOKS).items()}

    @cached_property
    def colours(self) -> dict[Element, Style]:
        return {el: style for cascade in self._cascades for el, style in cascade.styles(_COLOUR).items()}

    @cached_property
    def _labels(self) -> dict[Element | None, list[Element]]:
        labels: dict[Element | None, list[Element]] = {}
        for label in self.select("label"):
            labels.setdefault(self.control_of(label), []).append(label)
        return labels

    def _flat_parent(self, el: Element) -> Element | None:
        parent = el.parent
        if parent is None or not self.shadows:
            return parent
        if parent is self.scope_of(el).root and parent is not self.top.root:
            return parent.parent
        if parent in self.shadows and el is not self.shadows[parent].root:
            return self.slots[parent].get(el.get("slot"), parent)
        return parent

    def _note_owned(self, owner: Element) -> None:
        ids = self.scope_of(owner).ids
        for el in (ids[name][0] for name in owner.get("aria-owns").split() if name in ids):
            above: Element | None = owner
            while above is not None and above is not el:
                self.spend(VISIT // 10, "aria-owns attributes")
                above = self.owners[above] if above in self.owners else self._flat_parent(above)
            if above is None and el not in self.owners:
                self.owners[el] = owner
                self.owned.setdefault(owner, []).append(el)
