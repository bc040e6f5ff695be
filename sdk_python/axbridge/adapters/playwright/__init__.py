"""Adapters for a Playwright page or frame."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from importlib import metadata
from typing import Any

from .base import PageHost
from .coroutines import AsyncPlaywrightHost, PrivateApiHost
from .public import PublicApiHost

__all__ = ["AsyncPlaywrightHost", "PageHost", "sync_host"]

TESTED_RELEASES = ((1, 49), (1, 66))
"""The first and the last release whose private API is used. `make test-playwright-range` tries both."""


def sync_host(target: Any, before_sleep: Callable[[], None] = lambda: None) -> PageHost:
    first, last = TESTED_RELEASES
    is_tested = first <= _installed_release() <= last and hasattr(target, "_impl_obj") and hasattr(target, "_sync")
    if is_tested:
        return PrivateApiHost(target._impl_obj, target._sync, before_sleep)
    return PublicApiHost(target, before_sleep)


@cache
def _installed_release() -> tuple[int, ...]:
    try:
        return tuple(map(int, re.findall(r"\d+", metadata.version("playwright"))[:2]))
    except metadata.PackageNotFoundError:  # The page comes from a fork with another name.
        return ()
