"""The docs' examples that need a driver. tests/docs runs the others."""

import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import axbridge
from support.docs import NEED_A_DRIVER, examples
from support.stand_in import CAPABILITIES, DriverStandIn

CHECKOUT = """<meta name=viewport content=width=device-width>
<button onclick="document.title = 'Trusted: ' + event.isTrusted">Pay</button>"""
PANEL = """<ax_show_reply onclick="reply.hidden = false">Show reply</ax_show_reply>
<ax_snapshot onclick="setTimeout(() => (reply.textContent = take(), line.textContent = 'Read'), 50)">Snap</ax_snapshot>
<ax_status id=line>Ready</ax_status><ax_reply id=reply hidden></ax_reply>"""


def tap_in_a_webview(example, appium_url, driver, server):
    """The WebView is listed by the stand-in for UiAutomator2, in front of the real server."""
    Path("pixel.json").write_text(json.dumps(CAPABILITIES["android"]))
    with closing(DriverStandIn("android", appium_url, driver)) as device:
        device.show(server.add(CHECKOUT, "/checkout"))
        example.at({"http://127.0.0.1:4723": device.url}).run()
        assert driver.title == "Trusted: true"


def read_the_samples_reply(example, _appium_url, driver, server):
    """A page stands in for the app's native panel, and its tag names for accessibility ids."""
    driver.get(
        server.add(f"{PANEL}<h1>Shop</h1><script>const take = () => {axbridge.create_extractor_script()}</script>")
    )
    by = SimpleNamespace(ACCESSIBILITY_ID=By.TAG_NAME)
    names = example.run(axbridge=axbridge, driver=driver, AppiumBy=by, WebDriverWait=WebDriverWait)
    assert names["snapshot"].find("heading").name == "Shop"


@pytest.mark.parametrize(
    ("name", "runner"), list(zip(NEED_A_DRIVER, [tap_in_a_webview, read_the_samples_reply], strict=True))
)
def test_an_example_runs(name, runner, appium_url, driver, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner(examples()[name], appium_url, driver, server)
