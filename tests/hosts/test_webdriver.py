import pytest

import axbridge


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
