"""Context selection, dialogs, screenshots and native taps, through the stand-in for the Android and iOS drivers."""

import io
import json
import re
import subprocess
import sys
from contextlib import closing

import pytest
from PIL import Image

import axbridge
from axbridge.appium import appium_driver
from support.engines import WIDTH
from support.stand_in import CAPABILITIES, NATIVE, DriverStandIn

PHONE = "<meta name=viewport content='width=device-width'>"
TARGET = """<button style='margin: 1500px 0 300px 250px; width: 24px; height: 24px' aria-label=Go
    onclick="out.textContent += ' trusted=' + event.isTrusted"></button><p id=out>Taps:</p>"""
ASK = "<button onclick=\"out.textContent = 'got ' + prompt('Who?')\">Ask</button><p id=out></p>"
SQUARE = "<div style='position: fixed; left: 40px; top: 60px; width: 30px; height: 30px; background: red'>"
android_only = pytest.mark.parametrize("device", ["android"], indirect=True)
ios_only = pytest.mark.parametrize("device", ["ios"], indirect=True)


@pytest.fixture(params=["android", "ios"])
def device(request, appium_url, driver):
    with closing(DriverStandIn(request.param, appium_url, driver)) as stand_in:
        yield stand_in


@pytest.fixture
def app(device):
    with appium_driver(device.url, CAPABILITIES[device.platform]) as session:
        yield session


@pytest.fixture
def show(device, server):
    return lambda title, **how: device.show(
        server.add(f"{PHONE}<title>{title}</title><h1>{title}</h1>", f"/{title.lower()}"), **how
    )


def heading(view):
    return view.snapshot().find("heading").name


def test_chooses_by_visibility_url_or_title(app, show):
    show("Advert", visible=False)
    show("Cart")
    show("Help", visible=False)
    assert heading(axbridge.attach(app)) == "Cart"
    assert heading(axbridge.attach(app, url="/advert")) == "Advert"
    assert heading(axbridge.attach(app, title=re.compile("^H.lp$"))) == "Help"
    assert app.current_context == NATIVE
    with pytest.raises(axbridge.BridgeError, match=r"^not_found.*url '/cart' and title 'Help'.*'Advert' at"):
        axbridge.attach(app, url="/cart", title="Help", timeout=1)


def test_waits_for_the_page_that_is_asked_for(app, show):
    show("Splash")
    show("Cart", after=0.6)
    assert heading(axbridge.attach(app, title="Cart")) == "Cart"


def test_does_not_guess_between_two_visible_pages(app, show):
    show("Cart")
    show("Help")
    with pytest.raises(axbridge.BridgeError, match=r"^ambiguous.*'Cart'.*'Help'"):
        axbridge.attach(app, timeout=1)
    assert app.current_context == NATIVE


@android_only
def test_passes_over_another_apps_webview(app, show):
    show("News", package="org.example.other")
    show("Cart", after=0.6)
    assert heading(axbridge.attach(app)) == "Cart"


def test_names_the_cure_for_no_webview(app, device):
    cure = {"android": "setWebContentsDebuggingEnabled", "ios": "isInspectable"}[device.platform]
    with pytest.raises(axbridge.BridgeError, match=f"^not_found: no debuggable WebView.*{cure}"):
        axbridge.attach(app, timeout=0.5)


@android_only
def test_names_the_cure_for_a_chromedriver_mismatch(app, device, show):
    show("Cart")
    device.switch_error = "No Chromedriver found that can automate Chrome '91.0.4472'."
    with pytest.raises(axbridge.BridgeError, match=r"91\.0\.4472.*chromedriver_autodownload"):
        axbridge.attach(app)


def test_switches_twice_for_a_call_however_long_it_polls(app, device, show):
    show("Cart")
    view = axbridge.attach(app)
    device.log.clear()
    view.wait_until_quiet(quiet_ms=500)
    assert device.log.count("POST execute/sync") > 3
    assert device.log.count("POST context") == 2
    with pytest.raises(axbridge.BridgeError, match=r"^timeout"):
        view.wait_for(text="Never", timeout=0)
    assert app.current_context == NATIVE


def test_stays_in_the_callers_webview_and_returns_to_it(app, device, show):
    show("Cart")
    own = show("Help", visible=False, package="org.example.other")
    app.switch_to.context(own.context)
    assert heading(axbridge.attach(app, title="Cart")) == "Cart"
    assert (app.current_context, app.title) == (own.context, "Help")
    device.log.clear()
    assert heading(axbridge.attach(app)) == "Help"
    assert "POST context" not in device.log


@ios_only
def test_follows_a_context_whose_id_changes(app, device, show):
    show("Help")
    tab = show("Cart")
    view = axbridge.attach(app, url="/cart")
    tab.context, tab.url = device.new_ios_id(), "about:blank#elsewhere"
    assert heading(view) == "Cart"


def test_chooses_again_when_the_webview_is_replaced(app, device, show):
    old = show("Cart")
    view = axbridge.attach(app)
    node = view.snapshot(include_selectors=True).find("heading")
    device.remove(old)
    show("Thanks")
    with pytest.raises(axbridge.BridgeError, match=r"^stale_ref"):
        view.click(node)
    assert heading(view) == "Thanks"


@pytest.mark.parametrize("head", [PHONE, ""], ids=["actual size", "zoomed out"])
def test_a_native_click_taps_the_screen(app, device, server, head):
    tab = device.show(server.add(head + TARGET))
    view = axbridge.attach(app)
    button = view.snapshot().find("button", "Go")
    assert "trusted=true" in view.click(button, native=True).text
    if device.platform == "android":
        tab.corner = (0, 63)
    assert "trusted=true trusted=true" in view.click(button, native=True).text
    assert device.log.count("mobile: clickGesture") + device.log.count("mobile: tap") == 2
    assert app.current_context == NATIVE


@ios_only
def test_calibrates_again_when_the_page_leaves_its_top(app, device, server):
    tab = device.show(server.add(f"{PHONE}<p><button id=first>Top</button></p>{TARGET}"))
    view = axbridge.attach(app)
    view.click("#first", native=True)
    tab.corner = (24, 120)  # The app's bar collapses.
    assert "trusted=true" in view.click("[aria-label=Go]", native=True).text


def test_a_dialog_stays_open_between_calls(app, device, server):
    device.show(server.add(PHONE + ASK))
    view = axbridge.attach(app)
    button = view.snapshot().find("button")
    for call in (lambda: view.click(button), view.snapshot):
        with pytest.raises(axbridge.BridgeError, match=r'^dialog_open.*"Who\?"'):
            call()
    assert "got Kim" in view.handle_dialog(text="Kim").text
    assert (app.current_context, device.restarts) == (NATIVE, 0)
    with pytest.raises(axbridge.BridgeError, match=r"^not_found"):
        view.handle_dialog()


@android_only
def test_a_context_that_the_caller_chose_after_a_dialog_is_kept(app, device, server, show):
    other = show("Help", visible=False, package="org.example.other")
    device.show(server.add(PHONE + ASK))
    view = axbridge.attach(app)
    with pytest.raises(axbridge.BridgeError, match=r"^dialog_open"):
        view.click("button")
    app.switch_to.alert.dismiss()
    app.switch_to.context(other.context)
    view.snapshot()
    assert app.current_context == other.context


@pytest.mark.parametrize(
    ("device", "more"),
    [("ios", {}), ("android", {}), ("android", {"appium:nativeWebScreenshot": True})],
    indirect=["device"],
)
def test_a_screenshot_shows_the_viewport_alone(device, server, more):
    device.show(server.add(PHONE + SQUARE))
    with appium_driver(device.url, CAPABILITIES[device.platform] | more) as app:
        picture = Image.open(io.BytesIO(axbridge.attach(app).screenshot())).convert("RGB")
    red = picture.getchannel("G").point(lambda green: green < 50).getbbox()
    assert [side * WIDTH / picture.width for side in red] == pytest.approx([40, 60, 70, 90], abs=1)


@ios_only
def test_refuses_a_screenshot_of_more_than_the_viewport(app, device, show):
    show("Cart")
    device.has_web_screenshots = False
    with pytest.raises(axbridge.BridgeError, match=r"^unsupported.*not of the page's viewport"):
        axbridge.attach(app).screenshot()


@android_only
def test_does_not_tap_where_a_hidden_webview_would_be(app, device, server):
    device.show(server.add(f"<title>Behind</title>{TARGET}"), visible=False)
    view = axbridge.attach(app, title="Behind")
    with pytest.raises(axbridge.BridgeError, match="not on the screen") as caught:
        view.click("button", native=True)
    assert caught.value.dispatched == "no"
    assert "mobile: clickGesture" not in device.log


def test_an_async_view_observes_and_restores(app, device, server, run_async):
    device.show(server.add(PHONE + TARGET))

    async def updates():
        async with axbridge.attach_async(app) as view, view.observe(format="text") as observer:
            await view.click("button")
            return await observer.poll(timeout=5)

    assert "trusted=false" in "".join(update.text for update in run_async(updates()))
    assert app.current_context == NATIVE


@android_only
def test_the_command_reads_the_page_that_the_app_shows(device, show, tmp_path):
    show("Cart")
    show("Help")
    caps = tmp_path / "caps.json"
    caps.write_text(json.dumps(CAPABILITIES["android"]))
    flags = ["--appium", device.url, "--caps", caps, "--webview-title", "Help", "--format", "text"]
    printed = subprocess.check_output([sys.executable, "-m", "axbridge", "snapshot", *flags], text=True, timeout=120)
    assert 'heading "Help"' in printed
    assert device.log[-1] == "DELETE "
