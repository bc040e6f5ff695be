"""`axbridge run`, and the trace and the test that it saves."""

import subprocess
import sys

import pytest

import axbridge
from axbridge.agent import Agent, Endpoint
from support.scripted_model import call, done
from support.shop import SHOP

GESTURES = """<!doctype html><meta name=viewport content="width=device-width"><h1>Notes</h1>
<button ondblclick="out.append(' twice')">Double</button><button oncontextmenu="out.append(' held')">Hold</button>
<input aria-label=Note onkeydown="event.key == 'Enter' && out.append(' ' + value)">
<button onclick="confirm('Sure?') && out.append(' cleared')">Clear</button>
<div draggable=true role=button>Card</div>
<div role=button ondragover="return false" ondrop="out.append(' dropped')">Bin</div>
<button onclick="this.remove()">Dismiss</button><input type=checkbox aria-label=Pin>
<button onclick="window.open('about:blank')">Window</button><p id=out></p>"""


def run_command(*args):
    command = [sys.executable, "-m", "axbridge", "run", *map(str, args)]
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False)
    assert "Traceback" not in finished.stderr, finished.stderr
    return finished


@pytest.fixture
def saved(playwright_page, server, model, tmp_path):
    def save(goal, *turns):
        model.turns.extend(turns)
        with axbridge.attach(playwright_page) as view:
            Agent(view, Endpoint(model.url, "scripted")).run(goal, server.add(GESTURES), test=tmp_path / "test_it.py")
        return (tmp_path / "test_it.py").read_text()

    return save


def test_a_run_is_saved_without_its_password_and_replays(model, server, pytester, monkeypatch, chromium_path):
    password, trace, test = "kumquat-4141", pytester.path / "run.html", pytester.path / "test_sign_in.py"
    form = [call("fill", ref="Email", text="kim@example.org"), call("fill", ref="Password", text=password)]
    model.turns += [
        [*form, call("click", ref="Sign in")],
        done("Welcome"),
        done("Signed in as kim", f"Used {password}"),
    ]
    finished = run_command(
        f"Sign in as kim@example.org with {password}",
        server.mount(SHOP) + "index.html",
        *(f"--endpoint={model.url}", "--model=scripted", f"--browser={chromium_path}"),
        *(f"--trace={trace}", f"--test={test}"),
    )
    assert (finished.returncode, finished.stdout) == (0, "done: Used [redacted]\nEvidence: Signed in as kim\n")
    assert finished.stderr.endswith("batch 3 of 3\ndone: refused\nModel calls: 3. Tokens: 300.\n")
    assert password not in trace.read_text() + test.read_text()
    assert "done: refused" in trace.read_text()
    assert 'expect(view.locate(text="Signed in as kim").first).to_be_visible()' in test.read_text()
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD", password)
    monkeypatch.setenv("AXBRIDGE_SECRET_PASSWORD_ORIGINS", server.origin)
    pytester.runpytest_subprocess(f"--axbridge-browser={chromium_path}").assert_outcomes(passed=1)
    assert len(model.requests) == 3


def test_gestures_and_dialogs_replay_and_failed_steps_do_not(saved, playwright_page):
    source = saved(
        "Try everything",
        [call("click", ref="Double", double=True), call("click", ref="Hold", hold_ms=600)],
        call("click", ref="e999"),
        [
            call("fill", ref="Note", text="a"),
            call("fill", ref="Note", text="b", append=True),
            call("press", key="Enter"),
        ],
        call("click", ref="Clear"),
        call("handle_dialog", accept=True),
        call("swipe", ref="Card", to="Bin"),
        call("scroll", text="Notes"),
        done("twice held ab cleared dropped"),
    )
    names = {}
    exec(source, names)
    with axbridge.attach(playwright_page) as view:
        names["test_it"](view)
    assert playwright_page.inner_text("#out") == "twice held ab cleared dropped"


def test_a_removal_or_a_state_is_checked_too(saved):
    assert saved('Tap "Dismiss"').endswith('expect(view.locate(text="Dismiss").first).to_be_hidden()\n')
    assert saved('Tap "Pin"').endswith('expect(view.locate("checkbox", "Pin")).to_have_state(checked=True)\n')


def test_no_test_is_saved_that_could_not_replay(saved):
    with pytest.raises(axbridge.BridgeError, match="another window"):
        saved('Tap "Window"')


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["Go"], "give a URL"),
        (["Go", "page.html"], "--allow-file"),
        (["Go", "page.html", "--endpoint=http://127.0.0.1:9/v1"], "needs --model"),
        (["Go", "page.html", "--param=warm"], "KEY=JSON"),
    ],
)
def test_bad_input_is_refused(args, cause):
    finished = run_command(*args)
    assert finished.returncode in (1, 2)
    assert cause in finished.stderr
