"""Whether a field asks for a secret, judged as a password manager would."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Literal

from ...generated import secrets as table
from ...secrets.words import has, names_secret, without, words_of
from ..element import Element
from ..facts import input_type_of
from .surroundings import LABEL_LENGTH, Surroundings, max_length_of

_Verdict = Literal["secret", "plain", "unknown"]
_IDENTIFIERS = ("name", "id", "formcontrolname", "ng-model", "data-testid")
_MAX_CODE_LENGTH = 8
_DOUBLED = (0, 2, 4, 6, 8, 1, 3, 5, 7, 9)


def is_card_number(text: str) -> bool:
    """The Luhn check, on a number that a card network could have given out."""
    digits = re.sub(r"[\s-]", "", text)
    if not table.CARD_NUMBER.search(digits):
        return False
    return sum(_DOUBLED[int(digit)] if i % 2 else int(digit) for i, digit in enumerate(reversed(digits))) % 10 == 0


def value_in(boxes: Iterable[Element]) -> str:
    return "".join(box.text() if box.tag == "textarea" else box.get("value") for box in boxes)


class Recognition:
    def __init__(
        self,
        around: Surroundings,
        labels_of: Callable[[Element], list[Element]],
        host_of: Callable[[Element], Element | None],
    ) -> None:
        self._around = around
        self._labels_of = labels_of
        self._host_of = host_of
        self._verdicts: dict[Element, _Verdict] = {}

    def secret_parts(self, el: Element) -> list[Element]:
        """The fields that hold one secret between them, this one included. None if it is no secret."""
        is_code_box = max_length_of(el) == 1
        row = self._around.row_of(
            el, lambda box: max_length_of(box) == 1 if is_code_box else self._verdict(box) != "plain"
        )
        is_code = (
            is_code_box
            and 4 <= len(row) <= _MAX_CODE_LENGTH
            and (self._verdict(row[0]) != "plain" or has(words_of(self._around.context(row[0])), table.TELLING_WORDS))
        )
        if is_code or is_card_number(value_in(row)) or "secret" in map(self._verdict, row):
            return row
        return [el] if self._verdict(el) == "secret" else []

    def _verdict(self, el: Element) -> _Verdict:
        if el not in self._verdicts:
            self._verdicts[el] = self._judge(el)
        return self._verdicts[el]

    def _judge(self, el: Element) -> _Verdict:
        if table.SECRET_AUTOCOMPLETE.search(el.get("autocomplete")):
            return "secret"
        if el.tag != "textarea" and input_type_of(el) not in ("text", "tel", "number", "password"):
            return "plain"
        if table.SECRET_PLACEHOLDER.search(el.get("placeholder")):
            return "secret"
        names, prose, captions = self._words(el)
        if any(names_secret(words, is_identifier=True) for words in names) or any(map(_asks_for_secret, prose)):
            return "secret"
        # An identifier begins with the names of its form and its section, and ends with its own.
        ends = [re.sub(r"^.*( \S+ \S+ )$", r"\1", words) for words in names]
        if has("_".join(ends + prose), table.PLAIN_WORDS):
            return "plain"
        if table.NEW_PASSWORD.search(el.get("autocomplete")) or any(map(_asks_for_secret, captions)):
            return "secret"
        if has("".join(captions), table.PLAIN_WORDS):
            return "plain"
        is_vague = el.tag == "input" and any(has(words, table.VAGUE_WORDS) for words in names + prose + captions)
        return "secret" if is_vague and (_takes_digits(el) or self._follows_talk_of_secret(el)) else "unknown"

    def _words(self, el: Element) -> list[list[str]]:
        """Those of its identifiers, its labels and its caption."""
        host = self._host_of(el)
        labels = _words_in([el.get("aria-label"), *map(self._around.text_of, self._labels_of(el))])
        purpose = table.NEW_PASSWORD.sub("", el.get("autocomplete"))
        lists = [
            _words_in([*map(el.get, _IDENTIFIERS), host.get("name") if host else "", purpose]),
            labels + _words_in([el.get("placeholder"), el.get("title")]),
            _words_in([self._around.caption(el)]) if el.tag == "input" and not labels else [],
        ]
        joined = "_".join(words for each in lists for words in each)
        if has(joined, table.POSTAL_PIN_WORDS):
            after = self._around.field_beside(el, 1)
            beside = f"{self._around.context(el)} {after.get('name') if after else ''}"
            if has(joined + words_of(beside), table.ADDRESS_WORDS):
                return [[without(words, table.POSTAL_PIN_WORDS) for words in each] for each in lists]
        return lists

    def _follows_talk_of_secret(self, el: Element) -> bool:
        words = words_of(self._around.context(el))
        return has(words, table.TELLING_WORDS) or has(words, table.SECRET_WORDS)


def _words_in(texts: Iterable[str]) -> list[str]:
    return [words_of(text[:LABEL_LENGTH]) for text in texts if text]


def _asks_for_secret(words: str) -> bool:
    is_told = has(words, table.VAGUE_WORDS) and has(words, table.TELLING_WORDS)
    return is_told or names_secret(words, is_identifier=False)


def _takes_digits(el: Element) -> bool:
    shape = el.get("inputmode") + el.get("type") + el.get("pattern")
    return bool(re.search(r"numeric|tel|number|\\d|0-9", shape)) or 2 < max_length_of(el) <= _MAX_CODE_LENGTH
