import shutil

import pytest
from selenium import webdriver

from axbridge.adapters import playwright as adapters
from support.toolchain import LOOPBACK_ONLY, missing


@pytest.fixture(params=["private_api", "public_api"])
def playwright_api(request, monkeypatch):
    """Runs the test as if Playwright's release were a tested one, and as if it were not."""
    tested = ((0, 0), (99, 0) if request.param == "private_api" else (0, 0))
    monkeypatch.setattr(adapters, "TESTED_RELEASES", tested)


@pytest.fixture(scope="session")
def driver(chromium_path):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking", LOOPBACK_ONLY):
        options.add_argument(argument)
    service = webdriver.ChromeService(shutil.which("chromedriver") or missing("chromedriver"))
    with webdriver.Chrome(options, service) as running:
        yield running
