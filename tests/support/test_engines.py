"""The harness itself: other tests mean little unless each engine acts like a phone's WebView in the foreground."""

import os
import signal
from contextlib import closing

import pytest

from support.child import EngineError
from support.engines import Chromium69, WebKit
from support.page import Page
from support.server import Server


def test_is_the_engine_that_it_claims_to_be(page: Page) -> None:
    agent = page.load("").value("navigator.userAgent")
    expected = {"chromium": (True, False), "chromium69": (True, True), "webkit": (False, False)}
    assert ("Chrome/" in agent, "Chrome/69." in agent) == expected[page.engine.name]


def test_has_a_phones_viewport(page: Page) -> None:
    page.load("<div style='height:3000px'></div>")
    assert page.value("[innerWidth, innerHeight, document.documentElement.clientWidth]") == [390, 844, 390]


def test_has_the_focus(page: Page) -> None:
    page.load("<input id=t onfocus='window.heard = true'>").run("t.focus()")
    assert page.value("[document.hasFocus(), t.matches(':focus'), window.heard, document.hidden]") == [1, 1, 1, 0]


def test_runs_timers_and_frames(page: Page) -> None:
    page.load("<script>setTimeout(() => requestAnimationFrame(() => document.title = 'ran'), 5)</script>")
    page.wait_until("document.title")
    assert page.value("document.title") == "ran"


def test_reports_a_throw(page: Page) -> None:
    page.load("")
    with pytest.raises(EngineError):
        page.evaluate("nowhere()")
    with pytest.raises(EngineError, match="nowhere"):
        page.run("nowhere()")


def test_follows_a_link(page: Page, other_server: Server) -> None:
    page.load(f"<a id=t href='{other_server.add('<title>다음 😀</title>', '/next')}'>Go</a>").run("t.click()")
    page.wait_until("document.title")
    assert page.evaluate("document.title") == "다음 😀"
    assert "/next" in [request.path for request in other_server.requests]


@pytest.mark.engines("chromium", "chromium69")
def test_keeps_to_the_pages_ban_on_eval(page: Page) -> None:
    page.load("", {"Content-Security-Policy": "default-src 'none'"})
    with pytest.raises(EngineError, match="EvalError"):
        page.value("eval('1')")


def test_webkit_has_isolated_worlds_with_message_handlers(webkit_engine: WebKit, server: Server) -> None:
    webkit_engine.add_message_handler("probe", world="isolated")
    webkit_engine.goto(server.add("<title>Shared</title><script>var own = 1</script>"))
    webkit_engine.take_messages()
    script = "webkit.messageHandlers.probe.postMessage(document.title); typeof own"
    assert webkit_engine.evaluate_isolated(script) == "undefined"
    assert webkit_engine.evaluate("typeof own") == "number"
    assert webkit_engine.take_messages() == ["Shared"]


def test_an_embedded_engine_restarts_after_a_hang_or_its_death(server: Server) -> None:
    url = server.add("<title>Back</title>")
    with closing(Chromium69()) as engine:
        engine.goto(url)
        usual, engine.child.timeout = engine.child.timeout, 0.1
        with pytest.raises(EngineError, match="no answer"):
            engine.evaluate("for (;;);")
        engine.child.timeout = usual
        engine.goto(url)
        assert engine.child.pid
        os.kill(engine.child.pid, signal.SIGKILL)
        os.waitid(os.P_PID, engine.child.pid, os.WEXITED | os.WNOWAIT)
        engine.goto(url)
        assert engine.evaluate("document.title") == "Back"
