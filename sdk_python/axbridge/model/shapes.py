"""Check untrusted JSON against the shapes of the wire's messages. Unknown keys are let through."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..errors import BridgeError, excerpt
from .node import State

MAX_NODE_DEPTH = 64
# Two levels a node (its object and its children), and a few for the result around the tree and a leaf's state.
_MAX_JSON_DEPTH = 2 * MAX_NODE_DEPTH + 2


@dataclass(frozen=True)
class Record:
    fields: Mapping[str, Shape]
    required: tuple[str, ...] = ()
    others: Shape | None = None


@dataclass(frozen=True)
class Items:
    item: Shape


Shape: TypeAlias = Record | Items | tuple[type, ...]
_TEXT, _FLAG, _WHOLE, _NUMBER = (str,), (bool,), (int,), (int, float)
_KINDS: dict[type, str] = {
    str: "a string",
    bool: "a boolean",
    int: "a whole number",
    float: "a fraction",
    list: "a list",
    dict: "an object",
    type(None): "null",
}


def _each(names: str, shape: Shape) -> dict[str, Shape]:
    return dict.fromkeys(names.split(), shape)


_NODE_FIELDS: dict[str, Shape] = {
    **_each("role name description hint ref tag value placeholder url inputType selector xpath unavailable", _TEXT),
    **_each("interactive focusable", _FLAG),
    **_each("cut nameHash", _WHOLE),
    "state": Record(
        {
            **dict.fromkeys(State.__annotations__, _FLAG),
            **_each("checked pressed current haspopup", _FLAG + _TEXT),
            **_each("live sort orientation", _TEXT),
            **_each("level valuemin valuemax", _NUMBER),
        }
    ),
    "bounds": Record(_each("x y width height", _NUMBER), required=("x", "y", "width", "height")),
    **_each("attributes wci", Record({}, others=_TEXT)),
}
NODE = Record(_NODE_FIELDS, required=("role",))
_NODE_FIELDS["children"] = Items(NODE)

ERROR = Record(_each("code message dispatched", _TEXT), required=("code", "message"))
RESULT = Record({"nextRef": _WHOLE, "documentId": _TEXT})
SNAPSHOT = Record(
    {
        **RESULT.fields,
        **_each("url title mode text nextCursor", _TEXT),
        "viewport": Record(_each("width height scrollX scrollY pageWidth pageHeight", _NUMBER)),
        "counts": Record(_each("nodes interactive", _WHOLE)),
        "cut": Record(_each("nodes texts flattened summarized", _WHOLE)),
        "tree": NODE,
    }
)

# Nodes inside these messages are checked apart, since their depth counts from their place in the tree.
_ID = _TEXT + _WHOLE
_POINT = Record(_each("x y", _NUMBER), required=("x", "y"))
CHANGE = Record({"op": _TEXT, "path": Items(_WHOLE)}, required=("op", "path"))
STARTED = Record({"id": _ID, "point": _POINT, "visualViewport": _POINT}, required=("id",))
OUTCOME = Record(
    {
        **_each("done quiet", _FLAG),
        **_each("url effect text defaultAction", _TEXT),
        "point": _POINT,
        "scroll": Record(_each("x y maxX maxY", _NUMBER), required=("x", "y", "maxX", "maxY")),
        "cut": Record({"changes": _WHOLE}),
    },
    required=("done",),
)
FOUND = Record({"count": _WHOLE, "nodes": Items(NODE)}, required=("count",))
NUMBERED = Record({"observerId": _ID, "seq": _WHOLE}, required=("observerId", "seq"))
MESSAGE = Record(
    {
        **RESULT.fields,
        **NUMBERED.fields,
        **_each("url text", _TEXT),
        "mutationCount": _WHOLE,
        "changedAt": _NUMBER,
        "overflow": _FLAG,
    },
    required=NUMBERED.required,
)


def known_part(value: object, shape: Record, where: str) -> dict[str, Any]:
    """Check the keys that the shape names, and give the whole object."""
    if not isinstance(value, dict):
        raise malformed(f"{where} is not an object")
    check({key: value[key] for key in shape.fields if key in value}, shape, where)
    return value


def list_at(record: Mapping[str, object], key: str) -> list[object]:
    items = record.get(key, [])
    if not isinstance(items, list):
        raise malformed(f"{key} is not a list")
    return items


def check(value: object, shape: Shape | None, where: str, depth: int = 0) -> None:
    """Raise unless `value` has the shape. `None` is any shape, within the depth limit."""
    if depth > _MAX_JSON_DEPTH or (shape is NODE and depth >= 2 * MAX_NODE_DEPTH):
        raise too_deep()
    if shape is not None:
        wanted = (dict,) if isinstance(shape, Record) else (list,) if isinstance(shape, Items) else shape
        if type(value) not in wanted:
            found = _KINDS.get(type(value), "not JSON")
            raise malformed(f"{where} is {found}, not {' or '.join(_KINDS[kind] for kind in wanted)}")
    if isinstance(value, dict):
        _check_record(value, shape if isinstance(shape, Record) else Record({}), where, depth)
    elif isinstance(value, list):
        for item in value:
            check(item, shape.item if isinstance(shape, Items) else None, f"an item of {where}", depth + 1)
    elif shape and isinstance(value, (int, float)) and not abs(value) <= sys.float_info.max:
        raise malformed(f"{where} is out of range")


def _check_record(value: dict[str, object], shape: Record, where: str, depth: int) -> None:
    for key in shape.required:
        if key not in value:
            raise malformed(f"{where} has no {key}")
    for key, item in value.items():
        known = shape.fields.get(key)
        check(item, known or shape.others, key if known else excerpt(key), depth + 1)


def malformed(why: str) -> BridgeError:
    return BridgeError("no_reply", f"the reply is malformed: {why}")


def too_deep() -> BridgeError:
    return BridgeError("limit", f"the reply nests more than {MAX_NODE_DEPTH} nodes deep")
