"""WCI annotations in snapshots, and the two views of them."""

import json

import pytest

import axbridge

PAGE = """<title>T</title><div data-wci-role=landmark data-wci-id=shop data-wci-desc="The shop">
<p>Total <span data-wci-id=total data-wci-state='{"value": 5}'>5</span> euros</p><i data-wci-role=status></i>
<a href=/a data-wci-id=home data-wci-role=nav data-wci-priority=5><b data-wci-id=word>Home</b></a>
<ul><li data-wci-id=tea>Tea <button>Add</button><li>Milk <button>Add</button></ul>
<table><tr><th>Key<th>Value<tr><td data-wci-id=cell>a<td><span data-wci-id=inner>b</span></table>
<select data-wci-id=size data-wci-role=form data-wci-options="S, M" data-wci-required><option>S</select>
<input type=password value=hunter2 data-wci-id=pw data-wci-state='{"v": "old"}' data-wci-desc="is hunter2">
<button data-wci-id=pay data-wci-role=action data-wci-priority=1 data-wci-primary=true>Pay</button>
<button data-wci-id=off data-wci-role=action data-wci-state='{"disabled": true}' data-wci-competitor=true>Off</button>
<button data-wci-id=grey data-wci-role=action disabled>Grey</button>
<button data-wci-id=shy data-wci-role=action data-wci-hidden=true>Shy</button></div>"""


def annotation(attributes):
    return axbridge.extract(f"<button data-wci-id=x {attributes}>Go</button>").find("button").wci


def ids(view):
    return [node.wci.id for node in view.nodes]


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("mode", ["compact", "interactive", "full"])
def test_static_and_live_agree(page, mode):
    live = axbridge.parse_reply(page.load(PAGE).raw(mode=mode))
    static = axbridge.extract("<!doctype html>" + PAGE, mode=mode)

    def outline(snapshot):
        return [(n.role, n.name, bool(n.ref), n.to_dict().get("wci"), len(n.children)) for n in snapshot.nodes()]

    assert outline(static) == outline(live)
    assert sum(node.wci is not None for node in live.nodes()) == 14


def test_neither_secrets_nor_the_answer_key_are_carried():
    wire = json.dumps(axbridge.extract(PAGE, include_attributes=True).to_dict())
    assert '"pw"' in wire
    assert not [word for word in ("hunter2", "old", "primary", "competitor") if word in wire]


def test_values_are_typed():
    wci = annotation(
        """data-wci-state='{"n": 1}' data-wci-options='["a,b", 2]' data-wci-required data-wci-priority=2"""
    )
    assert (wci.role, wci.state, wci.options, wci.required, wci.priority) == (
        "display",
        {"n": 1},
        ("a,b", "2"),
        True,
        2,
    )
    assert annotation('data-wci-options="S, M,"').options == ("S", "M")


@pytest.mark.parametrize("bad", ["{", "[1]", '{"a": NaN}', '{"a": "\\ud800"}', '{"a":' * 5000, "9" * 5000], ids=len)
def test_malformed_values_give_defaults(bad):
    wci = annotation(f"data-wci-state='{bad}' data-wci-priority='{bad}' data-wci-hidden='{bad}'")
    assert (wci.state, wci.priority, wci.hidden) == ({}, 3, False)


def test_views():
    snapshot = axbridge.extract(PAGE)
    assert ids(snapshot.wci_view()) == ["pay", "size", "home"]
    assert ids(snapshot.wci_view("full"))[:2] == ["shop", "total"]
    assert len(snapshot.wci_view("full").nodes) == 13
    with pytest.raises(axbridge.BridgeError, match="view must be"):
        snapshot.wci_view("all")


def test_summaries_keep_annotated_nodes_and_the_budget_counts_the_rest():
    snapshot = axbridge.extract("<button data-wci-role=action>Buy</button>" * 300)
    view = snapshot.wci_view()
    assert len(view.text) <= 2400
    assert len(view.nodes) + view.left_out == len(snapshot.wci_view("full").nodes) == 300


def test_a_page_cannot_forge_a_line():
    html = """<b data-wci-role="a\nb" data-wci-id="\x1b" data-wci-desc="x\ny" data-wci-state='{"\\u2028": "\\n"}'>x"""
    lines = axbridge.extract(html).wci_view("full").text.splitlines()
    assert len(lines) == 2
    assert lines[1].isprintable()
