"""Actions keep secrets, and work in a page that is strict or hostile."""

import json

import pytest

import axbridge
from axbridge import BridgeError, View
from support.acting import STRICT_CSP, record, settled, target
from support.page import Page
from support.wire import result_of

SECRET = "S3CRET"
FORM = """<form><input id=t><input id=box type=checkbox><input id=level type=range>
<select id=list><option>A<option>B</select><div id=editor contenteditable>old</div>
<button id=go type=button>Go</button>{}</form>"""


def test_no_reply_echoes_a_filled_secret(page: Page) -> None:
    page.load(
        """<input id=a type=password><input id=b autocomplete=cc-number><input id=c autocomplete=one-time-code>
        <input id=d class=private><div id=e class=private contenteditable>old</div>
        <input id=short type=password maxlength=5><input id=altered type=password oninput='this.value += 1'>
        <input id=locked type=password readonly value=S3CRET-preset>
        <button id=show aria-describedby=a onclick="a.type = 'text'">Show</button>"""
    )
    replies: list[str] = []

    def logged(script: str) -> str:
        replies.append(page.evaluate(script))
        return replies[-1]

    view = axbridge.attach(logged, quiet_ms=40, redact=[".private"])
    observer = view.observe(debounce_ms=5)
    for name in "abcde":
        assert view.fill(target(view, name), SECRET).node.state["filled"]
    assert page.value("[a.value, b.value, c.value, d.value, e.textContent]") == [SECRET] * 5
    for name in ("short", "altered", "locked"):
        with pytest.raises(BridgeError, match=r"^(mismatch|readonly)") as caught:
            view.fill(target(view, name), SECRET)
        replies.append(str(caught.value))
    view.click(target(view, "show"))
    view.press(target(view, "a"), "x")
    assert observer.poll(10)
    assert [reply for reply in replies if SECRET[:4] in reply] == []


def test_an_outcome_keeps_an_earlier_redaction_and_find_cannot_probe_a_secret(page: Page) -> None:
    page.load(f"<input id=t><input type=password value={SECRET}>").result(redact=["#t"])
    started = result_of(page.call("fill", {"ref": "#t", "text": SECRET, "quietMs": 40}))
    outcome = settled(page, {"id": started["id"]})
    assert outcome["result"]["node"]["state"]["filled"]
    assert SECRET not in json.dumps(outcome)
    assert result_of(page.call("find", {"text": SECRET, "redact": ["#t"]}))["count"] == 0


def use_every_action(page: Page, view: View) -> None:
    record(page, "click mouseover mouseup")
    observer = view.observe(debounce_ms=5)
    view.fill(target(view), "ki")
    view.press(target(view), "m")
    view.fill(target(view, "editor"), "new")
    view.fill(target(view, "level"), "7")
    view.check(target(view, "box"), True)
    view.select(target(view, "list"), "B")
    state = "[t.value, editor.textContent, level.value, box.checked, list.value].join()"
    assert page.evaluate(state) == "kim,new,7,true,B"
    for event, act in [
        ("mouseover", view.hover),
        ("click", view.click),
        ("mouseup", lambda node: view.drag(node, target(view))),
    ]:
        page.run("seen.length = 0")
        act(target(view, "go"))
        assert event in page.evaluate("seen.join()")
    assert view.scroll(target(view)).node.value == "kim"
    assert view.wait_for(role="checkbox").state["checked"]
    assert observer.poll(10)


def test_everything_works_under_a_strict_csp_without_a_violation(page: Page, view: View) -> None:
    page.load(FORM.format(""), STRICT_CSP)
    page.run("window.blocked = []; addEventListener('securitypolicyviolation', e => blocked.push(e.blockedURI))")
    use_every_action(page, view)
    # A violation of our own, to know that any earlier report has arrived.
    page.run("new Image().src = '/last'").wait_until("blocked.some(url => url.endsWith('/last'))")
    assert [url for url in page.value("blocked") if not url.endswith(("/last", "/favicon.ico"))] == []


def test_everything_works_among_altered_built_ins_and_shadowed_properties(page: Page, view: View) -> None:
    fields = "elements submit contains parentNode getRootNode dispatchEvent getBoundingClientRect scrollTop"
    images = "elementFromPoint activeElement execCommand addEventListener getSelection createRange defaultView"
    page.load(
        FORM.format(
            "".join(f"<input type=hidden name={name}>" for name in fields.split())
            + "".join(f"<img hidden name={name}>" for name in images.split())
            + "<script>Array.prototype.toJSON = () => 'x'; window.Promise = undefined; var Node = 1</script>"
        )
    )
    use_every_action(page, view)


def test_scripts_mean_the_same_in_a_file_of_any_encoding() -> None:
    for create in (axbridge.create_runtime_script, axbridge.create_extractor_script, axbridge.create_early_script):
        assert create().isascii()


def test_the_runtime_has_not_grown_by_accident() -> None:
    assert len(axbridge.create_runtime_script().encode()) <= 400_000


def test_a_redacted_option_can_be_chosen_and_is_never_named(page: Page) -> None:
    page.load(f"<select id=t><option>None<option class=private value=card>{SECRET}</select>")
    view = axbridge.attach(page.evaluate, quiet_ms=40, redact=[".private"])
    with pytest.raises(BridgeError, match=r"^no_such_option.*None") as caught:
        view.select(target(view), "Other")
    outcome = view.select(target(view), "card")
    assert page.value("t.value") == "card"
    assert SECRET not in f"{caught.value} {outcome.text} {view.snapshot().to_dict()}"
