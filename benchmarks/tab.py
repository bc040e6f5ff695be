"""A Chromium tab at phone size that reaches only loopback, and what DevTools can measure of it."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from axbridge.browser.launch import launch
from support.engines import HEIGHT, WIDTH
from support.toolchain import LOOPBACK_ONLY

from .command import MeasurementError

_PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 30)))"


class Tab:
    def __init__(self, page: Page, version: str) -> None:
        self.page = page
        self.name = f"Chromium {version.partition('.')[0]}"
        self.cdp = page.context.new_cdp_session(page)
        self.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})

    def wait_for_paint(self) -> None:
        self.page.evaluate(_PAINTED)

    def metrics(self) -> dict[str, float]:
        """DevTools' performance counters. `ThreadTime` is processor time, to which other programs add little."""
        return {metric["name"]: metric["value"] for metric in self.cdp.send("Performance.getMetrics")["metrics"]}


@contextmanager
def opened_tab(*args: str, has_touch: bool = False) -> Iterator[Tab]:
    with sync_playwright() as playwright, closing(launch(playwright, None, [LOOPBACK_ONLY, *args])) as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=has_touch)
        page.set_default_timeout(120_000)
        yield Tab(page, browser.version)


def result_of(reply: str) -> dict[str, Any]:
    message = json.loads(reply)
    if not message["ok"]:
        raise MeasurementError(f"axbridge replied {message['error']}")
    return dict(message["result"])
