"""How `read` writes what a page shows."""

import pytest

import axbridge
from support.page import Page

CASES = {
    "headings": ("<h1>One</h1><p>a<br>b</p><div role=heading aria-level=3>1. Two</div>", "# One\n\na\nb\n\n### 1. Two"),
    "lists": (
        "<ol start=9><li>a<ul><li>b</ul><li><p>c<p>d</ol><ol reversed><li>x<li>y</ol>",
        "9. a\n   - b\n10. c\n    d\n\n2. x\n1. y",
    ),
    "links": (
        "See <a href='https://a.example/(1)'> the [2] <code>x</code></a>, "
        "<a href=#n>note</a>, <a href=javascript:f()>f</a>",
        r"See [the \[2\] `x`](https://a.example/\(1\)), note, f",
    ),
    "a card's address comes once": (
        "<a href=https://a.example/><h2>Tea</h2><p>Green</p></a>",
        "## [Tea](https://a.example/)\n\nGreen",
    ),
    "code": (
        "<pre><code class=language-py>\nif a:\n  <b>b</b>('```')\n</code><button>Copy</button></pre><code>a`b</code>",
        "````py\nif a:\n  b('```')\n````\n\n`` a`b ``",
    ),
    "tables": (
        "<table><caption>Fares</caption><tr><th>Zone<th colspan=2>Price"
        "<tr><td rowspan=2>A|B<td>1<td>2<tr><td>3<td><p>4<p>5",
        "Fares\n\n| Zone | Price |  |\n|---|---|---|\n| A\\|B | 1 | 2 |\n| A\\|B | 3 | 4 5 |",
    ),
    "a table with no header": ("<table><tr><td>a<td>b<tr><td>c<td>d", "|  |  |\n|---|---|\n| a | b |\n| c | d |"),
    "a table for layout": ("<table><tr><td><h2>a</h2><td>b<tr><td>c<td>d", "## a\n\nb\n\nc d"),
    "quotes": ("<blockquote><p>a<p>b</blockquote>", "> a\n>\n> b"),
    "prices and powers": ("<s>$48</s> $35 for 2 m<sup>2</sup> <img alt=Tick>", "~~$48~~ $35 for 2 m^2 [image: Tick]"),
    "a row of boxes": ("<div style=display:flex><div>Total</div><div>$35</div><button>Pay</button></div>", "Total $35"),
    "fields": (
        "<p>Name <input value=Kim><p><input type=checkbox checked>Milk<p><select><option>S<option selected>L</select>",
        "Name Kim\n\n[x] Milk\n\nL",
    ),
    "tasks": ("<ul><li><input type=checkbox><div>Milk</div></ul>", "- [ ] Milk"),
    "hidden": ("a<p hidden>b</p><p style=visibility:hidden>c</p><details><summary>d</summary>e</details>", "a\n\nd"),
    "page text stays text": (
        "<p># a *b* [c](d) &lt;i> snake_case _e_<p>1. f<p>- g<p>---<p>h!<a href=https://a.example/>i</a>",
        "\\# a \\*b\\* [c\\](d) \\<i> snake_case \\_e\\_\n\n1\\. f\n\n\\- g\n\n\\---\n\nh\\![i](https://a.example/)",
    ),
    "frames": ("<p>a</p><iframe srcdoc='<p>b'></iframe>", "a\n\nb"),
}


@pytest.mark.parametrize("case", CASES)
def test_markdown(page: Page, case: str) -> None:
    html, markdown = CASES[case]
    assert axbridge.attach(page.load(html).evaluate).read().text == markdown


def test_addresses_can_be_left_out(page: Page) -> None:
    content = axbridge.attach(page.load("<title>T</title>a <a href=/b>b</a>").evaluate).read(include_urls=False)
    assert content == axbridge.PageContent("a b", "T", 0, None)


def test_secrets_are_masked_wherever_they_stand(page: Page) -> None:
    page.load("""<title>a*hunter22</title><p><input type=password value=a*hunter22><input type=hidden value=csrf>
        <p>Was a*hun<a href=/x>ter</a>22<pre>a*hunter22</pre><p><a href='/in?p=a*hunter22'>Go</a><img alt=a*hunter22>
        <p class=x>Kim <a href=/kim>Lee</a><img alt=Kim><p style=-webkit-text-security:disc>4321""")
    content = axbridge.attach(page.evaluate, redact=[".x"]).read()
    assert content.text.startswith("[redacted]\n\nWas [redacted]\n\n```\n[redacted]\n```\n\n")
    assert [word for word in ("hun", "csrf", "Kim", "kim", "Lee", "4321") if word in repr(content)] == []


def test_any_depth_and_any_span_can_be_read(page: Page) -> None:
    page.load("<table><tr><th colspan=99999 rowspan=0>a<th>b<tr><td>c</table><div id=t></div>")
    page.run(
        "let at = t; for (let i = 0; i < 900; i++) at = at.appendChild(document.createElement(i % 2 ? 'li' : 'ul'))\n"
        "at.append('deep')"
    )
    text = axbridge.attach(page.evaluate).read().text
    assert text.startswith("a b\n\nc")
    assert text.endswith("deep")
