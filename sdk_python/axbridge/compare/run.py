"""Take one target through every side."""

from __future__ import annotations

from contextlib import ExitStack

from ..browser.target import Target
from ..loading.saved_pages import read_page
from .serving import served
from .sides import Reading, Settings, WebView, caught, read_desktop, read_static


def read_sides(target: Target, settings: Settings, webview: WebView) -> dict[str, Reading]:
    """A reading for each side that runs, and for the reference."""
    readings: dict[str, Reading] = {}
    failure = Reading()
    with caught(failure), ExitStack() as stack:
        url, html, viewport = target.url, None, settings.viewport
        if target.file:
            html = read_page(target.file)
            url = stack.enter_context(served(target.file, html, port=settings.port, offline=settings.offline))
            url += "".join(target.url.partition("#")[1:])
        if "webview" in settings.sides:
            phone = readings["webview"] = webview.read(url)
            if settings.follow_webview:
                viewport = phone.viewport
            elif viewport and phone.viewport and phone.viewport != viewport:
                size = "{}x{}".format(*phone.viewport)
                phone.warnings.append(f"its viewport is {size}; --viewport webview gives the desktop that size")
        readings["desktop"], readings["reference"] = read_desktop(url, viewport, settings)
        readings["static"] = read_static(url, html, settings)
    return {side: readings.get(side, failure) for side in (*settings.sides, "reference")}
