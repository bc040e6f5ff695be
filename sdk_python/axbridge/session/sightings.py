"""What only a host can see of an action: a new window, a download, or a navigation that will not come."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping
from typing import Literal

Kind = Literal["opened", "download"]
_KINDS: tuple[Kind, ...] = ("opened", "download")
_LATEST_ECHO = 5


class Sightings:
    def __init__(self) -> None:
        self._seen: dict[Kind, str] = {}
        self._stays_from = math.inf
        self._echo_until: dict[Kind, float] = {}

    def clear(self) -> None:
        """Forget what was seen, because a new action begins."""
        self._seen.clear()
        self.leave()

    def see(self, kind: Kind, value: str) -> None:
        if time.monotonic() >= self._echo_until.pop(kind, 0):
            self._seen[kind] = value

    def leave(self) -> None:
        """Note that a navigation has begun."""
        self._stays_from = math.inf

    def stay(self, after: float = 0) -> None:
        """Note that the page will stay, unless another navigation begins within `after` seconds."""
        self._stays_from = min(self._stays_from, time.monotonic() + after)

    def as_params(self) -> dict[str, object]:
        stayed = {"stayed": True} if time.monotonic() >= self._stays_from else {}
        return {**{str(kind): value for kind, value in self._seen.items()}, **stayed}

    def expect_echoes(self, outcome: Mapping[str, object]) -> None:
        """Ignore the host's next sighting of a window or a download that this outcome has already reported.

        The page often notices first, and the late sighting must not be put down to the next action.
        """
        for kind in _KINDS:
            if kind in outcome and kind not in self._seen:
                self._echo_until[kind] = time.monotonic() + _LATEST_ECHO
