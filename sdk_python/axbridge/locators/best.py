"""The best locator for a node. The runtime chooses it within the node's document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import BridgeError
from ..frames.documents import Document, addressee, documents, owner_of
from ..model.checking import known_part, malformed
from ..model.generated import shapes
from ..model.generated.messages import Node
from ..model.path import Path, Step
from ..secrets.copies import REDACTED
from ..session import arguments
from ..session.session import Session
from ..session.transport import Operation
from .matching import matches

_TERMS = {"name": "name", "text": "text", "testId": "test_id"}


def best_path(session: Session, node: Node | str) -> Operation[Path]:
    target = arguments.target("node", node)
    if isinstance(target, Path):
        return target
    params = {"ref": target}
    document = Document.top(session)
    if ref := addressee(params):
        document = owner_of(ref, (yield from documents(document)))
    return (yield from _ask(session, document, params))


def best_path_at(session: Session, tree: Node, indexes: Sequence[int], mode: str) -> Operation[Path]:
    """For any node of a whole snapshot in that mode, though it has no ref. `indexes` lead to it from the root."""
    node, frame, start = tree, None, 0
    for depth, index in enumerate(indexes):
        if node.origin:
            frame, start = node, depth
        node = node.children[index]
    if node.ref:
        return (yield from best_path(session, node))
    document = Document.top(session)
    if frame:
        found = (yield from documents(document))[1:]
        document = next((each for each in found if each.slot["ref"] == frame.ref), document)
        if document.parent is None:
            raise BridgeError("stale_ref", "that frame has gone or does not answer. Take a new snapshot.")
    return (yield from _ask(session, document, {"path": list(indexes[start:]), "mode": mode}))


def path_from_wire(steps: Sequence[Mapping[str, Any]]) -> Path:
    if not steps:
        raise malformed("a locator has no steps")
    return Path(tuple(map(_step, steps)))


def _step(wire: Mapping[str, Any]) -> Step:
    texts = {term: wire[key] for key, term in _TERMS.items() if key in wire}
    for term, text in list(texts.items()):
        if REDACTED in text:  # By this host: the page doesn't know that it shows a secret.
            del texts[term]
            if term != "test_id" and (rest := max(text.split(REDACTED), key=len).strip()):
                texts["text"] = rest
    return Step(wire.get("role", None if texts else "generic"), texts, index=wire.get("index"))


def _ask(session: Session, document: Document, params: Mapping[str, object]) -> Operation[Path]:
    reply = yield from document.session.read("bestLocator", {**params, **session.secrets.params})
    result = known_part(reply, shapes.BEST_LOCATOR, "result")
    path = path_from_wire(result["steps"])
    if not session.frame_origins and REDACTED not in str(result["steps"]):
        return path
    # The runtime could not see the twins in other documents, or those of a text that has lost a secret.
    refs = [node.ref for node, _ in (yield from matches(session, path.at(None), every=True)).found]
    if result["ref"] not in refs:
        raise BridgeError("not_found", "no locator matches that element without giving a secret away")
    return path.at(refs.index(result["ref"]) if len(refs) > 1 else None)
