"""Send a text that may be a secret, and keep it out of the action's errors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ..basics.origins import origin_of
from ..errors import BridgeError, excerpt
from .secrets import Entry
from .session import Session
from .transport import Operation, T

# These stand in for a driver's own words, which may quote the script, and so the secret.
_HOST_FAILURES = {
    "no_reply": "the host gave no usable reply",
    "timeout": "the page did not answer in time",
    "gone": "the page or the view was closed",
    "navigated": "the page kept navigating",
}


def entry_in(params: Mapping[str, Any]) -> Entry | None:
    return next((value for value in params.get("arguments", params).values() if isinstance(value, Entry)), None)


def with_entry(session: Session, params: Mapping[str, Any], entry: Entry) -> Operation[dict[str, Any]]:
    """Put the entry's text into the parameters. A secret that is bound to origins is refused on any other."""
    session.secrets.resolve(entry)
    bound = {"origins": list(entry.origins)} if entry.origins else {}
    if bound:
        # Ask the page directly, because it can replace the runtime. Android gives a script's result as JSON.
        url = yield from session.ask(lambda host: (session.frame or host).evaluate("location.href", session.timeout))
        if (origin := origin_of(str(url).strip('"').replace("\\/", "/"))) not in entry.origins:
            message = f"that secret is for {', '.join(entry.origins)}, and the page is on {excerpt(origin)}"
            raise BridgeError("origin_denied", message)
    given = {key: entry.text if value is entry else value for key, value in params.get("arguments", params).items()}
    return {**params, "arguments": given, **bound} if "arguments" in params else given | bound


def keeping_secrets(params: Mapping[str, Any], operation: Operation[T]) -> Operation[T]:
    try:
        return (yield from operation)
    except BridgeError as error:
        if (entry := entry_in(params)) is None:
            raise
        failure = BridgeError(error.code, _HOST_FAILURES.get(error.code, error.message), error.dispatched)
    # For the pytest plugin: the line that failed may hold the text.
    vars(failure)["_entry"] = entry
    raise failure  # Outside the `except` block, so that it has no cause, and no frame that held the script.


def refused_texts(error: BaseException | None) -> Iterator[str]:
    """The texts that the failed actions behind this error tried to enter, except those known to be no secret."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if (entry := vars(error).get("_entry")) and entry.is_secret is not False:
            yield entry.text
        error = error.__cause__ or error.__context__
