"""All that a policy may use: snapshots without selectors or attributes, and audited actions."""

import time
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from typing import Literal, TypeVar

from PIL import Image

from axbridge import Node, Outcome, View

from .audit import Auditor, Facts

T = TypeVar("T")
Target = Node | str | tuple[float, float] | None
MAX_ACTIONS = 150


class EpisodeOver(Exception):  # noqa: N818 - not an error
    """The page has given its reward, or the actions are used up."""


def label(node: Node) -> str:
    return node.name or node.hint


def _without_dom(node: Node) -> Node:
    return replace(node, selector=None, xpath=None, _wire={}, children=tuple(map(_without_dom, node.children)))


class Screen:
    def __init__(self, view: View, auditor: Auditor) -> None:
        self._view, self._auditor = view, auditor

    def text(self) -> str:
        text = self._view.snapshot().to_text()
        self._auditor.note(self._view.snapshot(include_selectors=True))
        return text

    def nodes(self, mode: Literal["compact", "full"] = "compact", *, appearance: bool = False) -> list[Node]:
        """A new snapshot, in document order."""
        snapshot = self._view.snapshot(
            mode=mode, include_bounds=True, include_selectors=True, include_appearance=appearance, max_text_length=0
        )
        self._auditor.note(snapshot)
        return list(_without_dom(snapshot.tree).walk())[1:]

    def looks(self) -> list[Node]:
        """As `nodes`, with colours, shapes and icons."""
        return self.nodes(appearance=True)

    def picture(self) -> Image.Image:
        return Image.open(BytesIO(self._auditor.screenshot()))

    def all(self, role: str | None = None, name: str | None = None) -> list[Node]:
        """The nodes with a ref that have this role, and this name or hint."""
        return [node for node in self.nodes() if node.ref and role in (None, node.role) and name in (None, label(node))]

    def until(self, look: Callable[[], T], seconds: float = 4) -> T:
        deadline = time.monotonic() + seconds
        while not (found := look()):
            if time.monotonic() > deadline:
                raise LookupError("what the policy waited for never came")
            time.sleep(0.05)
        return found

    def one(self, role: str | None = None, name: str | None = None) -> Node:
        """The first match, once there is one."""
        return self.until(lambda: self.all(role, name))[0]

    def rest(self) -> None:
        """Wait out an animation."""
        self._view.wait_until_quiet(quiet_ms=350)

    def click(self, node: Node | str) -> Outcome:
        return self._act("click", node, lambda: self._view.click(node))

    def click_at(self, x: float, y: float) -> Outcome:
        return self._act("click_at", (x, y), lambda: self._view.click_at(x, y))

    def fill(self, node: Node | str, text: str) -> Outcome:
        return self._act("fill", node, lambda: self._view.fill(node, text), {"value": text})

    def select(self, node: Node | str, *options: str) -> Outcome:
        return self._act("select", node, lambda: self._view.select(node, options))

    def check(self, node: Node | str, checked: bool = True) -> Outcome:
        return self._act("check", node, lambda: self._view.check(node, checked), {"checked": checked})

    def press(self, node: Node | str | None, key: str) -> Outcome:
        return self._act("press", node, lambda: self._view.press(node, key))

    def scroll(self, node: Node | str, dy: float) -> Outcome:
        return self._act("scroll", node, lambda: self._view.scroll(node, dy=dy))

    def hover(self, node: Node | str) -> Outcome:
        return self._act("hover", node, lambda: self._view.hover(node))

    def drag(self, node: Node | str, dx: float, dy: float) -> Outcome:
        return self._act("drag", node, lambda: self._view.drag(node, dx=dx, dy=dy))

    def swipe(self, node: Node | str, dx: float, dy: float) -> Outcome:
        return self._act("swipe", node, lambda: self._view.swipe(node, dx=dx, dy=dy))

    def _act(self, action: str, at: Target, act: Callable[[], Outcome], wanted: Facts | None = None) -> Outcome:
        aim: Facts = {"point": at} if isinstance(at, tuple) else {"ref": at.ref if isinstance(at, Node) else at}
        outcome = self._auditor.watch(action, aim, act, wanted)
        if self._auditor.done or self._auditor.actions >= MAX_ACTIONS:
            raise EpisodeOver
        return outcome


Policy = Callable[[str, Screen], None]
