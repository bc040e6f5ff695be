import shutil

import pytest
from selenium import webdriver

from support.toolchain import LOOPBACK_ONLY, missing


@pytest.fixture(scope="session")
def driver(chromium_path):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking", LOOPBACK_ONLY):
        options.add_argument(argument)
    service = webdriver.ChromeService(shutil.which("chromedriver") or missing("chromedriver"))
    with webdriver.Chrome(options, service) as running:
        yield running
