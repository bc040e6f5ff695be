"""Whether memory stays flat over 1,000 rounds of snapshot, action and navigation. Run: python -m benchmarks.soak

Needs the playwright extra and Chromium. Exits with 1 if a figure grows past its bound.
"""

import argparse
import gc
import threading
import tracemalloc
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import axbridge

from .command import MeasurementError, positive, run
from .tab import Tab, opened_tab

BOUND = 1.25
# The runtime lets go of removed elements a few hundred refs at a time, so their count rises and falls.
SLACK = {"DOM nodes": 1000}
# An action stops watching the page by a timer, and is held until then.
REST_MS = 11_000

# Each visit draws twenty new controls, so that a leak of elements or of their refs would show.
APP = b"""<!doctype html><title>Orders</title><meta name=viewport content="width=device-width"><main></main><script>
let serial = 0;
function draw() {
  const rows = Array.from({length: 20}, () => `<li><button>Open ${++serial}</button></li>`);
  document.querySelector("main").innerHTML = `<label>Note <input></label><ul>${rows.join("")}</ul>`;
}
addEventListener("click", (event) => event.target.matches("button") && draw());
addEventListener("hashchange", draw);
draw();
</script>"""
ADDRESSES = {"one document": "/#", "a new document each round": "/"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        with suppress(ConnectionError):  # The browser may drop its request for an icon.
            self.wfile.write(APP)

    def log_message(self, format: str, *args: object) -> None:
        pass


def page_memory(tab: Tab) -> dict[str, float]:
    tab.page.wait_for_timeout(REST_MS)
    for _ in range(3):
        tab.cdp.send("HeapProfiler.collectGarbage")
    counters = tab.cdp.send("Memory.getDOMCounters")
    return {
        "JS heap, KB": tab.cdp.send("Runtime.getHeapUsage")["usedSize"] / 1024,
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }


def soak(prefix: str, rounds: int) -> dict[str, float]:
    """The memory after these rounds in a new browser, with the view and its observer still open."""
    with opened_tab() as tab, axbridge.attach(tab.page, quiet_ms=0) as view:
        view.navigate(f"{prefix}0")
        observer = view.observe(debounce_ms=0)
        for number in range(1, rounds + 1):
            if view.click(view.snapshot().find_all("button")[0]).effect != "changed":
                raise MeasurementError(f"the click of round {number} changed nothing")
            view.navigate(f"{prefix}{number}")
            observer.poll()
        figures = page_memory(tab)
        # Playwright keeps a request and a response for each document until its page closes.
        tab.page.close()
        gc.collect()
        return figures | {"Python, KB": tracemalloc.get_traced_memory()[0] / 1024}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive, default=1000)
    rounds = max(parser.parse_args().rounds, 4)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    grew = False
    for name, address in ADDRESSES.items():
        prefix = f"http://127.0.0.1:{server.server_port}{address}"
        tracemalloc.start()
        early, late = soak(prefix, rounds // 4), soak(prefix, rounds)  # A quarter fills every bounded store.
        tracemalloc.stop()
        print(f"{name}: {rounds // 4} rounds, {rounds} rounds, ratio")
        for figure in early:
            grew |= late[figure] > BOUND * early[figure] + SLACK.get(figure, 0)
            ratio = late[figure] / early[figure]
            print(f"  {figure:12} {early[figure]:8.0f} {late[figure]:8.0f} {ratio:6.2f}", flush=True)
    return int(grew)


if __name__ == "__main__":
    run(main)
