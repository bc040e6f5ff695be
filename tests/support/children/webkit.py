"""One WebKitGTK view on a virtual display of its own."""

import base64
import os
import subprocess
from typing import Any

import channel
import gi


def start_display() -> str:
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[write_end])
    os.close(write_end)
    with os.fdopen(read_end) as pipe:
        return ":" + pipe.readline().strip()


# Importing Gtk connects to the display.
os.environ["DISPLAY"] = start_display()
gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gdk, Gio, GLib, Gtk, WebKit2  # noqa: E402


def serve_app(request: Any) -> None:
    """An app's page, as its scheme handler gives it: the heading is the address."""
    page = f"<h1>{request.get_uri()}</h1><a href=/next>Next</a>".encode()
    request.finish(Gio.MemoryInputStream.new_from_bytes(GLib.Bytes.new(page)), len(page), "text/html")


class Browser:
    def __init__(self) -> None:
        self.loading: str | None = None
        self.messages: list[str] = []
        self.handlers: set[str] = set()
        self.view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
        for scheme in ("capacitor", "shop"):
            self.view.get_context().register_uri_scheme(scheme, serve_app)
        self.view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
        self.view.connect("load-changed", self.on_load_changed)
        self.view.connect("load-failed", self.on_load_failed)
        self.view.connect("script-dialog", lambda *_: True)
        self.view.connect("run-file-chooser", lambda _, request: request.cancel() or True)
        self.view.connect("web-process-terminated", lambda *_: channel.quit_group())
        self.window = Gtk.Window(default_width=channel.WIDTH, default_height=channel.HEIGHT)
        self.window.add(self.view)
        self.window.show_all()
        # There is no window manager to hand out the focus.
        self.window.get_window().focus(0)
        self.view.grab_focus()

    def handle(self, request: dict[str, Any]) -> None:
        getattr(self, request.pop("op"))(**request)

    def goto(self, url: str) -> None:
        self.loading = "requested"
        self.view.load_uri(url)

    def on_load_changed(self, _view: Any, event: Any) -> None:
        if event == WebKit2.LoadEvent.COMMITTED and self.loading:
            self.loading = "committed"
        elif event == WebKit2.LoadEvent.FINISHED and self.loading == "committed":
            self.loading = None
            channel.reply(result=None)

    def on_load_failed(self, _view: Any, _event: Any, url: str, error: Any) -> bool:
        if self.loading and not error.matches(WebKit2.NetworkError.quark(), WebKit2.NetworkError.CANCELLED):
            self.loading = None
            channel.reply(error=f"{url}: {error.message}")
        return True

    def evaluate(self, script: str, world: str | None = None) -> None:
        self.view.evaluate_javascript(script, -1, world, None, None, self.on_evaluated)

    def on_evaluated(self, view: Any, task: Any) -> None:
        try:
            value = view.evaluate_javascript_finish(task)
        except GLib.Error as error:
            channel.reply(error=error.message)
        else:
            channel.reply(result=value.to_string() if value.is_string() else None)

    def set_start_script(self, script: str | None) -> None:
        manager = self.view.get_user_content_manager()
        manager.remove_all_scripts()
        if script:
            frames, time = WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserScriptInjectionTime.START
            manager.add_script(WebKit2.UserScript.new(script, frames, time, None, None))
        channel.reply(result=None)

    def screenshot(self) -> None:
        picture = Gdk.pixbuf_get_from_window(self.window.get_window(), 0, 0, channel.WIDTH, channel.HEIGHT)
        channel.reply(result=base64.b64encode(picture.save_to_bufferv("png", [], [])[1]).decode())

    def add_message_handler(self, name: str, world: str | None) -> None:
        manager = self.view.get_user_content_manager()
        if name not in self.handlers:
            self.handlers.add(name)
            manager.connect(f"script-message-received::{name}", self.on_message)
        if world:
            manager.register_script_message_handler_in_world(name, world)
        else:
            manager.register_script_message_handler(name)
        channel.reply(result=None)

    def on_message(self, _manager: Any, message: Any) -> None:
        self.messages.append(message.get_js_value().to_string())

    def take_messages(self) -> None:
        channel.reply(result=self.messages)
        self.messages = []


browser = Browser()
channel.listen(lambda request: GLib.idle_add(browser.handle, request, priority=GLib.PRIORITY_DEFAULT))
Gtk.main()
