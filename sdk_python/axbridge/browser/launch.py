"""Start a browser that emulates a device."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from ..errors import BridgeError, excerpt, first_line, missing_extra
from ..model.option import suggestion
from .find import find_browser

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Playwright

# Width, height, and the Playwright device that lends its user agent, pixel ratio and touch support.
PRESETS = {
    "phone": (390, 844, "Pixel 7"),
    "small-phone": (320, 568, "Pixel 7"),
    "tablet": (820, 1180, "Galaxy Tab S4"),
    "desktop": (1280, 800, "Desktop Chrome"),
}


@contextmanager
def launched_page(
    device: str = "phone", browser: str | None = None, args: Sequence[str] = (), *, headed: bool = False
) -> Iterator[Page]:
    """A blank page in a new browser, which ends with the block."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise missing_extra("playwright") from None

    with sync_playwright() as playwright:
        settings = device_settings(device, playwright.devices)
        running = launch(playwright, browser, args, headed=headed)
        try:
            yield running.new_page(**settings, service_workers="block", accept_downloads=False)
        finally:
            with suppress(Error):
                running.close()


def launch(playwright: Playwright, browser: str | None, args: Sequence[str] = (), *, headed: bool = False) -> Browser:
    from playwright.sync_api import Error

    program = find_browser(browser, fallback=playwright.chromium.executable_path)
    try:
        # On Ctrl-C the caller closes the browser; Playwright's own handler would race with it.
        return playwright.chromium.launch(
            executable_path=program, args=list(args), headless=not headed, handle_sigint=False
        )
    except Error as error:
        if headed and re.search("X ?server", error.message, re.IGNORECASE):
            raise BridgeError("unsupported", "a headed browser needs a display, and there is none") from None
        raise BridgeError("gone", f"{program} did not start as a Chromium: {first_line(error)}") from error


def device_settings(name: str, devices: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    if name in PRESETS:
        width, height, model = PRESETS[name]
        size = {"width": width, "height": height}
        return {**devices[model], "viewport": size, "screen": size}
    if name in devices:
        return dict(devices[name])
    raise BridgeError(
        "bad_request",
        f"unknown device {excerpt(name)}: give {', '.join(PRESETS)} or the name of a Playwright device"
        + suggestion(name, [*PRESETS, *devices]),
    )
