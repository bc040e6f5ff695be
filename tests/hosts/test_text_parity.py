"""Python's text renderer against the runtime's, on Chromium."""

import os
from pathlib import Path

import pytest

import axbridge
from support.toolchain import ROOT

CORPUS = Path(os.environ.get("AXBRIDGE_CORPUS") or ROOT.parent / "shared" / "corpus") / "pages"
PAGE = f"""<!doctype html><title>Say "hi" \\ 😀</title>
<nav aria-label=Top><ul><li><a href=/a title=Tip aria-current=page>One</a><li>Two <a href=/b>three</a></ul></nav>
<h2><a href=/c>Linked  HEADING</a></h2><a href=/d><h3>Card</h3><p>with text</p></a>
<pre>tab\tline\nnext \x1b \x7f \u0085 \u2028 \ufeff</pre><p>{"long 😀 " * 60}</p>
<label>Email <input value='a"b' placeholder=you required aria-description=Private></label>
<input type=password value=x><input type=date aria-label=When>
<select aria-label=Country><optgroup label=Asia><option>Korea<option>Ja"pan</optgroup><option></select>
<input type=range min=0 max=0.5 step=any><div role=slider aria-valuemin=1e-7 aria-valuemax=1e21 tabindex=0>a</div>
<div role=slider aria-valuemin=0.00001 aria-valuemax=1e20 tabindex=0>b</div>
<div role=checkbox aria-checked=mixed aria-current="odd word" data-x="1\n2" tabindex=0>All</div>
<div class=trash style="cursor:pointer;width:20px;height:20px"></div><iframe sandbox srcdoc=x></iframe>
<table><tr><th>Item<th>Price<tr><td><button>Tea</button><td>3</table><button hidden>Hidden</button>
{"<div role=group aria-label=g>" * 70}<button>Deep</button>{"</div>" * 70}
{"".join(f"<p style='height:200px'><button>Row {row}</button> text</p>" for row in range(15))}
<button style="position:fixed;top:0;right:0">Chat</button>"""


def assert_parity(page, **options):
    """The tree and the text come from one reading, so that a page that moves can't part them."""
    page.evaluate(axbridge.create_runtime_script())
    params = axbridge.model.options.to_wire(options) | {"format": "text", "includeTree": True}
    result = axbridge.snapshots.reply.decode_result(page.evaluate("p => __AXBRIDGE__.call('snapshot', p)", params))
    expected = result.pop("text")
    rendered = axbridge.snapshots.reply.snapshot_from(result).to_text(include_urls=options.get("include_urls"))
    assert rendered.split("\n") == expected.split("\n")


@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_every_kind_of_line(playwright_page, server, mode):
    playwright_page.goto(server.add(PAGE) + "?" + "q" * 300)
    details = dict.fromkeys(["include_urls", "include_bounds", "include_selectors", "include_attributes"], True)
    details["include_appearance"] = True
    for scroll in (0, 1500):
        playwright_page.evaluate(f"scrollTo(0, {scroll})")
        for options in ({}, details, {"include_hidden": True}, {"max_chars": 600}, {"max_text_length": 5}):
            assert_parity(playwright_page, mode=mode, **options)


def test_a_json_snapshot_gives_the_text_snapshots_text(playwright_page, server):
    playwright_page.goto(server.add(PAGE))
    view = axbridge.attach(playwright_page, include_urls=True)
    assert view.snapshot().to_text() == view.snapshot(format="text").to_text()


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of saved pages is absent; set AXBRIDGE_CORPUS")
def test_saved_pages(playwright_page, server):
    base = server.mount(CORPUS)
    playwright_page.route(lambda url: not url.startswith(base), lambda route: route.abort("aborted"))
    for file in sorted(CORPUS.glob("*.html"))[::4]:
        playwright_page.goto(base + file.name, wait_until="domcontentloaded")
        assert_parity(playwright_page)
