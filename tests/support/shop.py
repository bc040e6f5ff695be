"""The demo shop's whole flow, for any host: it needs nothing but a view."""

import io

import pytest
from PIL import Image

from axbridge import BridgeError, Node, UploadFile, View
from support.toolchain import ROOT

SHOP = ROOT / "demo/shop"
PASSWORD = "correct horse"
CARD = "4242424242424242"


def run_shop_flow(view: View) -> None:
    """Use every part of a freshly loaded shop, and assert what the shop says at each step."""
    _search(view)
    _fill_the_cart(view)
    _order(view)
    _sign_in(view)
    _add_a_photo(view)
    _chat_and_subscribe(view)


def payment_origin(server) -> str:
    """The shop takes its payment frame from the other name of its own server."""
    return server.origin.replace("127.0.0.1", "localhost")


def pay_by_card(view: View) -> None:
    """In a freshly loaded shop, with a view that joins the payment frame."""
    view.click(_in_row(view, "Desk lamp", "button", "Add to cart"))
    view.click(_find(view, "button", "Checkout"))
    assert 'textbox "Card number"' in view.click(_find(view, "button", "Pay by card")).text
    assert "has 16 digits" in view.click(_find(view, "button", "Pay")).text
    assert CARD not in view.fill(_find(view, "textbox", "Card number"), CARD).text + view.snapshot().to_text()
    assert "Order 1 placed" in view.click(_find(view, "button", "Pay")).text


def sign_in_by_popup(view: View) -> None:
    """For a host that reaches new windows, on a shop where nobody is signed in."""
    assert view.click(_find(view, "button", "Use Demo ID")).opened.endswith("/demo-id.html")
    with view.new_window(timeout=30) as popup:
        popup.fill(popup.wait_for("textbox", "Your name", timeout=30), "Kim")
        assert popup.click(_find(popup, "button", "Continue to Demo Shop")).closed
    view.wait_for(text="Signed in as Kim")


def photo() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (4, 3)).save(file, "PNG")
    return file.getvalue()


def _find(view: View, role: str, name: str) -> Node:
    return view.snapshot().find(role, name)


def _in_row(view: View, text: str, role: str, name: str) -> Node:
    """Tell look-alike controls apart as a reader does: each comes after the text of its row."""
    nodes = view.snapshot().nodes()
    control = None
    for index, node in enumerate(nodes):
        if node.name == text:
            control = next((each for each in nodes[index:] if (each.role, each.name) == (role, name)), control)
    assert control, f"No {role} {name!r} follows {text!r}"
    return control


def _search(view: View) -> None:
    assert "1 product" in view.fill(_find(view, "searchbox", "Search products"), "lamp").text
    view.click(_find(view, "button", "Add to cart"))
    assert "4 products" in view.click(view.snapshot().find("button", hint="clear")).text


def _fill_the_cart(view: View) -> None:
    assert "Cart (2)" in view.click(_in_row(view, "Canvas tote", "button", "Add to cart")).text
    assert "$105" in view.fill(_in_row(view, "Canvas tote", "spinbutton", "Quantity"), "3").text
    assert "$66" in view.click(_in_row(view, "Desk lamp", "button", "Remove")).text
    assert "$70" in view.select(_find(view, "combobox", "Country"), "Japan").text
    assert "$73" in view.check(_find(view, "checkbox", "Gift wrap"), True).text


def _order(view: View) -> None:
    checkout = _find(view, "button", "Checkout")
    assert "3 items to Japan for $73." in view.click(checkout).text
    view.press(_find(view, "button", "Cancel"), "Escape")
    view.wait_for(role="dialog", gone=True)
    view.click(checkout)
    view.click(_find(view, "button", "Place order"))
    view.wait_for(text="Order 1 placed")
    with pytest.raises(BridgeError) as caught:
        view.click(checkout)
    assert caught.value.code == "disabled"


def _sign_in(view: View) -> None:
    view.fill(_find(view, "textbox", "Email"), "kim@example.org")
    assert "needs 8 characters" in view.click(_find(view, "button", "Sign in")).text
    password = _find(view, "textbox", "Password")
    assert PASSWORD not in view.fill(password, PASSWORD).text + view.snapshot().to_text()
    assert "Signed in as kim@example.org" in view.press(password, "Enter").text


def _add_a_photo(view: View) -> None:
    view.upload(_find(view, "button", "Add a photo"), UploadFile("photo.png", photo()))
    view.wait_for(text="Added photo.png, 4 by 3 pixels.")


def _chat_and_subscribe(view: View) -> None:
    """The chat is in a shadow root, and the newsletter in a frame."""
    view.fill(_find(view, "textbox", "Message"), "Where is it?")
    assert "You: Where is it?" in view.click(_find(view, "button", "Send")).text
    view.click(_find(view, "button", "Subscribe"))
    assert _find(view, "button", "Subscribe").state.get("pressed") is True
