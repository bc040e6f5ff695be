"""Read one page on each side. A failure stays with its side."""

from __future__ import annotations

import json
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ..appium import appium_driver
from ..browser.launch import launched_page
from ..browser.load import load
from ..browser.target import Target
from ..check import check_page
from ..check.report import PageCheck
from ..errors import BridgeError, FetchError, excerpt, first_line
from ..loading.fetch import fetch
from ..loading.saved_pages import page_text
from ..session.browsing import evaluate
from ..snapshots.marks import draw_refs
from ..snapshots.snapshot import Snapshot
from ..static import extract
from ..views.attach import attach
from ..views.view import View, perform
from .references import agent_browser_tree, chromium_tree
from .trees import Row, rows_of

SIDES = ("webview", "desktop", "static")
_PICTURE_WIDTH = 780
_QUIET_TIMEOUT = 2.0
_SECOND_LOOK = 0.5


@dataclass(frozen=True)
class Settings:
    sides: tuple[str, ...]
    judged: str
    """The side that gates hold to their floors."""
    timeout: float
    appium: str = ""
    capabilities: Mapping[str, Any] = field(default_factory=dict)
    agent_browser: str | None = None
    browser: str | None = None
    viewport: tuple[int, int] | None = None
    follow_webview: bool = False
    setup: str = ""
    offline: bool = False
    port: int = 0
    pictures: bool = False


@dataclass
class Reading:
    error: str = ""
    warnings: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    later_rows: list[Row] | None = None
    text: str = ""
    html: str | None = None
    check: PageCheck | None = None
    viewport: tuple[int, int] | None = None
    picture: bytes | None = None


@contextmanager
def caught(reading: Reading) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Drivers raise errors of their own, and none may end the run.
        reading.error = str(error) if isinstance(error, BridgeError) else f"internal: {first_line(error)}"


def read_static(url: str, html: str | None, settings: Settings) -> Reading:
    reading, status = Reading(), None
    with caught(reading):
        if html is None:
            got = fetch(url, timeout=settings.timeout, guard=lambda hop: _guard(url, hop, settings))
            url, status = got.url, got.status
            html = page_text((got.body.strip() and got.body) or "<html></html>", got.charset, source="the response")
        reading.html, reading.check = html, check_page(html, url, http_status=status)
        reading.rows = rows_of(extract(html, url, mode="full", max_text_length=0).tree)
        reading.text = extract(html, url).to_text()
    return reading


def _guard(url: str, hop: str, settings: Settings) -> None:
    if settings.offline and not Target(url).owns(hop):
        raise FetchError("gone", f"a redirect leads to {excerpt(hop)}, and this run is offline")


def read_desktop(url: str, viewport: tuple[int, int] | None, settings: Settings) -> tuple[Reading, Reading]:
    """The desktop side and the reference, from one page in a browser that ends with this call."""
    desktop, reference, target = Reading(), Reading(error="gone: the desktop side failed"), Target(url)
    port = _free_port() if settings.agent_browser else 0
    args = [*(target.offline_args() if settings.offline else ()), *([f"--remote-debugging-port={port}"] * bool(port))]
    with caught(desktop), launched_page("desktop", settings.browser, args) as page:
        page.on("dialog", lambda dialog: dialog.dismiss())
        if viewport:
            page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        load(page, target, timeout=settings.timeout, offline=settings.offline, warn=desktop.warnings.append)
        with attach(page, timeout=settings.timeout) as view:
            _read_live(view, desktop, settings)
            time.sleep(_SECOND_LOOK)
            desktop.later_rows = rows_of(_whole(view).tree)
        reference = Reading()
        with caught(reference):
            if settings.agent_browser:
                reference.rows = agent_browser_tree(settings.agent_browser, port, settings.timeout)
            else:
                reference.rows = chromium_tree(page, settings.timeout)
    return desktop, reference


class WebView:
    """One Appium session for the run, and a new one after a failure, which may have left it stuck."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = ExitStack()
        self._driver: Any = None

    def open(self) -> None:
        if self._driver is None:
            self._driver = self._session.enter_context(
                appium_driver(self._settings.appium, self._settings.capabilities)
            )

    def close(self) -> None:
        self._driver = None
        self._session.close()

    def read(self, url: str) -> Reading:
        reading = Reading()
        with caught(reading):
            self.open()
            with attach(self._driver, timeout=self._settings.timeout) as view:
                try:
                    view.navigate(url)
                except BridgeError as error:
                    if error.code != "dialog_open":
                        raise
                    view.handle_dialog(accept=False)
                _read_live(view, reading, self._settings)
        if reading.error:
            self.close()
        return reading


def _read_live(view: View, reading: Reading, settings: Settings) -> None:
    _wait(view)
    if settings.setup:
        script = (
            f"(()=>{{try{{(()=>{{{settings.setup}\n}})();return'[]'}}catch(e){{return JSON.stringify([''+e])}}}})()"
        )
        if thrown := json.loads(perform(view, evaluate, script)):
            raise BridgeError("bad_request", f"the set-up script threw {excerpt(thrown[0], 200)}")
        _wait(view)
    whole = _whole(view)
    if whole.url.startswith("chrome-error:"):
        raise FetchError("gone", "the page did not load")
    if whole.cut.nodes:
        reading.warnings.append(f"{whole.cut.nodes} nodes past the limit were not read")
    reading.rows, reading.text, reading.check = rows_of(whole.tree), view.snapshot().to_text(), view.check_page()
    reading.viewport = _layout_size(view, whole)
    if settings.pictures:
        try:
            controls = view.snapshot(mode="interactive", include_bounds=True, viewport_only=True)
            reading.picture = draw_refs(view.screenshot(mask=True), controls, max_width=_PICTURE_WIDTH)
        except BridgeError as error:
            reading.warnings.append(f"no screenshot: {error.message}")


def _layout_size(view: View, snapshot: Snapshot) -> tuple[int, int] | None:
    """A phone zooms out to fit a page that overflows. That widens its viewport, but not what media queries see."""
    width = perform(view, evaluate, "''+document.documentElement.clientWidth")
    if not (snapshot.viewport and snapshot.viewport.width > 0 and width.isdecimal() and int(width)):
        return None
    return int(width), round(snapshot.viewport.height * int(width) / snapshot.viewport.width)


def _whole(view: View) -> Snapshot:
    return view.snapshot(mode="full", max_text_length=0)


def _wait(view: View) -> None:
    with suppress(BridgeError):  # A page that never rests is read as it is; other trouble shows at the next call.
        view.wait_until_quiet(timeout=_QUIET_TIMEOUT)


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
