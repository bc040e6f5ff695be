"""Adapters for a plain `callable(script) -> str`."""

from __future__ import annotations

import asyncio
import inspect
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..errors import BridgeError, first_line
from ..session.host import Host, timed_out


class _CallableHost(Host):
    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function


class FunctionHost(_CallableHost):
    """Calls on the caller's thread, to which a WebView is often tied; so the callable keeps its own deadline."""

    def evaluate(self, script: str, timeout: float) -> object:
        with _translated():
            return self._function(script)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class AsyncFunctionHost(_CallableHost):
    async def evaluate(self, script: str, timeout: float) -> object:
        with _translated():
            answer = self._function(script)
            if not inspect.isawaitable(answer):
                return answer
            try:
                return await asyncio.wait_for(answer, timeout)
            except asyncio.TimeoutError:
                raise timed_out(timeout) from None

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except BridgeError:
        raise
    except TimeoutError as error:
        raise BridgeError("timeout", f"the callable timed out: {first_line(error)}") from error
    except (ConnectionError, EOFError) as error:
        raise BridgeError("gone", f"the callable lost its page: {first_line(error)}") from error
    except Exception as error:
        raise BridgeError("no_reply", f"the callable raised {type(error).__name__}: {first_line(error)}") from error
