"""Decide a check's status and its steps, the best first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from email.utils import parsedate_to_datetime

from lxml.html import HtmlElement

from ..basics.urls import without_credentials
from .boxes import Barrier
from .report import Json, Kind, PageCheck, Status, without_empty
from .visit import Locate, Visit, is_web_url

Decision = tuple[Status, list[Json]]
_MAIN = "main"
_PASSING = (408, 425, 429, 500, 502, 503, 504, *range(520, 531))
_HOW_TO_PASS = {
    "login": "sign in first",
    "cookie-consent": "answer the cookie notice first",
    "age-gate": "the user must confirm their age first",
}


@dataclass(frozen=True)
class Findings:
    kind: Kind
    barriers: Sequence[Barrier]
    find: Sequence[Json]
    facts: Json
    locate: Locate
    result_urls: Sequence[str]
    """The best first."""
    refresh: str | None
    control: HtmlElement | None
    """The page's first field or button."""


def decide(found: Findings, visit: Visit) -> Decision:
    wall = next((barrier for barrier in found.barriers if barrier.blocking), None)
    status = visit.http_status or 200
    if status >= 400 and (status in (404, 410, 429) or not wall or wall.kind == "client-shell"):
        return "error", _after_http_error(status, visit)
    if found.refresh:
        return "verify", [run(visit, found.refresh, "the page only redirects")]
    if wall:
        return _at_barrier(wall, found, visit)
    if found.kind == "empty":
        return "error", [_step("stop", "the page has no content")]
    if found.kind == "search-results" and found.result_urls:
        best = run(visit, found.result_urls[0], "open the result that best matches the query")
        return "choose-result", [best, _read("search", "choose another result")]
    if found.kind == "search-results":
        return "verify", [_step("stop", "the search has no results; try other words")]
    steps = _on_open_page(found, visit)
    if any(not answer["found"] for answer in found.find):
        browser = _browser(visit, "scripts may add the missing text")
        return "verify", [_read("find", "some text is missing"), *browser, *steps[:1]]
    return "ready", [_read("find", "every text was found"), *steps] if found.find else steps


def failed_check(code: str, message: str, visit: Visit) -> PageCheck:
    """The check for a page that could not be loaded."""
    passing = code in ("timeout", "gone")
    step = _retry(visit, "the server did not answer") if passing else _step("stop", "the response can't be read")
    return PageCheck("empty", "error", step, url=visit.url, diagnostics=[{"code": code, "message": message}])


def with_fallbacks(check: PageCheck, source: Json, urls: Sequence[str], visit: Visit) -> PageCheck:
    """The check of an opened search result. If the page is of no use, the next result is the better step."""
    steps = [check.next, *check.alternatives]
    if urls:
        fallback = run(visit, urls[0], "open the next search result")
        steps.insert(len(steps) if check.status in ("ready", "choose-result") else 0, fallback)
    return replace(check, opened_from=source, next=steps[0], alternatives=steps[1:])


def with_manifest(steps: list[Json], visit: Visit) -> list[Json]:
    """A manifest is cheaper than following links, but not than an answer that the check already holds."""
    url = _web_url(visit)
    if not url:
        return steps
    # The command names the page, not the manifest: the origin that it names is trusted, so no site may choose it.
    command = ["axbridge", "index-ai", "--", without_credentials(url)]
    step = _step("run", "the site's index-ai manifest is cheaper to read than its pages", command=command)
    at = 0 if steps[0].get("field") == "links" else 1
    return [*steps[:at], step, *steps[at:]]


def run(visit: Visit, url: str, reason: str) -> Json:
    return _step("run", reason, command=visit.command(url))


def _after_http_error(status: int, visit: Visit) -> list[Json]:
    if status in _PASSING:
        return [_retry(visit, "the server is busy or failing")]
    if status == 403:
        return [*_browser(visit, "the server may refuse only plain clients"), _step("stop", "access is refused")]
    return [_step("stop", "there is no such page" if status in (404, 410) else "the server refuses this request")]


def _at_barrier(wall: Barrier, found: Findings, visit: Visit) -> Decision:
    if wall.kind == "paywall":
        teaser = [_read(_MAIN, "only the opening is given")] if _MAIN in found.facts else []
        return "verify", [_step("stop", "the rest needs a subscription"), *teaser]
    if wall.kind in _HOW_TO_PASS:
        target = {} if wall.control is None else found.locate(wall.control)
        steps = [_step("interact", _HOW_TO_PASS[wall.kind], **target)]
        if visit.rendered:
            return "verify", steps
        # A new browser has no session either, so only signing in helps.
        return "needs-browser", steps if wall.kind == "login" else _browser(visit, "the page needs a click") + steps
    if not visit.rendered:
        reason = "scripts build this page" if wall.kind == "client-shell" else "the site checks for a browser"
        return "needs-browser", _browser(visit, reason)
    if wall.kind == "client-shell":
        return "verify", [_retry(visit, "the page's scripts have shown nothing yet")]
    return "verify", [_step("stop", "the challenge is for a person"), _retry(visit, "some challenges pass unaided")]


def _on_open_page(found: Findings, visit: Visit) -> list[Json]:
    readable = {_MAIN: "the main content", "forms": "the page's forms", "links": "choose where to go"}
    order = (_MAIN, "links") if found.kind == "content-page" else ("links", _MAIN)
    steps = [_read(field, readable[field]) for field in order if field in found.facts][:1]
    if found.kind == "interactive-page" and found.control is not None:
        steps = [_step("interact", "the page is a form or an app", **found.locate(found.control))]
        steps += [_read("forms", readable["forms"])] if "forms" in found.facts else []
    if visit.rendered:
        notices = (barrier for barrier in found.barriers if barrier.kind == "cookie-consent")
        controls = (barrier.control for barrier in notices if barrier.control is not None)
        steps += [_step("interact", "the cookie notice may cover controls", **found.locate(el)) for el in controls]
    if location := visit.file or _web_url(visit):
        steps.append(_step("run", "read the whole page", command=visit.reading_command(location)))
    return steps or [_read("readability", "the page holds little")]


def _browser(visit: Visit, reason: str) -> list[Json]:
    if visit.rendered:
        return []
    location = _web_url(visit) or visit.file
    return [_step("use-browser", reason, command=location and visit.command(location, "snapshot"))]


def _retry(visit: Visit, reason: str) -> Json:
    url = _web_url(visit)
    after = _seconds(visit.headers.get("retry-after", ""))
    return _step("retry-later", reason, afterSeconds=after, command=url and visit.command(url))


def _seconds(retry_after: str) -> int | None:
    try:
        if retry_after.isdecimal():
            return int(retry_after[:9])
        return max(round((parsedate_to_datetime(retry_after) - datetime.now(timezone.utc)).total_seconds()), 0)
    except (TypeError, ValueError, OverflowError):
        return None


def _web_url(visit: Visit) -> str | None:
    return visit.url if is_web_url(visit.url) else None


def _read(field: str, reason: str) -> Json:
    return _step("read", reason, field=field)


def _step(action: str, reason: str, **details: object) -> Json:
    return without_empty({"action": action, **details, "reason": reason})
