"""What it costs to look at a page, act on it and look again, through `axbridge.attach`."""

import argparse
import itertools
import json
import statistics
import time
from collections.abc import Callable, Iterator

import axbridge

from .command import MeasurementError, positive, run
from .markdown import table
from .tab import Tab, opened_tab

_COUNTER = "<button onclick='window.label.textContent = `Count ${++this.value}`' value=0>Add</button><p id=label></p>"
_ROW = "<li><h3>Product {0}</h3><p>From <b>{0} kr</b></p><a href=/product/{0}>See product {0}</a></li>"
_ELEMENTS_IN_ROW = 5
_PAGE_CHARS = 12_000

Figure = tuple[str, float]


def _load(tab: Tab, elements: int) -> None:
    rows = "".join(map(_ROW.format, range(elements // _ELEMENTS_IN_ROW)))
    tab.page.goto("about:blank")
    tab.page.set_content(f"<!doctype html><base href=http://shop.test>{_COUNTER}<ul>{rows}</ul>")


def _median(clock: Callable[[], float], runs: int, work: Callable[[], object]) -> float:
    """After one run that is not counted."""
    work()
    readings = [clock()]
    for _ in range(runs):
        work()
        readings.append(clock())
    return statistics.median(after - before for before, after in itertools.pairwise(readings))


def _check_count(tab: Tab, text: str) -> None:
    if tab.page.evaluate("window.label.textContent") not in text:
        raise MeasurementError("axbridge did not show the latest change to the page")


def step(tab: Tab, elements: int, runs: int) -> Figure:
    def playwright_step() -> None:
        tab.page.tap("button")
        tab.page.aria_snapshot(mode="ai")

    _load(tab, elements)
    with axbridge.attach(tab.page) as view:
        button = view.snapshot().find("button", "Add")
        ours = _median(time.perf_counter, runs, lambda: _check_count(tab, view.click(button).text))
    theirs = _median(time.perf_counter, runs, playwright_step)
    return f"A tap and its outcome, over Playwright's tap and snapshot, on {elements:,} elements", ours / theirs


def page_costs(tab: Tab, elements: int, runs: int) -> Iterator[Figure]:
    def cost(work: Callable[[], object]) -> float:
        return _median(lambda: _page_time(tab), runs, work)

    def change() -> None:
        tab.page.evaluate("document.querySelector('button').click()")

    def read_whole() -> None:
        change()
        view.snapshot()

    def read_in_pages() -> None:
        cursor = view.snapshot(format="text", max_chars=_PAGE_CHARS).next_cursor
        while cursor:
            cursor = view.snapshot(format="text", max_chars=_PAGE_CHARS, cursor=cursor).next_cursor

    def await_update() -> None:
        change()
        _check_count(tab, "".join(update.text for update in observer.poll(timeout=60)))

    _load(tab, elements)
    with axbridge.attach(tab.page) as view:
        button = view.snapshot().find("button", "Add")
        whole = cost(read_whole)
        yield f"A click on {elements:,} elements, in whole reads", cost(lambda: view.click(button)) / whole
        yield f"Reading them in pages of {_PAGE_CHARS:,} characters, in whole reads", cost(read_in_pages) / whole
        with view.observe(format="text") as observer:
            yield "An observer's update for one label, in whole reads", cost(await_update) / whole


def _page_time(tab: Tab) -> float:
    """The main thread's processor time, less the styling and layout that a change costs with or without a reader."""
    metrics = tab.metrics()
    return metrics["TaskDuration"] - metrics["LayoutDuration"] - metrics["RecalcStyleDuration"]


def decoding(reply: str, runs: int) -> Figure:
    ours = _median(time.process_time, runs, lambda: axbridge.parse_reply(reply).nodes())
    plain = _median(time.process_time, runs, lambda: json.loads(reply))
    return "Decoding their reply in Python, over `json.loads`", ours / plain


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.loop", description=__doc__)
    parser.add_argument("--elements", type=positive, default=20_000, help="of the large page; default: 20,000")
    parser.add_argument("--runs", type=positive, default=9, help="for each median; default: 9")
    args = parser.parse_args()
    with opened_tab(has_touch=True) as tab:
        figures = [step(tab, args.elements // 20, args.runs), *page_costs(tab, args.elements, args.runs)]
        figures.append(decoding(tab.page.evaluate(axbridge.create_extractor_script()), args.runs))
    print(table(["Figure", "Ratio"], [(label, f"{ratio:.2f}") for label, ratio in figures]))


if __name__ == "__main__":
    run(main)
