"""A real Appium server, and a session of mobile-emulated Chromium on it."""

import shutil
from contextlib import closing

import pytest

from axbridge.appium import appium_driver
from support.appium_server import AppiumServer
from support.engines import HEIGHT, WIDTH
from support.toolchain import LOOPBACK_ONLY, missing


@pytest.fixture(scope="session")
def appium_url():
    with closing(AppiumServer()) as running:
        yield running.url


@pytest.fixture(scope="session")
def chromium_caps(chromium_path):
    return {
        "platformName": "linux",
        "browserName": "chrome",
        "appium:automationName": "Chromium",
        "appium:executable": shutil.which("chromedriver") or missing("chromedriver"),
        "appium:autodownloadEnabled": False,
        "appium:newCommandTimeout": 0,
        "goog:chromeOptions": {
            "binary": chromium_path,
            "args": ["--headless", "--no-sandbox", "--disable-background-networking", LOOPBACK_ONLY],
            "mobileEmulation": {"deviceMetrics": {"width": WIDTH, "height": HEIGHT, "pixelRatio": 3, "touch": True}},
        },
    }


@pytest.fixture(scope="session")
def driver(appium_url, chromium_caps):
    with appium_driver(appium_url, chromium_caps) as session:
        yield session
