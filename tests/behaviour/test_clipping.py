"""What a carousel, a picker wheel or a swipe cell hides does not read as shown."""

import pytest

from axbridge import View
from support.acting import target
from support.page import Page

SLIDES = "".join(f"<div style='flex:none;width:200px;height:50px'>{word}</div>" for word in ("One", "Two", "Three"))


def carousel(track: str) -> str:
    return f"<div style='overflow:hidden;width:200px;height:50px'><div id=track style='{track}'>{SLIDES}</div></div>"


@pytest.mark.parametrize(
    "track",
    [
        "display:flex;transform:translateX(-200px)",
        "display:flex;position:relative;left:-200px",
        "display:flex;margin-left:-200px",
        "height:50px;transform:translateY(-50px)",
        "position:relative;top:-50px",
    ],
)
def test_slides_outside_the_window_are_clipped(page: Page, track: str) -> None:
    page.load(carousel(track))
    assert page.lines() == ["generic e1 swipeable", ' "One" clipped', ' "Two"', ' "Three" clipped']
    assert page.lines(mode="interactive") == ["generic e1 swipeable", ' "Two"']


def test_an_outcome_names_the_slide_that_now_shows(page: Page, view: View) -> None:
    page.load(carousel("display:flex") + "<button id=t onclick=\"track.style.marginLeft='-200px'\">Next</button>")
    lines = view.click(target(view)).text.splitlines()
    assert '~ "Two"' in lines
    assert '~ "One" clipped' in lines


def test_a_carousel_that_invites_a_grab_is_not_hinted_by_its_slides(page: Page) -> None:
    page.load(carousel("display:flex").replace("<div style='", "<div class=offers style='cursor:grab;", 1))
    assert page.lines() == ['clickable ~"offers" e1 swipeable', ' "One"', ' "Two" clipped', ' "Three" clipped']


def test_a_swipe_cell_keeps_its_ref_when_it_is_open(page: Page) -> None:
    page.load("""<div style=overflow:hidden><div id=cell style=position:relative><p>Rice</p>
      <button style='position:absolute;left:100%;top:0;width:60px'>Drop</button></div></div>""")
    assert page.lines() == ["generic e1 swipeable", ' "Rice"', ' button "Drop" e2 clipped']
    page.run("cell.style.transform = 'translateX(-60px)'")
    assert page.lines() == ["generic e1 swipeable", ' "Rice"', ' button "Drop" e2']


@pytest.mark.parametrize(
    "style",
    [
        "white-space:nowrap;text-overflow:ellipsis",
        "display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1",
        "max-height:30px",
    ],
)
def test_text_that_is_only_cut_short_is_not_marked(page: Page, style: str) -> None:
    text = page.load(
        f"<div style='overflow:hidden;width:90px;{style}'>{'<p>Some long <b>words</b> here</p>' * 4}</div>"
    ).text()
    assert "clipped" not in text
    assert "swipeable" not in text
