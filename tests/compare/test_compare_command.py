import json
import os
import signal
import subprocess
import time
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from axbridge.cli import main
from support.comparing import compare, finish, start

HOSTILE = "</li><script>alert(1)</script>]]>\x1b[2J\uffff"
PAGE = """<h1>Tea</h1><button>Buy</button><input aria-label=Card autocomplete=cc-number>
<iframe title=Help srcdoc="<button>Ask</button>"></iframe><img alt=Leaf src="%s">"""


@pytest.fixture(scope="module")
def run(tmp_path_factory, chromium_path, other_server):
    """One run that judges the static side, on a page to which the set-up script adds a button."""
    folder = tmp_path_factory.mktemp("compare")
    outside = other_server.add("")
    (folder / "tea.html").write_text(f"<meta http-equiv=refresh content='0;url={outside}'>" + PAGE % outside)
    (folder / "setup.js").write_text(
        f"document.body.appendChild(document.createElement('button')).textContent = {json.dumps(HOSTILE)}\n"
        "document.querySelector('input').value = '4111222233334444' // the last line"
    )
    targets = [{"target": "lost.html", "gate": False}, {"target": "tea.html", "language": "en", "category": "<&>"}]
    (folder / "list.json").write_text(json.dumps({"v": 1, "targets": targets}))
    done = compare(
        *(folder / "list.json", "--offline", "--judge=static", "--viewport=500x600", "--browser", chromium_path),
        *("--setup", folder / "setup.js", "--json", folder / "r.json"),
        *("--junit", folder / "r.xml", "--html", folder / "r.html"),
    )
    results = json.loads((folder / "r.json").read_text())
    return SimpleNamespace(folder=folder, done=done, results=results, outside=other_server.requests_for(outside))


def test_results(run):
    lost, tea = run.results["targets"]
    assert (run.done.returncode, run.results["v"], run.outside) == (1, 1, [])
    assert (lost["result"], lost["sides"]["desktop"]["status"]) == ("diagnostic", "failed")
    assert tea["sides"]["webview"] == {"status": "not-run"}
    assert tea["sides"]["desktop"]["viewport"] == {"width": 500, "height": 600}
    assert set(tea["scores"]["desktop/reference"].values()) == {1}
    assert tea["scores"]["static/reference"]["actionableRecall"] == 2 / 4
    assert {"role": "button", "name": HOSTILE} in tea["differences"]["static/reference"]["missing"]["nodes"]
    assert set(tea["htmlTokens"]) == set(tea["sides"]["static"]["agentTokens"]) == {"cl100k_base", "o200k_base"}
    assert run.results["summary"]["byLanguage"]["en"]["scores"] == tea["scores"] == run.results["summary"]["scores"]
    assert "4111222233334444" not in json.dumps(run.results) + (run.folder / "r.html").read_text("utf-8")

    assert "static actionable recall 0.500 is under the floor of 0.95" in run.done.stdout
    assert "\\u001b[2J" in run.done.stdout
    assert "\x1b" not in run.done.stdout
    skipped, failed = ElementTree.parse(run.folder / "r.xml").iter("testcase")
    assert skipped.find("skipped") is not None
    assert "<script>alert(1)</script>]]>" in failed.find("failure").text


def test_the_report_stands_alone_and_keeps_page_text_as_text(run, playwright_page):
    page, requests = playwright_page, []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(url := (run.folder / "r.html").as_uri())
    assert (requests, page.locator("script").count()) == ([url], 0)
    assert page.locator("h1").inner_text() == "1 of 1 gate failed"
    assert "<script>alert(1)</script>" in page.locator("li.bad").last.inner_text()
    assert page.locator("img").evaluate("image => image.naturalWidth") == 500


def test_the_report_leaves_out_a_side_that_did_not_run_and_keeps_red_for_a_failed_gate(run, playwright_page):
    playwright_page.goto((run.folder / "r.html").as_uri())
    assert "webview" not in playwright_page.locator("main").text_content()
    diagnostic, gate = playwright_page.locator("details").all()
    assert (diagnostic.locator(".bad").count(), diagnostic.locator(".notice.warn").count() > 0) == (0, True)
    assert "missing from static, whose gate fails" in gate.locator(".legend").inner_text()


def descendants(root):
    listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True, check=True).stdout
    parents = {int(pid): int(parent) for pid, parent, state in map(str.split, listing.splitlines()) if "Z" not in state}
    found = {root}
    while more := {pid for pid, parent in parents.items() if parent in found} - found:
        found |= more
    return found, set(parents)


def test_ctrl_c_keeps_the_results_and_leaves_no_browser(tmp_path, server, chromium_path):
    slow, saved = server.add("<p>Late", delay=100), tmp_path / "r.json"
    process = start(server.add("<p>Gone", status=404), slow, "--offline", "--json", saved, "--browser", chromium_path)
    while process.poll() is None and not server.requests_for(slow):
        time.sleep(0.05)
    started, _ = descendants(process.pid)
    before = json.loads(saved.read_text())
    os.killpg(process.pid, signal.SIGINT)
    done = finish(process)
    assert (done.returncode, len(started) > 2) == (130, True)
    assert "Stopped after 1 of 2 targets" in done.stdout
    assert before["targets"][0]["problems"] == ["desktop got HTTP 404, not the page"]
    for _ in range(200):
        if not (left := started & descendants(0)[1]):
            break
        time.sleep(0.05)
    assert not left


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("a.html --floor nan", "from 0 to 1"),
        ("a.html --viewport wide", "390x844"),
        ("a.html --judge webview", "needs --appium"),
        ("a.html --caps c.json", "go together"),
        ("a.html --html a.html", "already an input"),
        ("a.html --agent-browser ./none", "found no program"),
        ("a.xlsx", "a list of targets is a .json"),
    ],
)
def test_bad_arguments_are_refused(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["compare", "--offline", *words.split()])
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
