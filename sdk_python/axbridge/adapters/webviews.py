"""The pages in an app's WebViews, as `mobile: getContexts` lists them, and the choice of one."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ..basics.urls import without_credentials
from ..errors import BridgeError, excerpt

NATIVE = "NATIVE_APP"
Match: TypeAlias = str | re.Pattern[str] | None

_NOT_DEBUGGABLE = {
    "android": "call WebView.setWebContentsDebuggingEnabled(true)",
    "ios": "set webView.isInspectable = true (iOS 16.4 and later; a real device also needs Safari's Web Inspector on)",
}
_MAX_LISTED = 8


@dataclass(frozen=True)
class WebPage:
    """A page in a WebView, compared by its context and id.

    Only Android has several pages in a context, and says where they are and whether they show.
    """

    context: str
    id: str | None = None
    url: str = field(default="", compare=False)
    title: str = field(default="", compare=False)
    visible: bool | None = field(default=None, compare=False)
    foreign: bool = field(default=False, compare=False)
    box: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        notes = " (hidden)" * (self.visible is False) + " (another app's)" * self.foreign
        return f"{excerpt(self.title)} at {excerpt(without_credentials(self.url), 100)}{notes}"


@dataclass(frozen=True)
class Wanted:
    url: Match = None
    title: Match = None

    def __post_init__(self) -> None:
        for name, match in vars(self).items():
            text = match.pattern if isinstance(match, re.Pattern) else match
            if match is not None and not (isinstance(text, str) and text):
                raise BridgeError("bad_request", f"{name} must be a non-empty text or a pattern, not {excerpt(match)}")

    def __bool__(self) -> bool:
        return bool(self.url or self.title)

    def matches(self, page: WebPage) -> bool:
        return _found(self.url, page.url) and _found(self.title, page.title)

    def best(self, pages: Sequence[WebPage]) -> list[WebPage]:
        """The pages that fit best. One that is hidden, or is another app's, is taken only when it is asked for."""
        fit = [page for page in pages if (self.matches(page) if self else not any(_faults(page)[:2]))]
        least = min(map(_faults, fit), default=None)
        return [page for page in fit if _faults(page) == least]


def listed_pages(reply: object, package: str | None) -> list[WebPage]:
    if not isinstance(reply, list):
        raise BridgeError("no_reply", f"mobile: getContexts gave {excerpt(reply)}, not a list")
    pages: list[WebPage] = []
    for entry in _objects(reply):
        if entry.get("webviewName"):
            pages += _android_pages(entry, package)
        elif entry.get("id") not in (None, NATIVE):
            pages.append(WebPage(str(entry["id"]), None, str(entry.get("url") or ""), str(entry.get("title") or "")))
    return pages


def no_choice(wanted: Wanted, pages: Sequence[WebPage], platform: str, timeout: float) -> BridgeError:
    if not pages:
        return BridgeError(
            "not_found",
            f"no debuggable WebView appeared in {timeout:g} s. Open the screen that shows it, and in the app's "
            f"debug build {_NOT_DEBUGGABLE[platform]}",
        )
    if best := wanted.best(pages):
        return BridgeError("ambiguous", f"{len(best)} WebView pages fit; choose by url or title: {_listing(best)}")
    terms = [f"{name} {excerpt(match)}" for name, match in vars(wanted).items() if match]
    what = f"with {' and '.join(terms)}" if terms else "of this app that is visible"
    return BridgeError("not_found", f"no WebView page {what} appeared in {timeout:g} s. Found: {_listing(pages)}")


def _android_pages(entry: Mapping[str, Any], package: str | None) -> Iterator[WebPage]:
    context = str(entry["webviewName"])
    # A WebView in a process of its own is WEBVIEW_<package>:<process>.
    owner = (entry.get("info") or {}).get("Android-Package") or context.removeprefix("WEBVIEW_").partition(":")[0]
    for page in _objects(entry.get("pages")):
        if page.get("type", "page") == "page":
            box = _description(page.get("description"))
            yield WebPage(
                context,
                str(page.get("id")),
                str(page.get("url") or ""),
                str(page.get("title") or ""),
                visible=bool(box.get("visible") and box.get("attached", True) and not box.get("empty"))
                if box
                else None,
                foreign=package not in (None, owner),
                box=box,
            )


def _description(text: Any) -> dict[str, Any]:
    try:
        box = json.loads(text)
    except (TypeError, ValueError):
        return {}
    return box if isinstance(box, dict) else {}


def _objects(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _faults(page: WebPage) -> tuple[bool, ...]:
    return page.foreign, page.visible is False, page.visible is None, page.url in ("", "about:blank")


def _found(match: Match, text: str) -> bool:
    return match is None or (match in text if isinstance(match, str) else bool(match.search(text)))


def _listing(pages: Sequence[WebPage]) -> str:
    return "; ".join(map(str, pages[:_MAX_LISTED])) + "; …" * (len(pages) > _MAX_LISTED)
