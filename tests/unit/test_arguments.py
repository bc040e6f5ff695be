"""Bad arguments are refused before anything is sent."""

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
    ("press", [None, ""], "key"),
    ("scroll", [None, "1"], "dx"),
    ("drag", ["e1"], "target or a distance"),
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
