"""Fields that do something of their own with keys: masks, code boxes and sliders."""

import pytest

from axbridge import Secret, View, attach
from support.acting import fails, target
from support.page import Page

PHONE = r"d.replace(/^(\d{3})(\d{1,3})(\d{0,4}).*/, (_, a, b, c) => `(${a}) ${b}` + (c && '-' + c))"
MASKS = {
    "phone": PHONE,
    "card": r"d.replace(/(\d{4})(?=\d)/g, '$1 ')",
    "prefix": r"v.startsWith('ID-') ? v : 'ID-'",
    "country": r"'+1 ' + v.replace(/^\+1/, '').replace(/\D/g, '')",
    "upper": "v.toUpperCase()",
    "grouped": "(+d).toLocaleString('en')",
    "cents": "(d / 100).toFixed(2)",
    "digits": "d",
    "words": r"v.replace(/\./g, '')",
    "at least ten": "Math.max(d, 10)",
}


def masked(page: Page, mask: str, value: str) -> None:
    page.load(f"<input id=t value='{value}'>")
    page.run(rf"t.oninput = () => {{ const v = t.value, d = v.replace(/\D/g, ''); t.value = {MASKS[mask]} }}")


@pytest.mark.parametrize(
    ("mask", "was", "text", "held"),
    [
        ("phone", "(999) 999-9999", "4155550123", "(415) 555-0123"),
        ("card", "", "4242424242424242", "4242 4242 4242 4242"),
        ("prefix", "ID-7", "123", "ID-123"),
        ("prefix", "ID-7", "ID-123", "ID-123"),
        ("country", "", "4155550123", "+1 4155550123"),
        ("country", "+1 999", "4155550123", "+1 4155550123"),
        ("upper", "", "ab1", "AB1"),
        ("grouped", "5", "1234567", "1,234,567"),
        ("cents", "0.00", "12.50", "12.50"),
        ("at least ten", "10", "25", "25"),
    ],
)
def test_a_mask_may_format_the_text(page: Page, view: View, mask: str, was: str, text: str, held: str) -> None:
    masked(page, mask, was)
    outcome = view.fill(target(view), text)
    assert page.value("t.value") == held
    assert outcome.reformatted == (held != text) == ("its own format" in outcome.text)


@pytest.mark.parametrize(
    ("mask", "text"),
    [("phone", "41555501239"), ("cents", "1250"), ("digits", "12.5"), ("digits", "-5"), ("words", "kim.lee")],
)
def test_a_mask_may_not_change_its_meaning(page: Page, view: View, mask: str, text: str) -> None:
    masked(page, mask, "")
    with fails("mismatch", dispatched="yes"):
        view.fill(target(view), text)


def test_a_field_may_build_its_model_from_keys(page: Page, view: View) -> None:
    page.load("<input id=t value=old>").run(
        """window.model = 'old'; t.onkeydown = e => {
          t.value = model = e.key == 'Backspace' ? model.slice(0, -1) : model + e.key; return false }"""
    )
    view.fill(target(view), "new")
    assert page.value("model") == "new"


BOXES = (
    "<div id=row><input id=t maxlength=1>"
    + "<input maxlength=1>" * 5
    + """</div><script>
const code = () => [...row.children].map(box => box.value).join('');
row.oninput = ({target: {nextSibling: next}}) => next ? setTimeout(() => next.focus(), 20) : window.full && full()
</script>"""
)


def test_a_code_goes_into_boxes_that_pass_the_focus_on(page: Page, view: View) -> None:
    page.load(BOXES)
    for code in ("123456", "654321"):
        assert not view.fill(target(view), code).reformatted
        assert page.value("code()") == code
    with fails("mismatch"):
        view.fill(target(view), "1234567")


def test_a_code_that_is_submitted_and_cleared_is_a_success(page: Page, view: View) -> None:
    page.load(BOXES + "<input id=one><input id=deaf maxlength=6 oninput='value = ``'>").run(
        """window.sent = [];
        window.full = () => { sent.push(code()); for (const box of row.children) box.value = '' };
        one.oninput = () => { if (one.value.length == 6) { sent.push(one.value); one.value = '' } }"""
    )
    for name in ("t", "one"):
        assert "took the text" in view.fill(target(view, name), "123456").text
    assert page.value("sent") == ["123456"] * 2
    with fails("no_effect", dispatched="yes"):
        view.fill(target(view, "deaf"), "123456")


def test_sets_a_range_that_is_clipped_under_a_drawn_thumb(page: Page, view: View) -> None:
    page.load(
        """<div style='position:relative;width:20px;height:20px;background:blue'><input id=t type=range
        style='position:absolute;margin:-1px;width:100%;height:100%;clip:rect(0 0 0 0)'></div>"""
    )
    assert view.fill(target(view), "70").node.value == "70"


def test_sets_an_svg_slider_by_its_keys(page: Page, view: View) -> None:
    page.load(
        """<svg><g id=t role=slider tabindex=0 aria-valuemax=900 aria-valuenow=5><circle cx=9 cy=9 r=9 /></g></svg>"""
    ).run(
        """window.level = 5; window.keys = 0; t.addEventListener('keydown', e => { keys++;
          level += {ArrowRight: 1, ArrowLeft: -1, PageUp: 50, PageDown: -50}[e.key] || 0;
          t.setAttribute('aria-valuenow', level) })"""
    )
    view.fill(target(view), "503")
    assert page.value("[level, keys < 30]") == [503, True]


def test_drags_a_slider_that_has_no_keys(page: Page, view: View) -> None:
    page.load(
        """<div style='position:relative;margin:40px;width:200px;height:20px;touch-action:none'><div id=t role=slider
        aria-valuenow=0 style='position:absolute;margin-left:-10px;width:20px;height:20px'></div></div>"""
    ).run(
        """let down; t.onpointerdown = () => down = true; onpointerup = () => down = false;
        onpointermove = e => { if (!down) return;
          window.level = Math.round((e.clientX - t.parentNode.offsetLeft) / 2);
          t.style.left = level + '%'; t.setAttribute('aria-valuenow', level) }"""
    )
    for level in (60, 58):
        view.fill(target(view), str(level))
        assert page.value("level") == level


def test_a_segment_of_a_date_gets_only_the_keys_of_its_number(page: Page, view: View) -> None:
    page.load(
        "<span id=t role=spinbutton contenteditable>mm</span>/<span id=day role=spinbutton contenteditable>dd</span>"
    )
    page.run(
        """let keys = ''; t.onkeydown = event => {
          event.preventDefault(); keys += event.key; t.textContent = Math.min(keys, 12);
          if (keys.length == 2) { keys = ''; day.focus() } }"""
    )
    view.fill("#t", "07")
    assert page.value("[t.textContent, day.textContent]") == ["7", "dd"]
    with fails("mismatch", dispatched="yes", naming='"12"'):
        view.fill("#t", "135")
    assert page.value("day.textContent") == "dd"


def test_code_boxes_that_are_hidden_from_screen_readers_until_their_turn(page: Page, view: View) -> None:
    page.load("<p><input id=t style=width:30px>" + "<input style=width:30px aria-hidden=true>" * 3)
    page.run("oninput = ({target}) => target.nextSibling && target.nextSibling.focus()")
    view.fill("#t", "4938")
    assert page.value("[...document.querySelectorAll('input')].map(box => box.value)") == list("4938")


def test_a_widget_that_hands_the_focus_to_a_hidden_field_is_filled(page: Page, view: View) -> None:
    page.load(
        """<div id=t role=button tabindex=0 onclick=field.focus()><b id=drawn>Code</b>
        <input id=field aria-hidden=true style=position:absolute;left:-900px
        oninput='drawn.textContent = value'></div>"""
    )
    view.fill("#t", "25")
    view.type("#t", "80")
    assert page.value("drawn.textContent") == "2580"


def test_such_a_widget_takes_a_named_secret_and_hides_what_it_draws(page: Page, server) -> None:
    page.load(
        """<div role=button aria-label=Unlock tabindex=0 style=height:40px onclick=field.focus()><b id=drawn></b>
        <input id=field aria-hidden=true style=position:absolute;left:-900px
        oninput="drawn.textContent = value.split('').join(' | ')"></div>"""
    )
    with attach(page.evaluate, secrets={"pin": Secret("7580", origins=[server.origin])}) as view:
        outcome = view.locate("button", "Unlock").fill(secret="pin")
        assert page.value("drawn.textContent") == "7 | 5 | 8 | 0"
        assert "7 | 5" not in outcome.text + view.snapshot(mode="full").to_text()


def test_a_number_past_the_limit_of_its_field_is_pointed_out(page: Page, view: View) -> None:
    page.load("<input id=t role=spinbutton aria-valuemin=1 aria-valuemax=5>")
    assert "outside the field's range" in view.fill("#t", 9).text
    assert "range" not in view.fill("#t", 5).text


def test_no_key_overtakes_the_timer_of_the_one_before(page: Page, view: View) -> None:
    page.load("<input id=t>").run(
        """window.early = 0; let waits = false;
        t.onkeydown = () => { early += waits };
        t.oninput = () => { waits = true; setTimeout(() => waits = false, 10) }"""
    )
    view.fill("#t", "4155550123")
    assert page.value("early") == 0


def test_an_editor_of_one_line_keeps_the_focus(page: Page, view: View) -> None:
    page.load("<p id=t role=textbox aria-multiline=false contenteditable onblur=\"textContent = ''\">&nbsp;</p>")
    view.fill("#t", "red")
    assert page.value("t.textContent") == "red"


def test_a_range_that_is_read_when_the_finger_lifts(page: Page, view: View) -> None:
    page.load("<input id=t type=range value=20 onpointerup='window.saved = value'>")
    view.fill("#t", 70)
    assert page.value("saved") == "70"
