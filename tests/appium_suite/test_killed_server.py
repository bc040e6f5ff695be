"""The real Appium server dies or freezes in mid-call, or the browser behind it dies."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import axbridge
from axbridge.appium import appium_driver
from support.appium_server import AppiumServer
from support.doomed import CALLS, PATIENCE, Doomed, Trap, check_a_freeze, fails, reach


def test_a_server_that_freezes_and_then_dies(chromium_caps, driver):
    def lose(view, method):
        with fails("gone", CALLS[method]):
            reach(view, method)

    methods = ("snapshot", "click", "find")
    with ExitStack() as stack, ThreadPoolExecutor(len(methods)) as pool:
        appium = stack.enter_context(closing(AppiumServer()))
        trap = stack.enter_context(closing(Trap(appium.close, calls=len(methods))))
        sessions = [stack.enter_context(appium_driver(appium.url, chromium_caps)) for _ in methods]
        check_a_freeze(sessions[0], appium.pid)

        views = [axbridge.attach(session, timeout=PATIENCE) for session in sessions]
        for view, method in zip(views, methods, strict=True):
            view.navigate(trap.page(method))
        list(pool.map(lose, views, methods))
        with fails("gone", "no"):
            views[0].click("button")
    assert axbridge.attach(driver).navigate("about:blank").navigated


def test_a_browser_that_dies_behind_the_server(appium_url, chromium_caps, chromium_path, tmp_path):
    doomed = Doomed(chromium_path, tmp_path)
    caps = chromium_caps | {"goog:chromeOptions": chromium_caps["goog:chromeOptions"] | {"binary": str(doomed.path)}}
    with closing(Trap(doomed.kill)) as trap, appium_driver(appium_url, caps) as session:
        view = axbridge.attach(session, timeout=PATIENCE)
        view.navigate(trap.page("click"))
        with fails("gone", "unknown"):
            view.click("button")
