"""All that is measured of one page."""

import itertools
import re
import time
from collections.abc import Callable
from dataclasses import dataclass

import axbridge
from support.engines import WebKit

from ..tab import Tab, result_of
from .agent_browser import AgentBrowser
from .speed import Evaluate, Reader, Timing, own_readers, time_floor, time_reader

SLOWDOWN = 4


@dataclass(frozen=True)
class Speeds:
    readers: dict[str, Timing]
    floor: float


@dataclass(frozen=True)
class Text:
    tokens: int
    coverage: float | None
    """The share of the page's visible words that it holds, if the page has any."""


def on_chromium(tab: Tab, peer: AgentBrowser | None, url: str, slowdown: int = 1) -> Speeds:
    def load() -> None:
        _load(tab, url)
        tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    readers = [Reader("Playwright", lambda: tab.page.aria_snapshot(mode="ai"))]
    if peer:  # It takes most of a run's time, so it is repeated only once.
        readers.append(Reader("agent-browser", lambda: peer.run("snapshot", "-c"), repeats=1))
    return _speeds(readers + own_readers(tab.page.evaluate), load, tab.page.evaluate)


def on_webkit(webkit: WebKit, url: str) -> Speeds:
    def load() -> None:
        webkit.goto(url)
        webkit.evaluate("String(document.documentElement.offsetHeight)")
        time.sleep(0.05)  # For the first paint: this engine's evaluate can't await a frame.

    return _speeds(own_readers(webkit.evaluate), load, webkit.evaluate)


def texts(tab: Tab, peer: AgentBrowser | None, url: str, timed: Speeds, count: Callable[[str], int]) -> dict[str, Text]:
    _load(tab, url)
    words = set(re.findall(r"\w{3,}", tab.page.evaluate("document.body.innerText").casefold()))
    interactive = axbridge.create_extractor_script(mode="interactive", format="text")
    found = {
        "compact": timed.readers["extractor"].text,
        "interactive": result_of(tab.page.evaluate(interactive))["text"],
        "Playwright": _renumbered(timed.readers["Playwright"].text),
    }
    if peer:
        found["snapshot -c"] = _renumbered(timed.readers["agent-browser"].text)
        found["snapshot -i"] = _renumbered(peer.run("snapshot", "-i"))
    return {name: Text(count(text), _coverage(words, text.casefold())) for name, text in found.items()}


def _load(tab: Tab, url: str) -> None:
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    tab.page.goto(url)
    tab.wait_for_paint()


def _speeds(readers: list[Reader], load: Callable[[], None], evaluate: Evaluate) -> Speeds:
    timings = {}
    for reader in readers:
        load()
        timings[reader.name] = time_reader(reader, evaluate)
    return Speeds(timings, time_floor(evaluate))


def _coverage(words: set[str], text: str) -> float | None:
    return sum(word in text for word in words) / len(words) if words else None


def _renumbered(text: str) -> str:
    """The peers' refs grow longer as a run goes on. Give them the numbers of a first page."""
    numbers = itertools.count(1)
    return re.sub(r"(?<=ref=)(f\d+)?e\d+", lambda _: f"e{next(numbers)}", text)
