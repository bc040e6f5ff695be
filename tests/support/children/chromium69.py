"""One view of Chromium 69, as embedded in Qt 5.12."""

from typing import Any

import channel
from PyQt5.QtCore import QBuffer, QUrl, pyqtSignal
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineScript,
    QWebEngineSettings,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication


class Page(QWebEnginePage):
    """Dismisses dialogs, as the other engines do."""

    def javaScriptAlert(self, *_: object) -> None:  # noqa: N802
        return None

    def javaScriptConfirm(self, *_: object) -> bool:  # noqa: N802
        return False

    def javaScriptPrompt(self, *_: object) -> tuple[bool, str]:  # noqa: N802
        return False, ""

    def chooseFiles(self, *_: object) -> list[str]:  # noqa: N802
        return []


class Browser(QWebEngineView):
    requested = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.loading: str | None = None
        # A profile with no name keeps nothing on disk.
        self.setPage(Page(QWebEngineProfile(self), self))
        self.settings().setAttribute(QWebEngineSettings.ShowScrollBars, False)
        self.settings().setAttribute(QWebEngineSettings.FocusOnNavigationEnabled, True)
        self.requested.connect(self.handle)
        self.loadStarted.connect(self.on_load_started)
        self.loadFinished.connect(self.on_load_finished)
        self.renderProcessTerminated.connect(lambda *_: channel.quit_group())
        self.resize(channel.WIDTH, channel.HEIGHT)
        self.show()
        self.activateWindow()

    def handle(self, request: dict[str, Any]) -> None:
        getattr(self, request.pop("op"))(**request)

    def goto(self, url: str) -> None:
        self.loading = "requested"
        self.load(QUrl(url))

    def on_load_started(self) -> None:
        if self.loading:
            self.loading = "started"

    def on_load_finished(self, ok: bool) -> None:
        if self.loading != "started":
            return
        self.loading = None
        self.setFocus()
        if ok:
            channel.reply(result=None)
        else:
            channel.reply(error=f"{self.page().requestedUrl().toString()} did not load")

    def set_start_script(self, script: str | None) -> None:
        self.page().scripts().clear()
        if script:
            entry = QWebEngineScript()
            entry.setSourceCode(script)
            entry.setInjectionPoint(QWebEngineScript.DocumentCreation)
            entry.setWorldId(QWebEngineScript.MainWorld)
            entry.setRunsOnSubFrames(True)
            self.page().scripts().insert(entry)
        channel.reply(result=None)

    def screenshot(self) -> None:
        png = QBuffer()
        self.grab().save(png, "PNG")
        channel.reply(result=bytes(png.data().toBase64()).decode())

    def evaluate(self, script: str) -> None:
        self.page().runJavaScript(script, lambda value: channel.reply(result=value if isinstance(value, str) else None))


application = QApplication(["chromium69"])
browser = Browser()
channel.listen(browser.requested.emit)
application.exec_()
