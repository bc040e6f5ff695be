"""Check untrusted JSON against the shapes of the wire's messages. Unknown keys are let through."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ..errors import BridgeError, excerpt
from ..generated.wire import MAX_NODE_DEPTH

# Two levels a node (its object and its children), and a few for the result around the tree and a leaf's state.
_MAX_JSON_DEPTH = 2 * MAX_NODE_DEPTH + 2


@dataclass
class Record:
    fields: dict[str, Shape]
    required: Sequence[str] = ()
    others: Shape | None = None
    plain: dict[str, type] = field(init=False)
    """The keys whose type is all there is to check. Most keys of most nodes are among them."""

    def __post_init__(self) -> None:
        self.plain = {key: kind for key, shape in self.fields.items() for kind in (str, bool) if shape == (kind,)}

    def part(self, *keys: str) -> Record:
        """The same record, with only these keys checked."""
        return Record({key: self.fields[key] for key in keys}, [key for key in self.required if key in keys])


@dataclass(frozen=True)
class Items:
    item: Shape


@dataclass(frozen=True)
class Tree:
    """A node whose depth counts from itself or, in a change, from the root of the change's path."""

    node: Record


Shape: TypeAlias = Record | Items | Tree | tuple[type, ...]
TEXT, FLAG, WHOLE, NUMBER = (str,), (bool,), (int,), (int, float)
_ANY_RECORD = Record({})
_LARGEST = sys.float_info.max
_KINDS: dict[type, str] = {
    str: "a string",
    bool: "a boolean",
    int: "a whole number",
    float: "a fraction",
    list: "a list",
    dict: "an object",
    type(None): "null",
}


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


def one_of(record: Mapping[str, object], key: str, choices: Sequence[str]) -> Any:
    if record.get(key) not in choices:
        raise malformed(f"the {key} is {excerpt(record.get(key))}")
    return record[key]


def check_path(op: str, path: Sequence[int]) -> None:
    if min(path, default=0) < 0 or (not path and op != "update"):
        raise malformed(f"can't {op} at the path {excerpt(list(path))}")


def check(value: object, shape: Shape | None, where: str, depth: int = 0) -> None:
    """Raise unless `value` has the shape. `None` is any shape, within the depth limit."""
    if depth > _MAX_JSON_DEPTH and not isinstance(shape, Tree):
        raise too_deep()
    if isinstance(shape, tuple):
        if type(value) not in shape:
            raise _wrong_kind(value, shape, where)
        if isinstance(value, (int, float)) and not -_LARGEST <= value <= _LARGEST:
            raise malformed(f"{where} is out of range")
    elif isinstance(shape, Items) or (shape is None and isinstance(value, list)):
        _check_items(value, shape and shape.item, where, depth)
    elif isinstance(shape, Tree):
        _check_record(value, shape.node, where, 0)
    elif shape or isinstance(value, dict):
        _check_record(value, shape or _ANY_RECORD, where, depth)


def _check_items(value: object, shape: Shape | None, where: str, depth: int) -> None:
    if type(value) is not list:
        raise _wrong_kind(value, (list,), where)
    where = "an item of " + where
    for item in value:
        if type(shape) is Record:
            _check_record(item, shape, where, depth + 1)
        else:
            check(item, shape, where, depth + 1)


def _check_record(value: object, shape: Record, where: str, depth: int) -> None:
    if type(value) is not dict:
        raise _wrong_kind(value, (dict,), where)
    if depth >= 2 * MAX_NODE_DEPTH and "children" in shape.fields:
        raise too_deep()
    for key in shape.required:
        if key not in value:
            raise malformed(f"{where} has no {key}")
    plain = shape.plain
    for key, item in value.items():
        if type(item) is plain.get(key):
            continue
        known = shape.fields.get(key)
        if type(known) is Record:
            _check_record(item, known, key, depth + 1)
        elif type(known) is Tree and "path" in shape.fields and isinstance(path := value.get("path"), list):
            _check_record(item, known.node, key, 2 * len(path))
        else:
            check(item, known or shape.others, key if known else excerpt(key), depth + 1)


def _wrong_kind(value: object, wanted: tuple[type, ...], where: str) -> BridgeError:
    found = _KINDS.get(type(value), "not JSON")
    return malformed(f"{where} is {found}, not {' or '.join(_KINDS[kind] for kind in wanted)}")


def malformed(why: str) -> BridgeError:
    return BridgeError("no_reply", f"the reply is malformed: {why}")


def too_deep() -> BridgeError:
    return BridgeError("limit", f"the reply nests more than {MAX_NODE_DEPTH} nodes deep")
