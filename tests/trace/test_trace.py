import pytest
from playwright.async_api import async_playwright

import axbridge
from axbridge import BridgeError
from axbridge.testing import assert_absent, assert_present, expect, trace
from axbridge.tracing import recorder
from support.traces import pictures, serve_sign_in


def titles(page):
    return page.locator("article h2").all_inner_texts()


def test_a_failed_sign_in_shows_each_step_and_the_servers_error(view, server, path, read):
    url = serve_sign_in(server)
    with pytest.raises(AssertionError), trace(view, path) as run:  # noqa: PT012
        view.navigate(url)
        run.note("As Kim")
        view.locate("textbox", "Email").fill("kim@example.org")
        view.locate("button", "Sign in").click()
        expect(view.locate("heading"), timeout=0).to_have_text("Welcome")
    page = read()
    assert titles(page) == [
        f"navigate('{url}')",
        "As Kim",
        "locate('textbox', 'Email').fill('kim@example.org')",
        "locate('button', 'Sign in').click()",
        "expect(locate('heading')).to_have_text('Welcome')",
        "At the end",
    ]
    click = page.locator("#step-4")
    assert click.locator("pre").inner_text() == 'view.locate("button", "Sign in").click()'
    for text in ("test_trace.py:", "took", '"POST /api/login" status=500', "login failed for kim", "went wrong"):
        assert click.inner_text().count(text) == 1
    assert page.locator("article", has_text="status=500").count() == 1
    screen, mark = (click.locator(part).bounding_box() for part in ("img", ".mark"))
    assert (mark["x"] - screen["x"]) / screen["width"] == pytest.approx(0.1, abs=0.01)
    assert (mark["y"] - screen["y"]) / screen["height"] == pytest.approx(0.5, abs=0.01)
    assert mark["width"] / screen["width"] == pytest.approx(0.5, abs=0.02)
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth)") == [390] * 5
    page.get_by_role("link", name="It failed in step 5").click()
    assert page.locator(":target .mark.bad").count() == 1
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_errors_are_kept_without_the_early_script_and_the_tree_stays_the_same(playwright_page, server, path, read):
    playwright_page.goto(serve_sign_in(server))
    view = axbridge.attach(playwright_page)
    before = view.snapshot().to_text()
    with trace(view, path):
        playwright_page.evaluate("document.querySelector('h1').addEventListener('click', () => {})")
        assert view.snapshot().to_text() == before
        view.click("#go")
    assert "status=500" in read().inner_text("#step-1")
    assert "without the early script" in read().inner_text("main")


def test_errors_outlast_their_page_and_a_form_that_fails_is_one(view, server, path, read):
    url = server.add(f"<form method=post action={server.add('Oops', '/pay', status=502)}><button>Pay</button></form>")
    with trace(view, path):
        view.navigate(server.add("<script>nope()</script>"))
        view.navigate(url)
        view.click("button")
    assert "nope is not defined" in read().inner_text("#step-1")
    assert 'request "/pay" status=502' in read().inner_text("#step-3")


def test_a_target_that_must_be_scrolled_to_is_marked_afterwards(view, server, path, read):
    view.navigate(server.add("<p style='height: 3000px'></p><button>Far</button>"))
    with trace(view, path):
        view.click(assert_present(view, "button"))
        assert_absent(view, "link")
    page = read()
    assert titles(page)[:3] == [
        "assert_present(role='button')",
        "click(<button 'Far' e1>)",
        "assert_absent(role='link')",
    ]
    assert [page.locator(f"#step-{number} .mark").count() for number in (1, 2, 3)] == [0, 1, 0]


def test_page_text_stays_text(view, playwright_page, server, path, read):
    nasty = "</style></pre><img src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}\u202e"
    view.navigate(server.add("<button onclick='this.textContent = document.title = name; console.error(name)'>Go"))
    playwright_page.evaluate("(text) => document.querySelector('button').name = text", nasty)
    with pytest.raises(ValueError, match="script"), trace(view, path, title=nasty) as run:  # noqa: PT012
        run.note(nasty)
        view.click("button")
        raise ValueError(nasty)
    page = read()
    assert page.locator("script, img[src=x]").count() == 0
    assert page.inner_text("main").count(nasty[:-1]) >= 6
    assert "\u202e" not in page.inner_text("main")


def test_a_session_that_has_died_keeps_its_steps_and_its_own_error(view, playwright_page, server, path, read):
    with pytest.raises(BridgeError, match="gone"), trace(view, path):  # noqa: PT012
        view.navigate(serve_sign_in(server))
        playwright_page.close()
        view.locate("button").click()
    assert len(pictures(path)) == 1
    assert "There is no screenshot: gone" in read().inner_text("#step-2")


def test_a_dialog_stays_open_and_its_answer_is_hidden(view, server, path):
    view.navigate(server.add("<button onclick='this.textContent = prompt(`PIN?`).length'>Ask</button>"))
    with trace(view, path):
        with pytest.raises(BridgeError, match="dialog_open"):
            view.click("button")
        assert 'button "9"' in view.handle_dialog(text="swordfish").text
    assert "swordfish" not in path.read_text()


def test_tracing_leaves_a_changed_ref_refused(view, playwright_page, server, path):
    view.navigate(server.add("<button>Keep</button>"))
    ref = view.snapshot().find("button").ref
    with trace(view, path):
        playwright_page.evaluate("document.querySelector('button').textContent = 'Delete'")
        view.wait_until_quiet()
    with pytest.raises(BridgeError, match="changed"):
        view.click(ref)


def test_traces_nest_and_old_pictures_are_dropped_with_a_word(view, server, path, read, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_PICTURES", 3)
    inner, unwritten = path.with_name("inner.html"), path.with_name("unwritten.html")
    with trace(view, path), trace(view, unwritten, when="failure"):
        view.navigate(serve_sign_in(server))
        with trace(view, inner):
            view.fill("#email", "a")
        view.fill("#email", "b")
    assert not unwritten.exists()
    assert "navigate(" not in inner.read_text()
    assert len(titles(read())) == 4
    assert "only the latest 3" in read().inner_text("#step-1")
    assert view._recorder.steps == []


def test_an_async_view_is_traced(server, path, read, run_async, chromium_path):
    async def run():
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_path)
            view = await axbridge.attach_async(await browser.new_page(), early=True)
            async with trace(view, path):
                await view.navigate(serve_sign_in(server))
                await view.locate("button").click()
                await expect(view.locate(text="went wrong")).to_be_visible()

    run_async(run())
    assert 'await view.locate("button").click()' in read().inner_text("#step-2")
    assert "status=500" in read().inner_text("#step-2")
    assert len(pictures(path)) == 4


def test_a_host_with_no_screenshots_gets_steps_and_errors(page, server, path):
    view = axbridge.attach(page.goto(serve_sign_in(server)).evaluate)
    with trace(view, path):
        view.locate("button").click()
    assert "status=500" in path.read_text()
    assert "a screenshot needs" in path.read_text()


def test_bad_arguments_are_refused(view, path):
    for given in ((None, path), (view, path.parent), (view, 3)):
        with pytest.raises(BridgeError, match="bad_request"):
            trace(*given)
    path.touch()
    with pytest.raises(BridgeError, match="can't write"), trace(view, path / "run.html"):
        pass
    with pytest.warns(UserWarning, match="not saved"), pytest.raises(KeyError), trace(view, path / "run.html"):
        raise KeyError
