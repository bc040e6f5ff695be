"""Check a live page: a script serialises what is rendered, and the same rules judge it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from lxml.html import HtmlElement

from ..basics.urls import without_credentials
from ..errors import BridgeError
from ..model.checking import malformed
from ..model.generated.messages import Node
from ..scripts.create import serializer_script
from ..session.session import Session
from ..session.transport import Operation
from ..snapshots.reply import snapshot_from
from ..static.document import Document
from .judge import judge
from .report import PageCheck
from .visit import Visit

_TRIES = 3


def check_live(session: Session, visit: Visit) -> Operation[PageCheck]:
    # The snapshot gives each control its ref. It is taken as another caller, because the view is given only a few
    # of them, and any other must still mean what the view last saw.
    params = {"mode": "interactive", **session.secrets.params}
    for _ in range(_TRIES):
        yield from session.read("install", {})
        snapshot = snapshot_from((yield from session.read("snapshot", {**params, "caller": f"{session.caller} check"})))
        try:
            result = yield from session.evaluate(serializer_script(session.secrets.params))
        except BridgeError as error:
            if error.code != "navigated":
                raise
            continue
        if result.get("documentId") == snapshot.document_id:
            break
    else:
        raise BridgeError("navigated", "the page keeps navigating")
    html, url = result.get("text"), result.get("url")
    if not isinstance(html, str) or not isinstance(url, str):
        raise malformed("it holds no page")
    url = without_credentials(url)
    doc = Document(html, url)
    status = doc.root.get("data-ax-status", "")
    http_status = int(status) if re.fullmatch(r"[1-9][0-9]{2}", status) else None
    places = _Places(doc, snapshot.nodes())
    check = judge(doc, replace(visit, url=url, http_status=http_status, rendered=True), places.locate)
    for ref in dict.fromkeys(re.findall(r'"ref": "(e\d+)"', json.dumps(check.to_dict()))):
        with suppress(BridgeError):  # An action on a control that has gone meanwhile reports that.
            yield from session.call("snapshot", {**params, "root": ref})
    return check


class _Places:
    """The serialised tree is the flat one, so selectors come from the page, each as an addition to its parent's."""

    def __init__(self, doc: Document, nodes: Sequence[Node]) -> None:
        self._refs = {node.ref for node in nodes if node.ref}
        self._steps: dict[str, tuple[str, str]] = {}
        for el in doc.root.iter("*"):
            number, _, place = el.get("data-ax-at", "").partition(" ")
            parent, _, rest = place.partition(" ")
            self._steps[number] = parent, rest

    def locate(self, el: HtmlElement) -> dict[str, str]:
        ref = el.get("data-ax-ref", "")
        if ref in self._refs:
            return {"ref": ref}
        marks = (at.get("data-ax-at") for at in (el, *el.iterancestors()))
        number = next(filter(None, marks), "").partition(" ")[0]
        parts: dict[str, str] = {}
        while number in self._steps and number not in parts:
            parent, parts[number] = self._steps[number]
            number = parent
        return {"selector": "".join(reversed(parts.values())) or ":root"}
