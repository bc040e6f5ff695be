"""Find the frames that may be read, and the one that a call is meant for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from ..errors import BridgeError, excerpt
from ..model.checking import known_part
from ..model.generated import shapes
from ..session.host import HostFrame
from ..session.session import Session
from ..session.transport import Operation, T

MAX_FRAMES = 16
MAX_NESTING = 4
_IN_A_FRAME = "e0"
_PROBE_TIMEOUT = 0.3


@dataclass
class Document:
    """The top document, or a frame's. It is valid for one operation."""

    session: Session
    slot: Mapping[str, Any]
    parent: Document | None = None
    origin: str = ""
    trouble: str = ""
    """Why it could not be read, as a node's `unavailable` says it."""

    @classmethod
    def top(cls, session: Session) -> Document:
        return cls(session, {"refPrefix": "e"})

    @property
    def prefix(self) -> str:
        return str(self.slot["refPrefix"])

    @property
    def nesting(self) -> int:
        return self.parent.nesting + 1 if self.parent else 0

    def owns(self, ref: str) -> bool:
        """Whether the ref is this document's. A 0 after the prefix means that it belongs to a frame further in."""
        return ref.startswith(self.prefix) and not ref.startswith(self.prefix + "0")

    def attempt(self, operation: Operation[T]) -> Operation[T | None]:
        """Run the operation.

        If a frame fails, note why and give None. A dialog still raises, because it blocks the whole page.
        """
        try:
            return (yield from operation)
        except BridgeError as error:
            if self.parent is None or error.code == "dialog_open":
                raise
            self.session.is_silent = error.code == "timeout"
            self.trouble = {"timeout": "timeout", "limit": "no-room"}.get(error.code, "no-reply")
            return None


def frames_in(parent: Document, result: dict[str, Any]) -> Operation[list[Document]]:
    """The frames on an allowed origin, of those that a result lists."""
    if "frames" not in result or parent.nesting >= MAX_NESTING:
        return []
    found: list[Document] = []
    for slot in known_part(result, shapes.FRAMES, "result")["frames"]:
        is_inside = slot["refPrefix"].startswith(parent.prefix + "0") and parent.owns(slot["ref"])
        if is_inside and len(found) < MAX_FRAMES and (frame := (yield from _enter(parent, slot))):
            found.append(frame)
    return found


def documents(top: Document, aim: Mapping[str, object] | None = None) -> Operation[list[Document]]:
    """A document and the frames in it that answer, each before its own frames. `aim` is for the method `frames`."""
    result = yield from top.attempt(top.session.read("frames", aim or {}))
    if result is None:
        return []
    found = [top]
    for frame in (yield from top.attempt(frames_in(top, result))) or ():
        if not frame.trouble:
            found += yield from documents(frame, aim)
    return found


def addressee(params: Mapping[str, Any]) -> str | None:
    """The ref or the cursor that sends a call into a frame, if it has one."""
    given = params.get("arguments", params)
    values = [given.get(key) for key in ("cursor", "ref", "within", "root")]
    refs = [value.get("ref") if isinstance(value, Mapping) else value for value in values]
    return next((ref for ref in refs if isinstance(ref, str) and ref.startswith(_IN_A_FRAME)), None)


def owner_of(ref: str, among: list[Document]) -> Document:
    if owner := next((document for document in among if document.owns(ref)), None):
        return owner
    raise BridgeError("stale_ref", f"the frame of {excerpt(ref)} has gone or does not answer. Take a new snapshot.")


def _enter(parent: Document, slot: Mapping[str, Any]) -> Operation[Document | None]:
    outer = parent.session
    try:
        found = yield from outer.ask(lambda host: host.find_frame(outer.frame, slot.get("route", []), outer.timeout))
    except BridgeError as error:
        if error.code == "dialog_open":
            raise
        return None
    frame = cast("HostFrame | None", found)
    if frame is None or frame.origin not in outer.frame_origins:
        return None
    document = Document(outer.inside(frame, slot["refPrefix"], slot["placement"]), slot, parent, frame.origin)
    if document.session.is_silent:
        document.session.is_silent = False
        yield from document.attempt(document.session.ask(lambda _: frame.evaluate("0", _PROBE_TIMEOUT)))
    return document
