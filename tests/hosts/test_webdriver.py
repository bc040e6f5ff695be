import shutil

import pytest
from selenium import webdriver

import axbridge
from support.toolchain import LOOPBACK_ONLY, missing


@pytest.fixture(scope="module")
def driver(chromium_path):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path
    options.unhandled_prompt_behavior = "ignore"
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking", LOOPBACK_ONLY):
        options.add_argument(argument)
    service = webdriver.ChromeService(shutil.which("chromedriver") or missing("chromedriver"))
    with webdriver.Chrome(options, service) as running:
        yield running


def test_a_driver_is_read_across_navigations_sync_and_async(driver, server, run_async):
    view = axbridge.attach(driver)
    refs = set()
    for name in ("One", "Two"):
        driver.get(server.add(f"<button>{name}</button>"))
        refs.add(view.snapshot().find("button", name).ref)
    assert len(refs) == 2
    assert run_async(axbridge.attach_async(driver).snapshot()).find("button", "Two").ref in refs


def test_an_alert_is_reported(driver, server):
    driver.get(server.add("<p>Hi"))
    driver.execute_script("alert('Sure?')")
    with pytest.raises(axbridge.BridgeError, match=r"^dialog_open"):
        axbridge.attach(driver).snapshot()
    driver.switch_to.alert.dismiss()


def test_a_closed_window_is_gone(driver):
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    driver.close()
    with pytest.raises(axbridge.BridgeError, match=r"^gone"):
        axbridge.attach(driver).snapshot()
    driver.switch_to.window(first)


def test_a_page_that_does_not_answer_times_out(driver, server):
    driver.get(server.add("<script>window.__AXBRIDGE__ = {call: () => new Promise(r => setTimeout(r, 1000))}</script>"))
    with pytest.raises(axbridge.BridgeError, match=r"^timeout"):
        axbridge.attach(driver, timeout=0.05).snapshot()
