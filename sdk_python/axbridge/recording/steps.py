"""From a step on the wire to a statement. Steps come from the page, so only the methods listed here can result."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import BridgeError, excerpt
from ..locators.best import path_from_wire
from .statements import Statement

_Step = Mapping[str, Any]
_Arguments = tuple[tuple[object, ...], dict[str, object]]
_UPLOAD_NOTE = "A page doesn't tell where a file came from. Give its path here."


def _nothing(_: _Step) -> _Arguments:
    return (), {}


def _text(step: _Step) -> _Arguments:
    return (step.get("text", ""),), {}


def _names(step: _Step) -> _Arguments:
    names = step.get("names", [step.get("text", "")])
    return (names[0] if len(names) == 1 else names,), {}


def _distance(step: _Step) -> _Arguments:
    return (), {f"d{axis}": round(step[axis]) for axis in "xy" if step.get(axis)}


def _answer(step: _Step) -> _Arguments:
    return (), {"accept": step.get("isOn", False)} | ({"text": step["text"]} if "text" in step else {})


def lasting_address(url: str) -> str | re.Pattern[str]:
    """A query, and a part of the path that has a number or has lost a secret, may differ in the next run."""
    place = re.sub("^[^/]*//[^/]*", "", url)
    parts = re.split(r"[^/#]*[\d\[][^/#]*", place.partition("?")[0])
    return url if parts == [place] else re.compile("//[^/]*" + "[^/]+".join(map(re.escape, parts)) + "($|[?#])")


def _address(step: _Step) -> _Arguments:
    return (lasting_address(step.get("text", "")),), {}


# Each method's name in Python, and its arguments.
_OF_AN_ELEMENT: dict[str, tuple[str, Callable[[_Step], _Arguments]]] = {
    "click": ("click", _nothing),
    "doubleClick": ("double_click", _nothing),
    "hover": ("hover", _nothing),
    "longPress": (
        "long_press",
        lambda step: ((), {"duration_ms": round(step["amount"])} if step.get("amount", 0) > 1000 else {}),
    ),
    "pinch": ("pinch", lambda step: ((step.get("amount", 1),), {})),
    "drag": ("drag", _distance),
    "swipe": ("swipe", _distance),
    "scroll": ("scroll", _distance),
    "press": ("press", _text),
    "fill": ("fill", _text),
    "type": ("type", _text),
    "select": ("select", _names),
    "upload": ("upload", _names),
    "check": ("check", lambda step: (() if step.get("isOn") else (False,), {})),
    "toBeVisible": ("to_be_visible", _nothing),
    "toBeHidden": ("to_be_hidden", _nothing),
    "toBeChecked": ("to_be_checked", _nothing),
    "notToBeChecked": ("not_to_be_checked", _nothing),
    "toBeEnabled": ("to_be_enabled", _nothing),
    "toBeDisabled": ("to_be_disabled", _nothing),
    "toContainText": ("to_contain_text", _text),
    "toHaveText": ("to_have_text", _text),
    "toHaveValue": ("to_have_value", _text),
}
_OF_THE_VIEW: dict[str, tuple[str, Callable[[_Step], _Arguments]]] = {
    "clickAt": ("click_at", lambda step: ((round(step.get("x", 0)), round(step.get("y", 0))), {})),
    "press": ("press", lambda step: ((None, step.get("text", "")), {})),
    "swipe": ("swipe", _distance),
    "scroll": ("scroll", _distance),
    "navigate": ("navigate", _text),
    "toHaveUrl": ("to_have_url", _address),
    "back": ("back", _nothing),
    "handleDialog": ("handle_dialog", _answer),
}


def statement_of(step: _Step) -> Statement:
    subject = path_from_wire(step["steps"]) if step.get("steps") else None
    known = _OF_AN_ELEMENT if subject else _OF_THE_VIEW
    if step["method"] not in known:
        raise BridgeError("bad_request", f"{excerpt(step['method'])} is no step on {subject or 'the whole page'}")
    method, arguments = known[step["method"]]
    return Statement(method, subject, *arguments(step), note=_UPLOAD_NOTE if method == "upload" else "")
