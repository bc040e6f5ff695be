import pytest

import axbridge
from axbridge import BridgeError
from axbridge.testing import expect, trace
from support.traces import pictures, serve_sign_in, shows_red


def leaks(path, *secrets):
    text = "".join(part.partition('"')[2] for part in f'"{path.read_text()}'.split(";base64,"))
    return [secret for secret in secrets if secret in text]


def test_what_is_entered_is_in_no_title_source_line_log_or_failure(playwright_page, server, path, read):
    view = axbridge.attach(playwright_page, early=True, secrets={"bank": axbridge.Secret("alpha-11", server.origin)})
    with pytest.raises(AssertionError), trace(view, path) as run:  # noqa: PT012
        view.navigate(serve_sign_in(server) + "?access_token=bravo22bravo22bravo22")
        run.note("with charlie-33")
        view.fill("#password", "charlie-33")
        view.click("#go")
        view.fill("#password", "d\u00e9lta\x2d44")
        view.fill("#password", "Qz")
        view.fill("#password", 73519024)
        view.press("#password", "§")
        view.fill("#password", secret="bank")
        with pytest.raises(BridgeError, match="not_found"):
            view.locate("textbox", "Pasword", timeout=0).fill("echo-55")
        with pytest.raises(BridgeError, match="secret field"):
            expect(view.locate("textbox", "Password")).to_have_value("foxtrot-66")
        assert playwright_page.input_value("#password") == "other"
    assert leaks(path, "alpha", "bravo", "charlie", "lta-4", "lta\\x", "Qz", "73519", "§", "echo", "foxtrot") == []
    assert "fill('#password', secret='bank')" in read().inner_text("main")


def test_a_secret_is_masked_in_pictures_from_before_it_was_entered(view, server, path):
    url = server.add("<p style='color: red; font-size: 40px'>Code: 493817</p><input autocomplete=one-time-code>")
    with trace(view, path):
        view.navigate(url)
    assert all(map(shows_red, pictures(path)))
    with trace(view, path):
        view.navigate(url)
        view.fill("input", "493817")
    assert [shows_red(picture) for picture in pictures(path)] == [False] * 3
    assert leaks(path, "493817") == []


def test_a_selector_that_comes_late_takes_the_earlier_steps_out(view, server, path):
    url = server.add("<p style='color: red; font-size: 40px'>Golf77</p>")
    with trace(view, path):
        view.navigate(url)
        view.snapshot(redact="p")
    assert [shows_red(picture) for picture in pictures(path)] == [False]
    assert leaks(path, "Golf77") == []
