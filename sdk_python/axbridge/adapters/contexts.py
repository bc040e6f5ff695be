"""Take an Appium session into one WebView's page, and back to where its owner left it."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ..errors import BridgeError
from ..session.transport import T
from .driver_errors import within
from .webviews import NATIVE, Wanted, WebPage, listed_pages, no_choice

_POLL = 0.25


class Contexts:
    def __init__(self, driver: Any, platform: str, wanted: Wanted, timeout: float) -> None:
        self.page: WebPage | None = None
        self._driver = driver
        self._platform = platform
        self._wanted = wanted
        self._timeout = timeout
        self._seen: set[WebPage] = set()
        self._entered = False
        self._current = NATIVE
        self._way_back: list[Callable[[], object]] = []

    def pages(self) -> list[WebPage]:
        # Not with waitForWebviewMs, which is content with any WebView at all.
        reply = self._ask(lambda: self._driver.execute_script("mobile: getContexts", {}))
        capabilities = self._driver.capabilities
        return listed_pages(reply, capabilities.get("appPackage") or capabilities.get("appium:appPackage"))

    def enter(self) -> None:
        if not self._entered:
            left_in, self._current = self._current, self._ask(lambda: str(self._driver.current_context))
            if self._current != left_in:
                self._way_back = []  # The owner has moved on from where a dialog kept us.
            if not (self.page and self._try_returning_to(self.page)):
                self._find()
            self._entered = True

    def leave(self, timeout: float, shows_dialog: Callable[[], bool]) -> None:
        """The place to go back to may have closed. That must not cost the caller an action's outcome.

        While a dialog is open, going back is left to a later call: on Android, entering the page again would dismiss
        the dialog and restart chromedriver.
        """
        self._entered = False
        steps, self._way_back = self._way_back, []

        def retrace() -> None:
            if shows_dialog():
                self._way_back = steps
                return
            for step in reversed(steps):
                with suppress(Exception):
                    step()

        if steps:
            with suppress(BridgeError):
                within(retrace, timeout)

    def _try_returning_to(self, page: WebPage) -> bool:
        if self._platform == "android" or self._current == page.context:
            return self._try_entering(page)
        # On iOS a page's id changes with its process, and the driver goes on accepting the old one.
        pages = self.pages()
        candidates = [page] if page in pages else [each for each in pages if each not in self._seen]
        self._seen = set(pages)
        return len(candidates) == 1 and self._try_entering(candidates[0])

    def _find(self) -> None:
        deadline = time.monotonic() + self._timeout
        chosen_by_caller = None if self._wanted or self.page or self._current == NATIVE else self._current
        while True:
            pages = self.pages()
            self._seen = set(pages)
            if best := self._selected(pages, chosen_by_caller):
                pages = best
            elif self._platform == "ios" and len(self._wanted.best(pages)) > 1:
                pages = [self._probed(page) if self._wanted.matches(page) else page for page in pages]
            best = best or self._wanted.best(pages)
            if len(best) == 1 and self._try_entering(best[0]):
                return
            # Two pages are both visible while one screen gives way to another, so that is waited out too.
            if time.monotonic() >= deadline:
                raise no_choice(self._wanted, pages, self._platform, self._timeout)
            time.sleep(_POLL)

    def _selected(self, pages: list[WebPage], context: str | None) -> list[WebPage]:
        """The one page of the context that the caller has switched to.

        If it has several, chromedriver's choice is unknown.
        """
        found = [page for page in pages if page.context == context]
        return found if len(found) == 1 else []

    def _probed(self, page: WebPage) -> WebPage:
        """iOS doesn't list what is visible, so ask the page."""
        self._switch(page.context)
        state = self._ask(lambda: self._driver.execute_script("return document.visibilityState"))
        return replace(page, visible=state == "visible")

    def _try_entering(self, page: WebPage) -> bool:
        try:
            self._switch(page.context)
            if page.id and not self._ask(partial(self._select_window, page.id)):
                return False
        except BridgeError as error:
            if type(error.__cause__).__name__ in ("NoSuchContextException", "NoSuchWindowException"):
                return False
            raise
        self.page = page
        return True

    def _switch(self, context: str) -> None:
        if context != self._current:
            # Note the way back first, because a switch that times out may still happen.
            self._way_back.append(partial(self._driver.switch_to.context, self._current))
            self._ask(lambda: self._driver.switch_to.context(context))
            self._current = context

    def _select_window(self, page_id: str) -> bool:
        before = ""
        with suppress(Exception):  # The selected window may have closed.
            before = self._driver.current_window_handle
        # A handle is the page's id, which older chromedrivers put after "CDwindow-".
        if before.upper().endswith(page_id.upper()):
            return True
        handle = next((each for each in self._driver.window_handles if each.upper().endswith(page_id.upper())), None)
        if handle:
            self._driver.switch_to.window(handle)
            if before:
                self._way_back.append(partial(self._driver.switch_to.window, before))
        return handle is not None

    def _ask(self, command: Callable[[], T]) -> T:
        return within(command, self._timeout)
