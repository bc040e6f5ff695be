"""The whole command, while its browser gets touches and keys through Chromium's own input pipeline."""

import time
from contextlib import closing

from support.inspecting import PHONE, Inspection
from support.pantry import Pantry
from support.pantry_by_hand import check_a_recording


class DevToolsFinger:
    def __init__(self, page):
        self.call, self.type = page.evaluate, page.keyboard.type
        self._devtools = page.context.new_cdp_session(page)

    def touch(self, x, y, dx=0):
        """Each event has its time with it, as from a touch screen, so a slow machine makes no long press of it."""
        moves = [("touchMove", [{"x": x + dx * part / 10, "y": y}]) for part in range(1, 11) if dx]
        began = time.time()
        for number, (kind, points) in enumerate([("touchStart", [{"x": x, "y": y}]), *moves, ("touchEnd", [])]):
            event = {"type": kind, "touchPoints": points, "timestamp": began + number / 60}
            self._devtools.send("Input.dispatchTouchEvent", event)


def test_a_flow_in_the_ionic_app(playwright, reachable, chromium_path, tmp_path):
    with (
        closing(Pantry(tmp_path)) as pantry,
        closing(Inspection(tmp_path, pantry.origin, "--browser", reachable.program)) as inspection,
        closing(playwright.chromium.connect_over_cdp(reachable.url)) as browser,
    ):
        (page,) = (page for context in browser.contexts for page in context.pages)
        check_a_recording(inspection, DevToolsFinger(page), pantry, f"--axbridge-browser={chromium_path}")


def test_a_dialog_that_is_answered_in_the_browser(playwright, reachable, server, tmp_path):
    ask = "setTimeout(() => out.textContent = confirm('Sure?') ? 'Deleted' : 'Kept')"
    url = server.add(f'{PHONE}<button style="width: 99px; height: 99px" onclick="{ask}">Delete</button><p id=out>')
    with (
        closing(Inspection(tmp_path, url, "--browser", reachable.program)) as inspection,
        closing(playwright.chromium.connect_over_cdp(reachable.url)) as browser,
    ):
        (page,) = (page for context in browser.contexts for page in context.pages)
        inspection.ask("record")
        with page.expect_event("dialog") as opened:
            page.on("dialog", lambda _: None)  # Otherwise Playwright dismisses it.
            page.mouse.click(50, 50)
        assert inspection.state(lambda state: state["status"] == "dialog")["trouble"] == "Sure?"
        opened.value.accept()
        inspection.state(lambda state: state["status"] == "live")
        assert [line.strip() for line in inspection.stop_recording().read_text().splitlines()[-4:]] == [
            'with pytest.raises(BridgeError, match="dialog_open"):',
            'view.locate("button", "Delete").click()',
            "view.handle_dialog(accept=True)",
            'expect(view.locate("paragraph", text="Deleted")).to_be_visible()',
        ]
