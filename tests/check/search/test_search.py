"""The layouts are written for these tests, after the class names that each engine uses."""

import base64
import os
from pathlib import Path
from urllib.parse import quote

import pytest

from axbridge import BridgeError
from axbridge.check import search
from axbridge.check.search.redirects import real_url
from axbridge.static.document import Document
from support.toolchain import ROOT

CORPUS = Path(os.environ.get("AXBRIDGE_CORPUS") or ROOT.parent / "shared" / "corpus") / "pages"
# Each layout: the query's field, the list, one result, and what makes a result an advertisement.
LAYOUTS = {
    "duckduckgo html": (
        "q",
        "{}",
        '<div class="result results_links"><h2><a class=result__a href="//duckduckgo.com/l/?uddg={quoted}&rut=1">'
        "{title}</a></h2><a class=result__snippet>{snippet}</a></div>",
        "<div class=result--ad>{}</div>",
    ),
    "duckduckgo lite": (
        "q",
        "<table>{}</table>",
        "<tr><td><a class=result-link href={url}>{title}</a></tr><tr><td class=result-snippet>{snippet}</tr>",
        "<tbody class=result-sponsored>{}</tbody>",
    ),
    "duckduckgo full": (
        "q",
        "<ol>{}</ol>",
        "<article><h2><a data-testid=result-title-a href={url}>{title}</a></h2>"
        "<div data-result=snippet>{snippet}</div></article>",
        "<li data-layout=ad>{}</li>",
    ),
    "bing": (
        "q",
        "<ol id=b_results>{}</ol>",
        '<li class=b_algo><h2><a href="https://www.bing.com/ck/a?!&&p=1&u=a1{packed}">{title}</a></h2>'
        "<div class=b_caption><p><span class=algoSlug_icon>WEB</span>{snippet}</p></div></li>",
        "<li class=b_ad><ul>{}</ul></li>",
    ),
    "startpage": (
        "query",
        "<div class=w-gl>{}</div>",
        '<div class=result><a class="result-title result-link" href={url}><h2>{title}</h2></a>'
        "<p class=description>{snippet}</p></div>",
        "<div id=gcsa-top>{}</div>",
    ),
    "google old": (
        "q",
        "<div id=ires>{}</div>",
        '<div class=g><h3><a href="/url?q={quoted}&sa=U">{title}</a></h3><span class=st>{snippet}</span></div>',
        "<div class=ads-ad>{}</div>",
    ),
    "google current": (
        "q",
        "<div id=rso>{}</div>",
        "<div><a href={url}><h3>{title}</h3><cite>site</cite></a><div class=VwiC3b>{snippet}</div></div>",
        "<div data-text-ad=1>{}</div>",
    ),
    "baidu": (
        "wd",
        "<div id=content_left>{}</div>",
        '<div class="result c-container" mu={url}><h3><a href="http://www.baidu.com/link?url=opaque">{title}</a></h3>'
        "<div class=c-abstract>{snippet}</div></div>",
        "<div class=c-container>{}<span data-tuiguang=1>广告</span></div>",
    ),
}


def entry(template, name, snippet=""):
    url = f"https://{name}.example/a%20b"
    packed = base64.urlsafe_b64encode(url.encode()).decode().rstrip("=")
    return template.format(title=f"<b>{name}</b> ferry", snippet=snippet, url=url, quoted=quote(url), packed=packed)


@pytest.mark.parametrize("url", [None, "http://127.0.0.1:8000/saved.html"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_results_are_read_from_markup(layout, url):
    field, around, result, ad = LAYOUTS[layout]
    entries = [
        entry(result, "one"),
        ad.format(entry(result, "paid", "Buy")),
        entry(result, "two", "Daily"),
        entry(result, "one"),
    ]
    page = search.results(Document(f"<input name={field} value=ferry>" + around.format("".join(entries)), url))
    assert (page.engine, page.query) == (layout.split()[0], "ferry")
    assert page.results == (
        search.SearchResult(1, "one ferry", "https://one.example/a%20b", ""),
        search.SearchResult(2, "two ferry", "https://two.example/a%20b", "Daily"),
    )


def test_a_search_that_found_nothing_is_still_a_search():
    page = search.results(Document("<ol id=b_results><li>Nothing</ol>", "https://www.bing.com/search?q=a+b"))
    assert page == search.SearchPage("bing", "a b", ())


def test_an_ordinary_page_with_a_search_box_is_not():
    html = "<input name=q value=x><div id=content_left><h3><a class=result-link href=https://a.example>A</a></h3></div>"
    assert search.results(Document(html, None)) is None


@pytest.mark.parametrize(
    "href", ["javascript:go()", "/url?q=file:///x", "/url?sa=U", "/aclk?x=1", "/search?q=b", "/ck/a?u=a1_w", "http://["]
)
def test_links_that_lead_to_no_result(href):
    assert real_url(href, search.search_url("google", "a")) == ""


def test_another_sites_redirect_is_left_alone():
    url = "https://a.example/url?q=https://b.example"
    assert real_url(url, search.search_url("google", "a")) == url


def test_search_url():
    assert search.search_url("baidu", "渡 a&b") == "https://www.baidu.com/s?wd=%E6%B8%A1+a%26b"
    with pytest.raises(BridgeError, match="duckduckgo, bing"):
        search.search_url("other", "a")
    with pytest.raises(BridgeError, match="empty"):
        search.search_url("bing", " ")


@pytest.mark.parametrize(
    ("query", "rank"), [("ferry", 1), ("Ferry TIMES", 2), ("时刻表", 3), ("ferry site:3.example", 3), ("zzz", 1)]
)
def test_best(query, rank):
    titles = enumerate(["Ferry history", "Ferry times", "渡轮时刻表查询"], 1)
    results = [search.SearchResult(n, title, f"https://www.{n}.example/", "") for n, title in titles]
    assert search.best(results, query).rank == rank


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of saved pages is absent; set AXBRIDGE_CORPUS")
@pytest.mark.parametrize(("engine", "count"), [("bing", 10), ("duckduckgo", 30), ("google", 9)])
def test_saved_pages(engine, count):
    page = search.results(Document((CORPUS / f"serp-{engine}.html").read_text("utf-8"), None))
    assert (page.engine, len(page.results)) == (engine, count)
    assert not [result for result in page.results if f"{engine}.com" in result.url]
    assert sum(bool(result.snippet) for result in page.results) >= count * 0.8
