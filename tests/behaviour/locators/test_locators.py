import re
import traceback

import pytest

import axbridge
from axbridge import BridgeError, View
from axbridge.testing import assert_absent, assert_present, expect
from support.page import Page

ROW = """<li data-testid=row-{0}><span>{0}</span> <input aria-label=Amount value={1}>
<button onclick="parentNode.remove()">Drop</button></li>"""
LIST = f"<h1>Basket</h1><ul>{ROW.format('Rice', 2)}{ROW.format('Beans', 0)}{ROW.format('Tea', 5)}</ul>"
CARDS = """<div class=card><div><b>Rice</b></div><div><button onclick="this.append('!')">Drop</button></div></div>
<div class=card><div><b>Salt</b></div></div>"""


def failure(call, kind=BridgeError):
    with pytest.raises(kind) as caught:
        call()
    return caught.value


def test_a_control_is_found_by_its_row(page: Page, view: View) -> None:
    drop = view.locate("listitem", text="Beans").locate("button", "Drop")
    page.load(LIST)
    drop.click()
    assert [row.text() for row in view.locate("listitem").all()] == ["Rice Drop", "Tea Drop"]
    view.fill(view.locate(test_id=re.compile("(?i)tea\\Z")).locate("textbox"), "7")
    assert view.locate("textbox").last.node().value == "7"
    assert view.locate("listitem").nth(-2).locate(value="2").count() == 1
    assert view.locate("listitem").nth(-3).locate("textbox").count() == 0
    assert view.locate("textbox", focused=True).count() == view.locate("heading", state={"level": 1}).count() == 1


def test_a_text_stands_for_its_card_and_never_for_the_next(page: Page, view: View) -> None:
    page.load(CARDS)
    assert view.locate(text="Salt").locate("button").count() == 0
    assert view.locate(text="Rice").locate("button").click().node.name == "Drop!"


def test_the_text_of_a_nested_item_is_not_also_its_parents(page: Page, view: View) -> None:
    page.load("<ul><li>Food<ul><li>Rice<li>Tea</ul></ul>")
    assert view.locate("listitem", text="Rice").text() == "Rice"


def test_an_action_waits_until_it_can_be_done_and_is_sent_once(page: Page, view: View) -> None:
    page.load("<div id=veil style='position:fixed;top:0;left:0;width:100%;height:100%'></div>").run(
        """window.taps = 0;
        setTimeout(() => document.body.insertAdjacentHTML('afterbegin', '<button id=t disabled>Pay</button>'), 200);
        setTimeout(() => { t.disabled = false; t.onclick = () => taps++ }, 500);
        setTimeout(() => veil.remove(), 800)"""
    )
    view.locate("button", "Pay", timeout=30).click()
    assert page.value("taps") == 1


def test_a_failure_is_a_few_lines_with_the_nearest(page: Page, view: View) -> None:
    page.load(LIST + "<button disabled>Check out</button>")
    missing = failure(view.locate("listitem", text="Ryce", timeout=0).locate("button").click)
    assert (missing.code, missing.dispatched) == ("not_found", "no")
    assert missing.message.startswith(
        "nothing matches locate('listitem', text='Ryce'). The nearest are:\n  listitem ~\"Rice"
    )
    assert len(traceback.extract_tb(missing.__traceback__)) <= 3
    assert failure(view.locate("link", "Checkout", timeout=0).click).message.endswith('button "Check out" disabled')
    twice = failure(view.locate("button", "Drop", timeout=0).click)
    assert (twice.code, twice.message.count('\n  button "Drop"')) == ("ambiguous", 3)
    assert "was not ready in 0 s" in failure(view.locate("button", "Check out", timeout=0).click).message


@pytest.mark.parametrize(
    ("terms", "words"),
    [({}, "needs a role"), ({"role": "buton"}, "'button'"), ({"text": 3}, "a string"), ({"chequed": True}, "checked")],
)
def test_bad_terms_are_refused_at_once(terms, words):
    with pytest.raises(ValueError, match=words):
        axbridge.attach(lambda script: "").locate(**terms)


def test_expect_tries_again_until_it_passes(page: Page, view: View) -> None:
    page.load(LIST + "<input type=checkbox id=gift><p role=status id=note>Saving</p>").run(
        "setTimeout(() => { note.textContent = 'Saved  3'; gift.checked = true; location.hash = 'done' }, 300)"
    )
    expect(view.locate("status"), timeout=30).to_have_text("Saved 3")
    expect(view.locate("checkbox")).to_be_checked()
    expect(view).to_have_url(re.compile("#done$"))
    expect(view.locate(text="Saving")).not_to_be_visible()
    expect(view.locate("listitem")).to_have_count(3)
    expect(view.locate("listitem", text="Beans").locate("textbox")).to_have_value("0")
    expect(view.locate("list")).not_to_contain_text("Salt")


def test_each_expectation_can_fail(page: Page, view: View) -> None:
    page.load(LIST)
    heading, rows, absent = (expect(view.locate(role), timeout=0) for role in ("heading", "listitem", "dialog"))
    cases = {
        "not to be visible, but after 0 s it matches:\n  heading": heading.to_be_hidden,
        "3 elements match": rows.to_be_visible,
        "to match 2 elements": lambda: rows.to_have_count(2),
        "to have the text 'Bask'": lambda: heading.to_have_text("Bask"),
        "nothing matches locate('dialog')": lambda: absent.not_to_have_text("Hello"),
        'value="2"': lambda: expect(view.locate("textbox").first, timeout=0).to_have_value("3"),
        "disabled=True": heading.to_be_disabled,
        "it is at 'http": lambda: expect(view, timeout=0).to_have_url("/cart"),
    }
    for words, assertion in cases.items():
        assert words in str(failure(assertion, AssertionError))


def test_a_locator_tells_nothing_of_a_secret(page: Page, view: View) -> None:
    page.load("<p><input type=password aria-label=Pin value=kumquat-41> was kumquat-41</p>")
    assert view.locate(text="kumquat").count() == view.locate(value=re.compile("kum")).count() == 0
    assert view.locate(text=re.compile("kumquat")).count() == 0
    assert "kumquat" not in view.locate("paragraph").text() + str(failure(view.locate("link", timeout=0).click))
    assert "secret field" in str(failure(lambda: expect(view.locate("textbox")).not_to_have_value("x")))


def test_an_assertion_knows_its_roles(page: Page, view: View) -> None:
    page.load("<div onclick=''>Open</div>")
    assert assert_present(view, "clickable").hint == view.locate("clickable").text() == "Open"
    assert "did you mean 'button'" in str(failure(lambda: assert_absent(view, "buton")))


def test_a_switch_that_keeps_a_hidden_one_for_its_form_matches_once(page, view):
    page.load("<x-switch role=switch aria-label=Wifi><label><input type=checkbox role=switch hidden>Wifi</label>")
    assert view.locate("switch", "Wifi").count() == 1
