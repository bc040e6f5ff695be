"""Messages reach the host on each channel, and none is lost in silence."""

import pytest

import axbridge
from support.acting import STRICT_CSP
from support.engines import WebKit
from support.observing import GLOBAL, Mirror, apply, eventually
from support.page import Page
from support.server import Server
from support.wire import Json, result_of, words

CONTENT = "<button id=t>Pay</button>"

# React Native and Flutter can't run here. Each stand-in has the one method that the real channel has.
STAND_IN = "window.inbox = []; window.{0} = {{postMessage(text) {{ if (this === window.{0}) inbox.push(text) }}}}"
PORT = """window.inbox = []; const {port1, port2} = new MessageChannel();
port1.onmessage = event => inbox.push(event.data);
postMessage('another', '*', [new MessageChannel().port2]); postMessage('shop', '*', [port2])"""


def pushed(page: Page, count: int) -> list[Json]:
    page.wait_until(f"inbox.length >= {count}")
    return [result_of(raw) for raw in page.value("inbox")]


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [
        ({"channel": "port", "channel_name": "shop"}, "", PORT),
        ({"channel": "react-native"}, STAND_IN.format("ReactNativeWebView"), ""),
        ({"channel": "flutter", "channel_name": "Shop"}, STAND_IN.format("Shop"), ""),
    ],
    ids=["real port", "react-native stand-in", "flutter stand-in"],
)
def test_pushes_what_a_poll_gives_under_a_strict_csp(page: Page, options: Json, before: str, after: str) -> None:
    mirror = Mirror(page.load(CONTENT, STRICT_CSP).run(before), **options)
    page.run(after).pause(20)
    mirror.after("t.textContent = 'Paid'")
    mirror.after("t.disabled = true")
    messages = pushed(page, 2)
    assert [(m["seq"], m["changes"]) for m in messages] == [(m["seq"], m["changes"]) for m in mirror.messages]
    tree = mirror.first["tree"]
    for raw in page.value("inbox"):
        tree = axbridge.apply_changes(tree, axbridge.parse_update(raw).changes)
    assert tree == page.tree()


def test_pushes_to_a_real_webkit_handler_from_an_isolated_world(webkit_engine: WebKit, server: Server) -> None:
    webkit_engine.add_message_handler("observed", world="isolated")
    page = Page(webkit_engine, server).load(CONTENT, STRICT_CSP)
    webkit_engine.take_messages()
    script = axbridge.create_observer_script(channel="webkit", channel_name="observed", debounce_ms=5)
    first = result_of(webkit_engine.evaluate_isolated(script))
    assert page.value(f"[typeof {GLOBAL}, typeof __AXBRIDGE__]") == ["undefined", "undefined"]
    page.run("t.textContent = 'Paid'")
    [message] = map(result_of, eventually(webkit_engine.take_messages))
    assert (message["seq"], words(apply(first["tree"], message["changes"]))) == (1, "Paid")
    # The page's own `history` is another object in this world, so wrapping it would not do.
    page.run("history.pushState(0, '', '/cart')")
    [message] = map(result_of, eventually(webkit_engine.take_messages))
    assert (message["seq"], message["url"]) == (2, server.origin + "/cart")


def test_a_push_that_fails_leaves_a_gap_that_a_poll_fills(page: Page) -> None:
    mirror = Mirror(page.load(CONTENT).run(STAND_IN.format("Shop")), channel="flutter", channel_name="Shop")
    mirror.after("window.kept = Shop.postMessage; Shop.postMessage = () => { throw 1 }; t.textContent = 'Lost'")
    mirror.after("Shop.postMessage = kept; t.disabled = true")
    assert [message["seq"] for message in pushed(page, 1)] == [2]
    assert [message["seq"] for message in mirror.poll(0)["messages"]] == [1, 2]


def test_a_poll_from_beyond_the_buffer_gives_a_fresh_snapshot(page: Page) -> None:
    mirror = Mirror(page.load(CONTENT), debounce_ms=0)
    page.run(
        f"window.n = 0; addEventListener('{GLOBAL}:change', () => {{ if (++n < 103) t.textContent = n }});"
        "t.textContent = 'Start'"
    ).wait_until("n === 103")
    reply = mirror.poll(2)
    assert (reply["seq"], reply["snapshot"]["tree"], reply.get("messages", [])) == (103, page.tree(), [])
    assert [message["seq"] for message in mirror.poll(3)["messages"]] == list(range(4, 104))
    mirror.seq, mirror.tree = reply["seq"], reply["snapshot"]["tree"]
    mirror.after("t.textContent = 'On'")
    assert mirror.tree == page.tree()


def test_a_message_over_a_megabyte_is_an_overflow_that_a_poll_recovers(page: Page) -> None:
    page.load(CONTENT + "<p id=long style='height:20px;overflow:hidden'></p>").run(STAND_IN.format("Shop"))
    mirror = Mirror(page, channel="flutter", channel_name="Shop", max_text_length=0)
    page.run("long.textContent = ('x'.repeat(999) + ' ').repeat(1100)")
    [message] = pushed(page, 1)
    assert (message["seq"], message["overflow"], "changes" in message) == (1, True, False)
    reply = mirror.poll(0)
    assert (reply["seq"], reply["snapshot"]["tree"] == page.tree(max_text_length=0)) == (1, True)


def test_each_message_can_have_the_whole_pages_text(page: Page) -> None:
    view = axbridge.attach(page.load(CONTENT + "<p>Stays</p>").evaluate)
    view.snapshot()
    page.run('__AXBRIDGE__.call("observe", {format: "text", includePageText: true}); t.textContent = "Paid"')
    messages = 'JSON.parse(__AXBRIDGE__.call("poll", {})).result.messages'
    page.wait_until(f"{messages}.length")
    assert page.value(messages)[-1]["pageText"] == view.snapshot(format="text").to_text()
