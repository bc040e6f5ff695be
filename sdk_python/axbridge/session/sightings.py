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
        """An action begins."""
        self._seen.clear()
        self.leave()

    def see(self, kind: Kind, value: str) -> None:
        if time.monotonic() >= self._echo_until.pop(kind, 0):
            self._seen[kind] = value

    def leave(self) -> None:
        """A navigation begins."""
        self._stays_from = math.inf

    def stay(self, after: float = 0) -> None:
        """The navigation will not come, unless another begins within so many seconds."""
        self._stays_from = min(self._stays_from, time.monotonic() + after)

    def as_params(self) -> dict[str, object]:
        stayed = {"stayed": True} if time.monotonic() >= self._stays_from else {}
        return {**{str(kind): value for kind, value in self._seen.items()}, **stayed}

    def expect_echoes(self, outcome: Mapping[str, object]) -> None:
        """The page often tells first. What the host then sees is not the next action's doing."""
        for kind in _KINDS:
            if kind in outcome and kind not in self._seen:
                self._echo_until[kind] = time.monotonic() + _LATEST_ECHO
