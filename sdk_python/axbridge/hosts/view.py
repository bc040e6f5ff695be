"""The public views: two thin drivers of a session's operations."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any, cast

from typing_extensions import Self, Unpack

from ..errors import BridgeError
from ..options import SnapshotOptions
from ..snapshot import Snapshot
from .base import AsyncHost, Host, Operation, T
from .session import Session


class View:
    """A page to read. Made by `attach`."""

    def __init__(self, host: Host, session: Session) -> None:
        self._host = host
        self._session = session

    def snapshot(self, **options: Unpack[SnapshotOptions]) -> Snapshot:
        return self._run(self._session.snapshot(options))

    def close(self) -> None:
        """End this view. The page or driver stays open: it is the caller's."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _run(self, operation: Operation[T]) -> T:
        try:
            request = next(operation)
            while True:
                try:
                    answer = request.send_to(self._host)
                except BridgeError as error:
                    request = operation.throw(error)
                else:
                    request = operation.send(answer)
        except StopIteration as done:
            return cast(T, done.value)


class AsyncView:
    """As `View`, with methods to await. Made by `attach_async`, which may itself be awaited or not."""

    def __init__(self, host: AsyncHost, session: Session) -> None:
        self._host = host
        self._session = session

    async def snapshot(self, **options: Unpack[SnapshotOptions]) -> Snapshot:
        return await self._run(self._session.snapshot(options))

    async def close(self) -> None:
        """End this view. The page or driver stays open: it is the caller's."""
        self._session.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def _run(self, operation: Operation[T]) -> T:
        try:
            request = next(operation)
            while True:
                try:
                    answer = await request.send_to(self._host)
                except BridgeError as error:
                    request = operation.throw(error)
                else:
                    request = operation.send(answer)
        except StopIteration as done:
            return cast(T, done.value)
