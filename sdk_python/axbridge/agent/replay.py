"""Keep a run's steps with locators in place of refs, and write them as a test that needs no model."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..basics.origins import origin_of
from ..basics.urls import without_credentials
from ..errors import BridgeError
from ..generated.tools import ACTING_TOOLS
from ..locators.best import best_path
from ..recording.statements import SecretName, Statement
from ..recording.writer import identifier, pytest_source
from ..session import browsing
from ..testing.files import write_whole
from ..views.view import View, perform
from . import replies
from .planner import Call

_CHECKS_TRIED = 5
_TELLING_STATES = ("checked", "pressed", "selected", "expanded")


class Replay:
    def __init__(self, view: View, url: str | None, offered: Sequence[Path]) -> None:
        self._view, self._offered = view, {file.name: str(file) for file in offered}
        self._secrets = view._session.secrets
        self._statements = [Statement("navigate", None, (without_credentials(url or self._url()),))]
        self._fault = ""
        self._origin: str | None = None

    def prepare(self, calls: Sequence[Call]) -> list[Statement | BridgeError | None]:
        """Before the calls, because a step may remove its target. A call that only reads gives None."""
        return [self._prepare(call) if call.tool in (*ACTING_TOOLS, "wait_for") else None for call in calls]

    def keep(self, done: Sequence[Statement | BridgeError | None]) -> None:
        for step in done:
            if isinstance(step, BridgeError):
                self._fault = self._fault or step.message
            elif step:
                self._statements.append(self._without_secrets(step))
        if self._view._session.has_opened:
            self._fault = "the run opened another window, which a saved test can't follow"

    def save(self, file: Path, goal: str, evidence: str) -> None:
        if self._fault:
            raise BridgeError("unsupported", f"the goal was reached, but no test was saved: {self._fault}")
        first, *rest = self._statements
        statements = [replace(first, note=f"Goal: {self._secrets.hidden(goal)}"), *rest, self._check(evidence)]
        write_whole(file, pytest_source(statements, file.stem.removeprefix("test_")))

    def _prepare(self, call: Call) -> Statement | BridgeError:
        try:
            given = dict(call.arguments)
            for key in {"ref", "to"} & given.keys():
                given[key] = perform(self._view, best_path, given[key])
            if call.tool == "fill":
                self._origin = origin_of(self._url())
                given["text"] = SecretName(given["secret"], self._origin) if "secret" in given else given.get("text")
            if call.tool == "upload":
                given["files"] = [self._offered.get(str(name)) for name in given["files"]]
            return _statement(call.tool, given)
        except BridgeError as error:
            return error
        except (TypeError, KeyError):  # The tool will refuse these arguments.
            return BridgeError("bad_request", "a step had bad arguments")

    def _without_secrets(self, step: Statement) -> Statement:
        """Only the action tells whether its field is a secret one."""
        text = step.args[0] if step.method in ("fill", "type") else None
        if isinstance(text, str) and (text in self._secrets.values() or self._secrets.hidden(text) != text):
            name = identifier(str(step.subject.steps[-1].texts.get("name", ""))) if step.subject else ""
            return replace(step, args=(SecretName(name or f"step_{len(self._statements)}", self._origin),))
        if self._secrets.hidden(words := str([step.args, step.kwargs])) != words:
            self._fault = f"a call of {step.method} held a secret"
        return step

    def _check(self, evidence: str) -> Statement:
        """The state of a control that the evidence names, else that its text shows or has gone, else the address."""
        for ref in re.findall(r"(?<!\S)e\d+\b", evidence)[:_CHECKS_TRIED]:
            with suppress(BridgeError):  # The control may have gone.
                locator = self._view.locator_for(ref)
                node = locator.node()
                if states := {key: value for key, value in node.state.items() if key in _TELLING_STATES}:
                    return Statement("to_have_state", locator._path, (), states)
                if node.value:
                    return Statement("to_have_value", locator._path, (node.value,))
        for text, has_gone in replies.texts_in(evidence)[:_CHECKS_TRIED]:
            locator = self._view.locate(text=text)
            if self._secrets.hidden(text) == text and bool(locator.count()) != has_gone:
                return Statement("to_be_hidden" if has_gone else "to_be_visible", locator.first._path)
        note = "The evidence is no text that stays on the page. Add a check of your own."
        return Statement("to_have_url", None, (self._secrets.hidden(without_credentials(self._url())),), note=note)

    def _url(self) -> str:
        return perform(self._view, browsing.evaluate, "location.href")


def _statement(tool: str, given: dict[str, Any]) -> Statement:
    """The view's method for a tool's arguments. There are fewer tools than methods."""
    subject = given.pop("ref", None)
    distance = {key: given[key] for key in ("dx", "dy") if given.get(key)}
    terms = {key: given[key] for key in ("role", "name", "text") if given.get(key)}
    match tool:
        case "click" if not subject:
            return Statement("click_at", None, (given["x"], given["y"]))
        case "click" if given.get("hold_ms"):
            return Statement("long_press", subject, (given["hold_ms"],))
        case "click":
            return Statement("double_click" if given.get("double") else "click", subject)
        case "fill":
            return Statement("type" if given.get("append") else "fill", subject, (given["text"],))
        case "press":
            return Statement("press", subject, (given["key"],) if subject else (None, given["key"]))
        case "scroll":
            return Statement("scroll_to" if terms else "scroll", subject, (), terms or distance)
        case "swipe" if given.get("pinch"):
            return Statement("pinch", subject, (given["pinch"],))
        case "swipe" if "to" in given:
            return Statement("drag", subject, (given["to"],))
        case "swipe":
            return Statement("drag" if given.get("drag") else "swipe", subject, (), distance)
    return Statement(tool, subject, (), given)
