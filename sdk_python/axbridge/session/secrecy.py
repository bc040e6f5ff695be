"""Keep what an action enters out of its errors."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import BridgeError
from ..generated.tools import SECRET_PARAMS
from ..model.options import camel_case
from ..render.line import quote
from .transport import Operation, T

# These stand in for a driver's own words, which may quote the script, and so the secret.
_HOST_FAILURES = {
    "no_reply": "the host gave no usable reply to {}",
    "timeout": "the page did not answer {} in time",
    "gone": "the page or the view was closed",
    "navigated": "the page kept navigating",
}


def secrets_in(method: str, params: Mapping[str, Any]) -> list[str]:
    if method == "tool":
        method, params = camel_case(params["name"]), params["arguments"]
    return [text for text in map(params.get, SECRET_PARAMS.get(method, ())) if text and isinstance(text, str)]


def masked(message: str, secrets: Sequence[str]) -> str:
    """A dialog may open after each key, so a word that starts a secret goes too."""
    for secret in secrets:
        written = quote(secret)[1:-1]
        message = message.replace(written, "…")
        starts = (re.escape(written[:end]) for end in range(min(len(written), len(message)), 0, -1))
        message = re.sub(rf"(?<!\w)(?:{'|'.join(starts)})(?!\w)", "…", message)
    return message


def keeping_secrets(action: str, operation: Operation[T]) -> Operation[T]:
    try:
        return (yield from operation)
    except BridgeError as error:
        if action not in SECRET_PARAMS:
            raise
        message = _HOST_FAILURES[error.code].format(action) if error.code in _HOST_FAILURES else error.message
        failure = BridgeError(error.code, message, error.dispatched)
    raise failure  # Outside the `except` block, so that it has no cause.
