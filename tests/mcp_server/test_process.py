"""The command as a process: its flags, its output, and its end."""

import json
import os
import subprocess

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

import axbridge
from axbridge.cli import main
from support.mcp_client import COMMAND


def test_print_tools_gives_valid_schemas():
    tools = json.loads(CliRunner().invoke(main, ["mcp", "--print-tools"]).stdout)
    assert tools == axbridge.tool_definitions()
    for tool in tools:
        Draft202012Validator.check_schema(tool["inputSchema"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--allow-origin", "shop.example"], "is not an origin"),
        (["--max-tokens", "10"], "--max-tokens"),
        (["--caps", "caps.json"], "needs --appium"),
        (["--appium", "http://127.0.0.1:1"], "needs --caps"),
    ],
)
def test_bad_flags_are_refused_at_the_start(flags, cause):
    done = CliRunner().invoke(main, ["mcp", *flags])
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("end", [lambda child: child.stdin.close(), subprocess.Popen.terminate], ids=["eof", "signal"])
def test_the_browser_starts_on_first_use_and_ends_with_the_client(end, chromium_path, tmp_path):
    pid, browser, page = tmp_path / "pid", tmp_path / "browser", tmp_path / "page.html"
    browser.write_text(f'#!/bin/sh\necho $$ > "{pid}"\nexec "{chromium_path}" "$@"\n')
    browser.chmod(0o755)
    page.write_text("<h1>A file</h1><p id=pin>1234</p><script>console.log('noise')</script>")
    command = [*COMMAND, "--browser", browser, "--allow-file", "--redact", "#pin"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=child.stdin, flush=True)

        def ask(method, **params):
            send(id=1, method=method, params=params)
            return json.loads(child.stdout.readline())["result"]

        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": "test", "version": "1"})
        send(method="notifications/initialized")
        ask("tools/list")
        assert not pid.exists()
        assert ask("tools/call", name="navigate", arguments={"url": "javascript:1"})["isError"]
        ask("tools/call", name="navigate", arguments={"url": page.as_uri()})
        assert '"A file" level=1\n"[redacted]"' in ask("tools/call", name="snapshot")["content"][0]["text"]
        end(child)
        assert (child.wait(60), child.stdout.read()) == (0, "")
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
