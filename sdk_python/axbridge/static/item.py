"""One element as a snapshot sees it: its attributes, and what styles and ancestors make of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .cascade import Style
from .element import Element
from .facts import FIELDS, input_type_of, pairs, words
from .parse import Scope

if TYPE_CHECKING:
    from .reading import Reading

_BLOCKS = words(
    "address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure "
    "footer form frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main menu nav ol optgroup "
    "option p plaintext pre search section summary table tbody text tfoot thead tr ul xmp"
)
_DISPLAYS = {
    **dict.fromkeys(_BLOCKS, "block"),
    **dict.fromkeys(words("button input marquee meter progress select textarea"), "inline-block"),
    **dict.fromkeys(words("base datalist head link meta noscript rp script style template title"), "none"),
    **pairs("td:table-cell th:table-cell slot:contents ruby rt:ruby-text"),
}
_BLOCKIFYING = words("flex grid inline-flex inline-grid")
# On these, `display: contents` means `none` (CSS Display, appendix B).
_REPLACED = words("audio br canvas embed iframe img input meter object progress select svg textarea video wbr")
_INHERIT = words("inherit unset revert")
_NO_STYLE: Style = {}


class _Page:
    """What the root inherits."""

    tag, depth, cursor, transform, style = "", -1, "auto", "", _NO_STYLE
    in_svg = unrendered = shut = invisible = aria_hidden = inert = secret = False


class Item:
    def __init__(self, el: Element, parent: Item | None, scope: Scope, reading: Reading) -> None:
        self.el = el
        self.tag = tag = el.tag
        self.attrs = el.attrs
        self.parent = parent
        self.scope = scope
        self.reading = reading
        self.style = reading.styles.get(el, _NO_STYLE)
        self.display = _DISPLAYS.get(tag, "inline")
        self.input_type = ""
        self.aria = False  # It has a `role` or an `aria-*` attribute.
        self.annotated = False  # The site marks it for agents (WCI), so it has a node and a ref in every mode.
        self.shut = False  # It renders none of its content, or only a summary.

        # Filled on first use.
        self.children: list[Item | str] | None = None
        self.role = ""
        self.name: str | None = None
        self.visit: object = None  # The last name computation that took it in.

        above = parent or _Page
        self.depth: int = above.depth + 1
        self.cursor: str = above.cursor
        self.transform: str = above.transform
        self.in_svg: bool = above.in_svg
        # Neither the element nor anything in it is rendered.
        self.unrendered: bool = above.unrendered or (above.shut and (above.tag, tag) != ("details", "summary"))
        self.invisible: bool = above.invisible  # Its `visibility` hides it; a descendant may still show.
        self.aria_hidden: bool = above.aria_hidden
        self.inert: bool = above.inert
        self.secret: bool = above.secret or el in reading.secrecy.hidden

        if el.attrs:
            self._read_attributes()
        self._read_tag()
        if self.style:
            self._read_style()
        if self.display == "none":
            self.unrendered = self.unrendered or tag != "area"
        elif above.style and self.display != "contents" and above.style.get("display") in _BLOCKIFYING:
            self.display = "block"
        self.inline = self.display in ("inline", "contents")
        self.reachable = not (self.unrendered or self.invisible or self.aria_hidden or self.inert)
        self.shows_text = not (self.unrendered or self.invisible or self.shut)

    @property
    def hidden(self) -> bool:
        """Hidden from assistive technology."""
        return self.unrendered or self.invisible or self.aria_hidden

    def _read_attributes(self) -> None:
        attrs = self.attrs
        self.annotated = "data-wci-id" in attrs or "data-wci-role" in attrs
        if "role" in attrs or " aria-" in " " + " ".join(attrs):
            self.aria = True
            self.aria_hidden = self.aria_hidden or (self.word("aria-hidden") == "true" and self.depth > 1)
        if "hidden" in attrs and self.word("hidden") == "until-found":
            self.shut = True
        elif "hidden" in attrs or "popover" in attrs or (self.in_svg and attrs.get("display") == "none"):
            self.display = "none"
        if "inert" in attrs:
            self.inert = True

    def _read_tag(self) -> None:
        tag = self.tag
        if tag == "a" and "href" in self.attrs:
            self.cursor = "pointer"
        elif tag == "svg" or tag == "foreignObject":
            self.in_svg = tag == "svg"
        elif tag == "details":
            self.shut = "open" not in self.attrs
        elif (tag == "dialog" and "open" not in self.attrs) or (tag == "audio" and "controls" not in self.attrs):
            self.display = "none"
        elif tag in FIELDS or tag in ("button", "label"):
            self.cursor = "default"
            self.transform = self.transform if tag == "label" else ""
        if tag == "input":
            self.input_type = input_type_of(self.el)
            self.unrendered = self.unrendered or self.input_type == "hidden"
        if tag in FIELDS and self.reading.secrecy.holds_secret(self.el):
            self.secret = True

    def _read_style(self) -> None:
        style = self.style
        display = style.get("display", "revert")
        if display == "inherit" and self.parent:
            self.display = self.parent.display
        elif not display.startswith("revert"):
            self.display = "inline" if display in ("initial", "unset") else display
        if self.display == "contents" and self.tag in _REPLACED:
            self.display = "none"
        floats = style.get("float") in ("left", "right") or style.get("position") in ("absolute", "fixed")
        if floats and self.display not in ("none", "contents"):
            self.display = "block"
        if style.get("visibility") in ("visible", "initial", "hidden", "collapse"):
            self.invisible = style["visibility"] in ("hidden", "collapse")
        if "cursor" in style:
            self.cursor = self.parent.cursor if self.parent and style["cursor"] in _INHERIT else style["cursor"]
        if "text-transform" in style:
            transform = style["text-transform"]
            self.transform = self.parent.transform if self.parent and transform in _INHERIT else transform
        if style.get("content-visibility") == "hidden":
            self.shut = True

    def attr(self, name: str) -> str:
        return self.attrs.get(name, "")

    def word(self, name: str) -> str:
        """An attribute that holds a keyword."""
        return self.attrs[name].strip().lower() if name in self.attrs else ""

    def above(self, test: Callable[[Item], object]) -> Item | None:
        """The nearest ancestor that passes the test."""
        item = self.parent
        while item and not test(item):
            item = item.parent
        return item
