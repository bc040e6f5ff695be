"""What a worker tests on: its device, or a browser."""

from __future__ import annotations

from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from axbridge import BridgeError
from axbridge.errors import missing_extra

from ._settings import is_on, path_setting, setting

if TYPE_CHECKING:
    from ._browser import Browsers


class Sessions:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._stack = ExitStack()
        self._driver: object = None
        self._browsers: Browsers | None = None

    def connect(self) -> None:
        url, caps = setting(self._config, "appium"), path_setting(self._config, "caps")
        if url and caps:
            from axbridge.appium import appium_driver
            from axbridge.views.attach import add_early_script_if_possible

            self._driver = self._stack.enter_context(appium_driver(url, _own_device(self._config, caps)))
            add_early_script_if_possible(self._driver)
        elif url or caps:
            raise BridgeError("bad_request", "give both --axbridge-appium and --axbridge-caps, or neither")
        else:
            try:
                from ._browser import Browsers
            except ImportError:
                raise missing_extra("playwright") from None
            device, program = _emulated(self._config), setting(self._config, "browser")
            browsers = Browsers(device, program, headed=is_on(self._config, "headed"))
            self._browsers = self._stack.enter_context(closing(browsers))

    def for_test(self, request: pytest.FixtureRequest) -> AbstractContextManager[object]:
        return self._browsers.new_page(request) if self._browsers else nullcontext(self._driver)

    def close(self) -> None:
        self._stack.close()


def device_name(config: pytest.Config) -> str:
    """From the capabilities as they were written, because a driver's answer may name an emulator by its port."""
    if not (caps := path_setting(config, "caps")):
        return "-".join(_emulated(config).lower().split())
    device = _own_device(config, caps)
    given = {key.removeprefix("appium:"): value for key, value in (device | device.get("appium:options", {})).items()}
    name = f"{given.get('platformName', 'device')} {given.get('deviceName') or given.get('avd') or ''}"
    return "-".join(name.lower().split())


def _emulated(config: pytest.Config) -> str:
    return setting(config, "device") or "phone"


def _own_device(config: pytest.Config, caps: Path) -> dict[str, Any]:
    from axbridge.appium import read_capabilities

    devices = read_capabilities(caps)
    worker = getattr(config, "workerinput", {})
    if (workers := worker.get("workercount", 1)) > len(devices):
        raise BridgeError(
            "bad_request",
            f"{workers} workers need a device each, and {caps} lists {len(devices)}: "
            f"add devices, or run with -n {len(devices)}",
        )
    index: int = worker.get("axbridge_device", 0)
    return devices[index]
