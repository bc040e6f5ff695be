"""Ask a page and its frames for what matches, and add their answers up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..model.checking import known_part
from ..model.generated import shapes
from ..session.session import Session
from ..session.transport import Operation
from .documents import Document, frames_in
from .grafting import check_own, joined_lines
from .reading import read

_COUNTED = "found "
_SHAPES = {"tool": shapes.TOOL_RESULT, "find": shapes.FOUND, "locate": shapes.LOCATED}


def find(session: Session, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    results = yield from ask_all(Document.top(session), "find", params)
    return {
        "count": sum(result["count"] for result in results),
        "nodes": [node for result in results for node in result.get("nodes", ())],
    }


def reading_tool(session: Session, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    """The result of a tool that does not act. It has no reply while the tool waits."""
    if params["name"] == "snapshot":
        return (yield from read(session, "tool", params))
    top, *others = results = yield from ask_all(Document.top(session), "tool", params)
    replies = [result["reply"] for result in results if "reply" in result and not result["reply"].get("failed")]
    if top.get("isUnanimous"):
        return next((result for result in others if result.get("reply") not in replies), top)
    counts = [reply["head"].removeprefix(_COUNTED) for reply in replies]
    if not replies or not all(count.isascii() and count.isdigit() and len(count) < 10 for count in counts):
        return {"reply": replies[0]} if replies else top
    note = next((reply["note"] for reply in replies if "note" in reply), "")
    page = joined_lines(*(reply.get("page", "") for reply in replies))
    return {"reply": {"head": f"{_COUNTED}{sum(map(int, counts))}", "page": page, "note": note}}


def ask_all(document: Document, method: str, params: Mapping[str, Any]) -> Operation[list[dict[str, Any]]]:
    result = yield from document.session.call(method, params)
    known_part(result, _SHAPES[method], "result")
    if document.parent and method != "tool":
        check_own(document, result.get("nodes", ()))
    results = [result]
    for frame in (yield from frames_in(document, result)):
        if not frame.trouble:
            results += (yield from frame.attempt(ask_all(frame, method, params))) or ()
    return results
