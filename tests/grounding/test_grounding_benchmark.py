"""The benchmark's command, on a scenario of our own. The endpoint is a test double with set answers."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

PAGE = "<article>Tea <button data-decoy=x>Add</button></article><article>Milk <button id=milk>Add</button></article>"


@pytest.fixture
def endpoint():
    answers = []

    class SetAnswers(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            plan = answers.pop(0)
            self.send_response(200 if plan else 400)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": f"So: {json.dumps(plan)}"}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), SetAnswers) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1", answers
        server.shutdown()


def test_the_pass_rule_failures_and_resuming(tmp_path, monkeypatch, chromium_path, endpoint):
    url, answers = endpoint
    steps = [{"type": "observe"}, {"type": "verify"}]
    good = {"actions": steps, "final_action": "e2"}
    decoyed = {**good, "actions": [*steps, {"type": "act", "target": "e1"}]}
    answers += [good, {**good, "final_action": "e1"}, {**good, "actions": steps[:1]}, decoyed, None, good]
    for name in "abcde":
        (tmp_path / name).mkdir()
        (tmp_path / name / "raw.html").write_text(PAGE)
        task = {"goal": "Add milk", "wciNodeId": "milk", "rawSelectors": ["#milk"]}
        (tmp_path / name / "task.json").write_text(json.dumps(task))
    monkeypatch.setenv("AXBRIDGE_BROWSER", chromium_path)
    command = [sys.executable, "-m", "benchmarks.wci", tmp_path, "--out", tmp_path / "out", "--offline"]
    command += ["--view", "axbridge ground", "--endpoint", url, "--model", "double"]

    def run():
        done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=120)
        cells = done.stdout.splitlines()[2].strip("| ").split(" | ")
        return done.returncode, cells[1], cells[5], cells[-1]

    assert run() == (1, "4", "4 of 4", "1")
    assert run() == (0, "5", "5 of 5", "2")
