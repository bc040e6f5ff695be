"""Typed reads of a site's JSON, with errors that name the field."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass
from typing import Any, TypeVar

from ..errors import FetchError, excerpt

T = TypeVar("T")
_NAMES = {str: "a text", int: "a whole number", list: "a list", dict: "an object"}
_DEEPEST = 64
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Fields:
    data: dict[str, Any]
    source: str
    path: str = ""

    @classmethod
    def parse(cls, body: bytes, source: str) -> Fields:
        try:
            data = json.loads(body, parse_float=_finite, parse_constant=_finite)
            # A site that cuts a text in UTF-16 may leave half a character, which nothing could print.
            data = json.loads(_HALF_CHARACTER.sub("\ufffd", json.dumps(data, ensure_ascii=False)))
        except (ValueError, RecursionError) as error:
            raise FetchError("unsupported", f"{source} is not JSON: {excerpt(str(error), 100)}") from None
        if not isinstance(data, dict):
            raise FetchError("unsupported", f"{source} is not a JSON object")
        if _is_deep(data):
            raise FetchError("limit", f"{source} nests more than {_DEEPEST} deep")
        return cls(data, source)

    def wrong(self, key: str, rule: str) -> FetchError:
        return FetchError("unsupported", f"in {self.source}, {self.path}{key} {rule}")

    def optional(self, key: str, kind: type[T]) -> T | None:
        value = self.data.get(key)
        if value is None or type(value) is kind:
            return value
        raise self.wrong(key, f"must be {_NAMES[kind]}, not {excerpt(value)}")

    def required(self, key: str, kind: type[T]) -> T:
        value = self.optional(key, kind)
        if value is None or value == "":
            raise self.wrong(key, "is missing")
        return value

    def part(self, key: str) -> Fields:
        """An absent object reads as an empty one, so that an error names the field that it should hold."""
        return Fields(self.optional(key, dict) or {}, self.source, f"{self.path}{key}.")

    def parts(self, key: str) -> list[Fields]:
        items = self.required(key, list)
        if not all(isinstance(item, dict) for item in items):
            raise self.wrong(key, "must hold only objects")
        return [Fields(item, self.source, f"{self.path}{key}[{at}].") for at, item in enumerate(items)]

    def texts(self, key: str) -> tuple[str, ...]:
        items = self.optional(key, list) or []
        if not all(isinstance(item, str) for item in items):
            raise self.wrong(key, "must hold only texts")
        return tuple(items)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a finite number")
    return number


def _is_deep(data: object) -> bool:
    level = [data]
    for _ in range(_DEEPEST):
        groups = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, (dict, list)))
        level = [item for group in groups for item in group]
    return bool(level)
