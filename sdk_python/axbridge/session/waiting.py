"""Wait for a node, a text, their absence, or a quiet page."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping
from typing import Any

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError, excerpt
from ..model.generated.messages import Node, node_from_wire
from .actor import LOST, settle, watch
from .arguments import boolean
from .session import Session, quiet_param
from .transport import Operation, pause

_POLL = 0.1

Find = Callable[[Session, Mapping[str, Any]], Operation[dict[str, Any]]]


def wait_for(
    session: Session, terms: dict[str, object], gone: object, timeout: object, find: Find
) -> Operation[Node | None]:
    query = _checked(terms)
    wants_none = boolean("gone", gone, None)
    seconds = checked_timeout(timeout, zero=True)
    deadline = time.monotonic() + seconds
    while True:
        try:
            found = yield from find(session, {**query, **session.secrets.params})
        except BridgeError as error:
            if error.code not in LOST or time.monotonic() >= deadline:
                raise
        else:
            if (found["count"] == 0) == wants_none:
                return node_from_wire(found["nodes"][0], session.document_id) if found.get("nodes") else None
            if time.monotonic() >= deadline:
                wanted = ", ".join(f"{key}={excerpt(value)}" for key, value in query.items())
                state = "is still there" if wants_none else "has not appeared"
                raise BridgeError("timeout", f"{wanted} {state} after {seconds:g} s")
        yield pause(_POLL)


def wait_until_quiet(session: Session, quiet_ms: object, timeout: object) -> Operation[None]:
    seconds = checked_timeout(timeout)
    deadline = time.monotonic() + seconds
    settling = session.settling | quiet_param(quiet_ms)
    while (left := deadline - time.monotonic()) > 0:
        settling["limitMs"] = math.ceil(left * 1000)
        started = yield from watch(session, settling)
        result = yield from settle(session, started, settling)
        # A new document has not been watched for long enough yet.
        if result.get("quiet") and session.document_id == started.document_id:
            return
    raise BridgeError("timeout", f"the page was still changing after {seconds:g} s")


def _checked(terms: dict[str, object]) -> dict[str, object]:
    query = {key: value for key, value in terms.items() if value is not None}
    if not query:
        raise BridgeError("bad_request", "wait_for needs a role, a name or a text")
    for key, value in query.items():
        if not isinstance(value, str) or not value.strip():
            raise BridgeError("bad_request", f"{key} must be a non-empty string, not {excerpt(value)}")
    return query
