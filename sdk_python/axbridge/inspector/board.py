"""All that passes between the server's threads and the one thread that may drive the page."""

from __future__ import annotations

import hashlib
import queue
import threading
import time
from concurrent.futures import Future
from typing import Any

_WATCHED_FOR = 2.0

Request = tuple[dict[str, Any], "Future[dict[str, Any]]"]


class Board:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._state: dict[str, Any] = {"version": 1}
        self._files: dict[str, tuple[str, bytes]] = {}
        self._watchers = 0
        self._left_at = float("-inf")
        self.requests: queue.SimpleQueue[Request] = queue.SimpleQueue()

    @property
    def is_watched(self) -> bool:
        return self._watchers > 0 or time.monotonic() - self._left_at < _WATCHED_FOR

    def show(self, **news: object) -> None:
        with self._changed:
            if any(self._state.get(key) != value for key, value in news.items()):
                self._state = {**self._state, **news, "version": self._state["version"] + 1}
                self._changed.notify_all()

    def put(self, name: str, content: bytes) -> str:
        """Keep something too large for the state, and give the tag by which the state refers to it."""
        tag = hashlib.sha256(content).hexdigest()[:16]
        self._files[name] = tag, content
        return tag

    def file(self, name: str) -> tuple[str, bytes] | None:
        return self._files.get(name)

    def state_after(self, version: int, timeout: float) -> dict[str, Any]:
        with self._changed:
            self._watchers += 1
            self._changed.wait_for(lambda: self._state["version"] != version, timeout)
            self._watchers -= 1
            self._left_at = time.monotonic()
            return self._state

    def ask(self, request: dict[str, Any]) -> Future[dict[str, Any]]:
        answer: Future[dict[str, Any]] = Future()
        self.requests.put((request, answer))
        return answer
