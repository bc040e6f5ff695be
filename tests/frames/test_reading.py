import pytest

import axbridge


def lines(view, **options):
    return view.snapshot(format="text", **options).to_text().split("\n")[1:]


def test_a_frame_joins_the_tree_under_its_element(shop, pay):
    view = shop(f"<h1>Checkout</h1>{pay.frame()}<button>Cancel</button>")
    assert lines(view) == [
        'heading "Checkout" level=1',
        f'iframe "Payment" e1 origin={pay.origin}',
        ' textbox "Holder" e0111',
        ' textbox "Card number" e0112',
        ' button "Pay" e0113',
        'button "Cancel" e2',
    ]
    snap = view.snapshot()
    assert snap.to_text().split("\n")[1:] == lines(view)
    assert snap.to_dict()["counts"] == {"nodes": len(snap.nodes()), "interactive": 4}
    assert not snap.to_dict().keys() & {"frames", "spent"}


def test_only_the_named_origins_are_read(shop, playwright_page, pay, bank):
    view = shop(pay.frame() + bank.frame("<h1>Balance</h1>", title="Bank"), frame_origins=pay.origin)
    assert lines(view)[-1] == 'iframe "Bank" e2 unavailable=cross-origin'
    assert playwright_page.frames[2].evaluate("typeof __AXBRIDGE__") == "undefined"
    assert lines(shop(pay.frame(), frame_origins=[])) == ['iframe "Payment" e1 unavailable=cross-origin']


@pytest.mark.parametrize("origins", [["pay.example"], ["https://pay.example/card"], ["*"], [None], 3])
def test_what_is_no_origin_is_refused(playwright_page, origins):
    with pytest.raises(axbridge.BridgeError, match="is not an origin"):
        axbridge.attach(playwright_page, frame_origins=origins)


def test_frames_are_found_in_frames_and_in_shadow_roots(shop, server, pay, bank):
    inner = pay.frame(bank.frame("<button>Confirm</button>", title="Bank"))
    shadow = f"<div><template shadowrootmode=open>{inner}</template></div>"
    view = shop(f'<iframe title=Own src="{server.add(shadow)}"></iframe>')
    assert lines(view)[-1] == '   button "Confirm" e0110111'


def test_bounds_and_the_screen_are_the_top_documents(shop, playwright_page, pay):
    style = "style='margin:700px 0 0 20px;border:5px solid;height:900px;transform:scale(.5);transform-origin:0 0'"
    view = shop(pay.frame("<button>Near</button><p style=height:700px></p><button>Far</button>", style))
    snap = view.snapshot(include_bounds=True)
    real = playwright_page.frame_locator("iframe").get_by_text("Near").element_handle()
    outer, inner = (each.bounding_box() for each in (playwright_page.locator("iframe"), real))
    near = snap.find("button", "Near")
    assert near.bounds.x == pytest.approx(outer["x"] + (5 + 8) / 2, abs=1)
    assert near.bounds.y == pytest.approx(outer["y"] + (5 + 8) / 2, abs=1)
    assert near.bounds.width == pytest.approx(real.evaluate("el => el.offsetWidth") / 2, abs=1), inner
    assert [node.name for node in snap.find_all("button", offscreen=True)] == ["Far"]


@pytest.mark.parametrize("budget", [{"max_chars": 700, "format": "text"}, {"max_chars": 2500}, {"max_nodes": 20}])
def test_one_budget_holds_and_its_pages_miss_nothing(shop, pay, bank, budget):
    def buttons(word):
        return "".join(f"<button>{word} {i}</button>" for i in range(40))

    view = shop(buttons("Top") + pay.frame(buttons("Pay") + bank.frame(buttons("Bank"))) + buttons("End"))
    seen, cursor = set(), None
    for _ in range(100):
        snap = view.snapshot(cursor=cursor, **budget)
        assert len(snap.nodes()) <= budget.get("max_nodes", 1000)
        assert len(snap.to_dict().get("text", "")) <= budget.get("max_chars", 0)
        seen |= {node.name for node in snap.find_all("button")}
        if not (cursor := snap.next_cursor):
            break
    assert len(seen) == 160


def test_a_root_may_be_a_frame_or_inside_one(shop, pay):
    view = shop(f"<button>Cancel</button>{pay.frame()}")
    snap = view.snapshot()
    assert len(view.snapshot(root=snap.find("iframe").ref).find_all("textbox")) == 2
    assert lines(view, root=snap.find("button", "Pay").ref) == ['button "Pay" e0123']


def test_redact_reaches_into_frames(shop, pay):
    frame = pay.frame("<p id=a>First</p><p id=b>Second</p><p>Third</p>", "id=card")
    assert "".join(lines(shop(frame, redact=["#a", "#card >>> #b"]))).count("[redacted]") == 2
    assert "Third" not in "".join(lines(shop(frame, redact="#card")))


def test_waiting_sees_frames(shop, pay):
    view = shop(
        pay.frame("<p id=note>Busy</p><script>setTimeout(() => note.outerHTML = '<a href=#>Done</a>', 500)</script>")
    )
    view.wait_for(text="Busy", gone=True)
    assert view.click(view.wait_for("link", "Done", timeout=0)).node.name == "Done"


def test_a_frame_that_hangs_costs_only_its_subtree(shop, playwright_page, pay):
    view = shop(f"<button onclick='this.remove()'>Cancel</button>{pay.frame()}", timeout=4)
    playwright_page.frames[1].evaluate(
        "void setTimeout(() => { for (const end = Date.now() + 9000; Date.now() < end; ); })"
    )
    playwright_page.wait_for_timeout(100)
    assert lines(view) == ['button "Cancel" e1', 'iframe "Payment" e2 unavailable=timeout']
    assert view.click("e1").text == '- button "Cancel" e1'
    view.wait_for("button", "Pay", timeout=30)
