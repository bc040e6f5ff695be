"""Keep one tree current from an observer in each document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..model.generated.messages import change_from_wire
from ..render.text import subtree_lines
from ..session.observation import Observation
from ..session.session import Session
from ..session.transport import Operation
from ..snapshots.update import Update
from .documents import Document, documents
from .grafting import check_own, graft_tree, locate, marked, moved, without_joints


def observation(session: Session, options: Mapping[str, object]) -> Observation:
    return (JoinedObservation if session.frame_origins else Observation)(session, options)


class JoinedObservation(Observation):
    """A frame that comes, navigates or goes replaces its element: one `remove` and one `add`."""

    def __init__(self, session: Session, options: Mapping[str, object]) -> None:
        super().__init__(session, options)
        self._top = Observation(session, options)
        self._frame_options = {**options, "root": None, "cursor": None}
        self._frames: dict[str, tuple[Document, Observation]] = {}

    def close(self) -> Operation[None]:
        yield from super().close()
        for each in (self._top, *(inner for _, inner in self._frames.values())):
            yield from each.close()

    def _install(self) -> Operation[None]:
        yield from self._top.start()
        yield from self._restart()

    def _restart(self) -> Operation[None]:
        """The frames join the top document's tree without updates of their own."""
        unread = len(self._unread)
        self._start_from(without_joints(self._top.snapshot._result), self._seq)
        yield from self._follow_frames()
        while len(self._unread) > unread:
            self._unread.pop()
        if self._params.get("format") == "text":
            self._start_from(self._result | {"text": self.snapshot.to_text()}, self._seq)

    def _fetch(self) -> Operation[None]:
        updates = yield from self._top.poll(0)
        if any(update.reset for update in updates):
            yield from self._restart()
            self._queue_reset()
            return
        for update in updates:
            self._publish(update, [change.to_dict() for change in update.changes])
        yield from self._follow_frames()

    def _follow_frames(self) -> Operation[None]:
        present = {frame.prefix: frame for frame in (yield from documents(Document.top(self._session)))[1:]}
        for frame in present.values():
            yield from frame.attempt(self._follow(frame))
        for prefix, (frame, inner) in list(self._frames.items()):
            if prefix not in present or present[prefix].trouble:
                del self._frames[prefix]
                self._replace(replace(frame, trouble="timeout" if frame.session.is_silent else "cross-origin"))
                if not frame.session.is_silent:
                    yield from inner.close()

    def _follow(self, frame: Document) -> Operation[None]:
        known = self._frames.get(frame.prefix)
        inner = known[1] if known else Observation(frame.session, self._frame_options)
        self._frames[frame.prefix] = frame, inner
        updates = yield from inner.poll(0)
        check_own(frame, [inner.snapshot._result["tree"]] if updates or not known else [])
        path, node = locate(self._result["tree"], frame) or ((), {})
        if not known or node.get("origin") != frame.origin or any(update.reset for update in updates):
            self._replace(frame, inner)
            return
        for update in updates:
            if changes := moved([change.to_dict() for change in update.changes], path):
                self._publish(replace(update, url=None), changes)

    def _replace(self, frame: Document, inner: Observation | None = None) -> None:
        if found := locate(self._result["tree"], frame):
            path, old = found
            new = marked(old, frame)
            graft_tree(new, frame, inner.snapshot._result["tree"] if inner else {})
            bare = {key: value for key, value in old.items() if key != "children"}
            changes = [{"op": op, "path": list(path), "node": node} for op, node in (("remove", bare), ("add", new))]
            self._publish(Update(0, text=self._lines(changes)), changes)

    def _lines(self, changes: Sequence[dict[str, Any]]) -> str:
        if self._params.get("format") != "text":
            return ""
        old, new = (change_from_wire(change).node for change in changes)
        urls = "includeUrls" in self._params
        return "\n".join([*subtree_lines(old, "- ", urls), *subtree_lines(new, "+ ", urls)])

    def _publish(self, update: Update, changes: Sequence[dict[str, Any]]) -> None:
        for change in changes:
            # The parent's runtime knows its frames only as unavailable.
            for frame, _ in self._frames.values():
                if change["op"] == "update" and change["node"].get("ref") == frame.slot["ref"]:
                    change["node"] = marked(change["node"], frame)
        typed = tuple(change_from_wire(change, self._session.document_id) for change in changes)
        self._apply(replace(update, seq=self._seq + 1, changes=typed), self._top.snapshot._result)
