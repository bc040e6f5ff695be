from axbridge.testing import expect
from support.pantry import EMAIL


def test_sign_in_needs_both_fields_and_the_right_password(app):
    button = app.locate("button", "Sign in")
    app.locate("textbox", "Email").fill(EMAIL)
    expect(button).to_be_disabled()
    app.locate("textbox", "Password").fill("not-the-one-4")
    button.click()
    expect(app.locate("alert")).to_have_text("Wrong email or password")


def test_sign_in_says_when_the_server_fails(app, sign_in, pantry):
    pantry.is_down = True
    sign_in()
    expect(app.locate("alert")).to_have_text("Something went wrong")
    assert 'request "POST /api/login" status=500' in app.logs()


def test_sign_in_leads_to_the_list(app, sign_in):
    sign_in()
    expect(app).to_have_url("/#/items")
    expect(app.locate("status")).to_have_text("20 of 50")


def test_signing_out_asks_first(signed_in):
    signed_in.locate("button", "Sign out").click()
    signed_in.locate("alertdialog", "Sign out?").locate("button", "Leave").click()
    expect(signed_in.locate("heading")).to_have_text("Welcome")


def test_search_narrows_the_list(signed_in):
    signed_in.locate("searchbox").fill("rice")
    expect(signed_in.locate("listitem")).to_have_count(5)
    expect(signed_in.locate("listitem").first).to_have_text("Black rice")
    signed_in.locate("searchbox").fill("caviar")
    expect(signed_in.locate("status")).to_have_text("Nothing found")


def test_the_list_loads_more_as_it_scrolls(signed_in):
    signed_in.scroll_to(text="White vinegar")
    expect(signed_in.locate("listitem")).to_have_count(50)


def test_a_swipe_shows_delete_for_its_row(signed_in, pantry):
    signed_in.locate("link", "Green beans").swipe(dx=-150)
    signed_in.locate("button", "Delete").click()
    expect(signed_in.locate("status", text=" of ")).to_have_text("20 of 49")
    expect(signed_in.locate("link", "Green beans")).to_be_hidden()
    assert "Green beans" not in [item["name"] for item in pantry.items]


def test_an_item_opens_and_keeps_its_switch(signed_in):
    signed_in.locate("link", "Red beans").click()
    expect(signed_in.locate("heading", "Red beans")).to_be_visible()
    signed_in.locate("switch", "Running low").check()
    signed_in.locate("button", "back").click()
    signed_in.locate("link", "Red beans").click()
    expect(signed_in.locate("switch", "Running low")).to_be_checked()


def test_cancel_closes_the_modal_and_adds_nothing(signed_in, pantry):
    modal = open_the_modal(signed_in)
    modal.locate("button", "Cancel").click()
    expect(modal).to_be_hidden()
    assert len(pantry.items) == 50


def test_a_shelf_is_selected(signed_in):
    modal = open_the_modal(signed_in)
    modal.locate("button", "Shelf, Top").select("Fridge")
    modal.locate("button", "Save").click()
    signed_in.locate("link", "Oat milk").click()
    expect(signed_in.locate(text="Shelf:")).to_have_text("Shelf: Fridge")


def test_a_date_is_picked_from_the_next_month(signed_in):
    modal = open_the_modal(signed_in)
    modal.locate("button", "Next month").click()
    modal.locate("button", "Wednesday, April 17").click()
    modal.locate("button", "Save").click()
    signed_in.locate("link", "Oat milk").click()
    expect(signed_in.locate(text="Use by")).to_have_text("Use by 2030-04-17")


def open_the_modal(app):
    app.locate("button", "Add").click()
    modal = app.locate("dialog", "New item")
    modal.locate("textbox", "Name").fill("Oat milk")
    return modal
