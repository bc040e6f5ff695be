"""Replies as plain JSON, so that behaviour tests see what any host would."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from jsonschema import validators

Json = dict[str, Any]


@cache
def _validator() -> Any:
    schema = json.loads((files("axbridge") / "data/wire.schema.json").read_text(encoding="utf-8"))
    return validators.validator_for(schema)(schema)


def decode(raw: str) -> Json:
    """Parse a reply, which must be well-formed Unicode and valid under the schema."""
    reply: Json = json.loads(raw)
    json.dumps(reply, ensure_ascii=False).encode()
    _validator().validate(reply)
    return reply


def result_of(raw: str) -> Json:
    reply = decode(raw)
    assert reply["ok"], reply
    result: Json = reply["result"]
    return result


def error_of(raw: str) -> Json:
    reply = decode(raw)
    assert not reply["ok"], reply
    error: Json = reply["error"]
    return error


def walk(node: Json) -> Iterator[Json]:
    """Yield the node's descendants in document order."""
    for child in node.get("children", ()):
        yield child
        yield from walk(child)


def depth(node: Json) -> int:
    return 1 + max(map(depth, node.get("children", ())), default=0)


def label(node: Json) -> str:
    return str(node.get("name") or node.get("hint", ""))


def words(node: Json) -> str:
    """Join all the names below the node: what a reader gets from it."""
    return " ".join(child["name"] for child in walk(node) if "name" in child)
