"""The option includeAppearance: colours, shapes and icons, on request only."""

import axbridge
from support.page import Page

DRAWING = """<svg width=200 height=60><defs><circle id=d r=4 /></defs>
<circle cx=10 cy=10 r=8 fill=red /><polygon points="30,20 40,0 50,20" fill=blue />
<rect x=60 width=20 height=20 fill=none stroke=green /><line x1=90 x2=120 y1=5 y2=5 stroke=black />
<text x=130 y=20 fill=aqua>K</text></svg>"""
PICTURE = "url(data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==)"


def test_shapes_are_listed_only_on_request(page: Page) -> None:
    page.load(DRAWING)
    assert page.lines() == ['"K"']
    assert page.lines(include_appearance=True) == [
        "generic e1 shape=circle color=#ff0000",
        "generic e2 shape=triangle color=#0000ff",
        "generic e3 shape=rectangle color=#008000",
        "generic e4 shape=line color=#000000",
        "generic e5 color=#00ffff",
        ' "K"',
    ]


def test_swatches_coloured_words_and_icons(page: Page) -> None:
    page.load(f"""<style>i {{ display: inline-block; width: 9px; height: 9px }}</style>
    <i style="background: rgba(255, 0, 0, 0.2)"></i><i></i><i style="background: red; width: 0"></i>
    <i class=icon-trash style="background: {PICTURE}"></i> Pay <b style="color: #c00">today</b>""")
    assert page.lines(include_appearance=True) == [
        "generic e1 background=#ff000033",
        'generic ~"trash" e2',
        '"Pay"',
        "generic e3 color=#cc0000",
        ' "today"',
    ]


def test_a_secret_drawing_has_no_appearance(page: Page) -> None:
    page.load(DRAWING)
    for mode in ("compact", "full"):
        assert not [line for line in page.lines(mode=mode, include_appearance=True, redact=["svg"]) if "#" in line]


def test_a_shape_is_tapped_by_its_ref(page: Page) -> None:
    page.load(DRAWING + "<script>addEventListener('click', event => document.title = event.target.tagName)</script>")
    view = axbridge.attach(page.evaluate, include_appearance=True)
    view.click(next(node for node in view.snapshot().nodes() if node.color == "#0000ff"))
    assert view.snapshot().title == "polygon"
