"""Ask the page what a locator matches just now."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..errors import BridgeError, excerpt
from ..frames.documents import Document
from ..frames.finding import ask_all
from ..model.generated.messages import Node, node_from_wire
from ..model.path import Path
from ..render.line import line_of
from ..session.actor import repeated
from ..session.session import Session
from ..session.transport import Operation, pause

_SHOWN = 8
_ALL = 100_000
_POLL = 0.1


@dataclass(frozen=True)
class Matches:
    path: Path
    count: int
    found: list[tuple[Node, str]]
    """The first few, each with its text."""
    reached: int
    nearest: list[str]

    def problem(self) -> BridgeError | None:
        """The error to raise, or None if exactly one element matches."""
        if self.count > 1:
            advice = "Add a term, look inside a row, or use .first"
            return BridgeError("ambiguous", f"{self.count} elements match {self.path}. {advice}:{self.lines()}")
        if self.count == 0:
            failed = replace(self.path, steps=self.path.steps[: self.reached + 1])
            nearest = "".join(f"\n  {line}" for line in self.nearest if line.isprintable())
            return BridgeError("not_found", f"nothing matches {failed}{nearest and '. The nearest are:'}{nearest}")
        return None

    def lines(self) -> str:
        lines = [
            line_of(replace(node, ref=None), urls=False) + ("" if node.name or node.hint else f" ~{excerpt(text)}")
            for node, text in self.found[:_SHOWN]
        ]
        more = [f"and {self.count - len(lines)} more"] * (self.count > len(lines))
        return "".join(f"\n  {line}" for line in lines + more)


def matches(session: Session, path: Path, *, every: bool = False) -> Operation[Matches]:
    """The last step's index counts through all frames, so it is applied here."""
    index = path.steps[-1].index
    most = _ALL if every or (index or 0) < 0 else max((index or 0) + 1, _SHOWN)
    params = {"steps": [step.to_wire() for step in path.at(None).steps], "most": most, **session.secrets.params}
    results = yield from repeated(lambda: ask_all(Document.top(session), "locate", params))
    found = [
        (node_from_wire(node, session.document_id), text)
        for result in results
        for node, text in zip(result["nodes"], result["texts"], strict=False)
    ]
    furthest = max(results, key=lambda result: result["reached"])
    whole = Matches(path, sum(result["count"] for result in results), found, furthest["reached"], furthest["nearest"])
    if index is None:
        return whole
    chosen = [found[index]] if -len(found) <= index < len(found) else []
    return replace(whole, count=len(chosen), found=chosen, nearest=whole.nearest or whole.lines().split("\n  ")[1:])


def until(session: Session, path: Path, seconds: float, holds: Callable[[Matches], object]) -> Operation[Matches]:
    """Poll until `holds` is true of the matches or the time is over, and give the last matches."""
    deadline = time.monotonic() + seconds
    while not holds(now := (yield from matches(session, path))) and time.monotonic() < deadline:
        yield pause(_POLL)
    return now


def only(session: Session, path: Path, seconds: float | None = None) -> Operation[tuple[Node, str]]:
    """Wait for exactly one match. Several get a second to become one, because an old screen may still be leaving."""
    seconds = path.timeout if seconds is None else seconds
    now = yield from until(session, path, seconds, lambda each: each.count)
    if now.count > 1:
        now = yield from until(session, path, min(seconds, 1), lambda each: each.count == 1)
    if problem := now.problem():
        raise problem
    return now.found[0]
