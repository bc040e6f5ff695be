"""The guess at what an action would do, and the owner's hook. protocol/scenarios has the cases for every host."""

import pytest

import axbridge
from support.mcp_client import ref_in

GUESSES = {
    "<button>Place order</button>": "pay",
    "<button>Jetzt kaufen</button>": "pay",
    "<button>提交订单</button>": "pay",
    "<button><svg class=icon-trash width=9 height=9></svg></button>": "delete",
    "<a href=#>Delete account</a>": "delete",
    "<input type=submit value=Send>": "send",
    "<form method=post><button>Go</button></form>": "submit",
    "<div role=dialog>Delete 3 photos? <button>OK</button></div>": "delete",
    "<button>OK</button>": "",
    "<button>Payment methods</button>": "",
    "<a href=#>How to pay less tax this year</a>": "",
    "<form><button>Go</button></form>": "",
    "<input aria-label='Send to'>": "",
}


def test_the_guess_for_a_tap(tools_on):
    tools = tools_on("".join(f"<div>{html}</div>" for html in GUESSES), dry_run=True)
    refs = tools.tools.step_schema(tools("snapshot"))["$defs"]["ref"]["enum"]
    guesses = [tools("click", ref=ref).split("\n")[0].removeprefix("dry_run").strip() for ref in refs]
    assert dict(zip(GUESSES, guesses, strict=True)) == GUESSES


def test_no_other_way_to_work_a_button_escapes_the_hook(tools_on, page):
    html = "<button id=t onclick=paid=1 onpointerdown=paid=1 style='position:fixed;left:0;top:0'><b>Pay</b></button>"
    tools = tools_on(html + "<p><br><select aria-label=Menu><option>Keep<option>Delete all", confirm=lambda _: False)
    pay = tools.ref("Pay")
    page.run("paid = 0; t.focus()")
    for tool, arguments in [
        ("click", {"x": 15, "y": 10}),
        ("click", {"ref": pay, "double": True}),
        ("click", {"ref": pay, "hold_ms": 600}),
        ("swipe", {"ref": pay, "dx": 1}),
        ("press", {"key": "Enter"}),
        ("press", {"key": "Space"}),
        ("check", {"ref": pay}),
        ("select", {"ref": tools.ref("Menu"), "options": ["Delete all"]}),
        ("swipe", {"ref": tools.ref("Menu"), "to": pay}),
        ("batch", {"steps": [{"tool": "click", "ref": pay}]}),
    ]:
        reply = tools(tool, **arguments)
        assert reply.startswith("error declined dispatched=no"), (tool, arguments, reply)
    assert page.value("paid") == 0


def test_a_line_break_can_not_stand_in_for_enter(tools_on, page):
    tools = tools_on("<form onsubmit='paid = 1; return false'><input aria-label=Sum><button>Pay</button></form>")
    assert tools("fill", ref=tools.ref("Sum"), text="5\n", append=True).startswith("error bad_request")
    tools("fill", ref=tools.ref("Sum"), text="5\n")
    assert not page.value("'paid' in window")


def test_an_action_that_changes_while_it_is_being_approved_is_refused(tools_on, page):
    def confirm(_):
        page.run("t.textContent = 'Pay $900?'")
        return True

    tools = tools_on(
        "<div role=dialog><p id=t>Pay $9?</p><button onclick=t.remove()>OK</button></div>", confirm=confirm
    )
    reply = tools("click", ref=tools.ref("OK"))
    assert reply.startswith("error changed dispatched=no")
    assert "$900" in reply
    assert page.value("t.isConnected")


def test_the_hook_is_told_which_look_alike_is_meant(tools_on, page):
    def confirm(proposal):
        asked.append(proposal.summary)
        page.run("t.textContent = '2 min ago'")
        return True

    asked, button = [], "<button onclick=parentNode.remove()>Delete</button>"
    rows = f"<ul><li><b>Taxes</b> {button}<li><b>Holiday</b> <p id=t>1 min ago</p>{button}</ul>"
    tools = tools_on(rows, confirm=confirm)
    assert tools("click", ref=ref_in(tools("find", name="Delete"), "(?=.*Holiday)")).startswith("changed")
    assert asked == ['click button "Delete" in="Holiday · 1 min ago"']


def test_the_owners_rule_sees_every_action_and_navigation(tools_on, server):
    seen = []
    tools = tools_on("<input type=password aria-label=Word>", confirm=lambda _: None, rule=lambda p: not seen.append(p))
    url = server.add("There")
    assert tools("fill", ref=tools.ref("Word"), text="hunter22").startswith("error declined")
    assert tools("navigate", url=url).startswith("error declined")
    assert [(each.summary, each.guess) for each in seen] == [('fill textbox "Word"', None), ("navigate", None)]
    assert (seen[0].arguments["text"], seen[1].url) == ("hunter22", url)
    assert "hunter22" not in repr(seen)
    assert not server.requests_for(url)


@pytest.mark.engines("chromium")
@pytest.mark.parametrize(
    ("options", "cause"),
    [({"rule": bool}, "give confirm too"), ({"max_tokens": 10}, "500 or more"), ({"profile": "tiny"}, "full, small")],
)
def test_bad_options_are_refused(view, options, cause):
    with pytest.raises(axbridge.BridgeError, match=cause):
        axbridge.Tools(view, **options)
