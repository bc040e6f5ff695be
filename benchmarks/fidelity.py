"""How truly saved pages are read: beside Chromium's own accessibility tree, or against web-platform-tests' answers."""

import argparse
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

import axbridge
from axbridge.compare.references import chromium_tree
from axbridge.compare.scores import score
from axbridge.compare.trees import Pair, Row, pairs_of, rows_of, tidy
from support.server import Server

from .command import run
from .corpus import add_pages_argument
from .markdown import table
from .serving import serve
from .tab import Tab, opened_tab

_TIMEOUT = 120
# web-platform-tests write each answer on the element that it is about.
_CASES = "[data-expectedrole], [data-expectedlabel], .ex-generic"
_NUMBER_CASES = """cases => cases.map((element, number) => {
  element.setAttribute('data-case', number);
  const role = element.classList.contains('ex-generic') ? 'generic' : element.getAttribute('data-expectedrole');
  return [role, element.getAttribute('data-expectedlabel')];
})"""


def _named(rows: Iterable[Row], without: str = "") -> Counter[Pair]:
    """Each reader cuts text into nodes in its own way, so only elements count."""
    return pairs_of(row for row in rows if row.role not in ("text", without))


def _playwright_rows(nodes: list[Any]) -> Iterator[Row]:
    for node in nodes:
        if isinstance(node, dict):
            yield Row(0, node["role"], node.get("name", ""))
            yield from _playwright_rows(node.get("children", []))


def tree_figures(tab: Tab) -> dict[str, float | None]:
    truth = chromium_tree(tab.page, _TIMEOUT)
    theirs = score(_named(truth), _named(tidy(_playwright_rows(tab.page.aria_snapshot_json()))))
    with axbridge.attach(tab.page, timeout=_TIMEOUT) as view:
        full = rows_of(view.snapshot(mode="full", max_text_length=0).tree)
        compact = rows_of(view.snapshot(mode="compact", max_text_length=0).tree)
    ours = score(_named(truth), _named(full))
    # An option is chosen through its select.
    offered = score(_named(truth, without="option"), _named(compact))
    return {
        "Score of `full`": ours["agentScore"],
        "Score of Playwright": theirs["agentScore"],
        "Controls found by `full`": ours["actionableRecall"],
        "Controls found by Playwright": theirs["actionableRecall"],
        "Controls offered by `compact`": offered["actionableRecall"],
    }


def _role(role: str) -> str:
    """The role's ARIA name. An element with none is generic."""
    return next((row.role for row in tidy([Row(0, role, "")])), "generic")


def _spaced(name: str) -> str:
    return re.sub(r"\s+", " ", name, flags=re.ASCII).strip(" ")


def _chromium_answers(tab: Tab) -> Iterator[Pair]:
    document = tab.cdp.send("DOM.getDocument")["root"]["nodeId"]
    for element in tab.cdp.send("DOM.querySelectorAll", {"nodeId": document, "selector": _CASES})["nodeIds"]:
        node = tab.cdp.send("Accessibility.getPartialAXTree", {"nodeId": element, "fetchRelatives": False})["nodes"][0]
        yield node.get("role", {}).get("value", ""), node.get("name", {}).get("value", "")


def case_results(tab: Tab) -> dict[str, list[bool]]:
    cases = tab.page.eval_on_selector_all(f"css:light={_CASES}", _NUMBER_CASES)
    with axbridge.attach(tab.page, timeout=_TIMEOUT) as view:
        nodes = view.snapshot(mode="full", include_attributes=True, max_text_length=0).nodes()
    read = {node.attributes.get("data-case"): (node.role, node.name) for node in nodes}
    answers = {
        "axbridge": [read.get(str(number), ("", "")) for number in range(len(cases))],
        tab.name: list(_chromium_answers(tab)),
    }
    return {
        reader: [
            (wanted_role is None or _role(wanted_role) == _role(role))
            and (wanted_name is None or _spaced(wanted_name) == _spaced(name))
            for (wanted_role, wanted_name), (role, name) in zip(cases, given, strict=True)
        ]
        for reader, given in answers.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fidelity", description=__doc__)
    add_pages_argument(parser)
    pages = parser.parse_args().pages
    figures: dict[str, list[float]] = defaultdict(list)
    results: dict[str, list[bool]] = defaultdict(list)
    with closing(Server()) as server, opened_tab() as tab:
        for file in pages:
            tab.page.goto(serve(server, file))
            tab.wait_for_paint()
            if tab.page.locator(_CASES).count():
                for reader, passed in case_results(tab).items():
                    results[reader] += passed
            else:
                for label, figure in tree_figures(tab).items():
                    figures[label] += [] if figure is None else [figure]
    print(f"Pages: {len(pages)}. {tab.name}.\n")
    if figures:
        summaries = (statistics.mean, statistics.median, min)
        rows = [(label, *(f"{of(all_):.3f}" for of in summaries)) for label, all_ in figures.items() if all_]
        print(table(["Beside Chromium's tree", "Mean", "Median", "Lowest"], rows))
    if results:
        shares = [(who, f"{sum(all_)} of {len(all_)}", f"{statistics.mean(all_):.3f}") for who, all_ in results.items()]
        print(table(["Reader", "Right roles and names", "Share"], shares))


if __name__ == "__main__":
    run(main)
