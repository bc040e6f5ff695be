import pytest

from support.page import Page

SECRET = "7311111111111111"
FIELDS = [
    "type=password",
    "type=PASSWORD",
    "autocomplete=cc-number",
    "autocomplete='section-pay billing CC-CSC'",
    "autocomplete=cc-exp",
    "autocomplete=one-time-code",
    "autocomplete=current-password",
    "autocomplete=new-password",
    "type=number autocomplete=cc-number",
]


def assert_never_emitted(page: Page, **options: object) -> None:
    for mode in ("full", "compact", "interactive"):
        for output in ("json", "text"):
            everything = {"include_attributes": True, "include_selectors": True, "include_hidden": True}
            result = page.result(mode=mode, format=output, include_urls=True, **everything, **options)
            assert SECRET[:8] not in str(result)


@pytest.mark.parametrize("field", FIELDS)
def test_a_secret_field_shows_only_that_it_is_filled(page: Page, field: str) -> None:
    page.load(f"<input {field} value={SECRET}><input id=t {field}><input {field}>").run(f"t.value = '{SECRET}'")
    assert [node.get("state", {}).get("filled") for node in page.controls()] == [True, True, None]
    assert_never_emitted(page)


@pytest.mark.parametrize(
    "html",
    [
        "<label><input type=checkbox> Remember {}</label>",
        "<button aria-labelledby=s></button>{}",
        "<button aria-describedby=p>Go</button><p id=p hidden>{}</p>",
        "<div onclick=''>{}</div>",
        "<table><tr><th>Card<tr><td>{}</table>",
        "<div contenteditable>Note {}</div>",
    ],
)
def test_a_secret_does_not_leak_through_another_element(page: Page, html: str) -> None:
    assert_never_emitted(page.load(html.format(f"<input id=s autocomplete=cc-number value={SECRET}>")))


def test_a_hidden_input_is_secret(page: Page) -> None:
    assert_never_emitted(page.load(f"<input id=s type=hidden value={SECRET}><button aria-labelledby=s></button>"))


def test_a_card_select_and_textarea_are_secret(page: Page) -> None:
    page.load(f"<textarea autocomplete=one-time-code>{SECRET}</textarea>")
    assert_never_emitted(page)
    page.load("<select id=t autocomplete=cc-exp-month><option>01<option selected>02</select>")
    assert page.by_id().get("value") is None
    assert not [node for node in page.nodes("option") if node.get("state", {}).get("selected")]


def test_a_password_stays_secret_after_a_show_toggle(page: Page) -> None:
    page.load(f"<input id=t type=password value={SECRET}>").result()
    assert page.run("t.type = 'text'").by_id()["state"]["filled"]
    assert_never_emitted(page)


def test_secrets_in_shadow_roots_and_frames(page: Page) -> None:
    field = f"<input type=password value={SECRET}><input class=pin value={SECRET}>"
    page.load(f"<div id=host></div><iframe srcdoc='{field}'></iframe>")
    page.run(f"host.attachShadow({{mode: 'open'}}).innerHTML = '{field}'")
    assert [node["state"]["filled"] for node in page.controls(redact=[".pin"])] == [True] * 4
    assert_never_emitted(page, redact=[".pin"])


@pytest.mark.parametrize(
    "html",
    [
        "<input class=pin value={}>",
        "<div class=pin><p><input value={}></div>",
        "<div class=pin contenteditable>{}</div>",
        "<p>Account <b class=pin>{}</b></p>",
        "<button>Pay with <b class=pin>{}</b></button>",
        "<button aria-labelledby=s></button><div class=pin><b id=s>{}</b></div>",
        "<div onclick=''><b class=pin>{}</b></div>",
        "<div class=pin role=slider aria-valuenow={}>x</div>",
    ],
)
def test_redact_makes_more_elements_secret(page: Page, html: str) -> None:
    assert SECRET in page.load(html.format(SECRET)).raw()
    assert_never_emitted(page, redact=[".other", ".pin"])


def test_root_inside_a_redacted_element_is_still_secret(page: Page) -> None:
    assert_never_emitted(page.load(f"<div class=pin><p id=t>{SECRET}</p></div>"), redact=[".pin"], root="#t")
