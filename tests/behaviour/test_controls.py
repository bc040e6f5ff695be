"""What is offered to act on: all that a user can reach, and nothing else."""

import pytest

from support.page import Page
from support.wire import walk

PRUNED_MODES = pytest.mark.parametrize("mode", ["compact", "interactive"])
GONE = "<button>Gone</button>"

UNREACHABLE = [
    f"<div hidden>{GONE}</div>",
    f"<div style='display:none'>{GONE}</div>",
    f"<div style='visibility:hidden'>{GONE}</div>",
    f"<div inert><p>{GONE}</p></div>",
    f"<details>{GONE}<summary hidden></summary></details>",
    f"<dialog>{GONE}</dialog>",
    f"<template>{GONE}</template>",
    f"<div style='height:0;overflow:hidden'>{GONE}</div>",
    f"<div style='width:0;overflow:hidden'><p>{GONE}</p></div>",
    f"<div style='max-height:0;overflow:auto'>{GONE}</div>",
    f"<div style='position:fixed;left:0;width:200px;transform:translateX(-100%)'>{GONE}</div>",
    "<input type=hidden value=x>",
]

REACHABLE = [
    "<div style='visibility:hidden'><button style='visibility:visible'>Here</button></div>",
    "<div hidden style='display:block'><button>Here</button></div>",
    "<div style='display:contents'><button>Here</button></div>",
    "<div style='height:0'><button>Here</button></div>",
    "<div style='height:0;overflow:hidden'><button style='position:fixed;top:9px'>Here</button></div>",
    "<div style='height:0;overflow:hidden'><button style='position:absolute'>Here</button></div>",
    "<a href=/><span style='float:left'>Here</span></a>",
    "<div style='width:99px;overflow:auto'><button style='margin-left:900px'>Here</button></div>",
    "<body style='height:0;overflow:hidden'><button>Here</button>",
    "<textarea aria-label=Here style='position:absolute;width:1px;height:1px;padding:0;border:0;opacity:0'></textarea>",
    "<div style='overflow:hidden;position:relative;width:3px;height:0'>"
    "<textarea aria-label=Here style='position:absolute;bottom:-1em;width:1000px;height:1em'></textarea></div>",
    "<div contenteditable aria-label=Here><p>One</p><p>Two</p></div>",
    "<details><summary>Here</summary><button>Gone</button></details>",
]

CLICKABLE = [
    "<div id=t style='cursor:pointer'><h3>Plan</h3><span>x</span></div>",
    "<div id=t onclick=''><h3>Plan</h3></div>",
    "<div id=t>Plan</div><script>t.onclick = () => {}</script>",
    "<div id=t style='cursor:pointer'><span style='cursor:pointer'>Plan</span></div>",
    "<canvas id=t class=Plan></canvas>",
]


@PRUNED_MODES
@pytest.mark.parametrize("html", UNREACHABLE)
def test_unreachable_is_not_offered(page: Page, html: str, mode: str) -> None:
    assert page.load(html + "<button>Here</button>").offered(mode=mode) == ["Here"]


@PRUNED_MODES
@pytest.mark.parametrize("html", REACHABLE)
def test_reachable_is_offered(page: Page, html: str, mode: str) -> None:
    assert [node["name"] for node in page.load(html).controls(mode=mode) if "name" in node] == ["Here"]


@pytest.mark.parametrize("html", CLICKABLE)
def test_a_clickable_without_a_role_has_one_ref_at_its_outermost_element(page: Page, html: str) -> None:
    node = page.load(html).by_id()
    assert (node["role"], node["interactive"]) == ("generic", True)
    assert "plan" in node["hint"].lower()
    assert [other["ref"] for other in page.nodes() if "ref" in other] == [node["ref"]]


def test_a_real_control_inside_a_clickable_card_keeps_its_ref(page: Page) -> None:
    page.load("<div style='cursor:pointer'>Plan <button>Buy</button></div>")
    assert [node["role"] for node in page.controls()] == ["generic", "button"]


def test_the_inside_of_a_link_is_no_second_control(page: Page) -> None:
    assert page.load("<a href=/><div style='cursor:pointer'>Home</div></a>").offered() == ["Home"]


@PRUNED_MODES
@pytest.mark.parametrize("style", ["display:none", "opacity:0", "visibility:hidden", "position:absolute;left:-9999px"])
def test_a_restyled_input_is_offered_through_its_label(page: Page, style: str, mode: str) -> None:
    page.load(
        f"<label style='cursor:pointer'><input type=radio checked style='{style}'>Yes</label>"
        f"<input id=c type=checkbox style='{style}'><label for=c>Also</label>"
    )
    found = [(node["role"], node["name"], node.get("state", {}).get("checked")) for node in page.controls(mode=mode)]
    assert found == [("radio", "Yes", True), ("checkbox", "Also", None)]


def test_a_hidden_input_with_a_hidden_label_is_not_offered(page: Page) -> None:
    assert page.load("<label hidden><input type=radio style='display:none'>Yes</label>").offered() == []


@PRUNED_MODES
def test_nameless_and_same_named_controls_each_have_a_ref(page: Page, mode: str) -> None:
    page.load("<input type=checkbox><button><svg width=9 height=9></svg></button>" + "<input aria-label=Same>" * 2)
    assert len({node["ref"] for node in page.controls(mode=mode)}) == 4


@PRUNED_MODES
def test_a_scrolling_box_has_a_ref_and_all_its_controls(page: Page, mode: str) -> None:
    box = page.load("<div id=t style='height:100px;overflow:auto'>" + "<p><button>B</button>" * 50).by_id(mode=mode)
    buttons = [node for node in walk(box) if node["role"] == "button"]
    assert box["ref"]
    assert box["state"]["scrollable"]
    assert len(buttons) == 50
    assert "state" not in buttons[0]
    assert buttons[10]["state"]["offscreen"]


def test_a_box_whose_content_fits_does_not_scroll(page: Page) -> None:
    page.load("<div style='height:100px;overflow:auto'>Short</div>")
    assert not [node for node in page.nodes() if "ref" in node]


def test_offscreen_follows_the_scroll_position(page: Page) -> None:
    page.load("<button>Top</button><div style='height:3000px'></div><button>End</button>")
    assert [node.get("state") for node in page.controls()] == [None, {"offscreen": True}]
    page.run("scrollTo(0, 3000)")
    assert [node.get("state") for node in page.controls()] == [{"offscreen": True}, None]


@PRUNED_MODES
def test_a_modal_dialog_hides_what_is_behind_it_until_it_closes(page: Page, mode: str) -> None:
    page.load("<button>Behind</button><dialog id=d><button>Inside</button></dialog>").run("d.showModal()")
    assert page.offered(mode=mode) == ["Inside"]
    assert page.run("d.close()").offered(mode=mode) == ["Behind"]
    assert page.run("d.show()").offered(mode=mode) == ["Behind", "Inside"]


def test_only_the_topmost_modal_dialog_is_offered(page: Page) -> None:
    page.load("<dialog id=a><button>Top</button></dialog><dialog id=b><button>Under</button></dialog>")
    assert page.run("b.showModal(); a.showModal()").offered() == ["Top"]


def test_the_handler_of_a_list_makes_its_items_clickable(page: Page) -> None:
    page.load("<ul onmousedown=void(0)><li>One<li>Two<li>Three</ul>")
    assert page.offered() == ["One", "Two", "Three"]
