"""What a site publishes for machines: index-ai documents, JSON-LD, hydration data, WCI state and search results."""

import copy
import json
import random
from urllib.parse import urlsplit

import pytest

import axbridge
from axbridge.index_ai.documents import parse_index_page, parse_manifest, verified_text
from axbridge.index_ai.guard import Guard

ROUNDS = 120
HOME = "https://cafe.example"
URLS = ["/a", "//[", "http://[::1", "http://a.example:99999/", "http://xn--/", "http://é..x/", "x:y", "?\0", "\ud800"]
URLS += ["https://cafe.example:x", "http://\u2100/", "https://kim:pw@cafe.example/", "//", "https://cafe.example/\n"]
ODD = [None, True, 0, -1, 1.5, 10**30, "", " ", "\x1b[2J", "a" * 3000, "&#xD800;&#1;", [], {}, [[]], [None], *URLS]
CONTENT = {"llm_summary": "Tea", "llm_url": "/tea", "content_chars": 3, "content_chars_mode": "exact"}
NODE = {"id": "tea", "type": "page", "label": "Tea", "content": CONTENT, "relations": {"parent": "a", "related": ["b"]}}
INDEX = {"spec_version": "1.0", "nodes": [NODE], "next_offset": 1}
MANIFEST = {
    "spec_version": "1.0",
    "identity": {"name": "Café", "description": "Tea"},
    "freshness": {"content_updated_at": "2026-01-02"},
    "access": {"agent_index": "/index", "mcp_server": "/mcp", "fetch_allowlist": ["https://cdn.example"]},
}
GRAPH = [
    {"@type": "Product", "name": "Map", "author": {"@id": "#a"}, "offers": [{"price": 3}], "datePublished": "2026"},
    {"@type": "Person", "@id": "#a", "name": "Map desk", "potentialAction": {"target": {"urlTemplate": "/?q={q}"}}},
    {"@type": "Question", "name": "Big?", "acceptedAnswer": {"text": "A3"}, "api": "/api/maps?key=1"},
]
RESULTS = [
    "<div class=results_links><a class=result__a href='{}'>Tea</a><a class=result__snippet>Green</a></div>",
    "<ol id=b_results><li class=b_algo><h2><a href='{}'>Tea</a></h2><p>Green</ol>",
    "<div id=rso><a href='{}'><h3>Tea</h3></a><div class=VwiC3b>Green</div></div>",
    "<div id=content_left><div class=c-container mu='{0}'><h3><a href='{0}'>Tea</a></h3></div></div>",
]
LINK_PARTS = [
    *URLS,
    *["https://tea.example/"] * 6,
    "/l/?uddg=",
    "/url?q=",
    "/ck/a?u=a1",
    "%",
    "%ff",
    "%0a",
    "aHR0cDovLw",
]


def damaged(rng, document):
    """As JSON, with a value or two replaced or left out, and sometimes with broken syntax."""
    document = copy.deepcopy(document)
    boxes = [document]
    for box in boxes:
        boxes += (one for one in (box.values() if isinstance(box, dict) else box) if isinstance(one, (dict, list)))
    for box in filter(None, rng.choices(boxes, k=rng.randint(1, 2))):
        key = rng.choice(list(box) if isinstance(box, dict) else range(len(box)))
        if rng.random() < 0.2:
            del box[key]
        else:
            box[key] = copy.deepcopy(rng.choice(ODD))
    text = json.dumps(document)
    at = rng.randrange(len(text))
    return (
        text
        if rng.random() < 0.8
        else text[:at] + rng.choice(("", '"', "[" * 2000, "NaN", "9" * 5000)) + text[at + 1 :]
    )


def read_manifest(body):
    manifest = parse_manifest(body, HOME)
    guard = Guard(HOME, lambda host: ["127.0.0.1"])  # It only judges, and connects to nothing.
    guard.allowlist = manifest.fetch_allowlist
    for url in filter(None, (manifest.agent_index, manifest.mcp_server)):
        guard.addresses(url)
        assert urlsplit(url).netloc == "cafe.example"
    return manifest.name, manifest.description, *manifest.fetch_allowlist


def read_index(body):
    nodes, following = parse_index_page(body, HOME)
    assert following is None or type(following) is int
    assert all(verified_text(node, b"Tea", None) == "Tea" for node in nodes)
    return [text for node in nodes for text in (node.id, node.type, node.label, node.summary, *node.related)]


@pytest.mark.parametrize(
    ("document", "read"), [(MANIFEST, read_manifest), (INDEX, read_index)], ids=["manifest", "index"]
)
def test_damaged_index_ai_documents_give_well_formed_texts_or_an_error(document, read):
    rng, refused = random.Random(1), 0
    for _ in range(ROUNDS * 3):
        try:
            "".join(read(damaged(rng, document).encode())).encode()
        except axbridge.BridgeError as error:
            assert error.message.isprintable() and len(error.message) < 400  # noqa: PT017, PT018
            refused += 1
    assert ROUNDS / 10 < refused < ROUNDS * 2.9


def test_damaged_embedded_data_spoils_nothing_else():
    rng = random.Random(2)
    for _ in range(ROUNDS):
        data, url = damaged(rng, {"@graph": GRAPH}), rng.choice(URLS)
        html = f"""<base href="{rng.choice(URLS)}"><h1 data-wci-id=a data-wci-state='{data}'>Maps</h1>
        <script type=application/ld+json>{data}</script><script type=application/json>{data}</script>
        <script>window.__STATE__ = {data}; fetch("{url}")</script><form action="{url}"><input name=q></form>
        <link rel="canonical agent-manifest next" href="{url}"><a href="{url}">More maps</a>"""
        facts = axbridge.check_page(html, rng.choice((HOME, None))).facts
        assert facts["outline"] == ["# Maps"]
        assert len(json.dumps(facts, ensure_ascii=False, allow_nan=False).encode()) < 10_000
        assert axbridge.extract(html).wci_view("full").text.count("\n") == 1


def test_damaged_search_results_lead_only_to_the_web():
    rng, listed = random.Random(3), 0
    for _ in range(ROUNDS):
        layout = rng.choice(RESULTS)
        html = "".join(layout.format("".join(rng.choices(LINK_PARTS, k=rng.randint(1, 3)))) for _ in range(3))
        results = axbridge.check_page(f"<input name=q value='tea site:.'>{html}").search.get("results", [])
        assert [result["rank"] for result in results] == list(range(1, len(results) + 1))
        for result in results:
            parts = urlsplit(result["url"])
            assert parts.scheme in ("http", "https")
            assert parts.hostname
            assert parts.username is None
            assert result["url"].isprintable()
        listed += len(results)
    assert listed > ROUNDS / 2
