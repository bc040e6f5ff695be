"""Which elements of a page are secret, and the copies of their values."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...generated.secrets import DIGIT_RUN, SECRET_AUTOCOMPLETE
from ...secrets.copies import Copies
from ..effort import CHARACTER
from ..element import Element
from ..facts import FIELDS, input_type_of, words
from .recognition import Recognition, is_card_number, value_in
from .surroundings import Surroundings

if TYPE_CHECKING:
    from ..reading import Reading

_HOLD_NO_TEXT = words("button checkbox image radio reset submit")
_NOT_FOLLOWED = words("hidden range color file") | _HOLD_NO_TEXT
_MAX_VALUES = 200
# These say what an element is, or tie it to another. They must stay as the selectors and the styles saw them.
_STRUCTURAL = words("id class type role for name slot style aria-labelledby aria-describedby aria-owns")


class Secrecy:
    def __init__(self, reading: Reading, redact: Sequence[str], reveal: Sequence[str]) -> None:
        self._reading = reading
        self._fields = reading.select("input,select,textarea")
        self.redacted = {el for selector in redact for el in reading.select_through(selector, "redact")}
        self._revealed = _with_descendants(
            {el for selector in reveal for el in reading.select_through(selector, "reveal")}
        )
        self._masked = {
            el for el, style in reading.styles.items() if style.get("-webkit-text-security", "n")[0] in "dcs"
        }
        self.hidden = self.redacted | (self._masked - self._revealed)
        """The elements that are secret with all that they hold. Fields that are empty are judged on demand."""
        self.copies = Copies()
        self._follow_values()
        if self.copies:
            self._hide_copies()

    def holds_secret(self, el: Element, *, even_if_empty: bool = False) -> bool:
        kind = input_type_of(el)
        if el in self._revealed or kind in _HOLD_NO_TEXT:
            return False
        if kind in ("password", "hidden") or SECRET_AUTOCOMPLETE.search(el.get("autocomplete")):
            return True
        return even_if_empty and el.tag in FIELDS and bool(self._recognition.secret_parts(el))

    @cached_property
    def _recognition(self) -> Recognition:
        reading = self._reading
        around = Surroundings(self._fields, reading.top.effort)
        return Recognition(around, reading.label_elements_of, lambda el: reading.scope_of(el).host)

    def _follow_values(self) -> None:
        redacted = _with_descendants(self.redacted)
        values = [el.text() for el in self._masked - self._revealed if el.tag not in FIELDS]
        for el in self._fields:
            value = "" if el.tag == "select" or input_type_of(el) in _NOT_FOLLOWED else value_in([el])
            if not value or (el in self._revealed and el not in redacted):
                continue
            parts = self._recognition.secret_parts(el)
            if parts or el in redacted or el in self._masked or self.holds_secret(el) or is_card_number(value):
                self.hidden.add(el)
                values.append(value_in(parts) or value)
            else:
                values += filter(is_card_number, DIGIT_RUN.findall(value))
        for value in values:
            if len(self.copies) < _MAX_VALUES:
                self.copies.add(value)

    def _hide_copies(self) -> None:
        """In the page itself, so that every later pass reads it without them."""
        for scope in self._reading.scopes:
            for el in scope.elements.values():
                if el in self._revealed or el.tag in ("style", "script"):
                    continue
                for name in el.attrs.keys() - _STRUCTURAL:
                    el.attrs[name] = self._hide(f"{name}={el.attrs[name]}").partition("=")[2]
                el.nodes = [self._hide(node) if isinstance(node, str) else node for node in el.nodes]

    def _hide(self, text: str) -> str:
        self._reading.spend(CHARACTER * len(self.copies) * (len(text) + 20) // 8, "secret fields")
        return self.copies.hide(text)


def _with_descendants(elements: set[Element]) -> set[Element]:
    found, stack = set(elements), list(elements)
    while stack:
        children = [child for child in stack.pop().children() if child not in found]
        found.update(children)
        stack += children
    return found
