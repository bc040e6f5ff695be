"""What was in a secret field is hidden wherever the page puts it."""

import re

import pytest

import axbridge
from support.page import Page

EVERYTHING = {"include_attributes": True, "include_selectors": True, "include_urls": True}


def texts(page: Page, html: str, **options: object) -> list[str]:
    live = page.load(html).result(format="text", **options)["text"]
    return [live, axbridge.extract(html, url=page.server.origin, **options).to_text()]


@pytest.mark.parametrize(
    "copy",
    [
        "<p>Yours is p@ss w/örd&amp;9, remember</p>",
        "<title>p@ss w/örd&amp;9</title>",
        "<button data-echo='p@ss w/örd&amp;9'>Go</button>",
        "<a href='/next?p=p%40ss+w%2F%C3%B6rd%269'>Next</a>",
        "<a href='/next?to=%2F%3Fp%3Dp%2540ss%2520w%252f%25c3%25b6rd%25269'>Next</a>",
        "<button style=text-transform:uppercase>p@ss w/örd&amp;9</button>",
        f"<p>{'x' * 232} p@ss w/örd&amp;9 and more</p>",
    ],
)
def test_a_copy_is_replaced(page: Page, copy: str) -> None:
    for text in texts(page, f"{copy}<input type=password hidden value='p@ss w/örd&amp;9'>", **EVERYTHING):
        assert "[red" in text.lower()
        assert "p@" not in text.lower()
        assert not re.search("p%(25)?40", text)


def test_a_short_value_leaves_prices_alone(page: Page) -> None:
    kept = "123 reviews, $123, 123.00, $4821, 4821.50, 4821 €, order 94821"
    html = f"<input name=cvv value=123><input name=pin value=4821><p>{kept}</p><p>CVV: 123, you typed 4821.</p>"
    for text in texts(page, html):
        assert kept in text
        assert "CVV: [redacted], you typed [redacted]." in text


def test_a_card_number_is_found_however_it_is_grouped(page: Page) -> None:
    parts = "".join(f"<input maxlength=4 value={part}>" for part in ("4000", "0566", "5566", "5556"))
    for text in texts(page, f"<p>4000-0566-5566-5556 ends in 5556</p><form>{parts}</form>"):
        assert '"[redacted] ends in 5556"' in text


def test_an_address_keeps_all_but_its_secret_parameters(page: Page) -> None:
    link = "http://kim:abc@a.test/?q=rice&user%5Bpassword%5D=abc&code=US&pageToken=abc#access_token=abc"
    hidden = "?q=rice&user%5Bpassword%5D=[redacted]&code=US&pageToken=abc#access_token=[redacted]"
    for text in texts(page, f"<a href='{link}'>Go</a>", include_urls=True):
        assert f"http://kim:[redacted]@a.test/{hidden}" in text
    assert page.run("history.replaceState(null, '', '?otp=739154')").result()["url"].endswith("?otp=[redacted]")


def test_a_value_is_followed_after_its_field_has_gone(page: Page) -> None:
    page.load("<input id=t type=password><p id=out></p>").result()
    page.run("out.textContent = t.value = 'hunter22'; t.remove()")
    assert page.lines() == ['"[redacted]"']


def test_a_part_of_the_page_is_read_without_a_secret_from_a_shadow_root(page: Page) -> None:
    page.load("<p id=out>hunter22</p><p id=host></p>")
    page.run("host.attachShadow({mode: 'open'}).innerHTML = '<input type=password value=hunter22>'")
    assert "hunter" not in page.raw(root="#out")


def test_boxes_that_draw_a_hidden_inputs_code_are_secret(page: Page) -> None:
    slots = "".join(f"<div>{digit}</div>" for digit in "7391")
    page.load(f"<div><div>{slots}</div><div><input autocomplete=one-time-code value=7391></div></div><p>Step 3</p>")
    assert [line for line in page.lines() if line.startswith('"')] == ['"[redacted]"'] * 4 + ['"Step 3"']


def test_a_control_whose_name_holds_a_copy_can_still_be_clicked(page: Page) -> None:
    page.load("<input type=password value=hunter22><button onclick='this.remove()'>Use hunter22 now</button>")
    view = axbridge.attach(page.evaluate)
    assert view.click(view.snapshot().find("button", "Use [redacted] now")).effect == "changed"
    assert "hunter" not in str(view.check_page().to_dict())


def test_an_observer_learns_what_a_user_types_before_the_page_empties_the_field(
    page: Page, view: axbridge.View
) -> None:
    page.load("<input id=t name=otp><p id=out></p>")
    with view.observe() as observer:
        page.run("t.value = '739154'; t.dispatchEvent(new Event('input')); out.textContent = t.value; t.value = ''")
        assert observer.poll(10)[-1].snapshot.find("text").name == "[redacted]"


def test_a_masked_editor_is_filled_and_followed(page: Page, view: axbridge.View) -> None:
    page.load("""<div id=t contenteditable style=-webkit-text-security:disc oninput='out.textContent = textContent'>
        </div><p id=out></p>""")
    outcome = view.fill("#t", "hunter22")
    assert page.value("out.textContent.trim()") == "hunter22"
    assert outcome.node.state["filled"]
    assert "hunter" not in str(outcome.to_dict())


def test_a_labelled_secret_field_may_leave_the_page(page: Page, view: axbridge.View) -> None:
    page.load("<div id=box><p id=l>Password</p><input type=password aria-labelledby=l></div><p id=out></p>")
    view.fill("input", "hunter-22")
    page.run("box.remove(); out.textContent = 'It was hunter-22'")
    assert page.lines() == ['"It was [redacted]"']
