import json

import pytest

import axbridge
from support.barriers import COOKIES, SIGN_IN, STORY, article


def test_a_step_names_a_ref_that_acts(page, view):
    page.load(COOKIES + "<script>no.onclick = () => no.parentNode.outerHTML = '<article>" + STORY + "'</script>")
    check = view.check_page()
    assert (check.kind, check.status, check.next["action"]) == ("blocked-page", "verify", "interact")
    view.click(check.next["ref"])
    assert view.check_page().kind == "content-page"


def test_it_reads_what_is_rendered(page, view, server):
    sheet = server.add("#gone{display:none}", content_type="text/css")
    page.load(f"""<link rel=stylesheet href={sheet}><div id=gone>{SIGN_IN}</div><div id=host><i>slotted</i></div>
        <p hidden style="display:block">Shown anyway</p><iframe srcdoc="<p>Framed words"></iframe>
        <script>host.attachShadow({{mode: "open"}}).innerHTML = "<p>Shadow and <slot></slot></p>"</script>""")
    check = view.check_page(["shadow and slotted", "framed words", "shown anyway", "Password"])
    assert check.barriers == []
    assert [answer["found"] for answer in check.find] == [True, True, True, False]
    for answer in check.find[:3]:
        assert answer["text"].split()[0] in view.snapshot(root=answer["selector"]).to_text()


def test_no_secret_leaves_the_page(page):
    page.load("""<form><input type=hidden name=token value=SECRET1><input id=pw type=password value=SECRET2>
        <textarea autocomplete=one-time-code>SECRET3</textarea>
        <select autocomplete=cc-exp-year><option value=SECRET4>SECRET5</select><input name=q value=plain></form>
        <div class=private title=SECRET6><a href=/SECRET7 data-x=SECRET8>SECRET9</a></div>
        <template>SECRET0</template><script>var copy = "SECRET9"</script>""")
    replies = []

    def evaluate(script):
        replies.append(page.evaluate(script))
        return replies[-1]

    with axbridge.attach(evaluate, redact=".private") as view:
        view.snapshot()
        page.evaluate("pw.type = 'text'")
        view.check_page()
    assert any("<form" in reply and "plain" in reply for reply in (json.dumps(json.loads(raw)) for raw in replies))
    assert "SECRET" not in "".join(replies)


@pytest.mark.engines("chromium")
def test_a_check_does_not_excuse_a_change_that_it_did_not_report(page, view):
    page.load(article("<button id=b>Save</button>"))
    ref = view.snapshot().find("button").ref
    page.evaluate("b.textContent = 'Delete'")
    view.check_page()
    with pytest.raises(axbridge.BridgeError, match="changed"):
        view.click(ref)


def test_the_async_view_checks_too(chromium_path, server, run_async):
    from playwright.async_api import async_playwright

    async def check():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path)
            tab = await browser.new_page()
            await tab.goto(server.add(article(), status=404))
            return await axbridge.attach_async(tab).check_page("lower fields")

    result = run_async(check())
    assert (result.http_status, result.next["action"], result.find[0]["found"]) == (404, "stop", True)
