"""The observer's script, global, event and timing."""

import json

import pytest

from axbridge import View
from support.observing import GLOBAL, Mirror, eventually
from support.page import Page
from support.wire import error_of, result_of

CONTENT = "<title>Shop</title><main><h1>Cart</h1><p>Two items</p><button id=t>Pay</button></main>"


def listen(page: Page, name: str = GLOBAL) -> Page:
    return page.run(f"window.events = []; addEventListener('{name}:change', event => events.push(event.detail))")


@pytest.mark.parametrize("mode", ["full", "compact", "interactive"])
def test_gives_the_first_snapshot_and_then_diffs_in_each_format(page: Page, mode: str) -> None:
    mirror = Mirror(page.load(CONTENT), mode=mode)
    assert (mirror.first["seq"], mirror.first["mode"], mirror.tree) == (0, mode, page.tree(mode=mode))
    [message] = mirror.after("t.textContent = 'Paid'")
    assert mirror.tree == page.tree(mode=mode)
    assert "Cart" not in json.dumps(message)
    assert not {"text", "url"} & set(message)

    mirror = Mirror(page, mode=mode, format="text")
    assert mirror.first["text"] == page.text(mode=mode)
    [message] = mirror.after(r"t.textContent = 'Done\n+ link \ud800'")
    assert "changes" not in message
    text_line = ['~ "Done + link \ufffd"'] if mode == "full" else []
    assert message["text"].splitlines() == ['~ button "Done + link \ufffd" e1', *text_line]


@pytest.mark.parametrize("name", [GLOBAL, "shopWatcher"])
def test_has_a_global_and_an_event_until_it_is_disconnected(page: Page, name: str) -> None:
    listen(page.load(CONTENT), name)
    mirror = Mirror(page, **({} if name == GLOBAL else {"global_name": name}))
    before = page.value("Date.now()")
    [message] = mirror.after("t.textContent = 'Paid'; t.title = 'Thanks'")
    [event] = page.value("events")
    assert event["tree"] == page.tree()
    assert event["mutationCount"] == message["mutationCount"] == 2
    assert before <= event["changedAt"] == message["changedAt"] <= page.value("Date.now()")
    assert "Paid" in json.dumps(page.value(f"{name}.snapshot()"))

    page.run(f"t.textContent = 'Pending'; {name}.disconnect(); t.textContent = 'Later'").pause(100)
    assert page.value("events.length") == 1
    assert error_of(page.call("poll", {"after": 0, "globalName": name}))["code"] == "not_found"


def test_injecting_twice_leaves_one_observer_for_each_name(page: Page) -> None:
    listen(page.load(CONTENT))
    first, second, other = Mirror(page), Mirror(page), Mirror(page, global_name="other")
    assert first.first["observerId"] != second.first["observerId"]
    assert len(second.after("t.textContent = 'Paid'")) == len(eventually(other.take)) == 1
    page.pause(100)
    assert page.value("events.length") == 1
    result_of(page.call("disconnect", {"globalName": "other"}))
    assert len(second.after("t.textContent = 'Again'")) == 1


def test_is_silent_while_the_tree_is_the_same(page: Page) -> None:
    mirror = Mirror(listen(page.load(CONTENT)))
    page.run("t.className = 'x'; t.textContent = 'No'; t.textContent = 'Pay'; t.after(new Comment('x'))").pause(150)
    assert (mirror.take(), page.value("events")) == ([], [])
    assert [message["seq"] for message in mirror.after("t.disabled = true")] == [1]


def test_a_burst_is_one_message(page: Page) -> None:
    mirror = Mirror(page.load(CONTENT), debounce_ms=300, max_wait_ms=60_000)
    mirror.after("for (let i = 1; i <= 20; i++) setTimeout(() => t.textContent = i, i * 2)")
    assert (mirror.seq, mirror.messages[0]["mutationCount"], mirror.names()[-1]) == (1, 20, "20")


def test_a_page_that_never_rests_cannot_starve_it(page: Page) -> None:
    mirror = Mirror(page.load(CONTENT), debounce_ms=60_000, max_wait_ms=30)
    mirror.after("let n = 0; window.timer = setInterval(() => t.textContent = ++n, 4)")
    eventually(mirror.take)
    page.run("clearInterval(timer)")
    mirror.catch_up()
    assert mirror.seq >= 2


def test_bad_options_are_refused_by_name_and_leave_the_observer_running(page: Page) -> None:
    mirror = Mirror(page.load(CONTENT))
    for params in ({"debounceMs": -1}, {"maxWaitMs": "1"}, {"channel": "pigeon"}, {"globalName": ""}, {"often": 1}):
        error = error_of(page.call("observe", params))
        assert (error["code"], next(iter(params)) in error["message"]) == ("bad_request", True), error
    assert len(mirror.after("t.remove()")) == 1


def test_a_view_keeps_its_snapshot_current_through_a_navigation(page: Page, view: View) -> None:
    page.load(CONTENT)
    observer = view.observe(mode="interactive", debounce_ms=5)
    page.run("t.textContent = 'Paid'")
    assert observer.poll(10)
    assert observer.snapshot.tree.to_dict() == page.tree(mode="interactive")
    old = observer.snapshot.find("button", "Paid")
    page.load("<button>Next</button>")
    assert observer.poll(10)
    assert observer.snapshot.find("button", "Next").ref != old.ref
