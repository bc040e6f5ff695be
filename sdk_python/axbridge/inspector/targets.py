"""The page under inspection: in a local browser, or through Appium."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ..adapters.playwright.base import translated
from ..browser.launch import launched_page
from ..browser.load import load
from ..browser.target import Target
from ..errors import BridgeError
from ..loading.saved_pages import read_page
from ..scripts.create import create_early_script
from ..tools.opening import appium_tab
from ..views.attach import attach
from ..views.view import View

if TYPE_CHECKING:
    from playwright.sync_api import Page

BINDING = "__axbridgeStep"

Channel = Callable[[str, Callable[[str], None]], AbstractContextManager[None]]
"""For the length of its block, it runs a script in each new document and passes on what is given to `BINDING`."""


@dataclass(frozen=True)
class Inspected:
    view: View
    label: str
    channel: Channel | None = None
    """A driver has none, so its page is only asked."""


def in_page(page: Page, label: str, settings: Mapping[str, Any]) -> Inspected:
    return Inspected(attach(page, **settings), label, partial(_devtools_channel, page))


@contextmanager
def in_browser(
    target: Target,
    settings: Mapping[str, Any],
    warn: Callable[[str], None],
    device: str,
    browser: str | None,
    headed: bool,
) -> Iterator[Inspected]:
    if target.file:
        read_page(target.file)
    with launched_page(device, browser, headed=headed) as page:
        page.add_init_script(create_early_script())
        if headed and page.evaluate("navigator.maxTouchPoints"):
            mouse_as_finger = {"enabled": True, "configuration": "mobile"}
            page.context.new_cdp_session(page).send("Emulation.setEmitTouchEventsForMouse", mouse_as_finger)
        load(page, target, timeout=settings["timeout"], offline=False, warn=warn)
        yield in_page(page, device, settings)


@contextmanager
def through_appium(server: str, capabilities: Mapping[str, Any], settings: Mapping[str, Any]) -> Iterator[Inspected]:
    # By default, a driver dismisses a dialog that a person's tap opens while the page is being read.
    with appium_tab(server, {"unhandledPromptBehavior": "ignore", **capabilities}, settings) as tab:
        yield Inspected(
            tab.view, f"Appium, {capabilities.get('appium:deviceName') or capabilities.get('platformName')}"
        )


@contextmanager
def _devtools_channel(page: Page, script: str, hear: Callable[[str], None]) -> Iterator[None]:
    """Playwright's own bindings and scripts can't be taken back. These end with their DevTools session."""
    with translated():
        devtools = page.context.new_cdp_session(page)
        devtools.on("Runtime.bindingCalled", lambda event: hear(event["payload"]))
        devtools.send("Runtime.enable")
        devtools.send("Page.enable")
        devtools.send("Runtime.addBinding", {"name": BINDING})
        devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
    try:
        yield
    finally:
        with suppress(BridgeError), translated():
            devtools.detach()
