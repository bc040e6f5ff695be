"""Static extraction beside lxml's bare parse, and at ten times the size."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

import lxml.html

import axbridge
from axbridge.loading.saved_pages import page_text

from .command import run
from .corpus import add_pages_argument

CARD = "<article class=c{n}><h2>Item {n}</h2><p>About <a href=/{n}>item {n}</a>.</p><button>Buy</button></article>"


def seconds(call: Callable[[], object]) -> float:
    """Processor time: the median of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return statistics.median(times)


def times_parse(data: bytes) -> float:
    parse = partial(lxml.html.document_fromstring, page_text(data).encode(), lxml.html.HTMLParser(encoding="utf-8"))
    return seconds(partial(axbridge.extract, data)) / seconds(parse)


def shop(cards: int) -> str:
    rules = "".join(f".c{n}{{display:block}}" for n in range(cards))
    return f"<style>{rules}</style>" + "".join(CARD.format(n=n) for n in range(cards))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.static", description=__doc__)
    add_pages_argument(parser)
    pages = parser.parse_args().pages
    small, large = (seconds(partial(axbridge.extract, shop(cards))) for cards in (1_000, 10_000))
    print(f"ten times the size: {large / small:.1f} times as long")
    ratios = [times_parse(path.read_bytes()) for path in pages]
    print(f"{len(ratios)} pages: {statistics.geometric_mean(ratios):.1f} times lxml's parse, at most {max(ratios):.1f}")


if __name__ == "__main__":
    run(main)
