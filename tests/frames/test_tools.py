import json
import subprocess
import sys

import axbridge
from support.frames import THANKS
from support.mcp_client import mcp_tools, ref_in
from support.shop import CARD, SHOP, payment_origin


def test_a_model_pays_in_a_frame_whose_origin_it_may_not_open(server, pay):
    with mcp_tools("--allow-origin", server.origin, "--frame-origin", pay.origin, "--max-tokens", 500) as tools:
        tools("navigate", url=server.add(f"<button>Pay later</button>{pay.frame()}{THANKS}"))
        holder = ref_in(tools("wait_for", role="textbox", name="Holder"))
        assert f' origin={pay.origin}\n textbox "Holder" {holder}\n' in tools("snapshot")
        assert tools("find", role="button").startswith("found 2\n")
        assert tools("wait_for", text="Holder", gone=True, timeout=0).startswith("error timeout\n")
        assert tools("wait_for", text="Never", timeout=0).startswith("error timeout\n")
        assert tools("wait_for", text="Never", gone=True) == "gone"
        assert tools("fill", ref=holder, text=3).startswith("error bad_request")
        assert 'value="Kim"' in tools("fill", ref=holder, text="Kim")
        paid = tools("click", ref=tools.ref("button", "Pay"))
        assert paid.startswith("changed\n")
        assert '+ "Thanks, Kim"' in paid
        assert tools("navigate", url=pay.add("Card")).startswith("error origin_denied")

        tools("navigate", url=server.add(pay.frame("".join(f"<button>Plan {i}</button>" for i in range(90)))))
        tools("wait_for", text="Plan 89")
        pages = [tools("snapshot")]
        while "cursor=" in pages[-1]:
            pages.append(tools("snapshot", cursor=pages[-1].partition("cursor=")[2].split()[0]))
        assert "Cut to fit" not in "".join(pages)
        assert len(pages) > 1
        assert all(f'"Plan {i}"' in "".join(pages) for i in range(90))


def test_a_model_pays_in_the_demo_shop(server):
    with mcp_tools("--frame-origin", payment_origin(server)) as tools:
        tools("navigate", url=server.mount(SHOP) + "index.html")
        for name in ("Add to cart", "Checkout", "Pay by card"):
            reply = tools("click", ref=tools.ref("button", name))
        assert CARD not in tools("fill", ref=ref_in(reply, '"Card number"'), text=CARD) + tools("snapshot")
        assert "Order 1 placed" in tools("click", ref=ref_in(reply, 'button "Pay"(?= )'))


def test_the_command_line_reads_a_frame(server, pay):
    command = [sys.executable, "-m", "axbridge", "snapshot", server.add(pay.frame()), "--frame-origin", pay.origin]
    frame = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["tree"]["children"][0]
    assert (frame["origin"], frame["children"][0]["role"]) == (pay.origin, "form")


def test_the_hook_is_asked_about_a_point_and_a_batch_in_a_frame(shop, pay):
    asked = []
    view = shop(pay.frame() + THANKS)
    tools = axbridge.Tools(view, confirm=lambda proposal: asked.append(proposal) or len(asked) > 1)
    holder = view.wait_for("textbox", "Holder")
    box = view.snapshot(include_bounds=True).find("button", "Pay").bounds
    tap = {"x": box.x + 5, "y": box.y + 5}
    assert tools.run("click", tap).text.startswith("error declined")
    steps = [{"tool": "fill", "ref": holder.ref, "text": "Kim"}, {"tool": "click", **tap}]
    assert "Thanks, Kim" in tools.run("batch", {"steps": steps}).text
    assert [(each.summary, each.url.startswith(pay.origin)) for each in asked] == [('click button "Pay"', True)] * 2
