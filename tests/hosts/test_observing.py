"""A view's part in observing, through a plain callable on a real engine."""

import json

import pytest

import axbridge

pytestmark = pytest.mark.engines("chromium")


def test_observers_keep_their_own_snapshots_and_leave_nothing_behind(page):
    page.load("<title>A</title><button id=t>One</button><p>Text")
    with axbridge.attach(page.evaluate) as view:
        first, second = view.observe(), view.observe(mode="interactive", format="text")
        assert first.poll() == []
        page.run("t.textContent = 'Two'; document.title = 'B'; history.pushState(0, '', '#b')")
        (update,) = first.poll(timeout=5)
        assert (update.seq, update.reset, update.snapshot.title, update.url[-2:]) == (1, False, "B", "#b")
        assert '~ button "Two"' in second.poll(timeout=5)[0].text
        assert view.click(first.snapshot.find("button").ref).node.name == "Two"
        first.poll(timeout=5)
        assert first.snapshot.tree == view.snapshot().tree
    assert list(first) == []
    assert page.value("Object.getOwnPropertyNames(window).filter(name => /OBSERVER/.test(name) && window[name])") == []


def test_a_navigation_is_a_reset_and_observing_goes_on(page):
    observer = axbridge.attach(page.load("<h1>Old</h1>").evaluate).observe()
    page.load("<h1 id=t>New</h1>")
    (update,) = observer.poll()
    assert (update.reset, update.snapshot.find("heading").name) == (True, "New")
    page.run("t.textContent = 'Newer'")
    assert next(iter(observer)).snapshot.find("heading").name == "Newer"
    assert list(observer.updates(timeout=0.1)) == []


@pytest.mark.parametrize(
    "damage",
    [{"seq": 7}, {"overflow": True}, {"changes": [{"op": "remove", "path": [9, 9], "node": {"role": "text"}}]}],
    ids=["gap", "overflow", "bad path"],
)
def test_a_message_that_cannot_be_applied_is_a_reset(page, damage):
    def damaging(script):
        reply = json.loads(page.evaluate(script))
        for message in reply.get("result", {}).get("messages", []):
            message.update(damage)
        return json.dumps(reply)

    page.load("<h1 id=t>Old</h1>")
    observer = axbridge.attach(damaging).observe()
    page.run("t.textContent = 'New'")
    (update,) = observer.poll(timeout=5)
    assert (update.reset, observer.snapshot.find("heading").name) == (True, "New")
