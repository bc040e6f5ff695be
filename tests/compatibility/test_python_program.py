"""A program written against the Python interface of 0.1.0."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.async_api import async_playwright

import axbridge
from axbridge import index_ai
from axbridge.testing import assert_absent, assert_matches_snapshot, assert_present
from support.toolchain import LOOPBACK_ONLY


@pytest.fixture
def view(shop):
    with axbridge.attach(shop, timeout=30, quiet_ms=30, limit_ms=2000, redact=[".private"]) as attached:
        yield attached


@contextmanager
def refused(code, dispatched=None):
    with pytest.raises(axbridge.BridgeError) as caught:
        yield
    assert caught.value.code == code
    assert caught.value.message
    assert dispatched in (None, caught.value.dispatched)


def test_snapshots_and_nodes(view, site):
    snap = view.snapshot(include_bounds=True, include_attributes=True, include_selectors=True)
    assert isinstance(view, axbridge.View)
    assert isinstance(snap, axbridge.Snapshot)
    assert (snap.url, snap.title, snap.mode) == (site + "shop.html", "Café shop", "compact")
    assert snap.tree.role == "document"
    assert list(snap.tree.walk()) == snap.nodes()
    assert snap.to_dict()["documentId"] == snap.document_id
    assert snap.to_dict()["nextRef"] == snap.next_ref
    assert (snap.viewport.width, snap.viewport.scroll_y) == (390, 0)
    assert snap.summary()["roles"]["checkbox"] == 1
    assert "hunter2" not in json.dumps(snap.to_dict())
    assert "4711" not in snap.to_text()
    assert site + "help.html" in snap.to_text(include_urls=True)

    email = snap.find("textbox", "Email")
    assert isinstance(email, axbridge.Node)
    assert (email.tag, email.interactive, email.state["required"], email.attributes["id"]) == ("input", 1, 1, "email")
    assert email.bounds.width > 0
    assert email.to_dict()["selector"] == email.selector
    assert snap.find(ref=email.ref) == snap.find(role="textbox", name=re.compile("^Em")) == email
    assert [node.name for node in snap.find_all("button", disabled=True)] == ["Pay"]
    assert snap.find("link", "help").wci.priority == 1
    with refused("ambiguous"):
        snap.find("button")
    with refused("not_found"):
        snap.find("slider")


def test_options_and_budgets(view):
    assert f'textbox "Email" {view.snapshot().find("textbox", "Email").ref}' in view.snapshot(format="text").to_text()
    assert "Orders ship" not in view.snapshot(mode="interactive").to_text()
    assert not view.snapshot(viewport_only=True).find_all("button", "Top")
    assert not view.snapshot(root="#items").find_all("button")
    first = view.snapshot(max_nodes=6)
    assert first.cut.nodes > 0
    assert view.snapshot(max_nodes=6, cursor=first.next_cursor).to_text() != first.to_text()
    with pytest.raises(ValueError, match="no_such_option"):
        view.snapshot(no_such_option=True)


def test_actions_by_position(view, shop):
    snap = view.snapshot(include_bounds=True)
    email, box = snap.find("textbox", "Email"), snap.find("button", "Follow").bounds
    assert view.fill(email, "kim@example.org").node.value == "kim@example.org"
    assert view.press(email, "!").default_action == "performed"
    assert view.select(snap.find("combobox").ref, "Japan").node.value == "Japan"
    assert view.check("#wrap").node.state["checked"] is True
    assert not view.check("#wrap", False).node.state.get("checked")
    assert "Following" in view.click_at(box.x + box.width / 2, box.y + box.height / 2).text
    assert "Hovered" in view.hover("#tile").text
    assert "Dropped" in view.drag("#tile", "#bin").text
    assert view.click("#idle").effect == "none_observed"
    assert view.scroll(None, 0, 300).scroll.y == 300
    view.scroll("#top")
    assert shop.evaluate("scrollY") > 1000


def test_actions_by_keyword(view, shop):
    box = view.snapshot(include_bounds=True).find("button", "Follow").bounds
    assert view.fill(node="#email", text=42).node.value == "42"
    assert view.press(node=None, key="Tab").node.name == "Password"
    assert view.select(node="#country", options=["jp"]).node.value == "Japan"
    assert view.check(node="#wrap", checked=True).node.state["checked"] is True
    assert "Pears" in view.click(node="#add", native=True).text
    assert "Following" in view.click_at(x=box.x + 5, y=box.y + 5, native=True).text
    view.hover(node="#tile")
    assert shop.inner_text("#note") == "Hovered"
    assert "Dropped" in view.drag(source="#tile", target="#bin").text
    assert view.drag(source="#idle", dx=5, dy=0).effect == "none_observed"
    assert view.scroll(node=None, dx=0, dy=200).scroll.max_y > 200


def test_an_outcome(view, site):
    outcome = view.click(view.snapshot().find("button", "Add"))
    assert isinstance(outcome, axbridge.Outcome)
    assert (outcome.effect, outcome.navigated, outcome.url) == ("changed", False, site + "shop.html")
    assert (outcome.node.name, outcome.cut, outcome.to_dict()["effect"]) == ("Add", 0, "changed")
    assert outcome.point.x > 0
    [change] = outcome.changes
    assert isinstance(change, axbridge.Change)
    assert (change.op, change.path[-1]) == ("add", 1)
    assert "Pears" in [node.name for node in change.node.walk()]


def test_refusals(view, shop):
    snap = view.snapshot()
    follow, idle = snap.find("button", "Follow"), snap.find("button", "Idle")
    shop.evaluate("follow.textContent = 'Delete'; idle.remove()")
    for target, code in [(follow, "changed"), (follow.ref, "changed"), (idle, "stale_ref"), ("button", "ambiguous")]:
        with refused(code, "no"):
            view.click(target)
    with refused("disabled", "no"):
        view.click(snap.find("button", "Pay"))
    with refused("no_such_option", "no"):
        view.select("#country", "Peru")
    view.close()
    with pytest.raises(axbridge.BridgeError):
        view.snapshot()
    assert shop.title() == "Café shop"


def test_browsing_dialogs_and_waiting(view, site):
    snap = view.snapshot()
    assert view.screenshot().startswith(b"\x89PNG")
    with refused("dialog_open"):
        view.click("#empty")
    assert "Answer: Full" in view.handle_dialog(accept=True, text="Full").text
    with refused("not_found"):
        view.handle_dialog(False, None)

    left = view.click(snap.find("link", "Help"))
    assert (left.effect, left.navigated, left.url) == ("navigated", True, site + "help.html")
    assert int(view.wait_for("button", "Ask", None, False, 10).ref[1:]) >= snap.next_ref
    with refused("stale_ref", "no"):
        view.click(snap.find("button", "Add"))
    assert view.back().url == site + "shop.html"
    assert view.navigate(url=site + "help.html").navigated
    assert view.wait_for(text="Your cart", gone=True, timeout=10) is None
    view.wait_until_quiet(quiet_ms=20, timeout=10)
    with refused("timeout"):
        view.wait_for(role="dialog", name="Sorry", timeout=0.1)


def test_an_observer(view, shop, site):
    with view.observe(format="text", debounce_ms=10, max_wait_ms=100) as observer:
        assert isinstance(observer, axbridge.Observer)
        assert "Apples" in observer.snapshot.to_text()
        shop.evaluate("add.click()")
        update = observer.poll(timeout=10)[0]
        assert isinstance(update, axbridge.Update)
        assert (update.seq, update.reset, update.changes[0].op) == (1, False, "add")
        assert min(update.mutation_count, update.changed_at) > 0
        assert "Pears" in update.text
        assert "Pears" in update.snapshot.to_text()
        shop.goto(site + "help.html")
        assert next(each for each in observer.updates(timeout=10) if each.reset).url == site + "help.html"
    assert list(observer) == []


def test_an_async_view(run_async, chromium_path, site):
    async def use(view):
        assert isinstance(view, axbridge.AsyncView)
        assert (await view.navigate(site + "shop.html")).navigated
        snap = await view.snapshot(include_bounds=True)
        async with view.observe(debounce_ms=10) as observer:
            assert isinstance(observer, axbridge.AsyncObserver)
            assert "Pears" in (await view.click(snap.find("button", "Add"), native=False)).text
            assert (await anext(observer.updates(10))).changes
        observer = await view.observe()
        assert (await view.fill("#email", text="kim")).node.value == "kim"
        assert await observer.poll(10)
        await observer.close()
        assert (await view.press(None, "a")).node.value == "kima"
        assert (await view.select("#country", ["Japan"])).node.value == "Japan"
        assert (await view.check("#wrap", checked=True)).node.state["checked"]
        box = snap.find("button", "Follow").bounds
        assert "Following" in (await view.click_at(box.x + 5, box.y + 5)).text
        assert "Hovered" in (await view.hover("#tile")).text
        assert "Dropped" in (await view.drag("#tile", target="#bin")).text
        with refused("dialog_open"):
            await view.click("#empty")
        assert "Answer: null" in (await view.handle_dialog(False)).text
        assert (await view.scroll(dy=100)).scroll.y == 100
        assert (await view.wait_for("button", name="Top")).name == "Top"
        await view.wait_until_quiet(20, 10)
        assert (await view.screenshot()).startswith(b"\x89PNG")
        assert (await view.check_page(find=["Apples"])).to_dict()["find"][0]["found"]
        await view.navigate(site + "help.html")
        assert (await view.back()).url == site + "shop.html"

    async def program():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path, args=[LOOPBACK_ONLY])
            async with axbridge.attach_async(await browser.new_page(), quiet_ms=30) as view:
                await use(view)

    run_async(program())


def test_a_callable_as_the_host(shop):
    with axbridge.attach(lambda script: shop.evaluate(script), quiet_ms=30, mode="interactive") as view:
        assert view.snapshot().mode == "interactive"
        assert view.click("#add").effect == "changed"
        with refused("unsupported"):
            view.screenshot()


def test_scripts_for_a_host_of_ones_own(shop):
    assert axbridge.parse_reply(shop.evaluate(axbridge.create_extractor_script(mode="full"))).mode == "full"
    with refused("not_installed"):
        axbridge.parse_reply(shop.evaluate(axbridge.create_call_script("snapshot")))
    shop.evaluate(axbridge.create_runtime_script())
    snap = axbridge.parse_reply(shop.evaluate(axbridge.create_call_script("snapshot", max_text_length=0)))

    shop.evaluate("window.pushed = []; window.shopChannel = {postMessage: message => pushed.push(message)}; 0")
    script = axbridge.create_observer_script(channel="flutter", channel_name="shopChannel", debounce_ms=10)
    tree = axbridge.parse_reply(shop.evaluate(script)).to_dict()["tree"]
    expect = {"role": "button", "name": "Add"}
    call = axbridge.create_call_script(
        "click", ref=snap.find(**expect).ref, expect=expect, document_id=snap.document_id
    )
    assert json.loads(shop.evaluate(call))["ok"]
    update = axbridge.parse_update(shop.wait_for_function("pushed[0]").json_value())
    assert "Pears" in json.dumps(axbridge.apply_changes(tree, update.changes))
    assert "Pears" not in json.dumps(tree)


def test_extraction_grounding_and_page_checks(view, stored):
    html, url = (stored / "shop.html").read_bytes(), "https://shop.example/cart"
    snap = axbridge.extract(html, url=url, summarize_repeated_subtrees=False)
    assert snap.find("link", "Help").url == "https://shop.example/help.html"
    assert axbridge.extract(html.decode(), url).to_text() == snap.to_text()
    listing = snap.ground("follow the shop", max_chars=300)
    assert isinstance(listing, axbridge.Grounding)
    assert listing.nodes[0].name == "Follow"
    assert len(listing.text) <= 300
    assert listing.left_out > 0
    assert [node.wci.id for node in snap.wci_view("full").nodes] == ["help"]

    for check in (axbridge.check_page(html, url, find=["ship tomorrow"]), view.check_page(["ship tomorrow"])):
        assert isinstance(check, axbridge.PageCheck)
        whole = check.to_dict()
        assert (whole["v"], whole["kind"], whole["status"]) == (1, check.kind, check.status)
        assert whole["next"] == check.next
        assert check.to_dict(brief=True)["find"][0]["found"]
    assert axbridge.check_page(html, url, http_status=404, rendered=True).next["action"] == "stop"


def test_assertions(view, tmp_path):
    assert assert_present(view, "button", "Pay", disabled=True, timeout=5).name == "Pay"
    assert_absent(view.snapshot(), role="progressbar")
    with pytest.raises(AssertionError):
        assert_absent(view, "button", "Pay", timeout=0)
    assert_matches_snapshot(view, tmp_path / "whole.txt", update=True, mode="interactive")
    assert_matches_snapshot(view, str(tmp_path / "whole.txt"), mode="interactive")
    (tmp_path / "part.txt").write_text("# axbridge baseline 1\nbutton disabled\n")
    assert_matches_snapshot(view, tmp_path / "part.txt", partial=True)


def test_index_ai(server):
    node = {"id": "tea", "type": "page", "content": {"llm_summary": "About tea", "llm_url": server.add("Green tea")}}
    index = server.add(json.dumps({"spec_version": "1.0", "nodes": [node]}), content_type="application/json")
    manifest = {
        "spec_version": "1.0",
        "identity": {"name": "Café", "description": "Tea and cake"},
        "freshness": {"content_updated_at": "2026-01-02T03:04:05Z"},
        "access": {"agent_index": index},
    }
    site = index_ai.discover(server.add(json.dumps(manifest), content_type="application/json"), timeout=30)
    assert isinstance(site, index_ai.Site)
    assert (site.manifest.name, site.manifest.data) == ("Café", manifest)
    [tea] = site.nodes()
    assert (tea.summary, tea.related, site.node("tea"), site.read(tea)) == ("About tea", (), tea, "Green tea")
    with refused("unsupported"):
        site.tools()
