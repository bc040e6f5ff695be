"""Choose the adapter for a target. Adapters load on use, and targets are told apart without importing an extra."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from typing_extensions import Unpack

from ..adapters.webviews import Match, Wanted
from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..errors import BridgeError
from ..model.generated.options import LIMIT_MS, SnapshotOptions
from ..secrets.secret import Secret
from ..session.host import Host
from ..session.session import DEFAULT_QUIET_MS, Session
from .async_view import AsyncView
from .view import View


def attach(
    target: object,
    *,
    url: Match = None,
    title: Match = None,
    timeout: float = DEFAULT_TIMEOUT,
    quiet_ms: int | None = DEFAULT_QUIET_MS,
    limit_ms: int = LIMIT_MS,
    frame_origins: str | Iterable[str] = (),
    early: bool = False,
    secrets: Mapping[str, Secret] | None = None,
    base_url: str | None = None,
    **defaults: Unpack[SnapshotOptions],
) -> View:
    """Attach to a Playwright page, a Selenium or Appium driver, or a `callable(script) -> str`.

    `timeout` bounds each round trip, in seconds. `defaults` apply to every snapshot.
    An action reports once the work that it started is done, or after `limit_ms`. If you pass `quiet_ms`, it also
    waits until the page has been quiet for that long.
    `secrets` can be filled by name, as in `view.fill(node, secret="bank")`.
    `url` and `title`, each a part of the text or a compiled pattern, choose among an Appium app's WebViews.
    Frames on the origins in `frame_origins` join the page's tree. Those of any other origin stay unavailable.
    `early` has the browser run the early script in each page from now on, so attach before the page loads.
    `base_url` completes the addresses that `navigate` and `to_have_url` are given.
    """
    host = _host(target, Wanted(url, title), timeout, is_async=False)
    return View(
        host,
        Session(
            timeout,
            defaults,
            quiet_ms,
            limit_ms,
            host.drives_browser,
            frame_origins,
            early=early,
            named=secrets,
            base_url=base_url,
        ),
    )


def attach_async(
    target: object,
    *,
    url: Match = None,
    title: Match = None,
    timeout: float = DEFAULT_TIMEOUT,
    quiet_ms: int | None = DEFAULT_QUIET_MS,
    limit_ms: int = LIMIT_MS,
    frame_origins: str | Iterable[str] = (),
    early: bool = False,
    secrets: Mapping[str, Secret] | None = None,
    base_url: str | None = None,
    **defaults: Unpack[SnapshotOptions],
) -> AsyncView:
    """As `attach`, for an async Playwright page, a Selenium or Appium driver, or a callable that may be async."""
    host = _host(target, Wanted(url, title), timeout, is_async=True)
    return AsyncView(
        host,
        Session(
            timeout,
            defaults,
            quiet_ms,
            limit_ms,
            host.drives_browser,
            frame_origins,
            early=early,
            named=secrets,
            base_url=base_url,
        ),
    )


def add_early_script_if_possible(driver: Any, timeout: float = DEFAULT_TIMEOUT) -> None:
    """Add the early script to a browser session that axbridge has started. An app must add it to its own WebViews."""
    from ..adapters.appium import app_platform
    from ..adapters.webdriver import WebDriverHost

    with suppress(BridgeError):
        if not app_platform(driver, timeout):
            attach(WebDriverHost(driver), timeout=timeout, early=True)


def _host(target: Any, wanted: Wanted, timeout: float, *, is_async: bool) -> Host:
    is_driver = hasattr(target, "execute_script")
    if is_driver:
        from ..adapters.appium import AppiumHost, AsyncAppiumHost, app_platform

        if platform := app_platform(target, checked_timeout(timeout)):
            return (AsyncAppiumHost if is_async else AppiumHost)(target, platform, wanted, timeout)
    if wanted:
        raise BridgeError("bad_request", "a url or a title chooses among an app's WebViews, and this target has none")
    if isinstance(target, Host):
        return target
    is_page = hasattr(target, "evaluate") and hasattr(target, "goto")
    is_awaited = inspect.iscoroutinefunction(target.evaluate if is_page else target)
    if is_awaited and not is_async:
        raise BridgeError("bad_request", "this target is asynchronous; use attach_async")
    if is_page:
        from ..adapters.playwright import AsyncPlaywrightHost, sync_host

        if is_async and not is_awaited:
            raise BridgeError("bad_request", "this page comes from Playwright's sync API; use attach")
        return AsyncPlaywrightHost(target) if is_async else sync_host(target)
    if is_driver:
        from ..adapters.webdriver import AsyncWebDriverHost, WebDriverHost

        return (AsyncWebDriverHost if is_async else WebDriverHost)(target)
    if callable(target):
        from ..adapters.function import AsyncFunctionHost, FunctionHost

        return (AsyncFunctionHost if is_async else FunctionHost)(target)
    raise BridgeError(
        "bad_request",
        f"can't attach to a {type(target).__name__}; give a Playwright page, a Selenium or Appium driver, "
        "or a callable(script) -> str",
    )
