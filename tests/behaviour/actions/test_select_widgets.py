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


def test_a_select_that_lets_taps_through_is_chosen_in_the_widget_round_it(page: Page, view: View) -> None:
    page.load(
        """<div id=box role=combobox aria-label=Size aria-expanded=false tabindex=0 style=position:relative>
        <select id=t style='position:absolute;opacity:0;pointer-events:none'><option>S<option>M<option>L</select>
        <div role=listbox><div id=chip role=option aria-selected=true>S</div></div>
        <div id=list role=listbox hidden><p role=option>S<p role=option>M<p role=option>L</div></div>"""
    ).run(
        """box.onclick = ({target}) => {
          if (list.contains(target)) chip.textContent = t.value = target.textContent;
          box.setAttribute('aria-expanded', !(list.hidden = !list.hidden)) }"""
    )
    for control, size in (("#t", "M"), ("#box", "L")):
        view.select(control, size)
        assert page.value("[chip.textContent, t.value]") == [size, size]


def test_a_widget_that_shows_only_a_count_is_judged_by_its_marks(page: Page, view: View) -> None:
    page.load("<button id=t aria-haspopup=listbox>0 sizes</button><div id=list role=listbox aria-multiselectable=true>")
    page.run(
        """window.count = 0; t.onclick = () => list.innerHTML = '<p role=option>S<p role=option>M<p role=option>L';
        onkeydown = () => list.innerHTML = '';
        list.onclick = ({target}) => {
          if (target.textContent == 'L') return;
          target.setAttribute('aria-selected', true); t.textContent = ++count + ' sizes' }"""
    )
    assert "2 sizes" in view.select("#t", ["S", "M"]).text
    with fails("no_effect", dispatched="yes"):
        view.select("#t", ["S", "L"])


def test_choosing_the_current_option_does_not_take_it_back(page: Page, view: View) -> None:
    page.load(
        """<input id=t role=combobox readonly value=M onclick='pop.hidden = false' onkeydown='pop.hidden = true'>
        <div id=pop role=listbox hidden onclick="t.value = ''">
        <p role=option>S<p role=option aria-selected=true>M</div>"""
    )
    view.select("#t", "M")
    assert page.value("[t.value, pop.hidden]") == ["M", True]


def test_a_failure_tells_what_the_page_said(page: Page, view: View) -> None:
    dropdown(page, "S", ["S", "M"], "out.textContent = 'That one is sold out'")
    with fails("no_effect", dispatched="yes", naming='The page showed "That one is sold out"'):
        view.select(target(view), "M")


def test_a_refusal_offers_the_likeliest_options_of_a_long_list(page: Page, view: View) -> None:
    dropdown(page, "None", [*(f"Country number {number}" for number in range(40)), "Peru (+51)"], "")
    with fails("no_such_option", dispatched="yes", naming='["Peru (+51)"'):
        view.select(target(view), "Peru")
