"""Bad arguments are refused before anything is done."""

import pytest

import axbridge

CALLS = [
    ("click", [None], "Node or a ref"),
    ("click_at", [1, float("nan")], "y must be"),
    ("fill", ["e1", b"x"], "bytes"),
    ("fill", ["e1", True], "bool"),
    ("fill", ["e1", float("inf")], "finite"),
    ("select", ["e1", [1]], "options"),
    ("check", ["e1", "false"], "checked"),
    ("press", [None, 13], "key"),
    ("scroll", [None, "1"], "dx"),
    ("drag", ["e1", 2], "target"),
    ("wait_for", [], "needs a role"),
    ("wait_for", ["link", None, None, False, -1], "timeout"),
    ("wait_until_quiet", [0.5], "quiet_ms"),
    ("handle_dialog", [False, "x"], "accept=True"),
    *(
        ("navigate", [url], "http")
        for url in ("javascript:1", " javascript:1", "java\nscript:1", "data:text/html,x", "intent://x", "/cart", None)
    ),
]


@pytest.mark.parametrize(("method", "args", "words"), CALLS)
def test_a_bad_argument_is_named(method, args, words):
    sent = []
    with pytest.raises(ValueError, match=words):
        getattr(axbridge.attach(sent.append), method)(*args)
    assert sent == []


@pytest.mark.engines("chromium")
@pytest.mark.parametrize(("method", "args", "words"), [("press", [None, ""], "key"), ("drag", ["p"], "or a distance")])
def test_what_only_one_action_asks_is_checked_by_the_runtime(page, view, method, args, words):
    page.load("<p>Text</p>")
    with pytest.raises(ValueError, match=words) as caught:
        getattr(view, method)(*args)
    assert caught.value.dispatched == "no"
