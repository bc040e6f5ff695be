"""Where each engine takes a query, and how it marks up the answer. The marks are XPath tests on one element."""

from __future__ import annotations

from dataclasses import dataclass
from urllib.parse import quote_plus

from ...errors import BridgeError, excerpt


@dataclass(frozen=True)
class Engine:
    url: str
    field: str
    """The name of the query's input and URL parameter."""
    signature: str
    """An element that only this engine's result pages have."""
    title: str
    """A result's title: a link, or an element in or around one."""
    snippet: str
    ad: str
    """An advertisement, a block of them, or a decoy that users never see."""
    badge: str = "false()"
    """A label at the start of a snippet that is no part of it."""


def _class(*names: str) -> str:
    return "(" + " or ".join(f"contains(concat(' ', normalize-space(@class), ' '), ' {n} ')" for n in names) + ")"


ENGINES = {
    "duckduckgo": Engine(
        url="https://html.duckduckgo.com/html/?q=",
        field="q",
        signature=f"{_class('results_links', 'react-results--main')} or @data-testid='result-title-a'"
        f" or self::td[{_class('result-snippet')}]",
        title=f"self::a[{_class('result__a', 'result-link')} or @data-testid='result-title-a'"
        f" or ({_class('large')} and parent::*[{_class('links_main')}])]",
        snippet=f"{_class('result__snippet', 'result-snippet', 'snippet')} or @data-result='snippet'",
        ad=f"{_class('result--ad', 'result-sponsored', 'web-result-sponsored')} or @data-testid='ad'"
        " or @data-layout='ad'",
    ),
    "bing": Engine(
        url="https://www.bing.com/search?q=",
        field="q",
        signature="@id='b_results'",
        title=f"self::h2[a or parent::a][ancestor::li[1][{_class('b_algo')}]]",
        snippet=f"(self::p or {_class('b_paractl', 'b_snippet')}) and ancestor::li[{_class('b_algo')}]",
        ad=f"{_class('b_ad')} or ({_class('b_algo')} and .//*[{_class('b_adSlug')}])",
        badge=_class("algoSlug_icon"),
    ),
    "startpage": Engine(
        url="https://www.startpage.com/sp/search?query=",
        field="query",
        signature=_class("w-gl", "w-gl__result"),
        title=f"self::a[{_class('w-gl__result-title', 'result-title')} or @data-testid='gl-title-link']",
        snippet=f"self::p[{_class('w-gl__description', 'description')}]",
        ad=f"starts-with(@id, 'gcsa-') or {_class('a-bg-result')} or ({_class('result')} and {_class('h')})",
    ),
    "google": Engine(
        url="https://www.google.com/search?q=",
        field="q",
        signature="@id='rso' or @id='ires' or self::a[starts-with(@href, '/url?')][.//h3]",
        title="(self::h3 and (a or ancestor::a)) or (@role='heading' and @aria-level='3' and ancestor::a)",
        snippet=f"{_class('VwiC3b', 'st', 'aCOpRe', 's3v9rd')} or @data-sncf='1'",
        ad=f"@id='tads' or @id='tadsb' or @id='bottomads' or @data-text-ad or {_class('ads-ad')}",
    ),
    "baidu": Engine(
        url="https://www.baidu.com/s?wd=",
        field="wd",
        signature=f"{_class('c-container')} and ancestor::*[@id='content_left']",
        title=f"self::h3[ancestor::*[{_class('c-container')}]][ancestor::*[@id='content_left']]",
        snippet=f"{_class('c-abstract')} or contains(@class, 'content-right_') or contains(@class, 'summary-')",
        ad=f"{_class('c-container')} and .//*[@data-tuiguang or contains(@class, 'ec-tuiguang')]",
    ),
}


def search_url(engine: str, query: str) -> str:
    if engine not in ENGINES:
        raise BridgeError("bad_request", f"unknown search engine {excerpt(engine)}: use one of {', '.join(ENGINES)}")
    if not query.strip():
        raise BridgeError("bad_request", "the search query is empty")
    return ENGINES[engine].url + quote_plus(query.strip(), errors="replace")
