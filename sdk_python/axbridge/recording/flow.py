"""The steps of one recording, and the statements that they come to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..basics.origins import origin_of
from ..errors import BridgeError
from ..secrets.copies import REDACTED, Copies
from ..session.secrets import Secrets
from .statements import SecretName, Statement
from .steps import statement_of
from .writer import identifier

MAX_STEPS = 2000
ARRIVALS = ("loaded", "wentBack", "cameOver")
"""A document came by the address bar or a reload, by Back, or from another origin."""
_CAUSED_MS = 1000
_LOST = "The step that led here was lost with its page."
_MEND = "A secret was taken out of this line. Put it back from the environment."
_OPENED = "This opens a new window, which is not recorded. Go on in it with view.new_window()."
_FULL = f"The recording was full at {MAX_STEPS} steps. Those after this one are missing."
_UNWRITTEN = "The step after this one is missing, because no locator could be found for its element."
_ENTERING = ("fill", "type", "select", "handleDialog")

Step = dict[str, Any]
"""A RecordedStep of the wire. One that the host has made has no `time`."""


class Flow:
    def __init__(self, secrets: Secrets, url: str) -> None:
        self._secrets = secrets
        self._steps: dict[str, Step] = {}
        self._removed: set[str] = set()
        self._notes: dict[str, str] = {}
        self._first_url = url
        self._lost_before = 0.0
        if re.match("https?:|file:", url):
            self.add({"method": "navigate", "text": url, "url": url})

    @property
    def last(self) -> Step:
        return next(reversed(self._kept().values()), {})

    def add(self, step: Step) -> None:
        """A step that the host has made. Its scrolls in a row become one."""
        last = self.last
        if step["method"] == last.get("method") == "scroll" and "time" not in last:
            last.update({key: last.get(key, 0) + step.get(key, 0) for key in ("x", "y", "loads")})
        else:
            self._steps[f"host-{len(self._steps)}"] = step

    def hear(self, step: Step, *, may_lose_steps: bool) -> None:
        """A step from the page, which may repeat or revise an earlier one."""
        earlier = self._steps.get(step["id"])
        if earlier is None and step["time"] < self._lost_before:
            return
        if earlier is None and len(self._steps) >= MAX_STEPS:
            self._note(_FULL)
            return
        if earlier and step["method"] in (*ARRIVALS, "opened"):  # What they mean depends on when they first came.
            return
        if step["method"] == "opened":
            self.note_new_window()
            step = step | {"method": "none"}
        if step["method"] in ARRIVALS:
            step = self._arrival(step, may_lose_steps)
        if "secret" in step and earlier and "text" not in step:
            step["text"] = earlier.get("text", "")  # A stashed step has no value.
        if "secret" in step and step.get("text"):
            typed = earlier.get("text", "") if earlier else ""
            self._secrets.overhear(step["text"], step["id"].rpartition("-")[0], instead_of=typed)
        self._steps[step["id"]] = step

    def note_new_window(self) -> None:
        self._note(_OPENED)

    def remove(self, step_id: str) -> None:
        self._removed.add(step_id)

    def statements(self) -> list[tuple[str, Statement]]:
        """Each with the id of its step. They are made anew, since a text may only later turn out to be a secret."""
        steps = self._kept()
        copies = Copies(
            [*self._secrets.values(), *(step.get("text", "") for step in steps.values() if "secret" in step)]
        )
        names = _Names(self._secrets.names_by_value)
        made: list[tuple[str, Statement]] = []
        previous: Step = {}
        for step_id, step in steps.items():
            try:
                statement = _without_secrets(step, copies, names)
            except BridgeError:
                made[-1:] = [(key, replace(last, note=_UNWRITTEN)) for key, last in made[-1:]]
            else:
                if previous.get("loads") and statement.subject and step["method"] != "scroll":
                    made += [(step_id, search) for search in _searches(statement)]
                made.append((step_id, replace(statement, note=self._notes.get(step_id, statement.note))))
            previous = step
        return made

    def _note(self, comment: str) -> None:
        """For the last step."""
        self._notes[next(reversed(self._kept()), "")] = comment

    def _kept(self) -> dict[str, Step]:
        return {
            step_id: step
            for step_id, step in self._steps.items()
            if step_id not in self._removed
            and step["method"] != "none"
            and (step["method"] != "scroll" or step.get("x") or step.get("y"))
        }

    def _arrival(self, step: Step, may_lose_steps: bool) -> Step:
        """It is a step of its own unless a tap or a key has just caused it."""
        last = self.last
        is_caused = last.get("method") not in ("back", "navigate") and step["time"] - last.get("time", 0) < _CAUSED_MS
        is_foreign = step["url"].startswith("file:") and not self._first_url.startswith("file:")
        if is_caused or is_foreign or (step["method"] == "cameOver" and not may_lose_steps):
            return step | {"method": "none"}
        if step["method"] == "wentBack":
            return step | {"method": "back"}
        self._lost_before = step["time"]
        return step | {"method": "navigate", "text": step["url"], "isLost": step["method"] == "cameOver"}


class _Names:
    """One name for each secret: the name that it was given, or else its field's label."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._by_value = dict(given)

    def of(self, value: str, label: str) -> str:
        if value not in self._by_value:
            base = name = identifier(label).removesuffix("_origins") or "secret"
            number = 1
            while name in self._by_value.values():
                name = f"{base}_{(number := number + 1)}"
            self._by_value[value] = name
        return self._by_value[value]


def _without_secrets(step: Step, copies: Copies, names: _Names) -> Statement:
    text = step.get("text", "")
    terms = [
        {key: copies.hide(term) if key in ("name", "text", "testId") else term for key, term in each.items()}
        for each in step.get("steps", ())
    ]
    hidden: Step = {"steps": terms, **({"text": copies.hide(text)} if text else {})}
    hidden |= {"names": list(map(copies.hide, step["names"]))} if "names" in step else {}
    statement = statement_of(step | hidden)
    if step["method"] not in _ENTERING or not ("secret" in step or hidden.get("text") == REDACTED):
        note = _MEND if REDACTED in str(statement.args) else _LOST if step.get("isLost") else statement.note
        return replace(statement, note=note)
    label = copies.hide(step.get("secret") or (terms[-1].get("name", "") if terms else "")).replace(REDACTED, "")
    # Only `fill` and `type` take a named secret.
    origin = origin_of(step["url"]) if step["method"] in ("fill", "type") else None
    secret = SecretName(names.of(text or label, label), origin)
    if step["method"] == "handleDialog":
        return replace(statement, kwargs={**statement.kwargs, "text": secret})
    return replace(statement, args=(secret,))


def _searches(statement: Statement) -> Iterator[Statement]:
    """A list that loads as it scrolls may need more or less scrolling in another run."""
    assert statement.subject
    for step in statement.subject.steps:
        if words := step.texts.get("text") or step.texts.get("name"):
            yield Statement("scroll_to", None, (), {"text": words})
            return
