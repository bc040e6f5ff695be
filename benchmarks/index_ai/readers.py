"""Scripted readers. Each gets a site's URL and a question, never the answer, and yields all that it reads."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import urljoin

from lxml import html
from shops import Question

import axbridge
from axbridge import index_ai
from axbridge.loading.fetch import fetch


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def raw_html(url: str, question: Question) -> Iterator[str]:
    for name in question.trail:
        page = fetch(url).body.decode()
        yield page
        url = urljoin(url, html.fromstring(page).xpath("//a[text()=$name]/@href", name=name)[0])
    yield fetch(url).body.decode()


def snapshot(url: str, question: Question, *, find: bool = False) -> Iterator[str]:
    """Follows the trail by snapshots with URLs, then reads the last page whole, or searches it."""
    for name in question.trail:
        snap = axbridge.extract(fetch(url).body, url, include_urls=True)
        yield snap.to_text()
        url = next(node.url for node in snap.nodes() if node.role == "link" and node.name == name and node.url)
    page = fetch(url).body
    if find:
        yield compact(axbridge.check_page(page, url, find=question.cue).to_dict(brief=True))
    else:
        yield axbridge.extract(page, url).to_text()


def ladder(url: str, question: Question, *, level: str) -> Iterator[str]:
    """Climbs no higher than `level`, and stays at the manifest for a question about the site itself."""
    site = index_ai.discover(url)
    yield compact(site.manifest.data)
    if level == "1" or not question.trail:
        return
    if level == "3":
        tools = site.tools()
        yield compact(tools)
        (parameter,) = tools[0]["inputSchema"]["required"]
        yield compact(site.call(tools[0]["name"], {parameter: f"{question.trail[-1]} {question.cue}"}))
    else:
        yield from _index(site, question, relations=level == "2b")


def _index(site: index_ai.Site, question: Question, *, relations: bool) -> Iterator[str]:
    """Reads nodes in order until it has the subject, and with `relations` the nodes that the question asks for."""
    seen, subject = set(), None
    wanted: tuple[str, ...] = ()
    for node in site.nodes():
        yield compact({key: value for key, value in node.data.items() if relations or key != "relations"})
        seen.add(node.id)
        if node.label == question.trail[-1]:
            subject = node
            if relations:
                wanted = {"listing": node.children, "cross-reference": node.related}.get(question.kind, ())
        if subject and seen.issuperset(wanted):
            break
    if subject and not wanted:
        yield site.read(subject)


READERS: dict[str, Callable[[str, Question], Iterator[str]]] = {
    "raw HTML": raw_html,
    "compact snapshot": snapshot,
    "--find": partial(snapshot, find=True),
    **{f"level {level}": partial(ladder, level=level) for level in ("1", "2a", "2b", "3")},
}
