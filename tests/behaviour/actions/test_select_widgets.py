"""Choosing in widgets that search, scroll, confirm, or stand for a hidden select."""

import pytest

from axbridge import View
from support.acting import fails, target
from support.page import Page

AUTOCOMPLETE = """<input id=t role=combobox aria-controls=list value=Rome><ul id=list role=listbox></ul><script>
let timer;
const offer = names => list.innerHTML = names.map(name => `<li role=option>${name}`).join('');
t.oninput = () => { clearTimeout(timer); timer = setTimeout(() => fetch(location.href).then(() =>
  offer(['Paris, France', 'Parma', 'Rome'].filter(name => name.split(',')[0].startsWith(t.value)))), 200) };
t.onkeydown = e => { if (e.key == 'Escape') offer([]) };
list.onclick = e => { window.chosen = t.value = e.target.textContent; offer([]) };
</script>"""


def dropdown(page: Page, shown: str, options: list[str], on_choice: str, before: str = "") -> None:
    items = "".join(f"<li role=option>{option}" for option in options)
    page.load(
        f"""{before}<div id=t role=combobox tabindex=0 aria-label=Size
        onclick='list.hidden = !list.hidden'>{shown}</div>
        <ul id=list role=listbox hidden>{items}</ul><p id=out></p>"""
    ).run(f"list.onclick = e => {{ const label = e.target.textContent; list.hidden = true; {on_choice} }}")


@pytest.mark.parametrize("city", ["Parma", "Paris, France"])
def test_types_into_an_autocomplete_and_waits_for_its_options(page: Page, view: View, city: str) -> None:
    page.load(AUTOCOMPLETE)
    view.select(target(view), city)
    assert page.value("chosen") == city


def test_a_refusal_restores_the_text_and_closes_the_list(page: Page, view: View) -> None:
    page.load(AUTOCOMPLETE)
    with fails("no_such_option", dispatched="yes", naming="Parma"):
        view.select(target(view), "Par")
    assert page.value("[t.value, list.children.length]") == ["Rome", 0]


@pytest.mark.parametrize(("shown", "wanted"), [("XL", "L"), ("10", "1"), ("M", "S"), ("New York", "York")])
def test_a_declined_option_has_no_effect(page: Page, view: View, shown: str, wanted: str) -> None:
    dropdown(page, shown, [shown, wanted], "out.textContent = 'Sold out: ' + label")
    with fails("no_effect", dispatched="yes"):
        view.select(target(view), wanted)


def test_a_select_that_adds_a_tag_and_resets_is_a_success(page: Page, view: View) -> None:
    native = "<select id=tags onchange='out.append(new Option(value + ` ×`).text); value = ``'>"
    native += "<option value=''>Add<option>Blue</select>"
    dropdown(page, "Add", ["Red"], "out.textContent = label + ', '", native)
    view.select(target(view), "Red")
    view.select(target(view, "tags"), "Blue")
    assert page.value("out.textContent") == "Red, Blue ×"


def test_a_hidden_select_is_worked_through_its_replacement(page: Page, view: View) -> None:
    native = "<select id=real hidden><option>S<option value=large>L</select>"
    dropdown(page, "S", ["S", "L"], "t.textContent = label; real.selectedIndex = +(label == 'L')", native)
    view.select("#real", "large")
    assert page.value("[t.textContent, real.value]") == ["L", "large"]


def test_scrolls_a_virtual_list_to_the_option(page: Page, view: View) -> None:
    page.load(
        """<div id=t role=listbox style='height:200px;overflow:auto'>
        <div id=rows style='position:relative;height:4000px'>"""
    ).run(
        """(t.onscroll = () => rows.innerHTML = [...Array(11).keys()]
        .map(i => i + Math.floor(t.scrollTop / 20)).map(i =>
          `<div role=option aria-selected=${i == window.chosen} style='position:absolute;top:${i * 20}px'>${i}</div>`
        ).join(''))();
        t.onclick = e => { window.chosen = e.target.textContent; t.onscroll() }"""
    )
    view.select(target(view), "150")
    assert page.value("chosen") == "150"


def test_a_multi_select_keeps_what_is_chosen_and_is_closed(page: Page, view: View) -> None:
    dropdown(page, "A", ["A", "B", "C"], "")
    page.run(
        """list.setAttribute('aria-multiselectable', true); list.firstChild.setAttribute('aria-selected', true);
        list.onclick = ({target}) => {
          target.setAttribute('aria-selected', target.getAttribute('aria-selected') != 'true');
          t.textContent = [...list.querySelectorAll('[aria-selected=true]')].map(o => o.textContent).join(', ') }"""
    )
    view.select(target(view), ["A", "C"])
    assert page.value("[t.textContent, list.hidden]") == ["A, C", True]
