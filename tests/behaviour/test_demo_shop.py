import pytest

from support.page import Page
from support.toolchain import ROOT
from support.wire import words

SHOP = ROOT / "demo/shop"


@pytest.fixture
def shop(page: Page) -> Page:
    return page.goto(page.server.mount(SHOP) + "index.html")


def test_the_tree_has_every_part_from_http_and_from_a_file(shop: Page) -> None:
    offered = shop.offered()
    assert offered.count("Add to cart") == 4
    assert {"Search products", "clear", "Country", "Password", "Send", "Subscribe"} <= set(offered)
    assert shop.goto((SHOP / "index.html").as_uri()).offered() == offered


def test_search_filters_the_products(shop: Page) -> None:
    shop.run("query.value = 'LAMP'; query.dispatchEvent(new Event('input'))")
    assert words(shop.tree(root="#products")) == "Desk lamp $39 Add to cart"


def test_an_order_goes_through_the_dialog(shop: Page) -> None:
    shop.run("const add = products.querySelector('button'); add.click(); add.click(); country.value = 'JP'")
    assert shop.node("spinbutton", "Quantity")["value"] == "2"
    assert shop.run("checkout.click()").offered() == ["Pay by card", "Place order", "Cancel"]
    assert "2 items to Japan for $32." in words(shop.node("dialog"))
    assert "Order 1 placed" in shop.run("place.click()").text()
    assert shop.node("button", "Checkout")["state"]["disabled"]


def test_sign_in_checks_the_password(shop: Page) -> None:
    submit = "email.form.querySelector('button').click()"
    shop.run(f"email.value = 'kim@example.org'; password.value = 'short'; {submit}")
    assert "8 characters" in words(shop.node("alert"))
    assert "Signed in as kim@example.org" in shop.run(f"password.value = 'long enough'; {submit}").text()


def test_the_chat_and_the_newsletter_respond(shop: Page) -> None:
    shop.run(
        "const chat = document.querySelector('help-chat').shadowRoot;"
        "chat.querySelector('input').value = 'Hello'; chat.querySelector('button').click(); frames[0].subscribe.click()"
    )
    assert "You: Hello" in words(shop.node("log"))
    assert shop.node("button", "Subscribe")["state"]["pressed"]
