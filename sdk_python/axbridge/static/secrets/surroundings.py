"""The texts and the boxes round a field."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Iterator

from ..effort import VISIT, Effort
from ..element import Element
from ..facts import input_type_of

LABEL_LENGTH = 120
_CONTEXT_LENGTH = 400
_MAX_STEPS = 40
_MAX_BOX_LENGTH = 6
_MAX_BOXES = 16
_EDGES = ("form", "body")


def max_length_of(el: Element) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", el.get("maxlength"))
    return int(digits[1]) if digits else 0


class Surroundings:
    def __init__(self, fields: Iterable[Element], effort: Effort) -> None:
        """`fields` are in document order."""
        self._spend = effort.spend
        self._texts: dict[Element, str] = {}
        shown = [el for el in fields if input_type_of(el) != "hidden"]
        self._first, self._last = _first_in_each(shown), _first_in_each(reversed(shown))

    def text_of(self, el: Element) -> str:
        if el not in self._texts:
            self._spend(VISIT // 10 * sum(1 for _ in el.descendants()), "labels")
            self._texts[el] = el.text().strip()
        return self._texts[el]

    def caption(self, el: Element) -> str:
        """What stands where a label would: the text just before the field, or a label just after it with no field."""
        after = next(el.parent.children(el.place + 1), None) if el.parent else None
        floats = after and after.tag == "label" and "for" not in after.attrs and after not in self._first
        text = self.text_of(after) if after and floats else next(self._texts_before(el, 4, passes=False), "")
        return "" if len(text) > LABEL_LENGTH else text

    def context(self, el: Element) -> str:
        """What the page says before the field."""
        return " | ".join(text[-_CONTEXT_LENGTH:] for text in self._texts_before(el, 8, passes=True))[:_CONTEXT_LENGTH]

    def field_beside(self, el: Element, step: int) -> Element | None:
        """The field that comes next to one, in either direction, within a few levels."""
        ends = self._first if step > 0 else self._last
        others = (other for at, parent in _levels(el, 4) for other in parent.children(at.place + step, step))
        return next((ends[other] for other in itertools.islice(others, _MAX_STEPS) if other in ends), None)

    def row_of(self, el: Element, belongs: Callable[[Element], bool]) -> list[Element]:
        """The small inputs side by side that a field is one of."""
        if not (_is_small(el) and belongs(el)):
            return []
        row = [el]
        for step in (-1, 1):
            box: Element | None = el
            while box and (box := self.field_beside(box, step)):
                if not (_is_small(box) and _shape_of(box) == _shape_of(el) and belongs(box)):
                    break
                row.insert(len(row) if step > 0 else 0, box)
                self._spend(VISIT, "fields")
                if len(row) > _MAX_BOXES:
                    return []
        lengths = set(map(max_length_of, row))
        return row if len(row) >= (4 if lengths == {0} else 2 if len(lengths) == 1 else 3) else []

    def _texts_before(self, el: Element, levels: int, *, passes: bool) -> Iterator[str]:
        """The nearest comes first. A field or the form's start ends them, unless `passes`."""
        above = _levels(el, levels, ("body",) if passes else _EDGES)
        nodes = (parent.nodes[i] for at, parent in above for i in reversed(range(at.place)))
        for node in itertools.islice(nodes, _MAX_STEPS):
            if isinstance(node, Element) and node.tag in ("script", "style"):
                continue
            if not passes and node in self._first:
                return
            text = node.strip() if isinstance(node, str) else self.text_of(node)
            if re.search(r"[^\s*:.-]", text):
                yield text


def _first_in_each(fields: Iterable[Element]) -> dict[Element, Element]:
    found: dict[Element, Element] = {}
    for field in fields:
        for el in itertools.takewhile(lambda el: el not in found, itertools.chain([field], field.ancestors())):
            found[el] = field
    return found


def _levels(el: Element, count: int, edges: tuple[str, ...] = _EDGES) -> Iterator[tuple[Element, Element]]:
    while count and el.parent and el.tag not in edges:
        yield el, el.parent
        el, count = el.parent, count - 1


def _is_small(el: Element) -> bool:
    if input_type_of(el) not in ("text", "tel", "number", "password"):
        return False
    length = max_length_of(el)
    return length <= _MAX_BOX_LENGTH if length else bool(re.fullmatch(".|[0-9]{0,4}", el.get("value")))


def _shape_of(el: Element) -> str:
    return "" if max_length_of(el) else "type " + el.get("type")
