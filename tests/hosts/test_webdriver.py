import time

import pytest

import axbridge
from axbridge.adapters.webdriver import WebDriverHost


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


class SlowDriver:
    """The real driver, as if behind a slow network."""

    def __init__(self, driver):
        self._driver = driver

    def __getattr__(self, name):
        return getattr(self._driver, name)

    def execute_script(self, script):
        time.sleep(0.4)
        return self._driver.execute_script(script)


def test_a_dialog_that_a_click_opens_is_not_dismissed_by_the_next_command(driver, server):
    driver.get(server.add("<button onclick='this.textContent = confirm(\"Sure?\")'>Pay</button>"))
    view = axbridge.attach(WebDriverHost(SlowDriver(driver)))
    with pytest.raises(axbridge.BridgeError, match=r"^dialog_open"):
        view.click("button")
    assert view.handle_dialog().node.name == "true"


def test_an_action_that_navigates_before_its_last_event_is_not_repeated(driver, server):
    second = server.add("<script>n = 0</script><button onpointerdown=n++>Hold</button>")
    driver.get(server.add(f"<button onpointerdown='location = \"{second}\"'>Hold</button>"))
    assert axbridge.attach(driver).long_press("button", duration_ms=5000).url == second
    assert driver.execute_script("return n") == 0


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
