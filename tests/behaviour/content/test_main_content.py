"""What `read` takes for a page's main content, and how it cuts that into parts."""

import re

import pytest

import axbridge
from support.barriers import COOKIES, NAV, SENTENCE, STORY
from support.page import Page
from support.wire import result_of

LINKS = "".join(f"<a href=/{n}>Noise number {n}</a> " for n in range(5))
NOISE = f"<p>Noise. {SENTENCE}</p>"
BODY = f"<h1>Flood</h1><p>Keep.</p>{STORY}"
ORDERS = "<h1>Flood</h1><ul>" + "<li><a href=/o>Keep order</a> sent" * 9 + "</ul>"
PAGES = {
    "landmarks": f"{NAV}{COOKIES}<main>{BODY}<aside>{NOISE}</aside></main><footer>{NOISE}</footer>",
    "names": f"<div class=topNav>{NOISE}</div><div class=has-sidebar>{BODY}<div id=sidebar>{NOISE}</div></div>",
    "no signs": f"<div>{LINKS}</div><div><div class=a>{BODY * 2}<div>{LINKS}</div></div><div>{NOISE}</div></div>",
    "a title apart": f"<div><h1>Flood</h1><p>Keep. {SENTENCE}</div><div class=a>{STORY * 2}</div><div>{NOISE}</div>",
    "an unclosed header": f"<header><nav>{LINKS}</nav><main>{BODY}</main>",
    "comments": f"<div>{BODY}</div><div id=comments>{NOISE * 30}</div>",
    "a thread": f"{NAV}<h1>Flood</h1>" + f"<div class=comment>Keep. {SENTENCE}</div>" * 9,
    "a short last section": f"<h1>Flood</h1><section>{STORY * 3}</section><section><p>Keep. {SENTENCE}</section>",
    "an answer": f"<h1>Flood</h1><div class=q>{STORY * 3}</div><div class=a><p>Keep. {SENTENCE * 3}</div>",
    "a list of links in the text": f"<article><h1>Flood</h1>{STORY}<ul><li><a href=/a>Keep</a></ul></article>",
    "orders": f"{NAV}{ORDERS}<div style=position:fixed;bottom:0>Noise</div>{COOKIES}",
    "under a modal notice": f"<div aria-hidden=true><div aria-hidden=true>{BODY}</div></div>{COOKIES}",
    "dishes": f"<div class=menu>{LINKS}</div><h1>Flood</h1>" + "<div class=menu-item>Keep soup $4</div>" * 9,
    "tabs and alerts": "<h1>Flood</h1><div role=tablist><p role=tabpanel>Keep</div><p role=alert class=banner>Keep",
    "only a dialog": "<div role=dialog><h1>Flood</h1>Keep</div>",
}


@pytest.mark.parametrize("name", PAGES)
def test_the_content_stays_and_the_furniture_goes(page: Page, name: str) -> None:
    text = axbridge.attach(page.load(PAGES[name]).evaluate).read().text
    assert text.startswith("# Flood\n")
    assert text.count("Keep") == PAGES[name].count("Keep")
    assert re.findall("Noise|Home|cookies", text) == []


def test_a_root_is_read_whole(page: Page) -> None:
    view = axbridge.attach(page.load(PAGES["landmarks"]).evaluate)
    assert view.read("footer").text == f"Noise. {SENTENCE}".strip()
    assert view.read("body", include_urls=False).text.startswith("Home News About")
    assert view.read(view.snapshot().find("link", "News"), include_urls=False).text == "News"


def parts_of(view: axbridge.View, max_chars: int) -> list[axbridge.PageContent]:
    parts = [view.read(max_chars=max_chars)]
    while parts[-1].next_cursor:
        parts.append(view.read(max_chars=max_chars, cursor=parts[-1].next_cursor))
    return parts


def test_parts_hold_all_of_the_text_once(page: Page) -> None:
    view = axbridge.attach(page.load(f"<meta charset=utf-8><h1>A</h1><p>{SENTENCE * 5}<p>{'😀' * 200}<p>End").evaluate)
    parts = parts_of(view, 201)
    assert "".join("".join(part.text for part in parts).split()) == "".join(view.read().text.split())
    assert all(len(part.text.encode("utf-16-le")) <= 2 * 201 for part in parts)
    assert [part.left_out > 0 for part in parts] == [True] * (len(parts) - 1) + [False]


def test_each_part_of_a_table_or_of_code_stands_alone(page: Page) -> None:
    rows = "".join(f"<tr><td>row {n}<td>x" for n in range(30))
    code = "".join(f"line {n}\n" for n in range(60))
    view = axbridge.attach(page.load(f"<table><tr><th>A<th>B{rows}</table><pre>{code}</pre>").evaluate)
    texts = [part.text for part in parts_of(view, 200)]
    assert all(text.startswith("| A | B |\n|---|---|\n") for text in texts if "row" in text)
    assert all(text.count("```") == 2 for text in texts if "line" in text)
    assert re.findall(r"\d+", " ".join(texts)) == [str(n) for n in (*range(30), *range(60))]


def test_a_cursor_keeps_its_place_while_the_page_changes(page: Page) -> None:
    view = axbridge.attach(page.load("".join(f"<p id=p{n}>Paragraph {n}" for n in range(40))).evaluate)
    first = view.read(max_chars=100)
    assert first.text.endswith("Paragraph 6")
    page.run("p0.remove(); p1.remove()")
    assert view.read(cursor=first.next_cursor).text.startswith("Paragraph 7\n")
    page.run("p7.textContent = 'Changed'")
    assert view.read(cursor=first.next_cursor).text.startswith("Changed\n")
    page.run("p6.remove()")
    with pytest.raises(axbridge.BridgeError, match="changed since that cursor"):
        view.read(cursor=first.next_cursor)


def test_the_tool_fills_its_budget_and_reads_on(page: Page) -> None:
    page.load("".join(f"<p>{n}: {SENTENCE}" for n in range(40)))
    arguments: dict[str, str] = {}
    texts = []
    while True:
        reply = result_of(page.call("tool", {"name": "read", "arguments": arguments, "maxTokens": 500}))["reply"]
        texts.append(reply["page"])
        if "note" not in reply:
            break
        arguments = {"cursor": re.search(r"cursor=(\S+) --$", reply["page"])[1]}
    assert re.findall(r"^(\d+):", "\n".join(texts), re.MULTILINE) == [str(n) for n in range(40)]
    assert 1 < len(texts) < 6


def test_bad_arguments_are_named(page: Page) -> None:
    view = axbridge.attach(page.load("a").evaluate)
    for arguments, cause in (
        ({"max_chars": 5}, "100 or more"),
        ({"max_chars": "9"}, "max_chars must be a whole number"),
        ({"cursor": "x"}, "nextCursor"),
        ({"root": "#none"}, "#none"),
    ):
        with pytest.raises(axbridge.BridgeError, match=cause):
            view.read(**arguments)
