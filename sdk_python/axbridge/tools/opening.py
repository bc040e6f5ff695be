"""Open the page that the tools drive: in a local browser, or through Appium."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from ..adapters.playwright import sync_host
from ..appium import appium_driver
from ..basics.origins import origin_of
from ..browser.launch import launched_page
from ..errors import BridgeError
from ..scripts.create import create_early_script
from ..views.attach import add_early_script_if_possible, attach
from .origins import Origins
from .tab import Tab
from .windows import Windows

if TYPE_CHECKING:
    from playwright.sync_api import Page

_SECONDS_IDLE = 3600


@contextmanager
def local_tab(origins: Origins, device: str, browser: str | None, settings: Mapping[str, Any]) -> Iterator[Tab]:
    def stop_if_refused() -> None:
        """A page can't tell a refused navigation from a slow one, so an action would wait seconds for it."""
        if tab.refused is not None:
            raise BridgeError("origin_denied", "the browser refused to leave the page")

    def tend() -> None:
        from playwright.sync_api import Error

        with suppress(Error):  # The next tool call reports a browser that has ended.
            page.wait_for_timeout(1)

    with launched_page(device, browser) as page:
        page.context.add_init_script(create_early_script())
        tab: Tab = Tab(Windows(attach(sync_host(page, stop_if_refused), **settings)), guarded=True, tend=tend)
        # Chromium keeps web pages from files by itself.
        if origins.listed:
            _guard(page, origins, tab)
        yield tab


@contextmanager
def appium_tab(url: str, capabilities: Mapping[str, Any], settings: Mapping[str, Any]) -> Iterator[Tab]:
    # By default, Appium ends a session after a minute's silence, and a conversation has longer ones.
    if not any(name.endswith("newCommandTimeout") for name in capabilities):
        capabilities = {**capabilities, "appium:newCommandTimeout": _SECONDS_IDLE}
    with appium_driver(url, capabilities) as driver:
        add_early_script_if_possible(driver, settings["timeout"])
        yield Tab(Windows(attach(driver, **settings)))


def _guard(page: Page, origins: Origins, tab: Tab) -> None:
    """Playwright's routes miss redirects. The browser's own interception sees each hop, in every frame and window."""
    from playwright.sync_api import Error

    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()

    def decide(event: dict[str, Any]) -> None:
        url, request = event["request"]["url"], {"requestId": event["requestId"]}
        with suppress(Error):  # The frame may have gone meanwhile.
            if origins.allow(url):
                devtools.send("Fetch.continueRequest", request)
                return
            targets = devtools.send("Target.getTargets")["targetInfos"]
            windows = {each["targetId"]: each for each in targets if each["type"] == "page"}
            window = windows.get(event["frameId"], {})
            if not window and origin_of(url) in origins.frames:
                devtools.send("Fetch.continueRequest", request)
                return
            if window and tab.acting:
                tab.refused = tab.refused or url
            # Of all the reasons, only this one keeps the current page.
            devtools.send("Fetch.failRequest", {**request, "errorReason": "Aborted"})
            if window.get("openerId") and window["url"] in ("", "about:blank", url):
                devtools.send("Target.closeTarget", {"targetId": window["targetId"]})  # It would stay empty.

    devtools.on("Fetch.requestPaused", decide)
    devtools.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})
