"""Speed and tokens beside Playwright and agent-browser, on saved pages."""

import argparse
import socket
import sys
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path

import pytest
from playwright.sync_api import Error as PlaywrightError

from axbridge.render.tokens import ESTIMATE, TokenCounter
from support.child import EngineError
from support.engines import WebKit
from support.server import Server

from ..command import MeasurementError, run
from ..corpus import add_pages_argument
from ..serving import serve
from ..tab import opened_tab
from . import measure
from .agent_browser import PINNED, AgentBrowser
from .report import speed_table, token_table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.peers", description=__doc__)
    add_pages_argument(parser)
    parser.add_argument("--agent-browser", type=Path, default=PINNED, help="its program; default: the pinned one")
    args = parser.parse_args()
    counter = TokenCounter.load(download=False)
    encoding = ESTIMATE if counter.note else "cl100k_base"
    plain, slowed, on_webkit, texts = [], [], [], []
    with ExitStack() as stack:
        port = _free_port()
        server = stack.enter_context(closing(Server()))
        tab = stack.enter_context(opened_tab(f"--remote-debugging-port={port}"))
        peer = None
        if args.agent_browser.is_file():
            peer = stack.enter_context(closing(AgentBrowser(args.agent_browser.resolve(), port)))
        if webkit := _webkit():
            stack.callback(webkit.close)
        for file in args.pages:
            print(file.name, file=sys.stderr)
            url = serve(server, file)
            try:
                plain.append(measure.on_chromium(tab, peer, url))
                slowed.append(measure.on_chromium(tab, peer, url, measure.SLOWDOWN))
                texts.append(measure.texts(tab, peer, url, plain[-1], lambda text: counter.count(text)[encoding]))
                if webkit:
                    on_webkit.append(measure.on_webkit(webkit, url))
            except (PlaywrightError, EngineError) as error:
                raise MeasurementError(f"{file.name}: {error}") from None
    peers = f"Playwright {version('playwright')}, {peer.name if peer else 'agent-browser not run (not installed)'}"
    print(f"Pages: {len(plain)}. {tab.name}, {peers}; {counter.note or f'tokens are `{encoding}`'}.\n")
    print(speed_table({"Chromium": plain, f"Chromium, {measure.SLOWDOWN}× slower": slowed, "WebKitGTK": on_webkit}))
    print(f"\n{token_table(texts)}")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _webkit() -> WebKit | None:
    try:
        return WebKit()
    except pytest.skip.Exception as reason:
        print(reason, file=sys.stderr)
        return None


if __name__ == "__main__":
    run(main)
