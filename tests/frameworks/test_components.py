"""Ionic's and Shoelace's web components. The truth is what their own events told the app."""

from collections.abc import Callable

import pytest

from support.apps import App

# Neither library supports Chromium 69, or starts on it.
pytestmark = pytest.mark.engines("chromium", "webkit")


@pytest.fixture(params=["ionic", "shoelace"])
def app(request: pytest.FixtureRequest, show: Callable[..., App], engine_name: str) -> App:
    return show(request.param, mode="ios" if engine_name == "webkit" else "md")


def test_a_form_is_filled_in_and_sent(app: App) -> None:
    view, before = app.view, app.state
    view.fill(app.find("textbox", "Name"), "김하나")
    view.fill(app.find("textbox", "Notes"), "one\n  two")
    assert "hunter2" not in view.fill(app.find("textbox", "Password"), "hunter2").text
    view.check(app.find("radio", "Pro"), True)
    view.click(app.find("button", "Send"))
    view.wait_for(role="button", name="Confirm")
    view.click(app.find("button", "Confirm"))
    view.wait_for(role="dialog", gone=True)
    assert app.state == before | {
        "name": "김하나",
        "notes": "one\n  two",
        "password": "hunter2",
        "plan": "Pro",
        "sent": "김하나",
    }


def test_a_checkbox_and_a_switch_go_on_and_off(app: App) -> None:
    for role, name in (("checkbox", "Terms"), ("switch", "Alerts")):
        for wanted in (True, False):
            app.view.check(app.find(role, name), wanted)
            assert app.state[name.lower()] is wanted


def test_a_slider_is_set(app: App) -> None:
    app.view.fill(app.find("slider", "Volume"), "7")
    assert app.state["volume"] == 7


def test_enter_submits(app: App) -> None:
    app.view.press(app.find("textbox", "Name"), "Enter")
    app.view.wait_for(role="dialog", name="Are you sure?")


def test_an_ionic_select_is_set_through_its_dialog(show: Callable[..., App]) -> None:
    app = show("ionic")
    app.view.click(app.find("button", "Country, Korea"))
    app.view.wait_for(role="radio", name="Japan")
    app.view.check(app.find("radio", "Japan"), True)
    app.view.click(app.find("button", "OK"))
    app.view.wait_for(role="button", name="Country, Japan")
    assert app.state["country"] == "JP"


def test_an_ionic_select_is_set_at_once(show: Callable[..., App]) -> None:
    app = show("ionic")
    assert app.refusal("select", app.find("button", "Country, Korea"), "Mars") == ("no_such_option", "yes")
    app.view.select(app.find("button", "Country, Korea"), "Japan")
    assert app.state["country"] == "JP"


def test_a_shoelace_select_is_set_at_once_or_through_its_list(show: Callable[..., App]) -> None:
    app = show("shoelace")
    app.view.click(app.find("combobox", "Country"))
    app.view.click(app.find("option", "Japan"))
    assert app.state["country"] == "JP"
    app.view.select(app.find("combobox", "Country"), "Korea")
    assert app.state["country"] == "KR"


def test_the_outcome_tells_a_reformatted_text_from_an_undone_change(app: App) -> None:
    before = app.state
    assert app.view.fill(app.find("textbox", "Upper"), "abc").reformatted
    assert app.refusal("check", app.find("checkbox", "Stuck box"), True) == ("no_effect", "yes")
    assert app.state == before | {"upper": "ABC"}


def test_locked_components_are_refused(app: App) -> None:
    before = app.state
    assert app.refusal("fill", app.find("textbox", "Fixed"), "new") == ("readonly", "no")
    assert app.refusal("fill", app.find("textbox", "Locked"), "new") == ("disabled", "no")
    assert app.refusal("check", app.find("switch", "Locked switch"), True) == ("disabled", "no")
    assert app.refusal("click", app.find("button", "Locked button")) == ("disabled", "no")
    assert app.state == before
