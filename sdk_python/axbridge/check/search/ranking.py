"""Picks the result that answers a query best."""

from __future__ import annotations

import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

from ..visit import is_web_url
from .reading import SearchPage, SearchResult

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_OPERATOR = re.compile(r"(?<!\S)(?:-|site:)\S+")
_SITE = re.compile(r"(?<!\S)site:([\w.-]+)")


def best_first(listing: SearchPage) -> list[SearchResult]:
    """The results that may be opened."""
    results = [result for result in listing.results if is_web_url(result.url)]
    first = best(results, listing.query)
    return sorted(results, key=lambda result: result is not first)


def best(results: Sequence[SearchResult], query: str) -> SearchResult | None:
    """The engine's order stands unless a later result covers clearly more of the query. None if there is none."""
    query = query.casefold()
    wanted, sites = _terms(_OPERATOR.sub(" ", query)), _SITE.findall(query)

    def coverage(text: str) -> float:
        return len(wanted & _terms(text)) / len(wanted) if wanted else 0.0

    def score(result: SearchResult) -> tuple[bool, float]:
        host = f".{urlsplit(result.url).hostname}"
        anywhere = coverage(f"{result.title} {result.snippet} {unquote(result.url)}")
        on_site = any(host.endswith(f".{site.lstrip('.')}") for site in sites)
        return on_site, coverage(result.title) + anywhere - 0.05 * result.rank

    return max(results, key=score, default=None)


def _terms(text: str) -> set[str]:
    """Words; and pairs of characters in scripts whose words run together or take suffixes."""
    text = text.casefold()
    pairs = re.findall(rf"(?=([{_CJK}]{{2}}))", text)
    return {*re.findall(rf"[^\W_{_CJK}]+|(?<![{_CJK}])[{_CJK}](?![{_CJK}])", text), *pairs}
