"""Controlled forms in React and Vue. The truth is the framework's state, never the DOM."""

from collections.abc import Callable

import pytest

from support.apps import App


@pytest.fixture(params=["react", "vue"])
def app(request: pytest.FixtureRequest, show: Callable[..., App]) -> App:
    return show(request.param)


def test_a_form_is_filled_in_and_sent(app: App) -> None:
    view, before = app.view, app.state
    assert app.refusal("click", app.find("button", "Send")) == ("disabled", "no")
    view.fill(app.find("textbox", "Name"), "김하나 😀")
    view.fill(app.find("textbox", "Notes"), "one\n  two")
    assert "hunter2" not in view.fill(app.find("textbox", "Password"), "hunter2").text
    view.fill(app.find("textbox", "Date"), "2031-02-28")
    view.check(app.find("checkbox", "Terms"), True)
    view.check(app.find("switch", "Alerts"), True)
    view.check(app.find("radio", "Pro"), True)
    view.select(app.find("combobox", "Country"), "Japan")
    view.select(app.find("listbox", "Toppings"), ["Basil", "Onion"])
    view.fill(app.find("slider", "Volume"), "7")
    assert 'dialog "Are you sure?"' in view.press(app.find("textbox", "Name"), "Enter").text
    view.click(app.find("button", "Confirm"))
    assert app.state == before | {
        "name": "김하나 😀",
        "notes": "one\n  two",
        "password": "hunter2",
        "date": "2031-02-28",
        "terms": True,
        "alerts": True,
        "plan": "Pro",
        "country": "JP",
        "toppings": ["Basil", "Onion"],
        "volume": "7",
        "sent": "김하나 😀",
    }


def test_a_change_that_the_app_rejects_is_a_failure(app: App) -> None:
    before = app.state
    attempts = [
        ("fill", "textbox", "Digits", "abc"),
        ("fill", "textbox", "Undone", "new"),
        ("check", "checkbox", "Stuck box", True),
        ("check", "checkbox", "Undone box", True),
        ("select", "combobox", "Stuck select", "Two"),
        ("fill", "slider", "Stuck slider", "7"),
    ]
    for action, role, name, value in attempts:
        assert app.refusal(action, app.find(role, name), value) == ("no_effect", "yes"), name
    assert app.refusal("fill", app.find("textbox", "Locked"), "new") == ("disabled", "no")
    assert app.state == before


def test_text_that_the_app_puts_in_capitals_is_reformatted(app: App) -> None:
    for name, key in (("Upper", "upper"), ("Late upper", "lateUpper")):
        assert app.view.fill(app.find("textbox", name), "abc").reformatted
        assert app.state[key] == "ABC"
