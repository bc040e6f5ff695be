"""`axbridge snapshot --appium` and `axbridge doctor`."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from axbridge.cli import main
from support.appium_server import link_packages

PROGRAMS = Path(__file__).parent / "node_modules/.bin"


@pytest.fixture
def caps(chromium_caps, tmp_path):
    (tmp_path / "caps.json").write_text(json.dumps(chromium_caps))
    return tmp_path / "caps.json"


@pytest.fixture
def run():
    """On another thread, because doctor starts a Playwright of its own."""

    def invoke(*arguments):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(CliRunner().invoke, main, list(map(str, arguments)), catch_exceptions=False).result()

    return invoke


def test_snapshot_loads_a_url(run, appium_url, caps, server):
    url = server.add("<meta name=viewport content='width=device-width'><h1>Hello</h1>")
    done = run("snapshot", url, "--appium", appium_url, "--caps", caps)
    assert done.exit_code == 0, done.stderr
    assert '"name":"Hello"' in done.stdout
    assert json.loads(done.stdout)["viewport"]["width"] == 390


def test_snapshot_reports_a_url_that_does_not_load(run, appium_url, caps):
    done = run("snapshot", "http://blocked.invalid/", "--appium", appium_url, "--caps", caps)
    assert (done.exit_code, done.stdout) == (3, "")
    assert "can't load http://blocked.invalid/" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "give a URL or a file, or --appium"),
        ("--appium SERVER", "needs --caps"),
        ("page.html --caps caps.json", "--caps needs --appium"),
        ("--appium SERVER --caps caps.json --offline", "--offline can't go with --appium"),
        ("page.html --appium SERVER --caps caps.json", "serve the page"),
    ],
)
def test_snapshot_refuses_flags_that_do_not_fit(run, server, arguments, message):
    done = run("snapshot", *arguments.replace("SERVER", server.origin).split())
    assert done.exit_code == 2
    assert message in done.stderr


def test_doctor_checks_the_whole_chain(run, appium_url, caps, chromium_path, monkeypatch, tmp_path):
    link_packages(tmp_path)
    monkeypatch.setenv("PATH", f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("APPIUM_HOME", str(tmp_path))
    done = run("doctor", "--appium", appium_url, "--caps", caps, "--browser", chromium_path)
    assert done.exit_code == 0, done.stdout
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["ok"] * 6, done.stdout
    assert "Appium drivers on this machine: chromium 3." in done.stdout


def test_doctor_goes_on_after_a_failure_and_hides_the_key(run, server, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = run("doctor", "--appium", server.origin.replace("//", "//kim:s3cret@"), "--browser", tmp_path / "none")
    assert done.exit_code == 1
    assert "FAIL  Browser" in done.stdout
    assert "npm install -g appium" in done.stdout
    assert f"FAIL  Server: {server.origin} answered 404" in done.stdout
    assert "s3cret" not in done.output
