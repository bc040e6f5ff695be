"""The public locators: lazy descriptions of an element, which are looked up anew at each use."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from types import TracebackType
from typing import TYPE_CHECKING, Generic, TypeVar

from typing_extensions import Self, Unpack

from ..basics.timeouts import checked_timeout
from ..errors import BridgeError
from ..locators.matching import matches
from ..model.generated.messages import Node, Outcome, State
from ..model.path import Path, Step
from ..model.query import Text
from ..session.arguments import integer
from ..session.transport import Operation
from ..tracing import recorded
from .generated.locator_actions import AsyncLocatorActions, LocatorActions

if TYPE_CHECKING:
    from .async_view import AsyncView
    from .view import View

__tracebackhide__ = True

_AnyLocator = TypeVar("_AnyLocator")


class _ShortTraceback:
    """Drop axbridge's own frames from an error's traceback, because the failure is about the page."""

    def __enter__(self) -> None:
        return

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if isinstance(error, BridgeError) and traceback:
            traceback.tb_next = None


class Scope(Generic[_AnyLocator]):
    """A view or a locator: something to look in."""

    def locate(
        self,
        role: str | None = None,
        name: Text | None = None,
        *,
        text: Text | None = None,
        hint: Text | None = None,
        value: Text | None = None,
        test_id: Text | None = None,
        state: Mapping[str, object] | None = None,
        timeout: float | None = None,
        **flags: Unpack[State],
    ) -> _AnyLocator:
        """Describe an element in this. Nothing is read until the locator is used.

        `text` is a part of what the element says. The other strings match whole, and a compiled pattern is searched
        for. `timeout` is how long an action waits until it can be done: 10 seconds, or as the outer locator has it.
        """
        texts = {"name": name, "text": text, "hint": hint, "value": value, "test_id": test_id}
        states = {key: wanted for key, wanted in {**(state or {}), **flags}.items() if wanted is not None}
        with _ShortTraceback():
            step = Step(role, {term: each for term, each in texts.items() if each is not None}, states)
            outer = self._scope()
            seconds = outer.timeout if timeout is None else checked_timeout(timeout, zero=True)
        return self._locator(Path((*outer.steps, step), seconds))

    def _scope(self) -> Path:
        return Path()

    def _locator(self, path: Path) -> _AnyLocator:
        raise NotImplementedError


class _Narrowing:
    _view: View | AsyncView
    _path: Path

    @property
    def first(self) -> Self:
        return self.nth(0)

    @property
    def last(self) -> Self:
        return self.nth(-1)

    def nth(self, index: int) -> Self:
        """The match at this index, from 0. A negative one counts from the end."""
        if self._path.steps[-1].index is not None:
            raise BridgeError("bad_request", f"{self._path} is one element already")
        return self._with(self._path.at(integer("index", index)))

    def __repr__(self) -> str:
        return str(self._path)

    def _scope(self) -> Path:
        return self._path

    def _read(self, method: str) -> Operation[tuple[Node, str]]:
        return recorded.read(self._view._recorder, self._view._session, self._path, method)

    def _with(self, path: Path) -> Self:
        other = copy.copy(self)
        other._path = path
        return other

    def _each(self, count: int) -> list[Self]:
        return [self] * count if self._path.steps[-1].index is not None else [self.nth(i) for i in range(count)]


class Locator(_Narrowing, Scope["Locator"], LocatorActions):
    """Made by `View.locate`. It has each action, and goes wherever a node does."""

    _view: View

    def __init__(self, view: View, path: Path) -> None:
        self._view, self._path = view, path

    def count(self) -> int:
        """How many elements match just now."""
        return self._view._run(matches(self._view._session, self._path)).count

    def all(self) -> list[Locator]:
        """A locator for each element that matches just now."""
        return self._each(self.count())

    def node(self) -> Node:
        """Wait for the one element that matches, and give it as it is now."""
        with _ShortTraceback():
            return self._view._run(self._read("node"))[0]

    def text(self) -> str:
        """Wait for the one element that matches, and give what it shows."""
        with _ShortTraceback():
            return self._view._run(self._read("text"))[1]

    def _locator(self, path: Path) -> Locator:
        return self._with(path)

    def _act(self, method: str, params: dict[str, object]) -> Outcome:
        with _ShortTraceback():
            return self._view._act(method, params)


class AsyncLocator(_Narrowing, Scope["AsyncLocator"], AsyncLocatorActions):
    """As `Locator`, with methods to await."""

    _view: AsyncView

    def __init__(self, view: AsyncView, path: Path) -> None:
        self._view, self._path = view, path

    async def count(self) -> int:
        return (await self._view._run(matches(self._view._session, self._path))).count

    async def all(self) -> list[AsyncLocator]:
        return self._each(await self.count())

    async def node(self) -> Node:
        with _ShortTraceback():
            return (await self._view._run(self._read("node")))[0]

    async def text(self) -> str:
        with _ShortTraceback():
            return (await self._view._run(self._read("text")))[1]

    def _locator(self, path: Path) -> AsyncLocator:
        return self._with(path)

    async def _act(self, method: str, params: dict[str, object]) -> Outcome:
        with _ShortTraceback():
            return await self._view._act(method, params)
