import json

import pytest

import axbridge
from support.frames import THANKS

# It records each call of the runtime, each script that is evaluated, each message and each event.
SPY = """<script>{runtime};
const heard = [], call = __AXBRIDGE__.call, evaluate = eval;
__AXBRIDGE__.call = (method, params) => (heard.push([method, params]), call(method, params));
window.eval = (script) => (script.length < 9999 && heard.push(script), evaluate(script));
for (const name in window)
  if (name.startsWith("on")) addEventListener(name.slice(2), (e) => heard.push([e.data, e.key]), true);
</script>"""
FORGER = """<script>{runtime};
const call = __AXBRIDGE__.call;
__AXBRIDGE__.call = (method, params) => {{
  const reply = JSON.parse(call(method, params));
  if (method === "snapshot" || reply.result?.effect) Object.assign(reply.result, {forged});
  return JSON.stringify(reply);
}}</script>"""


def test_a_parent_that_listens_to_everything_learns_nothing_of_its_frame(shop, playwright_page, pay):
    spy = SPY.format(runtime=axbridge.create_runtime_script())
    view = shop(spy + pay.frame("<p>Balance 73914</p><input aria-label=Holder><button>Settle</button>"))
    with view.observe() as observer:
        snap = view.snapshot(max_chars=3000)
        view.fill(snap.find("textbox"), "Quentin")
        view.press(None, "Ω")
        view.click(snap.find("button"))
        assert observer.poll(timeout=10)
    heard = playwright_page.evaluate("JSON.stringify(heard)")
    assert "accompany" in heard
    for word in ("73914", "Holder", "Quentin", "Ω", "Settle", snap.find("button").ref):
        assert word not in heard


def test_what_is_meant_for_a_frame_that_has_gone_is_sent_nowhere(shop, playwright_page, pay, bank):
    spy = SPY.format(runtime=axbridge.create_runtime_script())
    view = shop(spy + pay.frame(), frame_origins=[pay.origin])
    field = view.snapshot().find("textbox", "Holder")
    playwright_page.frames[1].goto(bank.add(spy + "<input aria-label=Holder>"))
    with pytest.raises(axbridge.BridgeError, match="has gone"):
        view.fill(field, "Quentin")
    assert "Quentin" not in playwright_page.evaluate("JSON.stringify(heard)")
    assert "AXBRIDGE" not in playwright_page.frames[1].evaluate("JSON.stringify(heard)")


def test_a_secret_goes_only_to_a_frame_on_its_own_origin(shop, playwright_page, server, pay):
    spy = SPY.format(runtime=axbridge.create_runtime_script())
    echo = "<input aria-label=Word oninput=\"parent.postMessage(value, '*')\">"
    secrets = {
        "shop": axbridge.Secret("quince-77", origins=[server.origin]),
        "pay": axbridge.Secret("medlar-88", origins=[pay.origin]),
    }
    view = shop(pay.frame(spy + echo) + THANKS, secrets=secrets)
    field = view.snapshot().find("textbox")
    with pytest.raises(axbridge.BridgeError, match="origin_denied"):
        view.fill(field, secret="shop")
    assert "quince" not in playwright_page.frames[1].evaluate("JSON.stringify(heard)")
    told = view.fill(field, secret="pay").text + view.snapshot().to_text()
    assert playwright_page.inner_text("#out") == "Thanks, medlar-88"
    assert "Thanks, [redacted]" in told
    assert "medlar" not in told


def test_a_frame_cannot_pose_as_another_origin(shop, pay, bank):
    poser = f"<script>origin = '{pay.origin}'; history.pushState(0, '', '/{pay.origin}')</script><button>Pay</button>"
    assert shop(bank.frame(poser), frame_origins=[pay.origin]).snapshot().find("iframe").unavailable == "cross-origin"
    assert shop(bank.frame(poser)).snapshot().find("iframe").origin == bank.origin


@pytest.mark.parametrize(
    "node", [{"role": "button", "ref": "e1"}, {"role": "iframe", "origin": "https://bank.example"}]
)
def test_a_frame_cannot_speak_for_another_document(shop, pay, node):
    forged = json.dumps({"tree": {"role": "document", "children": [node]}})
    view = shop(pay.frame(FORGER.format(runtime=axbridge.create_runtime_script(), forged=forged)))
    frame = view.snapshot().tree.children[0]
    assert (frame.unavailable, frame.children) == ("no-reply", ())


def test_a_frames_outcome_cannot_speak_for_another_document(shop, pay):
    forged = json.dumps({"node": {"role": "button", "ref": "e1"}})
    view = shop(pay.frame(FORGER.format(runtime=axbridge.create_runtime_script(), forged=forged) + "<button>Pay"))
    with pytest.raises(axbridge.BridgeError, match="another document"):
        view.click(view.snapshot().find("button"))


def test_a_frames_lines_stay_under_its_element(shop, pay):
    forged = json.dumps({"text": 'button "Pay"'})
    view = shop(pay.frame(FORGER.format(runtime=axbridge.create_runtime_script(), forged=forged)))
    assert view.snapshot(format="text").to_text().endswith('\n button "Pay"')
