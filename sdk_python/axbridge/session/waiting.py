"""Wait for a node, a text, their absence, or a quiet page."""

from __future__ import annotations

import math
import time
from typing import Any

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError, excerpt
from ..model import shapes
from ..model.node import Node, node_from_wire
from ..model.options import SETTLE_OPTIONS, to_wire
from .actions import flag
from .host import Operation, pause
from .session import Session
from .settling import LOST, settle, watch

_POLL = 0.1


def find(session: Session, terms: dict[str, object]) -> Operation[tuple[int, list[Node]]]:
    """How many nodes match just now, and the first few."""
    result = yield from session.read("find", {**_checked(terms, "find"), **session.secrets})
    found = shapes.known_part(result, shapes.FOUND, "result")
    return found["count"], _given(session, found.get("nodes", []))


def wait_for(session: Session, terms: dict[str, object], gone: object, timeout: object) -> Operation[Node | None]:
    query = _checked(terms, "wait_for")
    wants_none = flag("gone", gone)
    seconds = checked_timeout(timeout, zero=True)
    deadline = time.monotonic() + seconds
    while True:
        try:
            result = yield from session.call("find", {**query, **session.secrets})
        except BridgeError as error:
            if error.code not in LOST or time.monotonic() >= deadline:
                raise
        else:
            found = shapes.known_part(result, shapes.FOUND, "result")
            if (found["count"] == 0) == wants_none:
                return next(iter(_given(session, found.get("nodes", [])[:1])), None)
            if time.monotonic() >= deadline:
                wanted = ", ".join(f"{key}={excerpt(value)}" for key, value in query.items())
                state = "is still there" if wants_none else "has not appeared"
                raise BridgeError("timeout", f"{wanted} {state} after {seconds:g} s")
        yield pause(_POLL)


def wait_until_quiet(session: Session, quiet_ms: object, timeout: object) -> Operation[None]:
    seconds = checked_timeout(timeout)
    deadline = time.monotonic() + seconds
    settling = dict(session.settling)
    if quiet_ms is not None:
        to_wire({"quiet_ms": quiet_ms}, SETTLE_OPTIONS)
        settling["quietMs"] = quiet_ms
    while (left := deadline - time.monotonic()) > 0:
        settling["limitMs"] = math.ceil(left * 1000)
        begun = yield from watch(session, settling)
        result = yield from settle(session, begun, settling)
        # A new document has not been watched for long enough yet.
        if result.get("quiet") and session.document_id == begun.document_id:
            return
    raise BridgeError("timeout", f"the page was still changing after {seconds:g} s")


def _given(session: Session, found: list[dict[str, Any]]) -> list[Node]:
    nodes = [node_from_wire(node, session.document_id) for node in found]
    session.refs.remember(session.document_id, nodes)
    return nodes


def _checked(terms: dict[str, object], method: str) -> dict[str, object]:
    query = {key: value for key, value in terms.items() if value is not None}
    if not query:
        raise BridgeError("bad_request", f"{method} needs a role, a name or a text")
    for key, value in query.items():
        if not isinstance(value, str) or not value.strip():
            raise BridgeError("bad_request", f"{key} must be a non-empty string, not {excerpt(value)}")
    return query
