"""What the `page` fixture gives: an engine, a server, and helpers that keep a test to a few lines."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import axbridge
from support.child import EngineError
from support.engines import TIMEOUT, Engine
from support.server import Server
from support.wire import Json, label, result_of, walk


class Page:
    def __init__(self, engine: Engine, server: Server) -> None:
        self.engine = engine
        self.server = server

    def load(self, html: str, headers: Mapping[str, str] | None = None) -> "Page":
        """Show the HTML in standards mode, at a new URL of the server."""
        return self.goto(self.server.add("<!doctype html>" + html, headers=headers))

    def goto(self, url: str) -> "Page":
        self.engine.goto(url)
        return self

    @contextmanager
    def early(self) -> Iterator[None]:
        """Run the early script in each document that loads meanwhile."""
        self.engine.set_start_script(axbridge.create_early_script())
        try:
            yield
        finally:
            self.engine.set_start_script(None)

    def evaluate(self, script: str) -> str:
        """Run a script that gives a string, as a WebView does. `axbridge.attach` takes this method."""
        return self.engine.evaluate(script)

    def value(self, expression: str) -> Any:
        """Give the expression's value, by way of the page's JSON.stringify."""
        # Chromium 69 reports nothing of an exception, so it is caught in the page.
        script = f"(() => {{ try {{ return JSON.stringify({{value: ({expression})}}) }} catch (error) {{"
        reply = json.loads(self.evaluate(script + " return JSON.stringify({error: String(error)}) } })()"))
        if "error" in reply:
            raise EngineError(reply["error"])
        return reply.get("value")

    def run(self, statements: str) -> "Page":
        self.value(f"void (() => {{ {statements}\n}})()")
        return self

    def wait_until(self, expression: str) -> None:
        """Wait for the expression to be truthy, through any navigation."""
        deadline = time.monotonic() + TIMEOUT
        last: object = None
        while time.monotonic() < deadline:
            try:
                if self.value(f"!!({expression})"):
                    return
            except EngineError as error:
                last = error
            time.sleep(0.01)
        raise AssertionError(f"Never true: {expression} (last error: {last})")

    def pause(self, milliseconds: int) -> None:
        """Let the page's own clock advance, so that every timer due before then has run."""
        self.run(f"window.pauseOver = false; setTimeout(() => window.pauseOver = true, {milliseconds})")
        self.wait_until("window.pauseOver")

    def raw(self, **options: Any) -> str:
        """Run the extractor. The helpers below take the same options, and check the reply against the schema."""
        return self.evaluate(axbridge.create_extractor_script(**options))

    def result(self, **options: Any) -> Json:
        return result_of(self.raw(**options))

    def text(self, **options: Any) -> str:
        return str(self.result(format="text", **options)["text"])

    def lines(self, **options: Any) -> list[str]:
        """Give the text format, less its `page` line."""
        return self.text(**options).splitlines()[1:]

    def tree(self, **options: Any) -> Json:
        tree: Json = self.result(**options)["tree"]
        return tree

    def nodes(self, role: str | None = None, name: str | None = None, **options: Any) -> list[Json]:
        nodes = walk(self.tree(**options))
        return [node for node in nodes if role in (None, node["role"]) and name in (None, node.get("name"))]

    def node(self, role: str | None = None, name: str | None = None, **options: Any) -> Json:
        """Give the one node with this role and name."""
        found = self.nodes(role, name, **options)
        assert len(found) == 1, f"{len(found)} nodes match {role} {name!r} in:\n{self.text(**options)}"
        return found[0]

    def by_id(self, element_id: str = "t", **options: Any) -> Json:
        """Give the node of the element with this id. Tests mark their target with `id=t`."""
        nodes = self.nodes(include_attributes=True, **options)
        found = [node for node in nodes if node.get("attributes", {}).get("id") == element_id]
        assert len(found) == 1, f"{len(found)} nodes have the id {element_id} in:\n{self.text(**options)}"
        return found[0]

    def controls(self, **options: Any) -> list[Json]:
        return [node for node in self.nodes(**options) if node.get("interactive")]

    def offered(self, **options: Any) -> list[str]:
        """Give the name, or else the hint, of each control."""
        return [label(node) for node in self.controls(**options)]

    def call(self, method: str, params: object) -> str:
        """Install the runtime and call it with parameters that Python has not checked."""
        result_of(self.evaluate(axbridge.create_runtime_script()))
        return self.evaluate(f"window.__AXBRIDGE__.call({json.dumps(method)}, {json.dumps(params)})")
