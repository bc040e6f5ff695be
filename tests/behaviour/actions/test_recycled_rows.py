"""A control that is known by its row is refused once the row stands for something else."""

import json

import pytest

from axbridge import View
from support.acting import fails
from support.page import Page

DELETE = "<button onclick='hits++'>Delete</button>"
LAYOUTS = {
    "list": ("ul", f"<li><span></span> {DELETE}</li>"),
    "cards": ("div", f"<div><div><span></span></div><div>{DELETE}</div></div>"),
    "checkboxes": ("div", "<div><input type=checkbox onclick='hits++'><span></span></div>"),
    "no wrappers": ("div", f"<span></span>{DELETE}"),
}


def show(page: Page, rows: list[str], layout: str = "cards") -> None:
    """Load a list that reuses its elements by position, as one with index keys does."""
    tag, row = LAYOUTS[layout]
    page.load(f"""<{tag} id=list></{tag}><script>hits = 0; function draw(rows) {{
      const slots = () => list.querySelectorAll("span"), each = {2 if layout == "no wrappers" else 1};
      while (slots().length < rows.length) list.insertAdjacentHTML("beforeend", {json.dumps(row)});
      while (list.children.length > rows.length * each) list.lastChild.remove();
      rows.forEach((html, i) => slots()[i].innerHTML = html);
    }} draw({json.dumps(rows)})</script>""")


def first_control(view: View):
    return next(node for node in view.snapshot().nodes() if node.interactive)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_old_ref_is_refused_even_after_a_newer_snapshot(page: Page, view: View, layout: str) -> None:
    show(page, ["Rice", "Beans"], layout)
    old = first_control(view)
    page.run("draw(['Beans'])")
    with fails("changed"):
        view.click(old.ref)
    new = first_control(view)
    for stale in (old, old.ref):
        with fails("changed"):
            view.click(stale)
    view.click(new)
    assert page.value("hits") == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Order 12", "Order 13"], ["Order 40", "Order 41"]),
        (["Order <b>12</b> <i>Pending</i>", "Order <b>13</b> <i>Brewing</i>"], ["Order <b>40</b> <i>Pending</i>"]),
        (["12", "13"], ["40", "41"]),
        (["Order 12", "Invoice 7"], ["Order 13", "Order 12", "Invoice 7"]),
        (["Rice"], ["Beans", "Rice"]),
        (["<b>Rice</b> small", "<b>Rice</b> large"], ["<b>Beans</b> small", "<b>Beans</b> large"]),
        (["<img alt=Rice>", "<img alt=Beans>"], ["<img alt=Corn>", "<img alt=Oats>"]),
    ],
)
def test_another_record_is_refused(page: Page, view: View, before: list[str], after: list[str]) -> None:
    show(page, before)
    old = first_control(view)
    page.run(f"draw({json.dumps(after)})")
    with fails("changed"):
        view.click(old)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["12:00:01 Rice", "12:00:07 Beans"], ["12:00:02 Rice", "12:00:08 Beans"]),
        (["<i>just now</i> Rice", "<i>5 min ago</i> Beans"], ["<i>1 min ago</i> Rice", "<i>6 min ago</i> Beans"]),
        (["Rice 1", "Beans 2"], ["Rice 2", "Beans 2"]),
        (["Order 12, 9 s", "Order 13, 9 s"], ["Order 12, 8 s", "Order 13, 8 s"]),
        (["Order 12 <i>Brewing</i>", "Order 13 <i>Cold</i>"], ["Order 12 <i>Cold</i>", "Order 13 <i>Cold</i>"]),
        (["<i>Pending</i> Rice", "<i>Paid</i> Beans"], ["<i>Paid</i> Rice", "<i>Paid</i> Beans"]),
        (["Rice", "Beans"], ["Rice"]),
    ],
)
def test_the_same_record_keeps_its_ref(page: Page, view: View, before: list[str], after: list[str]) -> None:
    show(page, before)
    old = first_control(view)
    page.run(f"draw({json.dumps(after)})")
    assert first_control(view).ref == old.ref


def test_redacting_a_row_does_not_change_it_and_a_refusal_does_not_quote_it(page: Page, view: View) -> None:
    show(page, ["Rice", "Beans"])
    old = first_control(view)
    view.snapshot(redact=["span"])
    view.click(old)
    page.run("draw(['Beans'])")
    with fails("changed", naming=f"The row that held {old.ref} now shows something else."):
        view.click(old)
