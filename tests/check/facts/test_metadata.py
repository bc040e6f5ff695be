import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def json_ld(data):
    return f"<script type=application/ld+json>{data if isinstance(data, str) else json.dumps(data)}</script>"


def test_the_head(facts):
    assert facts(
        """<html lang=ko><link rel=canonical href=/c><meta name=Author content="News desk">
        <meta property=article:published_time content=2024-01-02><meta name=robots content="NOINDEX, follow">
        <meta property=article:modified_time content=2024-01-02>
        <link rel=search type=application/opensearchdescription+xml href=/os.xml>
        <link rel=alternate type=application/rss+xml href=/rss><meta property=al:android:url content=shop://a>
        <meta name=apple-itunes-app content="app-id=12, app-argument=x">"""
    ) == {
        "canonicalUrl": "https://shop.example/c",
        "language": "ko",
        "author": "News desk",
        "published": "2024-01-02",
        "robots": ["noindex"],
        "openSearch": "https://shop.example/os.xml",
        "feeds": ["https://shop.example/rss"],
        "appLinks": {"android": "shop://a", "appStoreId": "12"},
    }


def test_a_graph_is_resolved(facts):
    search = {"@type": "SearchAction", "target": {"urlTemplate": "https://shop.example/?s={term}"}}
    offer = {"price": 0, "priceCurrency": "EUR", "availability": "https://schema.org/InStock"}
    graph = [
        {"@type": "WebSite", "name": "Shop", "potentialAction": search},
        {"@type": ["Product"], "name": "Map &amp; guide", "author": {"@id": "#desk"}, "offers": [offer]},
        {"@type": "Organization", "@id": "#desk", "name": "Map desk"},
        {"@type": "FAQPage", "mainEntity": {"@type": "Question", "name": "Big?", "acceptedAnswer": {"text": "<p>A3"}}},
    ]
    assert facts(json_ld({"@graph": graph})) == {
        "faqs": [{"question": "Big?", "answer": "A3"}],
        "author": "Map desk",
        "jsonLd": [
            {"type": "Product", "name": "Map & guide", "price": "0", "currency": "EUR", "availability": "InStock"}
        ],
        "actions": [{"type": "SearchAction", "urlTemplate": "https://shop.example/?s={term}"}],
    }


@pytest.mark.parametrize(
    "text",
    [
        '/*<![CDATA[*/ {"@type": "Event", "name": "a, ]"} /*]]>*/',
        '<!-- [{"@type": "Event", "name": "a,\n]",},]; -->',
        "{&quot;@type&quot;: &quot;Event&quot;, &quot;name&quot;: &quot;a, ]&quot;}",
    ],
)
def test_common_faults_are_repaired(facts, text):
    assert facts(json_ld(text)) == {"jsonLd": [{"type": "Event", "name": "a, ]"}]}


@pytest.mark.parametrize("text", ['{"@type": ', "[" * 100_000, "null"], ids=["cut", "deep", "null"])
def test_unreadable_blocks_are_counted(facts, text):
    assert facts(json_ld(text)) == {"jsonLdUnreadable": 1}


KEYS = "@type @id @graph name author offers mainEntity potentialAction target acceptedAnswer"
LEAVES = st.none() | st.integers() | st.sampled_from(["Question", "Product", "http://[", "x:[", "\ud800\x1b"])
VALUES = st.recursive(LEAVES, lambda v: st.lists(v) | st.dictionaries(st.sampled_from(KEYS.split()), v))


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=VALUES)
def test_any_json_ld_gives_printable_facts(facts, data):
    text = json.dumps(facts(json_ld({"@type": "Thing", "@graph": data, "author": data})), ensure_ascii=False)
    assert text.isprintable()
    assert "\\u" not in text


def test_scripts_give_places_and_never_values(facts):
    found = facts(
        """<script id=data type=application/json>{"props": {"token": "SECRET"}, "SECRET0123456789": 1}</script>
        <script>window.__STATE__ = {key: "SECRET"}; fetch("/cart/SECRET0123456789/items?key=SECRET#SECRET");
        load("https:\\/\\/me:SECRET@api.shop.example\\/api\\/v1", "/api/client.js")</script>"""
    )
    assert "SECRET" not in json.dumps(found)
    assert found["hydration"][0] == {"global": "__STATE__"}
    assert found["hydration"][1]["keys"] == ["props"]
    assert found["apiEndpoints"] == [
        "https://shop.example/cart/{id}/items?key={key}",
        "https://api.shop.example/api/v1",
    ]
