"""Exit statuses, which tell one kind of failure from another."""

from __future__ import annotations

from ..errors import BridgeError, FetchError

OTHER, USAGE, FETCH, TIMEOUT, HTTP, EMPTY, NOT_REACHED = range(1, 8)
INTERRUPTED = 130


def exit_status(error: BridgeError) -> int:
    if isinstance(error, FetchError):
        return FETCH
    return {"bad_request": USAGE, "limit": USAGE, "timeout": TIMEOUT}.get(error.code, OTHER)
