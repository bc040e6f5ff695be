"""Open a session, and always end it."""

from __future__ import annotations

import re
import socket
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ..adapters.driver_errors import translated, within
from ..basics.timeouts import checked_timeout
from ..errors import BridgeError, missing_extra
from .address import Address

if TYPE_CHECKING:
    from appium.options.common.base import AppiumOptions
    from appium.webdriver.webdriver import WebDriver

START_TIMEOUT = 600.0
"""A first session on iOS builds WebDriverAgent, and a cloud may queue one."""
_QUIT_TIMEOUT = 30.0
_SECRET_NAME = re.compile(r"key$|secret|token|password", re.IGNORECASE)
_ADVICE = {
    r"authorization required|unauthori[sz]ed": "Check the user name and the key",
    r"could not find a driver": "Install the driver: appium driver install uiautomator2 (or xcuitest)",
    r"resource could not be found|unknown command|unable to find handler|not found\W*$": (
        "Check the URL's path: Appium 2 and later answer at /, Appium 1 and most clouds at /wd/hub"
    ),
    r"connected android device": "Start an emulator or connect a device, and check that 'adb devices' lists it",
}


@contextmanager
def appium_driver(url: str, capabilities: Mapping[str, Any], *, timeout: float = START_TIMEOUT) -> Iterator[WebDriver]:
    """A new session, which ends with the block. `timeout` bounds its start and each command, in seconds."""
    driver = _start(Address.parse(url), capabilities, checked_timeout(timeout))
    try:
        yield driver
    finally:
        # A session that has already died must not hide the block's own result.
        with suppress(BridgeError):
            within(driver.quit, _QUIT_TIMEOUT)


def _start(address: Address, capabilities: Mapping[str, Any], timeout: float) -> WebDriver:
    try:
        from appium.options.common.base import AppiumOptions
        from appium.webdriver.client_config import AppiumClientConfig
        from appium.webdriver.webdriver import WebDriver
    except ImportError:
        raise missing_extra("appium") from None
    if not isinstance(capabilities, Mapping):
        raise BridgeError("bad_request", f"capabilities must be one device's dict, not a {type(capabilities).__name__}")

    config = AppiumClientConfig(
        remote_server_addr=address.url,
        username=address.user,
        password=address.password,
        timeout=timeout,
        # The pool would repeat a command whose reply is late, and log each attempt.
        init_args_for_pool_manager={"init_args_for_pool_manager": {"retries": False}},
    )
    try:
        options = AppiumOptions().load_capabilities(dict(capabilities))
        if _shares_a_port(address, options):
            options.set_capability("chromedriverPort", free_port())
        return WebDriver(address.url, options=options, client_config=config)
    except Exception as error:
        hidden = [address.password or address.user or "", *_secrets(capabilities)]
        hidden.append(b64encode(f"{address.user}:{address.password}".encode()).decode())
        failure = _explained(translated(error, hidden), address, timeout)
    raise failure  # Outside the `except` block: the client's own error may quote a key.


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _shares_a_port(address: Address, options: AppiumOptions) -> bool:
    """Appium's Chromium driver puts every chromedriver on port 9515, and first kills any that is there."""
    return (
        str(options.get_capability("automationName")).lower() == "chromium"
        and not options.get_capability("chromedriverPort")
        and urlsplit(address.url).hostname in ("127.0.0.1", "localhost", "::1")
    )


def _explained(error: BridgeError, address: Address, timeout: float) -> BridgeError:
    if error.code == "timeout":
        return BridgeError("timeout", f"{address.url} did not start a session in {timeout:g} s")
    advice = next(
        (f". {advice}" for words, advice in _ADVICE.items() if re.search(words, error.message, re.IGNORECASE)), ""
    )
    return BridgeError("gone", f"can't start a session at {address.url}: {error.message.rstrip('.')}{advice}")


def _secrets(capabilities: Mapping[str, Any]) -> Iterator[str]:
    for name, value in capabilities.items():
        if isinstance(value, Mapping):
            yield from _secrets(value)
        elif isinstance(value, str) and _SECRET_NAME.search(str(name)):
            yield value
