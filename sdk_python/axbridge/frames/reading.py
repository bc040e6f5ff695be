"""Take one snapshot of a page and its frames, within one budget."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..model.checking import known_part
from ..model.generated import shapes
from ..session.session import Session
from ..session.transport import Operation
from ..snapshots.reply import snapshot_from
from ..snapshots.snapshot import Snapshot
from .documents import Document, addressee, documents, frames_in, owner_of
from .grafting import check_own, graft_text, graft_tree, without_joints

_BUDGETS = ("maxChars", "maxNodes", "maxTokens")
# The parent's share is fixed, or it could work out the frames' length from its own budget.
_PARENTS_SHARE = 0.75
_AND = "~"
"""Stands between the cursors of the documents that are left to read."""


def snapshot(session: Session, options: Mapping[str, object]) -> Operation[Snapshot]:
    if not session.frame_origins:
        return (yield from session.snapshot(options))
    params = session.with_defaults(options)
    return snapshot_from((yield from read(session, "snapshot", params)), include_urls="includeUrls" in params)


def read(session: Session, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    """`method` is `snapshot`, or `tool` for the tool of that name."""
    cursor, *later = params.get("cursor", "").split(_AND)
    first = {**params, "cursor": cursor} if cursor else params
    start = Document.top(session)
    if ref := addressee(first):
        start = owner_of(ref, (yield from documents(start)))
    if not _is_here(start, first):
        first = _without(first, "root")
    result = yield from _read_from(start, method, first)
    for other in later:
        _add_cursor(result, other)
    return result | {"documentId": session.document_id}


def _is_here(start: Document, params: Mapping[str, Any]) -> bool:
    """A cursor that leads on in a frame comes with the `root` of the first reply, which may lie outside that frame."""
    root = params.get("arguments", params).get("root")
    return start.parent is None or (isinstance(root, str) and start.owns(root))


def _read_from(document: Document, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    result = yield from _read_alone(document, method, params)
    frames = yield from frames_in(document, result)
    budgets = {key: params[key] for key in _BUDGETS if key in params}
    share = {key: max(int(most * _PARENTS_SHARE), 1) for key, most in budgets.items()}
    if frames and any(_spent(result, key) > most for key, most in share.items()):
        result = yield from _read_alone(document, method, {**params, **share})
        frames = yield from frames_in(document, result)
    left = {key: (most - _spent(result, key)) // max(len(frames), 1) for key, most in budgets.items()}
    for frame in frames:
        room = {key: max(most - (0 if key == "maxNodes" else len(frame.origin)), 1) for key, most in left.items()}
        inner = {**_without(params, "root", "cursor"), **room}
        part = None if frame.trouble else (yield from frame.attempt(_read_from(frame, method, inner)))
        _graft(result, frame, part or {})
    return without_joints(result)


def _read_alone(document: Document, method: str, params: Mapping[str, Any]) -> Operation[dict[str, Any]]:
    result = yield from document.session.read(method, params)
    known_part(result, shapes.TOOL_RESULT if method == "tool" else shapes.SNAPSHOT, "result")
    if document.parent and "tree" in result:
        check_own(document, [result["tree"]])
    return result


def _spent(result: Mapping[str, Any], budget: str) -> int:
    return int(result.get("spent", {}).get(budget, 0))


def _without(params: Mapping[str, Any], *names: str) -> dict[str, Any]:
    kept = {key: value for key, value in params.items() if key not in names}
    return kept | {"arguments": _without(kept["arguments"], *names)} if "arguments" in kept else kept


def _graft(result: dict[str, Any], frame: Document, part: Mapping[str, Any]) -> None:
    if "tree" in result:
        graft_tree(result["tree"], frame, part.get("tree", {}))
    if "text" in result:
        result["text"] = graft_text(result["text"], frame, part.get("text", ""))
    if reply := result.get("reply"):
        inner = part.get("reply", {})
        result["reply"] = inner | reply | {"page": graft_text(reply.get("page", ""), frame, inner.get("page", ""))}
    for key in ("counts", "cut"):
        for name, count in part.get(key, {}).items():
            if type(count) is int:
                result.setdefault(key, {})[name] = result.get(key, {}).get(name, 0) + count
    if "counts" in part and "nodes" in result.get("counts", {}):
        result["counts"]["nodes"] -= 1  # The frame's root.
    if "nextCursor" in part:
        _add_cursor(result, part["nextCursor"])


def _add_cursor(result: dict[str, Any], cursor: str) -> None:
    result["nextCursor"] = _AND.join(filter(None, (result.get("nextCursor"), cursor)))
