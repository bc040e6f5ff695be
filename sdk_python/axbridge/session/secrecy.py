"""Keep what an action enters out of its errors."""

from __future__ import annotations

from collections.abc import Mapping

from ..errors import BridgeError
from ..generated.tools import SECRET_PARAMS
from ..render.line import quote
from .transport import Operation, T

# These stand in for a driver's own words, which may quote the script, and so the secret.
_HOST_FAILURES = {
    "no_reply": "the host gave no usable reply to {}",
    "timeout": "the page did not answer {} in time",
    "gone": "the page or the view was closed",
    "navigated": "the page kept navigating",
}


def keeping_secrets(action: str, params: Mapping[str, object], operation: Operation[T]) -> Operation[T]:
    try:
        return (yield from operation)
    except BridgeError as error:
        if action not in SECRET_PARAMS:
            raise
        message = _HOST_FAILURES[error.code].format(action) if error.code in _HOST_FAILURES else error.message
        for secret in map(params.get, SECRET_PARAMS[action]):
            if error.code == "dialog_open" and secret and isinstance(secret, str):
                message = message.replace(quote(secret)[1:-1], "…")
        failure = BridgeError(error.code, message, error.dispatched)
    raise failure  # Outside the `except` block, so that it has no cause.
