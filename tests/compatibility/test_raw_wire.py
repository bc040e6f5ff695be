"""A host with no library, written against the wire of 0.1.0. Only the runtime script comes from today's axbridge."""

import json
import time

import pytest

import axbridge


class RawHost:
    def __init__(self, page):
        self.page = page
        self.next_ref = 1

    def install(self):
        return json.loads(self.page.evaluate(axbridge.create_runtime_script()))["result"]

    def reply(self, method, **params):
        arguments = json.dumps({"firstRef": self.next_ref, **params})
        reply = json.loads(self.page.evaluate(f"window.__AXBRIDGE__.call({json.dumps(method)}, {arguments})"))
        assert reply["v"] == 1
        return reply

    def call(self, method, **params):
        reply = self.reply(method, **params)
        assert reply["ok"], reply
        assert reply["result"]["documentId"]
        self.next_ref = max(self.next_ref, reply["result"]["nextRef"])
        return reply["result"]

    def refusal(self, method, **params):
        reply = self.reply(method, **params)
        assert reply["ok"] is False
        assert reply["error"]["message"]
        return reply["error"]["code"], reply["error"].get("dispatched")

    def until(self, key, method, **params):
        deadline = time.monotonic() + 30
        while not (result := self.call(method, **params))[key]:
            assert time.monotonic() < deadline
            time.sleep(0.03)
        return result

    def act(self, method, **params):
        return self.until("done", "settle", id=self.call(method, quietMs=30, limitMs=2000, **params)["id"])

    def ref(self, name):
        return next(node["ref"] for node in self.call("find", name=name)["nodes"] if "ref" in node)


@pytest.fixture
def host(shop):
    raw = RawHost(shop)
    assert raw.install().keys() >= {"documentId", "url", "nextRef"}
    return raw


def test_snapshot_and_find(host):
    result = host.call("snapshot", mode="interactive", format="text", includeTree=True, firstRef=100)
    assert (result["title"], result["mode"], result["tree"]["role"]) == ("Café shop", "interactive", "document")
    assert result["viewport"].keys() >= {"width", "height", "scrollX", "scrollY", "pageWidth", "pageHeight"}
    assert result["counts"]["nodes"] > result["counts"]["interactive"] > 10
    assert 'textbox "Email" e100' in result["text"]
    assert host.install()["documentId"] == result["documentId"]
    part = host.call("snapshot", maxNodes=5)
    assert part["cut"]["nodes"] > 0
    assert host.call("snapshot", maxNodes=5, cursor=part["nextCursor"])["tree"] != part["tree"]
    found = host.call("find", role="textbox", name="email")
    assert (found["count"], found["nodes"][0]["ref"]) == (1, "e100")
    assert host.call("find", text="4711", redact=[".private"])["count"] == 0
    assert host.refusal("snapshot", mode="tiny")[0] == "bad_request"


def test_each_action(host):
    document = host.call("snapshot")["documentId"]
    add = {"ref": host.ref("Add"), "expect": {"role": "button", "name": "Add"}, "documentId": document}
    added = host.act("click", **add, mode="compact", redact=[".private"], maxChars=2000)
    assert (added["effect"], added["node"]["name"], added["changes"][0]["op"]) == ("changed", "Add", "add")
    assert "Pears" in added["text"]
    assert "Pears" in host.act("clickAt", **added["point"])["text"]
    assert host.act("fill", ref=host.ref("Email"), text="kim")["node"]["value"] == "kim"
    assert host.act("press", key="Shift+A")["defaultAction"] == "performed"
    assert host.act("select", ref="#country", options=["Japan"])["node"]["value"] == "Japan"
    assert host.act("check", ref="#wrap")["node"]["state"]["checked"] is True
    assert "Hovered" in host.act("hover", ref="#tile")["text"]
    onto_bin = {"target": host.ref("Bin"), "expectTarget": {"role": "button", "name": "Bin"}}
    assert "Dropped" in host.act("drag", ref=host.ref("Tile"), **onto_bin)["text"]
    assert host.act("scroll", dx=0, dy=250)["scroll"]["y"] == 250
    assert host.act("watch")["effect"] == host.call("settle")["effect"] == "none_observed"


def test_a_native_tap(host, shop):
    started = host.call("click", ref="#add", native=True, quietMs=30)
    assert started["visualViewport"]["width"] == 390
    assert shop.locator("li").count() == 1
    shop.mouse.click(started["point"]["x"], started["point"]["y"])
    assert "Pears" in host.until("done", "settle", id=started["id"])["text"]


def test_refusals(host, shop):
    add, wrong = host.ref("Add"), {"role": "button", "name": "Remove"}
    assert host.refusal("click", ref=add, expect=wrong) == ("changed", "no")
    assert host.refusal("drag", ref="#tile", target=host.ref("Bin"), expectTarget=wrong) == ("changed", "no")
    assert host.refusal("click", ref=add, documentId="another")[0] == "stale_ref"
    assert host.refusal("click", ref="e9999") == ("not_found", "no")
    assert host.refusal("click", ref=host.ref("Pay")) == ("disabled", "no")
    assert shop.locator("li").count() == 1
    # Without `expect`, a ref is not held to the name that it had.
    shop.evaluate("add.textContent = 'More'")
    assert host.act("click", ref=add)["effect"] == "changed"


def test_settling_in_a_new_document(host, shop, site):
    before = host.call("snapshot")
    for method, params, arrival in [("navigate", {"url": site + "help.html"}, "help.html"), ("back", {}, "shop.html")]:
        with shop.expect_navigation():
            started = host.call(method, **params)
        host.install()
        outcome = host.until("done", "settle", id=started["id"])
        assert (outcome["effect"], outcome["url"]) == ("navigated", site + arrival)
    assert int(host.ref("Add")[1:]) >= before["nextRef"]
    assert host.refusal("click", ref="#add", documentId=before["documentId"])[0] == "stale_ref"


def test_observing_by_polls(host, shop):
    first = host.call("observe", globalName="shopObserver", debounceMs=10, maxWaitMs=100)
    assert (first["seq"], first["tree"]["role"]) == (0, "document")
    shop.evaluate("add.click()")
    polled = host.until("messages", "poll", globalName="shopObserver", after=0)
    message = polled["messages"][0]
    assert (polled["observerId"], message["seq"], message["changes"][0]["op"]) == (first["observerId"], 1, "add")
    assert min(message["mutationCount"], message["changedAt"]) > 0
    assert host.call("poll", globalName="shopObserver", after=polled["seq"])["messages"] == []
    host.call("disconnect", globalName="shopObserver")
    assert host.refusal("poll", globalName="shopObserver", after=0)[0] == "not_found"
