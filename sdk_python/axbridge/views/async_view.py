"""The public async view: a thin driver of a session's operations."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any

from typing_extensions import Self, Unpack

from ..check.report import PageCheck
from ..check.visit import Visit, checked_queries
from ..model.node import Node
from ..model.options import ObserveOptions, SnapshotOptions
from ..model.outcome import Outcome
from ..session import actions, browsing, waiting
from ..session.host import Host, Operation, T, run_async
from ..session.observing import Observation, close_session
from ..session.session import Session
from ..snapshots.snapshot import Snapshot
from .observer import AsyncObserver


class AsyncView:
    """As `View`, with methods to await. Made by `attach_async`, which may itself be awaited or not."""

    def __init__(self, host: Host, session: Session) -> None:
        self._host = host
        self._session = session
        host.open()

    async def snapshot(self, **options: Unpack[SnapshotOptions]) -> Snapshot:
        return await self._run(self._session.snapshot(options))

    async def check_page(self, find: str | Sequence[str] = ()) -> PageCheck:
        from ..check.live import check_live

        return await self._run(check_live(self._session, Visit(find=checked_queries(find), program="snapshot")))

    async def click(self, node: Node | str, *, native: bool = False) -> Outcome:
        return await self._run(actions.click(self._session, node, native))

    async def click_at(self, x: float, y: float, *, native: bool = False) -> Outcome:
        return await self._run(actions.click_at(self._session, x, y, native))

    async def fill(self, node: Node | str, text: actions.Fillable) -> Outcome:
        return await self._run(actions.fill(self._session, node, text))

    async def select(self, node: Node | str, options: str | Sequence[str]) -> Outcome:
        return await self._run(actions.select(self._session, node, options))

    async def check(self, node: Node | str, checked: bool = True) -> Outcome:
        return await self._run(actions.check(self._session, node, checked))

    async def press(self, node: Node | str | None, key: str) -> Outcome:
        return await self._run(actions.press(self._session, node, key))

    async def scroll(self, node: Node | str | None = None, dx: float = 0, dy: float = 0) -> Outcome:
        return await self._run(actions.scroll(self._session, node, dx, dy))

    async def hover(self, node: Node | str) -> Outcome:
        return await self._run(actions.hover(self._session, node))

    async def drag(
        self, source: Node | str, target: Node | str | None = None, *, dx: float = 0, dy: float = 0
    ) -> Outcome:
        return await self._run(actions.drag(self._session, source, target, dx, dy))

    async def navigate(self, url: str) -> Outcome:
        return await self._run(browsing.navigate(self._session, url))

    async def back(self) -> Outcome:
        return await self._run(browsing.back(self._session))

    async def screenshot(self) -> bytes:
        return await self._run(browsing.screenshot(self._session))

    async def handle_dialog(self, accept: bool = True, text: str | None = None) -> Outcome | None:
        return await self._run(browsing.handle_dialog(self._session, accept, text))

    async def wait_for(
        self,
        role: str | None = None,
        name: str | None = None,
        text: str | None = None,
        gone: bool = False,
        timeout: float = 5.0,
    ) -> Node | None:
        return await self._run(
            waiting.wait_for(self._session, {"role": role, "name": name, "text": text}, gone, timeout)
        )

    async def wait_until_quiet(self, quiet_ms: int | None = None, timeout: float = 5.0) -> None:
        await self._run(waiting.wait_until_quiet(self._session, quiet_ms, timeout))

    def observe(self, **options: Unpack[ObserveOptions]) -> AsyncObserver:
        return AsyncObserver(self._host, Observation(self._session, options))

    async def close(self) -> None:
        await self._run(close_session(self._session))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def _run(self, operation: Operation[T]) -> T:
        return await run_async(operation, self._host)
