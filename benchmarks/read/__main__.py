"""The words that `read` and trafilatura take from saved articles, against each article's labelled content.

In a folder with no labelled page, trafilatura's words stand for the content. The scores then show only agreement.
"""

import argparse
import json
import re
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

import axbridge
from axbridge.loading.saved_pages import read_page
from axbridge.render.tokens import ESTIMATE, TokenCounter
from support.server import Server

from ..command import MeasurementError, run
from ..corpus import add_pages_argument
from ..markdown import table
from ..serving import serve
from ..tab import opened_tab

LABELS = Path(__file__).with_name("labels.json")
NO_LABEL = {"half": "no labels: agreement with trafilatura"}
# Kana and Han have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")
_LABELLED_TEXT = """({keep, drop}) => {
  for (const el of drop ? document.querySelectorAll(drop) : []) el.remove();
  const kept = [...document.querySelectorAll(keep)].filter(el => !el.parentElement.closest(keep));
  return kept.filter(el => el.checkVisibility()).map(el => el.innerText).join("\\n");
}"""


class Score(NamedTuple):
    precision: float
    recall: float
    tokens: int
    tokens_with_urls: int


def words_in(text: str) -> Counter[str]:
    return Counter(_WORD.findall(text.casefold()))


def texts_of(page: Page, file: Path) -> dict[str, tuple[str, str]]:
    """Each reader's text, without the addresses of links and with them."""
    view = axbridge.attach(page, timeout=120)
    texts = {"`read`": (view.read(include_urls=False).text, view.read().text)}
    if find_spec("trafilatura"):
        extract, html = import_module("trafilatura").extract, read_page(file)
        plain, linked = (
            extract(html, url=page.url, output_format="markdown", include_comments=False, include_links=links) or ""
            for links in (False, True)
        )
        texts[f"trafilatura {version('trafilatura')}"] = plain, linked
    return texts | {"All text of the page": (page.inner_text("body"),) * 2}


def scores_of(page: Page, file: Path, label: Mapping[str, str], tokens: Callable[[str], int]) -> dict[str, Score]:
    texts = texts_of(page, file)
    if label is NO_LABEL:
        if not (wanted := words_in(texts[f"trafilatura {version('trafilatura')}"][0])):
            print(f"{file.name} is left out: trafilatura finds no text in it", file=sys.stderr)
            return {}
    elif not (wanted := words_in(page.evaluate(_LABELLED_TEXT, label))):
        raise MeasurementError(f"{file.name}: its label matches no text")
    scores = {}
    for reader, (plain, linked) in texts.items():
        given = words_in(plain)
        shared = (given & wanted).total()
        scores[reader] = Score(shared / (given.total() or 1), shared / wanted.total(), tokens(plain), tokens(linked))
    return scores


def summary(scores: list[Score]) -> list[str]:
    precisions, recalls, *tokens = zip(*scores, strict=True)
    shares = (f"{statistics.mean(each):.3f}, {min(each):.3f}" for each in (precisions, recalls))
    return [*shares, *(f"{statistics.median(each):,.0f}" for each in tokens)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.read", description=__doc__)
    add_pages_argument(parser)
    about = "for each file name: its half, and the selectors to keep and to drop; default: those of the corpus"
    parser.add_argument("--labels", type=Path, default=LABELS, help=about)
    args = parser.parse_args()
    try:
        labels = json.loads(args.labels.read_bytes())
    except ValueError as error:
        raise MeasurementError(f"{args.labels} is not JSON: {error}") from None
    if not (files := [file for file in args.pages if file.name in labels]):
        if not find_spec("trafilatura"):
            raise MeasurementError(f"{args.labels} has a label for none of these pages, and trafilatura is missing")
        files, labels = args.pages, {file.name: NO_LABEL for file in args.pages}
    counter = TokenCounter.load(download=False)
    encoding = ESTIMATE if counter.note else "cl100k_base"
    halves: dict[tuple[str, str], list[Score]] = {}
    rows = []
    with closing(Server()) as server, opened_tab() as tab:
        for file in sorted(files, key=lambda file: labels[file.name]["half"]):
            tab.page.goto(serve(server, file))
            label = labels[file.name]
            for reader, score in scores_of(tab.page, file, label, lambda text: counter.count(text)[encoding]).items():
                halves.setdefault((label["half"], reader), []).append(score)
                rows.append([file.stem, reader, f"{score.precision:.3f}", f"{score.recall:.3f}", *score[2:]])
    print(f"Pages: {len(files)}. {tab.name}; {counter.note or f'tokens are `{encoding}`'}.\n")
    print(table(["Page", "Reader", "Precision", "Recall", "Tokens", "With URLs"], rows), end="\n\n")
    columns = ["Half", "Reader", "Precision: mean, lowest", "Recall: mean, lowest", "Tokens: median", "With URLs"]
    print(table(columns, ([*key, *summary(scores)] for key, scores in halves.items())))


if __name__ == "__main__":
    run(main)
