"""What a site tells agents about an element in its `data-wci-*` attributes (Web Context Interface)."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

_MAX_NESTING = 16


@dataclass(frozen=True, slots=True)
class Wci:
    """The site's own claims: as untrusted as any page text. A malformed value gives the default."""

    id: str
    role: str
    desc: str
    action: str
    state: Mapping[str, Any] = field(hash=False)
    options: tuple[str, ...]
    precondition: str
    required: bool
    emit: str
    scope: str
    hidden: bool
    priority: int


def wci_from_wire(raw: Mapping[str, str]) -> Wci:
    def text(key: str) -> str:
        return raw.get(key, "").strip()

    def flag(key: str) -> bool:
        return key in raw and text(key).lower() in ("", "true")

    state = _json(text("state"))
    return Wci(
        id=text("id"),
        role=text("role").lower() or "display",
        desc=text("desc"),
        action=text("action").lower(),
        state=state if isinstance(state, dict) else {},
        options=_options(text("options")),
        precondition=text("precondition"),
        required=flag("required"),
        emit=text("emit"),
        scope=text("scope"),
        hidden=flag("hidden"),
        priority=int(text("priority")) if text("priority") in ("1", "2", "3", "4", "5") else 3,
    )


def _options(text: str) -> tuple[str, ...]:
    listed = _json(text)
    if isinstance(listed, list):
        return tuple(item if isinstance(item, str) else json.dumps(item, ensure_ascii=False) for item in listed)
    return tuple(filter(None, map(str.strip, text.split(","))))


def _json(text: str) -> object:
    try:
        value = json.loads(text) if text else None
        return value if _is_sound(value, 0) else None
    except (ValueError, RecursionError):
        return None


def _is_sound(value: object, depth: int) -> bool:
    """Python's parser takes NaN, lone surrogates and depths that can't be written out again."""
    if isinstance(value, (dict, list)):
        inner = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < _MAX_NESTING and all(_is_sound(item, depth + 1) for item in inner)
    if isinstance(value, str):
        return not any("\ud800" <= char <= "\udfff" for char in value)
    return not isinstance(value, float) or math.isfinite(value)
