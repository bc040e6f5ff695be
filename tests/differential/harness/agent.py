"""axbridge as a model uses it: default settings, and targets from snapshots alone."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile
from typing import Any

import axbridge
from support.page import Page


@dataclass(frozen=True)
class Step:
    """One action, with the library's state just before it and at the moment of its result."""

    action: str
    before: object
    result: Any
    after: object

    @property
    def verdict(self) -> str:
        """The error's code, or the outcome's effect. An action that gives a node has found it."""
        if isinstance(self.result, axbridge.BridgeError):
            return self.result.code
        return self.result.effect if isinstance(self.result, axbridge.Outcome) else "found"

    @property
    def words(self) -> str:
        if isinstance(self.result, axbridge.BridgeError):
            return self.result.message
        return self.result.text if isinstance(self.result, axbridge.Outcome) else repr(self.result)

    def __str__(self) -> str:
        return f"{self.action}: {self.verdict}, {self.before!r} -> {self.after!r}\n{self.words}"


class Agent:
    """Has each action of a View, and keeps a record of them. It offers no selector, no script and no wait."""

    def __init__(self, page: Page, view: axbridge.View) -> None:
        self._page = page
        self._view = view
        self.steps: list[Step] = []

    def snapshot(self, **options: Any) -> axbridge.Snapshot:
        return self._view.snapshot(**options)

    def find(self, role: str | None = None, name: Any = None, **terms: Any) -> axbridge.Node:
        """The one node that matches. A miss is the task's failure, never a refusal by axbridge."""
        found = self.snapshot().find_all(role, name, **terms)
        assert len(found) == 1, f"{len(found)} nodes match {role} {name!r} {terms}"
        return found[0]

    def holder(self, text: str) -> axbridge.Node:
        """The innermost node with a ref that shows this text, for a target that has no role to go by."""
        nodes = [node for node in self.snapshot().nodes() if node.ref]
        holders = [node for node in nodes if any(_shows(part, text) for part in node.walk())]
        assert holders, f"No node with a ref holds {text!r}"
        return holders[-1]

    def beside(self, text: str, role: str) -> axbridge.Node:
        """The first node with the role that follows this text, as a row's button follows its title."""
        nodes = dropwhile(lambda node: not _shows(node, text), self.snapshot().nodes())
        found = next((node for node in nodes if node.role == role), None)
        assert found, f"No {role} follows {text!r}"
        return found

    def __getattr__(self, action: str) -> Any:
        assert not action.startswith("wait"), "An outcome must need no wait after it."
        return partial(self._act, action)

    def _act(self, action: str, *arguments: Any, **options: Any) -> Any:
        before = self._page.value("state()")
        try:
            result = getattr(self._view, action)(*arguments, **options)
        except axbridge.BridgeError as error:
            self.steps.append(Step(action, before, error, self._page.value("state()")))
            raise
        self.steps.append(Step(action, before, result, self._page.value("state()")))
        return result


def _shows(node: axbridge.Node, text: str) -> bool:
    return any(re.search(rf"(^|\s){re.escape(text)}(\s|$)", words) for words in (node.name, node.hint))
