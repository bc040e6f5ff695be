"""The inspector through the real server. Touches and keys are W3C actions."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext

import pytest

import axbridge
from axbridge.inspector.board import Board
from axbridge.inspector.loop import Inspector
from axbridge.inspector.server import serving
from axbridge.inspector.targets import Inspected, through_appium
from support.appium_server import AppiumServer
from support.child import START_TIMEOUT
from support.inspecting import PASSWORD, PHONE, Client, Inspection
from support.pantry import Pantry
from support.pantry_by_hand import check_a_recording


class W3CFinger:
    def __init__(self, driver):
        self._driver = driver

    def call(self, function, argument):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, x, y, dx=0):
        start, *moves = ({"type": "pointerMove", "x": x + dx * part // 10, "y": y} for part in range(11 if dx else 1))
        actions = [start, {"type": "pointerDown", "button": 0}, *moves, {"type": "pointerUp", "button": 0}]
        self._perform({"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": actions})

    def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": actions})

    def _perform(self, source):
        self._driver.execute("actions", {"actions": [source]})


@pytest.fixture
def caps(chromium_caps, tmp_path):
    (tmp_path / "caps.json").write_text(json.dumps(chromium_caps))
    return tmp_path / "caps.json"


@contextmanager
def inspecting(inspected, folder):
    """In this process, so that the test can touch the same session."""
    board, is_ready = Board(), threading.Event()
    running = Inspector(board, folder, print)
    with serving(board) as address, ThreadPoolExecutor(1) as pool:
        ended = pool.submit(running.run, lambda: nullcontext(inspected), is_ready.set)
        try:
            assert is_ready.wait(START_TIMEOUT)
            yield Client(address)
        finally:
            running.stopping.set()
            ended.result()


@pytest.fixture
def inspector(driver, tmp_path):
    """Like most apps, it has no early script."""
    with axbridge.attach(driver) as view, inspecting(Inspected(view, "Appium"), tmp_path) as client:
        yield client


def test_a_flow_in_the_ionic_app(inspector, driver, appium_url, caps, tmp_path):
    with closing(Pantry(tmp_path)) as pantry:
        driver.get(pantry.origin)
        options = [f"--axbridge-appium={appium_url}", f"--axbridge-caps={caps}"]
        check_a_recording(inspector, W3CFinger(driver), pantry, *options)


def test_steps_outlive_the_page_that_they_end(inspector, driver, server):
    then = server.add(f"{PHONE}<h1>Welcome</h1>")
    box = "style='position: fixed; left: 0; top: {}px; width: 200px; height: 50px'"
    fields = f"<input type=password aria-label=PIN {box.format(0)}><a href={then} {box.format(100)}>Next</a>"
    driver.get(server.add(PHONE + fields))
    finger = W3CFinger(driver)
    inspector.ask("record")
    finger.touch(50, 25)
    finger.type(PASSWORD)
    finger.touch(50, 125)
    inspector.state(lambda state: state["url"] == then)
    assert PASSWORD not in driver.execute_script("return JSON.stringify(sessionStorage)")
    assert [line.strip() for line in inspector.stop_recording().read_text().splitlines()[-3:]] == [
        'view.locate("textbox", "PIN").fill(secret="pin")',
        'view.locate("link", "Next").click()',
        'expect(view.locate("heading", "Welcome")).to_be_visible()',
    ]


def test_the_command_keeps_a_recording_when_the_server_dies(caps, server, tmp_path):
    url = server.add(f"{PHONE}<button onclick='this.append(1)'>Add</button>")
    with (
        closing(AppiumServer()) as appium,
        closing(Inspection(tmp_path, url, "--appium", appium.url, "--caps", caps)) as inspection,
    ):
        inspection.state(lambda state: state.get("picture"))
        assert inspection.send("GET", "/picture").content.startswith(b"\x89PNG")
        inspection.ask("record")
        assert inspection.ask("act", step={"method": "click", "steps": [{"role": "button"}]})["effect"] == "changed"
        appium.close()
        inspection.state(lambda state: state["status"] == "ended" and state["test"]["file"])
    assert 'view.locate("button").click()' in (tmp_path / "test_recorded.py").read_text()
    assert "Traceback" not in inspection.said


def test_a_dialog_waits_for_its_answer_on_the_device(appium_url, chromium_caps, server, tmp_path):
    ask = "setTimeout(() => out.textContent = confirm('Sure?') ? 'Gone' : 'Kept', 300)"
    url = server.add(f'{PHONE}<button style="width: 99px; height: 99px" onclick="{ask}">Delete</button><p id=out>')
    with through_appium(appium_url, chromium_caps, {"timeout": 30}) as app, inspecting(app, tmp_path) as inspector:
        driver = app.view._host._driver
        driver.get(url)
        inspector.ask("record")
        W3CFinger(driver).touch(50, 50)
        assert inspector.state(lambda state: state["status"] == "dialog")["trouble"] == "Sure?"
        driver.switch_to.alert.accept()
        inspector.wait_for_line("handle_dialog(accept=True)")
        assert inspector.stop_recording().read_text().endswith('text="Gone")).to_be_visible()\n')
