"""`axbridge inspect`."""

from __future__ import annotations

import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..browser.target import Target
from ..errors import BridgeError
from ..inspector.board import Board
from ..inspector.loop import Inspector
from ..inspector.server import serving
from ..inspector.targets import Inspected, in_browser, through_appium
from ..secrets.secret import take_secrets
from .live import check_reachable, first_device, navigate, view_settings, with_view_flags
from .output import printable, warn

_FOLDER = click.Path(file_okay=False, path_type=Path)


@with_view_flags
@click.command("inspect")
@click.argument("location", metavar="[URL|FILE]", required=False)
@click.option("--headed", is_flag=True, help="Show the browser, so that you can tap and type in it.")
@click.option("--tests", type=_FOLDER, default=".", help="The folder for recorded tests. By default, this one.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The inspector's port. By default, a free one.")
@click.option("--open/--no-open", "opens", default=True, help="Open the inspector in your browser. On by default.")
def command(location: str | None, tests: Path, port: int, opens: bool, **flags: Any) -> None:
    """Look at a live page and its tree side by side, copy locators, try actions, and record a pytest file."""
    opener = _opener(location, flags)
    board = Board()
    inspector = Inspector(board, tests, lambda news: click.echo(printable(news), err=True))

    def stop(*_: object) -> None:
        """The first signal lets a recording be saved and the session end. A second one doesn't wait."""
        inspector.stopping.set()
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, signal.SIG_DFL)

    def announce(address: str) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, stop)
        click.echo("The inspector is at this address. Press Ctrl-C to end it.", err=True)
        click.echo(address)
        if opens and _has_display():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with serving(board, port) as address:
        inspector.run(opener, partial(announce, address))


def _has_display() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _opener(location: str | None, flags: dict[str, Any]) -> Callable[[], AbstractContextManager[Inspected]]:
    target = None if location is None else Target.parse(location)
    settings = view_settings(flags, take_secrets(os.environ))
    if flags["appium"] is None:
        if target is None:
            raise BridgeError("bad_request", "give a URL or a file, or --appium")
        return partial(in_browser, target, settings, warn, flags["device"], flags["browser"], flags["headed"])
    check_reachable(target)
    capabilities = first_device(flags["caps"])

    @contextmanager
    def on_device() -> Iterator[Inspected]:
        with through_appium(flags["appium"], capabilities, settings) as inspected:
            if target:
                navigate(inspected.view, target.url)
            yield inspected

    return on_device
