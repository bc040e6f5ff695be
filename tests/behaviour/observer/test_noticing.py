"""What the observer notices, and that its diffs rebuild the page."""

import json
import random

import pytest

from support.observing import Mirror, eventually
from support.page import Page
from support.wire import walk

MUTATE = """window.mutate = ([kind, a, b, n]) => {
  const all = [stage, shade].flatMap(root => [root, ...root.querySelectorAll('*')]);
  const [one, two] = [all[a % all.length], all[b % all.length]];
  const inner = one !== stage && one !== shade, holds = /^(DIV|NAV|UL|LI|P)$/.test(two.tagName);
  const markup = ['<button>Add</button>', `<a href=/${n}>Link ${n}</a>`, `<p>Text <b>${n}</b></p>`, '<input>',
    '<ul><li>Same<li>Same<li><button>Add</button></ul>', `<nav><h2>Part ${n}</h2><div>Body</div></nav>`,
    '<input type=checkbox>', '<select><option>A<option>B</select>'][n % 8];
  if (kind < 4) (holds ? two : stage).insertAdjacentHTML(a % 2 ? 'afterbegin' : 'beforeend', markup);
  else if (!inner) return;
  else if (kind === 4) one.remove();
  else if (kind === 5 && holds && !one.contains(two)) two.insertBefore(one, two.children[n % 3] || null);
  else if (kind === 6) one.append(...[...one.childNodes].reverse());
  else if (kind === 7) one.hidden = !one.hidden;
  else if (kind === 8) one.setAttribute(n % 2 ? 'aria-label' : 'role', n % 2 ? 'Name ' + n : 'group');
  else if (one.tagName === 'INPUT') {
    one.value = n; one.checked = !one.checked; one.dispatchEvent(new Event('input', {bubbles: true}));
  } else one.prepend('Word ' + n);
}"""


@pytest.mark.parametrize(("seed", "mode"), [(1, "full"), (2, "compact"), (3, "interactive")])
def test_diffs_rebuild_the_snapshot_through_random_mutations(page: Page, seed: int, mode: str) -> None:
    page.load("<title>Random</title><div id=host></div><div id=stage></div>").run(
        "window.shade = host.attachShadow({mode: 'open'}).appendChild(document.createElement('div'));" + MUTATE
    )
    chance = random.Random(seed)
    mirror = Mirror(page, mode=mode)
    for _ in range(12):
        steps = [[chance.randrange(limit) for limit in (10, 999, 999, 999)] for _ in range(chance.randint(1, 9))]
        page.run(f"{steps}.forEach(mutate)")
        mirror.catch_up(mode=mode)
    changes = [change for message in mirror.messages for change in message["changes"]]
    assert {change["op"] for change in changes} == {"add", "remove", "update"}


def test_notices_shadow_roots_old_new_and_nested(page: Page) -> None:
    page.load("<div id=host></div><x-late></x-late>").run(
        "window.shade = (parent, text) => { const root = parent.attachShadow({mode: 'open'});"
        " root.innerHTML = `<h1>${text}</h1><div></div>`; return root }; window.outer = shade(host, 'Outer')"
    )
    mirror = Mirror(page)
    mirror.after("outer.firstChild.textContent = 'One'")
    mirror.after("window.inner = shade(outer.appendChild(document.createElement('div')), 'Inner')")
    mirror.after("inner.firstChild.firstChild.data = 'Two'")
    assert mirror.names() == ["One", "Two"]
    # An upgrade makes no mutation record in the document.
    mirror.after(
        "customElements.define('x-late', class extends HTMLElement { constructor() { super(); shade(this, 'Late') } })"
    )
    assert mirror.names() == ["One", "Two", "Late"]


def test_notices_frames_as_they_change_load_and_navigate(page: Page) -> None:
    mirror = Mirror(page.load("<iframe id=f srcdoc='<h1 id=h>Old</h1><input id=field>'></iframe>"))
    mirror.after("f.contentWindow.h.textContent = 'One'")
    mirror.after("f.contentWindow.field.value = 'kim'; f.contentWindow.field.dispatchEvent(new Event('input'))")
    assert [node.get("value") for node in walk(mirror.tree) if node["role"] == "textbox"] == ["kim"]
    url = page.server.add("<h1 id=h>Loaded</h1>")
    for frame, start in [
        ("f", f"f.contentWindow.location = '{url}'"),
        ("g", f"f.outerHTML = '<iframe id=g src={url}></iframe>'"),
    ]:
        page.run(start)
        eventually(lambda: mirror.take() and "Loaded" in mirror.names())
        mirror.after(f"{frame}.contentWindow.h.textContent = 'Two'")
        assert mirror.names() == ["Two"]


def test_notices_focus_typing_checking_and_choosing(page: Page) -> None:
    page.load("<div id=host></div>").run(
        "const root = host.attachShadow({mode: 'open'});"
        "root.innerHTML = '<input><input type=checkbox><select><option>A<option>B</select><input type=password>';"
        "[window.field, window.box, window.list, window.secret] = root.children"
    )
    mirror = Mirror(page)
    for step in (
        "field.focus()",
        "document.execCommand('insertText', false, 'kim')",
        "box.click()",
        "list.value = 'B'; list.dispatchEvent(new Event('change', {bubbles: true}))",
        "secret.focus()",
        "document.execCommand('insertText', false, 'S3CRET')",
        "secret.blur()",
    ):
        mirror.after(step)
        assert mirror.tree == page.tree(), step
    assert "S3CRET" not in json.dumps(mirror.messages)


def test_notices_navigation_within_the_document(page: Page) -> None:
    mirror = Mirror(page.load("<title>Shop</title><p>Same"))
    for step, path in [
        ("history.pushState(0, '', '/cart')", "/cart"),
        ("history.replaceState(0, '', '/pay')", "/pay"),
        ("location.hash = 'card'", "/pay#card"),
        ("history.back()", "/pay"),
    ]:
        assert mirror.after(step)[-1]["url"] == page.server.origin + path


def test_notices_a_scroll_when_only_the_viewport_is_read(page: Page) -> None:
    mirror = Mirror(page.load("<h1>Top</h1><div style=height:3000px></div><h1>End</h1>"), viewport_only=True)
    mirror.after("scrollTo(0, 9000)")
    assert mirror.names() == ["End"]
