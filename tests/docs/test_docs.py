"""Each Python example in the docs runs as it is written, and each link leads somewhere."""

import inspect
import mimetypes
import os
import re
from contextlib import closing
from urllib.parse import unquote

import pytest

import axbridge
from index_ai.conftest import cafe, running_cafe  # noqa: F401
from support.docs import NEED_A_DRIVER, PAGES, STEP_BY_STEP, anchors, examples, links
from support.frames import CARD, THANKS
from support.page import Page
from support.scripted_model import ScriptedModel, call, done
from support.server import Server
from support.toolchain import ROOT

EXAMPLES = {name: example for name, example in examples().items() if not name.startswith(STEP_BY_STEP)}
CART = """<!doctype html><title>Cart</title><main><h1>Your cart</h1><h2>Order 12</h2>
<p>Our opening hours are nine to five.</p>
<label>Email <input id=email></label><label><input type=checkbox> Gift wrap</label>
<ul><li>Apples <button>Add to basket</button><li>Pears <button>Add to basket</button></ul>
<button class=icon-trash onclick="confirm('Sure?') && this.remove()" style="padding: 9px"></button>
<button onclick="out.textContent = 'Thank you ' + email.value">Pay</button><p id=out></p></main>"""
RUNNERS = {}


def runs(name):
    """Register a function that runs the example, given it and any fixtures, and checks what it did."""
    return lambda runner: RUNNERS.setdefault(name, runner)


@pytest.fixture
def cart(playwright_page, server):
    playwright_page.goto(server.add(CART))
    return playwright_page


@pytest.fixture
def cart_view(cart):
    with axbridge.attach(cart, quiet_ms=40) as view:
        yield view


@runs("README.md#use-it")
def search_the_shop(example, playwright_page, server, capsys):
    playwright_page.goto(server.mount(ROOT / "demo/shop") + "index.html")
    example.run(page=playwright_page)
    assert example.shows(capsys.readouterr().out)


@runs("python.md#python")
def read_and_click(example, cart, capsys):
    example.run(page=cart)
    assert 'button "Pay"' in capsys.readouterr().out
    assert cart.inner_text("#out") == "Thank you"


@runs("python.md#find-nodes")
def find_nodes(example, cart_view):
    example.run(snap=cart_view.snapshot(), re=re)  # `find` raises unless one node matches.


@runs("python.md#scripts-for-your-own-host")
def keep_a_tree(example, cart):
    cart.evaluate("window.host = {postMessage: (message) => window.message = message}")
    first = axbridge.parse_reply(cart.evaluate(axbridge.create_observer_script(channel="flutter", channel_name="host")))
    cart.evaluate("out.textContent = 'Sold out'")
    message = cart.wait_for_function("window.message").json_value()
    names = example.run(axbridge=axbridge, message=message, seq=0, tree=first.to_dict()["tree"])
    assert names["seq"] == 1
    assert "Sold out" in str(names["tree"])


@runs("actions.md#acting-waiting-and-observing")
def pay(example, cart, capsys):
    example.run(axbridge=axbridge, page=cart)
    assert re.match(r"changed .*Thank you kim@example.org", capsys.readouterr().out, re.DOTALL)


@runs("actions.md#dialogs")
def confirm(example, cart_view):
    names = example.run(axbridge=axbridge, view=cart_view, delete=cart_view.snapshot().find(hint="trash"))
    assert '- button ~"trash"' in names["outcome"].text


@runs("actions.md#observe")
def observe(example, cart, cart_view):
    printed = []

    def print_then_change(text):
        printed.append(text)
        cart.evaluate("out.textContent = 'Sold out'; out.setAttribute('role', 'alert')")

    example.run(view=cart_view, print=print_then_change)
    assert "Sold out" not in printed[0]
    assert "Sold out" in printed[1]


@runs("early-script.md#the-early-script-and-logs")
def see_an_error(example, playwright_page, server, capsys):
    url = server.add("<p id=t>Pay<script>t.addEventListener('click', () => fetch('/pay', {method: 'POST'}))</script>")
    example.at({"https://shop.example/cart": url}).run(axbridge=axbridge, page=playwright_page)
    assert capsys.readouterr().out.count('request "POST /pay" status=404') == 2


@runs("windows-and-files.md#new-windows")
def use_a_popup(example, playwright_page, server):
    playwright_page.goto(server.mount(ROOT / "demo/shop") + "index.html")
    assert example.run(view=axbridge.attach(playwright_page))["outcome"].closed


@runs("windows-and-files.md#uploads")
def upload(example, playwright_page, server, photo, monkeypatch):
    monkeypatch.chdir(photo.parent)
    playwright_page.goto(server.mount(ROOT / "demo/shop") + "index.html")
    view = axbridge.attach(playwright_page)
    example.run(axbridge=axbridge, view=view, data=photo.read_bytes())
    view.wait_for(text="Added scan.png")


@runs("outcomes.md#what-an-action-reports")
def read_an_outcome(example, cart_view, capsys):
    example.run(view=cart_view, snap=cart_view.snapshot())
    assert capsys.readouterr().out == 'changed\n+ "Thank you"\n'


@runs("frames.md#frames-of-other-origins")
def pay_in_a_frame(example, playwright_page, server, other_server, capsys):
    playwright_page.goto(server.add(f"<iframe src={other_server.add(CARD)}></iframe>{THANKS}"))
    example.at({"https://pay.example": other_server.origin}).run(axbridge=axbridge, page=playwright_page)
    assert "Thanks" in capsys.readouterr().out


@runs("locators.md#locators-and-expect")
def locate(example, cart, cart_view):
    example.run(view=cart_view)
    assert cart.inner_text("#out") == "Thank you kim@example.org"


@runs("trace.md#traces")
def write_a_trace(example, cart_view, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example.run(view=cart_view)
    assert "Pay as Kim" in (tmp_path / "run.html").read_text()


@runs("agent.md#use-it-from-python")
def run_the_agent(example, cart_view, capsys):
    with closing(ScriptedModel()) as model:
        model.turns += [[call("fill", ref="Email", text="kim"), call("click", ref="Pay")], done("Thank you kim")]
        example.at({"http://127.0.0.1:8080/v1": model.url}).run(view=cart_view)
    assert capsys.readouterr().out.endswith("batch 2 of 2\ndone Thank you kim\n")


@runs("secrets.md#fill-a-secret-by-its-name")
def fill_a_secret(example, playwright_page, server, monkeypatch, capsys):
    monkeypatch.setenv("BANK_PASSWORD", "hunter-22")
    playwright_page.goto(server.add("<label>Password <input type=password></label>"))
    example.at({"https://bank.example": server.origin}).run(axbridge=axbridge, os=os, page=playwright_page)
    assert (capsys.readouterr().out, playwright_page.input_value("input")) == ("True\n", "hunter-22")


@runs("first-agent.md#call-a-tool")
def call_a_tool(example, playwright_page, server, capsys):
    playwright_page.goto(server.mount(ROOT / "demo/shop") + "index.html")
    example.run(page=playwright_page)
    assert capsys.readouterr().out.partition("~ link")[0] in example.page.read_text(encoding="utf-8")
    assert playwright_page.inner_text("#lines") == "Desk lamp"


@runs("first-agent.md#let-a-model-call-the-tools")
def let_a_model_call(example, cart, cart_view, server, monkeypatch, capsys):
    with closing(ScriptedModel()) as model:
        model.turns += [call("click", ref=cart_view.snapshot().find("button", "Pay").ref), "Paid"]
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        names = example.at({"https://shop.example": server.origin}).run(axbridge=axbridge, view=cart_view, model="any")
    assert "Thank you" in names["messages"][2]["content"]
    assert capsys.readouterr().out == "Paid\n"


@runs("first-agent.md#ask-before-paying")
def decline_to_pay(example, cart, cart_view, capsys):
    example.run(axbridge=axbridge, view=cart_view, input=lambda _: "n")
    assert (capsys.readouterr().out[:14], cart.inner_text("#out")) == ("error declined", "")


@runs("first-agent.md#fill-in-a-form-with-one-call")
def run_a_batch(example, cart, cart_view):
    example.run(view=cart_view, tools=axbridge.Tools(cart_view))
    assert cart.inner_text("#out") == "Thank you kim@example.org"


@runs("first-agent.md#use-a-small-model")
def take_a_step(example, cart, cart_view):
    def generate(_, schema):
        return {"step": {"tool": "click", "arguments": {"ref": schema["$defs"]["ref"]["enum"][-1]}}}

    example.run(axbridge=axbridge, view=cart_view, generate=generate)
    assert cart.inner_text("#out") == "Thank you"


@runs("differential.md#add-a-task")
def add_a_task(example):
    assert example.code in (ROOT / "tests/differential/tasks/mui_inputs.py").read_text()


@runs("grounding.md#grounding")
def ground(example, cart_view):
    lines = example.run(view=cart_view)["listing"].text.splitlines()
    assert "Pears" in next(line for line in lines if "Add to basket" in line)


@runs("reading.md#reading-a-page")
def read_a_page(example, cart_view, capsys):
    example.run(view=cart_view)
    assert capsys.readouterr().out.startswith("# Your cart\n\n## Order 12\n")


@runs("reading.md#read-a-long-page-in-parts")
def read_in_parts(example, cart, cart_view):
    cart.evaluate("out.textContent = 'word '.repeat(900)")
    parts = []
    example.run(view=cart_view, print=parts.append)
    assert (len(parts), " ".join(parts).count("word")) == (3, 900)


@runs("reading.md#choose-what-is-read")
def read_everything(example, cart, cart_view):
    cart.evaluate("document.body.insertAdjacentHTML('beforeend', '<footer>Imprint</footer>')")
    assert example.run(view=cart_view)["everything"].text.endswith("Imprint")


@runs("page-check.md#page-check")
def check_a_page(example, cart, cart_view):
    names = example.run(axbridge=axbridge, html=CART, url=cart.url, view=cart_view)
    assert "nine to five" in str(names["check"].to_dict(brief=True))


@runs("static.md#static-extraction")
def extract(example, capsys):
    example.run(axbridge=axbridge, html=CART)
    assert 'button "Pay"' in capsys.readouterr().out


@runs("index-ai.md#index-ai")
def read_an_index(example, cafe):  # noqa: F811
    example.at({"https://cafe.example": cafe.url}).run()
    assert {"/text/tea", "/mcp"} <= set(cafe.asked)


@pytest.fixture
def pytest_passes(pytester, chromium_path):
    def run(base_url, *parts, options=()):
        pytester.makepyfile(test_shop="\n".join(part.code for part in parts))
        flags = [f"--axbridge-base-url={base_url}", f"--axbridge-browser={chromium_path}", *options]
        assert pytester.runpytest_subprocess(*flags).ret == pytest.ExitCode.OK

    return run


@pytest.fixture
def shop_url():
    """The shop, at the root of its own server."""
    with closing(Server()) as shop:
        for file in (ROOT / "demo/shop").iterdir():
            path = f"/{file.name}".removesuffix("index.html")
            shop.add(file.read_bytes(), path, content_type=mimetypes.guess_type(file)[0])
        yield shop.origin


@runs("testing.md#write-a-first-test-with-no-device")
def write_a_first_test(example, pytest_passes, shop_url):
    pytest_passes(shop_url, example)


@runs("testing.md#tell-look-alikes-apart")
def order_a_lamp(example, pytest_passes, shop_url):
    pytest_passes(shop_url, example)


@runs("testing.md#sign-in-without-showing-the-password")
def sign_in_by_name(example, pytest_passes, shop_url, monkeypatch):
    monkeypatch.setenv("AXBRIDGE_SECRET_SHOP", "correct-horse-9")
    monkeypatch.setenv("AXBRIDGE_SECRET_SHOP_ORIGINS", shop_url)
    pytest_passes(shop_url, EXAMPLES["testing.md#tell-look-alikes-apart"], example, options=["-k", "sign_in"])


@runs("inspector.md#record-a-test")
def replay_a_recording(example, pytest_passes, shop_url, monkeypatch):
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD", "correct-horse-9")
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD_ORIGINS", shop_url)
    pytest_passes(shop_url, example.at({"http://127.0.0.1:8100": shop_url}))


@runs("baselines.md#baselines")
def record_a_baseline(example, pytest_passes, pytester, server):
    server.add("<h1>Order A-8812</h1><p>Reserved until 9:30", "/cart")
    pytest_passes(server.origin, example, options=["--axbridge-update"])
    written = (pytester.path / "baselines/test_shop/test_cart.txt").read_text()
    assert written.endswith('heading "Order {id}" level=1\n"Reserved until {time}"\n')


@runs("development.md#writing-a-test")
def write_a_test(example, chromium_engine, server):
    (test,) = (value for name, value in example.run(Page=Page).items() if name.startswith("test_"))
    test(Page(chromium_engine, server))


@pytest.mark.parametrize("name", sorted({*EXAMPLES, *RUNNERS} - {*NEED_A_DRIVER}))
def test_an_example_runs(name, request):
    assert name in RUNNERS, f"Nothing runs the example at {name}: add a function with @runs."
    assert name in EXAMPLES, f"The example at {name} has moved or gone."
    fixtures = list(inspect.signature(RUNNERS[name]).parameters)[1:]
    RUNNERS[name](EXAMPLES[name], *map(request.getfixturevalue, fixtures))


@pytest.mark.parametrize("source", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(source):
    def resolves(link):
        path, _, anchor = unquote(link).partition("#")
        target = source.parent / path if path else source
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in links(source) if not resolves(link)] == []


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {(index.parent / link.partition("#")[0]).resolve() for link in links(index)}
    assert [page for page in index.parent.rglob("*.md") if page not in {index, *listed}] == []
