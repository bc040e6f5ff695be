"""The page is not ours: it may alter built-ins, shadow DOM properties, forbid eval, and nest without end."""

import pytest

from support.page import Page
from support.wire import decode, depth, words

CONTENT = """<title>Shop</title><main><h1>Cart</h1><p>Two "items"</p><form aria-label=Order>
<label>Email <input value=kim></label><input type=password value=S3CRET><select><option>Korea</select>
<a href=/next>Next</a><button disabled>Pay</button>{}</form></main>"""

# Old libraries really do these things.
SURVIVED = [
    "Array.prototype.toJSON = () => 'x'",
    "Object.prototype.toJSON = String.prototype.toJSON = () => 'x'",
    "Object.prototype.extra = Array.prototype.extra = function () {}",
    "JSON.stringify = JSON.parse = () => 'x'",
    "window.JSON = {encode() {}}",
    "Array.from = list => [].slice.call(list)",
    "window.Promise = undefined",
    "var Node = 1, Element = 1, Text = 1, name = 1, self = 1",
]

BROKEN = [
    ("window.Map = function () {}", "Map"),
    ("window.Set = function () {}", "Set"),
    ("window.WeakMap = undefined", "WeakMap"),
    ("window.getComputedStyle = () => { throw new Error('no getComputedStyle') }", "getComputedStyle"),
    ("Element.prototype.getAttribute = () => { throw new Error('no getAttribute') }", "getAttribute"),
]

FORM_PROPERTIES = """id tagName localName nodeName nodeType children childNodes firstChild nextSibling parentNode
parentElement shadowRoot attributes getAttribute hasAttribute matches closest getBoundingClientRect ownerDocument
getRootNode isContentEditable onclick tabIndex hidden inert disabled assignedSlot scrollHeight isConnected"""

DOCUMENT_PROPERTIES = """title body documentElement activeElement defaultView getElementById querySelector
querySelectorAll createRange scrollingElement URL baseURI firstChild nodeType elementFromPoint __AXBRIDGE__"""


def reading(page: Page) -> object:
    result = page.result()
    return result["title"], result["tree"], page.lines(), result["url"].startswith(page.server.origin)


@pytest.mark.parametrize("script", SURVIVED)
def test_altered_built_ins_change_nothing(page: Page, script: str) -> None:
    clean = reading(page.load(CONTENT.format("")))
    assert reading(page.load(CONTENT.format(f"<script>{script}</script>"))) == clean


@pytest.mark.parametrize(("script", "cause"), BROKEN)
def test_a_broken_built_in_is_survived_or_named(page: Page, script: str, cause: str) -> None:
    clean = page.load(CONTENT.format("")).tree()
    reply = decode(page.load(CONTENT.format(f"<script>{script}</script>")).raw())
    assert reply["result"]["tree"] == clean if reply["ok"] else cause in reply["error"]["message"]


@pytest.mark.parametrize(
    "script",
    [
        "Element.prototype.getBoundingClientRect = Element.prototype.getAttribute = () => { throw null }",
        "Element.prototype.getAttribute = () => { throw {get message() { throw 1 }, toString() { throw 1 }} }",
        "Array.prototype.push = Array.prototype.map = Array.prototype.join = () => { throw new Error('no') }",
        "String.prototype.replace = () => { throw new Error('no') }",
        "Object.keys = Object.defineProperty = Object.getOwnPropertyDescriptor = undefined",
        "Object.defineProperty(window, '__AXBRIDGE__', {get() { throw new Error('no') }})",
        "window.__AXBRIDGE__ = 7",
    ],
)
def test_the_script_replies_whatever_the_page_breaks(page: Page, script: str) -> None:
    reply = decode(page.load(CONTENT.format(f"<script>{script}</script>")).raw())
    assert "Pay" in words(reply["result"]["tree"]) if reply["ok"] else reply["error"]["message"]


@pytest.mark.parametrize(
    "markup",
    [
        "".join(f"<input type=hidden name={name}>" for name in FORM_PROPERTIES.split()),
        "".join(f"<img hidden name={name}>" for name in DOCUMENT_PROPERTIES.split()),
    ],
    ids=["form", "document"],
)
def test_named_elements_that_shadow_dom_properties_change_nothing(page: Page, markup: str) -> None:
    clean = reading(page.load(CONTENT.format("")))
    assert reading(page.load(CONTENT.format(markup))) == clean


def test_works_under_a_strict_csp_and_trusted_types_without_a_violation(page: Page) -> None:
    clean = reading(page.load(CONTENT.format("")))
    page.load(CONTENT.format(""), {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"})
    page.run("window.seen = []; addEventListener('securitypolicyviolation', event => seen.push(event.blockedURI))")
    assert reading(page) == clean
    # A violation of our own, to know that any earlier report has arrived.
    page.run("new Image().src = '/last'").wait_until("seen.some(url => url.endsWith('/last'))")
    assert [url for url in page.value("seen") if not url.endswith(("/last", "/favicon.ico"))] == []


def nest(page: Page, levels: int, role: str, outer: str = "main") -> Page:
    # Boxless, because Chromium's own layout overflows its stack on this many nested boxes.
    return page.load(f"<style>div {{display: contents}}</style><{outer} id=t></{outer}>").run(
        f"let parent = t; for (let i = 0; i < {levels}; i++) {{"
        f"  parent = parent.appendChild(document.createElement('div')); parent.setAttribute('role', '{role}');"
        "  parent.append('w' + i + ' ') }"
    )


@pytest.mark.parametrize("mode", ["full", "compact"])
def test_deep_content_is_flattened_not_lost(page: Page, mode: str) -> None:
    result = nest(page, 3000, "article").result(mode=mode, max_text_length=0)
    assert depth(result["tree"]) <= 64
    assert result["cut"]["flattened"] > 0
    assert words(result["tree"]).split() == [f"w{level}" for level in range(3000)]


def test_a_name_is_read_from_any_depth(page: Page) -> None:
    assert nest(page, 3000, "none", "button").node("button", max_text_length=0)["name"].endswith("w2999")


def test_ownership_cycles_end(page: Page) -> None:
    page.load("<div id=a role=group aria-owns='a b'><div id=b role=group aria-owns=a><button>Go</button></div></div>")
    assert page.offered() == ["Go"]


def test_reading_changes_nothing_in_the_page(page: Page) -> None:
    page.load(CONTENT.format("<input id=t required><div style='height:3000px'></div><button>End</button>")).run(
        "t.focus(); scrollTo(0, 50); window.seen = [];"
        "addEventListener('invalid', event => seen.push(event.type), true);"
        "new MutationObserver(() => seen.push('mutation'))"
        ".observe(document, {subtree: true, childList: true, attributes: true, characterData: true})"
    )
    state = "[seen, scrollY, document.activeElement.id, Object.keys(window), Object.getOwnPropertyNames(t)]"
    before = page.value(state)
    page.result(mode="full", include_bounds=True, include_selectors=True, include_hidden=True)
    page.result(mode="interactive")
    assert page.value(state) == before
