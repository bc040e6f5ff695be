"""One element as a snapshot sees it: its attributes, and what styles and ancestors make of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lxml.html import HtmlElement

from .cascade import Style
from .facts import FIELDS, SECRET_AUTOCOMPLETE, SECRET_NAME, words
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
    **{"td": "table-cell", "th": "table-cell", "slot": "contents", "ruby": "ruby", "rt": "ruby-text"},
}
_BLOCKIFYING = words("flex grid inline-flex inline-grid")
_INPUT_TYPES = words(
    "button checkbox color date datetime-local email file hidden image month number password radio range reset search "
    "submit tel time url week"
)
_NEVER_SECRET = words("button checkbox image radio reset submit")
_INHERIT = words("inherit unset revert")
_SPECIAL = words("audio button details dialog foreignObject label svg") | FIELDS
_NO_STYLE: Style = {}


class Item:
    # Filled on first use.
    children: list[Item | str] | None = None
    role = ""
    name: str | None = None
    visit: object = None  # The last name computation that took it in.
    selected: list[Item] | None = None  # The chosen options of a select.

    # Set only where they differ from these.
    input_type = ""
    aria = False  # It has a `role` or an `aria-*` attribute.
    unrendered = False  # Neither it nor anything in it is rendered.
    invisible = False  # Its `visibility` hides it; a descendant may still show.
    aria_hidden = False
    inert = False
    secret = False
    in_svg = False
    shut = False  # It renders none of its content, or only a summary.
    cursor = "auto"
    transform = ""
    depth = 0

    def __init__(self, el: HtmlElement, tag: str, parent: Item | None, scope: Scope, reading: Reading) -> None:
        self.el = el
        self.tag = tag
        self.parent = parent
        self.scope = scope
        self.reading = reading
        self.attrs = dict(el.items())
        self.style = reading.styles.get(el, _NO_STYLE)
        self.display = _DISPLAYS.get(tag, "inline")
        if parent:
            self._inherit(parent)
        if self.attrs:
            self._read_attributes()
        if tag in _SPECIAL:
            self._read_tag()
        if self.style:
            self._read_style()
        if self.display == "none":
            self.unrendered = self.unrendered or tag != "area"
        elif parent and self.display != "contents" and parent.style.get("display") in _BLOCKIFYING:
            self.display = "block"
        self.inline = self.display in ("inline", "contents")
        self.hidden = self.unrendered or self.invisible or self.aria_hidden
        self.reachable = not self.hidden and not self.inert
        self.shows_text = not (self.unrendered or self.invisible or self.shut)
        self.secret = self.secret or el in reading.redacted

    def _inherit(self, parent: Item) -> None:
        self.depth = parent.depth + 1
        self.cursor, self.transform, self.in_svg = parent.cursor, parent.transform, parent.in_svg
        if not parent.reachable or parent.shut or parent.secret:
            self.unrendered = parent.unrendered or (parent.shut and (parent.tag, self.tag) != ("details", "summary"))
            self.invisible, self.aria_hidden = parent.invisible, parent.aria_hidden
            self.inert, self.secret = parent.inert, parent.secret

    def _read_attributes(self) -> None:
        attrs = self.attrs
        if "role" in attrs or " aria-" in " " + " ".join(attrs):
            self.aria = True
            self.aria_hidden = self.aria_hidden or (self.word("aria-hidden") == "true" and self.depth > 1)
        if "hidden" in attrs and self.word("hidden") == "until-found":
            self.shut = True
        elif "hidden" in attrs or "popover" in attrs or (self.in_svg and attrs.get("display") == "none"):
            self.display = "none"
        if "inert" in attrs:
            self.inert = True
        if "href" in attrs and self.tag == "a":
            self.cursor = "pointer"

    def _read_tag(self) -> None:
        tag = self.tag
        if tag == "svg" or tag == "foreignObject":
            self.in_svg = tag == "svg"
        elif tag == "details":
            self.shut = "open" not in self.attrs
        elif (tag == "dialog" and "open" not in self.attrs) or (tag == "audio" and "controls" not in self.attrs):
            self.display = "none"
        elif tag in ("button", "label", *FIELDS):
            self.cursor = "default"
            self.transform = self.transform if tag == "label" else ""
        if tag == "input":
            self.input_type = self.word("type") if self.word("type") in _INPUT_TYPES else "text"
            self.unrendered = self.unrendered or self.input_type == "hidden"
        if tag in FIELDS and self._holds_secret():
            self.secret = True

    def _read_style(self) -> None:
        style = self.style
        display = style.get("display", "revert")
        if display == "inherit" and self.parent:
            self.display = self.parent.display
        elif not display.startswith("revert"):
            self.display = "inline" if display in ("initial", "unset") else display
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

    def _holds_secret(self) -> bool:
        return self.input_type not in _NEVER_SECRET and bool(
            self.input_type in ("password", "hidden")
            or SECRET_AUTOCOMPLETE.search(self.attr("autocomplete"))
            or SECRET_NAME.search(self.attr("name"))
            or SECRET_NAME.search(self.attr("id"))
            or self.style.get("-webkit-text-security") in ("disc", "circle", "square")
        )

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
