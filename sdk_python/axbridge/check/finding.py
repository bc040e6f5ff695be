"""Search the whole page for a text, whatever a snapshot's limits would have cut."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from lxml.html import HtmlElement

from ..basics.clipping import shortened
from .report import Json
from .survey import Survey, input_type
from .visit import Locate

_CONTEXT = 70
_PLAIN = str.maketrans("‘’“”‐‑–—", "''\"\"----", "\u00ad\u200b\u200e\u200f\u2060")
_Text = tuple[HtmlElement, str]


def find_texts(page: Survey, queries: Sequence[str], locate: Locate) -> list[Json]:
    if not queries:
        return []
    hidden = [(block.element, block.text) for block in page.hidden_blocks]
    folded = _in_closed_details(page)
    # Content comes first, so that the evidence is not a menu entry.
    blocks = sorted(page.blocks, key=lambda block: block.furniture)
    places: list[tuple[Json, _Haystack]] = [
        ({"found": True}, _Haystack([(block.element, block.text) for block in blocks])),
        ({"found": True, "in": "label"}, _Haystack(_labels(page))),
        ({"found": True, "in": "title"}, _Haystack([(page.doc.root, page.title)])),
        ({"found": True, "in": "details"}, _Haystack([text for text in hidden if text[0] in folded])),
        ({"found": False, "in": "hidden"}, _Haystack(hidden)),
    ]
    answers = []
    for query in queries:
        matches = ({**verdict, **match} for verdict, texts in places if (match := texts.search(query, locate)))
        answers.append({"query": query, **next(matches, {"found": False})})
    return answers


class _Haystack:
    """Texts joined by spaces, so that a match may run from one block into the next, as in a table row."""

    def __init__(self, texts: Sequence[_Text]) -> None:
        self._texts = texts
        self._folded = [_fold(text) for _, text in texts]
        self._whole = " ".join(self._folded)

    def search(self, query: str, locate: Locate) -> Json | None:
        needle = _fold(query)
        at = self._whole.find(needle) if needle else -1
        if at < 0:
            return None
        index = 0
        while at > len(self._folded[index]):
            at -= len(self._folded[index]) + 1
            index += 1
        element, text = self._texts[index]
        overrun = at + len(needle) - len(self._folded[index])
        for _, following in self._texts[index + 1 : index + 20]:
            if overrun > 0:
                text, overrun = f"{text} {following}", overrun - len(following) - 1
        # Folding may change a text's length, so the exact place is looked for first.
        exact = re.search(re.escape(query), text, re.IGNORECASE)
        start = max((exact.start() if exact else min(at, len(text))) - _CONTEXT, 0)
        evidence = shortened("…" * bool(start) + text[start:], len(query) + 2 * _CONTEXT)
        return {"count": self._whole.count(needle), "text": evidence, **locate(element)}


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).casefold().split())


def _labels(page: Survey) -> list[_Text]:
    found = []
    for el in page.elements:
        names = ["alt", "aria-label", "placeholder", "title"]
        if input_type(el) in ("button", "reset", "submit"):
            names.append("value")
        found += [(el, text) for name in names if (text := el.get(name)) and not page.doc.is_secret(el)]
    return found


def _in_closed_details(page: Survey) -> set[HtmlElement]:
    """Any reader can open these."""
    found: set[HtmlElement] = set()
    for box in page.elements:
        if box.tag == "details" and box.get("open") is None and box not in found:
            found.update(box.iter())
    return found
