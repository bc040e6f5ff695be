"""Check each action's arguments, and put them in the wire's form."""

from __future__ import annotations

import datetime
import sys
from decimal import Decimal
from typing import Any, TypeAlias

from ..errors import BridgeError, excerpt
from ..model.outcome import Outcome
from ..render.line import quote
from .host import Operation
from .session import Session
from .settling import act, dispatched

Fillable: TypeAlias = str | int | float | Decimal | datetime.date | datetime.time

# These stand in for a driver's own words, which may quote the script, and so the text.
_HOST_FAILURES = {
    "no_reply": "the host gave no usable reply to fill",
    "timeout": "the page did not answer fill in time",
    "gone": "the page or the view was closed",
    "navigated": "the page kept navigating",
}


def click(session: Session, node: object, native: object) -> Operation[Outcome]:
    with dispatched("no"):
        params = _aimed(session, node) | _native(native)
    return act(session, "click", params)


def click_at(session: Session, x: object, y: object, native: object) -> Operation[Outcome]:
    with dispatched("no"):
        params = _numbers(x=x, y=y) | _native(native)
    return act(session, "clickAt", params)


def fill(session: Session, node: object, value: object) -> Operation[Outcome]:
    with dispatched("no"):
        text = _as_text(value)
        params = _aimed(session, node) | {"text": text}
    try:
        return (yield from act(session, "fill", params))
    except BridgeError as error:
        message = _HOST_FAILURES.get(error.code, error.message)
        if error.code == "dialog_open" and text:
            message = message.replace(quote(text)[1:-1], "…")
        failure = BridgeError(error.code, message, error.dispatched)
    raise failure


def select(session: Session, node: object, options: object) -> Operation[Outcome]:
    with dispatched("no"):
        items = [options] if isinstance(options, str) else options
        if not isinstance(items, (list, tuple)) or not all(isinstance(item, str) for item in items):
            raise _bad("options", "a label or a value, or a list of them", options)
        params = _aimed(session, node) | {"options": list(items)}
    return act(session, "select", params)


def check(session: Session, node: object, checked: object) -> Operation[Outcome]:
    with dispatched("no"):
        params = _aimed(session, node) | {"checked": flag("checked", checked)}
    return act(session, "check", params)


def press(session: Session, node: object, key: object) -> Operation[Outcome]:
    with dispatched("no"):
        if not isinstance(key, str) or not key:
            raise _bad("key", "a key's name such as 'Enter'", key)
        params = ({} if node is None else _aimed(session, node)) | {"key": key}
    return act(session, "press", params)


def scroll(session: Session, node: object, dx: object, dy: object) -> Operation[Outcome]:
    with dispatched("no"):
        params = ({} if node is None else _aimed(session, node)) | _distance(dx, dy)
    return act(session, "scroll", params)


def hover(session: Session, node: object) -> Operation[Outcome]:
    with dispatched("no"):
        params = _aimed(session, node)
    return act(session, "hover", params)


def drag(session: Session, source: object, target: object, dx: object, dy: object) -> Operation[Outcome]:
    with dispatched("no"):
        distance = _distance(dx, dy)
        if (target is None) == (not distance):
            raise BridgeError("bad_request", "drag takes either a target or a distance (dx, dy)")
        params = _aimed(session, source) | distance
        if target is not None:
            end = session.refs.target(target)
            if end.document_id and params.setdefault("documentId", end.document_id) != end.document_id:
                raise BridgeError("stale_ref", "the two nodes come from different pages. Take a new snapshot.")
            params |= {"target": end.ref} | ({"expectTarget": end.expect} if end.expect else {})
    return act(session, "drag", params)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _bad(name, "True or False", value)
    return value


def _aimed(session: Session, node: object) -> dict[str, Any]:
    params = zip(("ref", "documentId", "expect"), session.refs.target(node), strict=True)
    return {key: value for key, value in params if value}


def _native(native: object) -> dict[str, Any]:
    return {"native": True} if flag("native", native) else {}


def _distance(dx: object, dy: object) -> dict[str, Any]:
    return {name: value for name, value in _numbers(dx=dx, dy=dy).items() if value}


def _numbers(**values: object) -> dict[str, Any]:
    for name, value in values.items():
        if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) <= sys.float_info.max:
            raise _bad(name, "a number of CSS pixels", value)
    return values


def _as_text(value: object) -> str:
    """As HTML's inputs write it. They have no time zones, and leave out seconds that are zero."""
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
        "bad_request", f"fill takes a string, a finite number, a date or a time, not this {type(value).__name__}"
    )


def _bad(name: str, wanted: str, value: object) -> BridgeError:
    return BridgeError("bad_request", f"{name} must be {wanted}, not {excerpt(value)}")
