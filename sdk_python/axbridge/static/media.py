"""Media queries, answered for a phone's screen."""

from __future__ import annotations

import operator
import re

WIDTH, HEIGHT = 390, 844
_SIZES = {"width": WIDTH, "height": HEIGHT, "aspect-ratio": WIDTH / HEIGHT, "resolution": 1, "pixel-ratio": 1}
_UNITS = {"": 1, "px": 1, "em": 16, "rem": 16, "pt": 4 / 3, "in": 96, "dppx": 1, "x": 1, "dpi": 1 / 96}
_TRUE = {"all", "screen", "color", "orientation:portrait", "prefers-color-scheme:light", "scripting:enabled"}
_TRUE |= {"forced-colors:none", "hover:none", "any-hover:none", "pointer:coarse", "any-pointer:coarse"}
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_TERM = re.compile(r"([-+]?\d*\.?\d+)([a-z]*)(?:/([1-9]\d*))?")
_INNERMOST = re.compile(r"\(([^()]*)\)")
_MAX_LENGTH = 1000


def media_matches(queries: str) -> bool:
    """What can't be understood is false, as in a browser."""
    if len(queries) > _MAX_LENGTH:
        return False
    text = re.sub(r"calc\(([^()]*)\)", r"\1", queries.lower())
    changed = 1
    while changed:
        text, changed = _INNERMOST.subn(lambda match: " all " if _holds(match[1]) else " false ", text)
    return not text.strip() or any(map(_holds, text.split(",")))


def _holds(condition: str) -> bool:
    parts = [word for word in condition.split() if word != "only"]
    if parts[:1] == ["not"]:
        return not _holds(" ".join(parts[1:]))
    if "or" in parts or "and" in parts:
        values = [word in _TRUE for word in parts if word not in ("or", "and")]
        return any(values) if "or" in parts else all(values)
    return _feature("".join(parts))


def _feature(text: str) -> bool:
    if text in _TRUE or text.endswith(":no-preference"):
        return True
    text = text.replace("-webkit-", "").replace("device-", "")
    sign = {"min-": ">=", "max-": "<="}.get(text[:4])
    parts = re.split(r"([<>]=?|=)", (text[4:] if sign else text).replace(":", sign or "="))
    values = [value for part in parts[::2] if (value := _value(part)) is not None]
    if len(parts) < 3 or len(values) != len(parts[::2]):
        return False
    return all(_COMPARE[sign](values[i], values[i + 1]) for i, sign in enumerate(parts[1::2]))


def _value(text: str) -> float | None:
    if text in _SIZES:
        return _SIZES[text]
    terms = _TERM.findall(text[:60])
    if not terms or any(unit not in _UNITS for _, unit, _ in terms):
        return None
    return sum(float(amount) * _UNITS[unit] / int(divisor or 1) for amount, unit, divisor in terms)
