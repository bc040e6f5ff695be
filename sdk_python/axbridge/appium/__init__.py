"""Sessions on an Appium server, a Selenium Grid or a plain chromedriver. See docs/reference/appium.md."""

from .capabilities import read_capabilities
from .driver import appium_driver

__all__ = ["appium_driver", "read_capabilities"]
