"""Check an action's arguments, and put them in the wire's form. Each check is named for a type of the protocol."""

from __future__ import annotations

import datetime
import sys
from collections.abc import Callable
from decimal import Decimal
from typing import TypeAlias

from ..errors import BridgeError, Dispatched, excerpt
from ..model.generated.messages import Node
from ..model.path import Locating
from ..secrets.secret import Secret
from . import uploads
from .secrets import Entry

Fillable: TypeAlias = str | int | float | Decimal | datetime.date | datetime.time


def target(name: str, value: object) -> object:
    """For a node, send all that the runtime needs to check that the element is still the same."""
    if isinstance(value, Locating):
        return value._path
    if isinstance(value, Node):
        known = {
            "ref": value.ref,
            "selector": value.selector,
            "documentId": value._document_id,
            "role": value.role,
            "name": value.name,
            "nameHash": value.name_hash,
            "hint": value.hint or None,
        }
        return {key: item for key, item in known.items() if item is not None}
    if not isinstance(value, str) or not value.strip():
        raise _bad(name, "a locator, a Node or a ref such as 'e12'", value)
    return value


def boolean(name: str, value: object, dispatched: Dispatched | None = "no") -> bool:
    if not isinstance(value, bool):
        raise _bad(name, "True or False", value, dispatched)
    return value


def number(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) <= sys.float_info.max:
        raise _bad(name, "a number", value)
    return value


def integer(name: str, value: object) -> int:
    if type(value) is not int or abs(value) > sys.maxsize:
        raise _bad(name, "a whole number", value)
    return value


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _bad(name, "a string", value)
    return value


def string(name: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _bad(name, "a non-empty string", value)
    return value


selector = string


def each(check: Callable[[str, object], object], name: str, value: object) -> list[object]:
    """Check each item of a list. A single value counts as a list of one."""
    return [check(name, item) for item in (value if isinstance(value, (list, tuple)) else [value])]


def files(name: str, value: object) -> list[dict[str, str]]:
    return uploads.to_wire(each(lambda _, file: file, name, value))


def entry(text: object, secret: object) -> Entry:
    try:
        if secret is not None and text is not None:
            raise BridgeError("bad_request", "give text or secret, not both", "no")
        if isinstance(text, Secret):
            return Entry(text._value, text.origins)
        return Entry(fillable("text", text)) if secret is None else Entry(name=secret)
    finally:
        del text  # A traceback shows the arguments of each call.


def fillable(name: str, value: object) -> str:
    """Write the value as HTML's inputs do. They have no time zones, and leave out seconds that are zero."""
    if isinstance(value, str):
        return value
    if isinstance(value, (datetime.datetime, datetime.time)):
        precision = "milliseconds" if value.microsecond else "seconds" if value.second else "minutes"
        return value.replace(tzinfo=None).isoformat(timespec=precision)
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, (int, float, Decimal)) and not isinstance(value, bool):
        number = Decimal(str(value) if isinstance(value, float) else value)
        if number.is_finite():
            return f"{number:f}".removesuffix(".0")
    raise BridgeError(
        "bad_request",
        f"{name} must be a string, a finite number, a date or a time, not this {type(value).__name__}",
        "no",
    )


def _bad(name: str, wanted: str, value: object, dispatched: Dispatched | None = "no") -> BridgeError:
    return BridgeError("bad_request", f"{name} must be {wanted}, not {excerpt(value)}", dispatched)
