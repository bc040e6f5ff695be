"""Static extraction beside lxml's bare parse, and at ten times the size: static.py [FOLDER_OF_PAGES]"""

import os
import statistics
import sys
import time
from functools import partial
from pathlib import Path

import lxml.html

import axbridge
from axbridge.saved_pages import decode_page

CARD = "<article class=c{n}><h2>Item {n}</h2><p>About <a href=/{n}>item {n}</a>.</p><button>Buy</button></article>"


def seconds(call):
    """Processor time: the median of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return statistics.median(times)


def times_parse(data):
    parse = partial(lxml.html.document_fromstring, decode_page(data).encode(), lxml.html.HTMLParser(encoding="utf-8"))
    return seconds(partial(axbridge.extract, data)) / seconds(parse)


def shop(cards):
    rules = "".join(f".c{n}{{display:block}}" for n in range(cards))
    return f"<style>{rules}</style>" + "".join(CARD.format(n=n) for n in range(cards))


if __name__ == "__main__":
    small, large = (seconds(partial(axbridge.extract, shop(cards))) for cards in (1_000, 10_000))
    print(f"ten times the size: {large / small:.1f} times as long")
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(os.environ.get("AXBRIDGE_CORPUS", "../shared/corpus"), "pages")
    ratios = [times_parse(path.read_bytes()) for path in sorted(folder.glob("*.html"))]
    if not ratios:
        sys.exit(f"no saved pages in {folder}")
    print(f"{len(ratios)} pages: {statistics.geometric_mean(ratios):.1f} times lxml's parse, at most {max(ratios):.1f}")
