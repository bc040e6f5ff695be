"""The public observers: two thin drivers of an observation."""

from __future__ import annotations

from collections.abc import AsyncIterator, Generator, Iterator
from typing import Any

from typing_extensions import Self

from ..session.host import Host
from ..session.observation import Observation
from ..session.transport import run, run_async
from ..snapshots.snapshot import Snapshot
from ..snapshots.update import Update


class _Observer:
    def __init__(self, host: Host, observation: Observation) -> None:
        self._host = host
        self._observation = observation

    @property
    def snapshot(self) -> Snapshot:
        """The page as of the last poll."""
        return self._observation.snapshot


class Observer(_Observer):
    """The changes of a page, across navigations. Made by `View.observe`."""

    def poll(self, timeout: float = 0) -> list[Update]:
        """The updates since the last poll. If there are none, waits up to `timeout` seconds for one."""
        return run(self._observation.poll(timeout), self._host)

    def updates(self, timeout: float | None = None) -> Iterator[Update]:
        """Each update as it comes, until the observer is closed or has been silent for `timeout` seconds."""
        while update := run(self._observation.next(timeout), self._host):
            yield update

    def close(self) -> None:
        run(self._observation.close(), self._host)

    def __iter__(self) -> Iterator[Update]:
        return self.updates()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()


class AsyncObserver(_Observer):
    """As `Observer`. It starts when it is first awaited, entered, polled or iterated."""

    async def poll(self, timeout: float = 0) -> list[Update]:
        return await run_async(self._observation.poll(timeout), self._host)

    async def updates(self, timeout: float | None = None) -> AsyncIterator[Update]:
        while update := await run_async(self._observation.next(timeout), self._host):
            yield update

    async def close(self) -> None:
        await run_async(self._observation.close(), self._host)

    def __aiter__(self) -> AsyncIterator[Update]:
        return self.updates()

    async def __aenter__(self) -> Self:
        await run_async(self._observation.start(), self._host)
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()
