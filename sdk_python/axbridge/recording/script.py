"""Calls of the inspector's script, which is sent to a document only when that lacks it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..errors import BridgeError
from ..frames.documents import Document, documents
from ..model.checking import known_part
from ..model.generated import shapes
from ..scripts.create import recorder_script
from ..session.session import Session
from ..session.transport import Operation
from ..snapshots.reply import decode_result


def pick(session: Session, point: Mapping[str, float]) -> Operation[dict[str, Any]]:
    """What a tap at this point of the top document would hit."""
    return known_part((yield from _call(session, "pick", point)), shapes.PICKED, "result")


def steps_heard(session: Session, method: str, params: Mapping[str, object]) -> Operation[list[dict[str, Any]]]:
    """The new steps of the page and its joined frames, in their order. They hold the values of secrets."""
    top = Document.top(session)
    steps: list[dict[str, Any]] = []
    for document in (yield from documents(top)) if session.frame_origins else [top]:
        asked = "record" if method == "conclude" and document.parent else method
        if result := (yield from document.attempt(_call(document.session, asked, params))):
            steps += known_part(result, shapes.RECORDED, "result")["steps"]
    return sorted(steps, key=lambda step: step["time"]) if session.frame_origins else steps


def _call(session: Session, method: str, params: Mapping[str, object]) -> Operation[dict[str, Any]]:
    def evaluate(*, is_installed: bool) -> Operation[dict[str, Any]]:
        script = recorder_script(method, {**session.secrets.params, **params}, is_installed=is_installed)
        # Not scrubbed, as other replies are: the start of a secret would be cut out of the whole of it.
        return decode_result(
            (yield from session.ask(lambda host: (session.frame or host).evaluate(script, session.timeout)))
        )

    try:
        return (yield from evaluate(is_installed=True))
    except BridgeError as error:
        if error.code != "not_installed":
            raise
    return (yield from evaluate(is_installed=False))
