"""The public async view: a thin driver of a session's operations."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any

from typing_extensions import Self, Unpack

from ..check.report import PageCheck
from ..check.visit import Visit, checked_queries
from ..frames import digests, observing, reading
from ..grounding.listing import DEFAULT_MAX_CHARS, Grounding
from ..locators.best import best_path
from ..model.content import PageContent
from ..model.generated.messages import Node, Outcome
from ..model.generated.options import ObserveOptions, SnapshotOptions
from ..model.path import Path
from ..session import early, masking, windows
from ..session.host import Host
from ..session.observation import close_session
from ..session.session import Session
from ..session.transport import Operation, T, run_async
from ..snapshots.snapshot import Snapshot
from ..tracing import recorded
from ..tracing.recorder import Recorder
from .generated.actions import AsyncActions
from .locator import AsyncLocator, Scope
from .observer import AsyncObserver


class AsyncView(AsyncActions, Scope[AsyncLocator]):
    """As `View`, with methods to await. Made by `attach_async`, which may itself be awaited or not."""

    def __init__(self, host: Host, session: Session, recorder: Recorder | None = None) -> None:
        self._host = host
        self._session = session
        self._recorder = recorder or Recorder()
        host.open()

    async def snapshot(self, **options: Unpack[SnapshotOptions]) -> Snapshot:
        return await self._run(reading.snapshot(self._session, options))

    async def ground(self, goal: str, *, max_chars: int | None = DEFAULT_MAX_CHARS) -> Grounding:
        return await self._run(digests.ground(self._session, goal, max_chars))

    async def locator_for(self, node: Node | str) -> AsyncLocator:
        return self._locator(await self._run(best_path(self._session, node)))

    async def read(
        self,
        root: Node | str | None = None,
        max_chars: int | None = None,
        cursor: str | None = None,
        *,
        include_urls: bool = True,
    ) -> PageContent:
        return await self._run(digests.read(self._session, root, max_chars, cursor, include_urls))

    async def check_page(self, find: str | Sequence[str] = ()) -> PageCheck:
        from ..check.live import check_live

        return await self._run(check_live(self._session, Visit(find=checked_queries(find), program="snapshot")))

    async def navigate(self, url: str) -> Outcome:
        return await self._run(recorded.navigate(self._recorder, self._session, url))

    async def back(self) -> Outcome:
        return await self._run(recorded.back(self._recorder, self._session))

    async def screenshot(self, *, mask: bool = False) -> bytes:
        return await self._run(masking.screenshot(self._session, mask))

    async def handle_dialog(self, accept: bool = True, text: str | None = None) -> Outcome | None:
        return await self._run(recorded.handle_dialog(self._recorder, self._session, accept, text))

    async def logs(self) -> list[str]:
        return await self._run(early.logs(self._session))

    async def new_window(self, timeout: float = 5.0) -> AsyncView:
        return await AsyncView(*await self._run(windows.new_window(self._session, timeout)), self._recorder)

    async def wait_for(
        self,
        role: str | None = None,
        name: str | None = None,
        text: str | None = None,
        gone: bool = False,
        timeout: float = 5.0,
    ) -> Node | None:
        return await self._run(
            recorded.wait_for(self._recorder, self._session, {"role": role, "name": name, "text": text}, gone, timeout)
        )

    async def wait_until_quiet(self, quiet_ms: int | None = None, timeout: float = 5.0) -> None:
        await self._run(recorded.wait_until_quiet(self._recorder, self._session, quiet_ms, timeout))

    def observe(self, **options: Unpack[ObserveOptions]) -> AsyncObserver:
        return AsyncObserver(self._host, observing.observation(self._session, options))

    async def close(self) -> None:
        await self._run(close_session(self._session))

    async def __aenter__(self) -> Self:
        await self._install_early()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    def _locator(self, path: Path) -> AsyncLocator:
        return AsyncLocator(self, path)

    async def _act(self, method: str, params: dict[str, object]) -> Outcome:
        return await self._run(self._recorder.action(self._session, method, params))

    async def _run(self, operation: Operation[T]) -> T:
        await self._install_early()
        return await run_async(operation, self._host)

    async def _install_early(self) -> None:
        if self._session.owes_early:
            await run_async(early.install(self._session), self._host)
