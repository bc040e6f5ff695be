from support.page import Page
from support.server import Server
from support.wire import error_of

BUTTON = "<button style='position:absolute;left:5px;top:6px;width:50px;height:20px'>In</button>"
OFFSET = "position:absolute;left:20px;top:100px;border:7px solid;padding:3px"


def test_bounds_in_a_frame_are_in_the_top_viewport(page: Page) -> None:
    node = page.load(f'<iframe style="{OFFSET}" srcdoc="{BUTTON}"></iframe>').node("button", include_bounds=True)
    assert node["ref"]
    assert node["bounds"] == {"x": 35, "y": 116, "width": 50, "height": 20}


def test_offsets_add_up_through_nested_frames(page: Page) -> None:
    middle = page.server.add(f'<iframe style="{OFFSET}" srcdoc="{BUTTON}"></iframe>')
    page.load(f'<iframe style="{OFFSET}" width=350 height=400 src={middle}></iframe>')
    assert page.node("button", include_bounds=True)["bounds"] == {"x": 65, "y": 226, "width": 50, "height": 20}


def test_a_scaled_frame_scales_its_bounds(page: Page) -> None:
    page.load(f'<iframe style="{OFFSET};transform:scale(2);transform-origin:0 0" srcdoc="{BUTTON}"></iframe>')
    assert page.node("button", include_bounds=True)["bounds"] == {"x": 50, "y": 132, "width": 100, "height": 40}


def test_a_cross_origin_or_sandboxed_frame_is_marked_unavailable(page: Page, other_server: Server) -> None:
    url = other_server.add(BUTTON)
    page.load(f'<iframe title=Pay src={url}></iframe><iframe title=Ad sandbox srcdoc="{BUTTON}"></iframe>')
    for mode in ("full", "compact", "interactive"):
        found = [(node["name"], node["unavailable"]) for node in page.nodes(mode=mode) if "unavailable" in node]
        assert found == [("Pay", "cross-origin"), ("Ad", "cross-origin")]
    assert page.nodes("button") == []
    assert "cross-origin" in page.text()


def test_a_hidden_or_inert_frame_offers_nothing(page: Page) -> None:
    hows = ["style='display:none'", "style='visibility:hidden'", "inert", "width=0 height=0 style='border:0'"]
    assert page.load("".join(f'<iframe {how} srcdoc="{BUTTON}"></iframe>' for how in hows)).offered() == []


def test_a_frame_below_the_fold_is_offscreen(page: Page) -> None:
    page.load(f'<div style="height:2000px"></div><iframe srcdoc="{BUTTON}"></iframe>')
    assert page.node("button")["state"] == {"offscreen": True}


def test_names_urls_and_focus_belong_to_the_frames_document(page: Page) -> None:
    inner = page.server.add("<label for=f>Inner</label><input id=f><a href=next>Next</a>", "/framed/page")
    page.load(f"<label for=f>Outer</label><iframe src={inner}></iframe>").run("frames[0].f.focus()")
    assert page.node("textbox", "Inner")["state"] == {"focused": True}
    assert page.node("link")["url"] == f"{page.server.origin}/framed/next"


def test_a_modal_dialog_in_a_frame_blocks_only_that_frame(page: Page) -> None:
    page.load("<button>Top</button><iframe srcdoc='<button>Behind</button><dialog id=d><button>In</button>'></iframe>")
    assert page.run("frames[0].d.showModal()").offered() == ["Top", "In"]


def test_a_ref_into_a_removed_frame_is_stale(page: Page) -> None:
    ref = page.load(f'<iframe id=t srcdoc="{BUTTON}"></iframe>').node("button")["ref"]
    assert error_of(page.run("t.remove()").raw(root=ref))["code"] == "stale_ref"
