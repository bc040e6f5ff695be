"""A test double for the UiAutomator2 and XCUITest drivers, in front of a real session of Appium's Chromium driver.

It answers the context and `mobile:` commands that the Chromium driver lacks, in the shapes of
appium-android-driver 14.2.2 and appium-xcuitest-driver 12.13.1, and passes all others on. A WebView's page is a tab.
"""

import itertools
import json
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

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
            return 200, {"sessionId": self._real.session_id, "capabilities": CAPABILITIES[self.platform]}
        own = {
            "DELETE ": lambda: None,
            "GET context": lambda: self.context,
            "POST context": lambda: self._set_context(body["name"]),
            "mobile: getContexts": self._android_contexts if self.platform == "android" else self._ios_contexts,
            _TAP[self.platform]: lambda: self._tap(**body["args"][0]),
        }
        if self.platform == "ios":
            own["mobile: calibrateWebToRealCoordinatesTranslation"] = self._calibration
        if name in own:
            return 200, own[name]()
        if self.context == NATIVE or script.startswith("mobile:"):
            raise RefusedError(405, "unknown method", "Method is not implemented")
        reply = self._client.request(method, path, json=body if method == "POST" else None)
        return reply.status_code, reply.json()["value"]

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
        self.context = name

    def _placement(self):
        """The WebView's corner on the screen, and the screen units in a CSS pixel."""
        handle = self._real.current_window_handle
        corner = next(tab.corner for tab in self.tabs if tab.handle == handle)
        return *corner, _DENSITY[self.platform] * self._real.execute_script("return visualViewport.scale")

    def _calibration(self):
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
