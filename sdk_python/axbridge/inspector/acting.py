"""An action or a check that was asked for in the inspector. It runs as the statement that a recording gets."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..errors import BridgeError
from ..locators.best import path_from_wire
from ..model.generated.messages import Outcome
from ..recording.flow import Step
from ..recording.script import pick
from ..recording.statements import Statement
from ..recording.steps import statement_of
from ..render.html import as_text, styled
from ..testing import expect
from ..views.locator import Locator
from ..views.view import View, perform

# The person is looking at the page, and would rather hear at once what is in the way.
_WAIT = 1.0


def completed(view: View, step: Step, at: dict[str, float] | None) -> Step:
    """The step with its locator, if it was aimed at a point, and with the text that a check is to expect."""
    if at:
        picked = perform(view, pick, at)
        if step["method"] == "click" and picked["byPoint"]:
            return step | {"method": "clickAt", **at}
        if step["method"] != "scroll" or not picked["byPoint"]:
            step = step | {"steps": picked["steps"]}
    if step["method"] in ("toHaveText", "toHaveValue") and step.get("steps"):
        locator = Locator(view, replace(path_from_wire(step["steps"]), timeout=_WAIT))
        return step | {"text": locator.text() if step["method"] == "toHaveText" else locator.node().value}
    return step


def carry_out(view: View, step: Step) -> Outcome | None:
    statement = statement_of(step)
    if statement.method == "upload":
        raise BridgeError("bad_request", "the inspector's page can't read this machine's files")
    if "secret" in step and statement.method not in ("fill", "type"):
        raise BridgeError("bad_request", f"{statement.method} takes no secret")
    subject = Locator(view, replace(statement.subject, timeout=_WAIT)) if statement.subject else view
    if not statement.is_check:
        return _call(subject, statement, step)
    try:
        return _call(expect(subject, timeout=_WAIT), statement, step)
    except AssertionError as failure:
        raise BridgeError("mismatch", str(failure), "no") from None


def report(outcome: Outcome | None) -> dict[str, Any]:
    if outcome is None:
        return {"effect": "passed", "lines": []}
    return {"effect": outcome.effect, "lines": [styled(as_text(line))._asdict() for line in outcome.text.splitlines()]}


def _call(subject: object, statement: Statement, step: Step) -> Outcome | None:
    method = getattr(subject, statement.method)
    outcome: Outcome | None = (
        method(secret=step["secret"]) if "secret" in step else method(*statement.args, **statement.kwargs)
    )
    return outcome
