"""Pages from Playwright. A thread can run only one sync Playwright, so the project's own comes first."""

from __future__ import annotations

import asyncio
import gc
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pytest
from playwright.sync_api import Browser, Error, Page, Playwright, sync_playwright

from axbridge import create_early_script
from axbridge.browser.launch import device_settings, launch


class Browsers:
    """Keeps one browser for as long as its Playwright runs."""

    def __init__(self, device: str, program: str | None, *, headed: bool) -> None:
        self._device = device
        self._program = program
        self._headed = headed
        self._stack = ExitStack()
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None

    @contextmanager
    def new_page(self, request: pytest.FixtureRequest) -> Iterator[Page]:
        if self._playwright is None or not _is_running(self._playwright):
            self._playwright, self._browser = _from_fixture(request) or _already_started() or self._start(), None
        settings = device_settings(self._device, self._playwright.devices)
        if self._browser is None or not self._browser.is_connected():
            self._browser = launch(self._playwright, self._program, headed=self._headed)
        context = self._browser.new_context(**settings)
        try:
            context.add_init_script(create_early_script())
            yield context.new_page()
        finally:
            if _is_running(self._playwright):
                with suppress(Error):
                    context.close()

    def close(self) -> None:
        with self._stack, suppress(Error):
            if self._browser and self._playwright and _is_running(self._playwright):
                self._browser.close()

    def _start(self) -> Playwright:
        return self._stack.enter_context(sync_playwright())


def _from_fixture(request: pytest.FixtureRequest) -> Playwright | None:
    """pytest-playwright's, or the project's by the same name. Asked for first, it can't clash with ours later."""
    with suppress(pytest.FixtureLookupError):
        if isinstance(found := request.getfixturevalue("playwright"), Playwright):
            return found
    return None


def _already_started() -> Playwright | None:
    """Look for a running Playwright among all objects, because it keeps no list of its instances."""
    return next((each for each in gc.get_objects() if type(each) is Playwright and _is_running(each)), None)


def _is_running(playwright: Playwright) -> bool:
    """Whether it is running on this thread. A sync Playwright holds the thread's event loop until it stops."""
    try:
        return playwright._loop is asyncio.get_running_loop()
    except RuntimeError:
        return False
