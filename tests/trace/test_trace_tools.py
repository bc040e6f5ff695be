import axbridge
from axbridge.testing import trace
from support.traces import serve_sign_in


def test_each_tool_call_is_one_step_and_keeps_its_secrets(view, server, path, read):
    tools = axbridge.Tools(view)
    with trace(view, path):
        tools.run("navigate", {"url": serve_sign_in(server)})
        email, password, button = (node.ref for node in view.snapshot().nodes() if node.ref)
        typed = {email: "kim@example.org", password: "alpha-11"}
        tools.run("batch", {"steps": [{"tool": "fill", "ref": ref, "text": text} for ref, text in typed.items()]})
        tools.run("click", {"ref": button})
        misspelt = {"ref": password, "value": "bravo-22"}
        assert tools.run("fill", misspelt).is_error
        assert tools.run("fil", misspelt).is_error
    page = read()
    titles = page.locator("article h2").all_inner_texts()
    assert [title.partition("(")[0] for title in titles] == [
        "navigate",
        "batch",
        "click",
        "fill",
        "'fil'",
        "At the end",
    ]
    assert "'text': 'kim@example.org'" in titles[1]
    assert [page.locator(f"#step-{number} .mark").count() for number in (2, 3)] == [2, 1]
    assert "status=500" in page.inner_text("#step-3")
    assert "bad_request" in page.inner_text("#step-4 .notice.bad")
    assert [word for word in ("alpha", "bravo") if word in page.inner_text("main")] == []
