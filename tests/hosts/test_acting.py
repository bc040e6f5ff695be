"""A view's part in acting and waiting, through a plain callable on a real engine."""

import datetime
import traceback

import pytest

import axbridge

pytestmark = pytest.mark.engines("chromium")
COUNTER = "<script>clicks = 0</script><button id=t onclick=clicks++>Pay</button>"


@pytest.fixture
def view(page):
    return axbridge.attach(page.evaluate, quiet_ms=20)


def refusal(call, *args, **options):
    with pytest.raises(axbridge.BridgeError) as caught:
        call(*args, **options)
    return caught.value.code, caught.value.dispatched


def test_a_ref_means_what_the_caller_was_last_told(page, view):
    page.load(COUNTER)
    ref = view.snapshot().find("button").ref
    page.run("t.textContent = 'Delete'")
    assert refusal(view.click, ref) == ("changed", "no")
    assert view.wait_for("button").ref == ref
    assert view.click(ref).effect == "none_observed"
    assert page.value("clicks") == 1


def test_nothing_from_an_earlier_document_hits_this_one(page, view):
    one_shot = axbridge.parse_reply(page.load(COUNTER).raw()).find("button")
    old = view.snapshot(include_selectors=True).find("button")
    page.load(COUNTER)
    assert refusal(view.click, old.ref) == ("stale_ref", "no")
    view.snapshot()
    assert refusal(view.click, old.ref) == ("stale_ref", "no")
    page.load(COUNTER)
    other = axbridge.attach(page.evaluate)
    assert other.snapshot().find("button").ref == one_shot.ref
    assert refusal(other.click, one_shot) == ("stale_ref", "no")
    assert page.value("clicks") == 0


def test_a_node_without_a_ref_needs_a_selector(page, view):
    page.load("<div style=height:3000px></div><h1>End</h1>")
    assert refusal(view.scroll, view.snapshot().find("heading")) == ("bad_request", "no")
    view.scroll(view.snapshot(include_selectors=True).find("heading"))
    assert page.value("scrollY") > 2000


@pytest.mark.parametrize("navigates", [True, False])
def test_an_action_whose_reply_is_lost_is_not_run_again(page, navigates):
    clicks = []

    def lossy(script):
        reply = page.evaluate(script)
        if '.call("click"' not in script:
            return reply
        page.wait_until("clicks")
        clicks.append(page.value("clicks"))
        if navigates:
            page.load(COUNTER)
        return None

    page.load(COUNTER)
    view = axbridge.attach(lossy, quiet_ms=20)
    button = view.snapshot().find("button")
    if navigates:
        assert view.click(button).navigated
    else:
        assert refusal(view.click, button) == ("no_reply", "unknown")
    assert clicks == [1]


@pytest.mark.parametrize("echo", [lambda script: script[script.index('"text"') :], lambda script: int(script[100:])])
def test_a_filled_text_is_in_no_error(page, echo):
    page.load("<input type=password>")
    view = axbridge.attach(lambda script: echo(script) if '.call("fill"' in script else page.evaluate(script))
    secret = "S3CRET"
    with pytest.raises(axbridge.BridgeError) as caught:
        view.fill(view.snapshot().find("textbox"), secret)
    assert caught.value.__context__ is None
    assert secret not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("kind", "value", "text"),
    [
        ("number", 1e-7, "0.0000001"),
        ("range", 30.0, "30"),
        ("date", datetime.date(2024, 2, 29), "2024-02-29"),
        ("time", datetime.time(9, 5), "09:05"),
        ("datetime-local", datetime.datetime(2024, 2, 29, 9, 5, 7), "2024-02-29T09:05:07"),
    ],
)
def test_numbers_dates_and_times_are_filled(page, view, kind, value, text):
    page.load(f"<input id=t type={kind} aria-label=It>")
    view.fill(view.snapshot().find(name="It"), value)
    assert page.value("t.value") == text


def test_a_callable_navigates_but_has_no_real_input(page, view, server):
    page.load(COUNTER)
    assert refusal(view.click, view.wait_for("button"), native=True) == ("unsupported", "no")
    assert refusal(view.screenshot) == refusal(view.handle_dialog) == ("unsupported", None)
    url = server.add("<h1>Next</h1>")
    assert view.navigate(url).url == url
    assert view.back().navigated


def test_waiting_goes_on_across_a_navigation(page, view, server):
    page.load("<p>Loading").run(f"setTimeout(() => location = '{server.add('<h1>Done</h1>')}', 200)")
    assert view.wait_for("heading").name == "Done"
    assert view.wait_for(text="Loading", gone=True) is None
    assert refusal(view.wait_for, text="Done", gone=True, timeout=0) == ("timeout", None)
    view.wait_until_quiet()
    page.run("setInterval(() => document.body.append('.'), 10)")
    assert refusal(view.wait_until_quiet, quiet_ms=300, timeout=0.5) == ("timeout", None)


@pytest.mark.parametrize("settings", [{}, {"quiet_ms": 200}])
def test_the_quiet_time_is_sent_only_if_it_was_given(page, settings):
    scripts = []
    page.load(COUNTER)
    axbridge.attach(lambda script: scripts.append(script) or page.evaluate(script), **settings).click("#t")
    assert any("quietMs" in script for script in scripts if '.call("click"' in script) == bool(settings)
