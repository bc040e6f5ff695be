# Generated from protocol/ by `make generate`. Do not edit.
"""The actions of Locator and AsyncLocator."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...model.generated.messages import Node, Outcome
from ...model.path import Locating, Path
from ...secrets.secret import Secret
from ...session import arguments
from ...session.uploads import Uploadable

__tracebackhide__ = True


class LocatorActions(ABC):
    _path: Path

    @abstractmethod
    def _act(self, method: str, params: dict[str, object]) -> Outcome: ...

    def click(self, *, native: bool = False) -> Outcome:
        """Taps a node.

        `native`: Tap with the host's real input, so that the page sees trusted events.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "native": arguments.boolean("native", native),
        }
        return self._act("click", params)

    def fill(self, text: arguments.Fillable | Secret | None = None, *, secret: str | None = None) -> Outcome:
        """Replaces the content of a field or an editor, or sets a slider or a date.

        `secret`: In place of the text, the name of one of the view's secrets.
        """
        entry = arguments.entry(text, secret)
        del text  # A traceback shows the arguments of each call.
        params: dict[str, object] = {
            "ref": self._path,
            "text": entry,
        }
        return self._act("fill", params)

    def type(self, text: arguments.Fillable | Secret | None = None, *, secret: str | None = None) -> Outcome:
        """Adds keystrokes to what a field or an editor holds.

        `secret`: In place of the text, the name of one of the view's secrets.
        """
        entry = arguments.entry(text, secret)
        del text  # A traceback shows the arguments of each call.
        params: dict[str, object] = {
            "ref": self._path,
            "text": entry,
        }
        return self._act("type", params)

    def select(self, options: str | Sequence[str]) -> Outcome:
        """Chooses options by label or by value."""
        params: dict[str, object] = {
            "ref": self._path,
            "options": arguments.each(arguments.text, "options", options),
        }
        return self._act("select", params)

    def check(self, checked: bool = True) -> Outcome:
        """Sets a checkbox, a radio or a switch."""
        params: dict[str, object] = {
            "ref": self._path,
            "checked": arguments.boolean("checked", checked),
        }
        return self._act("check", params)

    def press(self, key: str) -> Outcome:
        """Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus."""
        params: dict[str, object] = {
            "ref": self._path,
            "key": arguments.text("key", key),
        }
        return self._act("press", params)

    def scroll(self, dx: float = 0, dy: float = 0) -> Outcome:
        """Scrolls the page or a box. With a node and no distance, brings the node into view."""
        params: dict[str, object] = {
            "ref": self._path,
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return self._act("scroll", params)

    def hover(self) -> Outcome:
        """Moves the pointer onto a node."""
        params: dict[str, object] = {
            "ref": self._path,
        }
        return self._act("hover", params)

    def drag(self, target: Node | Locating | str | None = None, *, dx: float = 0, dy: float = 0) -> Outcome:
        """Drags a node onto a target, or by a distance."""
        params: dict[str, object] = {
            "ref": self._path,
            "target": None if target is None else arguments.target("target", target),
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return self._act("drag", params)

    def long_press(self, duration_ms: int = 600) -> Outcome:
        """Holds a finger on a node."""
        params: dict[str, object] = {
            "ref": self._path,
            "durationMs": arguments.integer("duration_ms", duration_ms),
        }
        return self._act("longPress", params)

    def double_click(self) -> Outcome:
        """Taps a node twice."""
        params: dict[str, object] = {
            "ref": self._path,
        }
        return self._act("doubleClick", params)

    def swipe(self, dx: float = 0, dy: float = 0) -> Outcome:
        """Makes a quick stroke on a node or, with no node, in the middle of the screen.

        `dx`: How far the finger moves to the right.
        `dy`: How far the finger moves down.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return self._act("swipe", params)

    def pinch(self, scale: float) -> Outcome:
        """Moves two fingers apart or together on a node.

        `scale`: The last distance between the fingers, as a multiple of the first.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "scale": arguments.number("scale", scale),
        }
        return self._act("pinch", params)

    def scroll_to(self, role: str | None = None, name: str | None = None, text: str | None = None) -> Node | None:
        """Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that
        node."""
        params: dict[str, object] = {
            "within": self._path,
            "role": None if role is None else arguments.text("role", role),
            "name": None if name is None else arguments.text("name", name),
            "text": None if text is None else arguments.text("text", text),
        }
        return (self._act("scrollTo", params)).node

    def upload(self, files: Uploadable | Sequence[Uploadable]) -> Outcome:
        """Taps a file input, or the button that opens one, and chooses these files."""
        params: dict[str, object] = {
            "ref": self._path,
            "files": arguments.files("files", files),
        }
        return self._act("upload", params)


class AsyncLocatorActions(ABC):
    _path: Path

    @abstractmethod
    async def _act(self, method: str, params: dict[str, object]) -> Outcome: ...

    async def click(self, *, native: bool = False) -> Outcome:
        """Taps a node.

        `native`: Tap with the host's real input, so that the page sees trusted events.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "native": arguments.boolean("native", native),
        }
        return await self._act("click", params)

    async def fill(self, text: arguments.Fillable | Secret | None = None, *, secret: str | None = None) -> Outcome:
        """Replaces the content of a field or an editor, or sets a slider or a date.

        `secret`: In place of the text, the name of one of the view's secrets.
        """
        entry = arguments.entry(text, secret)
        del text  # A traceback shows the arguments of each call.
        params: dict[str, object] = {
            "ref": self._path,
            "text": entry,
        }
        return await self._act("fill", params)

    async def type(self, text: arguments.Fillable | Secret | None = None, *, secret: str | None = None) -> Outcome:
        """Adds keystrokes to what a field or an editor holds.

        `secret`: In place of the text, the name of one of the view's secrets.
        """
        entry = arguments.entry(text, secret)
        del text  # A traceback shows the arguments of each call.
        params: dict[str, object] = {
            "ref": self._path,
            "text": entry,
        }
        return await self._act("type", params)

    async def select(self, options: str | Sequence[str]) -> Outcome:
        """Chooses options by label or by value."""
        params: dict[str, object] = {
            "ref": self._path,
            "options": arguments.each(arguments.text, "options", options),
        }
        return await self._act("select", params)

    async def check(self, checked: bool = True) -> Outcome:
        """Sets a checkbox, a radio or a switch."""
        params: dict[str, object] = {
            "ref": self._path,
            "checked": arguments.boolean("checked", checked),
        }
        return await self._act("check", params)

    async def press(self, key: str) -> Outcome:
        """Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus."""
        params: dict[str, object] = {
            "ref": self._path,
            "key": arguments.text("key", key),
        }
        return await self._act("press", params)

    async def scroll(self, dx: float = 0, dy: float = 0) -> Outcome:
        """Scrolls the page or a box. With a node and no distance, brings the node into view."""
        params: dict[str, object] = {
            "ref": self._path,
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return await self._act("scroll", params)

    async def hover(self) -> Outcome:
        """Moves the pointer onto a node."""
        params: dict[str, object] = {
            "ref": self._path,
        }
        return await self._act("hover", params)

    async def drag(self, target: Node | Locating | str | None = None, *, dx: float = 0, dy: float = 0) -> Outcome:
        """Drags a node onto a target, or by a distance."""
        params: dict[str, object] = {
            "ref": self._path,
            "target": None if target is None else arguments.target("target", target),
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return await self._act("drag", params)

    async def long_press(self, duration_ms: int = 600) -> Outcome:
        """Holds a finger on a node."""
        params: dict[str, object] = {
            "ref": self._path,
            "durationMs": arguments.integer("duration_ms", duration_ms),
        }
        return await self._act("longPress", params)

    async def double_click(self) -> Outcome:
        """Taps a node twice."""
        params: dict[str, object] = {
            "ref": self._path,
        }
        return await self._act("doubleClick", params)

    async def swipe(self, dx: float = 0, dy: float = 0) -> Outcome:
        """Makes a quick stroke on a node or, with no node, in the middle of the screen.

        `dx`: How far the finger moves to the right.
        `dy`: How far the finger moves down.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "dx": arguments.number("dx", dx),
            "dy": arguments.number("dy", dy),
        }
        return await self._act("swipe", params)

    async def pinch(self, scale: float) -> Outcome:
        """Moves two fingers apart or together on a node.

        `scale`: The last distance between the fingers, as a multiple of the first.
        """
        params: dict[str, object] = {
            "ref": self._path,
            "scale": arguments.number("scale", scale),
        }
        return await self._act("pinch", params)

    async def scroll_to(self, role: str | None = None, name: str | None = None, text: str | None = None) -> Node | None:
        """Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that
        node."""
        params: dict[str, object] = {
            "within": self._path,
            "role": None if role is None else arguments.text("role", role),
            "name": None if name is None else arguments.text("name", name),
            "text": None if text is None else arguments.text("text", text),
        }
        return (await self._act("scrollTo", params)).node

    async def upload(self, files: Uploadable | Sequence[Uploadable]) -> Outcome:
        """Taps a file input, or the button that opens one, and chooses these files."""
        params: dict[str, object] = {
            "ref": self._path,
            "files": arguments.files("files", files),
        }
        return await self._act("upload", params)
