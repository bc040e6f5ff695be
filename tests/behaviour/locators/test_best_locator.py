import pytest

import axbridge
from axbridge import BridgeError, View
from axbridge.locators.best import best_path_at
from support.page import Page
from support.toolchain import ROOT

ROWS = "<ul><li>Rice <button>Drop</button><li>Tea <button id=t>Drop</button></ul>"
CARD = "<div class=card><div><small>$4</small><h3>{}</h3></div><div><button {}>Drop</button></div></div>"
CASES = {
    "<button id=t data-testid=pay>Pay</button><button>Pay later</button>": "locate('button', 'Pay')",
    "<a id=t href=#>Cart (2)</a>": "locate('link', text='Cart')",
    "<button>Slot 9:00</button><button id=t>Slot 9:30</button>": "locate('button', 'Slot 9:30')",
    "<button id=t data-testid=close>x</button><button>x</button>": "locate(test_id='close')",
    "<button id=t class=icon-trash style=padding:9px></button>": "locate('button', 'trash')",
    "<div id=t onclick=''><b>Kim</b><p>See you at 9:30</p></div>": "locate('clickable', text='Kim')",
    "<p>Hello</p><div id=t><p>Thank you</p></div>": "locate(text='Thank you')",
    "<p role=status id=t>4 products</p>": "locate('status')",
    "<input id=t value=Kim>": "locate('textbox')",
    ROWS: "locate('listitem', text='Tea').locate('button', 'Drop')",
    ROWS.replace("id=t", "id=t data-testid=drop-81723"): "locate('listitem', text='Tea').locate('button', 'Drop')",
    "<table><tr><td>Order 3<td>Kim<td><button id=t>Drop</button><tr><td>Order 30<td>Kim<td><button>Drop</button>": (
        "locate(text='Order 3 Kim').locate('button', 'Drop')"
    ),
    CARD.format("Rice", "") + CARD.format("Tea", "id=t"): "locate(text='Tea').locate('button', 'Drop')",
    "<button>OK</button><dialog open aria-label=Sure><button id=t>OK</button></dialog>": (
        "locate('dialog', 'Sure').locate('button', 'OK')"
    ),
    "<button>Go</button><button id=t>Go</button>": "locate('button', 'Go').nth(1)",
    "<label><input id=t type=checkbox hidden>Gift wrap</label>": "locate('checkbox', 'Gift wrap')",
    "<input type=password value=kumquat-41><button id=t>Copy kumquat-41</button>": "locate('button', text='Copy')",
}


@pytest.mark.parametrize(("html", "written"), CASES.items(), ids=range(len(CASES)))
def test_it_is_what_a_person_would_write(page: Page, view: View, html: str, written: str) -> None:
    page.load(html)
    locator = view.locator_for("#t")
    assert (repr(locator), locator.count()) == (written, 1)


def test_it_outlives_a_new_order(page: Page, view: View) -> None:
    page.load(ROWS)
    drop = view.snapshot().find_all("button")[1]
    locator = view.locator_for(drop)
    page.run("t.parentNode.parentNode.prepend(t.parentNode)")
    assert locator.node().ref == drop.ref


def test_each_node_of_the_shop_has_one_that_needs_no_index(page: Page, view: View, server) -> None:
    page.goto(server.mount(ROOT / "demo/shop") + "index.html")
    controls = [node for node in view.snapshot().nodes() if node.interactive]
    locators = [view.locator_for(node) for node in controls]
    assert [locator.node().ref for locator in locators] == [node.ref for node in controls]
    assert [locator for locator in locators if not repr(locator).endswith("')")] == []


def test_a_node_with_no_ref_is_found_by_its_place(page: Page, view: View) -> None:
    page.load("<h1>Shop</h1><p>Open daily</p>")
    tree = view.snapshot().tree
    paths = [view._run(best_path_at(view._session, tree, [index], "compact")) for index in (0, 1)]
    assert list(map(str, paths)) == ["locate('heading', 'Shop')", "locate(text='Open daily')"]


def test_a_named_secret_that_the_page_shows_is_left_out(page: Page, server) -> None:
    page.load("<button>Copy all</button><button id=t>Copy kumquat-41</button>")
    view = axbridge.attach(page.evaluate, secrets={"key": axbridge.Secret("kumquat-41", server.origin)})
    assert repr(view.locator_for("#t")) == "locate('button', text='Copy').nth(1)"


def test_what_does_not_show_has_none(page: Page, view: View) -> None:
    page.load("<p>Hello <button id=t hidden>Pay</button>")
    with pytest.raises(BridgeError, match="does not show"):
        view.locator_for("#t")
