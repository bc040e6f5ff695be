"""Calls of the inspector's script, which is sent to a document only when that lacks it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..errors import BridgeError
from ..frames.documents import Document, documents
from ..model.checking import known_part
from ..model.generated import shapes
from ..scripts.create import recorder_script
from ..session.session import Session
from ..session.transport import Operation
from ..snapshots.reply import decode_result


class Heard(NamedTuple):
    steps: list[dict[str, Any]]
    receipts: list[str]
    """Give them with the next call, or the steps come again."""


def pick(session: Session, point: Mapping[str, float]) -> Operation[dict[str, Any]]:
    """What a tap at this point of the top document would hit."""
    return known_part((yield from _call(session, "pick", point)), shapes.PICKED, "result")


def steps_heard(session: Session, method: str, params: Mapping[str, object]) -> Operation[Heard]:
    """The steps of the page and its joined frames, in their order. They hold the values of secrets."""
    top = Document.top(session)
    heard = Heard([], [])
    for document in (yield from documents(top)) if session.frame_origins else [top]:
        asked = "record" if method == "conclude" and document.parent else method
        if result := (yield from document.attempt(_call(document.session, asked, params))):
            recorded = known_part(result, shapes.RECORDED, "result")
            heard.steps.extend(recorded["steps"])
            heard.receipts.append(recorded["receipt"])
    if session.frame_origins:
        heard.steps.sort(key=lambda step: step["time"])
    return heard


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
