import pytest

from axbridge import BridgeError
from axbridge.basics.urls import checked_base_url, resolved


@pytest.mark.parametrize(
    ("base", "url", "whole"),
    [
        ("https://shop.example/app/", "cart?x=1", "https://shop.example/app/cart?x=1"),
        ("https://shop.example/app/", "/#/cart", "https://shop.example/#/cart"),
        ("capacitor://localhost", "/cart", "capacitor://localhost/cart"),
        ("https://shop.example", "about:blank", "about:blank"),
        (None, "/cart", "/cart"),
    ],
)
def test_an_address_is_completed_as_a_link_is(base, url, whole):
    assert resolved(url, checked_base_url(base)) == whole


@pytest.mark.parametrize("base", ["", "/app", "//shop.example", "localhost:8100", "file://host/app/", 3])
def test_a_base_needs_a_scheme_and_a_host(base):
    with pytest.raises(BridgeError, match="needs a scheme and a host"):
        checked_base_url(base)
