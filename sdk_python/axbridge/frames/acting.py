"""Act in whichever document holds the target, and follow the action in all the others."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..errors import BridgeError
from ..model.checking import known_part
from ..model.generated import shapes
from ..session import actor
from ..session.session import Session, StartedAction
from ..session.transport import Operation
from .documents import Document, addressee, documents, owner_of
from .outcomes import merged


def dispatch(session: Session, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    """As `actor.dispatch`. No document but the target's is sent the action's parameters."""
    if not session.frame_origins:
        return (yield from actor.dispatch(session, method, params))
    yield from actor.prepare(session)
    with actor.dispatched("no"):
        action = yield from _gather(session, method, params)
    return (yield from action.resumable(action.act(method, params)))


@dataclass
class _JointAction:
    """One action across documents. `owner` holds its target, and the `others` are watched for its effects."""

    session: Session
    owner: Document
    others: list[tuple[Document, StartedAction]] = field(default_factory=list)
    known: set[str | None] = field(default_factory=set)
    """The ids of the documents that were there before the action."""

    def act(self, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
        started = StartedAction(None, self.owner.session.document_id)
        try:
            first = yield from actor.dispatch(self.owner.session, method, params, hold=True)
        except BridgeError as error:
            if error.code != "gone" or self.owner.parent is None or error.dispatched == "no":
                raise
            first = {"ready": True}  # The page has removed the frame, as it does once a payment is made.
        if not (first.get("ready") or first.get("done")):
            return first  # The runtime refused a tool's arguments.
        return (yield from self.conclude(started, first if first.get("done") else None))

    def conclude(self, started: StartedAction, own: dict[str, Any] | None = None) -> Operation[dict[str, Any]]:
        """Merge the documents' outcomes.

        They may answer each other's messages, so each is watched until all are quiet.
        """
        with actor.dispatched("yes"):
            for document, watching in self.others:
                yield from document.attempt(_settle(document, watching, hold=True))
            own = own or (yield from self._own_outcome(started))
            outcomes = [(self.owner, own)]
            for document, watching in self.others:
                outcomes.append((document, (yield from document.attempt(_settle(document, watching)))))
            outcomes = [(each, result) for each, result in outcomes if result and self._stayed(each, result)]
            for document in (yield from documents(Document.top(self.session)))[1:]:
                if document.session.document_id not in self.known:
                    outcomes.append((document, (yield from document.attempt(_arrival(document)))))
            return merged(self.owner, [(each, result) for each, result in outcomes if result])

    def resumable(self, operation: Operation[dict[str, Any]]) -> Operation[dict[str, Any]]:
        """After a dialog in any of the documents, `handle_dialog` gives the outcome of them all."""
        started = StartedAction(None, self.owner.session.document_id)
        try:
            return (yield from operation)
        except BridgeError as error:
            if error.code == "dialog_open" and error.dispatched != "no":
                self.session.interrupted = lambda: self.resumable(self.conclude(started))
            raise

    def _own_outcome(self, started: StartedAction) -> Operation[dict[str, Any] | None]:
        try:
            return (yield from _settle(self.owner, started))
        except BridgeError as error:
            if error.code != "gone" or self.owner.parent is None:
                raise
            return None

    def _stayed(self, document: Document, result: Mapping[str, Any]) -> bool:
        """A frame that has navigated is read as a new one."""
        return document.parent is None or result.get("documentId") in self.known


def _gather(session: Session, method: str, params: Mapping[str, Any]) -> Operation[_JointAction]:
    top, given = Document.top(session), params.get("arguments", params)
    ref = addressee(params)
    if ref and "preview" not in params:
        yield from _approach(owner_of(ref, (yield from documents(top))), given.get("ref") or given.get("within") or ref)
    aim = {key: given[key] for key in "xy" if key in given and not given.get("ref")}
    if params.get("name", method) == "press" and not given.get("ref"):
        aim["focus"] = True
    everyone = yield from documents(top, aim)
    owner = owner_of(ref, everyone) if ref else top
    for document in everyone:
        if document.parent is owner and document.slot.get("isTarget"):
            owner = document
    action = _JointAction(session, owner, known={document.session.document_id for document in everyone})
    for document in everyone:
        if document is not owner and (watching := (yield from document.attempt(_accompany(document, {})))):
            action.others.append((document, watching))
    return action


def _approach(owner: Document, target: object) -> Operation[None]:
    """From the inside out, each document scrolls to the point, and checks that a finger there would reach its frame."""
    document: Document | None = owner
    params: dict[str, object] = {"ref": target}
    while document:
        started = yield from _start(document, "approach", params)
        result = yield from actor.settle(document.session, started, document.session.settling)
        point = known_part(result, shapes.OUTCOME.part("point"), "result").get("point")
        params, document = {"ref": document.slot.get("ref"), "through": point}, document.parent


def _accompany(document: Document, params: Mapping[str, object]) -> Operation[StartedAction]:
    return _start(document, "accompany", params)


def _arrival(document: Document) -> Operation[dict[str, Any]]:
    return (yield from _settle(document, (yield from _accompany(document, {"isNew": True}))))


def _start(document: Document, method: str, params: Mapping[str, object]) -> Operation[StartedAction]:
    return actor.watch(document.session, {**document.session.settling, **params}, method)


def _settle(document: Document, started: StartedAction, *, hold: bool = False) -> Operation[dict[str, Any]]:
    return actor.settle(document.session, started, document.session.settling, hold=hold)
