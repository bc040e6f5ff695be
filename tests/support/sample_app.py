"""The native side of the two sample apps, by the ids in docs/reference/samples.md. Never run: it needs a device."""

from contextlib import contextmanager

from appium.webdriver.common.appiumby import AppiumBy
from selenium.webdriver.support.wait import WebDriverWait

from axbridge import Snapshot, View, parse_reply

APP_ID = "dev.axbridge.sample"
PATIENCE = 30


class SampleApp:
    def __init__(self, driver) -> None:
        self._driver = driver

    @staticmethod
    def runs_in(session) -> bool:
        capabilities = getattr(session, "capabilities", {})
        return any(value == APP_ID for key, value in capabilities.items() if key.endswith(("appPackage", "bundleId")))

    def reload_shop(self, view: View) -> None:
        before = view.snapshot().document_id
        with self._native():
            self._element("ax_address").clear()
            self._element("ax_go").click()
        self._until(lambda: view.snapshot().document_id != before, "the shop did not reload")

    def snapshot(self, mode: str) -> Snapshot:
        """What the app's own bridge replies."""
        with self._native():
            self._until(lambda: self._shows_or_moves_on("ax_mode", mode), f"the mode never became {mode}")
            self._element("ax_show_reply").click()
            before = self._element("ax_status").text
            self._element("ax_snapshot").click()
            self._until(lambda: self._element("ax_status").text != before, "the bridge did not reply")
            return parse_reply(self._element("ax_reply").text)

    def _shows_or_moves_on(self, name: str, wanted: str) -> bool:
        button = self._element(name)
        if button.text.lower() == wanted:
            return True
        button.click()
        return False

    def _element(self, name: str):
        return self._until(lambda: self._driver.find_element(AppiumBy.ACCESSIBILITY_ID, name), f"no {name}")

    def _until(self, probe, failure: str):
        return WebDriverWait(self._driver, PATIENCE).until(lambda _: probe(), failure)

    @contextmanager
    def _native(self):
        before = self._driver.current_context
        self._driver.switch_to.context("NATIVE_APP")
        try:
            yield
        finally:
            self._driver.switch_to.context(before)
