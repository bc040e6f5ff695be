"""Replay protocol/scenarios, whose README gives the format, on Chromium."""

import json
import re
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error

import axbridge
from axbridge.adapters.playwright import sync_host
from support.server import NO_ANSWER, Server

SCENARIOS = sorted((Path(__file__).parents[2] / "protocol/scenarios").glob("*.json"))


def eventually(condition, what):
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        with suppress(Error):  # The page may be navigating.
            if condition():
                return
        time.sleep(0.05)
    pytest.fail(f"never came true: {what}")


class Replayer:
    """Each kind of step is the method of that name."""

    def __init__(self, page, origin, secrets):
        self.page, self.host = page, sync_host(page)
        self.view = axbridge.attach(
            self.host, secrets={name: axbridge.Secret(**each) for name, each in secrets.items()}
        )
        self.origin, self.questions = origin, []
        self.options({"options": {}})

    def replay(self, step):
        (kind,) = step.keys() & {"tool", "options", "asked", "script", "lose", "observe", "mute", "observed"}
        getattr(self, kind)(step)

    def tool(self, step):
        text = self.tools.run(step["tool"], step["arguments"]).text
        assert re.search(step["reply"], text), (step, text)
        assert "without" not in step or step["without"] not in text
        assert "refs" not in step or self.tools.step_schema(text)["$defs"]["ref"]["enum"] == step["refs"]

    def options(self, step):
        given = step["options"]

        def confirm(proposal):
            self.questions.append(f"{proposal.guess}: {proposal.summary} at {proposal.url}")
            return given["confirm"]

        self.tools = axbridge.Tools(
            self.view,
            allowed_origins=[self.origin],
            profile=given.get("profile", "full"),
            dry_run=given.get("dryRun", False),
            first_screen=given.get("firstScreen", True),
            confirm=confirm if "confirm" in given else None,
        )

    def asked(self, step):
        assert self.questions == step["asked"]
        self.questions.clear()

    def script(self, step):
        if "gives" in step:
            eventually(lambda: self.page.evaluate(step["script"]) == step["gives"], step)
        else:
            self.page.evaluate(step["script"])

    def lose(self, step):
        evaluate = self.host.evaluate

        def losing(script, timeout):
            if step["lose"] not in script:
                return evaluate(script, timeout)
            self.host.evaluate = evaluate
            with suppress(axbridge.BridgeError):
                evaluate(script, timeout)
            eventually(lambda: self.page.evaluate(step.get("after", "true")), step)
            return None

        self.host.evaluate = losing

    def observe(self, _):
        self.observer = self.view.observe()

    def mute(self, _):
        """This host hears of changes only when it polls, which only an `observed` step does."""

    def observed(self, step):
        updates = []

        def has_node():
            updates.extend(self.observer.poll())
            return self.observer.snapshot.find_all(name=step["observed"])

        eventually(has_node, step)
        assert not step.get("reset") or any(update.reset for update in updates)


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: file.stem)
def test_scenario(file, playwright_page):
    with closing(Server()) as first, closing(Server()) as second:
        text = file.read_text(encoding="utf-8")
        places = {
            "{origin}": first.origin,
            "{other}": second.origin,
            "{broken}": first.add("", status=NO_ANSWER),
            "{empty}": first.add("", status=204),
            "{file}": first.add("PK", headers={"Content-Disposition": "attachment; filename=bill.zip"}),
        }
        for mark, url in places.items():
            text = text.replace(mark, url)
        scenario = json.loads(text)
        assert scenario["version"] == 1
        for name, html in scenario["pages"].items():
            first.add(html, f"/{name}")
            second.add(html, f"/{name}")
        playwright_page.goto(f"{first.origin}/start")
        replayer = Replayer(playwright_page, first.origin, scenario.get("secrets", {}))
        for step in scenario["steps"]:
            replayer.replay(step)
