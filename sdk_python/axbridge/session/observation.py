"""Keep a snapshot current from an observer's numbered changes, and start afresh where they can't be trusted."""

from __future__ import annotations

import secrets
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError
from ..model.checking import known_part, list_at, malformed
from ..model.generated import shapes
from ..model.generated.options import OBSERVE_OPTIONS
from ..model.patch import apply_changes
from ..scripts.create import call_script
from ..snapshots.reply import snapshot_from
from ..snapshots.snapshot import Snapshot
from ..snapshots.update import Update, update_from
from .session import Session
from .transport import Operation, pause

_NUMBERED = shapes.POLLED.part("observerId", "seq")
_POLL = 0.05
_CLOSE_TIMEOUT = 2.0


class Observation:
    def __init__(self, session: Session, options: Mapping[str, object]) -> None:
        self._session = session
        self._name = f"__AXBRIDGE_OBSERVER_{secrets.token_hex(8)}__"
        self._params = session.with_defaults(options, OBSERVE_OPTIONS) | {"globalName": self._name}
        self._snapshot: Snapshot | None = None
        self._result: dict[str, Any] = {}
        self._identity: tuple[object, object] = (None, None)
        self._seq = 0
        self._unread: deque[Update] = deque()
        self._closed = False

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            raise BridgeError("bad_request", "the observer has not started; await it, or enter it with async with")
        return self._snapshot

    def start(self) -> Operation[None]:
        if self._snapshot is None:
            yield from self._install()

    def poll(self, timeout: object) -> Operation[list[Update]]:
        seconds = checked_timeout(timeout, zero=True)
        if self._closed or self._session.closed:
            raise BridgeError("gone", "this observer is closed")
        yield from self._wait(seconds)
        updates = list(self._unread)
        self._unread.clear()
        return updates

    def next(self, timeout: object) -> Operation[Update | None]:
        """None once the observer is closed, or after `timeout` seconds of silence."""
        yield from self._wait(float("inf") if timeout is None else checked_timeout(timeout, zero=True))
        return self._unread.popleft() if self._unread else None

    def close(self) -> Operation[None]:
        self._closed = True
        self._unread.clear()
        yield from disconnect(self._session, self._name)

    def _wait(self, seconds: float) -> Operation[None]:
        deadline = time.monotonic() + seconds
        while not (self._unread or self._closed or self._session.closed):
            yield from self.start()
            yield from self._fetch()
            left = deadline - time.monotonic()
            if self._unread or left <= 0:
                return
            yield pause(min(_POLL, left))

    def _fetch(self) -> Operation[None]:
        try:
            result = yield from self._session.read("poll", {"globalName": self._name, "after": self._seq})
        except BridgeError as error:
            # Some hosts give no reply while a page navigates. If the host is broken, installing fails too.
            if error.code not in ("not_found", "no_reply"):
                raise
        else:
            with suppress(BridgeError):
                if self._take(result):
                    return
        # Another task may have closed the observer while this one waited.
        if not self._closed:
            yield from self._install()
            self._queue_reset()

    def _take(self, result: dict[str, Any]) -> bool:
        """Apply a poll's result. Gives False if messages are missing, or if it is from another observer."""
        known_part(result, _NUMBERED, "result")
        if (result.get("documentId"), result["observerId"]) != self._identity:
            return False
        if "snapshot" in result:
            fresh = known_part(result["snapshot"], shapes.SNAPSHOT.part(), "snapshot")
            self._start_from({**fresh, "documentId": result.get("documentId", "")}, result["seq"])
            self._queue_reset()
            return True
        for message in list_at(result, "messages"):
            known = known_part(message, _NUMBERED, "a message")
            update = update_from({**known, "documentId": result.get("documentId", "")})
            if update.reset or update.seq != self._seq + 1:
                return False
            self._apply(update, result)
        return bool(self._seq == result["seq"])

    def _apply(self, update: Update, polled: Mapping[str, Any]) -> None:
        tree = apply_changes(self._result["tree"], update.changes)
        kept = {key: value for key, value in self._result.items() if key not in ("text", "counts")}
        url = update.url or self.snapshot.url
        self._result = kept | {"tree": tree, "url": url, "title": tree.get("name", "")}
        self._result["nextRef"] = polled.get("nextRef", 1)
        self._snapshot = Snapshot(self._result, include_urls="includeUrls" in self._params)
        self._seq = update.seq
        self._unread.append(replace(update, url=url, snapshot=self._snapshot))

    def _install(self) -> Operation[None]:
        result = known_part((yield from self._session.read("observe", self._params)), _NUMBERED, "result")
        self._session.observers.add(self._name)
        self._start_from(result, result["seq"])
        self._identity = (result.get("documentId"), result["observerId"])

    def _start_from(self, result: dict[str, Any], seq: int) -> None:
        if "tree" not in result:
            raise malformed("the observer's snapshot has no tree")
        self._result = {key: value for key, value in result.items() if key not in _NUMBERED.fields}
        self._snapshot = snapshot_from(self._result, include_urls="includeUrls" in self._params)
        self._seq = seq

    def _queue_reset(self) -> None:
        text = self._result.get("text", "")
        self._unread.append(Update(self._seq, text=text, url=self.snapshot.url, reset=True, snapshot=self.snapshot))


def disconnect(session: Session, name: str) -> Operation[None]:
    if name in session.observers:
        session.observers.remove(name)
        with suppress(BridgeError):  # A page that has gone took its observer with it.
            yield from session.evaluate(call_script("disconnect", {"globalName": name}), _CLOSE_TIMEOUT)


def close_session(session: Session) -> Operation[None]:
    for name in list(session.observers):
        yield from disconnect(session, name)
    session.closed = True
    yield lambda host: host.close()
