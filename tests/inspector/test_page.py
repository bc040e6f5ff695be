"""The inspector's own page, in a real browser."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.child import START_TIMEOUT
from support.inspecting import PASSWORD, PHONE, Inspection, replay

expect.set_options(timeout=START_TIMEOUT * 1000 / 3)

PLACED = "style='position: fixed; left: 95px; top: 372px; width: 200px; height: 100px'"
CART = f"""<h1>Cart</h1><p id=out role=status></p>
<ul><li>Rice <button onclick="this.parentNode.remove()">Drop</button><li>Tea <button>Drop</button></ul>
<button {PLACED} onclick="out.textContent = 'Paid'">Pay</button>"""


@pytest.fixture
def tab(browser):
    """Its script must throw nothing, and break no rule of its policy."""
    trouble = []
    with closing(browser.new_page(permissions=["clipboard-read", "clipboard-write"])) as page:
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: "Failed to load" in message.text or trouble.append(message.text))
        yield page
    assert trouble == []


@pytest.fixture
def ui(tab, inspection, show):
    def opened(html):
        show(html)
        tab.goto(inspection.address)
        return tab

    return opened


def row(page, words):
    return page.get_by_role("treeitem").filter(has_text=words)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_screen_and_the_tree_highlight_each_other(ui):
    page = ui(CART)
    row(page, "Pay").hover()
    expect(page.locator("#picture")).to_have_js_property("complete", True)
    mark, screen = page.locator(".mark.hovered").bounding_box(), page.locator("#screen").bounding_box()
    scale = screen["width"] / 390
    place = [mark["x"] - screen["x"], mark["y"] - screen["y"], mark["width"], mark["height"]]
    assert [each / scale for each in place] == pytest.approx([95, 372, 200, 100], abs=4)

    row(page, "Cart").hover()
    page.locator("#screen").hover()
    expect(page.locator(".row.hovered")).to_contain_text('button "Pay"')
    page.locator("#screen").click()
    expect(page.get_by_role("treeitem", selected=True)).to_contain_text('button "Pay"')


def test_a_locator_is_ready_to_copy_and_to_try(ui):
    page = ui(CART)
    row(page, "Drop").first.click()
    press(page, "Copy the locator")
    expect(page.locator("#copy-locator")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == 'view.locate("listitem", text="Rice").locate("button", "Drop")'
    press(page, "Tap")
    expect(page.get_by_label("Changes")).to_contain_text("Rice")
    expect(row(page, "Rice")).to_have_count(0)
    press(page, "Hidden")
    expect(page.locator("#effect")).to_have_text("Passed")


def test_each_mode_has_its_tree_and_its_token_count(ui):
    page = ui(CART + "<div><p>" + "Words that no control needs. " * 30)
    expect(row(page, "no control needs")).to_have_count(1)
    expect(page.locator("#tokens-compact")).to_have_text(re.compile(r"\d{3}"))
    expect(page.locator("#tokens-interactive")).to_have_text(re.compile(r"^\D?\d{2}$"))
    page.get_by_label("Interactive").check()
    expect(row(page, "no control needs")).to_have_count(0)
    expect(row(page, "Pay")).to_have_count(1)


def test_a_large_page_is_searched_and_draws_only_the_rows_in_view(ui):
    page = ui("".join(f"<button>Item {number}.</button>" for number in range(5000)))
    expect(page.locator("#counts")).to_contain_text("5,000 nodes")
    assert page.get_by_role("treeitem").count() < 100
    page.keyboard.type("/item 4321.")
    expect(page.locator("#counts")).to_have_text("1 of 5,000 nodes")
    page.keyboard.press("Enter")
    expect(page.locator("#locator")).to_have_text('view.locate("button", "Item 4321.")')


def test_page_text_is_shown_as_text(ui):
    markup = "<img src=x id=planted>"
    page = ui(f"""<title>{markup}</title><button aria-label='{markup}'
        onclick="console.error(this.ariaLabel); out.textContent = this.ariaLabel"></button><p id=out>""")
    press(page, "Record")
    row(page, markup).click()
    press(page, "Tap")
    for part in ("#locator", "#steps", "#changes", "#error-lines", "#properties"):
        expect(page.locator(part)).to_contain_text(markup)
    expect(page).to_have_title(re.compile(markup))
    assert page.locator("#planted").count() == 0


def test_a_dialog_is_answered_and_recorded(ui):
    page = ui("""<button onclick="out.textContent = 'Hello ' + prompt('Who?')">Ask</button><p id=out>""")
    press(page, "Record")
    row(page, "Ask").click()
    press(page, "Tap")
    expect(page.get_by_role("alert")).to_contain_text("Who?")
    page.get_by_label("Answer to a prompt").fill("Kim")
    press(page, "Accept")
    expect(row(page, "Hello Kim")).to_be_visible()
    expect(page.locator("#steps code").last).to_have_text('view.handle_dialog(accept=True, text="Kim")')


def test_what_is_done_in_the_inspector_becomes_a_test(ui, inspection, server, chromium_path):
    page = ui(f"""<label>Password <input id=p type=password></label><label>PIN <input id=pin type=password></label>
        <select id=s aria-label=Size><option>S<option>L</select><button>Help</button><p id=out role=status></p>
        <button {PLACED} onclick="out.textContent = `${{p.value.length}} ${{pin.value.length}} ${{s.value}}`">Go""")
    press(page, "Record")
    row(page, "Password").click()
    page.get_by_label("Named secret").select_option("bank")
    press(page, "Fill")
    expect(page.locator("#steps li")).to_have_count(2)
    row(page, "PIN").click()
    page.get_by_label("Text to fill").fill("quince-77")
    press(page, "Fill")
    row(page, "Size").click()
    page.get_by_label("Option").select_option("L")
    press(page, "Choose")
    row(page, "Help").click()
    press(page, "Tap")
    press(page, "Remove step 5")
    page.get_by_label("Touch").check()
    page.locator("#screen").click()
    row(page, "16 9 L").click()
    press(page, "Text")
    expect(page.locator("#effect")).to_have_text("Passed")
    page.get_by_label("Name of the test").fill("Choose a size")
    press(page, "Stop")
    expect(page.locator("#test-command")).to_contain_text("test_choose_a_size.py")

    file = inspection.stop_recording()
    source = file.read_text()
    assert [line.strip() for line in source.splitlines()[-5:]] == [
        'view.locate("textbox", "Password").fill(secret="bank")',
        'view.locate("textbox", "PIN").fill(secret="pin")',
        'view.locate("combobox", "Size").select("L")',
        'view.locate("button", "Go").click()',
        'expect(view.locate("status")).to_have_text("16 9 L")',
    ]
    secrets = {"AXBRIDGE_SECRET_BANK": PASSWORD, "AXBRIDGE_SECRET_PIN": "quince-77"}
    assert [value for value in secrets.values() if value in source + page.content()] == []
    env = secrets | {f"{name}_ORIGINS": server.origin for name in secrets}
    done = replay(file, f"--axbridge-browser={chromium_path}", env=env)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("width", [360, 800, 1400])
def test_it_fits_the_window(ui, tab, width):
    tab.set_viewport_size({"width": width, "height": 800})
    page = ui(f"<button>{'Long' * 100}</button>")
    row(page, "Long").click()
    expect(page.locator("#locator")).to_contain_text("Long")
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_session_that_dies_leaves_its_recording_and_can_start_again(tab, reachable, server, tmp_path):
    with closing(Inspection(tmp_path, server.add(PHONE + CART), "--browser", reachable.program)) as inspection:
        tab.goto(inspection.address)
        press(tab, "Record")
        row(tab, "Pay").click()
        press(tab, "Tap")
        expect(row(tab, "Paid")).to_be_visible()
        reachable.kill()
        expect(tab.get_by_role("alert")).to_contain_text("The session has ended")
        expect(tab.locator("#test-saved")).to_be_visible()
        expect(row(tab, "Paid")).to_be_visible()
        assert 'view.locate("button", "Pay").click()' in (tmp_path / "test_recorded.py").read_text()

        press(tab, "Start a new session")
        expect(row(tab, "Paid")).to_have_count(0)
        press(tab, "Record")
        row(tab, "Pay").click()
        press(tab, "Tap")
        expect(row(tab, "Paid")).to_be_visible()
    expect(tab.get_by_role("alert")).to_contain_text("axbridge inspect has stopped")
    assert (tmp_path / "test_recorded_2.py").read_text().endswith('.to_contain_text("Paid")\n')
    assert (inspection.process.returncode, "Traceback" in inspection.said) == (0, False)
