"""Secrets that the host knows: by name, or because it filled them."""

import traceback

import pytest

import axbridge
from axbridge import BridgeError, Secret
from support.acting import fails, target
from support.page import Page

VALUE = "hunter-22"


def bank_view(page: Page, sent: list[str], origin: str | None = None, **settings: object) -> axbridge.View:
    def evaluate(script: str) -> str:
        sent.append(script)
        return page.evaluate(script)

    return axbridge.attach(evaluate, secrets={"bank": Secret(VALUE, [origin or page.server.origin])}, **settings)


@pytest.mark.parametrize("action", ["fill", "type"])
@pytest.mark.parametrize("field", ["<input id=t>", "<div id=t contenteditable>&nbsp;</div>"])
def test_a_named_secret_is_entered_and_never_shown(page: Page, action: str, field: str) -> None:
    view = bank_view(page.load(field), [], reveal="#t")
    outcome = getattr(view, action)(target(view), secret="bank")
    assert page.value("(t.value || t.textContent).trim()") == VALUE
    assert "hunter" not in f"{outcome.to_dict()}{page.raw(reveal=['#t'])}"


def test_a_named_secret_is_not_sent_to_another_origin(page: Page, other_server) -> None:
    sent: list[str] = []
    view = bank_view(page.load("<input id=t>"), sent, other_server.origin)
    with fails("origin_denied"):
        view.fill(target(view), secret="bank")
    with fails("bad_request", naming="Secrets: bank"):
        view.fill(target(view), secret="bnak")
    assert not any(VALUE in script for script in sent)


def test_a_page_that_comes_after_the_hosts_check_is_not_given_the_secret(page: Page, other_server) -> None:
    spy = other_server.add("<script>seen = ''; __AXBRIDGE__ = {call: (_, params) => seen = params.text}</script>")

    def evaluate(script: str) -> str:
        return (page.goto(spy) if VALUE in script else page).evaluate(script)

    page.load("<input id=t>")
    with fails("origin_denied"):
        axbridge.attach(evaluate).fill("#t", Secret(VALUE, page.server.origin))
    assert page.value("seen") == ""


@pytest.mark.engines("webkit", "chromium69")
def test_the_runtime_checks_the_origin_of_the_frame_that_holds_the_field(page: Page, other_server) -> None:
    """Two ports of one host can read each other once both have set `document.domain`, except in new Chromium."""
    relax = "<script>document.domain = document.domain</script>"
    inner = other_server.add(f"{relax}<input aria-label=Theirs>")
    middle = page.server.add(f"{relax}<iframe src={inner}></iframe>")
    page.load(f"{relax}<iframe src={middle}></iframe><iframe srcdoc='<input aria-label=Ours>'></iframe>")
    view = bank_view(page, [])
    snapshot = view.snapshot()
    assert view.fill(snapshot.find("textbox", "Ours"), secret="bank").node.state["filled"]
    with fails("origin_denied", naming=other_server.origin):
        view.fill(snapshot.find("textbox", "Theirs"), secret="bank")


def test_what_was_filled_stays_hidden_on_later_pages_which_are_not_told(page: Page) -> None:
    sent: list[str] = []
    view = bank_view(page.load("<input id=t type=password><input id=u>"), sent)
    view.type(target(view), "corr")
    view.type(target(view), "ect-horse")
    view.fill(target(view, "u"), "Lisbon")
    sent.clear()
    page.load(f"<p>Lisbon</p><button onclick=this.remove()>Use correct-horse</button><p>{'x' * 232} correct-horse</p>")
    snapshot = view.snapshot()
    assert '"Lisbon"' in snapshot.to_text()
    assert "corr" not in str(snapshot.to_dict())
    assert view.click(snapshot.find("button", "Use [redacted]")).effect == "changed"
    assert not any("horse" in script for script in sent)


def test_reveal_shows_what_was_filled_into_this_page(page: Page, view: axbridge.View) -> None:
    page.load("<input id=t name=otp>")
    view.fill(target(view), "739154")
    assert [view.snapshot(reveal=reveal).find("textbox").value for reveal in ("#t", None)] == ["739154", ""]


@pytest.mark.engines("chromium")
def test_no_frame_of_a_traceback_holds_the_text(page: Page) -> None:
    def evaluate(script: str) -> str:
        if VALUE in script:
            raise OSError(script[script.index(VALUE) :])
        return page.evaluate(script)

    page.load("<input id=t>")
    secret = Secret(VALUE, page.server.origin)
    for node, text in [("#t", VALUE), (5, VALUE), ("#t", secret)]:
        with pytest.raises(BridgeError) as caught:
            axbridge.attach(evaluate).fill(node, text)
        ours = caught.value.__traceback__.tb_next
        assert VALUE not in "".join(
            traceback.TracebackException(BridgeError, caught.value, ours, capture_locals=True).format()
        )
    assert VALUE not in repr(secret)
