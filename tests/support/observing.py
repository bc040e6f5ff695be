"""A host for observers that follows docs/reference/wire.md alone, so it checks the runtime and not the SDK."""

import copy
import time
from collections.abc import Callable
from typing import Any

import axbridge
from support.engines import TIMEOUT
from support.page import Page
from support.wire import Json, result_of, walk

GLOBAL = "__AX_LITE_OBSERVER__"


def eventually(probe: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + TIMEOUT / 3
    while not (value := probe()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return value


def _keys(node: Json) -> Json:
    return {key: value for key, value in node.items() if key != "children"}


def apply(tree: Json, changes: list[Json]) -> Json:
    holder = {"children": [copy.deepcopy(tree)]}
    for change in copy.deepcopy(changes):
        *way, index = [0, *change["path"]]
        parent = holder
        for step in way:
            parent = parent["children"][step]
        siblings = parent.setdefault("children", [])
        if change["op"] == "add":
            assert index <= len(siblings), change
            siblings.insert(index, change["node"])
        elif change["op"] == "remove":
            assert _keys(siblings.pop(index)) == change["node"]
            if not siblings:
                del parent["children"]
        else:
            children = siblings[index].get("children")
            siblings[index] = change["node"] | ({"children": children} if children else {})
    return holder["children"][0]


class Mirror:
    """Starts an observer, and keeps a copy of its tree by polling."""

    def __init__(self, page: Page, **options: Any) -> None:
        self.page = page
        self.first = result_of(page.evaluate(axbridge.create_observer_script(**{"debounce_ms": 5, **options})))
        self.tree: Json = self.first.get("tree", {})
        self.seq = self.first["seq"]
        self.messages: list[Json] = []
        self._name = options.get("global_name")

    def poll(self, after: int) -> Json:
        return result_of(self.page.evaluate(axbridge.create_call_script("poll", after=after, global_name=self._name)))

    def take(self) -> list[Json]:
        """Apply what is waiting, which must follow on without a gap."""
        reply = self.poll(self.seq)
        assert "snapshot" not in reply
        messages: list[Json] = reply.get("messages", [])
        for message in messages:
            assert (message["observerId"], message["seq"]) == (self.first["observerId"], self.seq + 1)
            self.seq += 1
            self.tree = apply(self.tree, message.get("changes", []))
        self.messages += messages
        return messages

    def after(self, statements: str) -> list[Json]:
        """Run the statements, and wait for the observer to tell of them."""
        self.page.run(statements)
        return list(eventually(self.take))

    def catch_up(self, **options: Any) -> None:
        """Wait until the copy equals a snapshot that the extractor takes afresh."""
        deadline = time.monotonic() + TIMEOUT / 9
        while (self.take() or self.tree != self.page.tree(**options)) and time.monotonic() < deadline:
            time.sleep(0.01)
        assert self.tree == self.page.tree(**options)

    def names(self) -> list[str]:
        return [node["name"] for node in walk(self.tree) if "name" in node]
