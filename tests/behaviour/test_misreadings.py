"""Pages that are easy to misread. Each must read rightly live, and the same from its HTML alone."""

import re

import pytest

import axbridge
from support.acting import fails
from support.page import Page
from support.server import Server

EMAIL = "<input aria-label=Email>"
CELLS = "<div>" + "<span></span>" * 6 + "</div>"


def read(page: Page, html: str, mode: str = "compact") -> list[str]:
    live = page.load(html).lines(mode=mode)
    assert axbridge.extract("<!doctype html>" + html, mode=mode).to_text().splitlines()[1:] == live
    return live


def test_a_clickable_keeps_the_structure_inside_it(page: Page) -> None:
    assert read(page, "<div onclick=''><h1>Pay</h1><div role=alert>Failed</div></div>") == [
        'clickable ~"Pay Failed" e1',
        ' heading "Pay" level=1',
        " alert",
        '  "Failed"',
    ]


def test_a_handler_round_the_main_content_is_no_control(page: Page) -> None:
    assert read(page, "<div onclick=''><main>Hello</main></div>") == ["main", ' "Hello"']


def test_the_container_of_a_react_app_is_no_control(page: Page) -> None:
    page.load("<div id=app><h1>Pay</h1></div>").run("app.onclick = () => {}; app.__reactContainer$x = {}")
    assert page.lines() == ['heading "Pay" level=1']


@pytest.mark.parametrize("mode", ["compact", "interactive"])
def test_the_cells_and_rows_of_a_grid_have_refs(page: Page, mode: str) -> None:
    html = """<table role=grid><tr><td tabindex=-1>3<td>4<td tabindex=-1><button>5</button></table>
      <table role=treegrid><tr aria-expanded=false><td>Inbox<td>2</table>"""
    offered = [line.strip() for line in read(page, html, mode) if re.search(r" e\d", line)]
    assert offered == ['gridcell "3" e1', 'button "5" e2', 'row ~"Inbox 2" e3 collapsed']


@pytest.mark.parametrize(
    "bait",
    [
        "<input name=url style=opacity:0>",
        "<input name=url style='position:absolute;left:-9999px'>",
        "<textarea name=url style='position:absolute;top:-999em'></textarea>",
        "<div style='position:absolute;left:-5000px'><label>Site <input></label><input name=fax></div>",
        "<div style=opacity:0><label for=u>Site</label><input id=u></div>",
    ],
)
def test_a_honeypot_is_not_offered(page: Page, bait: str) -> None:
    assert read(page, f"<form>{EMAIL}{bait}</form>") == ['textbox "Email" e1']


def test_a_honeypot_is_not_filled(page: Page, view: axbridge.View) -> None:
    page.load(f"<form>{EMAIL}<input id=t style=opacity:0></form>")
    with fails("covered"):
        view.fill("#t", "spam")


@pytest.mark.parametrize(
    "widget",
    [
        f"<input aria-label=Code style='opacity:0;position:absolute'>{CELLS}",
        "<div><textarea aria-label=Code style=opacity:0></textarea><div>let a</div></div>",
        "<label for=c>Code</label><input id=c style=opacity:0>",
        "<div style='opacity:0;transition:opacity 1s'><input aria-label=Code></div>",
    ],
)
def test_a_hidden_field_that_something_stands_for_stays(page: Page, widget: str) -> None:
    assert 'textbox "Code" e2' in read(page, f"<form>{EMAIL}{widget}</form>")


@pytest.mark.parametrize(
    "old", ["<span style='text-decoration:line-through'>$48</span>", "<strike><b>$48</b></strike>"]
)
def test_struck_text_reads_as_del_does(page: Page, old: str) -> None:
    assert read(page, f"Kettle {old} $35") == read(page, "Kettle <del>$48</del> $35")


def test_spanning_cells_tell_their_columns(page: Page) -> None:
    html = "<table><tr><th colspan=2>Day<th>Fee<tr><td rowspan=2>Mon<td>am<td>1<tr><td>pm<td>2</table>"
    assert [line.strip() for line in read(page, html) if "=" in line] == [
        'columnheader "Day" colspan=2',
        '"Mon" rowspan=2',
        '"pm" column=2',
    ]


@pytest.mark.parametrize(
    ("button", "hint"),
    [
        ("<button class='tool icon-sm' data-tooltip='Move up'></button>", "Move up"),
        ("<button class=toolbar-icon data-testid=archive-button></button>", "archive"),
        ("<button class=MuiIconButton-root><svg data-testid=DeleteIcon></svg></button>", "delete"),
        ("<button data-testid=row-action><i class='fa fa-trash'></i></button>", "trash"),
    ],
)
def test_an_icon_button_is_hinted_by_its_tooltip_or_test_id(page: Page, button: str, hint: str) -> None:
    assert read(page, button) == [f'button ~"{hint}" e1']


@pytest.mark.parametrize("mark", ["class=field-error", "style='color:#d32f2f'"])
def test_a_fields_error_is_in_interactive_mode(page: Page, mark: str) -> None:
    html = f"{EMAIL}<p {mark}>Das fehlt noch</p><p>We never share it.</p><button>Go</button>"
    assert read(page, html, "interactive") == ['textbox "Email" e1', '"Das fehlt noch"', 'button "Go" e2']


def test_a_presentational_frame_of_another_origin_is_listed(
    page: Page, view: axbridge.View, other_server: Server
) -> None:
    html = f"<iframe role=presentation title=Card src={other_server.add('<input>')}></iframe>"
    assert page.load(html).lines() == ['iframe "Card" e1 unavailable=cross-origin']
    assert axbridge.extract(html).find("iframe").name == "Card"
    with fails("unsupported"):
        view.click(view.snapshot().find("iframe"))


@pytest.mark.parametrize(
    ("html", "name"),
    [
        (
            "<label><input type=checkbox>Flash <div role=combobox><ul role=listbox><li role=option>1"
            "<li role=option aria-selected=true>2</ul></div> times</label>",
            "Flash 2 times",
        ),
        (
            "<style>label::before{content:'Gift'}label::after{content:'wrap'}</style>"
            "<label><input type=checkbox></label>",
            "Gift wrap",
        ),
    ],
)
def test_a_label_round_controls_names_its_own(page: Page, html: str, name: str) -> None:
    assert f'checkbox "{name}" e1' in read(page, html)


@pytest.mark.parametrize("gone", [3, 20])
def test_a_cursor_skips_nothing_when_text_above_it_goes(page: Page, gone: int) -> None:
    page.load("".join(f"<p>Paragraph {number}</p>" for number in range(60)))
    result = page.result(format="text", max_chars=400)
    text = result["text"]
    page.run(f"[...document.querySelectorAll('p')].slice(0, {gone}).forEach(p => p.remove())")
    while "nextCursor" in result:
        result = page.result(format="text", max_chars=400, cursor=result["nextCursor"])
        text += result["text"]
    numbers = [int(number) for number in re.findall(r"Paragraph (\d+)", text)]
    assert [number for number in numbers if number >= gone] == list(range(gone, 60))
