"""Which lines real touches and keys come to."""

from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from axbridge.inspector.take import Take
from axbridge.inspector.targets import in_page
from axbridge.recording.script import pick, steps_heard
from axbridge.recording.steps import lasting_address
from axbridge.scripts.create import recorder_script
from axbridge.views.view import perform
from differential.harness.hand import Hand, Phone
from support.inspecting import PASSWORD, PHONE


@pytest.fixture
def record(browser, server, tmp_path):
    """Gives a hand on the page, and `lines()`, which ends the recording and gives what follows its first line."""

    def begin(html, *, is_only_asked=False, **settings):
        phone.goto(server.add(PHONE + html))
        inspected = in_page(phone.tab, "", settings)
        inspected = replace(inspected, channel=None) if is_only_asked else inspected
        take = Take(inspected, phone.tab.url, tmp_path)

        def lines():
            inspected.view.wait_until_quiet()
            take.stop(phone.tab.url)
            return [line.strip() for line in take.shown()["source"].partition("view.navigate")[2].splitlines()[1:]]

        return SimpleNamespace(hand=Hand(phone), tab=phone.tab, view=inspected.view, take=take, lines=lines)

    with closing(Phone(browser)) as phone:
        yield begin


def test_typing_is_one_step_with_what_the_field_ends_up_holding(record):
    run = record("<input aria-label=City>")
    run.hand.type("input", "Sex")
    run.hand.keyboard.press("Backspace")
    run.hand.keyboard.insert_text("oul 서울")
    run.hand.keyboard.press("Enter")
    field = 'view.locate("textbox", "City")'
    assert run.lines() == [f'{field}.fill("Seoul 서울")', f'{field}.press("Enter")']


def test_a_tap_on_a_label_checks_its_box(record):
    run = record("<label><input type=checkbox checked><span>Gift wrap</span></label>")
    run.hand.tap("span")
    assert run.lines() == ['view.locate("checkbox", "Gift wrap").check(False)']


def test_the_locator_is_from_before_the_tap_and_the_last_step_is_checked(record):
    run = record("<ul><li>Rice <button onclick=this.parentNode.remove()>Drop</button><li>Tea <button>Drop</button>")
    run.hand.tap("button >> nth=0")
    assert run.lines() == [
        'view.locate("listitem", text="Rice").locate("button", "Drop").click()',
        'expect(view.locate(text="Rice")).to_be_hidden()',
    ]


def test_a_tap_on_a_canvas_keeps_its_place(record):
    run = record("<canvas onclick=''></canvas>")
    run.hand.tap((40, 60))
    assert run.lines() == ["view.click_at(40, 60)"]


def test_a_scroll_that_only_brings_the_target_into_view_is_left_out(record):
    run = record("<p style='height: 1000px'>Top</p><button>Far</button>")
    run.hand.drag((195, 700), dy=-500)
    run.hand.tap("button")
    assert run.lines() == ['view.locate("button", "Far").click()']


@pytest.mark.parametrize("strokes", [[700], [200, 500]], ids=["in the first stroke", "in a later stroke"])
def test_a_scroll_is_cut_where_the_list_loaded_more_under_the_finger(record, strokes):
    run = record(
        "<body style='margin: 0'><div id=list style='height: calc(100vh + 400px)'></div>"
        "<script>onscroll = () => { if (scrollY > 250) list.style.height = '5000px' }</script>"
    )
    for length in strokes:
        run.hand.drag((195, 800), dy=-length)
    lines = run.lines()
    assert lines == ["view.scroll(dy=400)", f"view.scroll(dy={run.tab.evaluate('Math.round(scrollY)') - 400})"]


def test_events_from_the_pages_own_script_are_no_steps(record):
    run = record("<button id=b>Go</button>")
    run.tab.evaluate("for (const type of ['pointerdown', 'pointerup']) b.dispatchEvent(new PointerEvent(type))")
    run.tab.evaluate("b.click()")
    assert run.lines() == ['expect(view.locate("button", "Go")).to_be_visible()']


def test_a_link_is_followed_and_a_typed_address_is_a_step(record, server):
    last = server.add(f"{PHONE}<h1>Done</h1>", "/done")
    then = server.add(f"{PHONE}<button>Stay</button>", "/then")
    run = record(f"<a href={then}>Next</a>")
    run.hand.tap("a")
    run.hand.tap("button")
    run.tab.wait_for_timeout(1100)  # A document that comes sooner is taken for the tap's doing.
    run.tab.goto(last)
    assert run.lines()[:3] == [
        'view.locate("link", "Next").click()',
        'view.locate("button", "Stay").click()',
        f'view.navigate("{last}")',
    ]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_step_outlasts_a_reply_that_is_lost(record, reloads):
    """As when a dialog or a new document cuts a driver's command short."""
    run = record("<button>One</button><button>Two</button>", is_only_asked=True)
    run.hand.tap("text=One")
    run.take.listen()
    run.hand.tap("text=Two")
    run.tab.evaluate(recorder_script("record", {}))
    if reloads:
        run.tab.reload()
    assert run.lines()[:2] == ['view.locate("button", "One").click()', 'view.locate("button", "Two").click()']


def test_the_page_forgets_the_steps_that_have_been_heard(record):
    run = record("<button>One</button>", is_only_asked=True)
    run.hand.tap("button")
    run.take.listen()
    assert '"click"' in run.tab.evaluate(recorder_script("pause", {"receipts": ["another"]}))
    run.take.listen()
    run.take.listen()
    assert '"click"' not in run.tab.evaluate(recorder_script("record", {}))


def test_a_joined_frame_is_recorded(record, other_server):
    inner = other_server.add("<input aria-label='Card number' autocomplete=cc-number>")
    run = record(f"<iframe src={inner}></iframe>", frame_origins=[other_server.origin])
    run.hand.type(run.tab.frame_locator("iframe").locator("input"), "4242424242424242")
    assert run.lines() == ['view.locate("textbox", "Card number").fill(secret="card_number")']
    assert f"AXBRIDGE_SECRET_CARD_NUMBER_ORIGINS={other_server.origin}" in run.take.shown()["command"]


@pytest.mark.parametrize("html", ["<a href=/help target=_blank>Help</a>", "<button onclick=window.open('/help')>Help"])
def test_a_new_window_is_noted(record, html):
    run = record(html)
    run.hand.tap("text=Help")
    note, tap = run.lines()
    assert note.startswith("# This opens a new window")
    assert tap.endswith('"Help").click()')


def test_copies_of_a_secret_stay_out_of_the_test_and_of_later_pages(record, server):
    then = server.add(f"{PHONE}<h1 id=h></h1><script>h.append('You typed ', location.search.slice(3))</script>")
    run = record(f"""<input id=n aria-label=Note><form action={then}><input id=p name=q type=password aria-label=Key
        oninput="b.textContent = 'Send ' + value"><button id=b>Send</button></form>""")
    run.hand.type("#n", PASSWORD)
    run.hand.type("#p", PASSWORD)
    run.hand.tap("#b")
    run.tab.wait_for_selector("h1")
    source = "\n".join(run.lines())
    assert source.count("fill(secret=") == 2
    assert PASSWORD[:5] not in source + run.view.snapshot().to_text()


def test_a_code_in_a_labelled_widget_is_a_secret(record):
    run = record("""<div role=button aria-label=Passcode onclick=i.focus() style="height: 50px"><b id=b></b>
        <input id=i aria-hidden=true style="opacity: 0; width: 1px" oninput="b.textContent = value.slice(-1)"></div>""")
    run.hand.type("div", "2580")
    assert run.lines()[-1] == 'view.locate("button", "Passcode").fill(secret="passcode")'


def test_the_script_runs_on_every_engine(page, view):
    """Only Chromium can be given real touches here."""
    page.load("<button style='position: fixed; left: 0; top: 0; width: 99px; height: 99px'>Pay</button><p id=out>")

    def ask(method):
        return perform(view, lambda session, _: steps_heard(session, method, {"isFirst": True}), None).steps

    assert perform(view, pick, {"x": 50, "y": 50})["steps"] == [{"role": "button", "name": "Pay"}]
    assert ask("pause") == []
    page.run("out.textContent = 'Paid'")
    assert [(step["method"], step["steps"]) for step in ask("conclude")] == [("toBeVisible", [{"text": "Paid"}])]
    ask("stop")


def test_an_address_is_checked_without_what_changes_between_runs():
    assert lasting_address("https://shop.example/#/cart") == "https://shop.example/#/cart"
    pattern = lasting_address("https://shop.example/orders/a81f/receipt?at=9")
    assert pattern.search("https://shop.example/orders/77c0/receipt")
    assert not pattern.search("https://shop.example/orders/77c0/receipts")
    assert not pattern.search("https://shop.example/orders/")
