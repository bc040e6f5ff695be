"""How a snapshot's time and memory grow with the page, and what a partial read saves."""

import argparse
import statistics
import sys
from dataclasses import astuple, dataclass

from axbridge import create_extractor_script
from axbridge.model.generated.options import SnapshotOptions

from .command import MeasurementError, positive, run
from .markdown import table
from .tab import Tab, opened_tab, result_of

_REPEATED = """size => {{
  const unit = i => `{unit}`, each = unit(0).match(/<\\w/g).length;
  document.body.innerHTML = `<{parent}>${{Array.from({{length: size / each}}, (_, i) => unit(i)).join('')}}</{parent}>`;
}}"""
# The chains grow deeper, not more. A script builds them, since the HTML parser stops nesting at 512.
_NESTED = """size => {
  for (let chain = 0; chain < 100; chain++) {
    let parent = document.body;
    for (let depth = 0; depth < size / 100; depth++) {
      parent = parent.appendChild(document.createElement('div'));
      if (depth % 50) continue;
      parent.setAttribute('role', 'group');
      parent.innerHTML = `<button>Open ${chain}.${depth}</button>`;
    }
  }
}"""
# Each is a function that fills the body with about so many elements.
SHAPES = {
    "Wide list": _REPEATED.format(
        parent="ul", unit="<li><a href=/item/${i}>Item ${i}</a> <span>In stock</span> <button>Add</button></li>"
    ),
    "Big table": _REPEATED.format(
        parent="table", unit="<tr><th>Row ${i}</th><td>${i * 7}</td><td><a href=/row/${i}>Edit</a></td></tr>"
    ),
    "Deep nesting": _NESTED,
    "Labelled fields": _REPEATED.format(
        parent="form", unit="<p><label for=f${i}>Field ${i}</label> <input id=f${i}> <small>Optional</small></p>"
    ),
}
WHOLE: dict[str, SnapshotOptions] = {
    "`compact`": {"mode": "compact"},
    "`interactive`": {"mode": "interactive"},
    "`compact`, selectors": {"mode": "compact", "include_selectors": True},
    "`interactive`, selectors": {"mode": "interactive", "include_selectors": True},
}
PARTIAL: dict[str, SnapshotOptions] = {
    "`viewport_only`": {"viewport_only": True},
    "`max_chars=4000`": {"max_chars": 4000},
}
_NO_NODE_LIMIT: SnapshotOptions = {"max_nodes": 10**7}
# Every element is then new, so the kept reading is of no use at either size.
_DRAW_ANEW = "document.body.replaceWith(document.body.cloneNode(true)), document.body.offsetTop"


@dataclass(frozen=True)
class Cost:
    """Of one read, for each element of the page."""

    seconds: float
    allocated: float
    reply: float

    def against(self, other: "Cost", spec: str) -> str:
        return ", ".join(format(own / base, spec) for own, base in zip(astuple(self), astuple(other), strict=True))


def build(tab: Tab, shape: str, size: int) -> None:
    tab.page.goto("about:blank")
    tab.page.set_content("<!doctype html><base href=http://shop.test><body>")
    tab.page.evaluate(shape, size)
    tab.wait_for_paint()


def cost(tab: Tab, options: SnapshotOptions, runs: int) -> Cost:
    # The reply stays in the page, so that DevTools' copy of it is not counted.
    script = f"void (window.reply = {create_extractor_script(**(options | _NO_NODE_LIMIT))})"
    allocated = _allocated(tab, script)  # Also warms the compiler up.
    seconds = statistics.median(_seconds(tab, script) for _ in range(runs))
    brief = "JSON.stringify(JSON.parse(reply), (key, value) => key == 'tree' ? undefined : value)"
    if "nextCursor" in result_of(tab.page.evaluate(brief)) and "max_chars" not in options:
        raise MeasurementError(f"the read with {options} did not reach the end of the page")
    elements, reply = tab.page.evaluate("[document.body.querySelectorAll('*').length, reply.length]")
    return Cost(seconds / elements, allocated / elements, reply / elements)


def _seconds(tab: Tab, script: str) -> float:
    tab.page.evaluate(_DRAW_ANEW)
    tab.wait_for_paint()
    tab.cdp.send("HeapProfiler.collectGarbage")
    start = tab.metrics()["ThreadTime"]
    tab.page.evaluate(script)
    return tab.metrics()["ThreadTime"] - start


def _allocated(tab: Tab, script: str) -> int:
    """Bytes taken from the JavaScript heap, garbage included."""
    tab.page.evaluate(_DRAW_ANEW)
    garbage = {"includeObjectsCollectedByMajorGC": True, "includeObjectsCollectedByMinorGC": True}
    tab.cdp.send("HeapProfiler.startSampling", {"samplingInterval": 16384, **garbage})
    tab.page.evaluate(script)
    return sum(sample["size"] for sample in tab.cdp.send("HeapProfiler.stopSampling")["profile"]["samples"])


def measure(tab: Tab, name: str, size: int, reads: dict[str, SnapshotOptions], runs: int) -> dict[str, Cost]:
    print(f"{name}, {size:,} elements", file=sys.stderr)
    build(tab, SHAPES[name], size)
    return {read: cost(tab, options, runs) for read, options in reads.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--elements", type=positive, default=100_000, help="the large size; the small one is a tenth")
    parser.add_argument("--runs", type=positive, default=3, help="timed reads, of which the median counts")
    parser.add_argument("--shape", action="append", choices=SHAPES, help="only this one; may be repeated")
    args = parser.parse_args()
    if args.elements < 1000:
        parser.error("--elements must be 1000 or more")
    growth, shares = [], []
    with opened_tab() as tab:
        for name in args.shape or SHAPES:
            small = measure(tab, name, args.elements // 10, WHOLE, args.runs)
            large = measure(tab, name, args.elements, WHOLE | PARTIAL, args.runs)
            growth.append([name, *(large[read].against(small[read], ".2f") for read in WHOLE)])
            shares.append([name, *(large[read].against(large["`compact`"], ".1%") for read in PARTIAL)])
    print(f"{tab.name}. Time, memory and reply size for each element, at {args.elements:,} over that at a tenth:\n")
    print(table(["Page", *WHOLE], growth))
    print("\nTime, memory and reply size as shares of the whole `compact` read, on the large page:\n")
    print(table(["Page", *PARTIAL], shares))


if __name__ == "__main__":
    run(main)
