"""Three real engines behind one interface."""

import base64
import shutil
import subprocess
from pathlib import Path
from typing import Protocol

from playwright.sync_api import Browser
from playwright.sync_api import Error as PlaywrightError

from support.child import Child, EngineError
from support.toolchain import CACHE, missing

ENGINES = ("chromium", "webkit", "chromium69")
WIDTH, HEIGHT = 390, 844
TIMEOUT = 45.0


class Engine(Protocol):
    name: str

    def goto(self, url: str) -> None:
        """Load a new document, and wait for its load event."""

    def evaluate(self, script: str) -> str:
        """Give the script's string result. Raise EngineError if it throws or gives anything else."""

    def set_start_script(self, script: str | None) -> None:
        """Run it at the start of each later document and frame, in the page's world. None takes it away."""

    def screenshot(self) -> bytes:
        """A PNG of what was last painted."""

    def close(self) -> None: ...


def _string(result: object) -> str:
    if not isinstance(result, str):
        raise EngineError("The script threw, or gave no string.")
    return result


class Chromium:
    name = "chromium"

    def __init__(self, browser: Browser) -> None:
        self._context = browser.new_context(viewport={"width": WIDTH, "height": HEIGHT})
        self._context.set_default_timeout(TIMEOUT * 1000)
        self._open_tab()

    def _open_tab(self) -> None:
        self.tab = self._context.new_page()
        self.tab.on("crash", lambda tab: tab.close())
        self.cdp = self._context.new_cdp_session(self.tab)
        self._start_script: dict[str, str] | None = None

    def set_start_script(self, script: str | None) -> None:
        if self.tab.is_closed():
            self._open_tab()
        if self._start_script:
            self.cdp.send("Page.removeScriptToEvaluateOnNewDocument", self._start_script)
        self.cdp.send("Page.enable" if script else "Page.disable")
        self._start_script = (
            self.cdp.send("Page.addScriptToEvaluateOnNewDocument", {"source": script}) if script else None
        )

    def goto(self, url: str) -> None:
        if self.tab.is_closed():
            self._open_tab()
        try:
            self.tab.goto(url)
        except PlaywrightError as error:
            raise EngineError(error.message) from None

    def evaluate(self, script: str) -> str:
        # Playwright's own evaluate wraps the script and lifts the page's ban on eval. A WebView does neither.
        params = {"expression": script, "timeout": TIMEOUT * 1000, "allowUnsafeEvalBlockedByCSP": False}
        try:
            reply = self.cdp.send("Runtime.evaluate", params)
        except PlaywrightError as error:
            raise EngineError(error.message) from None
        if "exceptionDetails" in reply:
            raise EngineError(reply["result"].get("description", "The script threw."))
        return _string(reply["result"].get("value"))

    def screenshot(self) -> bytes:
        return self.tab.screenshot()

    def close(self) -> None:
        self._context.close()


class _Embedded:
    name: str

    def __init__(self, python: str, env: dict[str, str]) -> None:
        program = Path(__file__).parent / "children" / f"{self.name}.py"
        self.child = Child([python, str(program), str(WIDTH), str(HEIGHT)], env, TIMEOUT)

    def goto(self, url: str) -> None:
        self.child.request("goto", url=url)

    def evaluate(self, script: str) -> str:
        return _string(self.child.request("evaluate", script=script))

    def set_start_script(self, script: str | None) -> None:
        self.child.request("set_start_script", script=script)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.child.request("screenshot"))

    def close(self) -> None:
        self.child.close()


def _can_run(python: str, code: str) -> bool:
    return Path(python).exists() and subprocess.run([python, "-c", code], capture_output=True).returncode == 0


class WebKit(_Embedded):
    name = "webkit"

    def __init__(self) -> None:
        python = "/usr/bin/python3"
        if not (shutil.which("Xvfb") and _can_run(python, "import gi; gi.require_version('WebKit2', '4.1')")):
            missing("WebKitGTK")
        env = {"GDK_BACKEND": "x11", "GDK_SCALE": "1", "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        super().__init__(python, env)

    def evaluate_isolated(self, script: str, world: str = "isolated") -> str:
        """Evaluate in a world that shares the DOM but no globals with the page, like a WKContentWorld."""
        return _string(self.child.request("evaluate", script=script, world=world))

    def add_message_handler(self, name: str, world: str | None = None) -> None:
        """Offer `window.webkit.messageHandlers[name]` in the world, or in the page's own."""
        self.child.request("add_message_handler", name=name, world=world)

    def take_messages(self) -> list[str]:
        """Give what the handlers have received since the last call."""
        return list(self.child.request("take_messages"))


class Chromium69(_Embedded):
    name = "chromium69"

    def __init__(self) -> None:
        python = str(CACHE / "chromium69/bin/python")
        if not _can_run(python, "import PyQt5.QtWebEngineWidgets"):
            missing("Chromium 69")
        env = {
            "QT_QPA_PLATFORM": "offscreen",
            "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu",
            # Its sandbox refuses root, and predates system calls that today's glibc makes.
            "QTWEBENGINE_DISABLE_SANDBOX": "1",
        }
        super().__init__(python, env)
