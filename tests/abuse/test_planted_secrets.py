"""Seeded: a secret goes in by some route, the page copies it about, and no output may hold it."""

import json
import os
import random
import re
from collections.abc import Iterator
from contextlib import nullcontext
from urllib.parse import unquote_plus

import pytest

import axbridge
from axbridge.tools.origins import Origins
from axbridge.tools.runner import ToolRunner
from axbridge.tools.tab import Tab
from axbridge.tools.windows import Windows
from support.engines import ENGINES
from support.page import Page

ROUNDS = int(os.environ.get("GENERATED_PAGES", 1))
BOXES = "<input maxlength=1 oninput=nextElementSibling.focus()>" * 5
# Each has the field `t`, and says what it takes.
FIELDS = {
    "type": ("<input id=t type=password>", "text"),
    "name": ("<input id=t name=api_token>", "text"),
    "label": ("<label>Contraseña <input id=t></label>", "text"),
    "neighbour": ("<span>Security code</span><input id=t>", "code"),
    "mask": ("<input id=t style=-webkit-text-security:disc>", "text"),
    "card check": ("<input id=t aria-label=Note>", "card"),
    "boxes": (f"<input id=t maxlength=1 oninput=nextElementSibling.focus()>{BOXES}<i tabindex=0></i>", "code"),
    "named": ("<input id=t aria-label=Note>", "text"),
}
# Statements that put `v` somewhere. `add` makes an element.
COPIES = [
    "add('p').textContent = 'You sent ' + v + '.'",
    "add('h1').textContent = 'x'.repeat(233) + ' ' + v",
    "add('button').textContent = v.toUpperCase()",
    "add('button').setAttribute('aria-label', 'Copy ' + v)",
    "Object.assign(add('div'), {onclick() {}, textContent: 'x'.repeat(73) + ' ' + v})",
    "Object.assign(add('button'), {title: v, textContent: 'Go'}).dataset.echo = JSON.stringify({v})",
    "Object.assign(add('a'), {href: '/a?q=' + encodeURIComponent(v), textContent: 'Link'})",
    "Object.assign(add('a'), {href: '/a?' + new URLSearchParams({to: '/b?q=' + encodeURIComponent(v)}), text: 'On'})",
    "add('input').value = v",
    "add('textarea').placeholder = v",
    "add('select').add(new Option(v))",
    "add('p').attachShadow({mode: 'open'}).textContent = v",
    "add('iframe').contentDocument.body.textContent = v",
    "document.title = 'Signed in with ' + v",
    "history.replaceState(null, '', '#' + encodeURIComponent(v))",
]
HELPERS = "const add = (tag) => out.appendChild(document.createElement(tag));"
EVERYTHING = {"include_attributes": True, "include_selectors": True, "include_hidden": True, "include_urls": True}


def planted(rng: random.Random, kind: str) -> tuple[str, re.Pattern[str]]:
    """A value, and what even the start of a copy would match."""
    if kind == "text":
        return "Zqxw" + "".join(rng.sample("&\"'<> /\\%+=?#é한7", 6)) + "9k", re.compile("zqxw", re.IGNORECASE)
    if kind == "card":
        return "4000 0566 5566 5556", re.compile("4000.?05")
    code = f"9{rng.randrange(10**5):05}"  # No port starts like this.
    return code, re.compile(rf"(?<![\da-z]){code[:5]}")


def outputs(view: axbridge.View, rng: random.Random) -> list[object]:
    runner = ToolRunner(lambda: nullcontext(Tab(Windows(view))), Origins(), 4000)
    found: list[object] = [view.check_page().to_dict(), view.logs()]
    assert "Refused" in str(found[1])
    for mode in ("full", "compact", "interactive"):
        snapshot = view.snapshot(mode=mode, format=rng.choice(["json", "text"]), **EVERYTHING)
        found += [snapshot.to_dict(), snapshot.to_text()]
    found += [runner.call("snapshot", {"include_urls": True}).text, runner.call("find", {"role": "button"}).text]
    for node in view.snapshot().nodes():
        if node.role in ("button", "combobox", "generic") and node.ref and node.name != "Copy it":
            with pytest.raises(axbridge.BridgeError) as refusal:
                view.select(node, "nothing") if node.tag == "select" else view.fill(node, "a")
            assert refusal.value.code != "changed"
            found.append(str(refusal.value))
    return found


@pytest.fixture
def logged(page: Page) -> Iterator[Page]:
    with page.early():
        yield page


@pytest.mark.parametrize("round_", range(ROUNDS))
@pytest.mark.parametrize("route", FIELDS)
def test_a_planted_secret_is_in_no_output(logged: Page, route: str, round_: int) -> None:
    page = logged
    rng = random.Random(f"{route} {round_} {list(ENGINES).index(page.engine.name)}")
    field, kind = FIELDS[route]
    value, leak = planted(rng, kind)
    copies = ";".join([*rng.sample(COPIES, 7), "console.error('Refused', v)"])
    page.load(f"<form id=f>{field}</form><button id=b>Copy it</button><div id=out></div>")
    page.run(f"""{HELPERS} b.onclick = () => {{
        const v = window.held = [...f.elements].map((el) => el.value).join('');
        {copies}; {rng.choice(["f.reset()", "f.remove()", "t.type = 'text'"])} }}""")
    secrets = {"bank": axbridge.Secret(value, page.server.origin)} if route == "named" else None
    with axbridge.attach(page.evaluate, secrets=secrets) as view, view.observe(format="text", **EVERYTHING) as observer:
        found: list[object] = [view.fill("#t", secret="bank") if secrets else view.fill("#t", value), view.click("#b")]
        assert page.value("held") == value
        found = [outcome.to_dict() for outcome in found] + outputs(view, rng)
        found += [page.raw(mode="full", **EVERYTHING)]
        found += [(update.text, update.url, update.snapshot.to_dict()) for update in observer.poll(10)]
        page.load("<div id=out></div>").run(f"{HELPERS} const v = {json.dumps(value)}; {copies}")
        assert leak.search(page.raw(mode="full", reveal=["html"], **EVERYTHING)), (
            "the later page doesn't hold the secret"
        )
        found += [*outputs(view, rng), *(update.snapshot.to_dict() for update in observer.poll(10))]
    text = unquote_plus(json.dumps(found, ensure_ascii=False))
    match = leak.search(text)
    assert not match, text[max(match.start() - 150, 0) : match.end() + 30]
