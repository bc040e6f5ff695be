"""What the runtime sees with the early script, and that the page behaves the same under it."""

import pytest

import axbridge
from axbridge import View
from axbridge.testing import assert_matches_snapshot
from support.page import Page

LISTEN = "for (const el of document.querySelectorAll('[data-on]')) el.addEventListener(el.dataset.on, () => {})"
CLOSED = """<title>Card</title><p id=host><b>Slotted</b></p><script>
const root = host.attachShadow({mode: 'closed'});
root.innerHTML = '<label>Code <input></label><button><slot></slot></button>';
root.querySelector('button').addEventListener('click', () => root.append('Got ' + root.querySelector('input').value));
</script>"""


def controls(view: View) -> list[str]:
    return [node.name or node.hint for node in view.snapshot().nodes() if node.interactive]


@pytest.mark.parametrize(
    ("html", "offered"),
    [
        ("<div data-on=click>Open</div><span data-on=touchend>Tap</span><p data-on=mouseover>No", ["Open", "Tap"]),
        ("<div data-on=click><h3>Lamp</h3><p>$39</div>", ["Lamp $39"]),
        ("<div data-on=click>Lamp <button data-on=click>Drop</button></div>", ["Lamp", "Drop"]),
        ("<div data-on=click><p>Count: 0</p><button>Add</button></div>", ["Add"]),
        ("<div data-on=click><h1>Shop</h1><p>Welcome</div>", []),
        ("<div data-on=click style=height:800px>Welcome</div>", []),
        ("<ul data-on=click><li>Tea<li>Rice</ul>", ["Tea", "Rice"]),
        ("<ul data-on=click><li>Tea <button>Drop</button><li>Rice</ul>", ["Drop"]),
        ("<div data-on=click><div><div class=row>Tea</div><div class=row>Rice</div></div></div>", ["Tea", "Rice"]),
        ("<div data-on=touchstart><div class=slide>One</div><div class=slide>Two</div></div>", []),
        ("<div data-on=touchstart><p>Stops</p><ul><li>One<li>Two</ul></div>", []),
    ],
)
def test_a_listener_makes_a_control_of_one_thing(early_page: Page, early_view: View, html, offered) -> None:
    early_page.load(f"{html}<script>{LISTEN}</script>")
    assert [label.split(" Drop")[0] for label in controls(early_view)] == offered


def test_a_frameworks_root_is_no_control(early_page: Page, early_view: View) -> None:
    early_page.load("""<div id=all>Loading</div><div id=shared>Empty</div><script>const f = () => {};
        for (const type of 'click dblclick mousedown mouseup pointerdown pointerup touchstart touchend'.split(' '))
          all.addEventListener(type, () => {});
        shared.addEventListener('click', f); document.addEventListener('click', f)</script>""")
    assert controls(early_view) == []


def test_a_listener_that_has_gone_counts_no_longer(early_page: Page, early_view: View) -> None:
    early_page.load("""<p id=a>Removed<p id=b>Once<p id=c>Aborted<script>const f = () => {};
        window.ending = new AbortController();
        a.addEventListener('click', f); a.addEventListener('click', f);
        window.drop = () => a.removeEventListener('click', f);
        b.addEventListener('click', f, {once: true});
        c.addEventListener('click', f, {signal: ending.signal})</script>""")
    assert controls(early_view) == ["Removed", "Once", "Aborted"]
    early_view.click("#b")
    early_page.run("drop(); ending.abort()")
    assert controls(early_view) == []


def test_a_frame_of_the_same_origin_is_seen_too(early_page: Page, early_view: View) -> None:
    inner = early_page.server.add(f"<p data-on=click>Inner<script>{LISTEN}; console.error('Oops')</script>")
    early_page.load(f"<iframe src={inner}></iframe>")
    assert (controls(early_view), early_view.logs()) == (["Inner"], ['console "Oops"'])


def test_a_closed_shadow_root_is_read_and_used(early_page: Page, early_view: View) -> None:
    early_page.load(CLOSED)
    snapshot = early_view.snapshot()
    early_view.fill(snapshot.find("textbox", "Code"), "7")
    assert "Got 7" in early_view.click(snapshot.find("button", "Slotted")).text
    assert early_page.value("host.shadowRoot") is None


def test_without_it_neither_is_seen(page: Page, view: View) -> None:
    page.load(f"{CLOSED}<p data-on=click>Open<script>{LISTEN}</script>")
    assert controls(view) == []


@pytest.mark.parametrize("mode", ["compact", "interactive"])
def test_a_baseline_from_without_it_still_matches(page: Page, view: View, tmp_path, mode) -> None:
    html, path = f"{CLOSED}<h2>Tea</h2><p>Or <i data-on=click>open</i> it<script>{LISTEN}</script>", tmp_path / "a.txt"
    page.load(html)
    assert_matches_snapshot(view, path, mode=mode, update=True)
    with page.early():
        page.load(html)
        assert controls(view) == ["Code", "Slotted", "open"]
        assert_matches_snapshot(view, path, mode=mode, update=False)
        assert_matches_snapshot(view.snapshot(mode=mode, format="text"), path, update=False)
        page.load(html.replace("Tea", "Rice"))
        with pytest.raises(AssertionError, match="Rice"):
            assert_matches_snapshot(view, path, mode=mode, update=False, timeout=0)


def test_an_action_follows_a_fetch_that_the_page_kept(early_page: Page) -> None:
    slow = early_page.server.add("Saved", delay=0.6)
    early_page.load(f"""<button id=t>Save</button><script>const send = fetch.bind(window);
        t.onclick = () => {{ t.textContent = 'Saving';
        send('{slow}').then(r => r.text()).then(s => t.after(s)) }}</script>""")
    assert "Saved" in axbridge.attach(early_page.evaluate, limit_ms=20_000).click("#t").text


def test_a_page_is_not_quiet_while_its_request_is_in_flight(early_page: Page, early_view: View) -> None:
    slow = early_page.server.add("Arrived", delay=1)
    early_page.load("<p id=t>Waiting").run(f"fetch('{slow}').then(() => t.textContent = 'Arrived')")
    early_view.wait_until_quiet(timeout=20)
    assert early_page.value("t.textContent") == "Arrived"


PROBE = """<p id=t></p><script>window.notes = []; const note = (...words) => notes.push(words.join(' '));
const thrown = work => { try { work() } catch (error) { return error.name } };
for (const f of [fetch, addEventListener, removeEventListener, t.attachShadow, console.error,
  XMLHttpRequest.prototype.send])
  note(f.name, f.length, /native code/.test(Function.prototype.toString.call(f)), 'prototype' in f);
note(Object.keys(window).length, Object.keys(t), t.attachShadow({mode: 'closed'}).mode, t.shadowRoot);
note(thrown(() => t.attachShadow({mode: 'open'})), thrown(() => t.addEventListener()),
  thrown(() => new XMLHttpRequest().send()));
const object = {handleEvent() { note('object', this === object) }}, twice = () => note('twice');
t.addEventListener('click', object, {once: true}); t.addEventListener('click', twice);
t.addEventListener('click', twice);
t.addEventListener('click', null); t.click(); t.click(); t.removeEventListener('click', twice); t.click();
console.error({toJSON() { note('asked') }, get message() { note('read') }}, Symbol(), Object.create(null));
onunhandledrejection = event => { note('unhandled', event.reason.name); window.done = true };
fetch('/missing').then(response => { note(response.status, response.bodyUsed); fetch('http://[') });
</script>"""


def test_the_page_behaves_the_same(page: Page) -> None:
    def notes() -> list[str]:
        page.load(PROBE).wait_until("window.done")
        return list(page.value("notes"))

    plain = notes()
    with page.early():
        assert notes() == plain
    assert plain[-2:] == ["404 false", "unhandled TypeError"]
