"""What an adapter does, and the requests that ask it to."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from ..errors import BridgeError

T = TypeVar("T")


class Host(Protocol):
    """Runs a script once, never again by itself, and raises only BridgeError."""

    def evaluate(self, script: str, timeout: float) -> object: ...

    def sleep(self, seconds: float) -> None: ...


class AsyncHost(Protocol):
    async def evaluate(self, script: str, timeout: float) -> object: ...

    async def sleep(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class Evaluate:
    script: str
    timeout: float

    def send_to(self, host: Host | AsyncHost) -> Any:
        return host.evaluate(self.script, self.timeout)


@dataclass(frozen=True)
class Sleep:
    seconds: float

    def send_to(self, host: Host | AsyncHost) -> Any:
        return host.sleep(self.seconds)


# An operation yields requests. Its driver sends back each answer, or throws the host's BridgeError into it.
Operation: TypeAlias = Generator[Evaluate | Sleep, object, T]


def timed_out(timeout: float) -> BridgeError:
    return BridgeError("timeout", f"the page did not answer in {timeout:g} s; it may be busy or showing a dialog")


def first_line(error: BaseException | str) -> str:
    """Drivers append call logs and stack traces to their messages."""
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__
