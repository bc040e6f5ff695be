"""What observing costs: the bytes of a diff, memory, and main-thread time. Run: python benchmarks/observer.py

Needs the playwright extra and Chromium. Exits with 1 if a figure misses its target.
"""

import json
import sys
from typing import Any

from playwright.sync_api import Page, sync_playwright

import axbridge
from axbridge.browser.find import find_browser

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
    if not json.loads(reply)["ok"]:
        sys.exit(reply)
    return reply


def diff_bytes(page: Page, format_: str) -> tuple[int, int]:
    """The bytes of the pushed message for one changed label, and of the first snapshot."""
    load(page)
    page.evaluate("window.sink = {postMessage(text) { window.sent = text }}")
    snapshot = observe(page, format=format_, channel="flutter", channel_name="sink")
    page.evaluate(f"document.querySelectorAll('button')[{ROWS // 2}].textContent = 'Added'")
    return len(page.wait_for_function("window.sent").json_value().encode()), len(snapshot.encode())


def heaps(page: Page) -> list[int]:
    """The heap after garbage collection: once the message buffer is full, then after each 2,500 mutations."""
    # A short list is read quickly, and leaves a leak less room to hide.
    load(page, rows=30)
    observe(page, debounce_ms=0)
    cdp = page.context.new_cdp_session(page)
    sizes = []
    for count in (5500, 2500, 2500, 2500, 2500):
        page.evaluate(CHURN, [CHANGE, ROW, count])
        cdp.send("HeapProfiler.collectGarbage")
        usage = cdp.send("Runtime.getHeapUsage")
        sizes.append(int(usage["usedSize"] + usage.get("embedderHeapUsedSize", 0)))
    return sizes


def script_share(page: Page, *, observed: bool) -> float:
    """The share of ten seconds spent in scripts while a label changes every 4 ms."""
    load(page)
    if observed:
        observe(page, debounce_ms=0, max_wait_ms=1)
    page.evaluate("() => { let n = 0; setInterval(() => document.querySelector('button').textContent = ++n, 4) }")
    cdp = page.context.new_cdp_session(page)
    cdp.send("Performance.enable")

    def metrics() -> dict[str, float]:
        return {metric["name"]: metric["value"] for metric in cdp.send("Performance.getMetrics")["metrics"]}

    start = metrics()
    page.wait_for_timeout(10_000)
    end = metrics()
    return (end["ScriptDuration"] - start["ScriptDuration"]) / (end["Timestamp"] - start["Timestamp"])


def report(label: str, value: float, limit: float, detail: str) -> bool:
    print(f"{label}: {value:.2%} ({detail}); target under {limit:.0%}: {'met' if value < limit else 'MISSED'}")
    return value < limit


def main() -> int:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 390, "height": 844})
        print(f"Chromium {browser.version}, compact mode, {ROWS * 4:,} elements (120 for the heap)")
        met = []
        for format_ in ("json", "text"):
            diff, whole = diff_bytes(page, format_)
            met.append(report(f"One label, {format_}", diff / whole, 0.02, f"{diff:,} of {whole:,} bytes"))
        sizes = heaps(page)
        detail = ", ".join(f"{size // 1024:,}" for size in sizes) + " KiB"
        met.append(report("Heap growth over 10,000 mutations", sizes[-1] / sizes[0] - 1, 0.05, detail))
        alone, observed = script_share(page, observed=False), script_share(page, observed=True)
        met.append(report("Main thread", observed - alone, 0.1, f"{observed:.2%} observed, {alone:.2%} alone"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
