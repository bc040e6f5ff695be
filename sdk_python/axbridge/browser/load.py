"""Load a URL or a saved file into a Playwright page."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..adapters.playwright import PageHost, sync_host
from ..errors import BridgeError, FetchError, first_line
from ..loading.saved_pages import read_page
from .target import Target, local_file

if TYPE_CHECKING:
    from playwright.sync_api import Page, Route

# These say what they are and how they are encoded. Any other file is read as HTML, whatever its name.
_LEFT_TO_THE_BROWSER = (".mhtml", ".mht", ".svg")
_POLL = 0.05


def load(page: Page, target: Target, *, timeout: float, offline: bool, warn: Callable[[str], None]) -> None:
    """Show the target. A page that is still loading after `timeout` is left to be read as it is."""
    from playwright.sync_api import Error, TimeoutError

    if offline or target.file:
        page.context.route("**/*", partial(_route, target, offline))
    deadline = time.monotonic() + timeout
    try:
        response = page.goto(target.url, wait_until="commit", timeout=timeout * 1000)
    except TimeoutError:
        raise BridgeError("timeout", f"{target.url} did not answer in {timeout:g} s") from None
    except Error as error:
        cause = first_line(error).removeprefix("Page.goto: ").partition(" at ")[0]
        raise _unloadable(target, cause, offline) from None
    if response and response.status >= 400:
        warn(f"the server answered {response.status}")
    if not _wait_until_loaded(sync_host(page), deadline, timeout):
        warn(f"the page was still loading after {timeout:g} s; reading it as it is")
    if page.url.startswith("chrome-error:"):
        raise _unloadable(target, "it led to a page that did not load", offline)


def _unloadable(target: Target, cause: str, offline: bool) -> BridgeError:
    note = " (offline, a redirect to another origin fails too)" if offline and not target.file else ""
    return FetchError("gone", f"can't load {target.url}: {cause}{note}")


def _wait_until_loaded(host: PageHost, deadline: float, timeout: float) -> bool:
    # Not the load event: it never comes when a blocked navigation has stopped the parser.
    while time.monotonic() < deadline:
        host.sleep(_POLL)
        try:
            if host.evaluate("document.readyState", timeout) == "complete":
                return True
        except BridgeError as error:
            if error.code != "navigated":
                raise
    return False


def _route(target: Target, offline: bool, route: Route) -> None:
    from playwright.sync_api import Error

    request = route.request
    file = local_file(request.url)
    on_a_share = request.url.startswith("file:") and file is None
    with suppress(Error):  # The page may close with requests in flight.
        if on_a_share or (offline and not target.owns(request.url)):
            # Of all the reasons, only this one keeps the current page when a navigation is refused.
            route.abort("aborted")
        elif file and request.is_navigation_request() and file.suffix.lower() not in _LEFT_TO_THE_BROWSER:
            _serve(route, file)
        else:
            route.continue_()


def _serve(route: Route, file: Path) -> None:
    try:
        html = read_page(file)
    except BridgeError:
        route.abort("aborted")
    else:
        # A byte order mark outranks whatever label the page carries.
        route.fulfill(body=html.encode("utf-8-sig"), content_type="text/html; charset=utf-8")
