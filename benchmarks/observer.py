"""What observing costs: the bytes of a diff, memory, and main-thread time. Exits with 1 if a target is missed."""

import argparse
from typing import Any

from playwright.sync_api import Page

import axbridge

from .command import run
from .markdown import table
from .tab import Tab, opened_tab, result_of

ROWS = 250
ROW = "<li><a href=/item/{0}>Item {0}</a> <span>In stock</span> <button>Add {0}</button></li>"
CHANGE = "__AX_LITE_OBSERVER__:change"

# Replaces rows, so that a leak of elements or of their refs would show. Each batch waits for its message.
CHURN = """async ([event, row, count]) => {
  const list = document.querySelector('ul');
  for (let done = 0; done < count; done += 50) {
    for (let i = 0; i < 25; i++) {
      list.firstChild.remove();
      list.insertAdjacentHTML('beforeend', row.replaceAll('{0}', window.serial = (window.serial || 1e5) + 1));
    }
    await new Promise(resolve => addEventListener(event, resolve, {once: true}));
  }
}"""


def load(page: Page, rows: int = ROWS) -> None:
    page.goto("about:blank")
    page.set_content(f"<!doctype html><base href=http://shop.test><ul>{''.join(map(ROW.format, range(rows)))}</ul>")


def observe(page: Page, **options: Any) -> str:
    reply = str(page.evaluate(axbridge.create_observer_script(**options)))
    result_of(reply)
    return reply


def diff_bytes(page: Page, format_: str) -> tuple[int, int]:
    """The bytes of the pushed message for one changed label, and of the first snapshot."""
    load(page)
    page.evaluate("window.sink = {postMessage(text) { window.sent = text }}")
    snapshot = observe(page, format=format_, channel="flutter", channel_name="sink")
    page.evaluate(f"document.querySelectorAll('button')[{ROWS // 2}].textContent = 'Added'")
    return len(page.wait_for_function("window.sent").json_value().encode()), len(snapshot.encode())


def heaps(tab: Tab) -> list[int]:
    """The heap after garbage collection: once the message buffer is full, then after each 2,500 mutations."""
    # A short list is read quickly, and leaves a leak less room to hide.
    load(tab.page, rows=30)
    observe(tab.page, debounce_ms=0)
    sizes = []
    for count in (5500, 2500, 2500, 2500, 2500):
        tab.page.evaluate(CHURN, [CHANGE, ROW, count])
        tab.cdp.send("HeapProfiler.collectGarbage")
        usage = tab.cdp.send("Runtime.getHeapUsage")
        sizes.append(int(usage["usedSize"] + usage.get("embedderHeapUsedSize", 0)))
    return sizes


def script_share(tab: Tab, *, observed: bool) -> float:
    """The share of ten seconds spent in scripts while a label changes every 4 ms."""
    page = tab.page
    load(page)
    if observed:
        observe(page, debounce_ms=0, max_wait_ms=1)
    page.evaluate("() => { let n = 0; setInterval(() => document.querySelector('button').textContent = ++n, 4) }")
    start = tab.metrics()
    page.wait_for_timeout(10_000)
    end = tab.metrics()
    return (end["ScriptDuration"] - start["ScriptDuration"]) / (end["Timestamp"] - start["Timestamp"])


def main() -> int:
    argparse.ArgumentParser(prog="python -m benchmarks.observer", description=__doc__).parse_args()
    figures = []
    with opened_tab() as tab:
        for format_ in ("json", "text"):
            diff, whole = diff_bytes(tab.page, format_)
            figures.append((f"One changed label, {format_}", diff / whole, 0.02, f"{diff:,} of {whole:,} bytes"))
        sizes = heaps(tab)
        detail = ", ".join(f"{size // 1024:,}" for size in sizes) + " KiB"
        figures.append(("Heap growth over 10,000 mutations", sizes[-1] / sizes[0] - 1, 0.05, detail))
        alone, observed = script_share(tab, observed=False), script_share(tab, observed=True)
        detail = f"{observed:.2%} observed, {alone:.2%} alone"
        figures.append(("Share of the main thread", observed - alone, 0.1, detail))
    rows = [
        (label, f"{value:.2%}", f"Under {limit:.0%}" + ("" if value < limit else ": MISSED"), detail)
        for label, value, limit, detail in figures
    ]
    print(table(["Figure", "Result", "Target", "From"], rows))
    return int(any(value >= limit for _, value, limit, _ in figures))


if __name__ == "__main__":
    run(main)
