"""A test double for the UiAutomator2 and XCUITest drivers, in front of a real session of Appium's Chromium driver.

It answers the context, dialog, screenshot and `mobile:` commands as the source of appium-android-driver 14.2.2,
appium-uiautomator2-driver 8.7.0 and appium-xcuitest-driver 12.13.1 does, and passes all others on. A comment names the
function that each awkward answer follows. A WebView's page is a tab.
"""

import base64
import io
import itertools
import json
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx
from PIL import Image
from selenium.common import NoAlertPresentException, WebDriverException

from support.engines import HEIGHT, WIDTH

NATIVE = "NATIVE_APP"
PACKAGE = "org.example.app"
CAPABILITIES = {
    "android": {"platformName": "Android", "automationName": "UiAutomator2", "appPackage": PACKAGE},
    "ios": {"platformName": "iOS", "automationName": "XCUITest"},
}
# Android taps in pixels, and iOS in points.
_DENSITY = {"android": 2.625, "ios": 1}
_TAP = {"android": "mobile: clickGesture", "ios": "mobile: tap"}
_SCREEN_PIXELS = {"android": 2.625, "ios": 3}


@dataclass
class Tab:
    handle: str
    context: str
    url: str
    title: str
    visible: bool
    shown_at: float
    corner: tuple[int, int] = (24, 210)


class RefusedError(Exception):
    """Its arguments are an HTTP status, a W3C error and a message."""


class DriverStandIn:
    def __init__(self, platform, appium_url, driver):
        self.platform = platform
        self.context = NATIVE
        self.tabs = []
        self.log = []
        self.switch_error = None
        self.restarts = 0
        self.has_web_screenshots = True
        """False stands for an XCUITest driver whose `mobile: viewportScreenshot` only crops the status bar."""
        self._capabilities = {}
        self._chromedrivers = set()
        self._real = driver
        self._first_handle = driver.current_window_handle
        self._ids = itertools.count(1)
        self._client = httpx.Client(base_url=appium_url, trust_env=False, timeout=60)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def show(self, url, *, visible=True, after=0.0, package=PACKAGE):
        """Give the app a WebView, which the driver lists `after` seconds from now."""
        self._real.switch_to.window(self._first_handle)
        self._real.switch_to.new_window("tab")
        self._real.get(url)
        if not visible:  # Chromedriver brings each tab that it selects to the front.
            self._real.execute_script("Object.defineProperty(document, 'visibilityState', {value: 'hidden'})")
        context = f"WEBVIEW_{package}" if self.platform == "android" else self.new_ios_id()
        tab = Tab(self._real.current_window_handle, context, url, self._real.title, visible, time.monotonic() + after)
        self.tabs.append(tab)
        return tab

    def new_ios_id(self):
        return f"WEBVIEW_4021.{next(self._ids)}"

    def remove(self, tab):
        self.tabs.remove(tab)
        self._real.switch_to.window(tab.handle)
        self._real.close()

    def close(self):
        self._http.shutdown()
        self._http.server_close()
        self._client.close()
        for tab in list(self.tabs):
            self.remove(tab)
        self._real.switch_to.window(self._first_handle)

    def respond(self, method, path, body):
        command = "/".join(path.split("/")[3:])
        script = body.get("script", "")
        name = script if script.startswith("mobile:") else f"{method} {command}"
        self.log.append(name)
        if path == "/session":
            asked = {key.removeprefix("appium:"): value for key, value in body["capabilities"]["alwaysMatch"].items()}
            self._capabilities = asked | CAPABILITIES[self.platform]
            return 200, {"sessionId": self._real.session_id, "capabilities": self._capabilities}
        own = {
            "DELETE ": lambda: None,
            "GET context": lambda: self.context,
            "POST context": lambda: self._set_context(body["name"]),
            "mobile: getContexts": self._android_contexts if self.platform == "android" else self._ios_contexts,
            _TAP[self.platform]: lambda: self._tap(**body["args"][0]),
        }
        if self.platform == "ios":
            own["mobile: calibrateWebToRealCoordinatesTranslation"] = self._calibration
            own["mobile: viewportScreenshot"] = self._viewport_picture if self.has_web_screenshots else self._screen
            own["GET alert/text"] = self._ios_alert_text
            if command.startswith("goog/"):  # Only chromedriver has these routes.
                raise RefusedError(404, "unknown command", "The requested resource could not be found")
        # XCUITest's getScreenshot, and UiAutomator2's getProxyAvoidList.
        if self.platform == "ios" or self._capabilities.get("nativeWebScreenshot"):
            own["GET screenshot"] = self._screen
        if name in own:
            return 200, own[name]()
        if self.context == NATIVE or script.startswith("mobile:"):
            raise RefusedError(405, "unknown method", "Method is not implemented")
        runs_in_ios_page = self.platform == "ios" and not command.startswith("alert")
        if runs_in_ios_page:
            self._wait_for_atom()
        reply = self._client.request(method, path, json=body if method == "POST" else None)
        if runs_in_ios_page:
            self._wait_for_atom()
        return reply.status_code, reply.json()["value"]

    def _dialog_text(self):
        try:
            return self._real.switch_to.alert.text
        except NoAlertPresentException:
            return None

    def _wait_for_atom(self):
        """XCUITest's waitForAtom: a script that a dialog holds up fails without its text, and the dialog stays."""
        if self._dialog_text() is not None:
            raise RefusedError(500, "unexpected alert open", "A modal dialog was open, blocking this operation")

    def _ios_alert_text(self):
        """XCUITest's getAlertText: no dialog is null in a web context, and an error only in the native one."""
        text = self._dialog_text()
        if text is None and self.context == NATIVE:
            raise RefusedError(404, "no such alert", "An attempt was made to operate on a dialog when none was open")
        return text

    def _viewport_picture(self):
        return self._real.get_screenshot_as_base64()

    def _screen(self):
        """The page amid the app's own bars."""
        pixels = _SCREEN_PIXELS[self.platform]
        left, top = (round(side * pixels / _DENSITY[self.platform]) for side in self._placement()[:2])
        page = Image.open(io.BytesIO(self._real.get_screenshot_as_png()))
        page = page.resize((round(WIDTH * pixels), round(HEIGHT * pixels)), Image.Resampling.NEAREST)
        screen, png = Image.new("RGB", (left + page.width, top + page.height + 150), "gray"), io.BytesIO()
        screen.paste(page, (left, top))
        screen.save(png, "PNG")
        return base64.b64encode(png.getvalue()).decode()

    def _listed(self):
        return [tab for tab in self.tabs if tab.shown_at <= time.monotonic()]

    def _android_contexts(self):
        contexts = {}
        for tab in self._listed():
            width, height = (round(side * _DENSITY["android"]) for side in (WIDTH, HEIGHT))
            box = {"attached": True, "empty": False, "visible": tab.visible, "width": width, "height": height}
            description = json.dumps(box | {"screenX": tab.corner[0], "screenY": tab.corner[1]})
            page = {"id": tab.handle, "type": "page", "url": tab.url, "title": tab.title, "description": description}
            worker = {"id": "0", "type": "service_worker", "url": tab.url, "title": tab.title, "description": ""}
            contexts.setdefault(tab.context, [worker]).append(page)
        return [
            {
                "proc": f"@webview_devtools_remote_{pid}",
                "webview": f"WEBVIEW_{pid}",
                "webviewName": name,
                "info": {"Android-Package": name.removeprefix("WEBVIEW_")},
                "pages": pages,
            }
            for pid, (name, pages) in enumerate(contexts.items(), 4021)
        ]

    def _ios_contexts(self):
        pages = [{"id": tab.context, "url": tab.url, "title": tab.title, "bundleId": PACKAGE} for tab in self._listed()]
        return [{"id": NATIVE}, *pages]

    def _set_context(self, name):
        if name not in (NATIVE, self.context):
            tab = next((tab for tab in self._listed() if tab.context == name), None)
            if not tab:
                raise RefusedError(400, "no such context", "No such context found.")
            if self.switch_error:
                raise RefusedError(500, "unknown error", self.switch_error)
            if self.platform == "ios":
                self._real.switch_to.window(tab.handle)
            else:
                self._start_chromedriver(name)
        self.context = name

    def _start_chromedriver(self, context):
        """Android's setupExistingChromedriver asks for the URL, which dismisses a dialog, and restarts on an error."""
        if context in self._chromedrivers:
            try:
                self._real.execute("getCurrentUrl")
            except WebDriverException:
                self.restarts += 1
        self._chromedrivers.add(context)

    def _placement(self):
        """The WebView's corner on the screen, and the screen units in a CSS pixel."""
        handle = self._real.current_window_handle
        corner = next(tab.corner for tab in self.tabs if tab.handle == handle)
        return *corner, _DENSITY[self.platform] * self._real.execute_script("return visualViewport.scale")

    def _calibration(self):
        if self.context == NATIVE:
            raise RefusedError(405, "unknown method", "This API can only be called from a web context")
        left, top, ratio = self._placement()
        return {"offsetX": left, "offsetY": top, "pixelRatioX": ratio, "pixelRatioY": ratio}

    def _tap(self, x, y):
        left, top, ratio = self._placement()
        move = {"type": "pointerMove", "x": round((x - left) / ratio), "y": round((y - top) / ratio)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}
        self._real.execute("actions", {"actions": [finger]})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        try:
            status, value = self.server.stand_in.respond(self.command, self.path, body)
        except RefusedError as refusal:
            status, error, message = refusal.args
            value = {"error": error, "message": message, "stacktrace": ""}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"value": value}).encode())

    def do_POST(self):
        self.do_GET()

    def do_DELETE(self):
        self.do_GET()

    def log_message(self, format, *args):
        """Stay quiet: `DriverStandIn.log` is the log."""
