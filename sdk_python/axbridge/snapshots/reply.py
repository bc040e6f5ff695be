"""Decode the string that a script gave. A page can forge it, so nothing in it is trusted."""

from __future__ import annotations

import json
import re
from typing import Any

from ..basics.garbage import without_collections
from ..errors import BridgeError, excerpt
from ..generated.wire import WIRE_VERSION
from ..model.checking import check, known_part, malformed, too_deep
from ..model.generated import shapes
from .snapshot import Snapshot

_IDENTITY = shapes.SNAPSHOT.part("documentId", "nextRef")
MAX_REPLY_LENGTH = 64 * 1024 * 1024
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def parse_reply(raw: str | bytes | None) -> Snapshot:
    """Decode a snapshot's reply, Android's doubly encoded form included. An error reply raises BridgeError."""
    return snapshot_from(decode_result(raw))


@without_collections()
def snapshot_from(result: dict[str, Any], *, include_urls: bool = False) -> Snapshot:
    check(result, shapes.SNAPSHOT, "result")
    if "tree" not in result and "text" not in result:
        raise malformed("it has neither tree nor text, so it is not a snapshot")
    return Snapshot(result, include_urls=include_urls)


@without_collections()
def decode_result(raw: object) -> dict[str, Any]:
    """The `result` of any method's reply. The caller checks the keys that are its own."""
    message = _load(_as_text(raw))
    if isinstance(message, str):
        message = _load(message)
    if message is None:
        raise BridgeError("no_reply", "the reply is null: the script did not run, or the page went away meanwhile")
    if not isinstance(message, dict) or type(message.get("v")) is not int:
        raise malformed(f"it is not an axbridge message: {excerpt(raw)}")
    if message["v"] != WIRE_VERSION:
        raise BridgeError(
            "unsupported",
            f"the reply has wire version {excerpt(message['v'])}, not {WIRE_VERSION}; generate the script again",
        )
    if message.get("ok") is False:
        check(message.get("error"), shapes.ERROR, "error")
        error = message["error"]
        dispatched = error.get("dispatched")
        raise BridgeError(
            error["code"], error["message"], dispatched if dispatched in (None, "yes", "no") else "unknown"
        )
    result = message.get("result")
    if message.get("ok") is not True or not isinstance(result, dict):
        raise malformed("it has neither a result nor an error")
    return known_part(result, _IDENTITY, "result")


def _as_text(raw: object) -> str:
    if raw is None:
        return "null"
    if not isinstance(raw, (str, bytes, bytearray)):
        raise malformed(f"it is a {type(raw).__name__}; pass on the script's string as it came")
    if len(raw) > MAX_REPLY_LENGTH:
        raise BridgeError("limit", f"the reply is longer than {MAX_REPLY_LENGTH} characters; set max_chars or root")
    try:
        return (raw if isinstance(raw, str) else raw.decode(json.detect_encoding(raw))).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise malformed(f"it is not valid {error.encoding} at byte {error.start}") from None


def _load(text: str) -> object:
    text = text.strip()
    if not text:
        raise BridgeError("no_reply", "the reply is empty")
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
        if _ESCAPED_SURROGATE.search(text) or (not text.isascii() and _SURROGATE.search(text)):
            units = json.dumps(value, ensure_ascii=False).encode("utf-16-le", "surrogatepass")
            value = json.loads(units.decode("utf-16-le", "replace"))
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise malformed(_why_not_json(text, error)) from None
    return value


def _refuse_constant(name: str) -> None:
    raise ValueError(name)


def _why_not_json(text: str, error: ValueError) -> str:
    # A cut inside a word or an escape is reported where that began, a few characters before the end.
    ended_early = isinstance(error, json.JSONDecodeError) and (
        error.msg.startswith("Unterminated") or (error.msg != "Extra data" and error.pos >= len(text) - len("\\u0000"))
    )
    if ended_early and text[0] in '{"':
        return f"it is cut off after {len(text)} characters"
    return f"it is not JSON: {excerpt(text)}"
