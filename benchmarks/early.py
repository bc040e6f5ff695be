"""What the early script adds to loading a page, as a ratio of the renderer's processor time."""

import argparse
from contextlib import closing

import axbridge
from support.server import Server
from support.shop import SHOP

from .command import MeasurementError, positive, run
from .markdown import table
from .tab import Tab, opened_tab

_ROWS = """<ul></ul><script>for (let i = 0; i < 1000; i++) {{
  const row = document.querySelector('ul').appendChild(document.createElement('li')); {} }}</script>"""
PAGES = {
    "An empty page": "",
    "1,000 rows, each with a click listener": _ROWS.format("row.append(i); row.addEventListener('click', () => {})"),
    "1,000 closed shadow roots": _ROWS.format(
        "row.appendChild(document.createElement('p')).attachShadow({mode: 'closed'}).append(i)"
    ),
    "100 requests": "<script>ready = Promise.all([...Array(100).keys()].map(i => fetch('/item?' + i)))</script>",
}


def load_time(tab: Tab, url: str, *, early: bool) -> float:
    source = {"source": axbridge.create_early_script()}
    script = tab.cdp.send("Page.addScriptToEvaluateOnNewDocument", source) if early else None
    # ThreadTime starts again with each document.
    before = tab.metrics()["ProcessTime"]
    tab.page.goto(url)
    tab.page.evaluate("Promise.resolve(window.ready).then(() => 0)")
    tab.wait_for_paint()
    spent = tab.metrics()["ProcessTime"] - before
    if spent < 0:
        raise MeasurementError("the page loaded in another process")
    if tab.page.evaluate("'__AXBRIDGE__' in window") != early:
        raise MeasurementError("the early script did not run where it should have, or ran where it should not")
    if script:
        tab.cdp.send("Page.removeScriptToEvaluateOnNewDocument", script)
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=positive, default=30, help="loads of each page, with the script and without")
    runs = parser.parse_args().runs
    rows = []
    with closing(Server()) as server, opened_tab() as tab:
        tab.cdp.send("Page.enable")
        server.add("", "/item")
        urls = {"The demo shop": server.mount(SHOP) + "index.html"}
        urls |= {name: server.add(f"<!doctype html>{html}") for name, html in PAGES.items()}
        for name, url in urls.items():
            tab.page.goto(url)  # The first load also fills caches.
            pairs = [(load_time(tab, url, early=False), load_time(tab, url, early=True)) for _ in range(runs)]
            # The clock ticks in hundredths of a second, so only sums mean anything.
            plain, early = map(sum, zip(*pairs, strict=True))
            rows.append((name, f"{early / plain:.2f}"))
        print(f"{tab.name}; the script has {len(axbridge.create_early_script()):,} bytes\n")
    print(table(("Page", "Load, with the script ÷ without"), rows))


if __name__ == "__main__":
    run(main)
