"""Put a page's survey, barriers, facts and search results together into its check."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..basics.clipping import shortened
from ..static.document import Document
from . import facts, search
from .advert import advertised_manifest
from .barriers import find_barriers
from .boxes import Barrier
from .fields import is_decoy
from .finding import find_texts
from .report import Json, Kind, PageCheck, without_empty
from .steps import Findings, decide, with_manifest
from .survey import Survey, input_type
from .visit import LONGEST_URL, Locate, Visit, is_web_url

_MEDIA = {"audio", "canvas", "embed", "frame", "iframe", "img", "object", "svg", "video"}
_REFRESH = re.compile(r"""\s*\d[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)""", re.IGNORECASE)
_MOST_RESULTS = 10
_ARTICLE = 100
"""Words of prose that make a page worth reading for them."""


def judge(doc: Document, visit: Visit, locate: Locate | None = None) -> PageCheck:
    locate = locate or (lambda el: {"selector": doc.selector(el)})
    page, main, listing = Survey(doc), facts.main_content(doc), search.results(doc)
    barriers = find_barriers(page, visit)
    if listing and listing.results:
        barriers = [barrier for barrier in barriers if barrier.kind == "cookie-consent" and not barrier.blocking]
    kind = _kind(page, main, barriers, listing is not None)
    held = facts.page_facts(doc, main, locate)
    if listing and kind == "search-results":
        held = {key: value for key, value in held.items() if key in ("pagination", "language")}
    controls = [el for el in page.fields + page.buttons if el not in page.furniture]
    controls.sort(key=lambda el: el.tag == "input" and is_decoy(page, el))
    found = Findings(
        kind,
        barriers,
        find_texts(page, visit.find, locate),
        held,
        locate,
        [result.url for result in search.best_first(listing)] if listing else [],
        _refresh(page),
        controls[0] if controls else None,
    )
    status, steps = decide(found, visit)
    manifest = advertised_manifest(doc, visit.headers)
    if manifest and (len(manifest) > LONGEST_URL or (doc.url and not is_web_url(manifest))):
        manifest = None
    step, *alternatives = with_manifest(steps, visit) if manifest else steps
    return PageCheck(
        kind,
        status,
        step,
        alternatives,
        url=visit.url,
        http_status=visit.http_status,
        title=shortened(page.title, 120),
        readability=_readability(page, main, kind),
        diagnostics=list(_diagnostics(page, visit)),
        barriers=[_describe(barrier, step, locate) for barrier in barriers],
        find=list(found.find),
        search=_search(listing) if listing and kind == "search-results" else {},
        facts=held,
        agent_manifest=manifest,
    )


def _kind(page: Survey, main: facts.MainContent, barriers: Sequence[Barrier], is_listing: bool) -> Kind:
    if barriers and barriers[0].blocking:
        return "empty" if barriers[0].kind == "client-shell" else "blocked-page"
    if is_listing:
        return "search-results"
    if not (page.blocks or page.pressable or page.fields or any(el.tag in _MEDIA for el in page.elements)):
        return "empty"
    amount = page.amount()
    inside = set(main.element.iter())
    prose = amount.prose - page.amount([main.element]).prose
    fields = [el for el in page.fields if el not in page.furniture]
    typed = [el for el in fields if input_type(el) not in ("checkbox", "radio")]
    # A form is the page's point when it outweighs the prose; a comment box under an article or a portal's does not.
    in_main = sum(el in inside for el in typed)
    if in_main >= 3 and in_main * 60 > min(prose, main.words) and len(page.links) < 20 + 10 * len(typed):
        return "interactive-page"
    if prose >= _ARTICLE and main.link_density < 0.5 and prose > main.words / 5:
        return "content-page"
    buttons = [el for el in page.buttons if el not in page.furniture]
    if prose >= 25 and prose > amount.content / 2 and len(typed) < 2:
        return "content-page"
    if (fields or buttons) and amount.content < 60 + 25 * len(fields) + 5 * len(buttons):
        return "interactive-page"
    return "page"


def _readability(page: Survey, main: facts.MainContent, kind: Kind) -> Json:
    if kind in ("empty", "blocked-page"):
        return {"level": "low", "reasons": ["no content" if kind == "empty" else "a barrier hides the content"]}
    prose = page.amount().prose
    signs = (
        (prose >= _ARTICLE, "running text", "little running text"),
        (main.link_density < 0.4, "few links", "mostly links"),
        (any(el.tag in ("h1", "h2", "h3") for el in page.elements), "headings", "no headings"),
    )
    level = "high" if kind == "content-page" and prose >= _ARTICLE else "medium" if prose >= 25 else "low"
    return {"level": level, "reasons": [good if holds else bad for holds, good, bad in signs]}


def _diagnostics(page: Survey, visit: Visit) -> Iterator[Json]:
    """What may be missing from the check."""
    amount = page.amount()
    hidden = sum(block.words for block in page.hidden_blocks)
    if hidden > max(2 * amount.words, _ARTICLE):
        yield {"code": "mostly-hidden", "message": f"{hidden:.0f} words are hidden"}
    frames = sum(el.tag in ("iframe", "frame") for el in page.elements)
    if frames and amount.prose < _ARTICLE and not visit.rendered:
        yield {"code": "frames", "message": f"frames that were not read: {frames}"}
    if sum(block.text.count("\ufffd") for block in page.blocks) > max(amount.words / 20, 2):
        yield {"code": "garbled", "message": "many characters could not be decoded"}
    if visit.requested and visit.requested != visit.url:
        yield {"code": "redirected", "message": f"from {shortened(visit.requested, 120)}"}


def _describe(barrier: Barrier, step: Json, locate: Locate) -> Json:
    place = {} if barrier.control is None else locate(barrier.control)
    unsaid = {key: value for key, value in place.items() if step.get(key) != value}
    return {"kind": barrier.kind, "blocking": barrier.blocking, "evidence": barrier.evidence, **unsaid}


def _search(listing: search.SearchPage) -> Json:
    shown = listing.results[:_MOST_RESULTS]
    results = [without_empty({**one.to_dict(), "snippet": shortened(one.snippet, 140)}) for one in shown]
    omitted = len(listing.results) - len(shown) or None
    query = shortened(listing.query, 200)
    return without_empty({"engine": listing.engine, "query": query, "results": results, "resultsOmitted": omitted})


def _refresh(page: Survey) -> str | None:
    """Where a page with nothing else to say sends its reader."""
    for meta in page.doc.root.iter("meta") if page.amount().words < 40 else ():
        if meta.get("http-equiv", "").lower() == "refresh" and next(meta.iterancestors("noscript"), None) is None:
            target = _REFRESH.match(meta.get("content", ""))
            url = page.doc.absolute(target[1]) if target else ""
            if is_web_url(url) and url != page.doc.url:
                return url
    return None
